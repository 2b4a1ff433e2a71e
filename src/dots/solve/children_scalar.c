#define CHOOSER child_keys_scalar
#define VECTOR_BYTES 16
#include "dots/solve/children_template.h"
