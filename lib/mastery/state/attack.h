/* Who takes part in the combat under way, and what is loaded for the next. */
#ifndef RBKI_MASTERY_ATTACK_H
#define RBKI_MASTERY_ATTACK_H

#include "mastery/state/cards.h"

static inline struct defender *defender_at(const rbk_mastery *table, uint32_t index) {
    return &ITEMS(struct defender, table, DEFENDERS)[index];
}

static inline struct card *weapon_at(const rbk_mastery *table, uint32_t index) {
    return find_card(table, ITEMS(uint32_t, table, WEAPONS)[index]);
}

/* The first finds a unit that defends or retaliates, and the second only one that defends. */
struct defender *rbki_find_combat_role(const rbk_mastery *table, uint32_t card);
struct defender *rbki_find_defender(const rbk_mastery *table, uint32_t card);

/* Takes a unit out of the defenders. If it retaliates, it stays in the combat to do that. */
void rbki_stop_defending(rbk_mastery *table, struct defender *role);

/*
 * Units stop attacking, defending and retaliating before the triggers of their damage resolve. The
 * table remembers them until combat ends, because those triggers speak of "the attacker".
 */
static inline bool have_roles_ended(const rbk_mastery *table) {
    return table->attack.has_spent_intents;
}

/* The unit that retaliators strike, or 0. */
static inline uint32_t retaliation_target(const rbk_mastery *table) {
    return table->attack.attacker ? table->attack.attacker : table->attack.deserter;
}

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

/*
 * Whether the attacker made a kill with that weapon or attack card. The state check that finds the
 * victim dead may also have broken the weapon or killed the attacker, and both still count.
 */
bool rbki_has_killed_with(const rbk_mastery *table, const struct card *killer,
                          const struct card *armament);

void rbki_leave_combat(rbk_mastery *table, uint32_t card);

/* A change of control takes a card out of combat, but leaves it the target of retaliators. */
void rbki_change_sides(rbk_mastery *table, uint32_t card);

/* Refuses a moment at which no attack is waiting to deal its damage. */
rbk_status rbki_check_before_damage(const rbk_mastery *table, rbk_error *error);

/* Units and Siegeable domains are all that can be attacked. */
bool rbki_is_attackable(const rbk_mastery *table, const struct card *card);
bool rbki_is_siegeable(const rbk_mastery *table, const struct card *card);

/* Whether a card passes an `enum combat_test`, leaving keywords aside. */
bool rbki_has_place_in_combat(const rbk_mastery *table, uint32_t test, const struct card *card);

bool rbki_is_loaded(const rbk_mastery *table, const struct card *object);

/* The object is leaving the field, so the next state check will clear away the cards in it. */
void rbki_strand_loaded_cards(rbk_mastery *table, const struct card *object);

#endif
