#include "plain_nimstring.h"

#include <stdlib.h>

typedef uint64_t Strings; /* a set of undrawn lines */

typedef struct {
    Strings region;
    int nimber;
} Known;

typedef struct {
    int count, line[64];
    Strings sides[64][2]; /* of the two boxes beside each line; 0 for the outside */
    Known *known;
    size_t known_count, slot_count;
} Coins;

static void *zeroed(size_t count, size_t size) {
    void *block = calloc(count, size);
    if (!block) abort();
    return block;
}

static Coins coins_of(const Position *position) {
    Coins coins = {0};
    int rows = position->board.rows, cols = position->board.cols, across = (rows + 1) * cols;
    Strings bit[MAX_LINES] = {0};
    for (int line = 0; line < across + rows * (cols + 1); line++) {
        if (position->drawn[line]) continue;
        bit[line] = (Strings)1 << coins.count;
        coins.line[coins.count++] = line;
    }
    for (int box = 0; box < rows * cols; box++) {
        int left = across + box + box / cols;
        Strings sides = bit[box] | bit[box + cols] | bit[left] | bit[left + 1];
        for (int i = 0; i < coins.count; i++)
            if (sides >> i & 1) coins.sides[i][coins.sides[i][0] != 0] = sides;
    }
    return coins;
}

static bool finishes_box(const Coins *coins, Strings left, int i) {
    Strings self = (Strings)1 << i;
    return (coins->sides[i][0] & left) == self || (coins->sides[i][1] & left) == self;
}

/* The heaps, as bits, beside which cutting string i wins. */
static uint32_t heaps_won(const Coins *coins, const uint32_t *lost, Strings left, int i) {
    uint32_t after = lost[left ^ (Strings)1 << i];
    return finishes_box(coins, left, i) ? ~after : after;
}

int exhaustive_nimber(const Position *position, bool wins[MAX_LINES]) {
    Coins coins = coins_of(position);
    Strings all = ((Strings)1 << coins.count) - 1;
    uint32_t *lost = zeroed(all + 1, sizeof *lost);
    for (Strings left = 0; left <= all; left++) {
        uint32_t won = 0;
        for (Strings rest = left; rest; rest &= rest - 1)
            won |= heaps_won(&coins, lost, left, __builtin_ctzll(rest));
        lost[left] = ~won & (won + 1); /* any larger heap is won by moving to this one */
    }
    for (int i = 0; i < coins.count; i++) wins[coins.line[i]] = heaps_won(&coins, lost, all, i) & 1;
    int nimber = lost[all] ? __builtin_ctz(lost[all]) : PLAIN_LOONY;
    free(lost);
    return nimber;
}

static Known *slot_for(const Coins *coins, Strings region) {
    size_t at = (size_t)(region * 0x9E3779B97F4A7C15U >> 32) & (coins->slot_count - 1);
    while (coins->known[at].region && coins->known[at].region != region)
        at = (at + 1) & (coins->slot_count - 1);
    return &coins->known[at];
}

static void remember(Coins *coins, Known known) {
    *slot_for(coins, known.region) = known;
    if (++coins->known_count < coins->slot_count / 2) return;
    Known *old = coins->known;
    coins->slot_count *= 2;
    coins->known = zeroed(coins->slot_count, sizeof *old);
    for (size_t at = 0; at < coins->slot_count / 2; at++)
        if (old[at].region) *slot_for(coins, old[at].region) = old[at];
    free(old);
}

static int sum_nimber(Coins *coins, Strings left);

static int region_nimber(Coins *coins, Strings region) {
    const Known *slot = slot_for(coins, region);
    if (slot->region) return slot->nimber;
    uint64_t options = 0;
    for (Strings rest = region; rest; rest &= rest - 1) {
        int option = sum_nimber(coins, region ^ (rest & -rest));
        if (option != PLAIN_LOONY) options |= (uint64_t)1 << option;
    }
    int nimber = __builtin_ctzll(~options);
    remember(coins, (Known){region, nimber});
    return nimber;
}

static Strings beside(const Coins *coins, Strings left, int i) {
    return (coins->sides[i][0] | coins->sides[i][1]) & left;
}

/* Loony: a box on offer leads to one with a single other string, which finishes nothing. */
static bool offers_choice(const Coins *coins, Strings left, int i) {
    Strings others = beside(coins, left, i) ^ (Strings)1 << i;
    return others && !(others & (others - 1)) &&
           !finishes_box(coins, left, __builtin_ctzll(others));
}

static int sum_nimber(Coins *coins, Strings left) {
    for (Strings rest = left; rest; rest &= rest - 1) {
        int i = __builtin_ctzll(rest);
        if (!finishes_box(coins, left, i)) continue;
        if (offers_choice(coins, left, i)) return PLAIN_LOONY;
        return sum_nimber(coins, left ^ (Strings)1 << i);
    }
    int sum = 0;
    while (left) {
        Strings region = left & -left;
        for (Strings done = 0, next = region; next; next = region ^ done) {
            region |= beside(coins, left, __builtin_ctzll(next));
            done |= next & -next;
        }
        sum ^= region_nimber(coins, region);
        left ^= region;
    }
    return sum;
}

int textbook_nimber(const Position *position, bool wins[MAX_LINES]) {
    Coins coins = coins_of(position);
    coins.slot_count = 1024;
    coins.known = zeroed(coins.slot_count, sizeof *coins.known);
    Strings all = coins.count ? UINT64_MAX >> (64 - coins.count) : 0;
    int nimber = sum_nimber(&coins, all);
    for (int i = 0; wins && i < coins.count; i++)
        wins[coins.line[i]] =
            (sum_nimber(&coins, all ^ (Strings)1 << i) != 0) == finishes_box(&coins, all, i);
    free(coins.known);
    return nimber;
}
