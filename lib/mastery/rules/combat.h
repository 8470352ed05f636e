/* What the units in a combat would deal, and whom an attack can be turned on. */
#ifndef RBKI_MASTERY_RULES_COMBAT_H
#define RBKI_MASTERY_RULES_COMBAT_H

#include "mastery/rules/inquiry.h"

rbk_attack rbki_read_attack(const rbk_mastery *table);
int32_t rbki_retaliation_power(const rbk_mastery *table, const struct card *defender);

/* Whether the attacker has a keyword, itself or from a weapon or attack card. */
bool rbki_attack_has(const rbk_mastery *table, enum known_word keyword);

/* Whether the attack under way could have `card` as its target. */
bool rbki_can_be_attacked(const rbk_mastery *table, const struct card *card);

#endif
