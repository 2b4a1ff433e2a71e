/* Rule 5: given the order of opening, the replies and the score, worked back from the end. */
#ifndef DOTS_THEORY_TABLE_H
#define DOTS_THEORY_TABLE_H

#include "dots/theory/chains.h"
#include "pasti/dots/endgame.h"

typedef pasti_dots_step TableRow;

/* The boxes that declining costs, or 0 for a short chain, which cannot be declined. */
static inline int row_price(const TableRow *row) {
    return row->kind == PASTI_DOTS_LOOP ? LOOP_PRICE : row->length >= LONG_CHAIN ? CHAIN_PRICE : 0;
}

/* What control is worth to the taker of a row: its lead in the rows that follow. */
static inline int64_t table_incentive(const TableRow *rows, size_t count, size_t row) {
    return row + 1 < count ? rows[row + 1].taker - rows[row + 1].opener : 0;
}

/* Fills in all but `kind` and `length`, and returns the margin of the player who opens first. Where
 * taking and declining are equally good, the taker takes. */
int64_t table_work_back(TableRow *rows, size_t count);

#endif
