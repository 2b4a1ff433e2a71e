#ifndef CLI_COUNT_PARTS_H
#define CLI_COUNT_PARTS_H

#include "command.h"
#include "pasti/count.h"

/* Adds a part for each stretch of the command line between one --then and the next. */
pasti_status parts_from_arguments(Invocation *call, pasti_count *problem);

#endif
