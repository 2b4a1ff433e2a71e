/* Wording that games on graphs and on heaps share. */
#ifndef CLI_GRUNDY_VERDICT_H
#define CLI_GRUNDY_VERDICT_H

#include "command.h"

static inline const char *plural(uint64_t count) { return count == 1 ? "" : "s"; }

/* A line that says who wins. Where that is the player to move, it leads in to a list of moves. */
void put_verdict(Invocation *call, uint32_t nim_sum);

#endif
