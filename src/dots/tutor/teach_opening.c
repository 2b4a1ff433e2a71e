/* With nothing to take and no safe line: which chain to open, and what the taker should do. */
#include "dots/tutor/teach.h"

static const Chain *chosen_chain(const Lesson *lesson) {
    return chain_of_line(&lesson->chains, lesson->position.board, lesson->advice.line);
}

static void teach_handout(Buffer *out, const Lesson *lesson) {
    const Chain *chain = chosen_chain(lesson);
    char other = opponent_letter(lesson);
    buffer_printf(
        out, "Short chains go first (rule 3): %c cannot decline them, and must move next.", other);
    if (chain->length == 2)
        buffer_printf(out,
                      " Draw the middle line, the hard-hearted handout. An end line such as %s is "
                      "the half-hearted handout, a loony move that lets %c choose whether to take "
                      "or decline, and is never better.",
                      lesson_line_name(lesson, chain_line(&lesson->chains, chain, 0)).text, other);
}

static void teach_loop_worth(Buffer *out, const Lesson *lesson) {
    const Chain *loop = chosen_chain(lesson);
    for (int i = 0; !loop->loop && i < lesson->chains.count; i++) loop = &lesson->chains.chain[i];
    if (!loop->loop || lesson->plan.long_chains == 0) return;
    buffer_printf(out,
                  " A loop counts as two shorter, because it costs the taker four boxes to decline "
                  "and a chain only two: the %s ranks as %d.",
                  words_for_chain(loop).text, chain_worth(loop));
}

static bool ties_with_separate(const Chains *chains, const Chain *chain) {
    for (const Chain *other = chains->chain; other < chains->chain + chains->count; other++)
        if (!chain_attached(other) && chain_worth(other) == chain_worth(chain)) return true;
    return false;
}

static void teach_worth(Buffer *out, const Lesson *lesson) {
    const Plan *plan = &lesson->plan;
    const Chain *chain = chosen_chain(lesson);
    if (plan->count == 1) {
        buffer_puts(out, "It is all that is left.");
        return;
    }
    buffer_printf(out, "The shortest goes first (rule 3), which keeps the %s for last (rule 2).",
                  words_for_row(&plan->row[plan->count - 1]).text);
    teach_loop_worth(out, lesson);
    if (chain_attached(chain) && ties_with_separate(&lesson->chains, chain))
        buffer_puts(out, " On a tie, an attached chain goes before a separate one.");
}

static void teach_reason(Buffer *out, const Lesson *lesson) {
    const Opening *opening = &lesson->advice.opening;
    switch (opening->reason) {
    case OPEN_SHORT: teach_handout(out, lesson); break;
    case OPEN_LEAST:
    case OPEN_ATTACHED: teach_worth(out, lesson); break;
    case OPEN_KEEP_CHAIN:
        buffer_printf(out,
                      "The %d-chain would come first by rule 3, but it is the only chain, so keep "
                      "it for last (rule 2). The last one is taken whole and at no price. Ending "
                      "on a chain spares the taker 2 boxes, and ending on a loop would spare 4.",
                      opening->spared);
        break;
    case OPEN_EXCEPTION:
        buffer_printf(
            out,
            "This is rule 4's exception. The separate %d-chain ranks lower, but it is the only "
            "separate chain, and every attached group holds a loop. If it went first the game "
            "would end on a loop, and the taker would be spared that loop's price.",
            opening->spared);
        break;
    }
}

/* Rule 3 passes over a ring on a tail, which needs saying where the ring looks the
 * better choice. */
static void teach_rings(Buffer *out, const Lesson *lesson) {
    const Chain *chain = chosen_chain(lesson);
    for (int i = 0; i < lesson->chains.count; i++) {
        const Chain *ring = &lesson->chains.chain[i];
        bool is_tail = chain->ends[0] == ring->ends[0] || chain->ends[1] == ring->ends[0];
        if (!chain_is_ring_with_tail(&lesson->position, ring)) continue;
        if (!is_tail && ring->length > chain->length) continue;
        buffer_printf(
            out,
            " %s, not the loop: opening the %d boxes that leave a junction and return to it "
            "would give away the junction and its tail as well.",
            is_tail ? "Open the tail" : "Open this", ring->length);
        return;
    }
}

