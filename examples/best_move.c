/* Prints the margin and a best move of a Dots-and-Boxes position:  best_move 3x3 */
#include <pasti/dots.h>

#include <stdio.h>

int main(int argc, char **argv) {
    pasti_context *context = pasti_context_new();
    if (!context) return 1;
    pasti_set_time(context, 60);

    pasti_dots_position *position = NULL;
    pasti_dots_solver *solver = NULL;
    pasti_dots_solution *solution = NULL;
    pasti_status status = pasti_dots_position_new(context, argc > 1 ? argv[1] : "3x3", &position);
    if (status == PASTI_OK) status = pasti_dots_solver_new(context, &solver);
    if (status == PASTI_OK)
        status = pasti_dots_solve(context, solver, position, PASTI_DOTS_FIND_MARGIN, &solution);

    char name[PASTI_DOTS_NAME_SIZE];
    if (status == PASTI_OK)
        printf("%d %s\n", solution->margin.low,
               pasti_dots_line_name(position, solution->best, name));
    else
        fprintf(stderr, "%s\n", pasti_error(context));

    pasti_dots_solution_free(solution);
    pasti_dots_solver_free(solver);
    pasti_dots_position_free(position);
    pasti_context_free(context);
    return status != PASTI_OK;
}
