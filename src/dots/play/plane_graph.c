#include "dots/play/plane_graph.h"

#include "base/bits.h"
#include "dots/theory/offer.h"

#include <string.h>

/* `times` is 1 or -1. */
static void add_term(PlaneKey *key, uint64_t name, int times) {
    Random random = {random_mix(name)};
    key->slot += (uint64_t)times * random_next(&random);
    key->check += (uint64_t)times * random_next(&random);
}

static PlaneMove edge_move(const BoardEdge *edge) {
    return move_between(edge->ends[0] + 1, edge->ends[1] + 1, edge->length) |
           (edge->loop ? LOOP_MOVE : 0);
}

static int line_dot(Board board, int line, int end) {
    Spot spot = line_spot(board, line);
    return (spot.y + end) / 2 * (board.cols + 1) + (spot.x + end) / 2;
}

/* `joined` leads from each dot towards the one that names its face. */
static uint16_t face_of(uint16_t *joined, int dot) {
    while (joined[dot] != dot) dot = joined[dot] = joined[joined[dot]];
    return (uint16_t)dot;
}

static void join_dots(const Position *position, uint16_t joined[MAX_DOTS]) {
    Board board = position->board;
    for (int dot = 0; dot < MAX_DOTS; dot++) joined[dot] = (uint16_t)dot;
    for (int line = 0; line < board_lines(board); line++) {
        if (!position->drawn[line]) continue;
        uint16_t face = face_of(joined, line_dot(board, line, 0));
        joined[face] = face_of(joined, line_dot(board, line, 1));
    }
}

static void add_separate(PlaneGraph *graph, bool loop, int length) {
    graph->boxes -= loop ? separate_add_loop(&graph->separate, length)
                         : separate_add_chain(&graph->separate, length);
}

int plane_graph_from_position(const Position *position, PlaneGraph *graph) {
    Offer offer = offer_find(position);
    Position rest = *position;
    offer_take_all(&rest);
    EdgeList list;
    edge_list_find(&rest, &list);
    uint16_t joined[MAX_DOTS];
    join_dots(&rest, joined);
    memset(graph, 0, offsetof(PlaneGraph, link));
    graph->price = offer.price;
    graph->boxes = position_open_boxes(&rest);
    for (const BoardEdge *edge = list.edge; edge < list.edge + list.count; edge++) {
        Link link = {.move = edge_move(edge)};
        for (int end = 0; end < 2; end++)
            link.face[end] = face_of(joined, line_dot(rest.board, edge->line, end));
        if (move_is_separate(link.move)) {
            add_separate(graph, edge->loop, edge->length);
        } else {
            graph->link[graph->count++] = link;
            add_term(&graph->links_key, link.move, 1);
        }
    }
    return offer.boxes - offer.price;
}

static int move_price(PlaneMove move) {
    return move & LOOP_MOVE ? LOOP_PRICE : move_length(move) >= LONG_CHAIN ? CHAIN_PRICE : 0;
}

/* The opponent has the better of taking and declining, so a loony move is worth at most
 * their mean. */
static bool is_hopeless(const PlaneGraph *graph, PlaneMove move) {
    return move_price(move) > 0 && move_price(move) - move_length(move) < graph->target;
}

/* Finds the links at a junction, a ring twice, and returns how many there are. */
static int links_at(const PlaneGraph *graph, int junction, int found[5]) {
    int sides = 0;
    for (int index = 0; index < graph->count; index++) {
        found[sides] = index;
        sides += move_end(graph->link[index].move, 0) == junction;
        found[sides] = index;
        sides += move_end(graph->link[index].move, 1) == junction;
    }
    return sides;
}

/* Never better to open than its stem: see dominated_arms(). */
static bool is_ring_on_stem(const PlaneGraph *graph, PlaneMove move) {
    int found[5];
    return move_end(move, 0) == move_end(move, 1) && links_at(graph, move_end(move, 0), found) == 3;
}

/* `hashes` has a bit for each move that was asked about, which spares most of them the search. */
static bool is_listed(const PlaneMove *moves, int count, PlaneMove move, uint64_t hashes[16]) {
    int hash = (int)(move * 0x9E3779B1U >> 22);
    bool suspect = bits_have(hashes[hash / 64], hash % 64);
    hashes[hash / 64] |= bit(hash % 64);
    for (int index = 0; suspect && index < count; index++)
        if (moves[index] == move) return true;
    return false;
}

int plane_graph_moves(const PlaneGraph *graph, PlaneMove moves[MAX_PLANE_MOVES]) {
    int count = 0;
    if (graph->price > 0) {
        moves[count++] = TAKE_MOVE;
        moves[count++] = DECLINE_MOVE;
        return count;
    }
    uint64_t hashes[16] = {0};
    for (int index = 0; index < graph->count; index++) {
        PlaneMove move = moves[count] = graph->link[index].move;
        count += !is_ring_on_stem(graph, move) && !is_listed(moves, count, move, hashes) &&
                 !is_hopeless(graph, move);
    }
    const PlaneMove shortest[] = {(PlaneMove)separate_short_chain(&graph->separate),
                                  (PlaneMove)separate_long_chain(&graph->separate),
                                  (PlaneMove)separate_loop(&graph->separate) | LOOP_MOVE};
    for (size_t kind = 0; kind < LENGTH_OF(shortest); kind++)
        if (move_length(shortest[kind]) > 0 && !is_hopeless(graph, shortest[kind]))
            moves[count++] = shortest[kind];
    return count;
}

