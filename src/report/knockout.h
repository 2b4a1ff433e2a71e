/* A Knockout result for programs and for spreadsheets. */
#ifndef REPORT_KNOCKOUT_H
#define REPORT_KNOCKOUT_H

#include "pasti/knockout.h"
#include "text/json.h"

void report_knockout(Json *json, const pasti_knockout_result *result);

/* A header, and then a row for each player in line order. */
void report_knockout_csv(Buffer *out, const pasti_knockout_result *result);

#endif
