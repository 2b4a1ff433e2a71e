#include "dots/nimstring/web.h"

/* The first side that has this link; one does. */
static unsigned side_with(uint32_t links, Link link) {
    uint32_t differences = links ^ link * EACH_SIDE;
    return first_side((differences - EACH_SIDE) & ~differences & ALL_SIDES);
}

unsigned web_cuts(const Web *web, JunctionSet junctions, Cut cuts[WEB_MOVES]) {
    unsigned count = 0;
    for (; junctions; junctions &= junctions - 1) {
        unsigned junction = first_junction(junctions);
        uint32_t links = web->links[junction];
        for (uint32_t sides = linked_sides(links); sides; sides &= sides - 1) {
            unsigned side = first_side(sides);
            Link link = web_link(web, junction, side);
            if (link_far(link) >= junction && side_with(links, link) == side)
                cuts[count++] = (Cut){(uint8_t)junction, (uint8_t)side};
        }
    }
    return count;
}

typedef struct {
    Web *web;
    JunctionSet junctions;
    unsigned loose;
} Edit;

static void replace(Edit *edit, unsigned junction, Link before, Link after) {
    uint32_t *links = &edit->web->links[junction];
    *links ^= (uint32_t)(before ^ after) << 8 * side_with(*links, before);
}

/* Makes the far end of a junction's link lead `to` somewhere else. As in the junction's own links,
 * its number there stands for the edge. */
static void redirect(Edit *edit, unsigned junction, Link link, unsigned length, unsigned to) {
    unsigned far = link_far(link);
    if (far == junction) return;
    replace(edit, far, link_make(link_length(link), junction),
            link_make(length, to == junction ? far : to));
}

static void unlink_far_end(Edit *edit, unsigned junction, Link link) {
    redirect(edit, junction, link, NO_LINK, junction);
}

/* Does nothing to a junction that has ended, which is what a link to the edge now names. */
static void tie(Edit *edit, unsigned junction) {
    Web *web = edit->web;
    JunctionSet self = only_junction(junction) & edit->junctions;
    if (!(web->tied & self)) {
        web->tied |= self;
        return;
    }
    edit->junctions ^= self;
    for (uint32_t sides = linked_sides(web->links[junction]); sides; sides &= sides - 1) {
        Link link = web_link(web, junction, first_side(sides));
        edit->loose ^= link_far(link) == junction;
        redirect(edit, junction, link, link_length(link), junction);
    }
}

/* Ends a junction that has only two chains left, by joining them. */
static void settle(Edit *edit, unsigned junction) {
    Web *web = edit->web;
    uint32_t sides = linked_sides(web->links[junction]);
    bool tied = web->tied >> junction & 1;
    if (count_sides(sides) + tied > 2 || !(edit->junctions >> junction & 1)) return;
    edit->junctions ^= only_junction(junction);
    Link one = web_link(web, junction, first_side(sides));
    Link other = tied ? link_make(NO_LINK, junction)
                      : web_link(web, junction, first_side(sides & (sides - 1)));
    unsigned length = link_length(one) + 1 + link_length(other);
    if (length <= LONGEST_LINK) {
        edit->loose ^= link_far(one) == junction && link_far(other) == junction;
        redirect(edit, junction, one, length, link_far(other));
        redirect(edit, junction, other, length, link_far(one));
    } else {
        unlink_far_end(edit, junction, one);
        unlink_far_end(edit, junction, other);
        tie(edit, link_far(one));
        tie(edit, link_far(other));
    }
}

unsigned web_cut(Web *web, JunctionSet *junctions, Cut cut) {
    Edit edit = {web, *junctions, 0};
    Link link = web_link(web, cut.junction, cut.side);
    replace(&edit, cut.junction, link, link_make(NO_LINK, cut.junction));
    unlink_far_end(&edit, cut.junction, link);
    settle(&edit, cut.junction);
    settle(&edit, link_far(link));
    *junctions = edit.junctions;
    return edit.loose;
}
