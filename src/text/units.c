#include "text/units.h"

typedef struct {
    const char *name;
    double worth;
} Unit;

static bool take_decimal(Span *rest, double *value) {
    size_t digits = 0;
    double scale = 1;
    bool after_point = false;
    for (*value = 0; rest->length > 0; *rest = span_after(*rest, 1)) {
        char c = rest->text[0];
        if (c == '.' && !after_point) {
            after_point = true;
            continue;
        }
        if (!is_digit(c)) break;
        *value = *value * 10 + (c - '0');
        scale *= after_point ? 10 : 1;
        digits++;
    }
    *value /= scale;
    return digits > 0 && digits < 30;
}

static bool read_quantity(Span text, const Unit *units, size_t unit_count, double *value) {
    text = span_trim(text);
    if (!take_decimal(&text, value) || *value == 0) return false;
    for (size_t i = 0; i < unit_count; i++) {
        if (!span_is(span_trim(text), units[i].name)) continue;
        *value *= units[i].worth;
        return true;
    }
    return false;
}

pasti_status read_duration(pasti_context *context, Span text, double *seconds) {
    static const Unit UNITS[] = {{"", 1},   {"ms", 1e-3}, {"s", 1},
                                 {"m", 60}, {"min", 60},  {"h", 3600}};
    if (read_quantity(text, UNITS, LENGTH_OF(UNITS), seconds)) return PASTI_OK;
    return BAD_INPUT(context, "'%.*s' is not a time above zero, such as 100ms, 5s, 10m or 1h",
                     SPAN_SHOWN(text));
}

pasti_status read_memory_size(pasti_context *context, Span text, uint64_t *bytes) {
    static const Unit UNITS[] = {{"", 1},        {"k", 0x1p10},   {"kb", 0x1p10},  {"kib", 0x1p10},
                                 {"m", 0x1p20},  {"mb", 0x1p20},  {"mib", 0x1p20}, {"g", 0x1p30},
                                 {"gb", 0x1p30}, {"gib", 0x1p30}, {"t", 0x1p40},   {"tb", 0x1p40},
                                 {"tib", 0x1p40}};
    double size;
    if (!read_quantity(text, UNITS, LENGTH_OF(UNITS), &size) || size < 1024)
        return BAD_INPUT(context, "'%.*s' is not a memory size, such as 512M or 2G",
                         SPAN_SHOWN(text));
    *bytes = (uint64_t)(size < 0x1p62 ? size : 0x1p62);
    return PASTI_OK;
}
