/* What an endgame may hold, for readers that want to refuse early and say where. */
#ifndef DOTS_THEORY_ENDGAME_H
#define DOTS_THEORY_ENDGAME_H

#include "base/job.h"
#include "pasti/dots/endgame.h"

pasti_status endgame_check_length(pasti_context *context, pasti_dots_kind kind, uint64_t length);

/* `count` is of chains and loops together. */
pasti_status endgame_check_count(Job *job, uint64_t count);

#endif
