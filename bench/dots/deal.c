/* dots_deal UNDRAWN COUNT SEED: prints random 5x5 positions in which every line drawn was safe. */
#include "dots/board/notation.h"
#include "positions.h"

#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    enum { FEWEST_UNDRAWN = 30, LINES = 60 };
    long undrawn = argc == 4 ? strtol(argv[1], NULL, 10) : 0;
    if (undrawn < FEWEST_UNDRAWN || undrawn > LINES) {
        fputs("usage: dots_deal UNDRAWN COUNT SEED, with 30 to 60 lines undrawn\n", stderr);
        return EXIT_FAILURE;
    }
    Random random = {random_mix(strtoull(argv[3], NULL, 10))};
    for (long count = strtol(argv[2], NULL, 10); count > 0; count--) {
        Position position = safe_position(&random, (Board){5, 5}, (int)undrawn);
        puts(position_text(&position).text);
    }
    return EXIT_SUCCESS;
}
