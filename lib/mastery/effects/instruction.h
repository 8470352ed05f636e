/* One statement of a text being carried out: in a resolution, or as a script's command. */
#ifndef RBKI_MASTERY_INSTRUCTION_H
#define RBKI_MASTERY_INSTRUCTION_H

#include "mastery/effects/effects.h"
#include "mastery/state/entries.h"
#include "mastery/state/names.h"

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
    bool is_waiting; /* It has asked a question, and will run again when that is answered. */
};

static inline const struct node *argument(const struct instruction *doing, uint32_t role) {
    return argument_of(doing->table, doing->statement, role);
}

static inline const struct statement *statement_of(const struct instruction *doing) {
    return statement_at(doing->table, doing->statement);
}

/* A command runs outside any resolution, so it is refused where an instruction just fails. */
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

/* instruction.c. Whoever stands before the colon becomes `you`, and a card `self` as well. */
rbk_status rbki_read_speaker(struct instruction *doing);

/* Lists the cards of a set in SCRATCH, where collected() reads them. */
rbk_status rbki_collect(struct instruction *doing, const struct node *set);

static inline uint32_t collected(const rbk_mastery *table, uint32_t index) {
    return sorted_at(table, index)->value;
}

static inline struct card *collected_card(const rbk_mastery *table, uint32_t index) {
    return find_card(table, collected(table, index));
}

/* Lists in SCRATCH the entries that an argument means as entries, with their sources in `extra`. */
rbk_status rbki_collect_entries(struct instruction *doing, uint32_t role);

/* As above, but it fails if there is none. A name or a set of cards means its topmost entry. */
rbk_status rbki_entries_meant(struct instruction *doing);

/* text_actions.c: a single action, or a `together` with its block. */
rbk_status rbki_do_actions(struct instruction *doing);

/* Fills in an action. If it is done to a set, the caller fills in each card. */
rbk_status rbki_draft_action(struct instruction *doing, rbk_event *action);
/* tokens.c. The new token becomes "the chosen". */
rbk_status rbki_do_summon(struct instruction *doing);

/* Makes a token outside the game, as "the chosen". With no definition it is just `token`. */
rbk_status rbki_make_token(struct instruction *doing, uint32_t definition, rbk_card token,
                           uint32_t *id);

/* definitions.c */
struct printed_count {
    uint32_t abilities, silences;
};

/* Adds what a definition prints to `count`. A definition of 0 prints nothing. */
void rbki_count_printed(const rbk_mastery *table, uint32_t definition, struct printed_count *count);

/*
 * Adds those abilities, for which there must be room, with the holder and duration that are given.
 */
void rbki_print_abilities(rbk_mastery *table, uint32_t definition,
                          struct ability_data each_of_them);

/* card_copies.c */
rbk_status rbki_do_summon_copies(struct instruction *doing);
rbk_status rbki_do_become_copy(struct instruction *doing);
rbk_status rbki_do_duplicate(struct instruction *doing);

/* notes.c */
rbk_status rbki_remember(struct instruction *doing);

/* A note of that label, to be kept by whatever the statement says. */
struct note rbki_blank_note(const struct instruction *doing, rbk_name label);

/* Notes what `target` and `the chosen` mean, if the effect that is being made will ask. */
rbk_status rbki_remember_pronouns(struct instruction *doing);

/* text_abilities.c */
rbk_status rbki_do_ability(struct instruction *doing);

/* text_entries.c: `play`, `activate`, `revoke`, `effect`, `reflexive` and `drop`. */
rbk_status rbki_do_with_stack(struct instruction *doing);

/* The speaker's ability that the statement names. */
rbk_status rbki_find_named_ability(struct instruction *doing, uint32_t *id);

/*
 * prompts.c. These put an offer or a choice into English, as the label of its decision. The label
 * is 0 if it cannot be stored as a name.
 */
rbk_status rbki_word_offer(struct instruction *doing, int32_t price, rbk_name *label);
rbk_status rbki_word_choice(struct instruction *doing, rbk_name *label);

/* choices.c. Each either takes its answer, or posts a decision and sets `is_waiting`. */
rbk_status rbki_do_ask(struct instruction *doing, int32_t price, bool allows_yes);
rbk_status rbki_choose_cards(struct instruction *doing);
rbk_status rbki_choose_number(struct instruction *doing);

/* Makes the choice in a statement that has HAS_PICK. The statement itself is the next step. */
rbk_status rbki_pick_cards(struct instruction *doing);

/* Makes a set "the chosen" without asking anyone. */
rbk_status rbki_take_cards(struct instruction *doing);

/* Posts a decision for `you`. The instruction runs again once that is answered. */
void rbki_ask_in_text(struct instruction *doing, rbk_decision decision);

/* cost_choices.c. Narrows the cards in SCRATCH, and gives how many of them are to be chosen now. */
uint32_t rbki_narrow_for_cost(struct instruction *doing, uint32_t wanted);
uint32_t rbki_narrow_for_optional_cost(struct instruction *doing, uint32_t most);

/* tied_choices.c. Narrows the cards in SCRATCH, and says whether one more must be chosen. */
bool rbki_narrow_for_tie(struct instruction *doing, uint32_t wanted);

/* text_plays.c: `materialize`, `may play` and the like. */
rbk_status rbki_do_full_play(struct instruction *doing);

/*
 * offers.c. Asks for a `may` or an `unless`, as the functions of choices.c ask, and queues the
 * payment.
 */
rbk_status rbki_make_offer(struct instruction *doing, bool *runs_block);

/* chosen_names.c. It asks as the choices above do. */
rbk_status rbki_choose_name(struct instruction *doing);

/* hidden_cards.c: `reveal`, `look at`, `reveal until`, `scavenge` and `put ... on`. */
rbk_status rbki_do_with_hidden_cards(struct instruction *doing);

/* Handles the cards in SCRATCH. Those in `placed` can tell where in its deck each one lies. */
rbk_status rbki_pick_up(struct instruction *doing, audience placed);

/* splitting.c: damage or counters that a player divides among cards. */
rbk_status rbki_do_split(struct instruction *doing);

/* redirecting.c: new targets for an entry, which a player chooses or the text names. */
rbk_status rbki_choose_new_targets(struct instruction *doing);
rbk_status rbki_do_redirect(struct instruction *doing);

/* text_triggers.c: abilities that trigger because a text says so. */
rbk_status rbki_do_trigger(struct instruction *doing);

/* text_levels.c: a champion levels up into a card that its player chooses. */
rbk_status rbki_do_level_up(struct instruction *doing);

#endif
