#include "text/unicode.h"

#include <string.h>

enum { BYTE_ORDER_MARK = 0xFEFF, ZERO_WIDTH_SPACE = 0x200B, DOS_END_OF_FILE = 0x1A };

typedef enum { UTF_8, UTF_16_LITTLE, UTF_16_BIG, WINDOWS_1252 } Encoding;

static uint32_t byte_at(Span span, size_t at) { return (unsigned char)span.text[at]; }

uint32_t utf8_take(Span *rest) {
    static const uint32_t LEAST[] = {0, 0, 0x80, 0x800, 0x10000};
    Span whole = *rest;
    uint32_t point = byte_at(whole, 0);
    *rest = span_after(whole, 1);
    if (point < 0x80) return point;
    size_t length = point >= 0xF0 ? 4 : point >= 0xE0 ? 3 : 2;
    if (point < 0xC0 || point > 0xF4 || length > whole.length) return NOT_UTF8;
    point &= 0x7FU >> length;
    for (size_t i = 1; i < length; i++) {
        if ((byte_at(whole, i) & 0xC0) != 0x80) return NOT_UTF8;
        point = point << 6 | (byte_at(whole, i) & 0x3F);
    }
    if (point < LEAST[length] || point > 0x10FFFF || (point & ~0x7FFU) == 0xD800) return NOT_UTF8;
    *rest = span_after(whole, length);
    return point;
}

void utf8_put(Buffer *buffer, uint32_t point) {
    static const uint32_t LEAD[] = {0, 0, 0xC0, 0xE0, 0xF0};
    size_t length = point < 0x80 ? 1 : point < 0x800 ? 2 : point < 0x10000 ? 3 : 4;
    char bytes[4];
    for (size_t i = length - 1; i > 0; i--, point >>= 6) bytes[i] = (char)(0x80 | (point & 0x3F));
    bytes[0] = (char)(LEAD[length] | point);
    buffer_add(buffer, (Span){bytes, length});
}

static uint32_t utf16_unit(Span span, Encoding encoding) {
    return encoding == UTF_16_BIG ? byte_at(span, 0) << 8 | byte_at(span, 1)
                                  : byte_at(span, 1) << 8 | byte_at(span, 0);
}

static uint32_t utf16_take(Span *rest, Encoding encoding) {
    if (rest->length < 2) {
        rest->length = 0;
        return REPLACEMENT_CHARACTER;
    }
    uint32_t unit = utf16_unit(*rest, encoding);
    *rest = span_after(*rest, 2);
    if ((unit & 0xF800) != 0xD800) return unit;
    uint32_t low = rest->length >= 2 ? utf16_unit(*rest, encoding) : 0;
    if (unit >= 0xDC00 || (low & 0xFC00) != 0xDC00) return REPLACEMENT_CHARACTER;
    *rest = span_after(*rest, 2);
    return 0x10000 + ((unit & 0x3FF) << 10 | (low & 0x3FF));
}

static uint32_t windows_1252_take(Span *rest) {
    static const uint16_t FROM_0X80[32] = {
        0x20AC, 0xFFFD, 0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021, 0x02C6, 0x2030, 0x0160,
        0x2039, 0x0152, 0xFFFD, 0x017D, 0xFFFD, 0xFFFD, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
        0x2013, 0x2014, 0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0xFFFD, 0x017E, 0x0178};
    uint32_t byte = byte_at(*rest, 0);
    *rest = span_after(*rest, 1);
    return byte >= 0x80 && byte < 0xA0 ? FROM_0X80[byte - 0x80] : byte;
}

static Encoding encoding_of(Span bytes) {
    if (bytes.length >= 2) {
        /* Without a mark, UTF-16 shows by the zero half of a first character from ASCII. */
        uint32_t little = utf16_unit(bytes, UTF_16_LITTLE), big = utf16_unit(bytes, UTF_16_BIG);
        if (little == BYTE_ORDER_MARK || (little > 0 && little < 0x80)) return UTF_16_LITTLE;
        if (big == BYTE_ORDER_MARK || (big > 0 && big < 0x80)) return UTF_16_BIG;
    }
    while (bytes.length > 0)
        if (utf8_take(&bytes) == NOT_UTF8) return WINDOWS_1252;
    return UTF_8;
}

static bool is_plain_ascii(Span bytes) {
    bool plain = true; /* no early exit, so that the loop is vectorised */
    for (size_t i = 0; i < bytes.length; i++) {
        unsigned char byte = (unsigned char)bytes.text[i];
        plain &= (byte >= ' ' && byte < 0x80) | (byte == '\n') | (byte == '\t');
    }
    return plain;
}

static bool is_no_break_space(uint32_t point) {
    return point == 0xA0 || point == 0x2007 || point == 0x202F;
}

pasti_status text_decode(pasti_context *context, Span bytes, Buffer *storage, Span *text) {
    *text = bytes;
    if (is_plain_ascii(bytes)) return PASTI_OK;
    if (bytes.length >= 4 && memcmp(bytes.text, "PK\3\4", 4) == 0)
        return BAD_INPUT(context, "this is a workbook or a zip archive; save it as text or CSV");
    Encoding encoding = encoding_of(bytes);
    buffer_reserve(storage, bytes.length);
    for (uint32_t point = 0; bytes.length > 0;) {
        bool after_return = point == '\r';
        point = encoding == UTF_8          ? utf8_take(&bytes)
                : encoding == WINDOWS_1252 ? windows_1252_take(&bytes)
                                           : utf16_take(&bytes, encoding);
        if (point == 0) return BAD_INPUT(context, "this is a binary file, not text");
        if (point == BYTE_ORDER_MARK || point == ZERO_WIDTH_SPACE) continue;
        if ((point == '\n' && after_return) || (point == DOS_END_OF_FILE && !bytes.length))
            continue;
        utf8_put(storage, point == '\r' ? '\n' : is_no_break_space(point) ? ' ' : point);
    }
    if (storage->failed) return OUT_OF_MEMORY(context);
    *text = buffer_span(storage);
    return PASTI_OK;
}
