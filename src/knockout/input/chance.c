#include "knockout/input/chance.h"

#include <stdlib.h>
#include <string.h>

/* The way out of a lap can take three unlikely shots, and their product must not underflow. */
static const double LEAST_CHANCE = 0.999e-100;

typedef enum { FORM_NONE, FORM_BARE, FORM_MARKED, FORM_TOO_LONG, FORM_HUGE } Form;

/* digits * 10^exponent. Zero has no digits. */
typedef struct {
    char digits[MAX_CHANCE_DIGITS + 1];
    int64_t length, exponent;
} Decimal;

/* Trailing zeros are held back in `zeros`, so that they never count as digits. */
static size_t take_digits(Span *rest, Decimal *decimal, int64_t *zeros) {
    size_t count = 0;
    for (; count < rest->length && is_digit(rest->text[count]); count++) {
        if (rest->text[count] == '0') {
            *zeros += decimal->length > 0;
            continue;
        }
        for (; *zeros >= 0; (*zeros)--, decimal->length++)
            if (decimal->length < MAX_CHANCE_DIGITS)
                decimal->digits[decimal->length] = (char)(*zeros > 0 ? '0' : rest->text[count]);
        *zeros = 0;
    }
    *rest = span_after(*rest, count);
    return count;
}

static bool take_decimal(Span *rest, Decimal *decimal) {
    int64_t zeros = 0;
    decimal->length = 0;
    size_t whole = take_digits(rest, decimal, &zeros), after_point = 0;
    if (span_take(rest, ".") || span_take(rest, ","))
        after_point = take_digits(rest, decimal, &zeros);
    decimal->exponent = zeros - (int64_t)after_point;
    if (span_take(rest, "e")) {
        bool negative = !span_take(rest, "+") && span_take(rest, "-");
        uint64_t power;
        if (!span_take_unsigned(rest, &power) || power > UINT32_MAX) return false;
        decimal->exponent += negative ? -(int64_t)power : (int64_t)power;
    }
    *rest = span_trim(*rest);
    return whole + after_point > 0;
}

static bool spell(const Decimal *decimal, int64_t zeros, char *digits) {
    if (zeros < 0) zeros = 0;
    if (decimal->length + zeros > MAX_CHANCE_DIGITS) return false;
    memcpy(digits, decimal->digits, (size_t)decimal->length);
    memset(digits + decimal->length, '0', (size_t)zeros);
    digits[decimal->length + zeros] = '\0';
    return true;
}

static Form parse(Span text, bool percent, Ratio *ratio, bool *negative) {
    Decimal above, below = {"1", 1, 0};
    text = span_trim(text);
    *negative = !span_take(&text, "+") && (span_take(&text, "-") || span_take(&text, "\u2212"));
    bool percent_first = span_take(&text, "%"); /* as in Turkish */
    if (!take_decimal(&text, &above)) return FORM_NONE;
    Form form = FORM_MARKED;
    if (percent_first || span_take(&text, "%")) {
        below.exponent = 2;
    } else if (span_take(&text, "/")) {
        text = span_trim(text);
        if (!take_decimal(&text, &below) || below.length == 0) return FORM_NONE;
    } else {
        form = FORM_BARE;
        below.exponent = percent ? 2 : 0;
    }
    if (text.length > 0) return FORM_NONE;
    if (above.length == 0) {
        *ratio = (Ratio){"0", "1"};
        *negative = false;
        return form;
    }
    int64_t shift = above.exponent - below.exponent;
    bool fits = spell(&above, shift, ratio->numerator) && spell(&below, -shift, ratio->denominator);
    return fits ? form : above.length + shift > below.length ? FORM_HUGE : FORM_TOO_LONG;
}

static bool exceeds_one(const Ratio *ratio) {
    size_t above = strlen(ratio->numerator), below = strlen(ratio->denominator);
    return above != below ? above > below : strcmp(ratio->numerator, ratio->denominator) > 0;
}

