#ifndef BASE_INLINE_H
#define BASE_INLINE_H

/* For code that is fast only once its arguments are constants, or its vectors stay in registers. */
#define INLINE static inline __attribute__((always_inline))

#endif
