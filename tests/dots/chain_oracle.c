#include "dots/chain_oracle.h"

#include "support/testing.h"

#include <stdlib.h>

enum { MOST_LINES = 128, MEMO_SIZE = 1 << 18 };

typedef Uint128 Lines;

typedef struct {
    int count, remembered;
    Lines sides[MOST_LINES][2]; /* of each box beside a line; none beyond the border */
    Lines known[MEMO_SIZE];
    int margin[MEMO_SIZE];
} Oracle;

static Lines only(int index) { return (Lines)1 << index; }

static int lowest(Lines lines) {
    return (uint64_t)lines ? __builtin_ctzll((uint64_t)lines)
                           : 64 + __builtin_ctzll((uint64_t)(lines >> 64));
}

/* Draws a line and takes every box that this puts on offer. Notes a double-cross. */
static int draw_and_take(const Oracle *oracle, Lines *undrawn, int index, bool *crossed) {
    *undrawn &= ~only(index);
    int taken = 0;
    for (int end = 0; end < 2; end++)
        taken += oracle->sides[index][end] && !(oracle->sides[index][end] & *undrawn);
    *crossed |= taken == 2;
    for (int end = 0; end < 2; end++) {
        Lines left = oracle->sides[index][end] & *undrawn;
        if (left && !(left & (left - 1)))
            taken += draw_and_take(oracle, undrawn, lowest(left), crossed);
    }
    return taken;
}

/* Whether every box beside these lines has just two of them: a loop, and not a ring with a stem. */
static bool is_loop(const Oracle *oracle, Lines gone, Lines before) {
    for (Lines rest = gone; rest; rest &= rest - 1) {
        for (int end = 0; end < 2; end++) {
            Lines sides = oracle->sides[lowest(rest)][end] & before, second = sides & (sides - 1);
            if (!second || (second & (second - 1))) return false;
        }
    }
    return true;
}

static int margin_of(Oracle *oracle, Lines undrawn) {
    if (!undrawn) return 0;
    size_t slot = random_mix((uint64_t)undrawn + random_mix((uint64_t)(undrawn >> 64))) % MEMO_SIZE;
    for (size_t at = slot; oracle->known[at]; at = (at + 1) % MEMO_SIZE)
        if (oracle->known[at] == undrawn) return oracle->margin[at];
    int best = -MAX_BOXES;
    for (Lines rest = undrawn; rest; rest &= rest - 1) {
        Lines after = undrawn;
        bool crossed = false;
        int given = draw_and_take(oracle, &after, lowest(rest), &crossed);
        int price = crossed && is_loop(oracle, undrawn ^ after, undrawn) ? 4 : 2;
        int left = margin_of(oracle, after), margin = -given - left;
        if (given > 2 && 2 * price - given + left < margin) margin = 2 * price - given + left;
        best = margin > best ? margin : best;
    }
    REQUIRE(++oracle->remembered < MEMO_SIZE * 3 / 4);
    while (oracle->known[slot]) slot = (slot + 1) % MEMO_SIZE;
    oracle->known[slot] = undrawn;
    return oracle->margin[slot] = best;
}

int chain_oracle_margin(const Position *position) {
    int rows = position->board.rows, cols = position->board.cols, across = (rows + 1) * cols;
    int index_of[MAX_LINES] = {0};
    Oracle *oracle = calloc(1, sizeof *oracle);
    REQUIRE(oracle);
    Lines all = 0;
    for (int line = 0; line < across + rows * (cols + 1); line++) {
        if (position->drawn[line]) continue;
        REQUIRE(oracle->count < MOST_LINES);
        all |= only(index_of[line] = oracle->count++);
    }
    for (int box = 0; box < rows * cols; box++) {
        int left = across + box / cols * (cols + 1) + box % cols;
        int sides[4] = {box, box + cols, left, left + 1};
        Lines mask = 0;
        for (int i = 0; i < 4; i++)
            if (!position->drawn[sides[i]]) mask |= only(index_of[sides[i]]);
        for (int i = 0; i < 4; i++)
            if (!position->drawn[sides[i]]) oracle->sides[index_of[sides[i]]][i % 2] = mask;
    }
    int margin = margin_of(oracle, all);
    free(oracle);
    return margin;
}
