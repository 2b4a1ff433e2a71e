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
