#include "starts.h"

#include "dots/solve/bounds.h"
#include "dots/theory/move_kinds.h"
#include "dots/theory/offer.h"

enum { OPENING_LINES = 5, LEAST_FIRST_LINKS = 34 };

static const int MOST_FIRST_LINKS[] = {[SMALL_BOARDS] = 43, [LARGE_BOARDS] = 54};

/* The share that start from a few lines. The others have up to this share of the safe lines. */
static const double OPENINGS = 0.5, MOST_DRAWN = 0.8;

/* The share that start late, and of those, after careless play. The search seldom asks the network
 * about such positions, but the levels that do not search have no other opinion of them. */
static const double LATE = 0.08, CARELESS = 0.3;

typedef struct {
    int share, least_rows, most_rows, least_cols, most_cols; /* the share is in thousandths */
    double labelled_whole;                                   /* the share of its games */
} BoardKind;

static const BoardKind SMALL[] = {
    {880, 5, 5, 5, 5, 0.12}, {110, 3, 5, 4, 6, 0.12}, {10, 1, 2, 7, 15, 0.12}};
static const BoardKind LARGE[] = {{450, 7, 7, 7, 7, 0.04},   {300, 9, 9, 9, 9, 0.015},
                                  {225, 6, 10, 6, 10, 0.02}, {17, 2, 4, 16, 32, 0.03},
                                  {4, 9, 16, 11, 16, 0.1},   {4, 5, 8, 12, 32, 0.1}};

/* Draws safe lines until they run out, and returns them in order. */
static int draw_safe_lines(Random *random, Position *position, int drawn[MAX_LINES]) {
    int lines[MAX_LINES], count = 0;
    for (int left = safe_lines(position, lines); left > 0;) {
        int *line = &lines[random_below(random, (uint64_t)left)];
        if (line_is_safe(position, *line)) position->drawn[drawn[count++] = *line] = true;
        *line = lines[--left];
    }
    return count;
}

static void play_safely(Random *random, Position *position, bool late) {
    int drawn[MAX_LINES], count = draw_safe_lines(random, position, drawn);
    int early = random_unit(random) < OPENINGS ? OPENING_LINES : (int)(count * MOST_DRAWN);
    int kept = late ? random_between(random, (int)(count * MOST_DRAWN), count)
                    : random_between(random, 0, early);
    for (int index = kept; index < count; index++) position->drawn[drawn[index]] = false;
}

/* Draws from a quarter to three fifths of the lines, safe or not. */
static void play_carelessly(Random *random, Position *position) {
    int lines = board_lines(position->board);
    for (int left = random_between(random, lines / 4, lines * 3 / 5); left > 0;) {
        int line = random_between(random, 0, lines - 1);
        if (position->drawn[line]) continue;
        position_play(position, line);
        left--;
    }
    offer_take_all(position);
}

Start random_start(Random *random, BoardClass boards) {
    const BoardKind *kind = boards == SMALL_BOARDS ? SMALL : LARGE;
    for (int roll = random_between(random, 0, 999); roll >= kind->share; kind++)
        roll -= kind->share;
    Start start = {.first_links =
                       random_between(random, LEAST_FIRST_LINKS, MOST_FIRST_LINKS[boards])};
    if (random_unit(random) < kind->labelled_whole) start.first_links = MAX_LINES;
    Position *position = &start.position;
    position->board.rows = random_between(random, kind->least_rows, kind->most_rows);
    position->board.cols = random_between(random, kind->least_cols, kind->most_cols);
    start.to_the_end = random_unit(random) < LATE;
    if (start.to_the_end && random_unit(random) < CARELESS)
        play_carelessly(random, position);
    else
        play_safely(random, position, start.to_the_end);
    return start;
}
