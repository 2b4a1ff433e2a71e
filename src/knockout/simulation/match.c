/* Whole duels are drawn, not shots, so poor shooters cost nothing extra. Sharp shooters may go
 * round a billion times between eliminations, so when single duels get nowhere, longer and longer
 * runs of them are drawn from a tree, and at last all remaining laps at once. */
#include "knockout/simulation/match.h"

#include <stdlib.h>
#include <string.h>

/* About as many single duels as cost one trip up and down the tree. */
enum { PATIENCE = 32 };

static const size_t NOBODY = SIZE_MAX;

typedef struct {
    Random random;
    double shots;
    int kind;     /* the next defender's kind of shot */
    int patience; /* 0 while eliminations take whole laps */
    /* Once a node is known to end in an elimination: the flow into it, and a point drawn uniformly
     * from the part of that flow which ends there. */
    Flow flow;
    double point;
} Walk;

static size_t leaves_for(size_t players) {
    size_t leaves = 2;
    while (leaves < players) leaves *= 2;
    return leaves;
}

double match_bytes(size_t players) {
    return (double)(leaves_for(players) * (4 * sizeof(Passage) + 1 + 3 * sizeof(uint32_t)));
}

bool match_init(Match *match, Lineup lineup) {
    size_t count = lineup.count, leaves = leaves_for(count);
    *match = (Match){.lineup = lineup,
                     .kinds = lineup_kinds(lineup),
                     .leaves = leaves,
                     .opening = calloc(2 * leaves, sizeof(Passage)),
                     .tree = calloc(2 * leaves, sizeof(Passage)),
                     .stale = calloc(leaves, sizeof(bool)),
                     .next = calloc(count, sizeof(uint32_t)),
                     .previous = calloc(count, sizeof(uint32_t)),
                     .order = calloc(count, sizeof(uint32_t))};
    Passage *tree = match->opening;
    if (!tree || !match->tree || !match->stale || !match->next || !match->previous || !match->order)
        return false;
    const Shooter *shooters = lineup.shooters;
    for (size_t i = 0; i < leaves; i++)
        tree[leaves + i] =
            i < count ? duel_between(&shooters[i], &shooters[(i + 1) % count], match->kinds).passage
                      : EMPTY_PASSAGE;
    for (size_t node = leaves - 1; node > 0; node--)
        tree[node] = passage_join(&tree[2 * node], &tree[2 * node + 1], KINDS);
    memcpy(match->tree, tree, 2 * leaves * sizeof *tree);
    return true;
}

void match_free(Match *match) {
    free(match->opening);
    free(match->tree);
    free(match->stale);
    free(match->next);
    free(match->previous);
    free(match->order);
}

static bool is_stale(const Match *match, size_t node) {
    return node < match->leaves && match->stale[node];
}

/* A stale node's ancestors are stale too, so this finds every stale node under `top`. */
INLINE const Passage *refreshed(Match *match, size_t top, int kinds) {
    for (size_t node = top; is_stale(match, top);) {
        if (is_stale(match, 2 * node)) {
            node = 2 * node;
        } else if (is_stale(match, 2 * node + 1)) {
            node = 2 * node + 1;
        } else {
            match->tree[node] =
                passage_join(&match->tree[2 * node], &match->tree[2 * node + 1], kinds);
            match->stale[node] = false;
            node /= 2;
        }
    }
    return &match->tree[top];
}

static inline void set_leaf(Match *match, size_t player, const Passage *passage) {
    match->tree[match->leaves + player] = *passage;
    for (size_t node = (match->leaves + player) / 2; node > 0 && !match->stale[node]; node /= 2)
        match->stale[node] = true;
}

/* Draws what happens in a passage, and returns whether every defender scores. Its expected shots
 * are counted either way, which by Wald's identity keeps the total unbiased. */
INLINE bool passes(Walk *walk, const Passage *passage, int kinds) {
    int kind = kinds == 1 ? FIRST_SHOT : walk->kind;
    walk->shots += passage->shots[kind];
    walk->point = random_unit(&walk->random);
    if (walk->point < passage->ends[kind]) return false;
    walk->kind = kinds == KINDS && 1 - walk->point <= passage->on[kind][FOLLOW_UP];
    return true;
}

