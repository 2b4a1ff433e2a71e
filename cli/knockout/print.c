#include "knockout/print.h"

#include "knockout/table.h"

#include <inttypes.h>
#include <math.h>

static void put_trust(Buffer *out, int decimals) {
    if (decimals == 0)
        buffer_puts(out, "too few to trust any decimal");
    else
        buffer_printf(out, "each chance is within %.*f%% of the truth, at least 99 times in 100",
                      decimals > 1 ? decimals - 1 : 0, 50 * pow(10, -decimals));
}

static void put_method(Buffer *out, const pasti_knockout_result *result) {
    if (result->method == PASTI_KNOCKOUT_EXACT) {
        buffer_printf(out, "Exact, to %d decimals", result->decimals);
        return;
    }
    buffer_puts(out, "Estimated by simulation");
    if (result->why_simulated) buffer_printf(out, ", because %s", result->why_simulated);
    buffer_printf(out, ".\n%" PRIu64 " game%s (--seed %" PRIu64 "): ", result->games,
                  result->games == 1 ? "" : "s", result->seed);
    put_trust(out, result->decimals);
}

static void print_length(Buffer *out, const pasti_knockout_result *result) {
    bool exact = result->method == PASTI_KNOCKOUT_EXACT;
    if (result->never_ends > 0)
        buffer_printf(out, "The game never ends, and nobody wins, %s%.*g%% of the time.\n",
                      exact ? "" : "about ", exact ? 6 : 3, 100 * result->never_ends);
    else if (exact || result->shots < 100)
        buffer_printf(out, "A game takes %s%.*g shots on average.\n", exact ? "" : "about ",
                      exact ? 6 : 3, result->shots);
    else
        buffer_printf(out, "A game takes about %.*g shots on average.\n",
                      result->shots < 1e9 ? 9 : 3, round(result->shots));
}

static void print_fractions(Buffer *out, const pasti_knockout_result *result) {
    buffer_puts(out, "\nAs fractions:\n");
    for (size_t player = 0; player < result->players; player++) {
        buffer_put_printable(out, span_of(result->names[player]));
        buffer_printf(out, ": %s\n", result->win_fractions[player]);
    }
    if (result->never_ends > 0) buffer_printf(out, "Never ends: %s\n", result->never_ends_fraction);
}

/* How many other places a simulation cannot tell from the best. */
static size_t count_rivals(const pasti_knockout_best_place *found, size_t places) {
    size_t rivals = 0;
    for (size_t place = 0; place < places; place++)
        rivals += place != found->best &&
                  found->intervals[place].high >= found->intervals[found->best].low;
    return rivals;
}

static void print_best_place(Invocation *call, const pasti_knockout_result *result) {
    const pasti_knockout_best_place *found = result->best_place;
    Buffer *out = &call->out;
    buffer_puts(out, "\nThe best place for ");
    buffer_put_printable(out, span_of(result->names[found->player]));
    buffer_printf(out, ", now at place %zu, %s place %zu", found->player + 1,
                  found->intervals ? "seems to be" : "is", found->best + 1);
    if (found->intervals) {
        size_t rivals = count_rivals(found, result->players);
        if (rivals > 0)
            buffer_printf(out, ", but %zu more %s too close to call", rivals,
                          rivals == 1 ? "is" : "are");
        buffer_printf(out, ".\nSimulated games (--seed %" PRIu64 "): ", result->seed);
        put_trust(out, found->decimals);
    }
    buffer_puts(out, ".\n");
    print_win_table(call,
                    &(WinTable){result, .win = found->win, found->intervals, found->decimals});
}

static void print_fairest(Invocation *call, const pasti_knockout_result *result) {
    const pasti_knockout_fairest *found = result->fairest;
    int decimals = percent_decimals(result, found->decimals);
    if (found->proven)
        buffer_puts(&call->out, "\nThe fairest order, proven best.\n");
    else
        buffer_printf(&call->out,
                      "\nThe fairest order found in %" PRIu64 " tries (--seed %" PRIu64
                      "); not proven best.\n",
                      found->orders_tried, result->seed);
    buffer_printf(
        &call->out,
        "The gap from the highest chance to the lowest is %s%.*f%%, against %.*f%% as given.\n",
        result->method == PASTI_KNOCKOUT_EXACT ? "" : "about ", decimals, 100 * found->gap,
        decimals, 100 * found->given_gap);
    print_win_table(call,
                    &(WinTable){result, true, found->order, found->win, NULL, found->decimals});
}

void print_knockout(Invocation *call, const pasti_knockout_result *result) {
    Buffer *out = &call->out;
    print_win_table(
        call, &(WinTable){result, true, NULL, result->win, result->intervals, result->decimals});
    buffer_putc(out, '\n');
    put_method(out, result);
    buffer_puts(out, ".\n");
    print_length(out, result);
    if (result->win_fractions) print_fractions(out, result);
    if (result->places) {
        buffer_puts(out, "\nFinishing places:\n");
        print_places_table(call, result);
    }
    if (result->best_place) print_best_place(call, result);
    if (result->fairest) print_fairest(call, result);
}
