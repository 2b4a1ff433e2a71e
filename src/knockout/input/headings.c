#include "knockout/input/headings.h"

#include "text/unicode.h"

#include <string.h>

/* Words in lower case, each between spaces. The first role to have a word of a heading takes it, so
 * that "first name" is a name and "follow-up chance" a follow-up. */
static const struct {
    Role role;
    const char *words;
} VOCABULARY[] = {
    {ROLE_FOLLOW_UP, " follow followup followups layup layups lay rebound second q nachwurf "},
    {ROLE_OTHER,
     " age id no nr number jersey grade year height weight team rank order position place "
     "points made attempts games notes "},
    {ROLE_NAME,
     " name names player players shooter camper student who nama pemain spieler nom joueur "
     "nombre jugador nome naam "},
    {ROLE_CHANCE,
     " chance chances probability prob p accuracy first ft fg free shooting shot rate pct "
     "percent percentage skill peluang quote trefferquote wahrscheinlichkeit probabilidad kans "}};

static const char PLAIN[] = " name player chance follow up followup ";
static const char PERCENT[] = " pct percent percentage prozent persen ";

static bool is_word_byte(char c) { return is_letter(c) || (unsigned char)c >= 0x80; }

static bool take_letters(Span *rest, Span *word) {
    while (rest->length > 0 && !is_word_byte(rest->text[0])) *rest = span_after(*rest, 1);
    *word = span_first(*rest, 0);
    while (word->length < rest->length && is_word_byte(rest->text[word->length])) word->length++;
    *rest = span_after(*rest, word->length);
    return word->length > 0;
}

static bool is_listed(Span word, const char *words) {
    char spaced[32] = " ";
    if (word.length + 3 > sizeof spaced) return false;
    for (size_t i = 0; i < word.length; i++) spaced[i + 1] = to_lower(word.text[i]);
    spaced[word.length + 1] = ' ';
    return strstr(words, spaced) != NULL;
}

static bool has_listed_word(Span text, const char *words) {
    for (Span word; take_letters(&text, &word);)
        if (is_listed(word, words)) return true;
    return false;
}

Heading heading_of(Span text) {
    Heading heading = {.role = ROLE_UNKNOWN, .plain = true};
    heading.percent = memchr(text.text, '%', text.length) || has_listed_word(text, PERCENT);
    for (size_t i = LENGTH_OF(VOCABULARY); i-- > 0;)
        if (has_listed_word(text, VOCABULARY[i].words)) heading.role = VOCABULARY[i].role;
    for (size_t i = 0; i < text.length; i++) heading.plain &= !is_digit(text.text[i]);
    for (Span word; take_letters(&text, &word);)
        heading.plain &= is_listed(word, PLAIN) || is_listed(word, PERCENT);
    heading.plain &= heading.role < ROLES;
    if (heading.role == ROLE_UNKNOWN && heading.percent) heading.role = ROLE_CHANCE;
    return heading;
}

bool is_failed_number(Span cell) {
    uint32_t last = 0;
    for (Span rest = cell; rest.length > 0;) {
        uint32_t next = utf8_take(&rest);
        bool digit = next >= '0' && next <= '9',
             full_width_digit = next >= 0xFF10 && next <= 0xFF19;
        if (full_width_digit || (last == '.' && digit)) return true;
        last = next;
    }
    if (cell.length > 1 && cell.text[0] == '#' && is_letter(cell.text[1])) return true;
    return is_listed(cell, " n/a na nan inf infinity null none tbd unknown ? - -- ");
}

bool is_summary(Span name) {
    if (name.length > 0 && name.text[name.length - 1] == ':') name.length--;
    return is_listed(name, " total totals sum average avg mean median ") ||
           span_is(name, "grand total") || span_is(name, "team average");
}
