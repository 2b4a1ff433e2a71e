/* The insides of a pasti_grundy_sequence. */
#ifndef GRUNDY_HEAPS_SEQUENCE_H
#define GRUNDY_HEAPS_SEQUENCE_H

#include "grundy/heaps/witnesses.h"
#include "pasti/grundy.h"

typedef struct {
    pasti_grundy_sequence public;
    Rules rules;
    Heaps heaps;
} Sequence;

static inline const Sequence *sequence_of(const pasti_grundy_sequence *public) {
    return (const Sequence *)public;
}

#endif
