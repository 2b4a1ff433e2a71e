/* Solves blocks. Each kernel_*.c includes this after defining a Vector of WIDTH doubles, and
 * multiply_add() and vector_multiply_add().
 *
 * A lap is cut just after the last upper player:
 *
 *     cut -> low players -> the body: upper players but the last -> the tail: the last -> cut
 *
 * The body is the same in every lane, so it is vector work with no shuffling. What it needs from
 * the low players is linear, so it is first taken round dry, without them. That leaves each lane a
 * small problem in its low players alone. Those depend on one another, and are solved in order by
 * scalar code that is unrolled in full. Then the true flow goes through the body.
 *
 * When a player goes out, the next one goes to the back. So an arrival joins the flow one player
 * after the gap that it came from, and is "pending" until then. */
#include "knockout/exact/kernel_low.h"

INLINE void set_tail_lane(Block *block, PlayerSet lane, const Duel *duel, int kinds) {
    EACH_KIND(kind) {
        EACH_KIND(to) block->tail_on[kind][to].of[lane] = duel->passage.on[kind][to];
        block->tail_ends[kind].of[lane] = duel->passage.ends[kind];
        block->tail_out[kind].of[lane] = duel->out[kind];
        block->tail_tally[kind].of[lane] = duel->passage.shots[kind];
    }
}

/* Only the lane without low players changes from block to block: there the line wraps round. */
INLINE void set_tail(Block *block, const Court *court, PlayerSet upper, int kinds) {
    int tail = last_of(upper);
    for (PlayerSet lane = 1; block->tail != tail && lane < LANES; lane++)
        set_tail_lane(block, lane, court_duel(court, tail, first_of(lane)), kinds);
    set_tail_lane(block, 0, court_duel(court, tail, first_of(upper)), kinds);
    block->tail = tail;
}

/* Adds to block->arrivals, which the last block left zero. */
INLINE void gather_arrivals(Block *block, const Run *run, PlayerSet upper) {
    PlayerSet missing = set_below(run->court->players) & ~set_below(LOW) & ~upper;
    for (int before = LOW; missing; missing &= missing - 1, before++) {
        int player = first_of(missing);
        Lanes *slot = channel_slot(&run->channels[player], upper);
        EACH_PART(p) PART(block->arrivals[player - before], p) += PART(*slot, p);
    }
}

/* laps_of() in each lane, as the factors that it applies. */
typedef struct {
    Vector returns, to_follow_up, per_first, per_follow_up;
} Series;

INLINE Series series_of(const Flows on[KINDS], Flows ends, Flows *trapped, int kinds) {
    Series series = {.to_follow_up = on[FIRST_SHOT].of[FOLLOW_UP]};
    Vector leaves_first = ends.of[FIRST_SHOT];
    if (kinds == KINDS) {
        Vector leaves = on[FOLLOW_UP].of[FIRST_SHOT] + ends.of[FOLLOW_UP];
        trapped->of[FOLLOW_UP] = one_where_zero(leaves);
        series.per_follow_up = reciprocal_or_zero(leaves);
        series.returns = on[FOLLOW_UP].of[FIRST_SHOT] * series.per_follow_up;
        Vector never_returns = ends.of[FOLLOW_UP] * series.per_follow_up + trapped->of[FOLLOW_UP];
        leaves_first += series.to_follow_up * never_returns;
    }
    trapped->of[FIRST_SHOT] = one_where_zero(leaves_first);
    series.per_first = reciprocal_or_zero(leaves_first);
    return series;
}

INLINE void store_summed(Lanes sum[KINDS], int p, Series series, Flows entering, int kinds) {
    Vector first = entering.of[FIRST_SHOT], follow_up = entering.of[FOLLOW_UP];
    if (kinds == KINDS) first = vector_multiply_add(follow_up, series.returns, first);
    PART(sum[FIRST_SHOT], p) = first *= series.per_first;
    if (kinds == KINDS)
        PART(sum[FOLLOW_UP], p) =
            vector_multiply_add(first, series.to_follow_up, follow_up) * series.per_follow_up;
}

