#include "report/count.h"

#include "arguments.h"
#include "count/listing.h"
#include "count/parts.h"
#include "count/table.h"

static const Flag FLAGS[] = {
    {"--op", "OP", "add, mul, xor, or, and, gcd, lcm, min, max or sum", false},
    {"--table", "FILE", "your own operation: row a, column b is a then b", false},
    {"--size", "N", "the elements are 0 to N-1; 6,10 is a product of cyclic groups", false},
    {"--length", "K", "the number of picks: 50, 1e18, 2^70", true},
    {"--values", "FILE", "the items to pick from; - is stdin", true},
    {"--weights", "FILE", "instead, how many items each element has, from 0 up", true},
    {"--then", NULL, "start another part, with its own items and --length (default 1)", true},
    {"--mod", "P", "count modulo P, from 1 to 2^64: 998244353, 1e9+7, 2^61-1", false},
    {"--probability", NULL, "give chances instead of counts", false},
    {"--target", "X", "only the sequences that combine to X", false},
    {0}};

static pasti_status make_problem(Invocation *call, const Sides *sides, pasti_count **problem) {
    TRY(flags_exclude(call, "--op", "--table"));
    if (flag_given(call, "--table")) {
        size_t size = 0;
        TRY(problem_from_table(call, flag_text(call, "--table"), problem, &size));
        if (sides->count == 0 || (sides->count == 1 && sides->of[0] == size)) return PASTI_OK;
        return BAD_INPUT(call->context, "--size does not match the table, which has %zu elements",
                         size);
    }
    if (!flag_given(call, "--op"))
        return BAD_INPUT(
            call->context,
            "say how picks combine, as in --op add; 'pasti count --help' lists the ways");
    size_t op = 0;
    TRY(flag_choice(call, "--op", COUNT_OP_NAMES, COUNT_OPS, &op));
    if (sides->count <= 1)
        return pasti_count_new(call->context, (pasti_count_op)op, sides->of[0], problem);
    if (op != PASTI_COUNT_ADD) return BAD_INPUT(call->context, "only --op add takes several sizes");
    return pasti_count_new_product(call->context, sides->of, sides->count, problem);
}

static pasti_status solve(Invocation *call, Sides *sides, pasti_count **problem,
                          pasti_counts **counts) {
    uint64_t target = 0;
    bool has_target = flag_given(call, "--target");
    TRY(flags_exclude(call, "--mod", "--probability"));
    TRY(sides_from_flag(call, sides));
    if (has_target) TRY(target_from_flag(call, sides, &target));
    TRY(make_problem(call, sides, problem));
    TRY(pasti_count_use_modulus(call->context, *problem, flag_text(call, "--mod")));
    if (flag_given(call, "--probability")) pasti_count_use_probabilities(*problem);
    TRY(parts_from_arguments(call, *problem));
    return has_target ? pasti_count_one(call->context, *problem, target, counts)
                      : pasti_count_all(call->context, *problem, counts);
}

static pasti_status run(Invocation *call) {
    Sides sides = {0};
    pasti_count *problem = NULL;
    pasti_counts *counts = NULL;
    pasti_status status = solve(call, &sides, &problem, &counts);
    pasti_count_free(problem);
    TRY(status);
    bool is_single = flag_given(call, "--target");
    if (call->json) {
        report_counts(&(Json){.out = &call->out}, counts, is_single);
        buffer_putc(&call->out, '\n');
    } else if (is_single) {
        put_single_count(call, counts);
    } else {
        put_counts(call, &sides, counts);
    }
    pasti_counts_free(counts);
    return PASTI_OK;
}

const Command count_command = {
    .name = "count",
    .usage = "--op OP --length K [flags] VALUE...",
    .summary = "count the sequences of picks that combine to each element",
    .details = "Each of K picks is any one of the items, and equal values count separately.\n"
               "Counts are exact unless --mod or --probability is given.\n"
               "\n"
               "  add, mul      modulo --size, which --weights can give instead\n"
               "  xor, or, and  the size is a power of two, by default the least that fits\n"
               "  gcd, min, max the size is by default the largest value + 1\n"
               "  lcm, sum      what reaches --size is left out; by default nothing is\n"
               "\n"
               "With --size 6,10 the pair (a, b) is element 10 a + b. A list may also stand in\n"
               "place of its file, as in --weights 1,2,1.\n",
    .examples =
        "pasti count --op add --size 3 --length 2 --mod 1e9+7 --target 0  1 2 3\n"
        "pasti count --op sum --length 3 --probability  1 2 3 4 5 6\n"
        "pasti count --op xor --length 1e18 --mod 2^64  3 5 6 9\n"
        "pasti count --op mul --size 10 --mod 1e9+7 --length 3 2 5 --then --length 1e18 3 7\n"
        "pasti count --op sum --weights 1,2,1 --then --weights 1,3,3,1\n",
    .flags = {FLAGS},
    .run = run};
