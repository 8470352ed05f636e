/*
 * Matching the words of one statement against patterns. The patterns are also what help prints.
 *
 * In `banish SET:cards... [with N:amount COUNTER:counter]`, a word in lower case stands for itself,
 * and one in capitals is a slot to be filled. `a|b` is either, and `...` is one or more. Clauses in
 * brackets may follow in any order. After its colon a slot has a role, which says where its value
 * goes: a role of state/text.h, or the key of a field in the statement's schema.
 *
 * Lists of forms and phrases are searched by their first letters, so there the choices of a first
 * word must begin alike, as `ally|allies` do.
 *
 * What is matched is added to the table's NODES at once, and removed if the pattern then fails.
 */
#ifndef RBKI_MASTERY_MATCHER_H
#define RBKI_MASTERY_MATCHER_H

#include "mastery/language/single_words.h"
#include "mastery/state/schema.h"

/*
 * A word of a pattern that puts a value in a field, as `rested` sets a flag. A word may have
 * several rows. To clear a flag, the value is that flag's complement.
 */
struct keyword_row {
    const char *word, *field;
    int32_t value;
};

/* The record that a statement fills in, and the words of its pattern that set fields there. */
struct vocabulary {
    const struct schema *schema;
    const struct keyword_row *keywords; /* Null, or rows up to one without a word. */
};

/*
 * The slots that take several words: those of phrases.c, and those of a script's questions in
 * script_forms.c. Their readers match patterns in turn, since a phrase may hold other phrases.
 */
extern const struct slot rbki_phrase_slots[], rbki_question_slots[];

/* The matcher knows no part of the language. A reading tells it which slots there are. */
struct slots {
    const struct slot *words, *phrases, *questions;
};

/*
 * Matches the rest of the command. Its slots and keywords become a statement's arguments. `shared`
 * is null, or more clauses that follow the pattern's own.
 */
bool rbki_match_command(struct reading *reading, const char *pattern, const char *shared);

/* Gives the role that has a key, in the statement that is being read. There must be one. */
uint8_t rbki_role_called(const struct reading *reading, span key);

/* Matches the rest of the command against only the clauses of such a pattern. */
bool rbki_match_clauses(struct reading *reading, const char *pattern, const char *shared);

/* Whether the next word could begin a pattern. If not, its first keywords are noted as missed. */
bool rbki_can_begin(struct reading *reading, const char *pattern);

/* Matches only some words of a command, with a pattern that has no clauses. */
bool rbki_match_words(struct reading *reading, const char *pattern);

/* Adds the arguments that a word stands for in the present vocabulary. */
void rbki_add_keyword(struct reading *reading, span word);

/* past.c. Reads a kind of event, its filters and how far back to look, as one PAST_EVENTS node. */
bool rbki_read_past(struct reading *reading);

/* Matches a phrase. Its slots become the name, value or children of the newest node. */
bool rbki_match_phrase(struct reading *reading, const char *pattern);

#endif
