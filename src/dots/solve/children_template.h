/* The body of ChildKeys, for a file that defines CHOOSER and VECTOR_BYTES. Everything is inlined
 * into one function for each number of views, so that the loops over views become vector code. */
#include "dots/solve/children.h"

#define INLINE static inline __attribute__((always_inline))

typedef uint64_t Narrow __attribute__((vector_size(sizeof(Sum)), aligned(8), may_alias));
typedef uint64_t Wide __attribute__((vector_size(VECTOR_BYTES), aligned(8), may_alias));

/* out = plus + also - minus - less, in each view. NULL stands for nothing. */
#define COMBINE(Vector, at)                                                     \
    ((Vector *)out)[at] = ((const Vector *)plus)[at] +                          \
                          (also ? ((const Vector *)also)[at] : (Vector){0}) -   \
                          (minus ? ((const Vector *)minus)[at] : (Vector){0}) - \
                          (less ? ((const Vector *)less)[at] : (Vector){0})

INLINE void combine(int views, Sum *out, const Sum *plus, const Sum *also, const Sum *minus,
                    const Sum *less) {
    if (views == 1) COMBINE(Narrow, 0);
    for (size_t at = 0; views > 1 && at < (size_t)views * sizeof(Sum) / sizeof(Wide); at++)
        COMBINE(Wide, at);
}

typedef struct {
    _Alignas(64) Sum total[MAX_VIEWS];
    Sum loss[MAX_EDGES * MAX_VIEWS]; /* what each move takes from the total */
    const Sum *term[MAX_EDGES];
} Sums;

INLINE void add_up(int views, Sums *sums, const Keyring *ring, const Graph *graph) {
    Sum separate = separate_sum(&graph->separate);
    _Alignas(64) Sum total[MAX_VIEWS];
    for (int view = 0; view < views; view++)
        total[view] = (Sum){separate.first, separate.second + (uint64_t)view};
    for (uint64_t rest = graph->edges; rest;) {
        int number = bits_take(&rest);
        Edge edge = graph->edge[number];
        const Sum *term = keyring_term(ring, views, edge.from, edge.to, edge.length);
        sums->term[number] = term;
        combine(views, &sums->loss[number * views], term, NULL, NULL, NULL);
        combine(views, total, total, term, NULL, NULL);
    }
    combine(views, sums->total, total, NULL, NULL, NULL);
}

/* An edge as seen from a junction. */
typedef struct {
    int number, end, length;
} Arm;

INLINE Arm arm_of(const Graph *graph, int junction, int number) {
    Edge edge = graph->edge[number];
    return (Arm){number, edge_far_end(edge, junction), edge.length};
}

/* Deleting `cut` joins the two other arms. */
INLINE void join(int views, Sums *sums, const Keyring *ring, Arm cut, Arm a, Arm b) {
    Sum *loss = &sums->loss[cut.number * views];
    const Sum *joined = keyring_term(ring, views, a.end, b.end, a.length + 1 + b.length);
    _Alignas(64) Sum arms[MAX_VIEWS];
    combine(views, arms, sums->term[a.number], sums->term[b.number], NULL, NULL);
    combine(views, loss, loss, arms, joined, NULL);
}

/* Adds the joins at each three-way junction. Returns the moves for which that is not enough: a
 * ring's stem, and an edge whose two ends share another. */
INLINE uint64_t add_joins(int views, Sums *sums, const Keyring *ring, const Graph *graph) {
    uint64_t tangled = 0;
    for (uint64_t rest = graph->three_way; rest;) {
        int junction = bits_take(&rest);
        uint64_t edges = graph_edges_at(graph, junction), others = edges;
        Arm a = arm_of(graph, junction, bits_take(&others));
        Arm b = arm_of(graph, junction, bits_take(&others));
        if (!others) {
            tangled |= edges;
            continue;
        }
        Arm c = arm_of(graph, junction, bits_first(others));
        join(views, sums, ring, a, b, c);
        join(views, sums, ring, b, a, c);
        join(views, sums, ring, c, a, b);
        uint64_t twice = (bit(a.end) & bit(b.end)) | ((bit(a.end) | bit(b.end)) & bit(c.end));
        twice &= graph->three_way;
        tangled |= edges & graph->touching[bits_last(twice | 1)] & -(uint64_t)(twice != 0);
    }
    return tangled;
}

/* Where two three-way junctions share exactly two edges, deleting one joins all that is left. */
INLINE bool untangle(int views, Sums *sums, const Keyring *ring, const Graph *graph, int move) {
    Edge edge = graph->edge[move];
    uint64_t here = graph_edges_at(graph, edge.from), there = graph_edges_at(graph, edge.to);
    if (!bits_have(graph->three_way, edge.from) || !bits_have(graph->three_way, edge.to) ||
        here == there || (here & there) == bit(move))
        return false;
    int twin = bits_first((here & there) ^ bit(move));
    Arm a = arm_of(graph, edge.from, bits_first(here & ~there));
    Arm b = arm_of(graph, edge.to, bits_first(there & ~here));
    a.length += 1 + graph->edge[twin].length;
    combine(views, &sums->loss[move * views], sums->term[move], sums->term[twin], NULL, NULL);
    join(views, sums, ring, (Arm){.number = move}, a, b);
    return true;
}

INLINE void child_keys(int views, const Keyring *shared_ring, const Table *shared_table,
                       const Graph *graph, Key keys[MAX_MOVES]) {
    const Keyring ring = {.vertices = shared_ring->vertices, .terms = shared_ring->terms};
    const Table table = *shared_table;
    _Alignas(64) Sum child[MAX_VIEWS];
    Sums sums;
    add_up(views, &sums, &ring, graph);
    int short_chain = separate_short_chain(&graph->separate);
    if (short_chain) {
        const Sum *term = keyring_term(&ring, views, GROUND, GROUND, short_chain);
        combine(views, child, sums.total, NULL, term, NULL);
        keys[OPEN_SHORT_CHAIN] = key_of_sums(child, views);
        __builtin_prefetch(table_bucket(&table, keys[OPEN_SHORT_CHAIN]));
    }
    uint64_t moves = graph->edges & ~graph->long_edges;
    for (uint64_t rest = moves & add_joins(views, &sums, &ring, graph); rest;) {
        int move = bits_take(&rest);
        if (untangle(views, &sums, &ring, graph, move)) continue;
        Graph after;
        graph_copy(&after, graph);
        graph_play(&after, move);
        keys[move] = graph_key(shared_ring, &after);
        __builtin_prefetch(table_bucket(&table, keys[move]));
        moves ^= bit(move);
    }
    while (moves) {
        int move = bits_take(&moves);
        combine(views, child, sums.total, NULL, &sums.loss[move * views], NULL);
        Key key = keys[move] = key_of_sums(child, views);
        __builtin_prefetch(table_bucket(&table, key));
    }
}

static void one_view(const Keyring *ring, const Table *table, const Graph *graph, Key *keys) {
    child_keys(1, ring, table, graph, keys);
}

static void four_views(const Keyring *ring, const Table *table, const Graph *graph, Key *keys) {
    child_keys(4, ring, table, graph, keys);
}

static void eight_views(const Keyring *ring, const Table *table, const Graph *graph, Key *keys) {
    child_keys(8, ring, table, graph, keys);
}

ChildKeys CHOOSER(int views) {
    return views == 1 ? one_view : views == 4 ? four_views : eight_views;
}
