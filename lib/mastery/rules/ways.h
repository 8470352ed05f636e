/* The ways in which a card may be played, and its speed and price by each. */
#ifndef RBKI_MASTERY_WAYS_H
#define RBKI_MASTERY_WAYS_H

#include "mastery/rules/funds.h"
#include "mastery/state/plays.h"

struct way {
    uint32_t id;                  /* That of its waiver, or else of its permit, or else 0. */
    const struct ability *permit; /* Null if the player needs none. */
    const struct ability *waiver; /* An alternative cost, or null. */
    uint32_t wording;             /* Of those two, and of the instruction to play the card. */
    const struct ability *cursor;
    bool has_begun;
};

/* Steps through the ways to play a card from where it is. An ability has just the usual one. */
bool rbki_next_way(struct inquiry *ask, const struct play *play, struct way *way);

#define FOR_EACH_WAY(each, ask, play)                                                              \
    for (struct way each = {0}; rbki_next_way(ask, play, &(each));)

/* RBK_EVENT_ACTIVATE, RBK_EVENT_MATERIALIZE or RBK_EVENT_BESTOW. */
uint16_t rbki_verb_of_way(const rbk_mastery *table, const struct card *card, const struct way *way);

/*
 * Whether an effect spares a player, in the kind of play that `ask` is about, the test of a card's
 * speed or elements. `wording` has SAYS_FAST, SAYS_ANY_ELEMENT or both.
 */
bool rbki_waives_test(struct inquiry *ask, const struct ability *rule, uint32_t wording,
                      const struct card *card, uint32_t player);

/* Whether a player can play a card at fast speed, whatever the way. */
bool rbki_is_fast(struct inquiry *ask, const struct card *card, uint32_t player, uint16_t verb);

/* Whether it is that phase of a player's turn, with an empty stack and no combat. */
bool rbki_is_own_phase(const rbk_mastery *table, uint32_t player, uint16_t phase);

/* Refuses a play for the moment, for its elements, or for a keyword that locks it. */
rbk_status rbki_check_right_to_play(struct inquiry *ask, const struct play *play,
                                    const struct way *way, rbk_error *error);

/* An effect on the price of abilities may be about those of one name only. */
static inline bool is_about_label(const struct ability *rule, rbk_name label) {
    return !rule->info.filter.about || rule->info.filter.about == label;
}

/* What an activated ability costs, before it is raised to 0. */
int32_t rbki_price_of_ability(struct inquiry *ask, const struct entry *entry);

#endif
