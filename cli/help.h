/* Help text, made from the table of commands. */
#ifndef CLI_HELP_H
#define CLI_HELP_H

#include "command.h"

/* Lists the commands whose names begin with `group`, which may be "". */
void help_overview(Buffer *out, const char *group);

void help_command(Buffer *out, const Command *command);

#endif
