#include "dots/play/model.h"

/* The build writes out the bytes of model.bin: see cmake/EmbedModel.cmake. */
static const uint8_t BYTES[] = {
#include "dots_model.inc"
};

pasti_status model_read_built_in(pasti_context *context, Network *network) {
    return model_read(context, BYTES, sizeof BYTES, network);
}
