#include "dots/theory/table.h"

int64_t table_work_back(TableRow *rows, size_t count) {
    int64_t opener = 0, taker = 0;
    for (size_t i = count; i-- > 0;) {
        TableRow *row = &rows[i];
        int price = row_price(row);
        row->declined = price > 0 && taker - opener > price;
        /* Who takes all must open the next, so the roles swap. */
        row->opener = row->declined ? opener + price : taker;
        row->taker = row->length + (row->declined ? taker - price : opener);
        opener = row->opener;
        taker = row->taker;
    }
    for (size_t i = 0; i < count; i++)
        rows[i].first_opens = i == 0 || rows[i - 1].first_opens == rows[i - 1].declined;
    return opener - taker;
}
