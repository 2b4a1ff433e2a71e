/* Fork and join. The system may grant fewer threads than were asked for, and WebAssembly grants
 * none, so no worker may wait for another to start. */
#ifndef BASE_PARALLEL_H
#define BASE_PARALLEL_H

#include "base/job.h"

/* Runs `work` once on each of up to `threads` workers. Worker 0 is the calling thread. */
void parallel_run(unsigned threads, void (*work)(void *shared, unsigned worker), void *shared);

/* Runs `task` for each index below `count`, handed out in order to the job's threads; `worker` is
 * below job_threads(). The job is polled between tasks, with progress running from `from` to `to`,
 * so a task should take between 10 µs and 10 ms. If the job stops, some tasks are left undone. */
typedef void (*ParallelTask)(void *shared, size_t index, unsigned worker);
pasti_status parallel_for(Job *job, size_t count, ParallelTask task, void *shared, double from,
                          double to);

#endif
