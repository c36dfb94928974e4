/* Units of each numbering, with the values that the reference gave them: see recompute.c.
 *
 * Most lie in a tile's last bands, where transposition leaves few columns, and so are cheap. */
#ifndef NQUEENS_TESTS_CHECKERBOARD_REFERENCE_PINNED_H
#define NQUEENS_TESTS_CHECKERBOARD_REFERENCE_PINNED_H

#include <stdint.h>

typedef struct pinned_unit {
    int version, n;
    uint64_t number, value;
} pinned_unit;

static const pinned_unit PINNED_UNITS[] = {
    {1, 21, 359, 2351952},          /* 11 queens, bands 2 and 0, 12 terms */
    {1, 21, 79, 8074716},           /* 12 queens, bands 2 and 0, 110 terms, fans */
    {1, 22, 261, 11179588},         /* 12 queens, bands 1 and 0, 22 terms */
    {1, 22, 10450, 2888788},        /* 14 queens, bands 1 and 0, 132 terms, fans */
    {1, 23, 1359, 4245136},         /* 12 queens, bands 4 and 0, 4 terms */
    {1, 23, 1350, 133251312},       /* 12 queens, bands 3 and 0, 4 terms */
    {1, 23, 3277, 40843208},        /* 12 queens, bands 3 and 0, 1 terms */
    {1, 23, 83, 128363320},         /* 13 queens, bands 1 and 0, 132 terms, fans */
    {1, 24, 522, 45245828},         /* 12 queens, bands 2 and 1, 24 terms */
    {1, 24, 498, 78790984},         /* 12 queens, bands 1 and 1, 24 terms */
    {1, 24, 8150, 6809478},         /* 14 queens, bands 4 and 1, 144 terms, fans */
    {1, 24, 8149, 24035934},        /* 14 queens, bands 4 and 1, 288 terms, fans */
    {1, 25, 9751, 36653640},        /* 13 queens, bands 7 and 1, 12 terms */
    {1, 25, 115, 1129989736},       /* 13 queens, bands 1 and 1, 4 terms */
    {1, 25, 30030, 159550552},      /* 14 queens, bands 16 and 1, 78 terms, fans */
    {1, 26, 87955, 384533058},      /* 14 queens, bands 9 and 2, 182 terms, fans */
    {1, 26, 87941, 1005530600},     /* 14 queens, bands 2 and 2, 182 terms, fans */
    {1, 27, 286977, 127068180},     /* 14 queens, bands 15 and 1, 6 terms */
    {1, 27, 153110, 149783228},     /* 15 queens, bands 12 and 1, 6 terms */
    {1, 27, 143040, 37367352},      /* 16 queens, bands 13 and 1, 6 terms */
    {1, 27, 10130370, 7697700372},  /* 14 queens, bands 15 and 3, 6 terms */
    {1, 28, 20404, 554101692},      /* 14 queens, bands 8 and 4, 28 terms */
    {1, 28, 20236, 4507031748},     /* 14 queens, bands 2 and 4, 28 terms */
    {1, 28, 162847, 79675852},      /* 16 queens, bands 12 and 6, 28 terms */
    {2, 20, 2120, 1342924},         /* 12 queens, bands 0 and 0, 20 terms */
    {2, 20, 2012, 24484},           /* 14 queens, bands 1 and 0, 200 terms, fans */
    {2, 21, 14860, 6239424},        /* 13 queens, bands 0 and 0, 110 terms, fans */
    {2, 22, 9410, 1652148},         /* 14 queens, bands 1 and 0, 132 terms, fans */
    {2, 25, 258734, 100146480},     /* 13 queens, bands 16 and 1, 13 terms, fans */
    {2, 25, 17708, 159550552},      /* 14 queens, bands 16 and 1, 78 terms, fans */
    {2, 26, 92647, 384533058},      /* 14 queens, bands 9 and 2, 182 terms, fans */
    {2, 27, 297396, 1145800},       /* 14 queens, bands 132 and 1, 13 terms, fans */
    {2, 28, 2622595, 2296},         /* 14 queens, bands 132 and 2, 4 terms, fans */
    {2, 29, 303222, 28767167748},   /* 15 queens, bands 204 and 2, 15 terms, fans */
    {2, 30, 16827500, 54822056474}, /* 16 queens, bands 129 and 3, 240 terms, fans */
    {0},
};

#endif