static void remove_link(PlaneGraph *graph, int index) {
    add_term(&graph->links_key, graph->link[index].move, -1);
    graph->count--;
    memmove(&graph->link[index], &graph->link[index + 1],
            (size_t)(graph->count - index) * sizeof(Link));
}

static int far_end(PlaneMove move, int junction) {
    return move_end(move, 0) ^ move_end(move, 1) ^ junction;
}

/* A junction left with two links joins them. They already lie between the same two faces. */
static void dissolve_if_idle(PlaneGraph *graph, int junction) {
    int found[5];
    if (junction == GROUND || links_at(graph, junction, found) != 2) return;
    PlaneMove first = graph->link[found[0]].move, second = graph->link[found[1]].move;
    remove_link(graph, found[1]);
    if (found[0] == found[1]) {
        add_separate(graph, true, move_length(first) + 1);
        return;
    }
    PlaneMove joined = move_between(far_end(first, junction), far_end(second, junction),
                                    move_length(first) + 1 + move_length(second));
    if (move_is_separate(joined)) {
        remove_link(graph, found[0]);
        add_separate(graph, false, move_length(joined));
        return;
    }
    graph->link[found[0]].move = joined;
    add_term(&graph->links_key, first, -1);
    add_term(&graph->links_key, joined, 1);
}

static void cut_link(PlaneGraph *graph, PlaneMove move) {
    int index = 0;
    while (graph->link[index].move != move) index++;
    uint16_t kept = graph->link[index].face[0], lost = graph->link[index].face[1];
    remove_link(graph, index);
    for (Link *link = graph->link; link < graph->link + graph->count; link++)
        for (int side = 0; side < 2; side++)
            link->face[side] = link->face[side] == lost ? kept : link->face[side];
    dissolve_if_idle(graph, move_end(move, 0));
    dissolve_if_idle(graph, move_end(move, 1));
}

void plane_graph_play(PlaneGraph *graph, PlaneMove move) {
    if (graph->price > 0) {
        graph->target = (move == TAKE_MOVE ? graph->target : 2 - graph->target) - graph->price;
        graph->price = 0;
        return;
    }
    graph->price = move_price(move);
    graph->boxes -= move_length(move);
    graph->target = 2 - graph->target - (move_length(move) - graph->price);
    if (!move_is_separate(move))
        cut_link(graph, move);
    else if (graph->price == LOOP_PRICE)
        separate_remove_loop(&graph->separate);
    else if (graph->price == CHAIN_PRICE)
        separate_remove_long_chain(&graph->separate);
    else
        separate_remove_short_chain(&graph->separate);
}

/* Separate long chains may have merged, and loops too, so the shortest stands for its kind. */
static bool makes_move(PlaneMove candidate, PlaneMove move) {
    if (!move_is_separate(move) || move_price(move) == 0) return candidate == move;
    return move_is_separate(candidate) && move_price(candidate) == move_price(move);
}

static int safe_line(const Position *position, PlaneMove move) {
    int box = move_end(move, 1) - 1;
    for (int side = 0; side < 4; side++) {
        int line = box_side(position->board, box, side);
        if (!position->drawn[line] &&
            box_across(position->board, box, line) == move_end(move, 0) - 1)
            return line;
    }
    return NO_LINE;
}

int move_line(const Position *position, PlaneMove move) {
    if (move == TAKE_MOVE) return offer_find(position).take_line;
    if (move == DECLINE_MOVE) return offer_find(position).decline_line;
    if (move_length(move) == 0 && !move_is_separate(move)) return safe_line(position, move);
    EdgeList list;
    edge_list_find(position, &list);
    int line = NO_LINE, least = MAX_BOXES + 1;
    for (const BoardEdge *edge = list.edge; edge < list.edge + list.count; edge++) {
        if (edge->length >= least || !makes_move(edge_move(edge), move)) continue;
        least = edge->length;
        line = edge->line;
    }
    return line;
}

PlaneKey plane_graph_key(const PlaneGraph *graph) {
    Separate s = graph->separate;
    PlaneKey key = graph->links_key;
    int counts = s.threes << 18 | s.four_loops << 10 | s.six_loops << 2 | s.one << 1 | s.two;
    add_term(
        &key,
        (uint64_t)1 << 63 | (uint64_t)s.chain << 48 | (uint64_t)s.loop << 32 | (uint64_t)counts, 1);
    add_term(&key, (uint64_t)(graph->price + 1) << 32 | (uint32_t)graph->target, 1);
    return key;
}
