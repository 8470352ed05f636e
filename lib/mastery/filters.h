/* Whether an ability works just now, and whether an event fits it. */
#ifndef RBKI_MASTERY_FILTERS_H
#define RBKI_MASTERY_FILTERS_H

#include "mastery/abilities.h"

/* On whose behalf a working ability acts. The controller is 0 if it does not work. */
struct wielder {
    uint32_t source;
    uint16_t controller;
};

struct wielder rbki_wielder(const rbk_mastery *table, const struct ability *ability,
                            bool looks_back);

/* Whether a card has an ability of its own or by grant, in whatever zone that would work. */
bool rbki_card_has_ability(const rbk_mastery *table, const struct card *card,
                           const struct ability *ability);

static inline bool is_used_up(const rbk_mastery *table, const struct ability *ability) {
    return ability->info.flags & RBK_ABILITY_FLAG_ONCE_PER_TURN &&
           ability->used_on_turn == table->state.turn;
}

/* The ability's wielder, if it works now or did before its card moved, and the event fits it. */
struct wielder rbki_match(const rbk_mastery *table, const struct ability *ability,
                          const rbk_event *event);

/*
 * Fills SCRATCH with the age_of each replacement, or else each trigger and repeat, that matches an
 * event, oldest first. `event` must not point into a pool.
 */
rbk_status rbki_gather(rbk_mastery *table, const rbk_event *event, bool replacements);

/* One of the abilities that were gathered. */
static inline struct ability *gathered(const rbk_mastery *table, uint32_t index) {
    return find_ability(table, (uint32_t)ITEMS(uint64_t, table, SCRATCH)[index]);
}

#endif
