/* The power and the keywords of the units in a combat. */
#ifndef RBKI_MASTERY_RULES_COMBAT_H
#define RBKI_MASTERY_RULES_COMBAT_H

#include "mastery/rules/inquiry.h"

rbk_attack rbki_read_attack(struct inquiry *ask);
int32_t rbki_retaliation_power(struct inquiry *ask, const struct card *defender);

/* Whether an effect on attacks' power applies to an attack by this card, and if so by how much. */
bool rbki_adds_power(struct inquiry *ask, const struct ability *effect, const struct card *attacker,
                     int32_t *power);

/* Whether the attacker has a keyword, itself or from a weapon or attack card. */
bool rbki_attack_has(struct inquiry *ask, enum known_word keyword);

#endif
