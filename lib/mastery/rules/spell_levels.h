/* Empower and Elysian Aura, with which a Spell card treats its player's level as higher. */
#ifndef RBKI_MASTERY_SPELL_LEVELS_H
#define RBKI_MASTERY_SPELL_LEVELS_H

#include "mastery/rules/expressions.h"

/* How much higher the text that is being evaluated takes the level of a player's champion to be. */
int32_t rbki_spell_levels(const struct scope *scope, uint32_t player);

#endif
