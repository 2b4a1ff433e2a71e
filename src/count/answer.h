#ifndef COUNT_ANSWER_H
#define COUNT_ANSWER_H

#include "pasti/count.h"

/* Two entries: the sequences that combine to `target`, and all the others. */
pasti_status count_split(pasti_context *context, const pasti_count *problem, uint64_t target,
                         pasti_counts **counts);

#endif
