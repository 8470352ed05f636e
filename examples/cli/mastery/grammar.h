/*
 * Matching the commands that only scripts have against patterns, which are also what `help` prints.
 *
 * In `cards NAME... in ZONE [champion|ally]` lower-case words stand for themselves and capitals are
 * slots. `a|b` is either, and `...` means one or more. Clauses in brackets follow in any order.
 */
#ifndef CLI_MASTERY_GRAMMAR_H
#define CLI_MASTERY_GRAMMAR_H

#include "words.h"

typedef struct phrase {
    word *words;
    size_t count;
} phrase;

/* The furthest that any pattern has got. Start with zeros. */
typedef struct mismatch {
    size_t at;
    char wanted[160];
    bool is_repeat;
} mismatch;

/* On success each word knows its slot and clause. */
bool match(const char *pattern, phrase text, mismatch *nearest);

/* Says what was wrong, for a mismatch after the first word. */
void describe_mismatch(const mismatch *nearest, phrase text, char *message, size_t size);

bool fills(const word *one, const char *slot);

/* Whether the word opens a clause whose pattern starts with these words. */
bool opens(const word *one, const char *clause);

/* Each returns the first such word, or null. */
const word *find_slot(phrase text, const char *slot);
const word *find_clause(phrase text, const char *clause);

/* Each returns the library's number for a key, or 0. */
uint16_t zone_named(const word *one);
uint16_t direction_named(const word *one);
uint16_t event_named(const word *one);

/* Whether the word is a whole number or X. */
bool is_amount(const word *one);

#endif
