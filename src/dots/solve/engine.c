/* A round ends when a thread has the answer, the table should grow, or the job stops. The next one
 * starts again from the root, and finds all finished work in the table. */
#include "dots/solve/engine.h"

#include "base/pages.h"
#include "base/parallel.h"
#include "dots/solve/alphabeta.h"
#include "dots/solve/control.h"
#include "dots/solve/hooks.h"

enum {
    SOLO_NODES = 2048,     /* a search this small is over before a thread could start */
    NOTE_EVERY = 1 << 18,  /* nodes */
    THREAD_BYTES = 1 << 20 /* about what a thread touches of its stacks */
};

static size_t block_bytes(unsigned threads) {
    return sizeof(SharedSearch) + threads * (sizeof(SearchThread) + MAX_FIBERS * FIBER_BYTES);
}

pasti_status engine_prepare(Engine *engine, Job *job, Board board) {
    TranspositionTable *table = &engine->table;
    if (table->buckets && table->limit != job->context->memory) transposition_free(table);
    if (table->buckets && !board_equal(engine->board, board) && !engine->hooks)
        transposition_restart(table);
    engine->board = board;
    /* Threads may use half of the memory limit, and 16M of its slack. */
    uint64_t affordable = 16 + job->context->memory / 2 / THREAD_BYTES;
    unsigned threads = job_threads(job);
    if (job->context->memory && threads > affordable) threads = (unsigned)affordable;
    if (threads != engine->threads) {
        pages_free(engine->shared, block_bytes(engine->threads));
        engine->shared = pages_allocate_sparse(block_bytes(threads));
        engine->threads = engine->shared ? threads : 0;
        if (!engine->shared) return OUT_OF_MEMORY(job->context);
        engine->workers = (SearchThread *)(engine->shared + 1);
    }
    if (table->buckets) {
        transposition_age(table, job);
        return PASTI_OK;
    }
    engine->restarts++;
    return transposition_reserve(table, job, (uint64_t)threads * THREAD_BYTES);
}

void engine_free(Engine *engine) {
    transposition_free(&engine->table);
    zobrist_free(&engine->zobrist);
    pages_free(engine->shared, block_bytes(engine->threads));
}

static uint64_t make_room(Engine *engine, const Job *job) {
    uint64_t room;
    while ((room = transposition_room(&engine->table, job)) == 0)
        transposition_grow(&engine->table, engine->threads);
    return room;
}

void engine_learn(Engine *engine, const Job *job, Key key, Bounds margin, uint64_t nodes) {
    transposition_expect_work(&engine->table, nodes);
    make_room(engine, job);
    engine->table.added += transposition_store(&engine->table, key, margin, nodes);
}

void engine_expect(const Engine *engine, Key key) {
    __builtin_prefetch(transposition_bucket(&engine->table, key));
}

void engine_hear_mark(Engine *engine, Key key, bool busy) {
    word_write(&engine->shared->busy_elsewhere[mark_of(key)], busy ? key.second : 0);
}

void worker_learn(SearchThread *worker, Key key, Bounds margin, uint64_t nodes) {
    worker->added += transposition_store(&worker->table, key, margin, nodes);
}

Bounds engine_recall(const Engine *engine, const Graph *graph) {
    Bounds stored =
        transposition_find(&engine->table, graph_key(&engine->zobrist, graph), graph->boxes);
    return bounds_meet(graph_bounds(graph), stored);
}

/* The root's quiet moves that are settled, of `*moves`. A full table soon forgets one that was
 * cheap to settle, so they are remembered. */
static int settled_moves(const SearchThread *worker, int *moves) {
    SharedSearch *shared = worker->shared;
    *moves = 0;
    for (uint64_t rest = shared->root->edges; rest;) {
        int move = bits_take(&rest), gift = graph_gift(shared->root, move);
        if (gift > LONGEST_SHORT) continue;
        Graph child = *shared->root;
        graph_play(&child, move);
        Key key = graph_key(shared->zobrist, &child);
        Bounds known = transposition_find(&worker->table, key, child.boxes);
        if (bounds_decide(known, 2 - shared->target - gift)) shared->settled |= bit(move);
        ++*moves;
    }
    return bits_count(shared->settled);
}

static void note_progress(const SearchThread *worker) {
    SharedSearch *shared = worker->shared;
    Job *job = shared->job;
    char asked[sizeof job->note];
    memcpy(asked, job->note, sizeof asked);
    int moves, settled = settled_moves(worker, &moves);
    job_note(job, "%.*s%s%d/%d first moves, %.1fM nodes/s, table %.0f%%", (int)shared->note_length,
             asked, shared->note_length ? "; " : "", settled, moves,
             (double)shared->nodes / (machine_seconds() - shared->started) / 1e6,
             100 * transposition_load(&worker->table));
    shared->next_note = shared->nodes + NOTE_EVERY;
}

