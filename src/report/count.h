#ifndef REPORT_COUNT_H
#define REPORT_COUNT_H

#include "pasti/count.h"
#include "text/json.h"

/* `is_single` writes the one entry that a target has, in place of an array. */
void report_counts(Json *json, const pasti_counts *counts, bool is_single);

#endif
