#include "report/dots_explain.h"

#include "arguments.h"
#include "dots/explanation.h"
#include "dots/input.h"

static pasti_status answer(Invocation *call, const Position *position, void *solver) {
    pasti_dots_explanation *explanation;
    pasti_status status = pasti_dots_explain(call->context, solver, position, &explanation);
    if (!explanation) return status;
    if (call->json) {
        report_dots_explanation(&(Json){.out = &call->out}, position, explanation);
        buffer_putc(&call->out, '\n');
    } else {
        put_explanation(call, position, explanation);
    }
    pasti_dots_explanation_free(explanation);
    return status;
}

static pasti_status answer_one(Invocation *call, pasti_dots_solver *solver) {
    DotsInput input;
    TRY(dots_input_read(call, &input));
    if (!call->json) dots_input_put_assumptions(call, &input);
    return answer(call, &input.position, solver);
}

static pasti_status run(Invocation *call) {
    pasti_dots_solver *solver;
    TRY(pasti_dots_solver_new(call->context, &solver));
    pasti_status status =
        flag_given(call, "--batch") ? dots_batch(call, answer, solver) : answer_one(call, solver);
    pasti_dots_solver_free(solver);
    return status;
}

const Command dots_explain_command = {
    .name = "dots explain",
    .usage = "INPUT [flags]",
    .summary = "chains, loops and a teacher's advice, checked by the solver",
    .details = "Marks the chains and loops on the board, gives the move that the rules of thumb\n"
               "choose, and shows the working. The solver checks that move within --time (2s by\n"
               "default). Where the rules are wrong it gives a better move, and where it cannot\n"
               "finish the advice is marked unproven.\n"
               "\n"
               "The rules of thumb, as the advice numbers them:\n"
               "  1  Avoid drawing the third side of a box.\n"
               "  2  Keep the largest chain for last; with no chain, the largest loop.\n"
               "  3  Open the rest shortest first, counting a loop as two shorter.\n"
               "  4  Where chains meet, open the least, let the others merge, and repeat.\n"
               "  5  Decline the last 2 boxes (4 of a loop) if control is worth more than that.\n"
               "  6  The first player wants dots + long chains even, and the second odd.\n",
    .examples = "pasti dots explain 3x3:111001111111101110110000\n"
                "pasti dots explain game.txt --at 30\n"
                "pasti dots explain --batch positions.txt --time 100ms\n",
    .flags = {DOTS_INPUT_FLAGS, DOTS_BATCH_FLAGS},
    .run = run};
