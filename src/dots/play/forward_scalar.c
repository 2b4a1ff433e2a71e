#define FORWARD forward_scalar
#include "dots/play/forward_template.h"
