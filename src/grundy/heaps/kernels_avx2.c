#include "grundy/heaps/kernels_body.h"

const SplitKernels SPLIT_KERNELS_AVX2 = {find_split, try_witnesses};
