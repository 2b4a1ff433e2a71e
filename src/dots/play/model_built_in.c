#include "dots/play/model.h"

/* The build writes out the bytes of the files in models/: see cmake/EmbedModels.cmake. */
static const uint8_t WIDE[] = {
#include "wide_model.inc"
};

static const uint8_t NARROW[] = {
#include "narrow_model.inc"
};

pasti_status model_read_built_in(pasti_context *context, Network *wide, Network *narrow) {
    TRY(model_read(context, WIDE, sizeof WIDE, wide));
    return model_read(context, NARROW, sizeof NARROW, narrow);
}
