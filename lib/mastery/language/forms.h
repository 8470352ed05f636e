/*
 * The ways to write a statement. An action's forms are in its row in actions/kinds.c, those that a
 * script's host runs are in script_forms.c, and the rest are in form_list.c.
 */
#ifndef RBKI_MASTERY_FORMS_H
#define RBKI_MASTERY_FORMS_H

#include "mastery/actions/kinds.h"
#include "mastery/language/matcher.h"

struct form {
    const char *pattern, *summary;
    uint8_t op, kind;
    const char *shared; /* Further clauses, which are long and so are stored once for many forms. */
};

/* In a list of forms, this starts a chapter of the help. The list ends at a null pattern. */
#define CHAPTER(title)                                                                             \
    { "", title, 0, 0, NULL }

/* How the pattern of an ability begins. */
#define ABILITY_LEAD "ability NAME:label "

extern const struct form rbki_forms[], rbki_script_forms[], rbki_questions[];

static inline struct form form_of_action(const struct command *command, uint8_t kind) {
    return (struct form){command->pattern, command->summary, DO_ACTION, kind, NULL};
}

/* The bits of the `kind` of a command that a script's host runs. */
enum {
    OPENS_BLOCK = 1,
    DRIVES_TABLE = 2,  /* It makes the table step, so it cannot be part of a resolution. */
    STANDS_ALONE = 4,  /* It cannot be inside any block. */
    DESCRIBES_CARD = 8 /* Its clauses fill in an rbk_card. */
};

/* What is printed on a card. `define card` and a script's `card`, `cards` and `set` take these. */
#define CARD_CLAUSES                                                                               \
    "[champion|ally] [type TRAIT:types...]... [subtype TRAIT:subtypes...]... "                     \
    "[element TRAIT:element...] [cost N:cost] [power N:power] [life N:life] [level N:level] "      \
    "[token] [immortal] [icon DIRECTION:direction_icons|MASTERY:mastery_icon]... "                 \
    "[class TRAIT:classes...]... [memory N:cost] [reserve N:cost] [speed fast|slow] "              \
    "[durability N:durability] [back TOKEN:back]"

/* A statement's first word, which picks the forms to try. A second reading tries them all. */
struct verb {
    struct word word;
    char initial;
    bool is_any;
};

static inline struct verb verb_of(const struct reading *reading) {
    struct word word = reading->word;
    return (struct verb){word, is_word(word) ? to_lower(*word.start) : ' ',
                         reading->nearest.is_second_reading || word.is_on_trial};
}

static inline bool has_initial(struct verb verb, const char *pattern) {
    return *pattern == verb.initial || UNLIKELY(verb.is_any);
}

static inline bool is_verb_of(struct verb verb, const char *pattern) {
    return has_initial(verb, pattern) && (verb.is_any || rbki_says_any(verb.word, pattern));
}

/* Reads the rest of a statement that the table runs, and sets its `op` and `kind`. */
bool rbki_read_form(struct reading *reading, struct statement *statement);

/* A short form takes the clauses of the form that it stands for. */
struct short_form {
    const char *pattern, *meaning;
    uint8_t op;
    const char *first_lines; /* Null, or the statements with which its block begins. */
};

extern const struct short_form rbki_short_forms[]; /* Up to one without a pattern. */

/* As rbki_read_form(), for a short form. */
bool rbki_read_short_form(struct reading *reading, struct statement *statement);

/* `needs facing east needs facing west` asks for either, so each such clause gets both. */
void rbki_join_directions(rbk_mastery *table, uint32_t first);

/* The first form of a statement's op and kind, or null for an action. */
const struct form *rbki_form_of(const struct statement *statement);

/* As rbki_read_form, for a command that a script's host runs. */
bool rbki_read_hosts_form(struct reading *reading, struct statement *statement);

/* The fields of its schema are the roles of a statement's arguments. */
const struct vocabulary *rbki_vocabulary_of(uint32_t op);

/* listing.c. Does the work of rbk_cards_write_forms(). */
void rbki_write_forms(writer *out);

#endif
