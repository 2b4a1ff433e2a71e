#ifndef REPORT_COUNT_H
#define REPORT_COUNT_H

#include "pasti/count.h"
#include "text/json.h"

enum { COUNT_OPS = PASTI_COUNT_SUM + 1 };
extern const char *const COUNT_OP_NAMES[COUNT_OPS];

/* `is_single` writes the one entry that a target has, in place of an array. */
void report_counts(Json *json, const pasti_counts *counts, bool is_single);

#endif
