#include "dots/play/levels.h"
#include "dots/play/opinion.h"
#include "report/dots_board.h"
#include "report/dots_reports.h"

#include <stdio.h>

void report_estimate(Json *json, const char *key, double margin) {
    json_double(json, key, round(margin * 100) / 100 + 0.0);
}

void report_chances(Json *json, const char *key, Chances chances) {
    if (isnan(chances.win)) {
        json_null(json, key);
        return;
    }
    json_begin_object(json, key);
    json_double(json, "win", chances.win);
    json_double(json, "tie", chances.tie);
    json_double(json, "loss", chances.loss);
    json_end_object(json);
}

static void report_line(Json *json, Board board, const pasti_dots_choice *choice, int line) {
    json_begin_object(json, NULL);
    report_move_members(json, board, line);
    json_bool(json, "exact", choice->lines[line].exact);
    report_estimate(json, "estimate", choice->lines[line].margin);
    report_chances(json, "chances", choice->line_chances[line]);
    json_end_object(json);
}

static void report_choice(Json *json, const Position *position, const pasti_dots_choice *choice,
                          bool best_first) {
    Board board = position->board;
    json_begin_object(json, NULL);
    report_position_members(json, position);
    report_move(json, "best", board, choice->best);
    json_bool(json, "exact", choice->exact);
    report_estimate(json, "estimate", choice->estimate);
    json_int(json, "level", choice->level);
    report_chances(json, "chances", choice->chances);
    report_moves(json, "variation", board, choice->variation, choice->variation_length);
    if (choice->lines) {
        json_begin_array(json, "moves");
        for (int at = 0; best_first && at < choice->ranked; at++)
            report_line(json, board, choice, choice->ranking[at]);
        for (int line = 0; !best_first && line < board_lines(board); line++)
            if (!position->drawn[line]) report_line(json, board, choice, line);
        json_end_array(json);
    }
    json_double(json, "seconds", choice->seconds);
    json_end_object(json);
}

/* Only what is proven shows as 0 or 100. */
static int percent(double chance) {
    return chance <= 0 ? 0 : chance >= 1 ? 100 : (int)fmax(1, fmin(round(100 * chance), 99));
}

typedef struct {
    int win, tie, loss;
} Percentages;

/* The largest is what the other two leave once rounded, so that they add up. */
static Percentages percentages(Chances chances) {
    Percentages shown = {percent(chances.win), percent(chances.tie), percent(chances.loss)};
    int *largest = chances.win >= fmax(chances.tie, chances.loss) ? &shown.win
                   : chances.tie >= chances.loss                  ? &shown.tie
                                                                  : &shown.loss;
    *largest += 100 - shown.win - shown.tie - shown.loss;
    return shown;
}

/* With a tie as half. Where there can be none, it is the chance to win as that is shown. */
static int percent_worth(Chances chances) {
    return chances.tie > 0 ? percent(chances_worth(chances)) : percentages(chances).win;
}

void put_chances(Buffer *out, Side side, Chances chances) {
    bool as_a = side == PASTI_DOTS_A;
    Percentages shown = percentages(chances);
    buffer_printf(out, "A %d%%, ", as_a ? shown.win : shown.loss);
    if (shown.tie > 0) buffer_printf(out, "tie %d%%, ", shown.tie);
    buffer_printf(out, "B %d%%", as_a ? shown.loss : shown.win);
}

static void put_margin(Buffer *out, double margin, bool exact) {
    if (exact)
        buffer_printf(out, margin != 0 ? "%+d" : "%d", (int)margin);
    else
        buffer_printf(out, "about %+.1f", (double)lround(margin * 10) / 10);
}

