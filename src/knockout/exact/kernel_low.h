/* The scalar part of a kernel: the low players of each lane. See kernel.h. */
#ifndef KNOCKOUT_KERNEL_LOW_H
#define KNOCKOUT_KERNEL_LOW_H

#include "knockout/exact/kernel_state.h"

enum { CACHED_CHANNELS = 5 };

INLINE double scalar_dot(Flow flow, double first, double follow_up, double plus, int kinds) {
    double sum = multiply_add(flow.of[FIRST_SHOT], first, plus);
    return kinds == 1 ? sum : multiply_add(flow.of[FOLLOW_UP], follow_up, sum);
}

/* `toward` has each low player's duel against the first upper player. */
INLINE const Duel *low_duel(const Duel *among, const Duel *toward, unsigned lane, int player) {
    unsigned later = lane >> player >> 1;
    return later ? &among[player * LOW + player + 1 + __builtin_ctz(later)] : &toward[player];
}

INLINE Flow scalar_through(Flow flow, const Duel *duel, double joining, int kinds) {
    Flow next = {{0}};
    EACH_KIND(to) {
        next.of[to] = scalar_dot(flow, duel->passage.on[0][to], duel->passage.on[1][to],
                                 to == FIRST_SHOT ? joining : NOTHING, kinds);
    }
    return next;
}

/* `lane` is a constant, so every test of it is made by the compiler. */
INLINE void solve_lane(Block *block, const Duel *among, const Duel *toward, double at_cut,
                       unsigned lane, int kinds) {
    double joining[LOW] = {0}, pending = at_cut;
    Flow flow = {{0}};
    UNROLLED for (int player = 0; player < LOW; player++) {
        unsigned with = lane | 1U << player;
        const Duel *duel = low_duel(among, toward, with, player);
        if (with != lane) {
            Flow front = {{block->front[0][player].of[with], block->front[1][player].of[with]}};
            pending = scalar_dot(front, duel->out[0], duel->out[1], pending, kinds);
            continue;
        }
        bool first = player == __builtin_ctz(lane);
        flow = first ? (Flow){{pending, 0}} : scalar_through(flow, duel, pending, kinds);
        joining[player] = pending;
        pending = NOTHING;
    }
    Flow dry = flow;
    EACH_KIND(kind) {
        double sum = block->base[kind].of[lane];
        if (lane < LANES / 2) sum = multiply_add(pending, block->per_pending[kind].of[lane], sum);
        flow.of[kind] = scalar_dot(dry, block->per_flow[0][kind].of[lane],
                                   block->per_flow[1][kind].of[lane], sum, kinds);
    }
    UNROLLED for (int player = 0; player < LOW; player++) {
        if (!(lane >> player & 1)) continue;
        EACH_KIND(kind) block->front[kind][player].of[lane] = flow.of[kind];
        flow = scalar_through(flow, low_duel(among, toward, lane, player), joining[player], kinds);
    }
    EACH_KIND(kind) block->leaving[kind].of[lane] = flow.of[kind];
    if (lane < LANES / 2) block->pending.of[lane] = pending;
}

/* The scalar work leaves the memory idle, so each lane fetches one channel's slot for the next
 * block. The first few channels are short, and stay in the cache. */
INLINE void fetch_ahead(const Run *run, PlayerSet upper, int turn) {
    int player = LOW + CACHED_CHANNELS + turn;
    if (player >= MAX_SWEPT || player >= run->court->players) return;
    const Lanes *ahead = channel_slot(&run->channels[player], upper - LANES);
    EACH_OF(line, 0, LANES / 8) __builtin_prefetch(&ahead->of[8 * line]);
}

/* A lane needs those with one player more. Taking them by size puts independent work side by side,
 * where the processor can overlap it. */
INLINE void solve_lanes(Block *block, const Run *run, PlayerSet upper, const Duel *toward,
                        int kinds) {
    static const unsigned char BY_SIZE[] = {31, 30, 29, 27, 23, 15, 28, 26, 25, 22, 21,
                                            19, 14, 13, 11, 7,  24, 20, 18, 17, 12, 10,
                                            9,  6,  5,  3,  16, 8,  4,  2,  1,  0};
    _Static_assert(sizeof BY_SIZE == LANES, "every lane is listed");
    const Lanes *at_cut = &block->arrivals[block->size];
    EACH_OF(i, 0, LANES) {
        fetch_ahead(run, upper, i);
        solve_lane(block, run->court->among_low, toward, at_cut->of[BY_SIZE[i]], BY_SIZE[i], kinds);
    }
}

#endif
