/**
 * @file
 * Playing a card or ability with all its steps, and what a player can pay.
 */
#ifndef RULEBOOK_MASTERY_PLAYS_H
#define RULEBOOK_MASTERY_PLAYS_H

#include <rulebook/mastery/cards.h>
#include <rulebook/mastery/decisions.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * @defgroup mastery_plays Playing and paying
 * @ingroup mastery_play
 * rbk_mastery_push() puts an entry on the stack and leaves the rest to its host. These calls have
 * the table do all of it: speed, elements, X, modes, targets, the price and every other cost.
 *
 * A play is named by two numbers. For a card they are the card and 0. For an activated ability they
 * are the card that has it, or 0 if no card does, and the ability.
 * @{
 */

/**
 * Begins a play, or fails as rbk_mastery_check_play() does. Step next. The player is then asked for
 * each choice that has more than one answer, and every answer lets the play be completed. Its
 * `activate` or `materialize` is logged once all is paid.
 */
RBK_API rbk_status rbk_mastery_play(rbk_mastery *table, uint32_t player, uint32_t card,
                                    uint32_t ability, rbk_error *error);

/**
 * Says whether a player could complete a play now, and if not, why. If there are several ways to
 * play the card, the reason is that of the first. On a view it judges by what the viewer can see.
 *
 * It refuses a guest table, and one that is resolving or has actions to carry out.
 */
RBK_API rbk_status rbk_mastery_check_play(const rbk_mastery *table, uint32_t player, uint32_t card,
                                          uint32_t ability, rbk_error *error);

/**
 * Lists every play that rbk_mastery_check_play() allows a player, cards before abilities. Each
 * takes two numbers, the card and the ability, and `count` counts the numbers.
 */
RBK_API rbk_status rbk_mastery_list_plays(const rbk_mastery *table, uint32_t player,
                                          uint32_t *buffer, size_t capacity, size_t *count);

/** Gives the speed of a card or ability now: ::RBK_SPEED_FAST or ::RBK_SPEED_SLOW. */
RBK_API rbk_status rbk_mastery_get_speed(const rbk_mastery *table, uint32_t card, uint32_t ability,
                                         uint32_t *speed);

/**
 * Gives the greatest reserve cost and the greatest memory cost that a player could pay. Both are
 * optional. `card` is 0, or the card to be paid for, which may have Kindle and cannot pay itself.
 */
RBK_API rbk_status rbk_mastery_get_funds(const rbk_mastery *table, uint32_t player, uint32_t card,
                                         int32_t *reserve, int32_t *memory);

/** @} */

#ifdef __cplusplus
}
#endif
#endif
