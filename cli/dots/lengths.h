/* The chains and loops that `dots endgame` is given. */
#ifndef CLI_DOTS_LENGTHS_H
#define CLI_DOTS_LENGTHS_H

#include "command.h"
#include "dots/board/position.h"

/* Starts zeroed. Both arrays are indexed by pasti_dots_kind. */
typedef struct {
    uint32_t *of[2];
    size_t count[2], capacity[2];
} Lengths;

/* From every --chains and --loops: a list such as "3,4,5x1000", or a file of one, or "-". */
pasti_status lengths_from_flags(Invocation *call, Lengths *lengths);

/* Refuses a position that holds anything but separate, unopened chains and loops. */
pasti_status lengths_from_position(Invocation *call, const Position *position, Lengths *lengths);

void lengths_free(Lengths *lengths);

#endif
