/* Nimstring: the moves of Dots and Boxes, but whoever cannot move loses, and so whoever takes the
 * last box. Its winner gets control of the long chains, which often wins the game but
 * not always. */
#ifndef PASTI_DOTS_NIMSTRING_H
#define PASTI_DOTS_NIMSTRING_H

#include "position.h"

#ifdef __cplusplus
extern "C" {
#endif

/* A position or region is loony where the side to move may decline boxes, and so wins whatever else
 * is on the board. Its `nimber` is always that of what is left once all on offer is taken, which is
 * its own unless it is loony; or -1 where the search was stopped first. */

/* Open boxes that are joined through undrawn lines. */
typedef struct pasti_dots_region {
    bool loony;
    int nimber;
    const int *boxes; /* rising; numbered row by row from the top left */
    size_t box_count;
    const int *lines; /* the undrawn ones, rising */
    size_t line_count;
} pasti_dots_region;

typedef struct pasti_dots_nimstring {
    bool exact; /* whether every nimber and every winning move was found */
    bool loony;
    int nimber; /* the XOR of the regions'; the side to move loses if it is 0 and not loony */
    const pasti_dots_region *const *regions; /* by their first box */
    size_t region_count;
    const int *winning_lines; /* rising */
    size_t winning_line_count;
    uint64_t nodes;
} pasti_dots_nimstring;

/* Runs on one thread, in time exponential in the largest region. One with more than 64 boxes that
 * have three or four sides undrawn may be refused as too large. With PASTI_OUT_OF_TIME and
 * PASTI_CANCELLED there is still a result, which holds what was proven. */
PASTI_API pasti_status pasti_dots_nimstring_solve(pasti_context *context,
                                                  const pasti_dots_position *position,
                                                  pasti_dots_nimstring **result);
PASTI_API void pasti_dots_nimstring_free(pasti_dots_nimstring *result);

#ifdef __cplusplus
}
#endif
#endif
