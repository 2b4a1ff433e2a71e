#include "count/elements.h"

#include "arguments.h"
#include "text/number.h"

#include <inttypes.h>
#include <string.h>

/* A number too large for a word becomes the largest one, which is past every limit too. */
static pasti_status read_word(Invocation *call, Span text, const char *flag, uint64_t *word) {
    Natural value = {0};
    pasti_status status = read_natural(call->context, text, flag, &value);
    *word = natural_clamped(&value);
    natural_free(&value);
    return status;
}

/* "6,10", "6x10" or "(6, 10)". */
static pasti_status read_tuple(Invocation *call, const char *flag, Sides *tuple) {
    const char *whole = flag_text(call, flag);
    Span rest = span_trim(span_of(whole)), piece;
    if (rest.length > 0 && rest.text[rest.length - 1] == ')' && span_take(&rest, "("))
        rest.length--;
    char separator = strchr(whole, 'x') ? 'x' : ',';
    while (span_take_until(&rest, separator, &piece)) {
        if (tuple->count == MAX_SIDES)
            return BAD_INPUT(call->context, "%s takes at most %d numbers", flag, MAX_SIDES);
        if (tuple->count > 0 && piece.length > 1 && piece.text[0] == '0')
            return BAD_INPUT(call->context,
                             "in %s %.*s a comma separates the sides of a product; write one "
                             "number without commas",
                             flag, SPAN_SHOWN(span_of(whole)));
        TRY(read_word(call, piece, flag, &tuple->of[tuple->count++]));
    }
    return tuple->count > 0 ? PASTI_OK : BAD_INPUT(call->context, "%s needs a number", flag);
}

pasti_status sides_from_flag(Invocation *call, Sides *sides) {
    if (!flag_given(call, "--size")) return PASTI_OK;
    TRY(read_tuple(call, "--size", sides));
    for (size_t i = 0; i < sides->count; i++)
        if (sides->of[i] == 0) return BAD_INPUT(call->context, "--size must be at least 1");
    return PASTI_OK;
}

pasti_status target_from_flag(Invocation *call, const Sides *sides, uint64_t *target) {
    if (sides->count <= 1)
        return read_word(call, span_of(flag_text(call, "--target")), "--target", target);
    Sides tuple = {0};
    TRY(read_tuple(call, "--target", &tuple));
    *target = tuple.of[0];
    if (tuple.count == 1) return PASTI_OK;
    if (tuple.count != sides->count)
        return BAD_INPUT(call->context, "--target has %zu coordinates and --size has %zu",
                         tuple.count, sides->count);
    *target = 0;
    for (size_t i = 0; i < tuple.count; i++) {
        if (tuple.of[i] >= sides->of[i])
            return BAD_INPUT(call->context, "coordinate %zu of --target must be below %" PRIu64,
                             i + 1, sides->of[i]);
        *target = *target * sides->of[i] + tuple.of[i];
    }
    return PASTI_OK;
}

static size_t digits_in(uint64_t number) {
    size_t digits = 1;
    for (; number >= 10; number /= 10) digits++;
    return digits;
}

static void put_aligned(Buffer *out, uint64_t number, uint64_t largest) {
    buffer_repeat(out, " ", digits_in(largest) - digits_in(number));
    buffer_put_unsigned(out, number);
}

void put_element(Buffer *out, const Sides *sides, size_t size, size_t element) {
    if (sides->count <= 1) {
        put_aligned(out, element, size - 1);
        return;
    }
    for (size_t i = 0; i < sides->count; i++) {
        size /= (size_t)sides->of[i];
        buffer_puts(out, i == 0 ? "(" : ", ");
        put_aligned(out, element / size % sides->of[i], sides->of[i] - 1);
    }
    buffer_putc(out, ')');
}