static void hand_in(SearchThread *worker) {
    SharedSearch *shared = worker->shared;
    if (shared->hooks) shared->hooks->check(shared->hooks, worker);
    shared->added += worker->added;
    shared->nodes += worker->nodes;
    worker->added = worker->nodes = 0;
}

bool worker_check(SearchThread *worker) {
    SharedSearch *shared = worker->shared;
    hand_in(worker);
    if (worker->index == 0 && shared->nodes >= shared->next_note) note_progress(worker);
    if (shared->added > shared->room || shared->nodes > shared->node_limit ||
        (worker->index == 0 && job_poll(shared->job, -1) != PASTI_OK))
        shared->over = true;
    return !shared->over;
}

static void work(void *workers, unsigned index) {
    SearchThread *worker = (SearchThread *)workers + index;
    void (*search)(SearchThread *) = alphabeta_scalar;
#ifdef PASTI_X86_KERNELS
    if (worker->shared->job->context->simd >= SIMD_AVX2) search = alphabeta_avx2;
#endif
    search(worker);
    worker->shared->over = true;
    hand_in(worker);
}

/* A second fiber pays once the table has outgrown the cache. It costs about 4% more nodes, but 25%
 * in a table that is too small, where the two evict each other's entries. The sizes are the same on
 * all processors, so that node counts are too. */
static unsigned fibers_for(const TranspositionTable *table) {
    size_t least_bytes = table->size < table->reserved ? 2 << 20 : 16 << 20;
    return table->size * sizeof(Bucket) > least_bytes ? MAX_FIBERS : 1;
}

/* Narrows `known` if the round reaches an answer. */
static void run_round(Engine *engine, unsigned threads, uint64_t node_limit, Bounds *known) {
    SharedSearch *shared = engine->shared;
    shared->room = make_room(engine, shared->job);
    shared->node_limit = node_limit;
    shared->fibers = fibers_for(&engine->table);
    shared->concurrent = threads * shared->fibers * shared->peers > 1;
    shared->added = shared->nodes = 0;
    shared->over = false;
    shared->next_note = NOTE_EVERY;
    shared->started = machine_seconds();
    char *stacks = (char *)(engine->workers + engine->threads);
    for (unsigned index = 0; index < threads; index++)
        engine->workers[index] =
            (SearchThread){.shared = shared,
                           .table = engine->table,
                           .index = index,
                           .costly = shared->hooks ? shared->hooks->costly : UINT64_MAX,
                           .early_from = bits_count(shared->root->edges) * 3 / 5,
                           .stacks = stacks + (size_t)index * MAX_FIBERS * FIBER_BYTES};
    parallel_run(threads, work, engine->workers);
    engine->table.added += shared->added;
    engine->nodes += shared->nodes;
    for (const SearchThread *worker = engine->workers; worker < engine->workers + threads; worker++)
        if (worker->answered)
            *(worker->answer >= shared->target ? &known->low : &known->high) = worker->answer;
}

static bool goes_on(const SharedSearch *shared, Bounds known) {
    return !bounds_decide(known, shared->target) && !job_stopped(shared->job);
}

Bounds engine_decide(Engine *engine, Job *job, const Graph *graph, int target) {
    SharedSearch *shared = engine->shared;
    SearchHooks *hooks = shared->hooks = engine->hooks;
    shared->job = job;
    shared->zobrist = &engine->zobrist;
    shared->root = graph;
    shared->target = target_for(graph->boxes, target);
    shared->peers = hooks ? hooks->peers : 1;
    shared->rank = hooks ? hooks->rank : 0;
    shared->note_length = strlen(job->note);
    shared->settled = 0;
    Bounds known = engine_recall(engine, graph);
    bool leads = hooks && hooks->call_peers;
    if ((engine->threads > 1 || leads) && goes_on(shared, known))
        run_round(engine, 1, SOLO_NODES, &known);
    if (!goes_on(shared, known)) return known;
    if (leads) hooks->call_peers(hooks, engine, graph, target);
    while (goes_on(shared, known)) run_round(engine, engine->threads, UINT64_MAX, &known);
    if (leads) hooks->dismiss_peers(hooks, engine);
    job->note[shared->note_length] = '\0';
    return known;
}
