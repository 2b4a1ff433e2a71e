/* The connected pieces of a web, and the keys by which they are remembered. */
#ifndef DOTS_NIMSTRING_PIECE_H
#define DOTS_NIMSTRING_PIECE_H

#include "dots/nimstring/web.h"

/* The sum of a random number for each link and tie, so it ignores the order of the sides. */
typedef struct {
    uint64_t high, low;
} PieceKey;

typedef struct {
    PieceKey link[WEB_JUNCTIONS][(NO_LINK + 1) * WEB_JUNCTIONS], tie[WEB_JUNCTIONS];
} KeyTerms;

typedef struct {
    PieceKey key;
    JunctionSet junctions;
    unsigned size; /* the links of all its junctions, and so at least 2 */
} Piece;

/* For junctions numbered below `junction_count`. */
void key_terms_fill(KeyTerms *terms, unsigned junction_count);

/* Removes one piece from `junctions`, which is not empty. */
Piece piece_take(const Web *web, const KeyTerms *terms, JunctionSet *junctions);

/* The key of the piece with its junctions renumbered by their surroundings. Pieces of one shape,
 * such as mirror images, mostly share it. Any numbering gives a true key, so none need be
 * canonical. */
PieceKey piece_shape_key(const Web *web, const KeyTerms *terms, JunctionSet junctions);

#endif
