/* Cuts one line of a list into its words. */
#ifndef TEXT_LIST_TOKENS_H
#define TEXT_LIST_TOKENS_H

#include "text/span.h"

typedef struct {
    Span text;      /* without its quotes */
    size_t cell;    /* how many commas, semicolons and tabs come before it on the line */
    bool is_glued;  /* only a comma stands between it and the word before */
    bool after_gap; /* an empty cell stands between them */
} Token;

typedef struct {
    Span rest;
    Token token;
    size_t count; /* of words taken */
} Tokens;

/* Start from {.rest = line}. */
bool tokens_next(Tokens *tokens);

/* Whether the word starts as a number does. */
bool looks_numeric(Span word);

#endif
