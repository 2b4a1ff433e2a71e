/* The body of Forward, for a file that defines FORWARD as its name. */
#include "dots/play/fixed_lanes.h"
#include "dots/play/network.h"

#include <string.h>

enum {
    PARTS = WIDTH / SHORT_LANES,
    TILE = VECTOR_BYTES == 64 ? 8 : 4, /* parts over all rows: their sums fill half the registers */
    LEAST_TILE = 4                     /* with fewer, each sum would wait for its last addition */
};

#define PART(row, part) (((Shorts *)(row)->at)[part])
#define UNROLLED _Pragma("GCC unroll 8")
#define EACH_PART(part) UNROLLED for (int(part) = 0; (part) < PARTS; (part)++)

INLINE void row_add(FixedRow *sum, const FixedRow *row) {
    EACH_PART(p) PART(sum, p) = shorts_add(PART(sum, p), PART(row, p));
}

/* In vectors, because a compiler may copy a struct in smaller pieces. */
INLINE void row_copy(FixedRow *to, const FixedRow *from) {
    EACH_PART(p) PART(to, p) = PART(from, p);
}

/* Of `count` rows of states with as many of weights. */
INLINE float logit_of(const FixedRow *states, const FixedRow *weights, int count) {
    Sums sums = {0};
    for (int row = 0; row < count; row++)
        EACH_PART(p) sums = sums_add_pairs(sums, PART(&states[row], p), PART(&weights[row], p));
    uint32_t sum = 0;
    for (int lane = 0; lane < SUM_LANES; lane++) sum += (uint32_t)sums[lane];
    return (float)(int32_t)sum / (1 << (STATE_BITS + WEIGHT_BITS));
}

/* out = in * matrix + bias, where `in` is `blocks` rows. Both may be lists with a step of 2. */
typedef struct {
    FixedRow *out;
    const FixedRow *in, *bias; /* `bias` may be NULL */
    const WeightBlock *matrix;
    int blocks;
    bool residual, rectified; /* add the first row of `in` too; then cut off at 0 */
} Transform;

/* The outputs that are summed together: some parts of some rows. */
typedef struct {
    int first, rows, part, parts;
} Tile;

INLINE void finish_part(Transform transform, int at, int part, const Sums sums[2]) {
    Shorts out = shorts_pack(sums[0] >> WEIGHT_BITS, sums[1] >> WEIGHT_BITS);
    if (transform.bias) out = shorts_add(out, PART(transform.bias, part));
    if (transform.residual) out = shorts_add(out, PART(&transform.in[2 * at], part));
    PART(&transform.out[2 * at], part) = transform.rectified ? shorts_rectify(out) : out;
}

/* Adds the products of one pair of inputs, for each row and part of a tile. */
INLINE void add_pair(Transform transform, int pair, Tile tile, Sums (*sums)[2]) {
    const FixedRow *weights = (const FixedRow *)transform.matrix + 2 * pair;
    UNROLLED for (int row = 0; row < tile.rows; row++) {
        int32_t inputs;
        memcpy(&inputs, (const int32_t *)&transform.in[2 * (tile.first + row)] + pair,
               sizeof inputs);
        Shorts factors = (Shorts)(inputs + (Sums){0});
        UNROLLED for (int at = 0; at < 2 * tile.parts; at++) {
            Sums *sum = &sums[row * tile.parts + at / 2][at % 2];
            *sum = sums_add_pairs(*sum, factors, PART(&weights[at % 2], tile.part + at / 2));
        }
    }
}

/* A small tile takes its pairs of inputs by turns into several sums. */
INLINE void transform_tile(Transform transform, Tile tile) {
    int size = tile.rows * tile.parts, turns = greater(LEAST_TILE / size, 1);
    Sums sums[TILE][2];
    UNROLLED for (int at = 0; at < turns * size; at++) sums[at][0] = sums[at][1] =
        (at < size ? 1 << (WEIGHT_BITS - 1) : 0) + (Sums){0};
    for (int pair = 0; pair < transform.blocks * WIDTH / 2; pair += turns)
        UNROLLED for (int turn = 0; turn < turns; turn++)
            add_pair(transform, pair + turn, tile, &sums[turn * size]);
    UNROLLED for (int at = 2 * size; at < 2 * turns * size; at++) sums[at / 2 % size][at % 2] =
        sums_add(sums[at / 2 % size][at % 2], sums[at / 2][at % 2]);
    UNROLLED for (int at = 0; at < size; at++)
        finish_part(transform, tile.first + at / tile.parts, tile.part + at % tile.parts, sums[at]);
}

INLINE void transform_rows(Transform transform, int first, int rows) {
    int parts = lesser(TILE / rows, PARTS);
    for (int part = 0; part < PARTS; part += parts)
        transform_tile(transform, (Tile){first, rows, part, parts});
}

INLINE void transform_one(Transform transform) { transform_rows(transform, 0, 1); }

INLINE void transform_list(Transform transform, int count) {
    for (int first = 0; first + TILE <= count; first += TILE)
        transform_rows(transform, first, TILE);
    if (TILE > 4 && count & 4) transform_rows(transform, count & ~7, 4);
    if (count & 2) transform_rows(transform, count & ~3, 2);
    if (count & 1) transform_rows(transform, count & ~1, 1);
}

