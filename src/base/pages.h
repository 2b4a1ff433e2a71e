/* Large zeroed blocks, straight from the system. Memory costs nothing until it is touched. */
#ifndef BASE_PAGES_H
#define BASE_PAGES_H

#include <stddef.h>

/* Page-aligned, and on huge pages where the block is large enough. NULL when refused. */
void *pages_allocate(size_t bytes);

/* The same on small pages, for a block of which little may be touched. */
void *pages_allocate_sparse(size_t bytes);

/* `bytes` as allocated. Accepts NULL. */
void pages_free(void *block, size_t bytes);

#endif
