/* One long call in flight: the context's limits resolved, and whether it must stop. */
#ifndef BASE_JOB_H
#define BASE_JOB_H

#include "base/context.h"

#include <stdatomic.h>

enum { MAX_THREADS = 256 };

typedef struct {
    pasti_context *context;
    unsigned threads; /* 0 until job_threads() has asked the system */
    uint64_t memory;  /* likewise for job_memory() */
    double started, deadline, next_report;
    _Atomic pasti_status stop; /* PASTI_OK, PASTI_OUT_OF_TIME or PASTI_CANCELLED */
    char note[96];
} Job;

/* Everything here belongs to the thread that began the job, except job_stopped(). */
void job_begin(Job *job, pasti_context *context);

/* Moves the deadline to `seconds` from now. A job that was out of time goes on; a cancelled one
 * stays cancelled. */
void job_allow_time(Job *job, double seconds);

/* Defaults cost a few system calls, so they are looked up on first use. */
unsigned job_threads(Job *job);
uint64_t job_memory(Job *job);

/* Refuses, before any work, what would pass the memory limit: "WHAT would need 3.2G of memory ...".
 * `bytes` is a double so that an estimate cannot overflow. */
pasti_status job_require_memory(Job *job, double bytes, const char *what);

/* Checks the clock and, when it is due, calls the progress callback. Costs about 30 ns: call it
 * every millisecond or so. `fraction` is negative where unknown. */
pasti_status job_poll(Job *job, double fraction);

/* Sets the note that the progress callback sees. */
void job_note(Job *job, const char *format, ...) PRINTF_LIKE(2);

double job_seconds(const Job *job);

static inline bool job_stopped(const Job *job) {
    return atomic_load_explicit(&job->stop, memory_order_relaxed) != PASTI_OK;
}

#endif
