#include "grundy/heaps/kernels_body.h"

const SplitKernels SPLIT_KERNELS_SCALAR = {find_split, try_witnesses};
