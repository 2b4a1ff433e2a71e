#ifndef COUNT_RESULT_H
#define COUNT_RESULT_H

#include "count/vector.h"
#include "pasti/count.h"

/* The public form of a settled vector, which it spoils. */
pasti_status result_from(Run *run, Vector *counts, pasti_counts **public);

#endif
