#include "dots/checkpoint/store.h"

#include "dots/checkpoint/row.h"

#include <sqlite3.h>
#include <string.h>
#include <sys/stat.h>

#define APPLICATION_ID 1885434740 /* "past" */
#define FORMAT_VERSION 1
#define TEXT_OF(number) #number
#define TEXT(number) TEXT_OF(number)

enum { CHAINS_COLUMN = ROW_NUMBERS, CHECKSUM_COLUMN };

/* Long enough for a process that has just been killed to let go of the file. */
enum { LOCK_MILLISECONDS = 2000 };

static const char CREATION[] =
    "PRAGMA application_id = " TEXT(APPLICATION_ID) "; PRAGMA user_version = " TEXT(
        FORMAT_VERSION) ";"
                        "CREATE TABLE findings (board_rows INTEGER, board_cols INTEGER, low "
                        "INTEGER, high INTEGER,"
                        " nodes INTEGER, chains BLOB, checksum INTEGER)";

static pasti_status refuse(pasti_context *context, const Store *store, const char *fault) {
    return BAD_INPUT(context, "%s %s, and is left as it was; name another file for --checkpoint",
                     store->path, fault);
}

static pasti_status checked(pasti_context *context, const Store *store, int code) {
    switch (code) {
    case SQLITE_OK:
    case SQLITE_ROW:
    case SQLITE_DONE: return PASTI_OK;
    case SQLITE_NOTADB: return refuse(context, store, "is not a pasti checkpoint");
    case SQLITE_ERROR: /* the statements are sound, so it is the file's table that is not */
    case SQLITE_CORRUPT: return refuse(context, store, "is damaged");
    case SQLITE_BUSY: return refuse(context, store, "is in use by another process");
    case SQLITE_READONLY:
    case SQLITE_CANTOPEN: return refuse(context, store, "cannot be opened for writing");
    default: break;
    }
    int cause = code == SQLITE_IOERR ? sqlite3_system_errno(store->database) : 0;
    return FAIL(context, PASTI_FAILED, "cannot write to %s: %s; it keeps what was last saved",
                store->path, cause ? strerror(cause) : sqlite3_errstr(code));
}

static pasti_status execute(pasti_context *context, const Store *store, const char *sql) {
    return checked(context, store, sqlite3_exec(store->database, sql, NULL, NULL, NULL));
}

static pasti_status read_integer(pasti_context *context, const Store *store, const char *sql,
                                 int64_t *value) {
    sqlite3_stmt *query;
    TRY(checked(context, store, sqlite3_prepare_v2(store->database, sql, -1, &query, NULL)));
    int code = sqlite3_step(query);
    *value = sqlite3_column_int64(query, 0);
    sqlite3_finalize(query);
    return checked(context, store, code);
}

static pasti_status check_or_create(pasti_context *context, Store *store) {
    int64_t pages, application, version;
    TRY(read_integer(context, store, "PRAGMA page_count", &pages));
    TRY(read_integer(context, store, "PRAGMA application_id", &application));
    TRY(read_integer(context, store, "PRAGMA user_version", &version));
    if (pages > 0 && application != APPLICATION_ID)
        return refuse(context, store, "is not a pasti checkpoint");
    if (version > FORMAT_VERSION) return refuse(context, store, "was written by a newer pasti");
    if (pages > 0 && version < 1) return refuse(context, store, "is damaged");
    TRY(execute(context, store, "BEGIN IMMEDIATE"));
    if (pages > 0) return store_read(context, store, NULL, NULL);
    TRY(execute(context, store, CREATION));
    return store_commit(context, store);
}

/* SQLite gives some names a meaning of its own, and takes a file of one byte for an empty one. */
static pasti_status open_database(pasti_context *context, Store *store) {
    struct stat facts;
    if (stat(store->path, &facts) == 0 && (facts.st_size == 1 || !S_ISREG(facts.st_mode)))
        return refuse(context, store, "is not a pasti checkpoint");
    char *name = sqlite3_mprintf("%s%s", store->path[0] == '/' ? "" : "./", store->path);
    if (!name) return OUT_OF_MEMORY(context);
    int code = sqlite3_open(name, &store->database);
    sqlite3_free(name);
    TRY(checked(context, store, code));
    return checked(context, store, sqlite3_busy_timeout(store->database, LOCK_MILLISECONDS));
}

pasti_status store_open(pasti_context *context, const char *path, Store *store) {
    *store = (Store){.path = path};
    TRY(open_database(context, store));
    TRY(check_or_create(context, store));
    return checked(context, store,
                   sqlite3_prepare_v2(store->database,
                                      "INSERT INTO findings VALUES (?, ?, ?, ?, ?, ?, ?)", -1,
                                      &store->insertion, NULL));
}

/* After a failed write, SQLite leaves the undoing to whoever reads the file next. */
void store_close(Store *store) {
    sqlite3_finalize(store->insertion);
    if (store->insertion) sqlite3_exec(store->database, "PRAGMA user_version", NULL, NULL, NULL);
    sqlite3_close(store->database);
    *store = (Store){0};
}

/* SQLite does not notice a changed bit, which here could become a wrong answer. */
static bool read_row(sqlite3_stmt *query, Finding *finding) {
    Row row = {.chains = sqlite3_column_blob(query, CHAINS_COLUMN)};
    row.chain_bytes = (size_t)sqlite3_column_bytes(query, CHAINS_COLUMN);
    for (int column = 0; column < ROW_NUMBERS; column++)
        row.number[column] = sqlite3_column_int64(query, column);
    return sqlite3_column_int64(query, CHECKSUM_COLUMN) == row_checksum(&row) &&
           row_to_finding(&row, finding);
}

pasti_status store_read(pasti_context *context, Store *store, FindingVisitor visit, void *user) {
    static const char SQL[] =
        "SELECT board_rows, board_cols, low, high, nodes, chains, checksum FROM findings";
    sqlite3_stmt *query;
    int code = sqlite3_prepare_v2(store->database, SQL, -1, &query, NULL);
    while (query && (code = sqlite3_step(query)) == SQLITE_ROW) {
        Finding finding;
        if (!read_row(query, &finding)) code = SQLITE_CORRUPT;
        if (code != SQLITE_ROW || (visit && !visit(user, &finding))) break;
    }
    sqlite3_finalize(query);
    return checked(context, store, code);
}

pasti_status store_add(pasti_context *context, Store *store, const Finding *finding) {
    uint8_t chains[MOST_CHAIN_BYTES];
    Row row = row_from_finding(finding, chains);
    sqlite3_stmt *insertion = store->insertion;
    for (int column = 0; column < ROW_NUMBERS; column++)
        sqlite3_bind_int64(insertion, 1 + column, row.number[column]);
    sqlite3_bind_blob(insertion, 1 + CHAINS_COLUMN, chains, (int)row.chain_bytes, SQLITE_STATIC);
    sqlite3_bind_int64(insertion, 1 + CHECKSUM_COLUMN, row_checksum(&row));
    pasti_status status = checked(context, store, sqlite3_step(insertion));
    sqlite3_reset(insertion);
    return status;
}

pasti_status store_commit(pasti_context *context, Store *store) {
    return execute(context, store, "COMMIT; BEGIN IMMEDIATE");
}
