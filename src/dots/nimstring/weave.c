#include "dots/nimstring/weave.h"

#include "dots/theory/chains.h"

enum { UNNUMBERED = -1 };

typedef struct {
    const Position *position;
    Chains chains;
    int16_t number[MAX_BOXES]; /* of each junction within its piece */
} Loom;

/* What lies beyond an undrawn side of a junction. */
typedef struct {
    int length, far;
    const Chain *chain; /* NULL where the length is 0 */
} Way;

static Way way_from(const Loom *loom, int box, int line) {
    Board board = loom->position->board;
    const Chain *chain = chain_of_line(&loom->chains, board, line);
    if (!chain) return (Way){0, box_across(board, box, line), NULL};
    return (Way){chain->length, chain->ends[chain->ends[0] == box], chain};
}

static int count_ties(const Loom *loom, int box) {
    int ties = 0;
    for (int side = 0; side < SIDES; side++) {
        int line = box_side(loom->position->board, box, side);
        ties += !loom->position->drawn[line] && way_from(loom, box, line).length >= LONG_CHAIN;
    }
    return ties;
}

static bool is_in_web(const Loom *loom, int box) {
    return box != OUTSIDE && position_free_sides(loom->position, box) > 2 &&
           count_ties(loom, box) < 2;
}

/* Whether this side is a link. A far end that plays as the edge becomes OUTSIDE. */
static bool find_link(const Loom *loom, int box, int side, Way *way) {
    int line = box_side(loom->position->board, box, side);
    if (loom->position->drawn[line]) return false;
    *way = way_from(loom, box, line);
    if (!is_in_web(loom, way->far)) way->far = OUTSIDE;
    return way->length < LONG_CHAIN;
}

/* Numbers the junctions of a piece outwards from one, lists their boxes, and returns how many. */
static int number_piece(Loom *loom, int first, int boxes[MAX_BOXES]) {
    int count = 0;
    loom->number[first] = 0;
    boxes[count++] = first;
    for (int i = 0; i < count; i++)
        for (int side = 0; side < SIDES; side++) {
            Way way;
            if (!find_link(loom, boxes[i], side, &way) || way.far == OUTSIDE ||
                loom->number[way.far] != UNNUMBERED)
                continue;
            loom->number[way.far] = (int16_t)count;
            boxes[count++] = way.far;
        }
    return count;
}

static void weave_junction(const Loom *loom, int box, Weave *weave) {
    Web *web = &weave->pieces[weave->piece_count].web;
    unsigned junction = (unsigned)loom->number[box];
    if (count_ties(loom, box) > 0) web->tied |= only_junction(junction);
    for (int side = 0; side < SIDES; side++) {
        Way way;
        Link link = link_make(NO_LINK, junction);
        if (find_link(loom, box, side, &way)) {
            link = link_make((unsigned)way.length,
                             way.far == OUTSIDE ? junction : (unsigned)loom->number[way.far]);
            WovenLine woven = {(int16_t)weave->piece_count, {(uint8_t)junction, (uint8_t)side}};
            weave->lines[box_side(loom->position->board, box, side)] = woven;
            for (int i = 0; way.chain && i < way.chain->lines; i++)
                weave->lines[chain_line(&loom->chains, way.chain, i)] = woven;
        }
        web->links[junction] |= (uint32_t)link << 8 * side;
    }
}

static void list_loose_chains(const Loom *loom, Weave *weave) {
    Board board = loom->position->board;
    for (int line = 0; line < board_lines(board); line++) {
        if (loom->position->drawn[line] || weave->lines[line].piece != NO_PIECE) continue;
        const Chain *chain = chain_of_line(&loom->chains, board, line);
        if (!chain || (chain->length < LONG_CHAIN && line == chain_line(&loom->chains, chain, 0)))
            weave->loose_lines[weave->loose_count++] = (int16_t)line;
    }
}

pasti_status weave_position(pasti_context *context, const Position *position, Weave *weave) {
    Loom loom = {.position = position};
    chains_find(position, &loom.chains);
    weave->piece_count = weave->loose_count = 0;
    for (int box = 0; box < MAX_BOXES; box++) loom.number[box] = UNNUMBERED;
    for (int line = 0; line < MAX_LINES; line++) weave->lines[line].piece = NO_PIECE;
    for (int box = 0; box < board_boxes(position->board); box++) {
        if (loom.number[box] != UNNUMBERED || !is_in_web(&loom, box)) continue;
        int boxes[MAX_BOXES], count = number_piece(&loom, box, boxes);
        if (count > WEB_JUNCTIONS)
            return TOO_LARGE(context,
                             "one region has %d boxes with three or four sides undrawn, and the "
                             "limit is %d; try a position later in the game",
                             count, WEB_JUNCTIONS);
        weave->pieces[weave->piece_count] = (WovenPiece){{0}, (unsigned)count, box};
        for (int i = 0; i < count; i++) weave_junction(&loom, boxes[i], weave);
        weave->piece_count++;
    }
    list_loose_chains(&loom, weave);
    return PASTI_OK;
}
