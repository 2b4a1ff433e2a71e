/* The regions of a position, as a player sees them. */
#ifndef DOTS_NIMSTRING_REGIONS_H
#define DOTS_NIMSTRING_REGIONS_H

#include "dots/board/position.h"
#include "pasti/dots/nimstring.h"

typedef struct {
    size_t count;
    pasti_dots_region list[MAX_BOXES];    /* they point into the arrays below */
    pasti_dots_region *of_box[MAX_BOXES]; /* NULL for a finished box */
    int boxes[MAX_BOXES], lines[MAX_LINES];
} Regions;

/* Fills in all but the nimbers, which start at 0. `regions` starts zeroed. */
void regions_find(const Position *position, Regions *regions);

/* `line` is undrawn. */
pasti_dots_region *region_of_line(const Regions *regions, Board board, int line);

#endif
