#include "base/pages.h"

#include <sys/mman.h>

/* Below this, clearing whole huge pages costs more than their fewer TLB misses save. */
enum { HUGE_FROM = 4 << 20 };

void *pages_allocate_sparse(size_t bytes) {
    void *block = mmap(NULL, bytes ? bytes : 1, PROT_READ | PROT_WRITE,
                       MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    return block == MAP_FAILED ? NULL : block;
}

void *pages_allocate(size_t bytes) {
    void *block = pages_allocate_sparse(bytes);
#ifdef MADV_HUGEPAGE
    if (block && bytes >= HUGE_FROM) madvise(block, bytes, MADV_HUGEPAGE);
#endif
    return block;
}

void pages_free(void *block, size_t bytes) {
    if (block) munmap(block, bytes ? bytes : 1);
}
