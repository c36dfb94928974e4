#include "backtrack/split.h"

enum { FEW_LEVELS = 9 };

/* Takes `picks` of the `children` of `boards`, evenly spaced, and keeps the viable ones. */
static uint32_t sample_children(const free_rows *rows, const partial *boards, uint32_t children,
                                uint32_t picks, partial *sample)
{
    uint32_t size = 0;
    uint32_t passed = 0;
    uint32_t open = boards->open;
    for (uint32_t pick = 0; pick < picks; pick++) {
        for (const uint32_t wanted = (2 * pick + 1) * children / (2 * picks);; passed++) {
            while (!open)
                open = (++boards)->open;
            if (passed == wanted)
                break;
            open &= open - 1;
        }
        sample[size] = partial_place(rows, *boards, lowest_bit(open));
        size += partial_viable(rows, sample[size]);
    }
    return size;
}

static uint32_t smaller(uint32_t first, uint32_t second) { return first < second ? first : second; }

/* Follows a sample of the boards down the tree, a level at a time. Unlike
 * separate random descents, it does not die out where most branches do. */
uint128 split_nodes(const free_rows *rows, partial start, uint32_t sample)
{
    const int levels = rows->levels - start.level;
    /* On few levels, a sample would cost as much as the search. */
    if (levels <= FEW_LEVELS)
        return (uint128)1 << (3 * levels / 2);
    sample = smaller(sample, 4U << (levels - FEW_LEVELS));

    partial samples[2][SPLIT_MAX_SAMPLE];
    samples[0][0] = start;
    uint32_t size = 1;
    uint128 boards = 1; /* that the sample stands for: at most 32! < 2^118 */
    uint128 nodes = 0;
    for (int level = 0; level < levels - 1; level++) {
        const partial *parents = samples[level % 2];
        uint32_t children = 0;
        for (uint32_t i = 0; i < size; i++)
            children += (uint32_t)__builtin_popcount(parents[i].open);
        const uint32_t picks = smaller(children, sample);
        if (picks == 0)
            break;
        const uint128 placed = boards * children / size;
        size = sample_children(rows, parents, children, picks, samples[(level + 1) % 2]);
        boards = (placed * size + picks - 1) / picks;
        nodes += placed;
    }
    return nodes;
}

void split_turn_cheapest(question masked, uint32_t sample, uint128 cheap_nodes, free_rows *rows,
                         uint128 *nodes)
{
    for (int turns = 1; turns < 4 && *nodes >= cheap_nodes; turns++) {
        masked = question_turned_back(&masked);
        free_rows turned;
        if (!free_rows_from(&masked, &turned))
            continue;
        const uint128 turned_nodes = split_nodes(&turned, partial_start(&turned), sample);
        if (turned_nodes < *nodes) {
            *rows = turned;
            *nodes = turned_nodes;
        }
    }
}

static uint32_t viable_squares(const free_rows *rows, partial board)
{
    uint32_t squares = 0;
    for (uint32_t open = board.open; open; open &= open - 1)
        if (partial_viable(rows, partial_place(rows, board, lowest_bit(open))))
            squares |= lowest_bit(open);
    return squares;
}

/* Where share `index` begins, when `whole` is cut into `shares` even ones. */
static uint64_t share_start(uint64_t whole, uint64_t index, uint64_t shares)
{
    return (uint64_t)(((uint128)whole * index + shares - 1) / shares);
}

/* A board owns a range of numbers, and deals it out evenly among its viable
 * children. Where they outnumber the range, each number takes several. */
partial split_piece(const free_rows *rows, uint64_t number, uint64_t pieces)
{
    partial board = partial_start(rows);
    while (pieces > 1 && board.level < rows->levels - 2) {
        const uint32_t squares = viable_squares(rows, board);
        const uint64_t children = (uint64_t)__builtin_popcount(squares);
        if (children == 0 || children >= pieces) {
            const uint32_t from = (uint32_t)share_start(children, number, pieces);
            const uint32_t to = (uint32_t)share_start(children, number + 1, pieces);
            board.open = without_lowest_bits(squares, from) ^ without_lowest_bits(squares, to);
            return board;
        }
        const uint64_t child = (uint64_t)((uint128)number * children / pieces);
        const uint64_t first = share_start(pieces, child, children);
        number -= first;
        pieces = share_start(pieces, child + 1, children) - first;
        board =
            partial_place(rows, board, lowest_bit(without_lowest_bits(squares, (uint32_t)child)));
    }
    if (number > 0)
        board.open = 0;
    return board;
}
