#include "checkerboard/empty/numbering.h"

static section_cut first_cut(int n, int queens)
{
    const bool fans = sparseness_of(n, queens) >= 33 && (n & 1 || n >= 22) && n <= 26;
    return (section_cut){fans, {fans && n >= 24 ? 128 : 256, 512}};
}

/* Fans go to the sections that some kernel joins. They make units long, and a unit keeps a plane
 * for each of some hundred passes, so their bands of queries are narrower. The largest sections
 * give nearly all of a plane to their targets, for the sake of larger trees. */
static section_cut latest_cut(int n, int queens)
{
    const bool fans = queens >= 13 || (sparseness_of(n, queens) >= 37 && (n & 1 || n >= 18));
    if (n >= 27 || (n >= 25 && queens >= 15))
        return (section_cut){fans, {30, 1320}};
    /* An even board has a quarter as many tiles as an odd one, to keep a server's threads busy. */
    const bool narrow = fans && n >= (n & 1 ? 25 : 20);
    return (section_cut){fans, {!narrow ? 256 : n == 20 ? 64 : 128, 512}};
}

section_cut numbering_cut(int numbering, int n, int queens)
{
    return numbering == 1 ? first_cut(n, queens) : latest_cut(n, queens);
}
