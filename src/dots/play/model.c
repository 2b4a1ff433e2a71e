#include "dots/play/model.h"

#include <string.h>

enum { MAGIC_BYTES = 8, ROWS = sizeof(Model) / sizeof(FixedRow) };

const uint8_t MODEL_HEADER_BYTES[MODEL_HEADER] = {
    'p', 'a', 's', 't', 'i', 'n', 'e', 't', MODEL_VERSION, 0, ROWS % 256, ROWS / 256};

static int16_t take_word(const uint8_t **bytes) {
    const uint8_t *word = *bytes;
    *bytes += 2;
    return (int16_t)(word[0] | word[1] << 8);
}

/* Reads `size` bytes of rows, and gives them `bits` after the point. */
static void take_rows(const uint8_t **bytes, void *rows, size_t size, int bits) {
    for (int16_t *weight = rows; size > 0; size -= sizeof *weight)
        *weight++ =
            (int16_t)((take_word(bytes) * (1 << bits) + (1 << (WEIGHT_BITS - 1))) >> WEIGHT_BITS);
}

static void take_network(const uint8_t *bytes, Network *network) {
    WeightBlock *blocks = (WeightBlock *)&network->matrices;
    for (size_t block = 0; block < sizeof network->matrices / sizeof *blocks; block++)
        for (int input = 0; input < WIDTH; input++)
            for (int output = 0; output < WIDTH; output++)
                *block_weight(&blocks[block], input, output) = take_word(&bytes);
    WeightTables *tables = &network->tables;
    take_rows(&bytes, tables->fact, sizeof tables->fact, STATE_BITS);
    take_rows(&bytes, tables->side, sizeof tables->side, STATE_BITS);
    take_rows(&bytes, tables->move, sizeof tables->move, STATE_BITS);
    take_rows(&bytes, tables->gate, sizeof tables->gate, GATE_BITS);
    take_rows(&bytes, tables->mix_bias, sizeof tables->mix_bias, STATE_BITS);
    take_rows(&bytes, tables->gather_bias, sizeof tables->gather_bias, STATE_BITS);
    take_rows(&bytes, tables->head_bias, sizeof tables->head_bias, STATE_BITS);
    take_rows(&bytes, tables->value_out, sizeof tables->value_out, WEIGHT_BITS);
    take_rows(&bytes, tables->move_out, sizeof tables->move_out, WEIGHT_BITS);
}

pasti_status model_read(pasti_context *context, const uint8_t *bytes, size_t size, Model *model) {
    if (size < MODEL_HEADER || memcmp(bytes, MODEL_HEADER_BYTES, MAGIC_BYTES) != 0)
        return BAD_INPUT(context, "this is not a pasti model");
    if (memcmp(bytes, MODEL_HEADER_BYTES, MODEL_HEADER) != 0)
        return BAD_INPUT(context, "the model is not of version %d with %d rows", MODEL_VERSION,
                         ROWS);
    if (size != MODEL_BYTES)
        return BAD_INPUT(context, "the model has %zu bytes and should have %d", size, MODEL_BYTES);
    for (size_t phase = 0; phase < PHASES; phase++)
        take_network(bytes + MODEL_HEADER + phase * sizeof(Network), &model->phase[phase]);
    return PASTI_OK;
}

/* The build writes out the bytes of the files in models/: see cmake/EmbedModels.cmake. */
static const uint8_t SMALL[] = {
#include "small_model.inc"
};

static const uint8_t LARGE[] = {
#include "large_model.inc"
};

pasti_status model_read_built_in(pasti_context *context, BoardClass boards, Model *model) {
    return boards == SMALL_BOARDS ? model_read(context, SMALL, sizeof SMALL, model)
                                  : model_read(context, LARGE, sizeof LARGE, model);
}
