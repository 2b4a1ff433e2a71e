#include "dots/tutor/review_move.h"

#include "dots/theory/moves.h"
#include "dots/theory/offer.h"

static const struct {
    const char *word, *phrase;
} MISTAKES[] = {
    [PASTI_DOTS_TOOK_ALL] = {"took-all", "took all instead of double-dealing"},
    [PASTI_DOTS_NEEDLESS_DOUBLE_DEAL] = {"needless-double-deal",
                                         "double-dealt instead of taking all"},
    [PASTI_DOTS_LEFT_BOXES] = {"left-boxes", "left boxes on offer"},
    [PASTI_DOTS_HALF_HEARTED] = {"half-hearted-handout", "made a half-hearted handout"},
    [PASTI_DOTS_WRONG_CHAIN] = {"wrong-chain", "opened the wrong chain"},
    [PASTI_DOTS_NEEDLESS_SACRIFICE] = {"needless-sacrifice", "made a needless sacrifice"},
    [PASTI_DOTS_MISSED_SACRIFICE] = {"missed-sacrifice", "missed a sacrifice"},
    [PASTI_DOTS_WRONG_SAFE_LINE] = {"wrong-safe-line", "drew the wrong safe line"}};

const char *mistake_word(Mistake mistake) { return MISTAKES[mistake].word; }
const char *mistake_phrase(Mistake mistake) { return MISTAKES[mistake].phrase; }

/* A search for a line that does better than the one drawn. A line replaces `best` only by beating
 * it, so the order of trying decides among equals, and with that what the mistake is called. */
typedef struct {
    Solver *solver;
    Job *job;
    const Position *position;
    int drawn;
    int best, margin;
    Mistake mistake;
} Contest;

/* If `line` is the best so far, not drawing it was a mistake of the given kind. Margins go in steps
 * of 2, and climbing them needs just one refutation, which is the costly kind of proof. */
static pasti_status try_line(Contest *contest, int line, Mistake mistake) {
    if (line == NO_LINE || line == contest->drawn) return PASTI_OK;
    for (bool better;;) {
        TRY(solver_move_reaches(contest->solver, contest->job, contest->position, line,
                                contest->margin + 2, &better));
        if (!better) return PASTI_OK;
        contest->best = line;
        contest->margin += 2;
        if (contest->mistake != PASTI_DOTS_HALF_HEARTED) contest->mistake = mistake;
    }
}

/* Taking all stays possible after any capture, so a capture can only lose by spoiling a
 * double-deal. */
static pasti_status try_takings(Contest *contest, const Offer *offer, MoveKind kind) {
    bool took = kind == MOVE_TAKES || kind == MOVE_DOUBLE_CROSS;
    Mistake mistake = took ? PASTI_DOTS_TOOK_ALL : PASTI_DOTS_LEFT_BOXES;
    if (offer->free_line != NO_LINE) return try_line(contest, offer->free_line, mistake);
    if (contest->drawn == offer->decline_line) mistake = PASTI_DOTS_NEEDLESS_DOUBLE_DEAL;
    TRY(try_line(contest, offer->take_line, mistake));
    return try_line(contest, offer->decline_line, mistake);
}

/* Safe lines go first, so that a sacrifice is named only where none of them does as well. No line
 * of a chain is better than its opening line. */
static pasti_status try_quiet_lines(Contest *contest, const Chains *chains, MoveKind kind) {
    const Chain *opened = chain_of_line(chains, contest->position->board, contest->drawn);
    if (kind == MOVE_HALF_HEARTED)
        TRY(try_line(contest, chain_opening_line(chains, opened), PASTI_DOTS_HALF_HEARTED));
    int safe[MAX_LINES], count = safe_lines(contest->position, safe);
    for (int i = 0; i < count; i++)
        TRY(try_line(contest, safe[i],
                     opened ? PASTI_DOTS_NEEDLESS_SACRIFICE : PASTI_DOTS_WRONG_SAFE_LINE));
    for (const Chain *chain = chains->chain; chain < chains->chain + chains->count; chain++)
        if (chain != opened)
            TRY(try_line(contest, chain_opening_line(chains, chain),
                         opened ? PASTI_DOTS_WRONG_CHAIN : PASTI_DOTS_MISSED_SACRIFICE));
    return PASTI_OK;
}

static pasti_dots_result result_of(const Position *position, int margin) {
    int lead = position_lead(position) + margin;
    return lead > 0 ? PASTI_DOTS_WIN : lead == 0 ? PASTI_DOTS_TIE : PASTI_DOTS_LOSS;
}

pasti_status review_move(Solver *solver, Job *job, const Position *position, int margin,
                         ReviewedMove *move) {
    Contest contest = {
        solver, job, position, move->line, move->line, margin, PASTI_DOTS_NO_MISTAKE};
    Chains chains;
    chains_find(position, &chains);
    MoveKind kind = move_kind(position, &chains, move->line);
    Offer offer = offer_find(position);
    TRY(offer.boxes > 0 ? try_takings(&contest, &offer, kind)
                        : try_quiet_lines(&contest, &chains, kind));
    move->exact = true;
    move->margin = margin;
    move->loss = contest.margin - margin;
    move->best = contest.best;
    move->mistake = contest.mistake;
    move->before = result_of(position, contest.margin);
    move->after = result_of(position, margin);
    return PASTI_OK;
}
