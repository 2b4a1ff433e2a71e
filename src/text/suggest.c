#include "text/suggest.h"

enum { LONGEST = 40 };

static size_t lesser(size_t a, size_t b) { return a < b ? a : b; }

/* Insertions, deletions, changes and swaps of neighbours each count one. */
static size_t edit_distance(Span a, Span b) {
    size_t cost[LONGEST + 1][LONGEST + 1];
    for (size_t i = 0; i <= a.length; i++) {
        for (size_t j = 0; j <= b.length; j++) {
            cost[i][j] = i + j;
            if (i == 0 || j == 0) continue;
            bool differ = to_lower(a.text[i - 1]) != to_lower(b.text[j - 1]);
            cost[i][j] =
                lesser(cost[i - 1][j - 1] + differ, lesser(cost[i - 1][j], cost[i][j - 1]) + 1);
            if (i > 1 && j > 1 && a.text[i - 1] == b.text[j - 2] && a.text[i - 2] == b.text[j - 1])
                cost[i][j] = lesser(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    }
    return cost[a.length][b.length];
}

static bool begins_with(Span word, Span start) {
    return start.length <= word.length && edit_distance(span_first(word, start.length), start) == 0;
}

void suggestion_offer(Suggestion *suggestion, const char *word) {
    Span typed = suggestion->typed, known = span_of(word);
    if (typed.length > LONGEST || known.length > LONGEST) return;
    size_t distance = edit_distance(typed, known);
    bool near = distance <= 1 + typed.length / 5 || (typed.length > 3 && begins_with(known, typed));
    if (!near || (suggestion->best && distance >= suggestion->distance)) return;
    suggestion->best = word;
    suggestion->distance = distance;
}
