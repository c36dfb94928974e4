/* Put before every file of an emulated build, so that the CPU seems to have all of AVX-512. */
#define __builtin_cpu_supports(feature) \
    (__builtin_strncmp(feature, "avx512", 6) == 0 || __builtin_cpu_supports(feature))
