/* One statement of a text being carried out: in a resolution, or as a script's command. */
#ifndef RBKI_MASTERY_INSTRUCTION_H
#define RBKI_MASTERY_INSTRUCTION_H

#include "mastery/rules/expressions.h"
#include "mastery/state/sort.h"

/*
 * Making room may move the statements and their nodes. So an instruction keeps the number of its
 * statement, and looks its arguments up again after each reservation.
 */
struct instruction {
    rbk_mastery *table;
    uint32_t statement;
    struct scope scope;
    struct party speaker; /* With player 0 if the statement has none. */
    rbk_error *error;
};

static inline const struct node *argument(const struct instruction *doing, uint32_t role) {
    return argument_of(doing->table, doing->statement, role);
}

static inline const struct statement *statement_of(const struct instruction *doing) {
    return statement_at(doing->table, doing->statement);
}

/* A script's command that is part of no resolution is refused where an instruction would just fail.
 */
static inline bool is_command(const struct instruction *doing) {
    return !doing->scope.entry;
}

#define FAIL_TO_DO(doing, ...) FAIL((doing)->error, RBK_ILLEGAL_ACTION, "impossible", __VA_ARGS__)

/* Sets what `outcome` and `amount` say, for an instruction that queues no action. */
static inline void set_outcome(rbk_mastery *table, bool is_done, uint32_t amount) {
    table->own_outcome = (rbk_event){.kind = RBK_EVENT_CUSTOM,
                                     .flags = is_done ? 0 : RBK_FLAG_FAILED,
                                     .amount = clamp_amount(amount)};
}

/* instruction.c. The speaker becomes `you`, and a card `self` too. An empty set is refused. */
rbk_status rbki_hear_speaker(struct instruction *doing);

/* Lists in SCRATCH, as `value`, the cards of the set that is node `index`. */
rbk_status rbki_collect(struct instruction *doing, uint32_t index);

static inline uint32_t index_of_node(const rbk_mastery *table, const struct node *node) {
    return (uint32_t)(node - node_at(table, 0));
}

static inline uint32_t collected(const rbk_mastery *table, uint32_t index) {
    return sorted_at(table, index)->value;
}

/* The topmost entry that an argument names, or whose card is in its set. */
rbk_status rbki_entry_meant(struct instruction *doing, uint32_t *entry);

/* text_actions.c: a single action, or a `together` with its block. */
rbk_status rbki_do_actions(struct instruction *doing);
/* tokens.c. The new token becomes "the chosen". */
rbk_status rbki_do_summon(struct instruction *doing);
rbk_status rbki_do_duplicate(struct instruction *doing);

/* text_abilities.c */
rbk_status rbki_do_ability(struct instruction *doing);

/* text_entries.c: `play`, `activate`, `revoke`, `effect`, `reflexive` and `drop`. */
rbk_status rbki_do_with_stack(struct instruction *doing);

/* choices.c. Each either posts a decision, or takes its answer and sets `is_settled`. */
rbk_status rbki_ask_yes_or_no(struct instruction *doing, bool *is_settled);
rbk_status rbki_choose_cards(struct instruction *doing, bool *is_settled);
rbk_status rbki_choose_number(struct instruction *doing, bool *is_settled);

/* "Let the chosen be". */
rbk_status rbki_take_cards(struct instruction *doing);

#endif
