#include "grundy/heap_game.h"

static pasti_status search(Invocation *call, uint64_t last_heap, pasti_grundy_sequence **sequence) {
    if (call->operand_count != 1)
        return BAD_INPUT(call->context, "give one octal code, such as .77 for Kayles");
    return pasti_grundy_octal(call->context, call->operands[0], last_heap, sequence);
}

static pasti_status run(Invocation *call) { return run_heap_game(call, search); }

const Command grundy_octal_command = {
    .name = "grundy octal",
    .usage = "CODE [flags]",
    .summary = "values, proven period and winning moves of an octal game",
    .details = "Digit d after the point says what taking d counters may leave of a heap. It is\n"
               "the sum of 1 for nothing, 2 for one heap and 4 for two heaps. A 4 before the\n"
               "point lets a heap be split with none taken. Whoever cannot move loses.\n"
               "\n"
               "Without --upto, the search for a period ends at --time, which is 60s by default.\n",
    .examples = "pasti grundy octal .77\n"
                "pasti grundy octal .137 --heaps 10,23,1e18\n"
                "pasti grundy octal .6 --upto 1000\n",
    .flags = {HEAP_GAME_FLAGS},
    .run = run};
