#define SEARCH search_avx2
#define VECTOR_BYTES 32
#include "dots/solve/search_template.h"
