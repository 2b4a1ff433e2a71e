/* A game at the terminal, and what can be typed during it. */
#ifndef CLI_DOTS_SITTING_H
#define CLI_DOTS_SITTING_H

#include "dots/formats/game.h"
#include "dots/opponent.h"

typedef struct {
    Invocation *call;
    Game game;
    Opponent opponent;
    bool human[2]; /* by side */
    Buffer file;   /* the path last saved to, which may be replaced without asking */
} Sitting;

/* Until the player quits or the input ends. Ends by printing the record. */
pasti_status sitting_run(Sitting *sitting);

/* A position where no line has been drawn yet, because a record would invent moves for
 * its start. */
pasti_status sitting_put_record(const Sitting *sitting, Buffer *out);

/* Each failure leaves both the game and the file as they were. */
pasti_status sitting_save(Sitting *sitting, const char *path, bool replace);
pasti_status sitting_load(Sitting *sitting, const char *path);

#endif
