/* A text that the library has read, with the statements that it leaves to this program. */
#ifndef CLI_MASTERY_PROGRAM_H
#define CLI_MASTERY_PROGRAM_H

#include "grammar.h"

typedef struct session session;
typedef struct statement statement;

/* The bits of form::traits. */
enum {
    HAS_BLOCK = 1,
    DRIVES_TABLE = 2, /* So it is no instruction. */
    STANDS_ALONE = 4  /* It is in no block at all. */
};

/* One way to write a command that only scripts have. */
typedef struct form {
    const char *pattern;
    const char *summary;
    void (*run)(session *game, const statement *command);
    unsigned traits;
} form;

typedef struct chapter {
    const char *title;
    const form *forms; /* Up to one without a pattern. */
} chapter;

extern const form LAYOUT_FORMS[], FLOW_FORMS[], CHECK_FORMS[];
extern const chapter CHAPTERS[]; /* Up to one without a title. */

typedef struct question {
    const struct topic *topic;
    phrase text;        /* Without `number of` and `seen by`. */
    bool is_counted;    /* `number of ...` */
    const word *viewer; /* `... seen by PLAYER` */
} question;

typedef struct program program;

struct statement {
    program *script;
    uint32_t number;
    rbk_statement info;
    phrase all_words;
    /* The rest is set only if the statement is this program's to run. */
    const form *form;
    const word *speaker; /* The name before the colon, or null. */
    phrase text;
    question asked;
};

struct program {
    program *earlier; /* In the session's list. */
    rbk_cards *compiled;
    statement *statements; /* Those of a card file are not listed. */
    uint32_t count;
    uint32_t first_tag; /* What a hand-off adds to a statement's number. */
    uint32_t reached;   /* The definitions up to this statement have been reached. */
};

static inline const statement *statement_at(const program *script, uint32_t number) {
    return &script->statements[number - 1];
}

/* Returns null for a text that is not sound, and then `error` says where and why. */
program *read_program(const char *text, size_t size, bool is_script, rbk_error *error);

void free_program(program *script);

#endif
