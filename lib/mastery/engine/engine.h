/*
 * The step loop. It does one small step after another, each the most urgent, until the table needs
 * its host. A step fails only for lack of memory, and then it has changed nothing.
 */
#ifndef RBKI_MASTERY_ENGINE_H
#define RBKI_MASTERY_ENGINE_H

#include "mastery/state/entries.h"
#include "mastery/state/queue.h"

/*
 * Runs to the next stop. If memory runs out after something is done, that stop is RBK_STOP_BUSY.
 * `error` is written only for a script's instruction that is at fault.
 */
rbk_status rbki_run(rbk_mastery *table, rbk_error *error);

/* queue.c: the first works on the action at `ready`, and the second on the one at `applied`. */
rbk_status rbki_prepare_action(rbk_mastery *table);
rbk_status rbki_apply_action(rbk_mastery *table);

/* replacements.c */
rbk_status rbki_replace_action(rbk_mastery *table);
void rbki_forget_replacements(rbk_mastery *table);
rbk_status rbki_take_reply(rbk_mastery *table, const rbk_event *reply, rbk_error *error);

/* triggers.c */
rbk_status rbki_match_event(rbk_mastery *table);
rbk_status rbki_admit_trigger(rbk_mastery *table);
void rbki_end_batch(rbk_mastery *table);

/* stacking.c. The waiting trigger that is due first goes by damage step, and then by turn order. */
struct entry *rbki_first_waiting(const rbk_mastery *table);
rbk_status rbki_stack_trigger(rbk_mastery *table);
rbk_status rbki_complete_activation(rbk_mastery *table);
rbk_status rbki_choose_mode(rbk_mastery *table, struct entry *entry);
rbk_status rbki_choose_targets(rbk_mastery *table, uint32_t id);

static inline bool lacks_mode(const struct entry *entry) {
    return entry->info.modes && !entry->info.mode;
}

/* Stops for the host to work on an entry, at its next stage if the host has spent the last. */
void rbki_stop_for_entry(rbk_mastery *table, uint16_t kind, struct entry *entry);

/* resolution.c */
rbk_status rbki_offer_opportunity(rbk_mastery *table);
void rbki_pass(rbk_mastery *table);

rbk_status rbki_continue_resolving(rbk_mastery *table, rbk_error *error);

/* checks.c */
rbk_status rbki_check_state(rbk_mastery *table);

/* Strikes out an entry's illegal targets, and gives the RBK_CAUSE_ for which it fizzles, or 0. */
uint16_t rbki_test_entry(rbk_mastery *table, struct entry *entry);

/* doomed.c. Puts the cards that must die first in TO_CHECK, and says how many they are. */
rbk_status rbki_find_doomed(rbk_mastery *table, uint32_t *doomed);

/* losers.c. A loser is a player who has lost, and whose things are still at the table. */
uint16_t rbki_find_loser(const rbk_mastery *table);
rbk_status rbki_remove_loser(rbk_mastery *table, uint16_t loser);

#endif
