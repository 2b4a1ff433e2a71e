#include "dots/tutor/verdict.h"

#include "dots/tutor/words.h"

static pasti_status search(Solver *solver, Job *job, const Lesson *lesson, Verdict *verdict) {
    int line = lesson->advice.line;
    pasti_status status =
        solver_margin(solver, job, &lesson->position, &verdict->margin, &verdict->best);
    if (verdict->best == line) {
        verdict->move_margin = verdict->margin;
        return status;
    }
    TRY(status);
    return solver_move_margin(solver, job, &lesson->position, line, &verdict->move_margin);
}

Verdict verdict_reach(Solver *solver, Job *job, const Lesson *lesson) {
    int open = position_open_boxes(&lesson->position);
    Verdict verdict = {.margin = {-open, open}, .move_margin = {-open, open}, .best = NO_LINE};
    if (open == 0) return verdict;
    if (solver) verdict.stopped = search(solver, job, lesson, &verdict);
    if (verdict.move_margin.high > verdict.margin.high)
        verdict.move_margin.high = verdict.margin.high;
    if (verdict.move_margin.low >= verdict.margin.high) verdict.kind = PASTI_DOTS_OPTIMAL;
    if (verdict.move_margin.high < verdict.margin.low) verdict.kind = PASTI_DOTS_NOT_OPTIMAL;
    return verdict;
}

static void tell_agreement(Buffer *out, const Lesson *lesson, const Verdict *verdict) {
    const Position *position = &lesson->position;
    buffer_printf(out, "The solver agrees: %s is a best move, and best play ends in %s.",
                  line_name(position->board, lesson->advice.line).text,
                  words_for_ending(position, verdict->margin.low).text);
    int forecast;
    if (lesson_forecast(lesson, &forecast) && forecast != verdict->margin.low)
        buffer_printf(out, " The rules forecast %s, so they go wrong somewhere later.",
                      words_for_ending(position, forecast).text);
}

static void tell_correction(Buffer *out, const Lesson *lesson, const Verdict *verdict) {
    const Position *position = &lesson->position;
    buffer_printf(out,
                  "But the rule of thumb is wrong here. The solver proves that %s is better: it "
                  "%s, and best play then ends in %s.",
                  line_name(position->board, verdict->best).text,
                  words_for_move(position, verdict->best).text,
                  words_for_ending(position, verdict->margin.low).text);
    if (bounds_exact(verdict->move_margin))
        buffer_printf(out, " After %s it ends in %s.",
                      line_name(position->board, lesson->advice.line).text,
                      words_for_ending(position, verdict->move_margin.low).text);
}

static const char *why_unproven(pasti_status stopped) {
    switch (stopped) {
    case PASTI_OK: return "the solver was not asked";
    case PASTI_OUT_OF_TIME: return "the solver ran out of time";
    case PASTI_CANCELLED: return "the solver was interrupted";
    case PASTI_TOO_LARGE: return "too much play is left for the solver";
    default: return "the solver ran out of memory";
    }
}

static void tell_doubt(Buffer *out, const Lesson *lesson, const Verdict *verdict) {
    const Position *position = &lesson->position;
    buffer_printf(out, "The advice to draw %s is only a rule of thumb, and is unproven: %s.",
                  line_name(position->board, lesson->advice.line).text,
                  why_unproven(verdict->stopped));
    int forecast;
    if (bounds_exact(verdict->margin) && verdict->best != NO_LINE)
        buffer_printf(out, " It did prove that %s is a best move, and leads to %s.",
                      line_name(position->board, verdict->best).text,
                      words_for_ending(position, verdict->margin.low).text);
    else if (lesson_forecast(lesson, &forecast))
        buffer_printf(out, " If both sides follow the rules, expect %s.",
                      words_for_ending(position, forecast).text);
}

void verdict_tell(Buffer *out, const Lesson *lesson, const Verdict *verdict) {
    if (lesson->advice.rule == RULE_GAME_OVER) return;
    if (lesson->first.rule == RULE_TAKE_FREE)
        buffer_puts(out,
                    "Taking the free boxes is always right; the move after them needs checking. ");
    switch (verdict->kind) {
    case PASTI_DOTS_OPTIMAL: tell_agreement(out, lesson, verdict); break;
    case PASTI_DOTS_NOT_OPTIMAL: tell_correction(out, lesson, verdict); break;
    case PASTI_DOTS_UNCHECKED: tell_doubt(out, lesson, verdict); break;
    }
    buffer_putc(out, '\n');
}
