/* Unlikely histories have chances below 1e-308, which x86 processors handle a hundred times slower
 * than others. Between these two calls, the calling thread rounds them to zero. */
#ifndef KNOCKOUT_UNDERFLOW_H
#define KNOCKOUT_UNDERFLOW_H

#ifdef PASTI_X86_KERNELS
#include <xmmintrin.h>

static inline unsigned underflow_flush(void) {
    unsigned saved = _mm_getcsr();
    _mm_setcsr(saved | _MM_FLUSH_ZERO_ON);
    return saved;
}

static inline void underflow_restore(unsigned saved) { _mm_setcsr(saved); }
#else
static inline unsigned underflow_flush(void) { return 0; }
static inline void underflow_restore(unsigned saved) { (void)saved; }
#endif

#endif
