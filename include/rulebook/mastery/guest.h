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
 * With ::RBK_MASTERY_GUEST the table keeps masteries, counters and triggers, and the host the rest.
 *
 * 1. Lay out the cards that masteries read: champions, units, omens, and graveyard cards whose
 *    abilities matter. Decks and hands need not be there.
 * 2. Report what has happened, attacks and the ends of combats and turns included. Step until idle.
 * 3. Take the waiting triggers onto your own stack. In combat take those of the damage before you
 *    report the deaths, so that kill triggers sit above hit triggers.
 * 4. When one is to resolve, call rbk_mastery_resolve() and step; else rbk_mastery_drop_entry().
 * 5. Damage, draws, mills and moves come back whole, as ::RBK_STOP_REQUEST, and the request itself
 *    changes and logs nothing. Carry it out, asking for any order of cards yourself. Report what
 *    that did to cards the table knows, and reply with the amount done. ::RBK_FLAG_FAILED says that
 *    it was forbidden; having nothing to move is the amount 0.
 *
 * The table runs no state checks, offers no Opportunity and deals no combat damage; read an
 * attack's bonus with rbk_mastery_get_attack(). Modes and targets are asked for at
 * resolution. On any other table these calls give
 * ::RBK_ILLEGAL_ACTION.
 * @{
 */

/**
 * Reports an action that has already happened. At the next step the table follows it, with no
 * replacement or request, and abilities trigger. Damage with ::RBK_FLAG_COMBAT is a hit; a move
 * from the field to the graveyard is a death, and with that flag and a `source` also a kill.
 * A reported draw, mill or move-all moves no card: report a move for each that the table knows.
 */
RBK_API rbk_status rbk_mastery_report(rbk_mastery *table, const rbk_event *event, rbk_error *error);

/**
 * In guest mode, takes the next waiting trigger, in turn order from the turn player; `entry`
 * receives 0 if none waits. The host lets each player order their own. Taken entries are listed as
 * the stack.
 */
RBK_API rbk_status rbk_mastery_take_trigger(rbk_mastery *table, uint32_t *entry, rbk_error *error);

/** In guest mode, begins to resolve a taken or pushed entry on an idle table. Step next. */
RBK_API rbk_status rbk_mastery_resolve(rbk_mastery *table, uint32_t entry, rbk_error *error);

/** @} */

#ifdef __cplusplus
}
#endif
#endif
