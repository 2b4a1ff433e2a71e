/* The pieces of a Little Golem record, in the site's export or wrapped as SGF:
 *
 *     [Size "5"]                          (;FF[4]SZ[5]PB[Ann];b[hdb];r[vce])
 *     ;b[hdb];r[vce];b[haevbe]
 */
#ifndef DOTS_FORMATS_GOLEM_TOKEN_H
#define DOTS_FORMATS_GOLEM_TOKEN_H

#include "dots/formats/reader.h"

typedef enum {
    TOKEN_HEADER,   /* [Key "value"] */
    TOKEN_PROPERTY, /* KEY[value] */
    TOKEN_TURN,     /* b[value] or r[value] */
    TOKEN_OPEN,
    TOKEN_CLOSE,
    TOKEN_JUNK
} TokenKind;

typedef struct {
    TokenKind kind;
    Span text, key, value;
    Side side;  /* of a turn */
    int breaks; /* the line breaks before it, up to 2 */
} Token;

/* False if only white space is left. */
bool token_take(Span *rest, Token *token);

/* Removes one line, such as "hdb", from a turn's value. */
bool turn_take_spot(Span *rest, Spot *spot);

bool turn_resigns(const Token *turn);

#endif
