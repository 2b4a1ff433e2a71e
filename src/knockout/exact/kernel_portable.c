/* Two doubles to a vector, which every 64-bit processor has. */
enum { WIDTH = 2 };
typedef double Vector __attribute__((vector_size(WIDTH * sizeof(double)), may_alias));

static inline double multiply_add(double a, double b, double c) { return a * b + c; }
static inline Vector vector_multiply_add(Vector a, Vector b, Vector c) { return a * b + c; }

#include "knockout/exact/kernel.h"

void run_blocks_portable(Run *run) { run_blocks(run); }
