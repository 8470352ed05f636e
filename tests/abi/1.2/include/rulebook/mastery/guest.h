/**
 * @file
 * Guest mode, for a simulator that has its own zones, stack and combat.
 */
#ifndef RULEBOOK_MASTERY_GUEST_H
#define RULEBOOK_MASTERY_GUEST_H

#include <rulebook/mastery/events.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * @defgroup mastery_guest Guest mode
 * @ingroup mastery
 * Only a simulator that has its own zones, stack and combat needs these calls. Its table is made
 * with ::RBK_MASTERY_GUEST, and keeps the masteries, their counters and their triggers. On any
 * other table these calls give ::RBK_ILLEGAL_ACTION.
 *
 * 1. Lay out the cards that masteries read: champions, units, omens, and graveyard cards whose
 *    abilities matter. Decks and hands need not be there.
 * 2. Report what has happened, attacks and the ends of combats and turns included. Step until idle.
 * 3. Take the waiting triggers onto your own stack. In combat, take the triggers of the damage
 *    before you report the deaths, so that kill triggers sit above hit triggers.
 * 4. When a trigger is to resolve, call rbk_mastery_resolve() and step. If it is negated, call
 *    rbk_mastery_drop_entry().
 * 5. The table does not deal damage, draw, mill or move cards itself. It stops with
 *    ::RBK_STOP_REQUEST, having changed and logged nothing. Carry out the action, and ask the
 *    player for any order of cards yourself. Report what it did to the cards on the table, and
 *    reply with the amount done, which is 0 if there was nothing to move. Reply with
 *    ::RBK_FLAG_FAILED only if your rules forbade the action.
 *
 * The table runs no state checks, offers no Opportunity and deals no combat damage, so add the
 * `bonus` of rbk_mastery_get_attack() to your own. An entry's modes and targets are chosen as it
 * starts to resolve.
 * @{
 */

/**
 * Reports an action that has already happened in the host's game. At the next step the table does
 * the same to its own cards, and abilities trigger. No replacement applies, and no request is made.
 *
 * Damage with ::RBK_FLAG_COMBAT is a hit. A move from the field to the graveyard is a death, and
 * with that flag and a `source` it is also a kill. A reported `draw`, `mill` or `move-all` moves no
 * card, so also report a `move` for each of its cards that is laid out on the table.
 */
RBK_API rbk_status rbk_mastery_report(rbk_mastery *table, const rbk_event *event, rbk_error *error);

/**
 * Takes the next waiting trigger, for the host to put on its own stack. `entry` receives its id, or
 * 0 if none waits. Triggers come in turn order from the turn player, and the host lets each player
 * order their own. rbk_mastery_list_stack() lists those that have been taken.
 */
RBK_API rbk_status rbk_mastery_take_trigger(rbk_mastery *table, uint32_t *entry, rbk_error *error);

/** Begins to resolve an entry that was taken or pushed. The table must be idle. Step next. */
RBK_API rbk_status rbk_mastery_resolve(rbk_mastery *table, uint32_t entry, rbk_error *error);

/** @} */

#ifdef __cplusplus
}
#endif
#endif
