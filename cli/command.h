/* What a command is, and what it is given to run with. */
#ifndef CLI_COMMAND_H
#define CLI_COMMAND_H

#include "text/json.h"

typedef struct {
    const char *name;  /* "--mod"; NULL ends a list */
    const char *value; /* "P" in the help; NULL for a switch */
    const char *help;
    bool repeats; /* otherwise giving it twice is an error */
} Flag;

typedef struct {
    const Flag *flag; /* NULL for an operand */
    const char *text; /* the operand or the flag's value; "" for a switch */
} Argument;

typedef struct Command Command;
typedef struct Cluster Cluster;

typedef struct {
    const Command *command;
    pasti_context *context; /* carries --threads, --memory and --time, progress and Ctrl-C */
    Argument *arguments;    /* flags and operands, in the order typed */
    size_t argument_count;
    const char **operands;
    size_t operand_count;
    bool json;        /* --json */
    bool colour;      /* whether `out` may hold ANSI colours */
    bool printed;     /* whether any of `out` has reached stdout */
    Buffer out;       /* drains to stdout */
    Cluster *cluster; /* the other ranks under MPI, or NULL */
} Invocation;

enum { MAX_FLAG_LISTS = 4 };

struct Command {
    const char *name;                  /* "dots solve" */
    const char *usage;                 /* what follows the name: "INPUT [flags]" */
    const char *summary;               /* one line */
    const char *details;               /* paragraphs, wrapped at 80 columns, ending in a newline */
    const char *examples;              /* one a line, ending in a newline */
    const Flag *flags[MAX_FLAG_LISTS]; /* besides COMMON_FLAGS */
    /* The status becomes the exit status, and the context's message goes to stderr. Under --json a
     * failure that has printed nothing prints {"error": ...}. */
    pasti_status (*run)(Invocation *call);
};

/* Ends with NULL. */
extern const Command *const COMMANDS[];

#endif
