/*
 * The step loop. It does one small step after another, each the most urgent, until the table needs
 * its host. A step fails only for lack of memory, and then it has changed nothing.
 */
#ifndef RBKI_MASTERY_ENGINE_H
#define RBKI_MASTERY_ENGINE_H

#include "mastery/actions/stack.h"
#include "mastery/state/decisions.h"
#include "mastery/state/log.h"
#include "mastery/state/queue.h"
#include "mastery/state/text.h"

/*
 * Runs to the next stop. If memory runs out after something is done, that stop is RBK_STOP_BUSY.
 * `error` is written only for a script's instruction that is at fault.
 */
rbk_status rbki_run(rbk_mastery *table, rbk_error *error);

/* queue.c. Actions are prepared at `ready`, and later applied at `applied`. */
rbk_status rbki_prepare_action(rbk_mastery *table);
rbk_status rbki_apply_action(rbk_mastery *table);

/* gather.c. Fills SCRATCH with the abilities that an event concerns, oldest first. */
enum gathering {
    GATHER_TRIGGERS, /* With the effects that repeat triggers. */
    GATHER_REPLACEMENTS,
    GATHER_WITHHELD /* Triggers that would match but for some cause, which is in `extra`. */
};

/* `event` must not point into a pool, since making room may move those. */
rbk_status rbki_gather(rbk_mastery *table, const rbk_event *event, enum gathering wanted);

/* The result is null if the ability has been removed since it was gathered. */
static inline struct ability *gathered(const rbk_mastery *table, uint32_t index) {
    return find_ability(table, (uint32_t)sorted_at(table, index)->key);
}

static inline struct actor gathered_actor(const rbk_mastery *table, uint32_t index) {
    return (struct actor){sorted_at(table, index)->value, (uint16_t)sorted_at(table, index)->extra};
}

/* reasons.c. Takes a step, and logs the Name Bonuses that it has opened or locked. */
rbk_status rbki_explain_bonuses(rbk_mastery *table, rbk_status (*step)(rbk_mastery *));

/* Logs the triggers that an event would have fired, but for some cause. The log must have room. */
void rbki_note_withheld(rbk_mastery *table, const rbk_event *event);

/* replacements.c */
rbk_status rbki_replace_action(rbk_mastery *table);
rbk_status rbki_take_reply(rbk_mastery *table, const rbk_event *reply, rbk_error *error);

/*
 * interruptions.c. Queues a replacement's block, for which there is room, to run without the stack.
 */
void rbki_interrupt(rbk_mastery *table, const struct entry *block);
bool rbki_is_interruption_due(const rbk_mastery *table);
rbk_status rbki_serve_interruption(rbk_mastery *table);

/* Whether that ability's block is running, or has been interrupted by another. */
bool rbki_is_running_block(const rbk_mastery *table, uint32_t ability);
/* Whether a running block stands instead of an action that had already met that replacement. */
bool rbki_was_met_before_block(const rbk_mastery *table, uint32_t ability);

/* Puts the resolution aside until the play that it has begun is complete. */
rbk_status rbki_pause_for_play(rbk_mastery *table, uint32_t entry);

/* history.c. Keeps an event whose card has not been settled yet. There must be room for it. */
void rbki_add_to_history(rbk_mastery *table, const struct logged *event);

/*
 * traces.c. Notes the traces of a card that is about to leave the field or the intent. This comes
 * before any of the simultaneous moves is made, since each of those cards may have an effect on the
 * others.
 */
rbk_status rbki_note_traces(rbk_mastery *table, uint32_t id);

/* durations.c. Removes the abilities whose `as long as` no longer holds. */
void rbki_end_bounded_abilities(rbk_mastery *table);

/*
 * unique.c. Has players choose among their Unique objects of one name, until none is left to ask.
 */
rbk_status rbki_choose_among_twins(rbk_mastery *table, bool *is_settled);

