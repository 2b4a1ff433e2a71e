/* Phrases for the tutor's sentences. Each is a value, to be used within one call of printf. */
#ifndef DOTS_TUTOR_WORDS_H
#define DOTS_TUTOR_WORDS_H

#include "dots/theory/table.h"

typedef struct {
    char text[80];
} Words;

/* "1 box", "2 boxes". */
Words words_boxes(int64_t count);

/* "1 long chain", "2 long chains". */
Words words_counted(int64_t count, const char *noun);

/* "3-chain", "4-loop". */
Words words_shape(bool loop, int64_t length);

static inline Words words_for_chain(const Chain *chain) {
    return words_shape(chain->loop, chain->length);
}
static inline Words words_for_row(const TableRow *row) {
    return words_shape(row->kind == PASTI_DOTS_LOOP, row->length);
}

/* How the game ends if the side to move gains `margin`: "a win for B, 5-4" or "a tie, 4-4". */
Words words_for_ending(const Position *position, int margin);

/* What a move does: "opens the 4-loop", "is a safe line". */
Words words_for_move(const Position *position, int line);

#endif
