/* The words for the public header's enums. Nothing else spells them. */
#include "nqueens.h"

#define NAME_OF(value, names) \
    ((size_t)(value) < sizeof(names) / sizeof *(names) ? (names)[value] : NULL)

const char *nqueens_status_name(nqueens_status status)
{
    static const char *const NAMES[] = {
        [NQUEENS_OK] = "ok",
        [NQUEENS_NO_SOLUTION] = "no solution",
        [NQUEENS_INVALID] = "invalid input",
        [NQUEENS_SYSTEM] = "system failure",
        [NQUEENS_CHECK_FAILED] = "check failed",
        [NQUEENS_CANCELLED] = "cancelled",
    };
    return NAME_OF(status, NAMES);
}

const char *nqueens_engine_name(nqueens_engine engine)
{
    static const char *const NAMES[] = {
        [NQUEENS_ENGINE_AUTO] = "auto",
        [NQUEENS_ENGINE_BACKTRACK] = "backtrack",
        [NQUEENS_ENGINE_CHECKERBOARD] = "checkerboard",
    };
    return NAME_OF(engine, NAMES);
}

const char *nqueens_kernel_name(nqueens_kernel kernel)
{
    static const char *const NAMES[] = {
        [NQUEENS_KERNEL_AUTO] = "auto",         [NQUEENS_KERNEL_AVX512] = "avx512",
        [NQUEENS_KERNEL_AVX2] = "avx2",         [NQUEENS_KERNEL_NEON] = "neon",
        [NQUEENS_KERNEL_PORTABLE] = "portable",
    };
    return NAME_OF(kernel, NAMES);
}

const char *nqueens_pin_name(nqueens_pin pin)
{
    static const char *const NAMES[] = {
        [NQUEENS_PIN_AUTO] = "auto",
        [NQUEENS_PIN_SPREAD] = "spread",
        [NQUEENS_PIN_COMPACT] = "compact",
        [NQUEENS_PIN_NONE] = "none",
    };
    return NAME_OF(pin, NAMES);
}

const char *nqueens_kind_name(nqueens_kind kind)
{
    static const char *const NAMES[] = {
        [NQUEENS_KIND_TOTAL] = "total",
        [NQUEENS_KIND_BY_FIRST_ROW] = "by-first-row",
        [NQUEENS_KIND_BY_SQUARE] = "by-square",
        [NQUEENS_KIND_HALF_TURN] = "half-turn",
        [NQUEENS_KIND_QUARTER_TURN] = "quarter-turn",
    };
    return NAME_OF(kind, NAMES);
}

const char *nqueens_fault_name(nqueens_fault fault)
{
    static const char *const NAMES[] = {
        [NQUEENS_FAULT_NONE] = "none",
        [NQUEENS_FAULT_ATTACK] = "attack",
        [NQUEENS_FAULT_EMPTY_ROW] = "empty_row",
        [NQUEENS_FAULT_BLOCKED] = "blocked",
        [NQUEENS_FAULT_QUEEN_ABSENT] = "queen_absent",
        [NQUEENS_FAULT_OTHER_SIZE] = "other_size",
        [NQUEENS_FAULT_REPEAT] = "repeat",
    };
    return NAME_OF(fault, NAMES);
}
