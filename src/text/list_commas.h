#ifndef TEXT_LIST_COMMAS_H
#define TEXT_LIST_COMMAS_H

#include "text/span.h"

/* Finds digits joined by commas that may well be one number, such as 1,000 or 0,25. `line` is 0 if
 * every comma in the list plainly separates numbers. */
Span find_doubtful_comma(Span text, size_t *line);

#endif
