/* With safe lines left: the long chain rule, the count of turns, and sacrifices. */
#include "dots/tutor/teach.h"

#include "dots/theory/moves.h"

static const char *parity(int number) { return number % 2 == 0 ? "even" : "odd"; }

/* Whether turns can be counted from the first, as they can before any box is taken. */
static bool follows_from_start(const Position *position) {
    return position_open_boxes(position) == board_boxes(position->board) &&
           position->to_move == position_default_side(position);
}

void teach_turns(Buffer *out, const Position *position, int long_chains) {
    int lines = position_undrawn_lines(position), boxes = position_open_boxes(position);
    int turns = lines - boxes - long_chains, dots = board_dots(position->board);
    Words chains = words_counted(long_chains, "long chain");
    buffer_printf(out,
                  "The count of turns (rule 6): %s - %d open boxes - %s = %s before the first long "
                  "chain or loop is opened. ",
                  words_counted(lines, "undrawn line").text, boxes, chains.text,
                  words_counted(turns, "turn").text);
    if (follows_from_start(position))
        buffer_printf(out,
                      "A whole game has as many turns as dots + double-crosses, which puts that "
                      "opening on turn %d (%d dots - %s). ",
                      dots - long_chains, dots, chains.text);
    char other = side_letter(opponent_of(position->to_move));
    if (turns % 2 != 0)
        buffer_printf(out, "So %c must open it, and you are offered control", other);
    else
        buffer_printf(out, "So you must open it, and %c is offered control", other);
    buffer_puts(out, ", which does not always win.\n");
}

static void teach_goal(Buffer *out, const Lesson *lesson) {
    const Position *position = &lesson->position;
    int safe = safe_lines(position, NULL), turns = turns_left(position);
    bool last_turn = plays_for_last_turn(position), first = position->to_move == PASTI_DOTS_A;
    buffer_printf(out, "Avoid drawing the third side of a box (rule 1): that leaves %s. ",
                  words_counted(safe, "safe line").text);
    if (last_turn)
        buffer_printf(out,
                      "There is room for at most one long chain, so play for the last turn, which "
                      "takes the last boxes: you want an %s number of loops",
                      parity(turns));
    else
        buffer_printf(
            out,
            "The fight is over who must open the first long chain. By the long chain rule "
            "(rule 6) you want an %s number of long chains, not counting loops",
            parity(turns + 1));
    if (follows_from_start(position))
        buffer_printf(out, ", because the %s player wants dots + %s %s and there are %d dots.\n",
                      first ? "first" : "second", last_turn ? "loops" : "long chains",
                      parity(first == last_turn), board_dots(position->board));
    else
        buffer_printf(out, ", to make undrawn lines - open boxes (here %d) + %s %s.\n", turns,
                      last_turn ? "loops" : "long chains", parity(!last_turn));
}

/* What the count is of: "2 long chains" or "0 loops". */
static Words counted(const Lesson *lesson, const Count *count) {
    return plays_for_last_turn(&lesson->position) ? words_counted(count->loops, "loop")
                                                  : words_counted(count->long_chains, "long chain");
}

static void teach_guess(Buffer *out, const Lesson *lesson) {
    const Count *count = &lesson->advice.count;
    buffer_printf(out,
                  "It is too early to tell how many will form. For now, draw %s: it gives nothing "
                  "away and leaves %s, which %s.\n",
                  lesson_line_name(lesson, count->line).text, counted(lesson, count).text,
                  count->wins ? "suits you"
                              : "does not suit you, but no one safe line changes that");
}

static void teach_lost_count(Buffer *out, const Lesson *lesson) {
    const Count *count = &lesson->advice.count, *sacrifice = &lesson->advice.sacrifice;
    char other = opponent_letter(lesson);
    buffer_printf(
        out,
        "The count is against you: no safe line can force it your way, and the best leads to %s. ",
        counted(lesson, count).text);
    LineName safe = lesson_line_name(lesson, count->line);
    if (sacrifice->line == NO_LINE) {
        buffer_printf(
            out, "No sacrifice of a short chain %s, so draw %s, the safe line that scores best.",
            sacrifice->read ? "changes that" : "was found to change that", safe.text);
        return;
    }
    const Chain *chain = chain_of_line(&lesson->chains, lesson->position.board, sacrifice->line);
    LineName line = lesson_line_name(lesson, sacrifice->line);
    if (lesson->advice.rule == RULE_SACRIFICE)
        buffer_printf(out,
                      "So make a sacrifice that changes the %s count. Draw %s: it gives %c %s that "
                      "cannot be declined, and then you can force %s.",
                      plays_for_last_turn(&lesson->position) ? "loop" : "long chain", line.text,
                      other, words_boxes(chain->length).text, counted(lesson, sacrifice).text);
    else
        buffer_printf(out,
                      "A sacrifice at %s would change it, but works out to cost more than it "
                      "gains, so draw %s, the safe line that scores best.",
                      line.text, safe.text);
}

void teach_safe_play(Buffer *out, const Lesson *lesson) {
    const Advice *advice = &lesson->advice;
    teach_goal(out, lesson);
    if (!advice->count.read) {
        teach_guess(out, lesson);
        return;
    }
    if (advice->count.wins && advice->count.safe_count == 1)
        buffer_printf(out, "Draw %s. It leaves no safe line, and settles the count your way at %s.",
                      lesson_line_name(lesson, advice->line).text,
                      counted(lesson, &advice->count).text);
    else if (advice->count.wins)
        buffer_printf(out,
                      "Draw %s. Whichever safe lines %c draws after it, you can keep the count "
                      "your way, for example at %s. Only a sacrifice could change that.",
                      lesson_line_name(lesson, advice->line).text, opponent_letter(lesson),
                      counted(lesson, &advice->count).text);
    else
        teach_lost_count(out, lesson);
    buffer_putc(out, '\n');
    const Plan *plan = &lesson->plan;
    if (plays_for_last_turn(&lesson->position)) return;
    if (plan->long_chains + plan->loops > 0)
        teach_turns(out, &lesson->position, plan->long_chains);
    else
        buffer_puts(out, "With no long chain or loop there is no control to win, and the short "
                         "chains decide.\n");
}
