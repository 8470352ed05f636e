/*
 * Matching the words of one statement against patterns. The patterns are also what help prints.
 *
 * In `banish SET:cards... [with N:amount COUNTER:counter]`, a word in lower case stands for itself,
 * and one in capitals is a slot to be filled. `a|b` is either, and `...` is one or more. Clauses in
 * brackets may follow in any order. After its colon a slot has a role, which says where its value
 * goes: a role of state/text.h, or the key of a field in the statement's schema.
 *
 * What is matched is added to the table's NODES at once, and removed if the pattern then fails.
 */
#ifndef RBKI_MASTERY_MATCHER_H
#define RBKI_MASTERY_MATCHER_H

#include "mastery/language/slips.h"
#include "mastery/state/schema.h"
#include "mastery/state/text.h"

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
 * An error is reported at the furthest word that any pattern reached. The first reading of a
 * statement finds only that place. If it fails, a second reading collects what was wanted there.
 */
struct mismatch {
    const char *at;
    /* The error does not list what is missed at this word, as it is optional or part of a slot. */
    const char *hushed;
    bool is_second_reading;
    struct wanted {
        span text;
        bool is_literal;
    } wanted[5];
    size_t count;
    struct guess guess;
};

struct reading {
    rbk_mastery *table;
    const char *text; /* Where all the text starts, from which lines are counted. */
    const char *end;  /* Where the command ends. */
    struct word word; /* The next one. */
    const struct vocabulary *vocabulary;
    bool is_script; /* The statement is a script's command, so it may name cards and players. */
    bool is_stored; /* The text comes from a save, so it was accepted once and must be again. */
    uint32_t nesting;
    size_t work_left; /* Without a budget, going back to try other patterns could take for ever. */
    struct mismatch nearest;
    struct slips slips;
    rbk_status status; /* A fault that ends the reading, and has been reported. */
    rbk_error *error;
};

/* Reports a fault that ends the reading, unless there has been one. Its value is false. */
#define REFUSE(reading, at, kind, ...)                                                             \
    ((reading)->status = (reading)->status                                                         \
                             ? (reading)->status                                                   \
                             : FAIL_AT((reading)->error, (reading)->text, at, kind, __VA_ARGS__),  \
     false)

/* A place in a command, to go back to. */
struct bookmark {
    struct word word;
    uint32_t nodes, names;
};

static inline struct bookmark bookmark_of(const struct reading *reading) {
    return (struct bookmark){reading->word, COUNT(reading->table, NODES),
                             COUNT(reading->table, NAMES)};
}

/* Forgets all that was read since `place`. It returns false, for a match that has failed. */
bool rbki_go_back(struct reading *reading, struct bookmark place);

static inline struct word word_after(const struct reading *reading) {
    struct word next = rbki_word_at(reading->word.end, reading->end);
    next.is_on_trial = next.start == reading->slips.on_trial;
    return next;
}

/* Moves to the next word. It returns false after a fault. */
bool rbki_advance(struct reading *reading);

/* Goes one level into a set or condition, unless that is too deep. Leave by lowering `nesting`. */
bool rbki_enter(struct reading *reading);

/* Notes that something was wanted in place of the next word. */
void rbki_miss(struct reading *reading, span wanted, bool is_literal);

/* As rbki_says_any() for the next word, but an error may then list those keywords as wanted. */
bool rbki_is_next(struct reading *reading, const char *pattern);

/* Takes the next word if it is one of `keywords`, which are parted by `|` and are optional. */
bool rbki_take_optional(struct reading *reading, const char *keywords);

/* Adds a node and gives its index. close_node() makes every node added since then its child. */
uint32_t rbki_open_node(struct reading *reading, uint8_t op, int32_t value);

static inline bool close_node(struct reading *reading, uint32_t index) {
    node_at(reading->table, index)->size = COUNT(reading->table, NODES) - index;
    return true;
}

/*
 * Matches the rest of the command. Its slots and keywords become a statement's arguments. `shared`
 * is null, or more clauses that follow the pattern's own.
 */
bool rbki_match_command(struct reading *reading, const char *pattern, const char *shared);

/* Does the same for only some words of a command, with a pattern that has no clauses. */
bool rbki_match_words(struct reading *reading, const char *pattern);

/* Matches a phrase. Its slots become the name, value or children of the newest node. */
bool rbki_match_phrase(struct reading *reading, const char *pattern);

/* Reports the nearest mismatch in the command that starts at `first`, after its second reading. */
void rbki_report_mismatch(struct reading *reading, struct word first);

/* Writes a pattern without its roles. */
void rbki_write_pattern(writer *out, const char *pattern);

#endif
