/* Messages between ranks, which run the same program and so send structs as they are. Those from
 * one rank to another arrive in order. One thread at a time may use the post. */
#ifndef CLI_MPI_POST_H
#define CLI_MPI_POST_H

#include <mpi.h>
#include <stdbool.h>
#include <stddef.h>

enum { FIRST_RANK = 0, EVERYONE = -1, LONGEST_MESSAGE = 1 << 17, OUTBOXES = 64 };

typedef struct {
    int sender, kind;
    const void *data;
    size_t bytes;
} Letter;

typedef struct {
    int rank, ranks, local_ranks;
    /* It must not use the post itself. */
    void (*deliver)(void *user, const Letter *letter);
    void *user;
    unsigned sent;
    char *boxes;           /* OUTBOXES for letters on their way, and then one to receive into */
    MPI_Request *requests; /* `ranks` for each outbox */
} Post;

/* Starts MPI, and ends the whole job if it cannot. */
void post_open(Post *post, int *argc, char ***argv);

/* Waits, still delivering, until every rank has done so too. */
void post_close(Post *post);

/* Copies the letter. Waits, still delivering, only where OUTBOXES letters are yet to
 * be received. */
void post_send(Post *post, int to, int kind, const void *data, size_t bytes);

/* Delivers what has arrived, and says whether anything had. */
bool post_collect(Post *post);

/* The same, with a short sleep if nothing had: MPI's own waiting would keep a core busy. */
void post_wait(Post *post);

#endif
