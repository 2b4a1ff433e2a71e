#ifndef CLI_COUNT_LISTING_H
#define CLI_COUNT_LISTING_H

#include "count/elements.h"
#include "pasti/count.h"

/* A line for each element; for probabilities, a bar chart. */
void put_counts(Invocation *call, const Sides *sides, const pasti_counts *counts);

/* The one entry that a target has, alone on a line. */
void put_single_count(Invocation *call, const pasti_counts *counts);

#endif
