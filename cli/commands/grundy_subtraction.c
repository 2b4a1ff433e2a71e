#include "grundy/heap_game.h"
#include "grundy/list.h"

#include <stdlib.h>

static pasti_status read_takes(Invocation *call, NumberList *list) {
    for (size_t i = 0; i < call->operand_count; i++)
        TRY(number_list_read(call->context, span_of(call->operands[i]), "a take",
                             PASTI_GRUNDY_LAST_HEAP, list));
    if (list->count > 0) return PASTI_OK;
    return BAD_INPUT(call->context, "give the numbers that a turn may take, such as 1,3,4");
}

static pasti_status search(Invocation *call, uint64_t last_heap, pasti_grundy_sequence **sequence) {
    NumberList list = {0};
    pasti_status status = read_takes(call, &list);
    uint32_t *takes = calloc(list.count + 1, sizeof *takes);
    if (status == PASTI_OK && !takes) status = OUT_OF_MEMORY(call->context);
    if (status == PASTI_OK) {
        for (size_t i = 0; i < list.count; i++) takes[i] = (uint32_t)list.items[i];
        status = pasti_grundy_subtraction(call->context, takes, list.count, last_heap, sequence);
    }
    free(takes);
    free(list.items);
    return status;
}

static pasti_status run(Invocation *call) { return run_heap_game(call, search); }

const Command grundy_subtraction_command = {
    .name = "grundy subtraction",
    .usage = "TAKE,... [flags]",
    .summary = "values, proven period and winning moves of a subtraction game",
    .details = "A turn takes one of the given numbers of counters from one heap, and whoever\n"
               "cannot move loses. 1-5 stands for 1,2,3,4,5.\n"
               "\n"
               "Without --upto, the search for a period ends at --time, which is 60s by default.\n",
    .examples = "pasti grundy subtraction 2,4,7\n"
                "pasti grundy subtraction 1-3 --heaps 21\n"
                "pasti grundy subtraction 1 4 9 16 25 --upto 100\n",
    .flags = {HEAP_GAME_FLAGS},
    .run = run};
