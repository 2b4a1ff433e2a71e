/* A Nimstring analysis as JSON. */
#ifndef REPORT_DOTS_NIMSTRING_H
#define REPORT_DOTS_NIMSTRING_H

#include "dots/board/position.h"
#include "pasti/dots/nimstring.h"
#include "text/json.h"

/* What every front end says beside a result. */
extern const char NIMSTRING_CAUTION[];

/* For the side to move: "win", "loss", or NULL where that is not proven. */
const char *nimstring_result(const pasti_dots_nimstring *nimstring);

void report_dots_nimstring(Json *json, const Position *position,
                           const pasti_dots_nimstring *nimstring);

#endif
