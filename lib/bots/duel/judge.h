/*
 * What cards and positions are worth, in points. A point of a healthy champion's life is worth
 * about 10, and a card in hand about 25.
 */
#ifndef RBKI_BOTS_DUEL_JUDGE_H
#define RBKI_BOTS_DUEL_JUDGE_H

#include "mastery/rules/inquiry.h"

/*
 * A prospect runs from -CERTAIN for a loss to CERTAIN for a win. Unlike points, prospects can be
 * averaged.
 */
enum {
    CERTAIN = 1 << 16
};

static inline int32_t within(int32_t number, int32_t most) {
    return number < 0 ? 0 : number > most ? most : number;
}

static inline bool is_a(const rbk_mastery *table, const struct card *card, enum known_word type) {
    return table->words[type] && card_is(card, table->words[type]);
}

/* These two are kept small enough that no sum of points can overflow. */
int32_t rbki_power_of(struct inquiry *ask, const struct card *card);
int32_t rbki_life_left(struct inquiry *ask, const struct card *card);

/* What an object on the field is worth to its controller. A champion's worth is its life's. */
int32_t rbki_object_worth(struct inquiry *ask, const struct card *object);

/* What a card that is off the field promises, going by its printed face. */
int32_t rbki_card_worth(struct inquiry *ask, const struct card *card);

/* The champion that a player could level up to next, or null. */
const struct card *rbki_next_champion(const rbk_mastery *table, uint32_t player);

/* By how many points a player is ahead, in a game that is not over. */
int32_t rbki_lead(const rbk_mastery *table, uint32_t player);
int32_t rbki_prospect(int32_t lead);

/* The chance of winning that goes with a prospect, in thousandths. */
uint32_t rbki_chance_of(int32_t prospect);

#endif
