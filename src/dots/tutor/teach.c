/* The top of the decision tree, and the branch where boxes are on offer. */
#include "dots/tutor/teach.h"

#include "dots/theory/moves.h"

static void teach_free_boxes(Buffer *out, const Lesson *lesson) {
    const Offer *offer = &lesson->first.offer;
    buffer_printf(out, "Take with %s: it costs nothing. ",
                  lesson_line_name(lesson, offer->free_line).text);
    if (offer->price > 0)
        buffer_printf(out,
                      "Of the %d boxes on offer, only the last %d of one %s can be worth "
                      "declining. Take the %s first, and then choose.\n",
                      offer->boxes, offer->price, offer->price == LOOP_PRICE ? "loop" : "chain",
                      offer->boxes - offer->price == 1 ? "other one" : "others");
    else
        buffer_printf(out,
                      "There is no way to double-deal here, as with any lone box or hard-hearted "
                      "handout, so take all that is on offer: %s.\n",
                      words_boxes(offer->boxes).text);
}

static void teach_the_choice(Buffer *out, const Lesson *lesson) {
    const Offer *offer = &lesson->advice.offer;
    bool loop = offer->price == LOOP_PRICE;
    buffer_printf(
        out,
        "The position is loony: you have a choice. You may take the last %s boxes and then have to "
        "move. Or you may double-deal (%s): leave them by drawing %s, so that %c takes them with "
        "%s and has to move. That keeps control, at a price of %d boxes.\n",
        loop ? "four" : "two", loop ? "DDD" : "DD",
        lesson_line_name(lesson, offer->decline_line).text, opponent_letter(lesson),
        loop ? "two double-crosses" : "one double-cross", offer->price);
}

void teach_incentive(Buffer *out, int incentive, int price) {
    buffer_printf(out,
                  "The incentive is the lead that control gives in the rest of the game. Worked "
                  "back from the last chain it is %d, against a price of %d: declining gains %d - "
                  "%d = %d, and taking gains %d. ",
                  incentive, price, incentive, price, incentive - price, price - incentive);
}

static void teach_the_decision(Buffer *out, const Lesson *lesson) {
    const Advice *advice = &lesson->advice;
    int incentive = -advice->count.margin, price = advice->offer.price;
    const char *boxes = price == LOOP_PRICE ? "four" : "two";
    const char *all = price == LOOP_PRICE ? "all four" : "both";
    LineName line = lesson_line_name(lesson, advice->line);
    if (!advice->count.read) {
        buffer_printf(out,
                      "Too many safe lines are left to work out the incentive, which is what "
                      "control would be worth. So take %s, starting with %s.\n",
                      all, line.text);
        return;
    }
    if (position_open_boxes(&lesson->position) == price) {
        buffer_printf(out, "Nothing else is left to control, so take %s, starting with %s.\n", all,
                      line.text);
        return;
    }
    teach_incentive(out, incentive, price);
    if (incentive > price)
        buffer_printf(out, "So decline the last %s boxes with %s and keep control (rule 5).\n",
                      boxes, line.text);
    else if (incentive == price)
        buffer_printf(
            out, "So taking and declining are equally good (rule 5). Take %s, starting with %s.\n",
            all, line.text);
    else
        buffer_printf(
            out, "Control is not worth %s boxes here, so take %s, starting with %s (rule 5).\n",
            boxes, all, line.text);
}

void teach_lesson(Buffer *out, const Lesson *lesson) {
    bool took = lesson->first.rule == RULE_TAKE_FREE;
    if (took) teach_free_boxes(out, lesson);
    if (lesson->advice.rule == RULE_GAME_OVER) {
        buffer_printf(out, "%s %s.\n", took ? "That ends the game in" : "The game is over:",
                      words_for_ending(&lesson->position, 0).text);
    } else if (lesson->advice.offer.boxes > 0) {
        teach_the_choice(out, lesson);
        teach_the_decision(out, lesson);
    } else {
        if (took) buffer_puts(out, "After that you must move again. ");
        if (safe_lines(&lesson->position, NULL) > 0)
            teach_safe_play(out, lesson);
        else
            teach_opening(out, lesson);
    }
}