/* strtod() sees only whole numbers, so the locale's decimal point does not matter. */
static Chance chance_of(const Ratio *ratio) {
    char rest[MAX_CHANCE_DIGITS + 1];
    size_t above = strlen(ratio->numerator), below = strlen(ratio->denominator);
    rest[below] = '\0';
    for (int borrow = 0; below-- > 0;) {
        int digit =
            ratio->denominator[below] - (above > 0 ? ratio->numerator[--above] : '0') - borrow;
        borrow = digit < 0;
        rest[below] = (char)('0' + digit + 10 * borrow);
    }
    double whole = strtod(ratio->denominator, NULL);
    return (Chance){strtod(ratio->numerator, NULL) / whole, strtod(rest, NULL) / whole};
}

static Look look_of_one(Span text) {
    Ratio ratio;
    bool negative;
    Form form = parse(text, false, &ratio, &negative);
    if (form == FORM_NONE) return LOOKS_LIKE_TEXT;
    if (form == FORM_TOO_LONG || form == FORM_HUGE || negative) return LOOKS_LIKE_NUMBER;
    if (form == FORM_MARKED) return exceeds_one(&ratio) ? LOOKS_LIKE_NUMBER : LOOKS_LIKE_SHARE;
    if (!exceeds_one(&ratio))
        return span_trim(text).length == 1 ? LOOKS_LIKE_ZERO_OR_ONE : LOOKS_LIKE_DECIMAL;
    bool fits = parse(text, true, &ratio, &negative) == FORM_BARE && !exceeds_one(&ratio);
    return fits ? LOOKS_LIKE_PERCENTAGE : LOOKS_LIKE_NUMBER;
}

Look look_of(Span text) {
    Span first, rest = text;
    if (!span_take_until(&rest, ':', &first) || rest.length == 0) return look_of_one(text);
    Look looks[] = {look_of_one(first), look_of_one(rest)};
    for (size_t i = 0; i < LENGTH_OF(looks); i++)
        if (looks[i] == LOOKS_LIKE_TEXT || looks[i] > LOOKS_LIKE_SHARE) return LOOKS_LIKE_TEXT;
    return LOOKS_LIKE_SHARE;
}

static pasti_status refuse_range(pasti_context *context, Span text) {
    if (look_of(text) == LOOKS_LIKE_PERCENTAGE)
        return BAD_INPUT(context,
                         "'%.*s' is not a chance between 0 and 1; if it means %.*s%%, add the %% "
                         "sign or give --percent",
                         SPAN_SHOWN(text), SPAN_SHOWN(text));
    return BAD_INPUT(context, "'%.*s' is not a chance between 0 and 1, or 0%% and 100%%",
                     SPAN_SHOWN(text));
}

pasti_status read_chance(pasti_context *context, Span text, bool percent, Ratio *ratio,
                         Chance *chance) {
    bool negative;
    text = span_trim(text);
    if (text.length == 0) return BAD_INPUT(context, "a chance is missing");
    Form form = parse(text, percent, ratio, &negative);
    if (form == FORM_NONE)
        return BAD_INPUT(context, "'%.*s' is not a chance; write it like 0.45, 45%% or 9/20",
                         SPAN_SHOWN(text));
    if (negative || form == FORM_HUGE || (form != FORM_TOO_LONG && exceeds_one(ratio)))
        return refuse_range(context, text);
    if (form == FORM_TOO_LONG)
        return TOO_LARGE(context, "'%.*s' passes the limit of %d digits for a chance; round it",
                         SPAN_SHOWN(text), MAX_CHANCE_DIGITS);
    *chance = chance_of(ratio);
    double nearer = chance->hit < chance->miss ? chance->hit : chance->miss;
    if (nearer > 0 && nearer < LEAST_CHANCE)
        return TOO_LARGE(context, "'%.*s' is nearer to 0 or 1 than the limit of 1e-100; round it",
                         SPAN_SHOWN(text));
    return PASTI_OK;
}
