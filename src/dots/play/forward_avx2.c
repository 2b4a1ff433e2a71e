#define FORWARD forward_avx2
#include "dots/play/forward_template.h"
