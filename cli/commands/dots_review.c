#include "report/dots_review.h"

#include "dots/input.h"
#include "dots/review_text.h"

static void print_review(Invocation *call, const DotsInput *input,
                         const pasti_dots_review *review) {
    if (call->json) {
        report_dots_review(&(Json){.out = &call->out}, &input->game, review);
        buffer_putc(&call->out, '\n');
    } else {
        dots_input_put_assumptions(call, input);
        put_review(call, &input->game, review);
    }
}

static pasti_status run(Invocation *call) {
    DotsInput input;
    TRY(dots_input_read_record(call, &input));
    pasti_dots_solver *solver;
    TRY(pasti_dots_solver_new(call->context, &solver));
    pasti_dots_review *review;
    pasti_status status = pasti_dots_review_game(call->context, solver, &input.game, &review);
    pasti_dots_solver_free(solver);
    if (review) print_review(call, &input, review);
    pasti_dots_review_free(review);
    return status;
}

const Command dots_review_command = {
    .name = "dots review",
    .usage = "RECORD [flags]",
    .summary = "find the mistakes in a game, and the move that decided it",
    .details = "Works back from the last move. Each gets its loss, which is the margin that it\n"
               "gave away, and a mistake also gets its kind and a better line. A box given away\n"
               "is a loss of 2.\n"
               "\n"
               "--time is for each move. The first move that needs more is the horizon: it and\n"
               "those before it get estimates, marked ~. Without --time, the exact part gets 8 s.\n"
               "--side and --score apply to the position that the record starts from.\n",
    .examples = "pasti dots review 2x2 b5 d5 a4 e4 b1 d1 a2 e2 c4 b3 d3 c2\n"
                "pasti dots review games.txt --game 3 --time 30s\n",
    .flags = {DOTS_INPUT_FLAGS},
    .run = run};
