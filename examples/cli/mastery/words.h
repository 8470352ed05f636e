/* The words of a script line. */
#ifndef CLI_MASTERY_WORDS_H
#define CLI_MASTERY_WORDS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct word {
    const char *text;
    bool is_quoted;     /* Then it is a name, and never a word of the language. */
    const char *slot;   /* Once matched: the slot of the pattern that it fills, or null. */
    const char *clause; /* Once matched: the clause of the pattern that it opens, or null. */
} word;

/*
 * Splits a line into one block for the caller to free. A colon is a word of its own, and commas
 * count as blanks. Returns why the line cannot be read, or null.
 */
const char *split_words(const char *line, word **words, size_t *count);

/* Whether this is that word of the language. */
bool says(const word *one, const char *keyword);

/* Reads a whole number with an optional sign, which `suffix` must follow. */
bool read_integer(const char *text, const char *suffix, int32_t *number);

#endif
