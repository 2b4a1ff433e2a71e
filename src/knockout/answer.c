#include "knockout/answer.h"

#include <stdlib.h>
#include <string.h>

struct Allocation {
    Allocation *next;
    max_align_t contents[];
};

void *answer_allocate(Answer *answer, size_t count, size_t size) {
    Allocation *allocation = calloc(1, sizeof *allocation + count * size);
    if (!allocation) return NULL;
    allocation->next = answer->allocations;
    answer->allocations = allocation;
    return allocation->contents;
}

static bool copy_players(Answer *answer, const pasti_knockout *game) {
    char *strings = answer_allocate(answer, game->strings.length, 1);
    const char **names = answer_allocate(answer, game->count, sizeof *names);
    double *chance = answer_allocate(answer, game->count, sizeof *chance);
    double *follow_up = answer_allocate(answer, game->count, sizeof *follow_up);
    if (!strings || !names || !chance || !follow_up) return false;
    memcpy(strings, game->strings.text, game->strings.length);
    for (size_t player = 0; player < game->count; player++) {
        names[player] = strings + game->texts[player].name;
        chance[player] = game->shooters[player].first.hit;
        follow_up[player] = game->shooters[player].follow_up.hit;
    }
    answer->result.players = game->count;
    answer->result.names = names;
    answer->result.chance = chance;
    answer->result.follow_up = follow_up;
    return true;
}

Answer *answer_new(const pasti_knockout *game, unsigned questions) {
    Answer *answer = calloc(1, sizeof *answer);
    if (!answer) return NULL;
    answer->result.questions = questions;
    answer->result.seed = game->seed;
    if (copy_players(answer, game)) return answer;
    pasti_knockout_result_free(&answer->result);
    return NULL;
}

void pasti_knockout_result_free(pasti_knockout_result *result) {
    Answer *answer = (Answer *)result;
    while (answer && answer->allocations) {
        Allocation *allocation = answer->allocations;
        answer->allocations = allocation->next;
        free(allocation);
    }
    free(answer);
}
