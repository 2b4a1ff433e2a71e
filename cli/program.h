/* The whole command line, for the two programs that are built from it. */
#ifndef CLI_PROGRAM_H
#define CLI_PROGRAM_H

#include "command.h"

/* Returns the exit status. `cluster` is NULL except in pasti-mpi. */
int program_run(int argc, char **argv, Cluster *cluster);

#endif
