/* The boxes on offer form trees, joined by their undrawn sides. A tree that hangs from the edge or
 * from a box that stays can be eaten down to a chain of two. One that hangs from nothing can at
 * best be eaten down to a row of four. */
#include "dots/theory/offer.h"

/* Takes all, and notes the line that finishes each box, or NO_LINE. */
static int take_noting(Position *position, int16_t finished_by[MAX_BOXES]) {
    int boxes = board_boxes(position->board), taken = 0;
    for (int box = 0; box < boxes; box++) finished_by[box] = NO_LINE;
    for (int start = 0; start < boxes; start++) {
        for (int box = start; box != OUTSIDE && position_free_sides(position, box) == 1;) {
            int line = position_free_side(position, box, NO_LINE);
            int finished = position_play(position, line);
            finished_by[box] = (int16_t)line;
            box = box_across(position->board, box, line);
            if (finished == 2) finished_by[box] = (int16_t)line;
            taken += finished;
        }
    }
    return taken;
}

int offer_take_all(Position *position) {
    int16_t finished_by[MAX_BOXES];
    return take_noting(position, finished_by);
}

/* The boxes kept back for the choice. */
typedef struct {
    int count;
    int box[LOOP_PRICE];
    int decline_line;
} Reserve;

static bool is_taken(const int16_t *finished_by, int box) {
    return box != OUTSIDE && finished_by[box] != NO_LINE;
}

/* The neighbour of a box through an undrawn side other than `line`. */
static int box_behind(const Position *position, int box, int line) {
    return box_across(position->board, box, position_free_side(position, box, line));
}

static Reserve find_reserve(const Position *position, const int16_t *finished_by) {
    Reserve reserve = {.decline_line = NO_LINE};
    for (int box = 0; box < board_boxes(position->board); box++) {
        if (!is_taken(finished_by, box) || position_free_sides(position, box) < 2) continue;
        int line = finished_by[box], next = box_across(position->board, box, line);
        int behind = box_behind(position, box, line);
        if (!is_taken(finished_by, next)) return (Reserve){CHAIN_PRICE, {behind, box}, line};
        if (reserve.count == 0 && position_free_sides(position, next) >= 2)
            reserve =
                (Reserve){LOOP_PRICE, {behind, box, next, box_behind(position, next, line)}, line};
    }
    return reserve;
}

static bool is_reserved(const Reserve *reserve, int box) {
    for (int i = 0; i < reserve->count; i++)
        if (reserve->box[i] == box) return true;
    return false;
}

Offer offer_find(const Position *position) {
    int16_t finished_by[MAX_BOXES] = {0};
    Position after = *position;
    Offer offer = {take_noting(&after, finished_by), 0, NO_LINE, NO_LINE, NO_LINE};
    if (offer.boxes == 0) return offer;
    Reserve reserve = find_reserve(position, finished_by);
    offer.price = reserve.count;
    offer.decline_line = reserve.decline_line;
    if (reserve.count > 0) offer.take_line = position_free_side(position, reserve.box[0], NO_LINE);
    for (int box = 0; box < board_boxes(position->board) && offer.free_line == NO_LINE; box++)
        if (position_free_sides(position, box) == 1 && !is_reserved(&reserve, box))
            offer.free_line = position_free_side(position, box, NO_LINE);
    return offer;
}
