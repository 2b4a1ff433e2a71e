/* The pieces that every Dots-and-Boxes report shares. */
#ifndef REPORT_DOTS_MOVE_H
#define REPORT_DOTS_MOVE_H

#include "dots/board/position.h"
#include "pasti/dots/solve.h"
#include "text/json.h"

/* "line" and "name", into an object that the caller has begun. */
void report_move_members(Json *json, Board board, int line);

/* {"line": 0, "name": "b11"}, or null for NO_LINE. */
void report_move(Json *json, const char *key, Board board, int line);
void report_moves(Json *json, const char *key, Board board, const int *lines, int count);

/* {"A": 3, "B": 2} */
void report_score(Json *json, const char *key, const int score[2]);

void report_side(Json *json, const char *key, Side side);

/* "win", "tie" or "loss"; null where unproven. */
void report_result(Json *json, const char *key, pasti_dots_result result);

/* "position" and "to_move", into an object that the caller has begun. */
void report_position_members(Json *json, const Position *position);

#endif
