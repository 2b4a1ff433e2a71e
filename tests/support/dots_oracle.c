#include "support/dots_oracle.h"

#include "dots/board/notation.h"
#include "support/testing.h"

#include <stdlib.h>

typedef struct {
    int count;
    int line[ORACLE_MAX_LINES];
    uint32_t box_sides[ORACLE_MAX_LINES][2]; /* the undrawn sides of each box beside the line */
} Lines;

static Lines undrawn_lines(const Position *position) {
    int rows = position->board.rows, cols = position->board.cols, across = (rows + 1) * cols;
    int index_of[MAX_LINES] = {0};
    Lines lines = {0};
    for (int line = 0; line < across + rows * (cols + 1); line++) {
        if (position->drawn[line]) continue;
        REQUIRE(lines.count < ORACLE_MAX_LINES);
        index_of[line] = lines.count;
        lines.line[lines.count++] = line;
    }
    for (int box = 0; box < rows * cols; box++) {
        int left = across + box / cols * (cols + 1) + box % cols;
        int sides[4] = {box, box + cols, left, left + 1};
        uint32_t mask = 0;
        for (int i = 0; i < 4; i++)
            if (!position->drawn[sides[i]]) mask |= 1U << index_of[sides[i]];
        for (int i = 0; i < 4; i++)
            if (!position->drawn[sides[i]]) lines.box_sides[index_of[sides[i]]][i % 2] = mask;
    }
    return lines;
}

static int move_margin(const Lines *lines, const int16_t *margins, uint32_t undrawn, int index) {
    uint32_t bit = 1U << index;
    int taken = ((lines->box_sides[index][0] & undrawn) == bit) +
                ((lines->box_sides[index][1] & undrawn) == bit);
    return taken ? taken + margins[undrawn ^ bit] : -margins[undrawn ^ bit];
}

int oracle_margin(const Position *position, int move_margins[MAX_LINES]) {
    Lines lines = undrawn_lines(position);
    uint32_t all = (1U << lines.count) - 1;
    int16_t *margins = calloc((size_t)all + 1, sizeof *margins);
    REQUIRE(margins);
    for (uint32_t undrawn = 1; undrawn <= all; undrawn++) {
        int best = -MAX_BOXES;
        for (uint32_t rest = undrawn; rest; rest &= rest - 1) {
            int margin = move_margin(&lines, margins, undrawn, __builtin_ctz(rest));
            best = margin > best ? margin : best;
        }
        margins[undrawn] = (int16_t)best;
    }
    for (int i = 0; move_margins && i < lines.count; i++)
        move_margins[lines.line[i]] = move_margin(&lines, margins, all, i);
    int margin = margins[all];
    free(margins);
    return margin;
}

/* 0 takes a box, 1 is safe, 2 draws a third side. */
static int reluctance(const Position *position, int line) {
    int fewest = 4;
    for (int end = 0; end < 2; end++) {
        int box = line_box(position->board, line, end);
        int sides = box == OUTSIDE ? 4 : position_free_sides(position, box);
        fewest = sides < fewest ? sides : fewest;
    }
    return fewest == 1 ? 0 : fewest == 2 ? 2 : 1;
}

static Position play_until(Random *random, Board board, int undrawn, bool sensibly) {
    Position position = {.board = board};
    for (int left = board_lines(board); left > undrawn; left--) {
        int chosen = NO_LINE;
        double least = 4;
        for (int line = 0; line < board_lines(board); line++) {
            if (position.drawn[line]) continue;
            double rank = random_unit(random) + (sensibly ? reluctance(&position, line) : 0);
            if (rank < least) least = rank, chosen = line;
        }
        position_play(&position, chosen);
    }
    return position;
}

Position random_position(Random *random, Board board, int undrawn) {
    return play_until(random, board, undrawn, false);
}

Position random_played_position(Random *random, Board board, int undrawn) {
    return play_until(random, board, undrawn, true);
}

Position position_from(const char *text) {
    pasti_context context = {0};
    Position position;
    ASSERT_OK(&context, position_read(&context, span_of(text), &position, NULL));
    return position;
}
