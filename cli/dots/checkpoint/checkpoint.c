#include "dots/checkpoint/checkpoint.h"

#include "dots/checkpoint/store.h"
#include "terminal.h"

#include <pthread.h>
#include <signal.h>
#include <stdlib.h>

/* The cost that a proof must have rises by CHECKPOINT_COSTLY with every so many that are kept, so
 * the file grows as the square root of the work. */
enum { KEPT_PER_RISE = 1 << 19 };

struct Checkpoint {
    Partner partner; /* first, so that each converts to the other */
    pthread_mutex_t lock;
    Store store;
    double every, due;
    uint64_t kept;       /* in this run */
    pasti_status status; /* with its message in `failure` */
    pasti_context failure;
    Board loaded_board;
    int loaded_views; /* a set: each number of views is a power of two */
};

void checkpoint_add(Checkpoint *checkpoint, const Finding *finding) {
    pthread_mutex_lock(&checkpoint->lock);
    if (checkpoint->status == PASTI_OK &&
        finding->nodes / CHECKPOINT_COSTLY > checkpoint->kept / KEPT_PER_RISE) {
        checkpoint->status = store_add(&checkpoint->failure, &checkpoint->store, finding);
        checkpoint->kept++;
    }
    pthread_mutex_unlock(&checkpoint->lock);
}

void checkpoint_tick(Checkpoint *checkpoint, Job *job) {
    pthread_mutex_lock(&checkpoint->lock);
    if (checkpoint->status == PASTI_OK && machine_seconds() >= checkpoint->due) {
        checkpoint->status = store_commit(&checkpoint->failure, &checkpoint->store);
        checkpoint->due = machine_seconds() + checkpoint->every;
    }
    if (checkpoint->status != PASTI_OK) job->stop = PASTI_FAILED;
    pthread_mutex_unlock(&checkpoint->lock);
}

pasti_status checkpoint_status(pasti_context *context, Checkpoint *checkpoint) {
    if (checkpoint->status == PASTI_OK) return PASTI_OK;
    return FAIL(context, checkpoint->status, "%s", checkpoint->failure.message);
}

typedef struct {
    Engine *engine;
    Job *job;
    int views;
    EntryListener also;
    void *user;
} Loading;

static bool load_finding(void *user, const Finding *finding) {
    const Loading *loading = user;
    Key keys[MAX_VIEWS];
    bool wanted = board_equal(finding->board, loading->engine->board);
    for (int count = wanted ? finding_keys(finding, loading->views, keys) : 0; count-- > 0;) {
        engine_learn(loading->engine, loading->job, keys[count], finding->margin, finding->nodes);
        if (loading->also)
            loading->also(loading->user, keys[count], finding->margin, finding->nodes);
    }
    return job_poll(loading->job, -1) == PASTI_OK;
}

/* The table starts again for each new board, and so must this. */
pasti_status checkpoint_load(Checkpoint *checkpoint, Engine *engine, Job *job, int views,
                             EntryListener also, void *user) {
    TRY(checkpoint_status(job->context, checkpoint));
    if (!board_equal(checkpoint->loaded_board, engine->board)) checkpoint->loaded_views = 0;
    checkpoint->loaded_board = engine->board;
    if (checkpoint->loaded_views & views) return PASTI_OK;
    job_note(job, "reading the checkpoint");
    TRY(store_read(job->context, &checkpoint->store, load_finding,
                   &(Loading){engine, job, views, also, user}));
    if (!job_stopped(job)) checkpoint->loaded_views |= views;
    return PASTI_OK;
}

static pasti_status prepare(Partner *partner, Engine *engine, Job *job, int views) {
    return checkpoint_load((Checkpoint *)partner, engine, job, views, NULL, NULL);
}

static void report(Partner *partner, Worker *worker, const Node *node, Bounds margin,
                   uint64_t nodes) {
    Finding finding = graph_finding(worker->team->ring, &node->graph, margin, nodes);
    checkpoint_add((Checkpoint *)partner, &finding);
}

static void check(Partner *partner, Worker *worker) {
    if (worker->index == 0) checkpoint_tick((Checkpoint *)partner, worker->team->job);
}

Partner *checkpoint_partner(Checkpoint *checkpoint) { return &checkpoint->partner; }

static void discard(Checkpoint *checkpoint) {
    store_close(&checkpoint->store);
    pthread_mutex_destroy(&checkpoint->lock);
    free(checkpoint);
}

pasti_status checkpoint_open(pasti_context *context, const char *path, double every_seconds,
                             Checkpoint **result) {
    Checkpoint *checkpoint = malloc(sizeof *checkpoint);
    if (!checkpoint) return OUT_OF_MEMORY(context);
    *checkpoint = (Checkpoint){{.peers = 1,
                                .costly = CHECKPOINT_COSTLY,
                                .prepare = prepare,
                                .report = report,
                                .check = check},
                               .every = every_seconds,
                               .due = machine_seconds() + every_seconds};
    pthread_mutex_init(&checkpoint->lock, NULL);
    signal(SIGXFSZ, SIG_IGN); /* so that a limit on the file's size is a failed write */
    terminal_catch_termination();
    pasti_status status = store_open(context, path, &checkpoint->store);
    if (status == PASTI_OK)
        *result = checkpoint;
    else
        discard(checkpoint);
    return status;
}

pasti_status checkpoint_close(pasti_context *context, Checkpoint *checkpoint) {
    if (!checkpoint) return PASTI_OK;
    pasti_status status = checkpoint_status(context, checkpoint);
    if (status == PASTI_OK) status = store_commit(context, &checkpoint->store);
    discard(checkpoint);
    return status;
}
