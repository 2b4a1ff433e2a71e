#include "dots/working.h"

#include "dots/tutor/words.h"
#include "terminal.h"

#include <inttypes.h>

enum {
    WIDTH = 80,
    MOST_ROWS = MAX_BOXES, /* so that a real board's table is always whole */
    ROWS_AT_EACH_END = 8,
    MOST_RUNS = 40
};

void put_paragraphs(Buffer *out, const char *text) {
    Span rest = span_of(text), paragraph, word;
    while (span_take_until(&rest, '\n', &paragraph)) {
        size_t column = 0;
        while (span_take_word(&paragraph, &word)) {
            bool fits = column + 1 + word.length <= WIDTH;
            if (column > 0) buffer_putc(out, fits ? ' ' : '\n');
            column = (column > 0 && fits ? column + 1 : 0) + word.length;
            buffer_add(out, word);
        }
        buffer_puts(out, rest.length > 0 ? "\n\n" : "\n");
    }
}

static void put_lead_in(Buffer *text, const Working *working) {
    buffer_puts(text, "The working, by the rules of thumb:");
    for (int i = 0; i < working->lead_in_length; i++)
        buffer_printf(text, "%s %s%s", i == 0 ? " after" : "",
                      line_name(working->board, working->lead_in[i]).text,
                      i + 1 == working->lead_in_length ? "," : "");
    buffer_printf(text, " %c must open. ", side_letter(working->first_opener));
}

/* Equal neighbours are told once, with their number. */
static void put_order(Buffer *out, const Working *working) {
    Buffer text = {0};
    if (working->lines) put_lead_in(&text, working);
    buffer_puts(&text, "Order of opening: ");
    size_t at = 0;
    for (int runs = 0; at < working->count && runs < MOST_RUNS; runs++) {
        const TableRow *row = &working->rows[at];
        size_t run = 1;
        while (at + run < working->count && row[run].kind == row->kind &&
               row[run].length == row->length)
            run++;
        buffer_printf(&text, "%s%s", at > 0 ? ", " : "", words_for_row(row).text);
        if (run > 1) buffer_printf(&text, " (%zu times)", run);
        at += run;
    }
    if (at < working->count) buffer_printf(&text, " and %zu more", working->count - at);
    buffer_puts(&text,
                ". Worked back from the last, with the boxes that each player gets from there on:");
    put_paragraphs(out, buffer_span(&text).text);
    out->failed |= text.failed;
    buffer_free(&text);
}

static const char *reply_in(const Working *working, size_t at) {
    const TableRow *row = &working->rows[at];
    if (row->declined) return "double-deals";
    if (at + 1 == working->count) return "takes all";
    int64_t incentive = table_incentive(working->rows, working->count, at);
    return incentive > 0 && incentive == row_price(row) ? "takes all (or declines)"
                                                        : "takes all; roles swap";
}

static void put_row(Buffer *out, const Working *working, size_t at, int width) {
    const TableRow *row = &working->rows[at];
    Side opener = row->first_opens ? working->first_opener : opponent_of(working->first_opener);
    buffer_printf(out, "%*zu  %c %-9s %-4s %*" PRId64 " %*" PRId64, width - 3, at + 1,
                  side_letter(opener), words_for_row(row).text,
                  working->lines ? line_name(working->board, working->lines[at]).text : "", width,
                  row->opener, width, row->taker);
    if (row_price(row) > 0 && at + 1 < working->count)
        buffer_printf(out, " %*" PRId64 " %5d", width + 3,
                      table_incentive(working->rows, working->count, at), row_price(row));
    else
        buffer_printf(out, " %*s %5s", width + 3, "-", "-");
    buffer_printf(out, "  %c %s\n", side_letter(opponent_of(opener)), reply_in(working, at));
}

void put_working(Invocation *call, const Working *working) {
    Buffer *out = &call->out;
    put_order(out, working);
    bool cut = working->count > MOST_ROWS;
    int width = cut ? 10 : 6;
    buffer_printf(out, "\n%s%*s  %-16s %*s %*s %*s %5s  %s%s\n", style(call, STYLE_BOLD), width - 3,
                  "#", "opens", width, "opener", width, "taker", width + 3, "incentive", "price",
                  "reply", style(call, STYLE_PLAIN));
    for (size_t at = working->count; at-- > 0;) {
        put_row(out, working, at, width);
        if (!cut || at != working->count - ROWS_AT_EACH_END) continue;
        buffer_printf(out, "%*s  %zu more, which --json lists\n", width - 3, "...",
                      at - ROWS_AT_EACH_END);
        at = ROWS_AT_EACH_END;
    }
}