/* What the dry lap finds at the end of the body. */
typedef struct {
    Passage body;
    Flow pending; /* from a unit that was pending on entry */
    Flows flows[PARTS];
} DryLap;

INLINE DryLap take_dry_lap(Block *block, const Court *court, PlayerSet upper, int kinds) {
    DryLap dry = {.body = EMPTY_PASSAGE};
    int size = 0, defender = block->line[0] = first_of(upper);
    for (PlayerSet rest = upper & (upper - 1); rest; rest &= rest - 1, size++) {
        int attacker = block->line[size + 1] = first_of(rest);
        const Passage *duel = &court_duel(court, defender, attacker)->passage;
        dry.body = passage_join(&dry.body, duel, kinds);
        dry.pending = size == 0 ? (Flow){{1, 0}} : flow_through(dry.pending, duel, kinds);
        EACH_PART(p)
        dry.flows[p] = through(dry.flows[p], duel, PART(block->arrivals[size], p), kinds);
        defender = attacker;
    }
    block->size = size + 1;
    return dry;
}

INLINE void close_laps(Block *block, const DryLap *dry, LowDuels *low, int kinds) {
    EACH_PART(p) {
        /* From the low players back to the cut, and then the whole lap. */
        Flows back[KINDS] = {{{{0}}}}, back_ends = {{{0}}}, on[KINDS] = {{{{0}}}}, ends = {{{0}}};
        EACH_KIND(kind) {
            Flows row = splat_row(dry->body.on[kind]);
            back[kind] = through_tail(row, block, p, splat(NOTHING), kinds);
            back_ends.of[kind] =
                lane_dot(row, block->tail_ends, p, splat(dry->body.ends[kind]), kinds);
        }
        EACH_KIND(kind) {
            Flows row = {{PART(low->on[kind][0], p), PART(low->on[kind][1], p)}};
            EACH_KIND(to)
            on[kind].of[to] = weigh(row, back[0].of[to], back[1].of[to], splat(NOTHING), kinds);
            ends.of[kind] =
                weigh(row, back_ends.of[0], back_ends.of[1], PART(low->ends[kind], p), kinds);
        }
        Flows trapped = {{{0}}};
        Series series = series_of(on, ends, &trapped, kinds);
        Vector last_arrivals = PART(block->arrivals[block->size - 1], p);
        Flows base = through_tail(dry->flows[p], block, p, last_arrivals, kinds);
        Flows pending =
            through_tail(splat_row(dry->pending.of), block, p, splat(block->size == 1), kinds);
        store_summed(block->base, p, series, base, kinds);
        store_summed(block->per_pending, p, series, pending, kinds);
        EACH_KIND(kind) {
            store_summed(block->per_flow[kind], p, series, back[kind], kinds);
            PART(block->trapped[kind], p) = trapped.of[kind];
        }
    }
}

INLINE Flows load_flows(Lanes lanes[KINDS], int p) {
    return (Flows){{PART(lanes[FIRST_SHOT], p), PART(lanes[FOLLOW_UP], p)}};
}

INLINE Vector weigh_low(Block *block, Lanes weights[KINDS][LOW], int player, int p, Vector plus,
                        int kinds) {
    Flows front = {{PART(block->front[0][player], p), PART(block->front[1][player], p)}};
    return weigh(front, PART(weights[0][player], p), PART(weights[1][player], p), plus, kinds);
}

/* Takes the true flow through the upper players, and leaves block->arrivals zero. It works on
 * `count` parts from `first`: as many as the registers hold. */
