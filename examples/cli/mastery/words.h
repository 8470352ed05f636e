/* The words of a script line. */
#ifndef CLI_MASTERY_WORDS_H
#define CLI_MASTERY_WORDS_H

#include <rulebook/mastery.h>

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct word {
    const char *text;
    bool is_quoted;     /* Then it is a name, and never a word of the language. */
    const char *slot;   /* Once matched: the slot of the pattern that it fills, or null. */
    const char *clause; /* Once matched: the clause of the pattern that it opens, or null. */
} word;

/* Gives a statement's words in one block for the caller to free, or null without the memory. */
word *words_of(const rbk_cards *script, uint32_t statement, size_t *count);

/* Whether this is that word of the language. */
bool says(const word *one, const char *keyword);

/* Reads a whole number with an optional sign, which `suffix` must follow. */
bool read_integer(const char *text, const char *suffix, int32_t *number);

#endif
