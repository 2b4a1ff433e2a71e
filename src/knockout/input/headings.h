/* What a roster's headings say that their columns hold. */
#ifndef KNOCKOUT_HEADINGS_H
#define KNOCKOUT_HEADINGS_H

#include "text/span.h"

typedef enum {
    ROLE_NAME,
    ROLE_CHANCE,
    ROLE_FOLLOW_UP,
    ROLES,
    ROLE_OTHER = ROLES,
    ROLE_UNKNOWN
} Role;

typedef struct {
    Role role;
    bool plain;   /* it is the role's own name and no more: "Chance", "follow-up (%)" */
    bool percent; /* it has a percent sign, or the word */
} Heading;

Heading heading_of(Span text);

/* Whether a cell stands for a missing or broken number: "n/a", "#DIV/0!", "about 0.4". */
bool is_failed_number(Span cell);

/* Whether a row with this name sums up the others: "Total", "Average". */
bool is_summary(Span name);

#endif
