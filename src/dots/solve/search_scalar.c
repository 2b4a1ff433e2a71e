#define SEARCH search_scalar
#define VECTOR_BYTES 16
#include "dots/solve/search_template.h"
