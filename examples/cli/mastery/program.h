/* A script or card file that the library has read, and the words of each of its statements. */
#ifndef CLI_MASTERY_PROGRAM_H
#define CLI_MASTERY_PROGRAM_H

#include <rulebook/mastery.h>

#include <stdbool.h>

/* A list of words ends with one whose text is empty. */
typedef struct word {
    const char *text;
    const char *slot; /* The slot of its form that it fills, such as "CARD"; otherwise empty. */
    bool is_quoted;   /* Then it is a name, and never a word of the language. */
} word;

typedef struct program program;

typedef struct statement {
    program *script;
    uint32_t number;
    rbk_statement info;
    word *all_words;
    const word *speaker; /* The name before the colon of a command that this program runs. */
    const word *words;   /* From its verb on. */
} statement;

struct program {
    program *earlier; /* In the session's list. */
    rbk_cards *compiled;
    statement *statements; /* Those of a card file are not listed. */
    uint32_t count;
    uint32_t first_tag;   /* What a hand-off adds to a statement's number. */
    uint32_t reached;     /* Only the definitions up to this statement are in force yet. */
    bool is_needed_later; /* It has definitions, or instructions that the table may hand off. */
};

static inline const statement *statement_at(const program *script, uint32_t number) {
    return &script->statements[number - 1];
}

/* Returns null for a text that is not sound, and then `error` says where and why. */
program *read_program(const char *text, size_t size, bool is_script, rbk_error *error);

/* Returns the program that was earlier in the list, if any. */
program *free_program(program *script);

/* Whether this is one of those words of the language, which are parted by `|`. */
bool says(const word *one, const char *keywords);

bool fills(const word *one, const char *slot);

/* Returns the first word from `words` on that fills the slot, or null. */
const word *find_slot(const word *words, const char *slot);

#define FOR_EACH_IN_SLOT(each, words, slot)                                                        \
    for (const word *(each) = find_slot(words, slot); each; (each) = find_slot((each) + 1, slot))

/* Reads a whole number with an optional sign. */
bool read_integer(const char *text, int32_t *number);

#endif
