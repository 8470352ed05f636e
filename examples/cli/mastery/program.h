/* A script once it has been read: commands in a row, each followed by those of its block. */
#ifndef CLI_MASTERY_PROGRAM_H
#define CLI_MASTERY_PROGRAM_H

#include "grammar.h"

typedef struct session session;
typedef struct statement statement;

/* The bits of form::traits. */
enum {
    TAKES_INSTRUCTIONS = 1, /* Its block runs later, as a resolution. */
    TAKES_COMMANDS = 2,     /* Its block runs now. */
    TAKES_ACTIONS = 4,      /* Its block holds nothing but actions. */
    NEEDS_BLOCK = 8,
    IS_ACTION = 16,
    DRIVES_TABLE = 32, /* So it is no instruction. */
    STANDS_ALONE = 64  /* It is in no block at all. */
};

/* One way to write a command. */
typedef struct form {
    const char *pattern;
    const char *summary;
    void (*run)(session *game, const statement *command);
    unsigned traits;
    uint16_t kind; /* Of the event or ability that it makes. */
} form;

typedef struct chapter {
    const char *title;
    const form *forms; /* Up to one without a pattern. */
} chapter;

extern const form LAYOUT_FORMS[], ABILITY_FORMS[], ACTION_FORMS[], FLOW_FORMS[], CHECK_FORMS[];
extern const chapter CHAPTERS[]; /* Up to one without a title. */

typedef struct question {
    const struct topic *topic;
    phrase text;        /* Without `number of` and `seen by`. */
    bool is_counted;    /* `number of ...` */
    const word *viewer; /* `... seen by PLAYER` */
} question;

struct statement {
    const form *form;
    size_t line;
    const word *speaker; /* The name before the colon, or null. */
    phrase text;
    question asked;
    size_t end;       /* The index after its block, which starts at the next statement. */
    word *line_words; /* Owned by the first statement of each line. */
};

enum {
    MOST_DEPTH = 32
};

/* Start with zeros. */
typedef struct program {
    statement *statements;
    size_t count, capacity;
    struct open_block {
        size_t owner;
        bool is_inline; /* Its one command follows `do` on the same line. */
    } open[MOST_DEPTH];
    size_t depth; /* The number of blocks that wait for their `end`. */
    char complaint[400];
} program;

/* Adds a line. If it is bad, nothing is added, and `complaint` says why. */
bool add_line(program *script, const char *line, size_t number);

/* Forgets the statements from `count` on, and any open blocks. */
void cut_program(program *script, size_t count);

void free_program(program *script);

#endif