/* Queues the sacrifice of those that were not kept. There must be room for every object. */
void rbki_sacrifice_twins(rbk_mastery *table);

/* triggers.c */
rbk_status rbki_match_event(rbk_mastery *table);
rbk_status rbki_admit_trigger(rbk_mastery *table);
void rbki_end_batch(rbk_mastery *table);

/* stacking.c. Triggers from combat damage are stacked first, and otherwise turn order decides. */
struct entry *rbki_first_waiting(const rbk_mastery *table);
rbk_status rbki_stack_trigger(rbk_mastery *table);
rbk_status rbki_complete_activation(rbk_mastery *table);

/* Stops for the host to work on an entry. The stage goes up if the host acted at the last stop. */
void rbki_stop_for_entry(rbk_mastery *table, uint16_t kind, struct entry *entry);

/* Begins to run an `as cost` block for a stacked entry, unless `cost` is 0. */
void rbki_start_paying(rbk_mastery *table, struct entry *entry, uint32_t cost);

/* targeting.c. Each asks once, or takes its answer. The entry says whether it lacks more. */
rbk_status rbki_choose_mode(rbk_mastery *table, struct entry *entry);
rbk_status rbki_choose_targets(rbk_mastery *table, uint32_t id);

/* plays.c. Takes the next step of paying for the play that has that entry. */
rbk_status rbki_continue_play(rbk_mastery *table, uint32_t id);

/* resolution.c */
rbk_status rbki_offer_opportunity(rbk_mastery *table);
void rbki_pass(rbk_mastery *table);
rbk_status rbki_continue_resolving(rbk_mastery *table, rbk_error *error);

/* checks.c */
rbk_status rbki_check_state(rbk_mastery *table);

/* Strikes out an entry's illegal targets, and gives the RBK_CAUSE_ for which it fizzles, or 0. */
uint16_t rbki_test_entry(rbk_mastery *table, struct entry *entry);

/* doomed.c. Moves the cards that must die to the front of TO_CHECK, and counts them. */
rbk_status rbki_find_doomed(rbk_mastery *table, uint32_t *doomed);

/* combat_checks.c. Only Stealth and Command can take a card out of an attack. */
static inline bool needs_combat_checks(const rbk_mastery *table) {
    return table->may_have_worn_or_stranded ||
           (table->attack.id && table->words[WORD_STEALTH] | table->words[WORD_COMMAND]);
}

/* The first reserves room for the second, and for so many other actions. */
rbk_status rbki_reserve_for_combat_checks(rbk_mastery *table, uint32_t other_actions);
void rbki_check_combat(rbk_mastery *table);

/* Whether the top entry is an Attack card that must fizzle, because no attack can begin now. */
bool rbki_is_untimely_attack(const rbk_mastery *table, const struct entry *entry);

/* links.c. An object that arrived with a Link and no target chooses before anything is checked. */
bool rbki_is_link_sought(rbk_mastery *table);
/* Whether the resolving entry has brought in an object that has yet to choose its link. */
bool rbki_has_link_arrived(rbk_mastery *table);
rbk_status rbki_choose_link(rbk_mastery *table);

/* The second queues the moves of those with no legal link. The first says how many it may queue. */
uint32_t rbki_count_linkers(rbk_mastery *table);
void rbki_remove_unlinked(rbk_mastery *table);

/* losers.c. Ends the game, or else takes the loser's cards and mastery out of it. */
rbk_status rbki_remove_loser(rbk_mastery *table, uint16_t loser);

/* layers.c. Works out what effects make of every card's name and traits. It needs no room. */
void rbki_alter_cards(rbk_mastery *table);

/* A step that does the same, and then makes one change of control if an effect calls for one. */
rbk_status rbki_apply_layers(rbk_mastery *table);

static inline bool are_layers_stale(const rbk_mastery *table) {
    return table->has_layers && !table->are_layers_fresh && table->layered_at != table->clock;
}

#endif
