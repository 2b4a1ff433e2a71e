/* Tells titles, the header and the players apart. */
#include "knockout/input/chance.h"
#include "knockout/input/layout.h"

enum { MOST_TITLE_ROWS = 50 };

typedef struct {
    size_t filled;
    size_t chances;      /* cells that are certainly chances */
    size_t near_numbers; /* numbers, and cells that were meant for one */
    size_t known, plain; /* headings */
} RowLook;

static RowLook look_at_row(const Sheet *sheet, size_t row) {
    RowLook seen = {0};
    for (size_t column = 0; column < sheet->rows[row].cell_count; column++) {
        Span cell = sheet_cell(sheet, row, column);
        if (cell.length == 0) continue;
        Look look = look_of(cell);
        Heading heading = heading_of(cell);
        seen.filled++;
        seen.chances += look == LOOKS_LIKE_DECIMAL || look == LOOKS_LIKE_SHARE;
        seen.near_numbers +=
            look != LOOKS_LIKE_TEXT || is_digit(cell.text[0]) || is_failed_number(cell);
        seen.known += look == LOOKS_LIKE_TEXT && heading.role < ROLES;
        seen.plain += look == LOOKS_LIKE_TEXT && heading.plain;
    }
    return seen;
}

/* The row with most known headings above the first certain chance; the lower wins a tie. A title
 * may hold such a word too, but it has one cell. So may a name, but a number stands beside it. */
static size_t find_known_header(const Sheet *sheet) {
    size_t header = ABSENT, best = 1;
    for (size_t row = 0; row < sheet->row_count && row < MOST_TITLE_ROWS; row++) {
        RowLook seen = look_at_row(sheet, row);
        if (seen.chances > 0 && (header != ABSENT || seen.filled == sheet->width)) break;
        bool could_be = (seen.filled > 1 || sheet->width == 1) && seen.chances == 0 &&
                        (seen.near_numbers == 0 || seen.plain > 0 || seen.known > 1);
        if (!could_be || seen.known + seen.plain < best) continue;
        header = row;
        best = seen.known + seen.plain;
    }
    return header;
}

static bool blank_line_follows(const Sheet *sheet, size_t row) {
    return sheet->rows[row + 1].line > sheet->rows[row].line + 1;
}

/* Without known headings, the players begin at the first row with a number beside something else.
 * A row just above it is a header if it is all words, and a player with a bad cell if it is not. */
void find_header(const Sheet *sheet, Layout *layout, Buffer *notes) {
    layout->header = find_known_header(sheet);
    layout->first_row = layout->header + 1;
    if (layout->header != ABSENT) return;

    size_t first = 0, least_filled = sheet->width > 1 ? 2 : 1;
    for (; first < sheet->row_count; first++) {
        RowLook seen = look_at_row(sheet, first);
        if (seen.chances > 0 || (seen.near_numbers > 0 && seen.filled >= least_filled)) break;
    }
    layout->first_row = first < sheet->row_count ? first : 0;
    if (layout->first_row == 0) return;
    size_t above = first - 1;
    if (look_at_row(sheet, above).filled >= least_filled) {
        layout->header = above;
        buffer_printf(notes, "line %zu is taken as the header\n", sheet->rows[above].line);
    } else if (sheet->rows[above].cell_count > 1 && !blank_line_follows(sheet, above)) {
        layout->first_row = above;
    } else {
        buffer_printf(notes, "the players are taken to begin on line %zu\n",
                      sheet->rows[first].line);
    }
}
