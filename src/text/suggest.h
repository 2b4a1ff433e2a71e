/* "Did you mean": finds the known word nearest to a mistyped one. */
#ifndef TEXT_SUGGEST_H
#define TEXT_SUGGEST_H

#include "text/span.h"

typedef struct {
    Span typed;
    const char *best; /* NULL while no word offered is near enough to be worth suggesting */
    size_t distance;
} Suggestion;

/* Start from {.typed = ...} and offer each known word. */
void suggestion_offer(Suggestion *suggestion, const char *word);

#endif
