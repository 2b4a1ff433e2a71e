/* Times Nimstring, winning moves included, on boards filled with random safe lines. The first few
 * of each set are also given to the textbook method, as a peer and as a check. */
#include "pasti/dots/nimstring.h"
#include "plain_nimstring.h"
#include "positions.h"

#include <stdio.h>
#include <stdlib.h>

enum { MOST_POSITIONS = 1000 };

typedef struct {
    Board board;
    int undrawn, positions, compared;
} Set;

static const Set SETS[] = {{{5, 5}, 36, MOST_POSITIONS, 100},
                           {{5, 5}, 38, 200, 10},
                           {{5, 5}, 40, 50, 0},
                           {{5, 5}, 42, 10, 0},
                           {{7, 7}, 64, 100, 0},
                           {{3, 3}, 24, 1, 1},
                           {{3, 4}, 31, 1, 0}};

static int by_time(const void *one, const void *other) {
    double a = *(const double *)one, b = *(const double *)other;
    return (a > b) - (a < b);
}

static bool run_set(pasti_context *context, Set set) {
    Random random = {1};
    double times[MOST_POSITIONS], total = 0, nodes = 0, ours = 0, textbook = 0;
    for (int i = 0; i < set.positions; i++) {
        Position position = safe_position(&random, set.board, set.undrawn);
        pasti_dots_nimstring *result;
        double start = machine_seconds();
        if (pasti_dots_nimstring_solve(context, &position, &result) != PASTI_OK) return false;
        total += times[i] = machine_seconds() - start;
        nodes += (double)result->nodes;
        int nimber = result->nimber;
        pasti_dots_nimstring_free(result);
        if (i >= set.compared) continue;
        bool wins[MAX_LINES];
        start = machine_seconds();
        if (textbook_nimber(&position, wins) != nimber) return false;
        textbook += machine_seconds() - start;
        ours += times[i];
    }
    qsort(times, (size_t)set.positions, sizeof *times, by_time);
    printf("  %dx%d %8d %10d %10.2f %9.2f %9.1f %11.0f", set.board.rows, set.board.cols,
           set.undrawn, set.positions, 1e3 * times[set.positions / 2], 1e3 * total / set.positions,
           1e3 * times[set.positions - 1], nodes / set.positions);
    if (set.compared > 0) printf("  %.0fx on %d", textbook / ours, set.compared);
    putchar('\n');
    return true;
}

int main(void) {
    pasti_context *context = pasti_context_new();
    bool right = context;
    puts("board  undrawn  positions  median ms   mean ms  worst ms  mean nodes  against textbook");
    for (size_t i = 0; right && i < LENGTH_OF(SETS); i++) right = run_set(context, SETS[i]);
    if (!right) fputs("a position was not solved, or the two methods differ\n", stderr);
    pasti_context_free(context);
    return !right;
}
