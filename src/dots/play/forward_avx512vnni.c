#define FORWARD forward_avx512vnni
#include "dots/play/forward_template.h"
