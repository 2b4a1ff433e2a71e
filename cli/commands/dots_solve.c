#include "report/dots_solve.h"

#include "arguments.h"
#include "dots/input.h"
#include "dots/solution.h"

static const Flag FLAGS[] = {
    {"--all-moves", NULL, "find the margin of every undrawn line too", false},
    {"--result", NULL, "ask only win, tie or loss, which is faster", false},
    {0}};

typedef struct {
    pasti_dots_solver *solver;
    pasti_dots_goal goal;
} Request;

static pasti_status answer(Invocation *call, const Position *position, void *user) {
    const Request *request = user;
    pasti_dots_solution *solution = NULL;
    pasti_status status =
        pasti_dots_solve(call->context, request->solver, position, request->goal, &solution);
    if (solution && call->json) {
        report_dots_solution(&(Json){.out = &call->out}, position, solution);
        buffer_putc(&call->out, '\n');
    } else if (solution) {
        put_solution(call, position, solution);
    }
    pasti_dots_solution_free(solution);
    return status;
}

static pasti_status answer_input(Invocation *call, Request *request) {
    DotsInput input;
    TRY(dots_input_read(call, &input));
    if (!call->json) dots_input_put_assumptions(call, &input);
    return answer(call, &input.position, request);
}

static pasti_status run(Invocation *call) {
    TRY(flags_exclude(call, "--all-moves", "--result"));
    Request request = {.goal = PASTI_DOTS_FIND_MARGIN};
    if (flag_given(call, "--all-moves")) request.goal = PASTI_DOTS_FIND_ALL_MOVES;
    if (flag_given(call, "--result")) request.goal = PASTI_DOTS_FIND_RESULT;
    TRY(pasti_dots_solver_new(call->context, &request.solver));
    pasti_status status = flag_given(call, "--batch") ? dots_batch(call, answer, &request)
                                                      : answer_input(call, &request);
    pasti_dots_solver_free(request.solver);
    return status;
}

const Command dots_solve_command = {
    .name = "dots solve",
    .usage = "INPUT [flags]",
    .summary = "who wins, by how much, and how",
    .details = "INPUT is a position, a diagram, a game record or a link: as text, in a file, or -\n"
               "for stdin. Sizes count boxes. A margin is the open boxes that the side to move\n"
               "takes less those that the opponent takes, with best play. A search that is\n"
               "stopped by --time or Ctrl-C prints the bounds that it has proven.\n",
    .examples = "pasti dots solve 3x3\n"
                "pasti dots solve 3x3:000001111010010000001000 --all-moves\n"
                "pasti dots solve 4x4 --result --time 1m\n"
                "pasti dots solve --batch positions.txt\n",
    .flags = {FLAGS, DOTS_INPUT_FLAGS, DOTS_BATCH_FLAGS},
    .run = run};
