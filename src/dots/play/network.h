/* The learned evaluation: a graph network that gives the chance that the mover reaches the target,
 * and the same chance after each move.
 *
 * Each junction has a state, and so has the board as a whole. In a layer, a junction mixes its
 * state with the sum of its neighbours', gated by the lengths of the links to them. In a stage, the
 * whole informs every junction, two layers run, and the junctions' sum informs the whole.
 *
 * It is all in 16-bit fixed point, so every kernel gives the same bits. tools/train/ has
 * the same network in floating point. */
#ifndef DOTS_PLAY_NETWORK_H
#define DOTS_PLAY_NETWORK_H

#include "dots/play/features.h"

enum { WIDTH = 32, STAGES = 3, STAGE_LAYERS = 2, LAYERS = STAGES * STAGE_LAYERS, PANELS = 3 };

/* The bits after the point: of states and what is added to them, of what multiplies them in a sum
 * of products, and of gates. */
enum { STATE_BITS = 8, WEIGHT_BITS = 11, GATE_BITS = 13 };

typedef struct {
    _Alignas(64) int16_t at[WIDTH];
} FixedRow;

/* WIDTH inputs to WIDTH outputs. Adjacent blocks serve adjacent rows of input. The order is that of
 * the instructions which multiply pairs into 32 bits and pack eight results back into 16: see
 * block_weight(). */
typedef struct {
    FixedRow pair[WIDTH / 2][2];
} WeightBlock;

static inline int16_t *block_weight(WeightBlock *block, int input, int output) {
    return &block->pair[input / 2][output / 4 % 2].at[output / 8 * 8 + output % 4 * 2 + input % 2];
}

/* The weights, for any type of number. The trainer has them in floating point. */
#define MATRICES_OF(Block)                                       \
    struct {                                                     \
        Block spread[STAGES], mix[LAYERS][2], gather[STAGES][2]; \
        Block head[PANELS][2], move_context[PANELS], move_end;   \
    }

#define TABLES_OF(Row)                                                      \
    struct {                                                                \
        Row fact[FACT_ROWS][2]; /* for every junction, and for the whole */ \
        Row side[SIDE_ROWS], move[MOVE_ROWS];                               \
        Row gate[LAYERS][GATES];                                            \
        Row mix_bias[LAYERS], gather_bias[STAGES], head_bias[PANELS];       \
        Row value_out[2][PANELS], move_out[2]; /* by parity */              \
    }

typedef MATRICES_OF(WeightBlock) WeightMatrices;
typedef TABLES_OF(FixedRow) WeightTables;

typedef struct {
    WeightMatrices matrices;
    WeightTables tables;
} Network;

/* The memory of one evaluation. It must start zeroed, for the ground's rows stay so. */
typedef struct {
    FixedRow junction[2][MAX_BOXES + 1][2]; /* a state, and the sum of its neighbours'; by turns */
    float value_logit, move_logit[MAX_PLANE_MOVES];
} Evaluation;

/* One evaluation, of which the results are the logits. */
typedef void Forward(const Network *network, const Features *features, Evaluation *evaluation);
Forward forward_scalar, forward_avx2, forward_avx512vnni;

static inline Forward *forward_for(Simd simd) {
#ifdef PASTI_X86_KERNELS
    if (simd >= SIMD_AVX512 && machine_has_vnni()) return forward_avx512vnni;
    if (simd >= SIMD_AVX2) return forward_avx2;
#endif
    (void)simd;
    return forward_scalar;
}

#endif
