/* A lesson in a teacher's words. The side to move is "you", and each paragraph is one line. */
#ifndef DOTS_TUTOR_TEACH_H
#define DOTS_TUTOR_TEACH_H

#include "dots/tutor/lesson.h"
#include "dots/tutor/words.h"
#include "text/buffer.h"

/* The advice and its reasons. */
void teach_lesson(Buffer *out, const Lesson *lesson);

/* Its parts: with no safe line, and with some. */
void teach_opening(Buffer *out, const Lesson *lesson);
void teach_safe_play(Buffer *out, const Lesson *lesson);

/* The arithmetic of rule 5. Writes sentences, not a paragraph. */
void teach_incentive(Buffer *out, int incentive, int price);

/* The arithmetic of rule 6, where `long_chains` will form. */
void teach_turns(Buffer *out, const Position *position, int long_chains);

static inline char opponent_letter(const Lesson *lesson) {
    return side_letter(opponent_of(lesson->position.to_move));
}
static inline LineName lesson_line_name(const Lesson *lesson, int line) {
    return line_name(lesson->position.board, line);
}

#endif
