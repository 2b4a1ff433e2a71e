/* As in the papers, a value here is the margin of the player in control, who is not to move. */
#include "dots/theory/tally.h"

void tally_add(Tally *tally, bool loop, int64_t length, int64_t count) {
    if (length <= 2) {
        *(length == 1 ? &tally->ones : &tally->twos) += count;
        return;
    }
    tally->boxes += length * count;
    *(loop ? &tally->loops : &tally->chains) += count;
    if (!loop && length == 3) tally->threes += count;
    if (loop && length == 4) tally->four_loops += count;
}

/* The value if control is never given up. Each chain costs 4 and each loop 8, less a bonus because
 * the last is taken whole. */
static int64_t controlled_value(const Tally *tally) {
    int64_t bonus = 4;
    if (tally->chains == 0)
        bonus = tally->loops == 0 ? 0 : 8;
    else if (tally->loops > 0 && tally->chains == tally->threes)
        bonus = 6;
    return tally->boxes - 4 * tally->chains - 8 * tally->loops + bonus;
}

static bool is_four_loop_and_threes(const Tally *tally, int64_t threes) {
    return tally->four_loops == 1 && tally->threes == threes && tally->boxes == 4 + 3 * threes;
}

static bool has_lone_three(const Tally *tally) {
    return tally->threes == 1 && tally->boxes % 4 == 3;
}

/* Where 4-loops are opened first, each turns the value v into |v - 4|. */
static int64_t value_by_four_loops(const Tally *tally, int64_t controlled) {
    if (controlled + 4 * tally->four_loops >= 2) {
        int64_t past = (controlled % 8 + 8) % 8;
        return past <= 4 ? past : 8 - past;
    }
    bool odd_loops = tally->four_loops % 2 == 1;
    if (tally->boxes % 2 == 1) return odd_loops ? 1 : 3;
    if (tally->boxes % 4 == 2) return 2;
    return odd_loops ? 0 : 4;
}

static int64_t long_value(const Tally *tally) {
    int64_t controlled = controlled_value(tally);
    if (controlled >= 2 || tally->boxes == 0) return controlled;
    if (controlled == 0 && tally->four_loops > 0 && !is_four_loop_and_threes(tally, 2)) return 0;
    if (tally->threes == 0 || has_lone_three(tally)) return value_by_four_loops(tally, controlled);
    return tally->boxes % 2 == 1 ? 1 : 2;
}

/* Short chains go first, shortest first. Each passes the move, so equal ones cancel in pairs. */
int64_t tally_margin(const Tally *tally) {
    int64_t value = long_value(tally);
    if (tally->twos % 2 == 1) value = 2 - value;
    if (tally->ones % 2 == 1) value = 1 - value;
    return -value;
}

bool tally_opens_loop(const Tally *tally) {
    if (tally->ones > 0 || tally->twos > 0 || tally->loops == 0) return false;
    if (tally->threes == 0) return true;
    int64_t controlled = controlled_value(tally);
    if (controlled >= 2) return tally->chains == 1;
    if (tally->four_loops == 0) return false;
    return controlled >= -1 ? !is_four_loop_and_threes(tally, 3) : has_lone_three(tally);
}
