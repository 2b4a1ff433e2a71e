#include "dots/play/features.h"

#include "dots/theory/chains.h"

#include <stdlib.h>
#include <string.h>

enum { SIZES = 28, GROUNDED = 1 << 15, TARGET_SHARES = 8, LEADS = 12 };

/* One of SIZES: exact up to 15, then four steps to each doubling. */
static int size_class(int size) {
    if (size < 16) return size;
    int top = bits_last((uint64_t)size);
    return lesser(4 * top + (size >> (top - 2)) % 4, SIZES - 1);
}

static int clamp(int value, int most) { return greater(-most, lesser(value, most)); }
static int gate_of(PlaneMove move) { return lesser(move_length(move), GATES - 1); }
static int length_class(PlaneMove move) {
    int length = move_length(move);
    return lesser(lesser(length, 4 + length / 2), LENGTHS - 1);
}

/* A face is measured by the lines round it, plus GROUNDED. */
static int face_kind(int face) {
    static const uint8_t KINDS[2][8] = {{5, 5, 5, 5, 5, 6, 6, 7}, {0, 0, 0, 1, 2, 3, 4, 4}};
    return KINDS[face / GROUNDED][lesser(face % GROUNDED, 7)];
}

static int face_row(const uint16_t *faces, const Link *link) {
    int one = face_kind(faces[link->face[0]]), other = face_kind(faces[link->face[1]]);
    int pair = greater(one, other) * (greater(one, other) + 1) / 2 + lesser(one, other);
    if (link->face[0] == link->face[1]) pair = FACE_PAIRS - 1 - faces[link->face[0]] / GROUNDED;
    return 1 + gate_of(link->move) * FACE_PAIRS + pair;
}

/* The loops over the links have no branch that the graph decides, for none could be predicted. So
 * the ground is treated as a junction, whose features mean nothing. */
typedef struct {
    uint16_t vertex_of[MAX_BOXES + 1], faces[MAX_DOTS];
    uint16_t sides[MAX_BOXES + 1]; /* by box */
    int links[GATES];
    int long_boxes;
} GraphSurvey;

static void survey_graph(const PlaneGraph *graph, GraphSurvey *survey, Features *features) {
    int junctions = 0;
    survey->sides[GROUND] = 1; /* so that it gets no number */
    for (const Link *link = graph->link; link < graph->link + graph->count; link++) {
        int length = move_length(link->move);
        int grounded = (move_end(link->move, 0) == GROUND) * GROUNDED;
        survey->links[gate_of(link->move)]++;
        survey->long_boxes += (length >= LONG_CHAIN) * length;
        for (int end = 0; end < 2; end++) {
            uint16_t *face = &survey->faces[link->face[end]];
            *face = (uint16_t)((*face + length + 1) | grounded);
            int box = move_end(link->move, end), is_new = survey->sides[box]++ == 0;
            junctions += is_new;
            survey->vertex_of[box] |= (uint16_t)(junctions & -is_new);
        }
    }
    survey->sides[GROUND] = 1; /* one more than its kind of far end, as for a junction */
    features->junctions = junctions;
    memset(features->junction, 0, (size_t)(junctions + 1) * sizeof(JunctionFeatures));
}

static void add_side(const GraphSurvey *survey, PlaneMove move, int end, int faces,
                     Features *features) {
    int box = move_end(move, end), other = move_end(move, !end);
    int far = other == box ? 1 : survey->sides[other] - 1;
    int kind = (length_class(move) * FAR_ENDS + far) * 2 + survey->sides[box] - 3;
    JunctionFeatures *junction = &features->junction[survey->vertex_of[box]];
    int side = junction->sides++ & 3;
    junction->neighbour[side] = survey->vertex_of[other];
    junction->gate[side] = (uint8_t)gate_of(move);
    junction->row[side][0] = (uint16_t)faces;
    junction->row[side][1] = (uint16_t)(1 + FACE_ROWS + kind);
}

static int move_kind(const GraphSurvey *survey, PlaneMove move) {
    int from = move_end(move, 0), to = move_end(move, 1);
    if (from == to) return to != GROUND ? 2 : move & LOOP_MOVE ? 0 : 1;
    return survey->sides[from] + survey->sides[to] - 1;
}

static inline MoveFeatures move_features(const GraphSurvey *survey, PlaneMove move, int faces) {
    int row = 1 + FACE_ROWS + length_class(move) * MOVE_KINDS + move_kind(survey, move);
    return (MoveFeatures){
        {survey->vertex_of[move_end(move, 0)], survey->vertex_of[move_end(move, 1)]},
        {(uint16_t)faces, (uint16_t)row}};
}

/* What the long chains and loops would leave to a player who kept control through all of them. */
static int controlled_boxes(const Separate *separate, const GraphSurvey *survey) {
    return survey->long_boxes - 4 * survey->links[GATES - 1] - separate->threes -
           4 * separate->four_loops - 2 * separate->six_loops +
           (separate->chain ? separate->chain - 4 : 0) + (separate->loop ? separate->loop - 8 : 0);
}

static void add_facts(const PlaneGraph *graph, const GraphSurvey *survey, Features *features) {
    const Separate *separate = &graph->separate;
    const int *links = survey->links;
    int short_links = graph->count - links[GATES - 1] + separate->one + separate->two;
    int parity = features->parity = (short_links + features->junctions) % 2;
    int target = graph->target, size = size_class(abs(target));
    int share = clamp(target * TARGET_SHARES / greater(graph->boxes, 1), TARGET_SHARES);
    int lead = controlled_boxes(separate, survey) + features->junctions / 2 - abs(target - 1);
    const struct {
        int value, values;
    } facts[FACTS] = {{(size * 2 + (target < 0)) * 2 + parity, SIZES * 4},
                      {share + TARGET_SHARES, 2 * TARGET_SHARES + 1},
                      {size_class(graph->boxes), SIZES},
                      {size_class(links[0]) * 2 + parity, SIZES * 2},
                      {lesser(links[1], 15), 16},
                      {lesser(links[2], 11), 12},
                      {lesser(links[3], 11), 12},
                      {((separate->one * 2 + separate->two) * 2 + parity) * 2 + links[0] % 2, 16},
                      {lesser(separate->threes, 5) * 2 + (separate->chain > 0), 12},
                      {size_class(separate->chain), SIZES},
                      {(lesser(separate->four_loops, 3) * 3 + lesser(separate->six_loops, 2)) * 2 +
                           (separate->loop > 0),
                       24},
                      {(clamp(lead, LEADS) + LEADS) * 2 + (target > 0), 4 * LEADS + 2},
                      {lesser(size_class(features->junctions), 22), 23}};
    for (int fact = 0, first_row = 0; fact < FACTS; first_row += facts[fact++].values)
        features->fact[fact] = (uint16_t)(first_row + facts[fact].value);
}

void features_find(const PlaneGraph *graph, const PlaneMove *moves, int move_count,
                   Features *features) {
    GraphSurvey survey = {0};
    survey_graph(graph, &survey, features);
    int found = 0;
    for (const Link *link = graph->link; link < graph->link + graph->count; link++) {
        int faces = face_row(survey.faces, link);
        for (int end = 0; end < 2; end++) add_side(&survey, link->move, end, faces, features);
        features->move[found] = move_features(&survey, link->move, faces);
        found += found < move_count && moves[found] == link->move;
    }
    for (; found < move_count; found++)
        features->move[found] = move_features(&survey, moves[found], 0);
    features->moves = move_count;
    add_facts(graph, &survey, features);
}
