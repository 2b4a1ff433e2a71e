/* A checkpoint's SQLite file. Rows are only ever appended, and a transaction is always open, so the
 * file holds exactly what the last store_commit() left, whatever happens afterwards. */
#ifndef CLI_DOTS_CHECKPOINT_STORE_H
#define CLI_DOTS_CHECKPOINT_STORE_H

#include "dots/solve/finding.h"

/* A zeroed Store is closed. */
typedef struct {
    const char *path;
    struct sqlite3 *database;
    struct sqlite3_stmt *insertion;
} Store;

/* Creates the file, or checks all of it and changes nothing. Close the store either way. */
pasti_status store_open(pasti_context *context, const char *path, Store *store);

/* Drops what is not committed. */
void store_close(Store *store);

/* Visits every finding until the visitor, which may be NULL, returns false. */
typedef bool (*FindingVisitor)(void *user, const Finding *finding);
pasti_status store_read(pasti_context *context, Store *store, FindingVisitor visit, void *user);

pasti_status store_add(pasti_context *context, Store *store, const Finding *finding);
pasti_status store_commit(pasti_context *context, Store *store);

#endif
