#define CHOOSER child_keys_avx2
#define VECTOR_BYTES 32
#include "dots/solve/children_template.h"
