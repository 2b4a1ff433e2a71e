/* A Knockout result for people. */
#ifndef CLI_KNOCKOUT_PRINT_H
#define CLI_KNOCKOUT_PRINT_H

#include "command.h"
#include "pasti/knockout.h"

void print_knockout(Invocation *call, const pasti_knockout_result *result);

#endif
