/**
 * @file
 * Finding the abilities that cards, masteries and players have.
 */
#ifndef RULEBOOK_MASTERY_ABILITIES_H
#define RULEBOOK_MASTERY_ABILITIES_H

#include <rulebook/mastery/names.h>

/* This path also declares rbk_ability, for abilities that are written by hand. */
#include <rulebook/mastery/by_hand/abilities.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * @defgroup mastery_abilities Abilities
 * @ingroup mastery_play
 * These calls find abilities, whether they come from a text or were added by hand.
 *
 * To offer a card's activated abilities, list them, and pass each to rbk_mastery_quote() and
 * rbk_mastery_push() as the `ability` of an entry. rbk_mastery_get_ability() gives an ability's
 * `kind` and `label`; a host whose cards are text can skip the rest of that struct.
 * @{
 */

/**
 * Returns 1 if an ability works now, and 0 if not. It works if its card is in the right zone, its
 * restrictions hold, and no effect has made the card lose it.
 *
 * It returns -1 if working that out would pass a limit, such as ::RBK_MASTERY_MAX_STEPS.
 */
RBK_API int32_t rbk_mastery_ability_is_active(const rbk_mastery *table, uint32_t ability);

/**
 * Lists the abilities that a card has now, oldest first, whatever zone they work in. They include
 * those that effects and masteries give it. An ability is left out if its restrictions do not hold,
 * or if the card has lost it.
 */
RBK_API rbk_status rbk_mastery_list_card_abilities(const rbk_mastery *table, uint32_t card,
                                                   uint32_t *buffer, size_t capacity,
                                                   size_t *count);

/**
 * Lists the abilities of a player's mastery in the order of its definition, whether or not their
 * restrictions hold.
 */
RBK_API rbk_status rbk_mastery_list_mastery_abilities(const rbk_mastery *table, uint32_t player,
                                                      uint32_t *buffer, size_t capacity,
                                                      size_t *count);

/** Lists the effects that a player controls and no card or mastery has, oldest first. */
RBK_API rbk_status rbk_mastery_list_effects(const rbk_mastery *table, uint32_t player,
                                            uint32_t *buffer, size_t capacity, size_t *count);

/** @} */

#ifdef __cplusplus
}
#endif
#endif
