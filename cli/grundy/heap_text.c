/* The answers about a heap game, as text. */
#include "grundy/heap_game.h"
#include "grundy/verdict.h"
#include "terminal.h"

#include <inttypes.h>
#include <stdio.h>

enum {
    COLUMNS = 80,
    MOST_UNASKED_VALUES = 300 /* a screenful */
};

static int digits_of(uint64_t number) { return snprintf(NULL, 0, "%" PRIu64, number); }

static void put_right_aligned(Buffer *out, uint64_t number, int width) {
    for (uint64_t rest = number / 10; rest > 0; rest /= 10) width--;
    while (--width > 0) buffer_putc(out, ' ');
    buffer_put_unsigned(out, number);
}

/* Rows are a whole number of periods long where that fits, so that the columns show it. */
static void put_values(Buffer *out, const pasti_grundy_sequence *sequence, uint64_t last) {
    int heap_width = digits_of(last) < 4 ? 4 : digits_of(last);
    int value_width = digits_of(sequence->largest_value) + 1;
    uint64_t fitting = (uint64_t)((COLUMNS - heap_width - 1) / value_width);
    uint64_t unit = sequence->period > 0 && sequence->period <= fitting ? sequence->period : 10;
    uint64_t per_row = fitting / unit * unit;
    if (per_row > 20 && unit > 10) per_row = unit;
    buffer_printf(out, "\n%*s  values", heap_width, "heap");
    for (uint64_t heap = 0; heap <= last && !out->failed; heap++) {
        if (heap % per_row == 0) {
            buffer_putc(out, '\n');
            put_right_aligned(out, heap, heap_width);
            buffer_putc(out, ' ');
        }
        put_right_aligned(out, (uint64_t)pasti_grundy_heap_value(sequence, heap), value_width);
    }
    buffer_putc(out, '\n');
}

static void put_period(Invocation *call, const pasti_grundy_sequence *sequence) {
    Buffer *out = &call->out;
    if (sequence->period == 0) {
        buffer_printf(out,
                      "No period is proven by heaps 0 to %" PRIu64
                      ". Their largest value is %" PRIu32 ".\n",
                      sequence->searched, sequence->largest_value);
        return;
    }
    buffer_printf(out,
                  "%sPeriod %" PRIu64 ", from heap %" PRIu64 " on.%s The largest value is %" PRIu32
                  ".\n",
                  style(call, STYLE_BOLD), sequence->period, sequence->preperiod,
                  style(call, STYLE_PLAIN), sequence->largest_value);
    buffer_printf(out,
                  "Proof: G(n + %" PRIu64 ") = G(n) was checked from n = %" PRIu64
                  " as far as heap %" PRIu64 ", and by\nGuy and Smith's theorem it then holds for "
                  "ever.\n",
                  sequence->period, sequence->preperiod, sequence->proof_heap);
}

static void put_play(Invocation *call, const pasti_grundy_heap_play *play) {
    Buffer *out = &call->out;
    put_verdict(call, play->nim_sum);
    for (size_t i = 0; i < play->winning_move_count; i++) {
        pasti_grundy_heap_move move = play->winning_moves[i];
        buffer_printf(out, "  from %" PRIu64 ", take %" PRIu64 " and leave ", move.heap, move.take);
        if (move.smaller > 0) buffer_printf(out, "%" PRIu64 " + ", move.smaller);
        if (move.larger > 0)
            buffer_printf(out, "%" PRIu64 "\n", move.larger);
        else
            buffer_puts(out, "nothing\n");
    }
    if (play->more_moves) buffer_puts(out, "  and more; raise --moves to see them\n");
}

void put_heap_answer(Invocation *call, const HeapAnswer *answer, const char *stopped) {
    const pasti_grundy_sequence *sequence = answer->sequence;
    uint64_t two_periods = sequence->preperiod + 2 * sequence->period;
    put_period(call, sequence);
    if (*stopped) buffer_printf(&call->out, "Stopped early: %s.\n", stopped);
    if (answer->wants_values)
        put_values(&call->out, sequence, heap_answer_last_value(answer));
    else if (!answer->wants_play && two_periods > 0 && two_periods <= MOST_UNASKED_VALUES)
        put_values(&call->out, sequence, two_periods - 1);
    if (!answer->wants_play) return;
    buffer_putc(&call->out, '\n');
    if (answer->play)
        put_play(call, answer->play);
    else
        buffer_puts(&call->out, "The winner is not known: the search did not get far enough.\n");
}
