#define FORWARD forward_avx512
#include "dots/play/forward_template.h"
