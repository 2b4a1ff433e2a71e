#include "mpi/rank.h"

#include "program.h"

#include <unistd.h>

void rank_apply_limits(const Rank *rank, pasti_context *context) {
    unsigned sharers = (unsigned)rank->post.local_ranks, cores = machine_cores();
    unsigned share = (unsigned)sysconf(_SC_NPROCESSORS_ONLN) / sharers;
    const Orders *orders = &rank->orders;
    context->threads = orders->threads ? orders->threads
                       : share < 1     ? 1
                       : share < cores ? share
                                       : cores;
    if (context->memory == 0)
        context->memory = orders->memory ? orders->memory : machine_free_memory() / 4 * 3 / sharers;
    context->seconds = orders->seconds;
}

void rank_await_others(Rank *rank) {
    while (rank->unready > 0) post_wait(&rank->post);
}

void rank_give_orders(Rank *rank) {
    rank->unready = rank->post.ranks - 1;
    post_send(&rank->post, EVERYONE, LETTER_ORDERS, &rank->orders, sizeof rank->orders);
    rank_await_others(rank);
}

static void deliver(void *user, const Letter *letter) {
    Rank *rank = user;
    if (letter->kind == LETTER_NEWS) {
        split_take_news(rank, letter);
    } else if (letter->kind == LETTER_FINDINGS) {
        const uint8_t *bytes = letter->data;
        checkpoint_add(rank->checkpoint,
                       (Packed){rank->orders.board, bytes, bytes + letter->bytes});
    } else if (letter->kind == LETTER_READY) {
        rank->nodes += *(const uint64_t *)letter->data;
        rank->unready--;
    } else if (rank->hear) {
        rank->hear(rank->hear_user, letter);
    }
}

int main(int argc, char **argv) {
    static Rank rank; /* with no initialiser, which would put all of it in the program's file */
    rank.cluster = (Cluster){split_search, spread_batch};
    rank.post = (Post){.deliver = deliver, .user = &rank};
    pthread_mutex_init(&rank.lock, NULL);
    post_open(&rank.post, &argc, &argv);
    split_init(&rank);
    int status = 0;
    if (rank.post.rank == FIRST_RANK) {
        status = program_run(argc, argv, rank.post.ranks > 1 ? &rank.cluster : NULL);
        rank.engine = NULL;
        post_send(&rank.post, EVERYONE, LETTER_QUIT, NULL, 0);
    } else {
        helper_serve(&rank);
    }
    post_close(&rank.post);
    return status;
}
