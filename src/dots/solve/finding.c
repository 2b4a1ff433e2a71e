#include "dots/solve/finding.h"

void finding_make(const Keyring *ring, const Graph *graph, Bounds margin, uint64_t nodes,
                  Finding *finding) {
    finding->margin = bounds_meet(margin, (Bounds){-graph->boxes, graph->boxes});
    finding->nodes = nodes;
    finding->separate = graph->separate;
    finding->count = 0;
    for (uint64_t rest = graph->edges; rest;) {
        Edge edge = graph->edge[bits_take(&rest)];
        finding->edge[finding->count++] =
            (FoundEdge){{ring->box_of[edge.from], ring->box_of[edge.to]}, edge.length};
    }
}

void outlook_make(const Position *root, int views, Outlook *outlook) {
    *outlook = (Outlook){.symmetries = board_symmetries(root->board), .views = views};
    for (int box = 0; box <= board_boxes(root->board); box++) {
        for (int view = 0; view < outlook->symmetries; view++) {
            int image = box_in_view(root->board, box, view);
            outlook->box_in_view[box][view] = (uint16_t)image;
            if (image == GROUND || position_free_sides(root, image - 1) > 2)
                outlook->junction_in_views[box] |= (uint8_t)bit(view);
        }
    }
}

/* Play makes no new junctions, so in the other views the finding cannot follow from the root. */
static uint64_t views_within_reach(const Finding *finding, const Outlook *outlook) {
    uint64_t views = outlook->junction_in_views[GROUND];
    for (const FoundEdge *edge = finding->edge; edge < finding->edge + finding->count; edge++)
        for (int end = 0; end < 2; end++) views &= outlook->junction_in_views[edge->ends[end]];
    return views;
}

static Sum sum_in_view(const Finding *finding, const Outlook *outlook, int view, Sum separate) {
    Sum sum = {separate.first, separate.second + (uint64_t)view};
    for (const FoundEdge *edge = finding->edge; edge < finding->edge + finding->count; edge++)
        sum = sum_plus(sum, edge_term(outlook->box_in_view[edge->ends[0]][view],
                                      outlook->box_in_view[edge->ends[1]][view], edge->length));
    return sum;
}

int finding_keys(const Finding *finding, const Outlook *outlook, Key keys[MAX_VIEWS]) {
    uint64_t views = views_within_reach(finding, outlook);
    if (!views) return 0;
    Sum separate = separate_sum_of(separate_chain_term(finding->separate.chain),
                                   separate_chain_term(3), &finding->separate);
    if (outlook->views > 1) {
        Sum sums[MAX_VIEWS];
        for (int view = 0; view < outlook->views; view++)
            sums[view] = sum_in_view(finding, outlook, view, separate);
        keys[0] = key_of_sums(sums, outlook->views);
        return 1;
    }
    int count = 0;
    while (views) {
        Sum sum = sum_in_view(finding, outlook, bits_take(&views), separate);
        keys[count++] = key_of_sums(&sum, 1);
    }
    return count;
}