static void put_marked_board(const Report *report, const Position *position,
                             const pasti_dots_choice *choice) {
    BoardNotes notes = {0};
    int exact = 0, estimated = 0, unknown = 0;
    for (int at = 0; at < choice->ranked; at++) {
        int line = choice->ranking[at];
        pasti_dots_estimate value = choice->lines[line];
        char *label = notes.labels[line];
        notes.line_styles[line] = STYLE_DIM;
        if (value.exact)
            notes_label_value(&notes, line, (int)value.margin);
        else if (isnan(value.margin))
            *label = '?';
        else
            snprintf(label, sizeof notes.labels[line], "%hhu%%",
                     (unsigned char)percent_worth(choice->line_chances[line]));
        ++*(value.exact ? &exact : isnan(value.margin) ? &unknown : &estimated);
    }
    notes.highlighted[choice->best] = true;
    notes.line_styles[choice->best] = STYLE_GREEN;
    put_position(report, position, &notes);
    Buffer *out = report->text;
    char side = side_letter(position->to_move);
    buffer_putc(out, '\n');
    if (estimated)
        buffer_printf(out, "A percentage is %c's estimated chance to win after that line%s.\n",
                      side, choice->chances.tie > 0 ? ", with a tie as half" : "");
    if (exact && estimated + unknown > 0)
        buffer_printf(out, "A plain number is the line's exact margin for %c.\n", side);
    else if (exact)
        buffer_printf(out, "Each %s line shows its exact margin for %c.\n",
                      exact < position_undrawn_lines(position) ? "marked" : "undrawn", side);
    if (unknown) buffer_puts(out, "There was no time for the lines marked '?'.\n");
    if (choice->ranked > 0) buffer_putc(out, '\n');
}

static void put_ranking(const Report *report, const Position *position,
                        const pasti_dots_choice *choice) {
    Buffer *out = report->text;
    buffer_printf(out, "\n%s     Line   Win   Tie  Loss  Margin%s\n", ink(report, STYLE_BOLD),
                  ink(report, STYLE_PLAIN));
    for (int at = 0; at < choice->ranked; at++) {
        int line = choice->ranking[at];
        Chances chances = choice->line_chances[line];
        if (isnan(chances.win)) return;
        Percentages shown = percentages(chances);
        buffer_printf(out, "%3d  %-4s  %3d%%  %3d%%  %3d%%  ", at + 1,
                      line_name(position->board, line).text, shown.win, shown.tie, shown.loss);
        put_margin(out, choice->lines[line].margin, choice->lines[line].exact);
        buffer_putc(out, '\n');
    }
}

static void put_choice(const Report *report, const Position *position,
                       const pasti_dots_choice *choice, bool best_first) {
    Buffer *out = report->text;
    if (choice->best == NO_LINE) {
        put_position(report, position, NULL);
        buffer_puts(out, "\nThe game is over.\n");
        return;
    }
    put_marked_board(report, position, choice);
    buffer_printf(out, "%s%c plays %s%s", ink(report, STYLE_BOLD), side_letter(position->to_move),
                  line_name(position->board, choice->best).text, ink(report, STYLE_PLAIN));
    if (choice->exact) {
        buffer_puts(out, ", a proven best move.\n");
    } else {
        buffer_printf(out,
                      " at level %d (%s).\nChances with best play from there: ", (int)choice->level,
                      level_description(choice->level));
        put_chances(out, position->to_move, choice->chances);
        buffer_putc(out, '\n');
    }
    buffer_printf(out,
                  "Margin for %c on the boxes still open (%d): ", side_letter(position->to_move),
                  position_open_boxes(position));
    put_margin(out, choice->estimate, choice->exact);
    buffer_puts(out, choice->exact ? "\n" : " (an estimate)\n");
    if (choice->variation_length > 1)
        put_variation(out, choice->exact ? "Best play:" : "Expected play:", *position,
                      choice->variation, choice->variation_length);
    if (best_first) put_ranking(report, position, choice);
}

void report_dots_choice(const Report *report, const Position *position,
                        const pasti_dots_choice *choice, bool best_first) {
    if (report->json) report_choice(report->json, position, choice, best_first);
    if (report->text) put_choice(report, position, choice, best_first);
}