typedef FixedRow JunctionRows[2];

static void embed(const WeightTables *tables, const Features *features, JunctionRows *junctions,
                  FixedRow *whole) {
    FixedRow shared = {0};
    *whole = shared;
    for (int fact = 0; fact < FACTS; fact++) {
        row_add(&shared, &tables->fact[features->fact[fact]][0]);
        row_add(whole, &tables->fact[features->fact[fact]][1]);
    }
    for (int vertex = 1; vertex <= features->junctions; vertex++) {
        FixedRow state;
        row_copy(&state, &shared);
        UNROLLED for (int side = 0; side < 4; side++) {
            row_add(&state, &tables->side[features->junction[vertex].row[side][0]]);
            row_add(&state, &tables->side[features->junction[vertex].row[side][1]]);
        }
        row_copy(junctions[vertex], &state);
    }
}

static void run_layer(const Network *network, const Features *features, int layer,
                      const FixedRow *bias, JunctionRows *in, JunctionRows *out) {
    const FixedRow *gates = network->tables.gate[layer];
    for (int vertex = 1; vertex <= features->junctions; vertex++) {
        JunctionFeatures junction = features->junction[vertex];
        EACH_PART(p) {
            Shorts sum = {0};
            UNROLLED for (int side = 0; side < 4; side++) sum =
                shorts_add(sum, shorts_scale(PART(&gates[junction.gate[side]], p),
                                             PART(in[junction.neighbour[side]], p)));
            for (int bit = GATE_BITS; bit < 15; bit++) sum = shorts_add(sum, sum);
            PART(&in[vertex][1], p) = sum;
        }
    }
    transform_list((Transform){out[1], in[1], bias, network->matrices.mix[layer], 2, true, true},
                   features->junctions);
}

/* Junctions are summed on small boards, where counts matter, and averaged on large ones. */
static void pool(JunctionRows *junctions, int count, FixedRow *pooled) {
    Shorts scale = (int16_t)((3 << 15) / greater(count, 24)) + (Shorts){0};
    EACH_PART(p) {
        Shorts sum = {0};
        for (int vertex = 1; vertex <= count; vertex++)
            sum = shorts_add(sum, shorts_scale(PART(junctions[vertex], p), scale));
        PART(pooled, p) = sum;
    }
}

/* `whole` is the board's state, and the junctions' pooled. */
static void run_stage(const Network *network, const Features *features, int stage,
                      Evaluation *evaluation, FixedRow whole[2]) {
    const WeightMatrices *matrices = &network->matrices;
    const WeightTables *tables = &network->tables;
    JunctionRows *even = evaluation->junction[0], *odd = evaluation->junction[1];
    int layer = stage * STAGE_LAYERS;
    FixedRow bias, next;
    transform_one(
        (Transform){&bias, whole, &tables->mix_bias[layer], &matrices->spread[stage], .blocks = 1});
    run_layer(network, features, layer, &bias, even, odd);
    run_layer(network, features, layer + 1, &tables->mix_bias[layer + 1], odd, even);
    pool(even, features->junctions, &whole[1]);
    transform_one((Transform){&next, whole, &tables->gather_bias[stage], matrices->gather[stage], 2,
                              true, true});
    row_copy(whole, &next);
}

static void judge_moves(const Network *network, const Features *features,
                        const FixedRow head[PANELS], Evaluation *evaluation) {
    const WeightMatrices *matrices = &network->matrices;
    const WeightTables *tables = &network->tables;
    JunctionRows *ends = evaluation->junction[1];
    FixedRow context;
    transform_one((Transform){&context, head, NULL, matrices->move_context, .blocks = PANELS});
    transform_list(
        (Transform){ends[1], evaluation->junction[0][1], NULL, &matrices->move_end, .blocks = 1},
        features->junctions);
    for (int index = 0; index < features->moves; index++) {
        const MoveFeatures *move = &features->move[index];
        FixedRow state;
        row_copy(&state, &context);
        UNROLLED for (int end = 0; end < 2; end++) {
            row_add(&state, ends[move->end[end]]);
            row_add(&state, &tables->move[move->row[end]]);
        }
        EACH_PART(p) PART(&state, p) = shorts_rectify(PART(&state, p));
        evaluation->move_logit[index] = logit_of(&state, &tables->move_out[features->parity], 1);
    }
}

void FORWARD(const Network *network, const Features *features, Evaluation *evaluation) {
    const WeightTables *tables = &network->tables;
    FixedRow whole[2], head[PANELS];
    embed(tables, features, evaluation->junction[0], whole);
    for (int stage = 0; stage < STAGES; stage++)
        run_stage(network, features, stage, evaluation, whole);
    for (int panel = 0; panel < PANELS; panel++)
        transform_one((Transform){&head[panel], whole, &tables->head_bias[panel],
                                  network->matrices.head[panel], 2, .rectified = true});
    evaluation->value_logit = logit_of(head, tables->value_out[features->parity], PANELS);
    judge_moves(network, features, head, evaluation);
}
