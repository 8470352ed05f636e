/* Entries that come and go: activating, triggering, and leaving the stack unresolved. */
#ifndef RBKI_MASTERY_ACTIONS_STACK_H
#define RBKI_MASTERY_ACTIONS_STACK_H

#include "mastery/rules/inquiry.h"
#include "mastery/state/entries.h"

/* What an entry takes from the ability that makes it. */
struct entry rbki_entry_from(const rbk_mastery *table, const struct ability *ability,
                             struct actor actor);

/* A reflexive trigger has its parent's source, controller and triggering event, and no more. */
struct entry rbki_reflexive_of(const struct entry *parent);

/* Makes an entry resolve by running the block of a statement, with no help from the host. */
void rbki_give_text(const rbk_mastery *table, struct entry *entry, uint32_t statement);

/* Works out the entry that someone asks for, or says why not. It changes nothing. */
rbk_status rbki_draft_entry(struct inquiry *ask, const rbk_entry *wanted, struct entry *entry,
                            rbk_error *error);

/* As rbki_draft_entry, and also checks that the entry may be activated or triggered now. */
rbk_status rbki_draft_push(struct inquiry *ask, const rbk_entry *wanted, struct entry *entry,
                           rbk_error *error);

/*
 * Gives a drafted entry its id and sets it going: a card or an ability is stacked, a trigger waits
 * to be, and an effect begins to resolve at once.
 */
rbk_status rbki_push(rbk_mastery *table, struct entry *entry, rbk_error *error);

/*
 * These are for a play that the table takes through all its steps. Its costs are neither checked
 * nor run, and nothing can trigger on it until it is announced.
 */
rbk_status rbki_draft_unpaid_push(struct inquiry *ask, const rbk_entry *wanted, struct entry *entry,
                                  rbk_error *error);
void rbki_push_unpaid(rbk_mastery *table, struct entry *entry, struct ability *permit);
void rbki_announce_play(rbk_mastery *table, const struct entry *entry);

/* Makes a reflexive trigger of the resolving entry, which the library will resolve too. */
void rbki_add_reflexive(rbk_mastery *table, rbk_name label);

void rbki_start_resolving(rbk_mastery *table, struct entry entry);

/* Removes an entry unresolved, and logs that as `drop` or `fizzle`. */
void rbki_drop(rbk_mastery *table, struct entry *entry, uint16_t kind, uint16_t cause);

/*
 * Clears up after an entry that has gone. If no other entry stands for its card, the card leaves
 * the stack for `zone`, or with 0 for wherever such a card goes once it has resolved.
 */
void rbki_put_away(rbk_mastery *table, const struct entry *entry, uint16_t zone);

/* Whether the card of a resolved entry becomes an object or an attack. */
bool rbki_resolves_into_play(const rbk_mastery *table, const struct entry *entry,
                             const struct card *card);

/* Queues the move that makes it one. For a copy of an entry, `card` is a token. */
void rbki_enqueue_arrival(rbk_mastery *table, const struct entry *entry, const struct card *card);

/* A resolved card that an effect keeps out of play has no entry left, and so must leave too. */
void rbki_notice_failed_arrival(rbk_mastery *table, const rbk_event *action);

/* The state check that takes cards off the stack once they have no entry left. */
rbk_status rbki_remove_spent_cards(rbk_mastery *table);

/*
 * Drops every entry but the resolving one, as an effect that ends a phase does. Their cards are
 * banished at the next state check. LOG must have room for an event for each entry.
 */
void rbki_clear_stack(rbk_mastery *table);

#endif
