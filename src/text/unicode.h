/* UTF-8, and the other encodings that people's files come in. */
#ifndef TEXT_UNICODE_H
#define TEXT_UNICODE_H

#include "text/buffer.h"

enum { REPLACEMENT_CHARACTER = 0xFFFD, NOT_UTF8 = 0x110000 };

/* Removes one character from `rest`, which is not empty; or one byte, returning NOT_UTF8. */
uint32_t utf8_take(Span *rest);
void utf8_put(Buffer *buffer, uint32_t point);

/* Every reader of users' files starts here. `bytes` may be UTF-8, UTF-16 or Windows-1252, with or
 * without a byte-order mark, with LF, CRLF or CR. `text` becomes UTF-8 with LF and no mark, with
 * no-break spaces made plain and zero-width ones dropped. It points into `bytes` where they need no
 * change, and otherwise into `storage`, which starts empty and which the caller frees either way.
 * Binary files are refused. */
pasti_status text_decode(pasti_context *context, Span bytes, Buffer *storage, Span *text);

#endif
