/* What a search proved of one graph, in terms that outlast the search: boxes and lengths. */
#ifndef DOTS_SOLVE_FINDING_H
#define DOTS_SOLVE_FINDING_H

#include "dots/solve/keys.h"

typedef struct {
    uint16_t ends[2]; /* boxes counted from 1, or GROUND */
    uint16_t length;
} FoundEdge;

typedef struct {
    Bounds margin;
    uint64_t nodes; /* that the proof took */
    Separate separate;
    int count;
    FoundEdge edge[MAX_EDGES];
} Finding;

void finding_make(const Keyring *ring, const Graph *graph, Bounds margin, uint64_t nodes,
                  Finding *finding);

/* Which findings a search could meet, and how it would see them. */
typedef struct {
    int symmetries, views;
    uint16_t box_in_view[MAX_BOXES + 1][MAX_VIEWS];
    uint8_t junction_in_views[MAX_BOXES + 1]; /* a set of views */
} Outlook;

/* For a search of this root with this many views. An empty board's serves every root. */
void outlook_make(const Position *root, int views, Outlook *outlook);

/* The keys under which that search would look for the finding, or for a mirror image of it. Returns
 * how many there are. */
int finding_keys(const Finding *finding, const Outlook *outlook, Key keys[MAX_VIEWS]);

#endif
