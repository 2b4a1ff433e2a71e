/* The Toy Store (SPOJ DCEPC14F). Each case is N, N heights and M K X. It asks how many sequences of
 * K picks have heights that sum to X modulo M, and wants the answer modulo 1000000007. */
#include <pasti/count.h>

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { MAX_HEIGHTS = 100000 };

/* There may be ten million numbers, which scanf would take the whole time limit to read. */
static int next_byte(void) {
    static unsigned char bytes[1 << 16];
    static size_t at, count;
    if (at == count) {
        at = 0;
        count = fread(bytes, 1, sizeof bytes, stdin);
    }
    return at < count ? bytes[at++] : EOF;
}

static bool read_number(int64_t *number, int64_t least, int64_t most) {
    int c = next_byte(), digits = 0;
    while (isspace(c)) c = next_byte();
    int64_t value = 0;
    for (; c >= '0' && c <= '9' && value < INT64_MAX / 10; c = next_byte(), digits++)
        value = value * 10 + (c - '0');
    *number = value;
    return digits > 0 && (c == EOF || isspace(c)) && value >= least && value <= most;
}

/* Returns what went wrong, or NULL. */
static const char *solve_case(pasti_context *context) {
    static int64_t heights[MAX_HEIGHTS];
    int64_t count, size, picks, target;
    if (!read_number(&count, 0, MAX_HEIGHTS)) return "expected N, from 0 to 100000";
    for (int64_t i = 0; i < count; i++)
        if (!read_number(&heights[i], 0, INT64_MAX)) return "expected a height";
    if (!read_number(&size, 1, INT64_MAX) || !read_number(&picks, 0, INT64_MAX) ||
        !read_number(&target, 0, INT64_MAX))
        return "expected M K X, with M at least 1";
    char length[24];
    snprintf(length, sizeof length, "%" PRId64, picks);

    pasti_count *problem = NULL;
    pasti_counts *counts = NULL;
    bool ok =
        pasti_count_new(context, PASTI_COUNT_ADD, (uint64_t)size, &problem) == PASTI_OK &&
        pasti_count_use_modulus(context, problem, "1000000007") == PASTI_OK &&
        pasti_count_add_values(context, problem, heights, (size_t)count, length) == PASTI_OK &&
        pasti_count_one(context, problem, (uint64_t)(target % size), &counts) == PASTI_OK;
    if (ok) printf("%" PRIu64 "\n", counts->residues[0]);
    pasti_counts_free(counts);
    pasti_count_free(problem);
    return ok ? NULL : pasti_error(context);
}

int main(void) {
    pasti_context *context = pasti_context_new();
    if (!context) return EXIT_FAILURE;
    int64_t cases = 0;
    const char *error = read_number(&cases, 0, INT64_MAX) ? NULL : "expected the number of cases";
    for (; !error && cases > 0; cases--) error = solve_case(context);
    if (error) fprintf(stderr, "toy_store: %s\n", error);
    pasti_context_free(context);
    return error ? 2 : EXIT_SUCCESS;
}
