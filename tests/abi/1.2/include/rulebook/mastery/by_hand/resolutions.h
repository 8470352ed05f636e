/**
 * @file
 * Triggers and resolutions that the host serves in code.
 */
#ifndef RULEBOOK_MASTERY_BY_HAND_RESOLUTIONS_H
#define RULEBOOK_MASTERY_BY_HAND_RESOLUTIONS_H

#include <rulebook/mastery/entries.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * @defgroup mastery_resolutions Serving triggers and resolutions
 * @ingroup mastery_by_hand
 * When an entry that no text describes resolves, the table stops with ::RBK_STOP_RESOLVE. The host
 * proposes the entry's actions with rbk_mastery_act(), and calls rbk_mastery_end_resolution().
 *
 * If what comes next depends on an outcome or on a player's answer, the host steps instead of
 * ending the resolution. The same stop then comes back, with the next rbk_stop::stage.
 * @{
 */

/**
 * Begins a resolution that was never on the stack, so that several actions happen with no state
 * checks or triggers between them. `effect` gives its controller, source, tag and label. During
 * another resolution, or while proposed actions wait for a step, it gives ::RBK_ILLEGAL_ACTION.
 */
RBK_API rbk_status rbk_mastery_begin_resolution(rbk_mastery *table, const rbk_entry *effect,
                                                rbk_error *error);

/**
 * Sets the `amount` of the entry that the host is resolving. A host can keep a number there from
 * one stage to the next, and it is then in clones and saves too. Outside such a resolution it gives
 * ::RBK_ILLEGAL_ACTION.
 */
RBK_API rbk_status rbk_mastery_set_entry_amount(rbk_mastery *table, int32_t amount,
                                                rbk_error *error);

/** Ends the host's resolution. The actions already proposed still happen as part of it. */
RBK_API rbk_status rbk_mastery_end_resolution(rbk_mastery *table, rbk_error *error);

/**
 * Serves ::RBK_STOP_CONFIRM. If `triggers` is 0, the ability does not trigger and nothing is
 * logged.
 */
RBK_API rbk_status rbk_mastery_confirm(rbk_mastery *table, int32_t triggers, rbk_error *error);

/**
 * Serves ::RBK_STOP_TARGET with the card that the trigger targets. Pass 0 if there is no legal
 * target, and the entry is dropped.
 */
RBK_API rbk_status rbk_mastery_set_target(rbk_mastery *table, uint32_t card, rbk_error *error);

/** @} */

#ifdef __cplusplus
}
#endif
#endif
