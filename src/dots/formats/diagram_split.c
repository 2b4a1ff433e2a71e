/* Finds where diagrams begin and end. One blank line cannot part two of them, because it is also
 * how a row of boxes with no line down looks: that takes a line of text or a taller gap. */
#include "dots/formats/codecs.h"
#include "dots/formats/diagram_row.h"

/* What lies between one row of dots and the next. */
typedef struct {
    int height;
    bool blank;
    bool has_text;
} Gap;

/* Removes everything up to the end of the next row of dots. False if there is none. */
static bool take_gap(Span *rest, Gap *gap) {
    *gap = (Gap){.blank = true};
    for (Row row; row_take(rest, &row);) {
        if (row.kind == ROW_DOTS) return true;
        gap->height += row.kind != ROW_COMMENT;
        gap->blank &= row.kind != ROW_BOXES;
        gap->has_text |= row.kind == ROW_TEXT;
    }
    return false;
}

/* Removes rows of dots, and what lies between them, while they go on with the same diagram. */
static int take_rows_of_boxes(Span *rest) {
    int rows = 0, height = 1;
    Gap gap;
    for (Span ahead = *rest; take_gap(&ahead, &gap) && !gap.has_text; *rest = ahead, rows++) {
        if (rows > 0 && gap.blank && gap.height > height) break;
        if (gap.height > height) height = gap.height;
    }
    return rows;
}

/* The text between two diagrams is the caption of the first, but for its last paragraph, which is
 * the title of the second unless it touches only the first. */
static void take_caption(Span *rest) {
    Span ahead = *rest, end = *rest;
    bool parted = false, after_blank = false;
    Row row;
    for (Span before = ahead; row_take(&ahead, &row); before = ahead) {
        if (row.kind == ROW_DOTS) {
            *rest = end;
            return;
        }
        bool blank = row.kind == ROW_BLANK;
        if (blank ? !parted : after_blank) end = before;
        parted |= blank;
        after_blank = blank;
    }
    *rest = ahead;
}

bool diagram_split(Span *rest, Span *game) {
    Span start = *rest;
    Gap title;
    do {
        if (!take_gap(rest, &title)) return false;
    } while (take_rows_of_boxes(rest) == 0);
    take_caption(rest);
    *game = span_before(start, *rest);
    return true;
}

bool diagram_recognised(Span text) {
    Span game;
    return diagram_split(&text, &game);
}
