#include "dots/nimstring/regions.h"

#include "dots/theory/offer.h"

static void flood(const Position *position, Regions *regions, int first) {
    int pending[MAX_BOXES] = {first}, count = 1;
    while (count > 0) {
        int box = pending[--count];
        for (int side = 0; side < 4; side++) {
            int line = box_side(position->board, box, side);
            int next = box_across(position->board, box, line);
            if (position->drawn[line] || next == OUTSIDE || regions->of_box[next]) continue;
            regions->of_box[next] = regions->of_box[first];
            pending[count++] = next;
        }
    }
}

pasti_dots_region *region_of_line(const Regions *regions, Board board, int line) {
    int box = line_box(board, line, 0);
    return regions->of_box[box != OUTSIDE ? box : line_box(board, line, 1)];
}

void regions_find(const Position *position, Regions *regions) {
    Board board = position->board;
    int *free_boxes = regions->boxes, *free_lines = regions->lines;
    for (int first = 0; first < board_boxes(board); first++) {
        if (regions->of_box[first] || position_free_sides(position, first) == 0) continue;
        pasti_dots_region *region = regions->of_box[first] = &regions->list[regions->count++];
        flood(position, regions, first);
        region->boxes = free_boxes;
        region->lines = free_lines;
        for (int box = first; box < board_boxes(board); box++)
            if (regions->of_box[box] == region) free_boxes[region->box_count++] = box;
        Position alone = {.board = board};
        for (int line = 0; line < board_lines(board); line++) {
            alone.drawn[line] =
                position->drawn[line] || region_of_line(regions, board, line) != region;
            if (!alone.drawn[line]) free_lines[region->line_count++] = line;
        }
        region->loony = offer_find(&alone).price > 0;
        free_boxes += region->box_count;
        free_lines += region->line_count;
    }
}
