/* The elements as the user names them: numbers, or tuples where --size has several sides. */
#ifndef CLI_COUNT_ELEMENTS_H
#define CLI_COUNT_ELEMENTS_H

#include "command.h"

enum { MAX_SIDES = 64 };

typedef struct {
    uint64_t of[MAX_SIDES];
    size_t count;
} Sides;

/* Leaves none if --size was not given. */
pasti_status sides_from_flag(Invocation *call, Sides *sides);

/* --target, as an element's number or as its coordinates. */
pasti_status target_from_flag(Invocation *call, const Sides *sides, uint64_t *target);

/* Right-aligned to the width of the last of `size` elements. */
void put_element(Buffer *out, const Sides *sides, size_t size, size_t element);

#endif
