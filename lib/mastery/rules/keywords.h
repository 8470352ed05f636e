/* Which keywords a card has and which statuses a player has, and for whom a term's rules act. */
#ifndef RBKI_MASTERY_KEYWORDS_H
#define RBKI_MASTERY_KEYWORDS_H

#include "mastery/rules/inquiry.h"
#include "mastery/state/terms.h"

/* All the instances of one keyword or status, with their amounts combined as its term says. */
struct keyword {
    bool is_there;
    int32_t amount;
    uint32_t instances;
};

struct keyword rbki_tally_keyword(struct inquiry *ask, const struct card *card, uint32_t label);

static inline struct keyword keyword_of(struct inquiry *ask, const struct card *card,
                                        uint32_t label) {
    return may_have_keyword(ask->table, card, label) && label ? rbki_tally_keyword(ask, card, label)
                                                              : (struct keyword){0};
}

struct keyword rbki_status(struct inquiry *ask, uint32_t player, uint32_t label);

/*
 * A phrase about a card's keyword or a player's status, which may come up while it is worked out.
 */
struct keyword rbki_keyword_of_party(struct inquiry *ask, uint32_t card, uint32_t player,
                                     uint32_t label);

/*
 * A bearer is a card, or for a status a player's number. This steps through those that a rule could
 * act for, starting from 0, and gives 0 after the last.
 */
uint32_t rbki_next_bearer(const rbk_mastery *table, const struct ability *rule, uint32_t after);

#define FOR_EACH_BEARER(each, table, rule)                                                         \
    for (uint32_t each = 0; ((each) = rbki_next_bearer(table, rule, each));)

/* The actor of a rule, if the bearer has its term and the rule's own conditions hold. */
struct actor rbki_rule_actor(struct inquiry *ask, const struct ability *rule, uint32_t bearer,
                             bool looks_back);

/* How often a rule that fits an event triggers for its actor, and the X of each, by its number. */
uint32_t rbki_times_rule_triggers(struct inquiry *ask, const struct ability *rule,
                                  struct actor actor);
int32_t rbki_x_of_rule(struct inquiry *ask, const struct ability *rule, struct actor actor,
                       uint32_t number);

static inline void add_keyword(struct inquiry *ask, struct keyword *sum, struct keyword more) {
    sum->is_there |= more.is_there;
    sum->instances += more.instances;
    sum->amount = as_number(ask, (int64_t)sum->amount + more.amount);
}

/* A keyword of a unit and of all that it fights with, with their amounts added up. */
struct keyword rbki_fighting_keyword(struct inquiry *ask, uint32_t unit, enum known_word word);

/* Whether a card with Interdiction has an activation on the stack. A guest's host judges that. */
bool rbki_find_interdiction(struct inquiry *ask);

static inline bool is_interdicted(struct inquiry *ask) {
    return UNLIKELY(ask->table->words[WORD_INTERDICTION] || ask->table->has_had_states) &&
           ask->table->stacked && rbki_find_interdiction(ask);
}

/*
 * Whether an ability is a term's rule that says nothing of `self`, and so must be tried for every
 * bearer. Reservable is one: any card that has it can pay for any other.
 */
static inline bool is_shared_rule(const struct ability *ability) {
    return is_rule(&ability->info) && !is_about_self(&ability->info);
}

#endif
