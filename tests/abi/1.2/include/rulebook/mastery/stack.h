/**
 * @file
 * The Effects Stack: activating cards and abilities, and listing what is to resolve.
 */
#ifndef RULEBOOK_MASTERY_STACK_H
#define RULEBOOK_MASTERY_STACK_H

#include <rulebook/mastery/entries.h>

/* This path also declares the calls that serve a resolution by hand. */
#include <rulebook/mastery/by_hand/resolutions.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * @defgroup mastery_stack Stack
 * @ingroup mastery_play
 * An activated card or ability goes straight on the stack. A trigger first waits, until the table
 * stacks all waiting triggers in turn order. The top entry resolves once every player has passed.
 * @{
 */

/**
 * Adds an entry, without waiting for a step. `id` is optional, and receives the entry's id. The
 * host charges any cost first. What happens depends on the entry's `kind`:
 *
 * - **Card.** The card `source` moves to the stack. If it is still there when the entry and its
 *   copies have gone, it moves on to the graveyard.
 * - **Ability.** If `ability` is set, it must be active and usable now. The entry takes its source,
 *   controller, tag, label, flags and rule for targets from that ability. If the ability is given
 *   to several cards, `source` says which of them uses it.
 * - **Trigger.** The entry waits to be stacked, as if an ability had triggered.
 * - **Reflexive.** The entry waits to be stacked. It takes the source, controller and triggering
 *   event of the entry that is resolving.
 *
 * While another player has Opportunity, a card or ability gives ::RBK_WRONG_PLAYER. Once it is
 * pushed, its controller has Opportunity.
 */
RBK_API rbk_status rbk_mastery_push(rbk_mastery *table, const rbk_entry *entry, uint32_t *id,
                                    rbk_error *error);

/**
 * Gives the status and error that rbk_mastery_push() would, and changes nothing, so that a host can
 * offer a choice or take a cost first. On a view it judges by what the viewer can see.
 */
RBK_API rbk_status rbk_mastery_check_push(const rbk_mastery *table, const rbk_entry *entry,
                                          rbk_error *error);

/**
 * Lists the cards that an entry could target if it were pushed now. If the entry could not be
 * pushed, it fails as rbk_mastery_push() would.
 */
RBK_API rbk_status rbk_mastery_list_legal_targets(const rbk_mastery *table, const rbk_entry *entry,
                                                  uint32_t *buffer, size_t capacity, size_t *count);

/**
 * Removes a waiting or stacked entry, even one that cannot be negated, as the end of a phase does.
 */
RBK_API rbk_status rbk_mastery_drop_entry(rbk_mastery *table, uint32_t entry, rbk_error *error);

/** Lists the stack from the top, without the entry that is resolving. */
RBK_API rbk_status rbk_mastery_list_stack(const rbk_mastery *table, uint32_t *buffer,
                                          size_t capacity, size_t *count);

/** Lists the triggers that wait to be stacked. */
RBK_API rbk_status rbk_mastery_list_waiting(const rbk_mastery *table, uint32_t *buffer,
                                            size_t capacity, size_t *count);

/** @} */

#ifdef __cplusplus
}
#endif
#endif
