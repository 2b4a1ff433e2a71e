/* The three ways in which people start a game. */
#ifndef DOTS_BOARD_START_H
#define DOTS_BOARD_START_H

#include "dots/board/position.h"

typedef enum {
    START_EMPTY,
    START_SWEDISH,   /* the whole border is drawn */
    START_ICELANDIC, /* the left and bottom are drawn */
    START_COUNT
} Start;

extern const char *const START_NAMES[START_COUNT];

/* A moves first in each. */
Position start_position(Board board, Start start);

#endif