/* The plan's row that takes a junction at an end of the chain, or NULL. */
static const TableRow *row_of_junction(const Lesson *lesson, const Chain *chain) {
    int junction = chain->ends[chain->ends[0] == OUTSIDE];
    return junction == OUTSIDE ? NULL : &lesson->plan.row[lesson->plan.row_of[junction]];
}

static void teach_merging(Buffer *out, const Lesson *lesson) {
    const Chain *chain = chosen_chain(lesson);
    const TableRow *merged = row_of_junction(lesson, chain);
    for (int i = 0; !merged && i < lesson->chains.count; i++)
        merged = row_of_junction(lesson, &lesson->chains.chain[i]);
    if (merged)
        buffer_printf(out,
                      "Chains that meet at a junction merge as they are taken (rule 4): here what "
                      "is left at %s becomes one %s.\n",
                      chain_attached(chain) ? "its junction" : "a junction",
                      words_for_row(merged).text);
}

/* Whether rule 5 has the taker decline, whichever long chain or loop is opened. */
static bool every_opening_is_declined(const Lesson *lesson) {
    for (int i = 0; i < lesson->chains.count; i++) {
        Position rest = lesson->position;
        position_play(&rest, chain_opening_line(&lesson->chains, &lesson->chains.chain[i]));
        int price = offer_find(&rest).price;
        offer_take_all(&rest);
        if (price == 0 || -count_safe_lines(&rest).margin <= price) return false;
    }
    return true;
}

static void teach_reply(Buffer *out, const Lesson *lesson) {
    const Plan *plan = &lesson->plan;
    const TableRow *row = &plan->row[0];
    int price = row_price(row), incentive = (int)table_incentive(plan->row, (size_t)plan->count, 0);
    char taker = opponent_letter(lesson);
    buffer_printf(out,
                  "The move is loony: %c may take the whole %s, or double-deal (%s) by leaving you "
                  "the last %d boxes, and so keep control. ",
                  taker, words_for_row(row).text, price == LOOP_PRICE ? "DDD" : "DD", price);
    teach_incentive(out, incentive, price);
    if (row->declined)
        buffer_printf(out, "%s %c should double-deal (rule 5).",
                      every_opening_is_declined(lesson) ? "Whichever one you open," : "So", taker);
    else if (incentive == price)
        buffer_puts(out, "So taking and declining are equally good (rule 5).");
    else
        buffer_printf(out,
                      "Declining would cost too much, so %c should take it whole and open the "
                      "next: the roles swap (rule 5).",
                      taker);
    if (!row->declined && plan->margin < 0 && position_lead(&lesson->position) + plan->margin < 0)
        buffer_printf(out, " %c still comes out ahead: the winner need not keep control.", taker);
    buffer_putc(out, '\n');
}

void teach_opening(Buffer *out, const Lesson *lesson) {
    const Plan *plan = &lesson->plan;
    const Chain *chain = chosen_chain(lesson);
    buffer_printf(out,
                  "No safe line is left, so you must give something away. Open the %s%s with %s. ",
                  chain_attached(chain) ? "attached " : "", words_for_chain(chain).text,
                  lesson_line_name(lesson, lesson->advice.line).text);
    teach_reason(out, lesson);
    teach_rings(out, lesson);
    buffer_putc(out, '\n');
    teach_merging(out, lesson);
    if (row_price(&plan->row[0]) > 0 && plan->count > 1) teach_reply(out, lesson);
    if (plan->long_chains + plan->loops > 0 && plan->count > 1)
        teach_turns(out, &lesson->position, plan->long_chains);
}
