/* Puts a lesson and the solver's verdict into the public form. */
#include "pasti/dots/explain.h"

#include "dots/theory/moves.h"
#include "dots/tutor/teach.h"
#include "dots/tutor/verdict.h"

#include <stdlib.h>

static const double DEFAULT_SECONDS = 2;

/* An explanation, and all that it points to. */
typedef struct {
    pasti_dots_explanation explanation;
    Lesson lesson;
    Buffer text;
    pasti_dots_chain chains[MAX_BOXES];
    int boxes[MAX_BOXES], lines[MAX_LINES], loony[MAX_LINES], step_lines[MAX_BOXES];
} Result;

static pasti_dots_phase phase_of(const Lesson *lesson) {
    if (lesson->first.rule == RULE_GAME_OVER) return PASTI_DOTS_OVER;
    if (lesson->first.offer.boxes > 0) return PASTI_DOTS_TAKING;
    return safe_lines(&lesson->start, NULL) > 0 ? PASTI_DOTS_SAFE_MOVES : PASTI_DOTS_OPENING_CHAINS;
}

static void publish_chains(Result *result) {
    Chains chains;
    chains_find(&result->lesson.start, &chains);
    for (int i = 0; i < chains.count; i++) {
        const Chain *chain = &chains.chain[i];
        int *boxes = &result->boxes[chain->first_box], *lines = &result->lines[chain->first_line];
        for (int k = 0; k < chain->length; k++) boxes[k] = chain_box(&chains, chain, k);
        for (int k = 0; k < chain->lines; k++) lines[k] = chain_line(&chains, chain, k);
        result->chains[i] =
            (pasti_dots_chain){.kind = chain->loop ? PASTI_DOTS_LOOP : PASTI_DOTS_CHAIN,
                               .opened = chain->opened,
                               .attached = chain_attached(chain),
                               .boxes = boxes,
                               .length = chain->length,
                               .lines = lines,
                               .line_count = chain->lines};
    }
    result->explanation.chains = result->chains;
    result->explanation.chain_count = chains.count;
}

static void publish_loony_moves(Result *result) {
    const Position *start = &result->lesson.start;
    result->explanation.loony = result->loony;
    for (int line = 0; line < board_lines(start->board); line++)
        if (!start->drawn[line] && move_is_loony(start, line))
            result->loony[result->explanation.loony_count++] = line;
}

static void publish_working(Result *result) {
    const Lesson *lesson = &result->lesson;
    pasti_dots_explanation *explanation = &result->explanation;
    for (int i = 0; i < lesson->plan.count; i++)
        result->step_lines[i] = lesson->plan.opening[i].line;
    explanation->lead_in = lesson->lead_in;
    explanation->lead_in_length = lesson->plan.count > 0 ? lesson->lead_in_length : 0;
    explanation->first_opener = lesson->endgame.to_move;
    explanation->steps = lesson->plan.row;
    explanation->step_lines = result->step_lines;
    explanation->step_count = lesson->plan.count;
}

/* Taking a free box is optimal by a theorem, whatever the verdict on the decision after it. */
static void publish_verdict(Result *result, const Verdict *verdict) {
    pasti_dots_explanation *explanation = &result->explanation;
    int free_boxes = lesson_free_boxes(&result->lesson);
    explanation->margin =
        (Bounds){verdict->margin.low + free_boxes, verdict->margin.high + free_boxes};
    explanation->move_margin = free_boxes > 0 ? explanation->margin : verdict->move_margin;
    explanation->verdict = free_boxes > 0 ? PASTI_DOTS_OPTIMAL : verdict->kind;
    explanation->better = explanation->verdict == PASTI_DOTS_NOT_OPTIMAL ? verdict->best : NO_LINE;
}

pasti_status pasti_dots_explain(pasti_context *context, pasti_dots_solver *solver,
                                const pasti_dots_position *position,
                                pasti_dots_explanation **explanation) {
    *explanation = NULL;
    Job job;
    job_begin(&job, context);
    if (context->seconds <= 0) job_allow_time(&job, DEFAULT_SECONDS);
    Result *result = calloc(1, sizeof *result);
    if (!result) return OUT_OF_MEMORY(context);
    Lesson *lesson = &result->lesson;
    lesson_prepare(lesson, position);
    teach_lesson(&result->text, lesson);
    Verdict verdict = verdict_reach(solver, &job, lesson);
    verdict_tell(&result->text, lesson, &verdict);
    if (result->text.failed) {
        pasti_dots_explanation_free(&result->explanation);
        return OUT_OF_MEMORY(context);
    }
    result->text.text[--result->text.length] = '\0'; /* the last paragraph's newline */
    result->explanation = (pasti_dots_explanation){.phase = phase_of(lesson),
                                                   .move = lesson->first.line,
                                                   .rule = rule_word(lesson->first.rule),
                                                   .text = result->text.text};
    publish_chains(result);
    publish_loony_moves(result);
    publish_working(result);
    publish_verdict(result, &verdict);
    *explanation = &result->explanation;
    return verdict.stopped == PASTI_CANCELLED ? PASTI_CANCELLED : PASTI_OK;
}

void pasti_dots_explanation_free(pasti_dots_explanation *explanation) {
    Result *result = (Result *)explanation;
    if (result) buffer_free(&result->text);
    free(result);
}
