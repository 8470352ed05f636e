/*
 * Matching the words of one command against patterns, which are also what help prints.
 *
 * In `banish SET:cards... [with N:amount COUNTER:counter]`, small words stand for themselves and
 * capitals are slots. `a|b` is either, and `...` is one or more. Clauses in brackets follow in any
 * order. After its colon a slot has a role: one of state/text.h, or the key of a field.
 *
 * What is matched is added to the table's NODES as it is read, and taken back if it leads nowhere.
 */
#ifndef RBKI_MASTERY_MATCHER_H
#define RBKI_MASTERY_MATCHER_H

#include "mastery/language/words.h"
#include "mastery/state/schema.h"
#include "mastery/state/text.h"

/* A word of a pattern that puts a value in a field. It may have several rows. */
struct keyword_row {
    const char *word, *field;
    uint32_t value;
};

/* What a statement makes, and the words that say something about that. */
struct vocabulary {
    const struct schema *schema;
    const struct keyword_row *keywords; /* Up to one without a word. */
};

/* The furthest that any pattern has got. A second reading finds what was wanted there. */
struct mismatch {
    const char *at;
    /* What is missed at this word could have been left out, so the error does not list it. */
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
    bool is_script; /* So a name can be a card's or a player's. */
    uint32_t nesting;
    size_t work_left; /* Going back to try other patterns could otherwise take for ever. */
    struct mismatch nearest;
    rbk_status status; /* A fault that ends the reading, and has been reported. */
    rbk_error *error;
};

/* Reports such a fault, and is false. */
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

/* Goes back, and is false. */
bool rbki_go_back(struct reading *reading, struct bookmark place);

static inline struct word word_after(const struct reading *reading) {
    return rbki_word_at(reading->word.end, reading->end);
}

/* Moves to the next word. It is false after a fault. */
bool rbki_advance(struct reading *reading);

/* Goes one level into a set or condition, unless that is too deep. Leave by lowering `nesting`. */
bool rbki_enter(struct reading *reading);

/* Notes that something was wanted in place of the next word. */
void rbki_miss(struct reading *reading, span wanted, bool is_literal);

/* Takes the next word if it is one of some keywords, parted by `|`, that could be left out. */
bool rbki_take_optional(struct reading *reading, const char *keywords);

/* Adds a node and gives its index. To close it is to make all nodes since then its children. */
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

/* Matches a phrase. Its slots become the name, value or children of the newest node. */
bool rbki_match_phrase(struct reading *reading, const char *pattern);

/* Reports the nearest mismatch in the command that starts at `first`, after its second reading. */
void rbki_report_mismatch(struct reading *reading, struct word first);

/* Writes a pattern without its roles. */
void rbki_write_pattern(writer *out, const char *pattern);

#endif
