#include "row_math.h"

#include <math.h>
#include <string.h>

static void embed(const FloatTables *tables, const Features *features, Trace *trace) {
    FloatRow shared, whole;
    row_clear(&shared);
    row_clear(&whole);
    for (int fact = 0; fact < FACTS; fact++) {
        row_add(&shared, &tables->fact[features->fact[fact]][0]);
        row_add(&whole, &tables->fact[features->fact[fact]][1]);
    }
    row_copy(&trace->whole[0][0], &whole);
    for (int vertex = 1; vertex <= features->junctions; vertex++) {
        FloatRow state;
        row_copy(&state, &shared);
        for (int side = 0; side < 4; side++) {
            row_add(&state, &tables->side[features->junction[vertex].row[side][0]]);
            row_add(&state, &tables->side[features->junction[vertex].row[side][1]]);
        }
        row_copy(&trace->junction[0][vertex][0], &state);
    }
}

static void run_layer(const FloatNetwork *network, const Features *features, int layer,
                      const FloatRow *bias, Trace *trace) {
    FloatRow(*in)[2] = trace->junction[layer], (*out)[2] = trace->junction[layer + 1];
    const FloatRow *gates = network->tables.gate[layer];
    int count = features->junctions;
    for (int vertex = 1; vertex <= count; vertex++) {
        const JunctionFeatures *junction = &features->junction[vertex];
        FloatRow sum;
        row_clear(&sum);
        for (int side = 0; side < 4; side++)
            row_add_product(&sum, &gates[junction->gate[side]], in[junction->neighbour[side]]);
        row_copy(&in[vertex][1], &sum);
        EACH_PART(p) PART(out[vertex], p) = PART(in[vertex], p) + PART(bias, p);
    }
    add_transformed(out[1], 2, in[1], 2, count, network->matrices.mix[layer], 2);
    for (int vertex = 1; vertex <= count; vertex++) row_rectify(out[vertex]);
}

static void run_stage(const FloatNetwork *network, const Features *features, int stage,
                      Trace *trace) {
    const FloatTables *tables = &network->tables;
    FloatRow *whole = trace->whole[stage], *next = trace->whole[stage + 1], bias, pooled;
    int first = stage * STAGE_LAYERS;
    row_copy(&bias, &tables->mix_bias[first]);
    add_transformed(&bias, 1, whole, 1, 1, &network->matrices.spread[stage], 1);
    for (int layer = first; layer < first + STAGE_LAYERS; layer++)
        run_layer(network, features, layer, layer == first ? &bias : &tables->mix_bias[layer],
                  trace);
    float scale = pooling_scale(features->junctions);
    row_clear(&pooled);
    for (int vertex = 1; vertex <= features->junctions; vertex++)
        row_add_scaled(&pooled, trace->junction[first + STAGE_LAYERS][vertex], scale);
    row_copy(&whole[1], &pooled);
    row_copy(&next[1], &pooled); /* for the head, after the last stage */
    row_copy(next, whole);
    row_add(next, &tables->gather_bias[stage]);
    add_transformed(next, 1, whole, 1, 1, network->matrices.gather[stage], 2);
    row_rectify(next);
}

static void judge_position(const FloatNetwork *network, const Features *features, Trace *trace) {
    trace->value_logit = 0;
    for (int panel = 0; panel < PANELS; panel++) {
        FloatRow *head = &trace->head[panel];
        row_copy(head, &network->tables.head_bias[panel]);
        add_transformed(head, 1, trace->whole[STAGES], 1, 1, network->matrices.head[panel], 2);
        row_rectify(head);
        trace->value_logit += row_dot(head, &network->tables.value_out[features->parity][panel]);
    }
}

static void judge_moves(const FloatNetwork *network, const Features *features, Trace *trace) {
    const FloatTables *tables = &network->tables;
    FloatRow context;
    row_clear(&context);
    add_transformed(&context, 1, trace->head, 1, 1, network->matrices.move_context, PANELS);
    for (int vertex = 1; vertex <= features->junctions; vertex++) row_clear(&trace->end[vertex]);
    add_transformed(&trace->end[1], 1, trace->junction[LAYERS][1], 2, features->junctions,
                    &network->matrices.move_end, 1);
    for (int index = 0; index < features->moves; index++) {
        const MoveFeatures *move = &features->move[index];
        FloatRow state;
        row_copy(&state, &context);
        for (int end = 0; end < 2; end++) {
            row_add(&state, &trace->end[move->end[end]]);
            row_add(&state, &tables->move[move->row[end]]);
        }
        row_rectify(&state);
        row_copy(&trace->move[index], &state);
        trace->move_logit[index] = row_dot(&state, &tables->move_out[features->parity]);
    }
}

void float_forward(const FloatNetwork *network, const Features *features, Trace *trace) {
    embed(&network->tables, features, trace);
    for (int stage = 0; stage < STAGES; stage++) run_stage(network, features, stage, trace);
    judge_position(network, features, trace);
    judge_moves(network, features, trace);
}

void float_model_read(const uint8_t bytes[MODEL_BYTES], FloatNetwork networks[PHASES]) {
    float *weights = (float *)networks;
    bytes += MODEL_HEADER;
    for (int index = 0; index < PHASES * WEIGHTS; index++, bytes += 2)
        weights[index] = (float)(int16_t)(bytes[0] | bytes[1] << 8) / (1 << WEIGHT_BITS);
}

void float_model_write(const FloatNetwork networks[PHASES], uint8_t bytes[MODEL_BYTES]) {
    const float *weights = (const float *)networks;
    memcpy(bytes, MODEL_HEADER_BYTES, MODEL_HEADER);
    bytes += MODEL_HEADER;
    for (int index = 0; index < PHASES * WEIGHTS; index++) {
        float steps = fmaxf(INT16_MIN, fminf(weights[index] * (1 << WEIGHT_BITS), INT16_MAX));
        uint16_t word = (uint16_t)lrintf(steps);
        *bytes++ = (uint8_t)word;
        *bytes++ = (uint8_t)(word >> 8);
    }
}
