#include "report/count.h"

const char *const COUNT_OP_NAMES[COUNT_OPS] = {
    [PASTI_COUNT_ADD] = "add", [PASTI_COUNT_MUL] = "mul", [PASTI_COUNT_XOR] = "xor",
    [PASTI_COUNT_OR] = "or",   [PASTI_COUNT_AND] = "and", [PASTI_COUNT_GCD] = "gcd",
    [PASTI_COUNT_LCM] = "lcm", [PASTI_COUNT_MIN] = "min", [PASTI_COUNT_MAX] = "max",
    [PASTI_COUNT_SUM] = "sum"};

static void report_entry(Json *json, const char *key, const pasti_counts *counts, size_t index) {
    if (counts->probabilities)
        json_double(json, key, counts->probabilities[index]);
    else if (counts->residues)
        json_decimal_string(json, key, counts->residues[index]);
    else
        json_string(json, key, counts->exact[index]);
}

void report_counts(Json *json, const pasti_counts *counts, bool is_single) {
    json_begin_object(json, NULL);
    if (is_single) {
        report_entry(json, counts->probabilities ? "probability" : "count", counts, 0);
    } else {
        json_begin_array(json, counts->probabilities ? "probabilities" : "counts");
        for (size_t i = 0; i < counts->entries && !json->out->failed; i++)
            report_entry(json, NULL, counts, i);
        json_end_array(json);
    }
    if (counts->probabilities) json_double(json, "error_bound", counts->error);
    json_end_object(json);
}
