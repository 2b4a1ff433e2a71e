/* A round ends when a thread has the answer, the table should grow, or the job stops. The next one
 * starts again from the root, and finds all finished work in the table. */
#include "dots/solve/engine.h"

#include "base/pages.h"
#include "base/parallel.h"
#include "dots/solve/control.h"
#include "dots/solve/partner.h"
#include "dots/solve/search.h"

enum {
    CHECK_EVERY = 256,     /* nodes */
    SOLO_NODES = 2048,     /* a search this small is over before a thread could start */
    THREAD_BYTES = 1 << 20 /* about what a thread touches, of its stack and its spare nodes */
};

static size_t block_bytes(unsigned threads) {
    return sizeof(Team) + threads * (sizeof(Worker) + SPARE_NODES * sizeof(Node));
}

pasti_status engine_prepare(Engine *engine, Job *job, Board board) {
    if (engine->table.buckets && !board_equal(engine->board, board)) table_restart(&engine->table);
    engine->board = board;
    /* Threads may use half of the memory limit, and 16M of its slack. */
    uint64_t affordable = 16 + job->context->memory / 2 / THREAD_BYTES;
    unsigned threads = job_threads(job);
    if (job->context->memory && threads > affordable) threads = (unsigned)affordable;
    if (threads != engine->threads) {
        pages_free(engine->team, block_bytes(engine->threads));
        engine->team = pages_allocate_sparse(block_bytes(threads));
        engine->threads = engine->team ? threads : 0;
        if (!engine->team) return OUT_OF_MEMORY(job->context);
        engine->workers = (Worker *)(engine->team + 1);
        engine->spare = (Node *)(engine->workers + threads);
    }
    return table_prepare(&engine->table, job, (uint64_t)threads * THREAD_BYTES);
}

void engine_free(Engine *engine) {
    table_free(&engine->table);
    keyring_free(&engine->ring);
    pages_free(engine->team, block_bytes(engine->threads));
}

static uint64_t make_room(Engine *engine, const Job *job) {
    uint64_t room;
    while ((room = table_room(&engine->table, job)) == 0)
        table_grow(&engine->table, engine->threads);
    return room;
}

void engine_learn(Engine *engine, const Job *job, Key key, Bounds margin, uint64_t nodes) {
    make_room(engine, job);
    engine->table.added += table_store(&engine->table, key, margin, nodes);
}

Bounds engine_recall(const Engine *engine, const Graph *graph) {
    return bounds_meet(graph_bounds(graph),
                       table_find(&engine->table, graph_key(&engine->ring, graph)));
}

void worker_check(Worker *worker) {
    Team *team = worker->team;
    worker->next_check = worker->nodes + CHECK_EVERY;
    if (team->partner) team->partner->check(team->partner, worker);
    uint64_t added = atomic_fetch_add(&team->added, worker->added) + worker->added;
    worker->added = 0;
    if (added > team->room || worker->nodes > team->node_limit ||
        (worker->index == 0 && job_poll(team->job, -1) != PASTI_OK))
        team->over = true;
    worker->unwind_to = NULL;
    worker->unwinding = team->over;
    if (worker->unwinding) return;
    for (Node *node = worker->path; node; node = node->above) {
        Bounds known = table_find(&worker->table, node->key);
        if (!bounds_decide(known, node->target)) continue;
        node->best = bounds_verdict(known, node->target);
        worker->unwind_to = node;
        worker->unwinding = true;
    }
}

static int search(Worker *worker, const Graph *graph, int target) {
#ifdef PASTI_X86_KERNELS
    if (worker->team->job->context->simd >= SIMD_AVX2) return search_avx2(worker, graph, target);
#endif
    return search_scalar(worker, graph, target);
}

static void work(void *shared, unsigned index) {
    Worker *worker = (Worker *)shared + index;
    Team *team = worker->team;
    worker->answer = search(worker, team->root, team->target);
    worker->answered = !worker->unwinding;
    team->over = true;
    if (team->partner) team->partner->check(team->partner, worker);
}

/* Narrows `known` if the round reaches an answer. */
static void run_round(Engine *engine, unsigned threads, uint64_t node_limit, Bounds *known) {
    Team *team = engine->team;
    team->room = make_room(engine, team->job);
    team->node_limit = node_limit;
    team->shared = threads > 1 || team->peers > 1;
    team->added = 0;
    team->over = false;
    for (unsigned index = 0; index < threads; index++) {
        Node *spare = engine->spare + index * SPARE_NODES;
        engine->workers[index] =
            (Worker){.team = team,
                     .table = engine->table,
                     .terms = engine->ring.terms,
                     .views = engine->ring.views,
                     .index = index,
                     .costly = team->partner ? team->partner->costly : UINT64_MAX,
                     .early_from = bits_count(team->root->edges) * 3 / 5,
                     .spare = spare,
                     .spare_end = spare + SPARE_NODES};
    }
    parallel_run(threads, work, engine->workers);
    engine->table.added += team->added;
    for (const Worker *worker = engine->workers; worker < engine->workers + threads; worker++) {
        engine->nodes += worker->nodes;
        engine->table.added += worker->added;
        if (worker->answered)
            *(worker->answer >= team->target ? &known->low : &known->high) = worker->answer;
    }
}

static bool goes_on(const Team *team, Bounds known) {
    return !bounds_decide(known, team->target) && !job_stopped(team->job);
}

Bounds engine_decide(Engine *engine, Job *job, const Graph *graph, int target) {
    Team *team = engine->team;
    Partner *partner = team->partner = engine->partner;
    team->job = job;
    team->ring = &engine->ring;
    team->root = graph;
    team->target = target_for(graph->boxes, target);
    team->peers = partner ? partner->peers : 1;
    team->rank = partner ? partner->rank : 0;
    Bounds known = engine_recall(engine, graph);
    bool leads = partner && partner->call_peers;
    if ((engine->threads > 1 || leads) && goes_on(team, known))
        run_round(engine, 1, SOLO_NODES, &known);
    if (!goes_on(team, known)) return known;
    if (leads) partner->call_peers(partner, engine, graph, target);
    while (goes_on(team, known)) run_round(engine, engine->threads, UINT64_MAX, &known);
    if (leads) partner->dismiss_peers(partner, engine);
    return known;
}
