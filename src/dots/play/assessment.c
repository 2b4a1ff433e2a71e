#include "dots/play/assessment.h"

#include "dots/play/calibration.h"
#include "dots/theory/move_kinds.h"
#include "dots/theory/offer.h"

enum {
    TARGETS_READ = 32, /* at most, for the margins of the safe lines */
    CONTENDERS = 6     /* the fewest lines that get a second look */
};

static const double SHARE_FOR_FIRST_LOOK = 0.5;

/* A line with no opinion at all may get the network's this long after the deadline. */
static const double GRACE_SECONDS = 0.01;

Opinion judge_line(Mcts *mcts, const Position *position, int line, double deadline) {
    Position after = *position;
    int taken = position_play(&after, line);
    return opinion_before(search_targets(mcts, &after, AIM_TO_MEASURE, deadline).opinion, taken);
}

/* The network's opinion of every move of one graph. */
typedef struct {
    Mcts *mcts;
    PlaneGraph graph;
    Calibration calibration;
    int count;
    PlaneMove moves[MAX_PLANE_MOVES];
    float margin[MAX_PLANE_MOVES], win[MAX_PLANE_MOVES], no_loss[MAX_PLANE_MOVES];
} Glance;

static void glance_at(Glance *glance, int target, float *chances) {
    int boxes = glance->graph.boxes;
    glance->graph.target = target;
    evaluate_moves(&glance->mcts->evaluator, &glance->graph, glance->moves, glance->count, chances);
    bool open = target > -boxes && target <= boxes;
    for (int index = 0; index < glance->count; index++)
        chances[index] =
            open ? calibrated(glance->calibration, chances[index]) : (float)(target <= -boxes);
}

/* A mean margin is the least one, and 2 for each target above it times the chance of that. */
static void glance_at_margins(Glance *glance) {
    int boxes = glance->graph.boxes, stride = 1 + 2 * (boxes / TARGETS_READ);
    for (int index = 0; index < glance->count; index++) glance->margin[index] = (float)-boxes;
    for (int first = 1; first <= boxes; first += stride) {
        int targets = lesser(stride, boxes + 1 - first);
        float chances[MAX_PLANE_MOVES];
        glance_at(glance, -boxes + 2 * (first + targets / 2), chances);
        for (int index = 0; index < glance->count; index++)
            glance->margin[index] += 2 * (float)targets * chances[index];
    }
}

/* The network judges all the safe lines of a position at once, which on a large board takes a
 * hundredth of the time that the positions after them would. */
static void glance_at_safe_lines(Mcts *mcts, const Position *position, Opinion *lines) {
    if (offer_find(position).boxes > 0) return;
    Glance glance = {.mcts = mcts};
    plane_graph_from_position(position, &glance.graph);
    glance.graph.target = -glance.graph.boxes;
    glance.count = plane_graph_moves(&glance.graph, glance.moves);
    if (glance.graph.count == 0) return;
    bool can_tie = position_can_tie(position);
    glance.calibration = calibration_for(position, &glance.graph);
    glance_at(&glance, winning_target(position), glance.win);
    glance_at(&glance, winning_target(position) - 2 * can_tie, glance.no_loss);
    glance_at_margins(&glance);
    Board board = position->board;
    for (int line = 0; line < board_lines(board); line++) {
        if (position->drawn[line] || !line_is_safe(position, line)) continue;
        PlaneMove move =
            move_between(line_box(board, line, 0) + 1, line_box(board, line, 1) + 1, 0);
        int index = 0;
        while (glance.moves[index] != move) index++;
        lines[line] =
            (Opinion){glance.margin[index],
                      .chances = chances_from(glance.win[index], glance.no_loss[index], can_tie)};
    }
}

/* By insertion, so that equal lines keep their order. */
static void sort_ranking(Assessment *assessment) {
    int *ranking = assessment->ranking;
    for (int next = 1; next < assessment->count; next++) {
        int line = ranking[next], at = next;
        for (; at > 0 && opinion_beats(assessment->lines[line], assessment->lines[ranking[at - 1]]);
             at--)
            ranking[at] = ranking[at - 1];
        ranking[at] = line;
    }
}

static bool may_work(const Mcts *mcts, double deadline) {
    return machine_seconds() < deadline && mcts->adapter.prover.job->stop != PASTI_CANCELLED;
}

/* Shares the time among the first `count` lines that are not exact. Returns whether some of them
 * became so and others did not, which leaves time over for those. */
static bool judge_first(Mcts *mcts, const Position *position, int count, double deadline,
                        Assessment *assessment) {
    int open = 0, solved = 0;
    for (int at = 0; at < count; at++) open += !assessment->lines[assessment->ranking[at]].exact;
    for (int at = 0, left = open; at < count && may_work(mcts, deadline); at++) {
        int line = assessment->ranking[at];
        if (assessment->lines[line].exact) continue;
        double now = machine_seconds();
        assessment->lines[line] = judge_line(mcts, position, line, now + (deadline - now) / left--);
        solved += assessment->lines[line].exact;
    }
    return solved > 0 && solved < open;
}

/* No line is better than one that is proven best. */
static void hold_below(Opinion best, Opinion *line) {
    if (isnan(line->margin) || line->exact) return;
    line->margin = fmin(line->margin, best.margin);
    if (best.chances.loss == 1)
        line->chances = best.chances;
    else if (best.chances.tie == 1)
        line->chances = chances_from(0, 1 - line->chances.loss, true);
}

void assess_lines(Mcts *mcts, const Position *position, int wanted, double deadline,
                  Decision *decision, Assessment *assessment) {
    Opinion *lines = assessment->lines;
    int *ranking = assessment->ranking, count = 0;
    ranking[count++] = decision->line;
    for (int line = 0; line < board_lines(position->board); line++) {
        lines[line] = NO_OPINION;
        if (!position->drawn[line] && line != decision->line) ranking[count++] = line;
    }
    assessment->count = count;
    glance_at_safe_lines(mcts, position, lines);
    lines[decision->line] = decision->opinion;
    for (int at = 0; at < count && may_work(mcts, deadline + GRACE_SECONDS); at++)
        if (isnan(lines[ranking[at]].margin))
            lines[ranking[at]] = judge_line(mcts, position, ranking[at], 0);
    sort_ranking(assessment);

    /* Near the end every line can be made exact. Before that, most are not worth a second look. */
    int first = wanted < count / 2 ? 2 * wanted + CONTENDERS : count;
    double now = machine_seconds();
    bool solving = judge_first(mcts, position, lesser(first, count),
                               now + (deadline - now) * SHARE_FOR_FIRST_LOOK, assessment);
    sort_ranking(assessment);
    int second = solving || decision->opinion.exact ? first
                 : wanted < count                   ? wanted + 2
                                                    : CONTENDERS;
    while (judge_first(mcts, position, lesser(second, count), deadline, assessment)) continue;

    bool all_exact = true;
    for (int at = 0; at < count; at++) {
        if (decision->opinion.exact) hold_below(decision->opinion, &lines[ranking[at]]);
        all_exact &= lines[ranking[at]].exact;
    }
    /* A win or a tie that the first search proved stands, even if its line's own did not. */
    if (decision->opinion.chances.loss == 0 && lines[decision->line].chances.loss > 0)
        lines[decision->line] = decision->opinion;
    sort_ranking(assessment);
    Opinion best = lines[ranking[0]];
    best.exact &= all_exact || decision->opinion.exact;
    int target = best.exact                     ? (int)best.margin
                 : ranking[0] == decision->line ? decision->target
                                                : winning_target(position);
    *decision = (Decision){ranking[0], target, best};
}
