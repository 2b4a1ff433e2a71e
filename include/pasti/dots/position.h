/* A Dots-and-Boxes position: the lines drawn, the score and the side to move.
 *
 * Sizes count boxes: 1 to 32 a side, and at most 256 in all. Lines are numbered from 0, the
 * horizontal ones row by row from the top and then the vertical ones. */
#ifndef PASTI_DOTS_POSITION_H
#define PASTI_DOTS_POSITION_H

#include "../pasti.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef enum pasti_dots_side { PASTI_DOTS_A = 0, PASTI_DOTS_B = 1 } pasti_dots_side;

enum {
    PASTI_DOTS_NO_LINE = -1,
    PASTI_DOTS_NAME_SIZE = 8 /* holds any line's name and its terminator */
};

typedef struct pasti_dots_position pasti_dots_position;

/* Reads "ROWSxCOLS[:BITS[:A-B:SIDE]]", where BITS has a 0 or 1 for each line. Without a side, it
 * follows from the number of lines drawn if no box is finished, and is A otherwise. */
PASTI_API pasti_status pasti_dots_position_new(pasti_context *context, const char *text,
                                               pasti_dots_position **position);
PASTI_API void pasti_dots_position_free(pasti_dots_position *position);

/* Draws a line for the side to move, who scores what it finishes and then moves again. */
PASTI_API pasti_status pasti_dots_play(pasti_context *context, pasti_dots_position *position,
                                       int line);

PASTI_API int pasti_dots_rows(const pasti_dots_position *position);
PASTI_API int pasti_dots_cols(const pasti_dots_position *position);
PASTI_API int pasti_dots_line_count(const pasti_dots_position *position);
PASTI_API bool pasti_dots_is_drawn(const pasti_dots_position *position, int line);
PASTI_API int pasti_dots_score(const pasti_dots_position *position, pasti_dots_side side);
PASTI_API pasti_dots_side pasti_dots_to_move(const pasti_dots_position *position);

/* Names are as players write them: a column letter and a row number on the doubled grid, with a1
 * the bottom-left dot. Returns `name`, which is "" where there is no such line. */
PASTI_API const char *pasti_dots_line_name(const pasti_dots_position *position, int line,
                                           char name[PASTI_DOTS_NAME_SIZE]);
PASTI_API pasti_status pasti_dots_line_named(pasti_context *context,
                                             const pasti_dots_position *position, const char *name,
                                             int *line);

#ifdef __cplusplus
}
#endif
#endif
