/* The answers about a graph, as text. */
#ifndef CLI_GRUNDY_GRAPH_TEXT_H
#define CLI_GRUNDY_GRAPH_TEXT_H

#include "command.h"
#include "report/grundy.h"

void put_graph_answer(Invocation *call, const GraphAnswer *answer);

#endif