/* The defender under `node` at whom the walk's point lies. Rounding never leads it into a part of
 * the line where nothing can end. */
INLINE size_t descend(const Match *match, Walk *walk, size_t node, int kinds) {
    while (node < match->leaves) {
        const Passage *left = &match->tree[2 * node];
        double ends_left = flow_dot(walk->flow, left->ends, kinds);
        Flow onward = flow_through(walk->flow, left, kinds);
        node = 2 * node;
        if (walk->point < ends_left || flow_dot(onward, left[1].ends, kinds) == 0) continue;
        walk->point -= ends_left;
        walk->flow = onward;
        node++;
    }
    return node - match->leaves;
}

INLINE size_t search_tree(Match *match, Walk *walk, size_t front, int kinds) {
    walk->patience = PATIENCE;
    for (size_t node = match->leaves + front; front > 0 && (node & (node - 1)); node++) {
        node >>= __builtin_ctzll(node); /* the largest subtree that starts here */
        if (passes(walk, refreshed(match, node, kinds), kinds)) continue;
        walk->flow = (Flow){{walk->kind == FIRST_SHOT, walk->kind == FOLLOW_UP}};
        return descend(match, walk, node, kinds);
    }
    const Passage *lap = refreshed(match, 1, kinds);
    Laps laps = laps_of(lap, (Flow){{walk->kind == FIRST_SHOT, walk->kind == FOLLOW_UP}});
    double ends = flow_dot(laps.flow, lap->ends, kinds);
    walk->point = random_unit(&walk->random) * (ends + laps.endless);
    if (walk->point >= ends && laps.endless > 0) return NOBODY;
    if (lap->ends[FIRST_SHOT] < 0.5) walk->patience = 0;
    walk->shots += flow_dot(laps.flow, lap->shots, kinds);
    walk->flow = laps.flow;
    return descend(match, walk, 1, kinds);
}

INLINE size_t next_beaten(Match *match, Walk *walk, size_t front, int kinds) {
    walk->kind = FIRST_SHOT;
    for (int i = 0; i < walk->patience; i++, front = match->next[front])
        if (!passes(walk, &match->tree[match->leaves + front], kinds)) return front;
    return search_tree(match, walk, front, kinds);
}

/* Between two who never score a follow-up, the attacker's first shot is the only way out. */
static inline bool stalls(Walk *walk, const Shooter *defender, const Shooter *attacker) {
    return defender->follow_up.hit == 0 && attacker->follow_up.hit == 0 &&
           random_unit(&walk->random) >= attacker->first.hit;
}

INLINE void play(Match *match, Random random, int kinds) {
    const Shooter *shooters = match->lineup.shooters;
    Walk walk = {.random = random, .patience = PATIENCE};
    size_t front = 0, finished = 0;
    while (finished + 1 < match->lineup.count) {
        size_t beaten = next_beaten(match, &walk, front, kinds);
        if (beaten == NOBODY) break;
        uint32_t before = match->previous[beaten], attacker = match->next[beaten];
        if (stalls(&walk, &shooters[beaten], &shooters[attacker])) break;
        match->order[finished++] = (uint32_t)beaten;
        match->next[before] = attacker;
        match->previous[attacker] = before;
        Duel duel = duel_between(&shooters[before], &shooters[attacker], kinds);
        set_leaf(match, beaten, &EMPTY_PASSAGE);
        set_leaf(match, before, &duel.passage);
        front = match->next[attacker];
    }
    if (finished + 1 == match->lineup.count) match->order[finished++] = (uint32_t)front;
    match->finished = finished;
    match->shots = walk.shots;
}

void match_play(Match *match, Random random) {
    size_t count = match->lineup.count, leaves = match->leaves;
    for (size_t first = leaves, used = count; first > 0; first /= 2, used = (used + 1) / 2)
        memcpy(match->tree + first, match->opening + first, used * sizeof(Passage));
    memset(match->stale, false, leaves);
    for (uint32_t i = 0; i < count; i++) {
        match->next[i] = i + 1;
        match->previous[i] = i - 1;
    }
    match->next[count - 1] = 0;
    match->previous[0] = (uint32_t)count - 1;
    if (match->kinds == 1)
        play(match, random, 1);
    else
        play(match, random, KINDS);
}
