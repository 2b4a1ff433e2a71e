#ifndef CLI_COUNT_TABLE_H
#define CLI_COUNT_TABLE_H

#include "command.h"
#include "pasti/count.h"

/* Makes a problem from a square of numbers, with a row on each line or all of them on one. */
pasti_status problem_from_table(Invocation *call, const char *path, pasti_count **problem,
                                size_t *size);

#endif
