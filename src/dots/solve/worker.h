/* The state of a search: what each thread keeps, and what they share. */
#ifndef DOTS_SOLVE_WORKER_H
#define DOTS_SOLVE_WORKER_H

#include "dots/solve/zobrist.h"

enum { BUSY_MARKS = 1 << 12 };

typedef struct SearchHooks SearchHooks;

/* All threads search the same root, and meet through the table and the marks. */
typedef struct {
    Job *job;
    const Graph *root;
    int target;
    const Zobrist *zobrist;
    SearchHooks *hooks; /* or NULL */
    unsigned peers, rank;
    unsigned fibers;           /* to a thread */
    bool concurrent;           /* whether there is more than one fiber, thread or process */
    uint64_t room, node_limit; /* the round ends when `added`, or `nodes`, passes these */
    uint64_t next_note;        /* the nodes at which the first thread next shows its progress */
    uint64_t settled;          /* the root's moves that the table has been seen to decide */
    double started;
    size_t note_length; /* of the caller's part of the job's note */
    _Alignas(64) _Atomic uint64_t added, nodes;
    atomic_bool over;
    _Alignas(64) _Atomic uint64_t busy[BUSY_MARKS]; /* nodes that some fiber is in */
    _Atomic uint64_t busy_elsewhere[BUSY_MARKS]; /* likewise, as last heard from other processes */
} SharedSearch;

typedef struct {
    _Alignas(64) SharedSearch *shared;
    TranspositionTable table; /* a copy, over the same buckets */
    unsigned index;
    uint64_t nodes, added; /* since they were last added to the shared counts */
    uint64_t costly;       /* see SearchHooks */
    int early_from;        /* in edges; see sharing_report() */
    void *stacks;          /* FIBER_BYTES for each fiber */
    bool answered;
    int answer;
} SearchThread;

static inline size_t mark_of(Key key) { return key.second % BUSY_MARKS; }

/* Hands in a thread's counts and calls the hooks. Returns whether the round goes on. */
bool worker_check(SearchThread *worker);

#endif
