/*
 * Terms are the keywords, counters and statuses that a text defines. A term has a name space of its
 * own, so a card, a keyword and a counter may all be called Bulwark.
 *
 * Each ability in a term's definition is a rule. A table holds a rule once, and it acts for every
 * bearer: each card that has the keyword or counter, or each player who has the status. Rules are
 * worked out from the text and never saved, and their ids lie above those of all other abilities.
 */
#ifndef RBKI_MASTERY_TERMS_H
#define RBKI_MASTERY_TERMS_H

#include "mastery/state/abilities.h"

/* This is the `kind` of a DEFINE_TERM statement. */
enum term_kind {
    TERM_KEYWORD = 1,
    TERM_COUNTER,
    TERM_STATUS
};

/* What the first line of a definition says. The amounts of several instances add up by default. */
enum term_trait {
    TERM_HIGHEST = 1,
    TERM_LOWEST = 2,
    TERM_SEPARATE = 4, /* Each instance triggers by itself. */
    TERM_ANYWHERE = 8, /* A card has the keyword in every zone. */
    TERM_FOR_TURN = 16 /* The status ends with the turn. */
};

static inline bool is_rule(const struct ability_data *ability) {
    return ability->id > LAST_ID;
}

/* Rules are listed by their kind of event, or as effects on stats. Their links are into RULES. */
static inline struct ability *rule_at(const rbk_mastery *table, ability_link link) {
    return link ? &ITEMS(struct ability, table, RULES)[link - 1] : NULL;
}

#define FOR_EACH_RULE(each, table, first)                                                          \
    for (struct ability * (each) = rule_at(table, first); (each);                                  \
         (each) = rule_at(table, (each)->next))

/* A term of that kind, or of any kind if `kind` is 0; or else null. */
struct term *rbki_find_term(const rbk_mastery *table, uint32_t kind, uint32_t name);

static inline uint32_t traits_of_term(const rbk_mastery *table, uint32_t kind, uint32_t name) {
    const struct term *term = rbki_find_term(table, kind, name);
    return term ? term->traits : 0;
}

static inline const struct term *term_of(const rbk_mastery *table, const struct ability *rule) {
    return &ITEMS(struct term, table, TERMS)[rule->first_clause];
}

/* If this is false, the card certainly lacks the keyword or counter whose rule this is. */
static inline bool may_bear(const rbk_mastery *table, const struct card *card,
                            const struct ability *rule) {
    const struct term *term = term_of(table, rule);
    return term->kind == TERM_KEYWORD
               ? may_have_keyword(table, card, term->name)
               : term->kind == TERM_STATUS || may_hold(card->counter_kinds, term->name);
}

/* Whether a statement stands directly in a term's definition. */
static inline bool is_in_term(const rbk_mastery *table, uint32_t statement) {
    return is_statement(table, parent_of(table, statement), DEFINE_TERM);
}

/* Checks the limit on terms, and makes room for one more. */
rbk_status rbki_make_room_for_term(rbk_mastery *table, rbk_error *error);

/* Lists the term that a new statement defines. It has no rules yet. */
void rbki_add_term(rbk_mastery *table, uint32_t statement);

/* Adds a rule of the term at that index. RULES must have room. */
void rbki_add_rule(rbk_mastery *table, uint32_t term, const struct ability_data *info);

/* Forgets the terms and rules that come after the first `statements` statements. */
void rbki_forget_terms(rbk_mastery *table, uint32_t statements);

#endif
