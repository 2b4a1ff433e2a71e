/* Gives each distinct name a number, counting from 0. */
#ifndef GRUNDY_GRAPH_NAMES_H
#define GRUNDY_GRAPH_NAMES_H

#include "text/span.h"

#define NO_NODE UINT32_MAX

enum { NAME_BATCH = 64 };

typedef struct {
    uint32_t hash, node_after; /* the node + 1, so that 0 is an empty slot */
} NameSlot;

typedef struct {
    size_t count, most_names, most_bytes;
    char *text;     /* the names in order, each terminated */
    size_t *starts; /* into the text, and one more for its end */
    NameSlot *slots;
    size_t slot_count; /* a power of two */
} Names;

/* Reserves address space only. `most_bytes` includes the terminators. False when out of memory. */
bool names_begin(Names *names, size_t most_names, size_t most_bytes);
void names_end(Names *names);

/* The bytes in use now, and the most that are in use while the next batch is added. */
double names_bytes(const Names *names);
double names_peak_bytes(const Names *names);

/* Finds or adds up to NAME_BATCH names. They come together so that their cache misses overlap.
 * False when out of memory. */
bool names_add(Names *names, const Span *batch, size_t count, uint32_t *nodes);

/* NO_NODE if it was never added. */
uint32_t names_find(const Names *names, Span name);

static inline Span names_text(const Names *names, size_t node) {
    return (Span){names->text + names->starts[node],
                  names->starts[node + 1] - names->starts[node] - 1};
}

#endif
