/* Lists of numbers as people save them: with spaces, commas, semicolons or line ends between, in
 * brackets or quotes, after a label ("x = [") or under a header, with # comments. Where text could
 * be read two ways, as with 1,000 or two named columns, it is refused. */
#ifndef TEXT_LIST_H
#define TEXT_LIST_H

#include "text/number.h"

typedef struct {
    const Number *number;
    Span text;
    size_t line;
} ListEntry;

typedef pasti_status (*ListVisitor)(void *user, const ListEntry *entry);

/* Visits each number of `bytes`, which need not be decoded. If there are several lines, a failure's
 * message is given its line, the visitor's too. */
pasti_status read_list(pasti_context *context, Span bytes, ListVisitor visit, void *user);

#endif
