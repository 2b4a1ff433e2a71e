#include "mpi/post.h"

#include "terminal.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { SLEEP_NANOSECONDS = 200000 };

void post_open(Post *post, int *argc, char ***argv) {
    int threading;
    MPI_Init_thread(argc, argv, MPI_THREAD_SERIALIZED, &threading);
    MPI_Comm_rank(MPI_COMM_WORLD, &post->rank);
    MPI_Comm_size(MPI_COMM_WORLD, &post->ranks);
    MPI_Comm machine;
    MPI_Comm_split_type(MPI_COMM_WORLD, MPI_COMM_TYPE_SHARED, 0, MPI_INFO_NULL, &machine);
    MPI_Comm_size(machine, &post->local_ranks);
    MPI_Comm_free(&machine);
    size_t requests = OUTBOXES * (size_t)post->ranks;
    post->boxes = malloc((size_t)(OUTBOXES + 1) * LONGEST_MESSAGE);
    post->requests = malloc(requests * sizeof(MPI_Request));
    if (threading < MPI_THREAD_SERIALIZED || !post->boxes || !post->requests) {
        terminal_say("%s", post->boxes && post->requests ? "this MPI does not allow threads"
                                                         : "out of memory");
        MPI_Abort(MPI_COMM_WORLD, EXIT_FAILURE);
        abort();
    }
    while (requests-- > 0) post->requests[requests] = MPI_REQUEST_NULL;
}

/* No more than a few letters a rank, so that busy senders cannot keep the caller here. */
bool post_collect(Post *post) {
    char *inbox = post->boxes + (size_t)OUTBOXES * LONGEST_MESSAGE;
    int count = 0;
    for (; count < OUTBOXES * post->ranks; count++) {
        int arrived, bytes;
        MPI_Status status;
        MPI_Iprobe(MPI_ANY_SOURCE, MPI_ANY_TAG, MPI_COMM_WORLD, &arrived, &status);
        if (!arrived) break;
        MPI_Recv(inbox, LONGEST_MESSAGE, MPI_BYTE, status.MPI_SOURCE, status.MPI_TAG,
                 MPI_COMM_WORLD, &status);
        MPI_Get_count(&status, MPI_BYTE, &bytes);
        post->deliver(post->user,
                      &(Letter){status.MPI_SOURCE, status.MPI_TAG, inbox, (size_t)bytes});
    }
    return count > 0;
}

void post_wait(Post *post) {
    if (!post_collect(post)) nanosleep(&(struct timespec){.tv_nsec = SLEEP_NANOSECONDS}, NULL);
}

static void finish(Post *post, int count, MPI_Request *requests) {
    for (int done = 0; !done;) {
        MPI_Testall(count, requests, &done, MPI_STATUSES_IGNORE);
        if (!done) post_wait(post);
    }
}

/* Sends are synchronous, so that none can still be in flight once all have finished. */
void post_send(Post *post, int to, int kind, const void *data, size_t bytes) {
    size_t box = post->sent++ % OUTBOXES;
    MPI_Request *requests = post->requests + box * (size_t)post->ranks;
    char *copy = post->boxes + box * LONGEST_MESSAGE;
    finish(post, post->ranks, requests);
    if (bytes > 0) memcpy(copy, data, bytes);
    for (int rank = 0; rank < post->ranks; rank++)
        if (to == EVERYONE ? rank != post->rank : rank == to)
            MPI_Issend(copy, (int)bytes, MPI_BYTE, rank, kind, MPI_COMM_WORLD, &requests[rank]);
}

void post_close(Post *post) {
    finish(post, OUTBOXES * post->ranks, post->requests);
    MPI_Ibarrier(MPI_COMM_WORLD, post->requests);
    finish(post, 1, post->requests);
    MPI_Finalize();
    free(post->boxes);
    free(post->requests);
}
