#include "dots/carving.h"

#include "dots/theory/offer.h"
#include "support/testing.h"

enum { TOP, BOTTOM, LEFT, RIGHT, SIDES };
enum { ROWS = 32, COLS = 8, TANGLE_SIDE = 3, LOOP_COLUMN = 4, ATTEMPTS = 200 };

Position finished_board(Board board) {
    Position position = {.board = board};
    for (int line = 0; line < board_lines(board); line++) position.drawn[line] = true;
    return position;
}

static bool is_an_end(const Position *position, int box) {
    return box == OUTSIDE || position_free_sides(position, box) > 0;
}

static bool try_walk(Random *random, Position *position, int boxes) {
    Board board = position->board;
    int line = random_between(random, 0, board_lines(board) - 1);
    int end = random_between(random, 0, 1), box = line_box(board, line, end);
    if (!position->drawn[line] || !is_an_end(position, line_box(board, line, !end))) return false;
    for (int walked = 0; !is_an_end(position, box); walked++) {
        position->drawn[line] = false;
        int choices[SIDES], count = 0;
        for (int side = 0; side < SIDES; side++) {
            int next = box_side(board, box, side);
            if (next != line &&
                (walked + 1 >= boxes || !is_an_end(position, box_across(board, box, next))))
                choices[count++] = next;
        }
        if (count == 0) return false;
        line = choices[random_between(random, 0, count - 1)];
        box = box_across(board, box, line);
        if (is_an_end(position, box)) boxes = 0;
    }
    position->drawn[line] = false;
    return boxes == 0;
}

void carve_walk(Random *random, Position *position, int boxes) {
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
        Position carved = *position;
        if (!try_walk(random, &carved, boxes)) continue;
        *position = carved;
        return;
    }
}

static int erase(Workbench *bench, int row, int col, int side) {
    REQUIRE(row < ROWS);
    int line = box_side(bench->position.board, row * COLS + col, side);
    bench->position.drawn[line] = false;
    return line;
}

Workbench workbench_with_tangle(Random *random, int most_lines) {
    for (;;) {
        Workbench bench = {finished_board((Board){ROWS, COLS}), .chain_rows = 1};
        for (int erased = 0; erased < 2 * most_lines; erased++)
            erase(&bench, random_between(random, 0, TANGLE_SIDE - 1),
                  random_between(random, 0, TANGLE_SIDE - 1), random_below(random, 2) ? TOP : LEFT);
        offer_take_all(&bench.position);
        if (position_undrawn_lines(&bench.position) <= most_lines) return bench;
    }
}

/* 1-chains fit only in corners. The others lie along the right border. */
int add_chain(Workbench *bench, int length) {
    if (length == 1) {
        REQUIRE(bench->one_chains < 2);
        bool first = bench->one_chains++ == 0;
        erase(bench, first ? 0 : ROWS - 1, first ? COLS - 1 : 0, first ? TOP : BOTTOM);
        return erase(bench, first ? 0 : ROWS - 1, first ? COLS - 1 : 0, first ? RIGHT : LEFT);
    }
    int top = bench->chain_rows, bottom = top + length - 1, line = NO_LINE;
    bench->chain_rows += length;
    erase(bench, top, COLS - 1, RIGHT);
    erase(bench, bottom, COLS - 1, RIGHT);
    for (int row = top; row < bottom; row++) line = erase(bench, row, COLS - 1, BOTTOM);
    return line;
}

int add_loop(Workbench *bench, int length) {
    int top = bench->loop_rows, bottom = top + length / 2 - 1;
    bench->loop_rows += length / 2;
    for (int row = top; row < bottom; row++) {
        erase(bench, row, LOOP_COLUMN, BOTTOM);
        erase(bench, row, LOOP_COLUMN + 1, BOTTOM);
    }
    erase(bench, top, LOOP_COLUMN, RIGHT);
    return erase(bench, bottom, LOOP_COLUMN, RIGHT);
}
