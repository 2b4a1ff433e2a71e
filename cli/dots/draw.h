/* The board in the terminal. */
#ifndef CLI_DOTS_DRAW_H
#define CLI_DOTS_DRAW_H

#include "dots/formats/diagram_write.h"
#include "terminal.h"

/* What to point out on a board. Start from {0} and fill in what is wanted; text is ASCII. */
typedef struct {
    char labels[MAX_LINES][LONGEST_LINE_LABEL + 1]; /* on undrawn lines, such as "+3" */
    Style line_styles[MAX_LINES];                   /* of a line or its label */
    /* Shown without colour too: a drawn line is doubled, a label gains a '*', and an undrawn line
     * with no label becomes '~' or ':'. */
    bool highlighted[MAX_LINES];
    char marks[MAX_BOXES][LONGEST_BOX_MARK + 1]; /* in place of the owner */
    Style mark_styles[MAX_BOXES];
} BoardNotes;

/* Labels a line "+3", "0" or "-12". */
void notes_label_value(BoardNotes *notes, int line, int value);

/* A heading with the size in boxes and dots, the score and the side to move; a blank line; then the
 * board. Without labels or marks it reads back as the same position. `notes` may be NULL. */
void draw_position(Invocation *call, const Position *position, const BoardNotes *notes);

/* The board and its coordinates alone. */
void draw_board(Invocation *call, const Position *position, const BoardNotes *notes);

/* The colour of a player's boxes. */
Style side_style(Side side);

#endif
