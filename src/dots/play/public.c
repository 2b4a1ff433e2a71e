/* The player's public calls: one job and one allocation each. */
#include "dots/play/player.h"

#include <stdlib.h>

typedef struct {
    Choice shown; /* first, so that the two are freed as one */
    Estimate lines[MAX_LINES];
} Assessment;

static pasti_status hand_over(pasti_status status, Choice *choice, Choice **result) {
    if (status == PASTI_OK || status == PASTI_CANCELLED)
        *result = choice;
    else
        free(choice);
    return status;
}

pasti_status pasti_dots_choose(pasti_context *context, Player *player, const Position *position,
                               Level level, Choice **result) {
    *result = NULL;
    if (level < PASTI_DOTS_TAKES_BOXES || level > PASTI_DOTS_FULL_STRENGTH)
        return BAD_INPUT(context, "there is no level %d: they run from 1 to 5", (int)level);
    Job job;
    job_begin(&job, context);
    Choice *choice = malloc(sizeof *choice);
    if (!choice) return OUT_OF_MEMORY(context);
    return hand_over(player_choose(player, &job, position, level, choice), choice, result);
}

pasti_status pasti_dots_assess(pasti_context *context, Player *player, const Position *position,
                               Choice **result) {
    *result = NULL;
    Job job;
    job_begin(&job, context);
    Assessment *made = calloc(1, sizeof *made);
    if (!made) return OUT_OF_MEMORY(context);
    pasti_status status = player_assess(player, &job, position, &made->shown, made->lines);
    return hand_over(status, &made->shown, result);
}

void pasti_dots_choice_free(Choice *choice) { free(choice); }
