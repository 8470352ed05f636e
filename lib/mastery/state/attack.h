/* Who takes part in the combat under way. */
#ifndef RBKI_MASTERY_ATTACK_H
#define RBKI_MASTERY_ATTACK_H

#include "mastery/state/cards.h"

static inline struct defender *defender_at(const rbk_mastery *table, uint32_t index) {
    return &ITEMS(struct defender, table, DEFENDERS)[index];
}

static inline struct card *weapon_at(const rbk_mastery *table, uint32_t index) {
    return find_card(table, ITEMS(uint32_t, table, WEAPONS)[index]);
}

struct defender *rbki_find_defender(const rbk_mastery *table, uint32_t card);
bool rbki_is_wielded(const rbk_mastery *table, uint32_t card);

/*
 * Steps through the cards that `unit` fights with: its wielded weapons, and if it attacks its
 * player's intent. Start with a null `after`.
 */
const struct card *rbki_next_armament(const rbk_mastery *table, uint32_t unit,
                                      const struct card *after);

#define FOR_EACH_ARMAMENT(each, table, unit)                                                       \
    for (const struct card *(each) = rbki_next_armament(table, unit, NULL); (each);                \
         (each) = rbki_next_armament(table, unit, each))

void rbki_leave_combat(rbk_mastery *table, uint32_t card);

#endif
