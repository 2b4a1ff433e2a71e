/* What `grundy octal` and `grundy subtraction` share, which is all but the rules. */
#ifndef CLI_GRUNDY_HEAP_GAME_H
#define CLI_GRUNDY_HEAP_GAME_H

#include "command.h"
#include "report/grundy.h"

extern const Flag HEAP_GAME_FLAGS[];

/* Reads the rules from the operands, and searches as pasti_grundy_octal() does. */
typedef pasti_status (*HeapSearch)(Invocation *call, uint64_t last_heap,
                                   pasti_grundy_sequence **sequence);

pasti_status run_heap_game(Invocation *call, HeapSearch search);

/* `stopped` says what ended the search early, or is "". */
void put_heap_answer(Invocation *call, const HeapAnswer *answer, const char *stopped);

#endif
