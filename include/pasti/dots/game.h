/* A Dots-and-Boxes game: a starting position and the lines drawn from it, read from and written in
 * the forms that players use. A position or a diagram is a game with no lines drawn yet. */
#ifndef PASTI_DOTS_GAME_H
#define PASTI_DOTS_GAME_H

#include "position.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct pasti_dots_game pasti_dots_game;

typedef enum pasti_dots_format {
    PASTI_DOTS_FORMAT_ANY = 0, /* for reading: recognise it by its content */
    PASTI_DOTS_FORMAT_POSITION = 1,
    PASTI_DOTS_FORMAT_DIAGRAM = 2,
    PASTI_DOTS_FORMAT_MOVES = 3,
    PASTI_DOTS_FORMAT_TRMPH = 4,
    PASTI_DOTS_FORMAT_LITTLEGOLEM = 5,
    PASTI_DOTS_FORMAT_CCGC = 6,
    PASTI_DOTS_FORMAT_DABBLE = 7,
    PASTI_DOTS_FORMAT_KSQUARES = 8,
    PASTI_DOTS_FORMAT_SVG = 9 /* written only */
} pasti_dots_format;

#ifdef __cplusplus
}
#endif
#endif
