/* Durations and memory sizes as people write them. */
#ifndef TEXT_UNITS_H
#define TEXT_UNITS_H

#include "base/context.h"
#include "text/span.h"

/* "100ms", "2.5s", "10m", "1h"; above zero. A bare number is seconds. */
pasti_status read_duration(pasti_context *context, Span text, double *seconds);

/* "512M", "1.5G", "2GiB", in powers of 1024; above zero. A bare number is bytes, and is refused
 * where it is so small that a unit must have been forgotten. */
pasti_status read_memory_size(pasti_context *context, Span text, uint64_t *bytes);

#endif
