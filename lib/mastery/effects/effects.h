/* What the layers above ask of `effects`: resolving entries, and bringing texts to a table. */
#ifndef RBKI_MASTERY_EFFECTS_H
#define RBKI_MASTERY_EFFECTS_H

#include "mastery/rules/expressions.h"
#include "mastery/state/plays.h"

/* built_in.c. Runs a stage of the resolving entry. A stage that queues no action is its last. */
void rbki_resolve_built_in(rbk_mastery *table);

/* What Servile Possessions gives for a number of omens. */
static inline int32_t omen_power(uint32_t omens) {
    return omens >= 5 ? 3 : omens >= 3 ? 2 : omens >= 1;
}

static inline int32_t omen_draws(uint32_t omens) {
    return omens >= 5;
}

/* runner.c. Runs the resolving entry's next statement. Only a script's mistakes fill `error`. */
rbk_status rbki_run_instruction(rbk_mastery *table, rbk_error *error);

/* Carries out a script's statement that is no part of a resolution. */
rbk_status rbki_run_command(rbk_mastery *table, uint32_t statement, int32_t x, rbk_error *error);

/* While the host runs a script's statement, this event tells it what `you`, `it` and X mean. */
rbk_event rbki_meanings_in_script(const rbk_mastery *table);

/* Goes on after the host has run that statement. `amount` is the host's reply, or null. */
void rbki_resume_script(rbk_mastery *table, const int32_t *amount);

/*
 * definitions.c. Copies a statement from a compiled text, with the tokens and masteries that it
 * needs and the table lacks. After a failure the caller must return to a text_mark.
 */
rbk_status rbki_import(rbk_mastery *table, const rbk_mastery *text, uint32_t statement,
                       uint32_t *copy, rbk_error *error);

/* Adds the card of one of the table's definitions. `details` has its owner, zone and changes. */
rbk_status rbki_lay_defined_card(rbk_mastery *table, uint32_t definition, const rbk_card *details,
                                 uint32_t *id, rbk_error *error);

/* Adds a second card like one that the call above has just laid out in a deck. This is quicker. */
rbk_status rbki_lay_another(rbk_mastery *table, uint32_t id, rbk_error *error);

/*
 * terms.c. Copies a text's keywords, counters and statuses of one of its names, with no rules yet.
 */
rbk_status rbki_import_terms(rbk_mastery *table, const rbk_mastery *text, uint32_t name,
                             rbk_error *error);

/* Adds the rules of the terms that lack them. After a failure the caller must return to a mark. */
rbk_status rbki_install_rules(rbk_mastery *table, rbk_error *error);

/* What keeps a drafted ability from being a term's rule, or null. */
const char *rbki_fault_of_rule(const rbk_mastery *table, const struct ability_data *rule);

/*
 * text_abilities.c. Fills in an ability, whose holder, mastery or controller is set, from its
 * statement. The cards of a fixed set, and an amount that is worked out once, are left to the
 * caller.
 */
rbk_status rbki_draft_ability(struct scope *scope, uint32_t statement, struct ability_data *ability,
                              rbk_error *error);

/* What is wrong with a drafted ability, or null. */
const char *rbki_fault_of_draft(const rbk_mastery *table, struct ability_data ability);

/* The set in that role, if its cards are settled once, so that each gets a copy of the ability. */
const struct node *rbki_fixed_set(const rbk_mastery *table, uint32_t statement, uint32_t role,
                                  const struct ability_data *ability);

/* tokens.c. If the copy that has just resolved is of an object's card, summons its token. */
rbk_status rbki_summon_for_copy(rbk_mastery *table);

/* text_plays.c. Checks a play, and adds it to PLAYS to be declared. */
rbk_status rbki_begin_play(rbk_mastery *table, struct play play, rbk_error *error);

/* The same for a play that has just been listed as legal, with no other under way. */
rbk_status rbki_begin_legal_play(rbk_mastery *table, struct play play, rbk_error *error);

/* Takes the next step of the play that is being declared. */
rbk_status rbki_declare_play(rbk_mastery *table);

/* Gives the card of a play a state, such as WORD_IMBUED. */
void rbki_give_play_state(rbk_mastery *table, const struct play *play, enum known_word state);

#endif
