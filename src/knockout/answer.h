/* A result under construction, and the questions that fill it in. */
#ifndef KNOCKOUT_ANSWER_H
#define KNOCKOUT_ANSWER_H

#include "knockout/game.h"

typedef struct Allocation Allocation;

typedef struct {
    pasti_knockout_result result; /* first, so that the caller's pointer is the Answer's */
    pasti_knockout_best_place best_place;
    pasti_knockout_fairest fairest;
    Allocation *allocations;
} Answer;

/* Has the players' names and chances. NULL when out of memory. */
Answer *answer_new(const pasti_knockout *game, unsigned questions);

/* Zeroed, and freed with the result. NULL when out of memory. */
void *answer_allocate(Answer *answer, size_t count, size_t size);

/* Each answers one question. Cut short, it still records what it reached. The others build on
 * find_odds(), which comes first. */
typedef pasti_status Question(Job *job, const pasti_knockout *game, Stage stage, Answer *answer);
Question find_odds, find_fractions, find_best_place, find_fairest;

/* These refuse, before any work, a question that is too large. */
pasti_status check_fractions(Job *job, const pasti_knockout *game);
pasti_status check_best_place(Job *job, const pasti_knockout *game);

#endif
