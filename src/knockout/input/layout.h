/* Finds a roster's header, and which columns hold what. */
#ifndef KNOCKOUT_LAYOUT_H
#define KNOCKOUT_LAYOUT_H

#include "knockout/input/headings.h"
#include "knockout/input/sheet.h"

static const size_t ABSENT = SIZE_MAX;

typedef struct {
    size_t header; /* a row, or ABSENT */
    size_t first_row;
    size_t columns[ROLES]; /* only the chance's is never ABSENT */
    bool percent[ROLES];   /* whether a bare number there is a percentage */
} Layout;

/* What the user has settled. */
typedef struct {
    const char *columns[ROLES]; /* a heading, a number from "1", "none", or NULL */
    bool percent;
} Choices;

/* Fills in `header` and `first_row`. */
void find_header(const Sheet *sheet, Layout *layout, Buffer *notes);

/* Fills in the rest. It refuses where two columns might be one thing, and notes what it assumes. */
pasti_status find_columns(pasti_context *context, const Sheet *sheet, const Choices *choices,
                          Layout *layout, Buffer *notes);

#endif
