/* The place that has been reached in a statement, and what to report if the statement is wrong. */
#ifndef RBKI_MASTERY_READING_H
#define RBKI_MASTERY_READING_H

#include "mastery/state/text.h"
#include "mastery/state/words.h"

/* A word that may be misspelt. slips.c tells how these are found and tried. */
struct slip {
    const char *at;  /* Where the word starts; null for no slip. */
    span likely;     /* What was probably meant; empty for a number among types. */
    bool is_certain; /* It is refused without a trial. */
};

struct slips {
    struct slip near_miss; /* The latest keyword that was missed by one slip. */
    struct slip suspect;   /* The first in the statement after `cleared`. */
    const char *cleared;   /* The words up to here have passed their trials. */
    const char *on_trial;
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
    const struct slots *slots;
    const struct vocabulary *vocabulary;
    bool is_script;    /* The statement is a script's command, so it may name cards and players. */
    bool takes_waiver; /* In this form, "without paying" is a clause and names no counter. */
    bool is_stored;    /* The text comes from a save, so it was accepted once and must be again. */
    uint32_t nesting;
    const char *first_lines; /* Those that the statement's short form puts in its block, or null. */
    span while_words, if_words; /* The latest conditions that were read for those two clauses. */
    uint64_t work_left; /* Without a budget, trying one pattern after another might never end. */
    struct mismatch nearest;
    struct slips slips;
    rbk_status status; /* A fault that ends the reading, and has been reported. */
    rbk_error *error;
};

/* Its value is RBK_UNREADABLE, with the error filled in for that place in the text. */
#define REJECT(reading, at, ...)                                                                   \
    FAIL_AT((reading)->error, (reading)->text, at, RBK_UNREADABLE, __VA_ARGS__)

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

/* Hushes the next word, and returns the value for the caller to restore in `nearest.hushed`. */
static inline const char *hush(struct reading *reading) {
    const char *before = reading->nearest.hushed;
    reading->nearest.hushed = reading->word.start;
    return before;
}

/* Notes that something was wanted in place of the next word. */
void rbki_miss(struct reading *reading, span wanted, bool is_literal);

/* Notes that the reading got as far as a word, and missed something there. */
static inline void note_mismatch(struct reading *reading, const char *at) {
    if (at > reading->nearest.at)
        reading->nearest.at = at;
}

/*
 * The initials for resembles() to test at the next word. A keyword that fails that test would be
 * missed, and not by a slip, so note_mismatch() is all that it needs. A second reading skips none.
 */
static inline uint32_t initials_to_try(const struct reading *reading) {
    return reading->nearest.is_second_reading ? UINT32_MAX : reading->word.initials;
}

/* Notes that what `description` names was wanted in place of the next word. */
static inline void miss_slot(struct reading *reading, const char *description) {
    note_mismatch(reading, reading->word.start);
    if (reading->nearest.is_second_reading)
        rbki_miss(reading, span_of(description), false);
}

/* Whether the next word is a keyword. If it is not, that is noted as a miss. */
static inline bool finds_keyword(struct reading *reading, span keyword) {
    if (!resembles(initials_to_try(reading), keyword.at))
        note_mismatch(reading, reading->word.start);
    else if (says_span(reading->word, keyword))
        return true;
    else
        rbki_miss(reading, keyword, true);
    return false;
}

/* Takes the next word if it is one of `keywords`, which are parted by `|` and are optional. */
bool rbki_take_optional(struct reading *reading, const char *keywords);

/* Adds a node and gives its index. close_node() makes every node added since then its child. */
uint32_t rbki_open_node(struct reading *reading, uint8_t op, int32_t value);

static inline bool close_node(struct reading *reading, uint32_t index) {
    node_at(reading->table, index)->size = COUNT(reading->table, NODES) - index;
    return true;
}

/* Reports the nearest mismatch in the command that starts at `first`, after its second reading. */
void rbki_report_mismatch(struct reading *reading, struct word first);

/* Whether the next word, or the next two with a hyphen between them, are a slip for a keyword. */
bool rbki_is_near_miss(const struct reading *reading, span keyword);

/* Each notes that the next word may be a slip: for a keyword, or for `non-` and an adjective. */
void rbki_note_near_miss(struct reading *reading, span keyword, bool is_certain);
void rbki_note_near_negation(struct reading *reading);

/*
 * Call these before the next word is read as a name. `known` has the names that the rules use in
 * that place, parted by `|`, and a slip from one of those needs no trial.
 */
void rbki_suspect_name(struct reading *reading, const char *known);
void rbki_suspect_number(struct reading *reading);

rbk_status rbki_refuse_slip(struct reading *reading, struct slip slip);

/*
 * Gives the `while` and `if` of the statement that has just been read their words as a name, if a
 * player can be refused for them or have a trigger withheld.
 */
rbk_status rbki_quote_conditions(struct reading *reading, const struct statement *statement);

#endif
