#include "report/knockout.h"

#include "text/csv.h"

#include <math.h>

static void put_number(Buffer *out, double value) {
    buffer_putc(out, ',');
    if (isfinite(value)) buffer_printf(out, "%.14g", value);
}

static void put_interval(Buffer *out, pasti_knockout_interval interval) {
    put_number(out, interval.low);
    put_number(out, interval.high);
}

static void put_header(Buffer *out, const pasti_knockout_result *result) {
    buffer_puts(out, "name,chance,follow_up,win");
    if (result->intervals) buffer_puts(out, ",win_low,win_high");
    if (result->win_fractions) buffer_puts(out, ",win_fraction");
    for (size_t place = 0; result->places && place < result->players; place++)
        buffer_printf(out, ",place_%zu", place + 1);
    if (result->best_place) buffer_puts(out, ",mover_win");
    if (result->best_place && result->best_place->intervals)
        buffer_puts(out, ",mover_low,mover_high");
    if (result->fairest) buffer_puts(out, ",fairest_place,fairest_win");
    buffer_putc(out, '\n');
}

static void put_row(Buffer *out, const pasti_knockout_result *result, size_t player) {
    csv_put_text(out, span_of(result->names[player]));
    put_number(out, result->chance[player]);
    put_number(out, result->follow_up[player]);
    put_number(out, result->win[player]);
    if (result->intervals) put_interval(out, result->intervals[player]);
    if (result->win_fractions) buffer_printf(out, ",%s", result->win_fractions[player]);
    for (size_t place = 0; result->places && place < result->players; place++)
        put_number(out, result->places[player * result->players + place]);
    if (result->best_place) {
        put_number(out, result->best_place->win[player]);
        if (result->best_place->intervals) put_interval(out, result->best_place->intervals[player]);
    }
    if (result->fairest) {
        size_t place = 0;
        while (result->fairest->order[place] != player) place++;
        buffer_printf(out, ",%zu", place + 1);
        put_number(out, result->fairest->win[place]);
    }
    buffer_putc(out, '\n');
}

void report_knockout_csv(Buffer *out, const pasti_knockout_result *result) {
    put_header(out, result);
    for (size_t player = 0; player < result->players && !out->failed; player++)
        put_row(out, result, player);
}
