#include "knockout/table.h"

#include "terminal.h"
#include "text/unicode.h"

#include <locale.h>
#include <math.h>
#include <stdio.h>
#include <string.h>
#include <wchar.h>

/* A longer name pushes its own row out, and no other. */
enum { WIDEST_NAME = 32, BAR_WIDTH = 24 };

/* wcwidth() needs a UTF-8 locale; without one, every character counts as one column. */
static int columns_of(const char *name, locale_t utf8) {
    locale_t before = uselocale(utf8);
    int columns = 0;
    for (Span rest = span_of(name); rest.length > 0;) {
        int width = wcwidth((wchar_t)utf8_take(&rest));
        columns += width < 0 ? 1 : width;
    }
    uselocale(before);
    return columns;
}

typedef struct {
    locale_t utf8;
    int width;
} NameColumn;

static NameColumn name_column_new(const pasti_knockout_result *result) {
    NameColumn column = {newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0), (int)strlen("Player")};
    for (size_t player = 0; player < result->players; player++) {
        int width = columns_of(result->names[player], column.utf8);
        if (width > column.width && width <= WIDEST_NAME) column.width = width;
    }
    return column;
}

static void name_column_free(NameColumn column) {
    if (column.utf8) freelocale(column.utf8);
}

static void put_name(Buffer *out, NameColumn column, const char *name) {
    int padding = column.width - columns_of(name, column.utf8);
    buffer_put_printable(out, span_of(name));
    buffer_repeat(out, " ", padding > 0 ? (size_t)padding : 0);
}

int percent_decimals(const pasti_knockout_result *result, int decimals) {
    int most = result->players > 50 ? 6 : 4;
    return decimals < 2 ? 1 : decimals > most ? most : decimals - 1;
}

/* A chance that is not certain is never rounded to 100%. */
static void put_chance(Buffer *out, double chance, int width) {
    char text[32];
    for (int digits = 4; digits <= 16; digits++) {
        snprintf(text, sizeof text, "%.*g", digits, 100 * chance);
        if (chance == 1 || strcmp(text, "100") != 0) break;
    }
    buffer_printf(out, "  %*s%%", width - 1, text);
}

static void put_win(Buffer *out, const WinTable *table, size_t place, double highest) {
    int decimals = percent_decimals(table->result, table->decimals) + (table->intervals != NULL);
    if (isnan(table->win[place])) {
        buffer_puts(out, "  not reached");
        return;
    }
    buffer_printf(out, "  %10.*f%%", decimals, 100 * table->win[place]);
    if (table->intervals)
        buffer_printf(out, "  %8.*f to %7.*f%%", decimals, 100 * table->intervals[place].low,
                      decimals, 100 * table->intervals[place].high);
    if (table->win[place] * BAR_WIDTH * 16 <= highest) return;
    buffer_puts(out, "  ");
    put_bar(out, table->win[place] / highest, BAR_WIDTH);
}

void print_win_table(Invocation *call, const WinTable *table) {
    const pasti_knockout_result *result = table->result;
    Buffer *out = &call->out;
    NameColumn names = name_column_new(result);
    bool two_shots = false;
    double highest = 0;
    for (size_t i = 0; i < result->players; i++) {
        two_shots |= table->named && result->chance[i] != result->follow_up[i];
        highest = fmax(highest, table->win[i]);
    }
    buffer_printf(out, "%sPlace", style(call, STYLE_DIM));
    if (table->named) buffer_printf(out, "  %-*s  Chance", names.width, "Player");
    buffer_printf(out, "%s  %11s%s%s\n", two_shots ? "  Follow-up" : "", "Wins",
                  table->intervals ? "          95% interval" : "", style(call, STYLE_PLAIN));
    for (size_t place = 0; place < result->players; place++) {
        size_t player = table->order ? table->order[place] : place;
        bool leads = highest > 0 && table->win[place] == highest;
        buffer_printf(out, "%s%5zu", leads ? style(call, STYLE_BOLD) : "", place + 1);
        if (table->named) {
            buffer_puts(out, "  ");
            put_name(out, names, result->names[player]);
            put_chance(out, result->chance[player], (int)strlen("Chance"));
        }
        if (two_shots) put_chance(out, result->follow_up[player], (int)strlen("Follow-up"));
        put_win(out, table, place, highest);
        buffer_printf(out, "%s\n", leads ? style(call, STYLE_PLAIN) : "");
    }
    name_column_free(names);
}

static const char *ordinal_suffix(size_t number) {
    static const char *const SUFFIXES[] = {"th", "st", "nd", "rd"};
    return SUFFIXES[number / 10 % 10 == 1 || number % 10 > 3 ? 0 : number % 10];
}

void print_places_table(Invocation *call, const pasti_knockout_result *result) {
    Buffer *out = &call->out;
    NameColumn names = name_column_new(result);
    int decimals = result->decimals > 2 ? 2 : 1;
    buffer_printf(out, "%s%-*s", style(call, STYLE_DIM), names.width, "Player");
    for (size_t place = 1; place <= result->players; place++)
        buffer_printf(out, " %5zu%s", place, ordinal_suffix(place));
    buffer_printf(out, "%s\n", style(call, STYLE_PLAIN));
    for (size_t player = 0; player < result->players && !out->failed; player++) {
        put_name(out, names, result->names[player]);
        for (size_t place = 0; place < result->players; place++)
            buffer_printf(out, " %6.*f%%", decimals,
                          100 * result->places[player * result->players + place]);
        buffer_putc(out, '\n');
    }
    name_column_free(names);
}
