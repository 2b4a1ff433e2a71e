/* A run is words with only a comma between each and the next. One run proves nothing, so the list
 * is judged as a whole: its commas separate numbers if any run could not be one number, and are in
 * doubt if all could and something else separates the runs. */
#include "text/list_commas.h"

#include "text/list_tokens.h"

#include <string.h>

typedef struct {
    Span text;
    size_t words;
    bool is_grouped; /* 1,234,567 */
    bool is_padded;  /* a later word has a leading zero */
} Run;

typedef struct {
    Span first; /* run of several words */
    size_t first_line, runs, lone_words;
    bool all_grouped, all_pairs, any_padded, all_fractions;
} Evidence;

static size_t leading_digits(Span word) {
    size_t count = 0;
    while (count < word.length && is_digit(word.text[count])) count++;
    return count;
}

static void extend(Run *run, Span word) {
    if (run->words++ == 0) {
        run->text = word;
        span_take(&word, "-");
        run->is_grouped =
            word.length <= 3 && leading_digits(word) == word.length && !span_is(word, "0");
        return;
    }
    run->text.length = (size_t)(word.text + word.length - run->text.text);
    run->is_grouped &= leading_digits(word) == 3;
    run->is_padded |= leading_digits(word) > 1 && word.text[0] == '0';
}

static void weigh(Evidence *evidence, Run *run, size_t line) {
    evidence->lone_words += run->words == 1;
    if (run->words > 1) {
        if (evidence->runs++ == 0) {
            evidence->first = run->text;
            evidence->first_line = line;
        }
        evidence->all_grouped &= run->is_grouped;
        evidence->all_pairs &= run->words == 2;
        evidence->all_fractions &= run->text.text[0] == '0' && run->text.text[1] == ',';
        evidence->any_padded |= run->is_padded;
    }
    *run = (Run){0};
}

Span find_doubtful_comma(Span text, size_t *line) {
    Evidence evidence = {.all_grouped = true, .all_pairs = true, .all_fractions = true};
    *line = 0;
    if (!memchr(text.text, ',', text.length)) return evidence.first;
    bool has_semicolon = false;
    Span row;
    for (size_t number = 1; span_take_until(&text, '\n', &row); number++) {
        Run run = {0};
        for (Tokens tokens = {.rest = row}; tokens_next(&tokens);) {
            if (!tokens.token.is_glued) weigh(&evidence, &run, number);
            if (!looks_numeric(tokens.token.text)) break;
            extend(&run, tokens.token.text);
            has_semicolon |= tokens.rest.length > 0 && tokens.rest.text[0] == ';';
            if (run.words > 2 && !run.is_grouped) return evidence.first;
        }
        weigh(&evidence, &run, number);
    }
    bool several = evidence.runs + evidence.lone_words > 1;
    bool thousands = evidence.all_grouped && (several || evidence.any_padded);
    bool decimals = evidence.all_pairs &&
                    (evidence.any_padded || (several && (has_semicolon || evidence.all_fractions)));
    if (thousands || decimals) *line = evidence.first_line;
    return evidence.first;
}
