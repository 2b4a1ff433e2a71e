/* How every dots command gets its position or game: from the operands, a file or stdin. */
#ifndef CLI_DOTS_INPUT_H
#define CLI_DOTS_INPUT_H

#include "command.h"
#include "dots/formats/formats.h"

/* --from, --game, --at, --side and --score. */
extern const Flag DOTS_INPUT_FLAGS[];

/* --batch. */
extern const Flag DOTS_BATCH_FLAGS[];

typedef struct {
    Game game;         /* cut short by --at */
    Position position; /* after the game's last line, with --side and --score applied */
    bool score_given;  /* by --score */
} DotsInput;

/* Reads the one position or game that the operands give. */
pasti_status dots_input_read(Invocation *call, DotsInput *input);

/* The same for a command that goes through the moves: --side and --score apply to the start, and a
 * position that came without its moves is refused. */
pasti_status dots_input_read_record(Invocation *call, DotsInput *input);

/* "ROWSxCOLS", alone. */
pasti_status read_board_size(Invocation *call, const char *text, Board *board);

/* --size. Leaves the board alone if it was not given. */
pasti_status flag_board(Invocation *call, Board *board);

/* For text output: a line for each thing that the input left unsaid. Often prints nothing. */
void dots_input_put_assumptions(Invocation *call, const DotsInput *input);
void dots_input_describe_assumptions(const DotsInput *input, Buffer *out);

/* Whether --side or --score has made the position differ from the one that the moves lead to. */
bool dots_input_overridden(const DotsInput *input);

/* Prints one JSON object and a newline into call->out. It may do so and still fail, as when out of
 * time; where it fails without printing, {"error": ...} takes the object's place. */
typedef pasti_status (*DotsAnswer)(Invocation *call, const Position *position, void *user);

/* The --batch loop: answers each line of the file (or of stdin) as it arrives, skipping blank lines
 * and comments. Sets call->json. Returns the gravest status met, and stops at once on Ctrl-C. */
pasti_status dots_batch(Invocation *call, DotsAnswer answer, void *user);

/* The steps of dots_input_read(), for a command that goes through every game of a file. */

/* The flags, checked once. */
typedef struct {
    Format format;
    uint64_t game; /* 0 where not given */
    int at;        /* negative where not given */
    bool side_given;
    Side side;
    const char *score; /* NULL where not given */
    bool for_start;    /* whether the side and the score are those before the moves */
} DotsSelection;

typedef struct {
    DotsSelection selection;
    const char *path; /* NULL where the operands are the text itself */
    Buffer bytes;
    GameFile file;
} DotsSource;

pasti_status dots_selection_read(Invocation *call, DotsSelection *selection);

/* Applies --at, --side and --score to input->game. */
pasti_status dots_selection_apply(Invocation *call, const DotsSelection *selection,
                                  DotsInput *input);

/* Close the source either way. */
pasti_status dots_source_open(Invocation *call, DotsSource *source);
pasti_status dots_source_read(Invocation *call, DotsSource *source, size_t number,
                              DotsInput *input);
void dots_source_close(DotsSource *source);

#endif
