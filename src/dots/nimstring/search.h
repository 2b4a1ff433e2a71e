/* The nimbers of a web's pieces.
 *
 * Valuing every option of every piece would visit the whole game. The search asks instead whether a
 * piece has one given nimber, which a single option of that nimber refutes, as a cutoff does in
 * alpha-beta. Of an option that falls apart, only the smaller pieces need be valued (Lemoine and
 * Viennot's method for Sprouts and Cram). */
#ifndef DOTS_NIMSTRING_SEARCH_H
#define DOTS_NIMSTRING_SEARCH_H

#include "base/job.h"
#include "dots/nimstring/web.h"

typedef struct NimSearch NimSearch;

/* For webs whose junctions are numbered below `junction_count`. NULL when out of memory. */
NimSearch *nim_search_new(Job *job, unsigned junction_count);
void nim_search_free(NimSearch *search);

/* `junctions` are one piece. Once the job has stopped, these answers mean nothing. */
unsigned nim_search_value(NimSearch *search, const Web *web, JunctionSet junctions);
bool nim_search_cut_gives(NimSearch *search, const Web *web, JunctionSet junctions, Cut cut,
                          unsigned nimber);

/* How many times a piece's options have been listed. */
uint64_t nim_search_nodes(const NimSearch *search);

#endif
