#include "dots/theory/count.h"

#include "dots/theory/moves.h"
#include "dots/theory/offer.h"
#include "dots/theory/plan.h"

#include <string.h>

/* A plan looks at every box once for each chain. This many looks take about 20 ms, which bounds a
 * move on the largest boards, and does not depend on the machine as a clock would. */
enum { LOOKS_ALLOWED = 400000 };

typedef struct {
    bool known, wins;
    uint8_t long_chains, loops;
    int16_t margin, line;
} Outcome;

typedef struct {
    Position position;
    bool for_last_turn;
    int looks_left;
    int safe_count, safe[MAX_LINES];
    Outcome after[1 << MOST_SAFE_LINES_READ]; /* by the set of safe lines drawn */
} Reader;

int turns_left(const Position *position) {
    return position_undrawn_lines(position) - position_open_boxes(position);
}

bool plays_for_last_turn(const Position *position) {
    return position_open_boxes(position) < 2 * LONG_CHAIN;
}

/* Each loop ends in a double-cross, which adds a turn. */
static bool favours_mover(bool for_last_turn, int turns, int long_chains, int loops) {
    return for_last_turn ? (turns + loops) % 2 == 0 : (turns + long_chains) % 2 != 0;
}

static Outcome outcome_of_plan(Reader *reader) {
    Plan plan;
    plan_make(&reader->position, &plan);
    reader->looks_left -= (plan.count + 1) * board_boxes(reader->position.board);
    bool wins = favours_mover(reader->for_last_turn, turns_left(&reader->position),
                              plan.long_chains, plan.loops);
    return (Outcome){
        true, wins, (uint8_t)plan.long_chains, (uint8_t)plan.loops, (int16_t)plan.margin, NO_LINE};
}

static bool is_better(Outcome one, Outcome other) {
    if (!other.known) return true;
    return one.wins != other.wins ? one.wins : one.margin > other.margin;
}

/* The outcome for the player who drew `line` and gave `given` boxes, from the opponent's. */
static Outcome outcome_before(Outcome after, int line, int given) {
    after.wins = !after.wins;
    after.margin = (int16_t)(-after.margin - given);
    after.line = (int16_t)line;
    return after;
}

/* Not `known` if the allowance ran out. */
static Outcome read_from(Reader *reader, unsigned drawn) {
    Outcome best = reader->after[drawn];
    if (best.known || reader->looks_left <= 0) return best;
    for (int i = 0; i < reader->safe_count; i++) {
        int line = reader->safe[i];
        if (drawn >> i & 1 || !line_is_safe(&reader->position, line)) continue;
        reader->position.drawn[line] = true;
        Outcome outcome = outcome_before(read_from(reader, drawn | 1U << i), line, 0);
        reader->position.drawn[line] = false;
        if (!outcome.known) return outcome;
        if (is_better(outcome, best)) best = outcome;
    }
    return reader->after[drawn] = best.known ? best : outcome_of_plan(reader);
}

static Outcome read_position(Reader *reader, const Position *position) {
    reader->position = *position;
    reader->safe_count = safe_lines(position, reader->safe);
    if (reader->safe_count > MOST_SAFE_LINES_READ) return (Outcome){.known = false};
    memset(reader->after, 0, sizeof *reader->after << reader->safe_count);
    return read_from(reader, 0);
}

static void reader_begin(Reader *reader, const Position *position) {
    reader->for_last_turn = plays_for_last_turn(position);
    reader->looks_left = LOOKS_ALLOWED;
}

/* The safe lines are those of the position read last. */
static Count count_of(const Reader *reader, Outcome outcome) {
    Count count = {.read = true,
                   .wins = outcome.wins,
                   .line = outcome.line,
                   .long_chains = outcome.long_chains,
                   .loops = outcome.loops,
                   .margin = outcome.margin};
    for (unsigned drawn = 0; reader->after[drawn].line != NO_LINE;) {
        int line = count.safe[count.safe_count++] = reader->after[drawn].line;
        for (int i = 0; i < reader->safe_count; i++)
            drawn |= (unsigned)(reader->safe[i] == line) << i;
    }
    return count;
}

/* The chains on the board once `line` is drawn, judged for the player who draws it. */
static Count standing_count(const Reader *reader, int turns, int line) {
    Position after = reader->position;
    after.drawn[line] = true;
    Chains chains;
    chains_find(&after, &chains);
    Count count = {.line = line};
    for (int i = 0; i < chains.count; i++) {
        count.long_chains += chain_is_long(&chains.chain[i]);
        count.loops += chains.chain[i].loop;
    }
    count.wins = favours_mover(reader->for_last_turn, turns, count.long_chains, count.loops);
    return count;
}

Count count_safe_lines(const Position *position) {
    Reader reader;
    reader_begin(&reader, position);
    Outcome outcome = read_position(&reader, position);
    if (outcome.known) return count_of(&reader, outcome);
    int turns = turns_left(position);
    for (int i = 0; i < reader.safe_count; i++) {
        Count count = standing_count(&reader, turns, reader.safe[i]);
        if (count.wins) return count;
    }
    return standing_count(&reader, turns, reader.safe[0]);
}

Count count_sacrifices(const Position *position) {
    Reader reader;
    reader_begin(&reader, position);
    Chains chains;
    chains_find(position, &chains);
    Count best = {.read = true, .line = NO_LINE};
    for (const Chain *chain = chains.chain; chain < chains.chain + chains.count; chain++) {
        if (chain->length >= LONG_CHAIN) continue;
        Position after = *position;
        int line = chain_opening_line(&chains, chain);
        position_play(&after, line);
        int given = offer_take_all(&after);
        Outcome outcome = outcome_before(read_position(&reader, &after), line, given);
        if (!outcome.known)
            best.read = best.wins;
        else if (outcome.wins && (!best.wins || outcome.margin > best.margin))
            best = count_of(&reader, outcome);
    }
    return best;
}
