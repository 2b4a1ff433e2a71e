/* Keeps the proofs that were costly in a file, and gives them back to later searches. Any thread
 * may add and tick. After a failed write nothing more is saved, and the search is stopped. */
#ifndef CLI_DOTS_CHECKPOINT_CHECKPOINT_H
#define CLI_DOTS_CHECKPOINT_CHECKPOINT_H

#include "dots/solve/partner.h"

typedef struct Checkpoint Checkpoint;

/* The nodes from which a proof is kept at first. Fewer would cost more to save than they spare. */
enum { CHECKPOINT_COSTLY = 160 };

pasti_status checkpoint_open(pasti_context *context, const char *path, double every_seconds,
                             Checkpoint **result);

/* Saves and frees it. Accepts NULL. */
pasti_status checkpoint_close(pasti_context *context, Checkpoint *checkpoint);

/* Whether all has gone well so far. */
pasti_status checkpoint_status(pasti_context *context, Checkpoint *checkpoint);

/* For a search that is shared with nothing else. It lives as long as the checkpoint. */
Partner *checkpoint_partner(Checkpoint *checkpoint);

/* What that partner does, for one that does more. `also`, which may be NULL, hears of each entry.
 */
typedef void (*EntryListener)(void *user, Key key, Bounds margin, uint64_t nodes);
pasti_status checkpoint_load(Checkpoint *checkpoint, Engine *engine, Job *job, int views,
                             EntryListener also, void *user);
void checkpoint_add(Checkpoint *checkpoint, const Finding *finding);
void checkpoint_tick(Checkpoint *checkpoint, Job *job);

#endif
