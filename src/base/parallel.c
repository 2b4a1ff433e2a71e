#include "base/parallel.h"

#include <pthread.h>

/* The deepest search needs about 2 MiB, which some C libraries' default stacks lack. */
enum { STACK_BYTES = 8 << 20 };

typedef struct {
    pthread_t thread;
    void (*work)(void *shared, unsigned worker);
    void *shared;
    unsigned index;
} Worker;

static void *run_worker(void *argument) {
    const Worker *worker = argument;
    worker->work(worker->shared, worker->index);
    return NULL;
}

void parallel_run(unsigned threads, void (*work)(void *shared, unsigned worker), void *shared) {
    Worker workers[MAX_THREADS];
    unsigned started = 1;
    pthread_attr_t attributes;
    if (threads > 1 && pthread_attr_init(&attributes) == 0) {
        pthread_attr_setstacksize(&attributes, STACK_BYTES);
        for (; started < threads && started < MAX_THREADS; started++) {
            Worker *worker = &workers[started];
            *worker = (Worker){.work = work, .shared = shared, .index = started};
            if (pthread_create(&worker->thread, &attributes, run_worker, worker) != 0) break;
        }
        pthread_attr_destroy(&attributes);
    }
    work(shared, 0);
    for (unsigned i = 1; i < started; i++) pthread_join(workers[i].thread, NULL);
}

typedef struct {
    Job *job;
    ParallelTask task;
    void *shared;
    size_t count;
    double from, to;
    atomic_size_t next;
} Loop;

static void run_tasks(void *shared, unsigned worker) {
    Loop *loop = shared;
    for (;;) {
        size_t index = atomic_fetch_add_explicit(&loop->next, 1, memory_order_relaxed);
        if (index >= loop->count) return;
        double done = (double)index / (double)loop->count;
        if (worker == 0) job_poll(loop->job, loop->from + (loop->to - loop->from) * done);
        if (job_stopped(loop->job)) return;
        loop->task(loop->shared, index, worker);
    }
}

pasti_status parallel_for(Job *job, size_t count, ParallelTask task, void *shared, double from,
                          double to) {
    Loop loop = {job, task, shared, count, from, to, 0};
    unsigned threads = count > 1 ? job_threads(job) : 1;
    parallel_run(threads < count ? threads : (unsigned)count, run_tasks, &loop);
    return job->stop;
}
