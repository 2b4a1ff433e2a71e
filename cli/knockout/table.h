/* Tables of players and their chances. */
#ifndef CLI_KNOCKOUT_TABLE_H
#define CLI_KNOCKOUT_TABLE_H

#include "command.h"
#include "pasti/knockout.h"

/* A row for each place in line. */
typedef struct {
    const pasti_knockout_result *result;
    bool named;                               /* whether rows show who stands there */
    const size_t *order;                      /* who that is; NULL for the given order */
    const double *win;                        /* by place */
    const pasti_knockout_interval *intervals; /* by place, or NULL */
    int decimals;
} WinTable;

/* With a bar for each, and the highest in bold. */
void print_win_table(Invocation *call, const WinTable *table);

void print_places_table(Invocation *call, const pasti_knockout_result *result);

/* The decimals to show in a percentage: for an estimate, one more than can be trusted. */
int percent_decimals(const pasti_knockout_result *result, int decimals);

#endif
