#include "count/table.h"

#include "files.h"
#include "text/list.h"

#include <math.h>

typedef struct {
    pasti_context *context;
    Buffer entries; /* of uint32_t */
    size_t count, rows, columns;
    size_t line, in_row;
    size_t uneven_line; /* the first whose row is not as long as the first row */
} TableText;

static void end_row(TableText *table) {
    if (table->rows == 1) table->columns = table->in_row;
    if (table->in_row != table->columns && table->uneven_line == 0)
        table->uneven_line = table->line;
    table->in_row = 0;
}

static pasti_status take_entry(void *user, const ListEntry *entry) {
    TableText *table = user;
    uint64_t value = natural_clamped(&entry->number->magnitude);
    if (entry->number->negative || entry->number->decimals > 0 || value > UINT32_MAX)
        return BAD_INPUT(table->context, "%.*s is not an element; they are numbered from 0",
                         SPAN_SHOWN(entry->text));
    if (entry->line != table->line) {
        end_row(table);
        table->line = entry->line;
        table->rows++;
    }
    table->in_row++;
    table->count++;
    buffer_add(&table->entries,
               (Span){(const char *)&(uint32_t){(uint32_t)value}, sizeof(uint32_t)});
    return table->entries.failed ? OUT_OF_MEMORY(table->context) : PASTI_OK;
}

static pasti_status read_square(TableText *table, Span text, size_t *size) {
    TRY(read_list(table->context, text, take_entry, table));
    end_row(table);
    if (table->uneven_line > 0)
        return BAD_INPUT(table->context,
                         "line %zu: this row does not have %zu entries, as the first has",
                         table->uneven_line, table->columns);
    *size = (size_t)lround(sqrt((double)table->count));
    if (*size * *size == table->count &&
        (table->rows == *size || table->rows == 1 || table->columns == 1))
        return PASTI_OK;
    return BAD_INPUT(table->context, "the table must be square, but is %zu by %zu", table->rows,
                     table->columns);
}

pasti_status problem_from_table(Invocation *call, const char *path, pasti_count **problem,
                                size_t *size) {
    Buffer bytes = {0};
    TableText table = {.context = call->context};
    pasti_status status = file_read(call, path, &bytes);
    if (status == PASTI_OK &&
        (status = read_square(&table, buffer_span(&bytes), size)) == PASTI_BAD_INPUT)
        context_prefix_error(call->context, "%s, ", file_label(path));
    buffer_free(&bytes);
    if (status == PASTI_OK)
        status =
            pasti_count_new_table(call->context, (const void *)table.entries.text, *size, problem);
    buffer_free(&table.entries);
    return status;
}