INLINE void take_true_lap(Block *block, const Run *run, PlayerSet upper, LowDuels *low, int first,
                          int count, int kinds) {
    Flows flows[PARTS];
    Vector tally[TALLIES] = {{0}};
    EACH_OF(p, first, count) {
        flows[p] = load_flows(block->leaving, p);
        PART(block->arrivals[0], p) += PART(block->pending, p);
        UNROLLED for (int player = 0; player < LOW; player++) {
            tally[p % TALLIES] = weigh_low(block, low->tally, player, p, tally[p % TALLIES], kinds);
        }
    }
    int last = block->size - 1;
    for (int i = 0; i < last; i++) {
        const Duel duel = *court_duel(run->court, block->line[i], block->line[i + 1]);
        Lanes *slot = channel_slot(&run->channels[block->line[i]], upper);
        EACH_OF(p, first, count) {
            PART(*slot, p) = dot(flows[p], duel.out, splat(NOTHING), kinds);
            tally[p % TALLIES] = dot(flows[p], duel.passage.shots, tally[p % TALLIES], kinds);
            flows[p] = through(flows[p], &duel.passage, PART(block->arrivals[i], p), kinds);
            PART(block->arrivals[i], p) = splat(0);
        }
    }
    Lanes *slot = channel_slot(&run->channels[block->tail], upper);
    EACH_OF(p, first, count) {
        PART(*slot, p) = lane_dot(flows[p], block->tail_out, p, splat(NOTHING), kinds);
        tally[p % TALLIES] = lane_dot(flows[p], block->tail_tally, p, tally[p % TALLIES], kinds);
        Flows round = through_tail(flows[p], block, p, PART(block->arrivals[last], p), kinds);
        PART(block->endless, p) =
            lane_dot(round, block->trapped, p, PART(block->endless, p), kinds);
        PART(block->arrivals[last], p) = PART(block->arrivals[last + 1], p) = splat(0);
    }
    EACH_OF(p, 0, TALLIES) PART(block->tally, p) += tally[p];
}

INLINE void add_places(Block *block, const Run *run, PlayerSet upper, LowDuels *low, int kinds) {
    Lanes *places = run->places + size_of(upper & ~run->base) * run->court->players;
    for (int player = 0; player < LOW; player++) EACH_PART(p)
    PART(places[player], p) = weigh_low(block, low->out, player, p, PART(places[player], p), kinds);
    for (int i = 0; i < block->size; i++) {
        int player = block->line[i];
        Lanes *slot = channel_slot(&run->channels[player], upper);
        EACH_PART(p) PART(places[player], p) += PART(*slot, p);
    }
}

INLINE void solve_blocks(Run *run, int kinds) {
    const Court *court = run->court;
    Block block = {.tail = -1};
    PlayerSet first = run->base | set_below(run->bits) << LOW;
    /* The game starts with everyone in, and the first player at the front: at the cut. */
    if (size_of(first) + LOW == court->players)
        block.arrivals[size_of(first) - 1].of[LANES - 1] = 1;
    for (PlayerSet upper = first; upper > 0 && upper >= run->base; upper -= LANES) {
        LowDuels *low = &court->low[first_of(upper) - LOW];
        set_tail(&block, court, upper, kinds);
        gather_arrivals(&block, run, upper);
        DryLap dry = take_dry_lap(&block, court, upper, kinds);
        close_laps(&block, &dry, low, kinds);
        solve_lanes(&block, run, upper, low->toward, kinds);
        int strip = FLOW_REGISTERS / kinds < PARTS ? FLOW_REGISTERS / kinds : PARTS;
        EACH_OF(i, 0, PARTS / strip)
        take_true_lap(&block, run, upper, low, i * strip, strip, kinds);
        if (run->places) add_places(&block, run, upper, low, kinds);
    }
    for (int lane = 0; lane < LANES; lane++) {
        run->tally += block.tally.of[lane];
        run->endless += block.endless.of[lane];
    }
}

INLINE void run_blocks(Run *run) {
    if (run->court->kinds == 1)
        solve_blocks(run, 1);
    else
        solve_blocks(run, KINDS);
}
