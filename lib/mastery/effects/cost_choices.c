/* A `choose` that is part of a cost offers only cards with which all the rest can be paid. */
#include "mastery/effects/instruction.h"
#include "mastery/rules/bills.h"

static void drop_unsuitable(struct instruction *doing) {
    rbk_mastery *table = doing->table;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < COUNT(table, SCRATCH); i++)
        if (rbki_suits_choice(&doing->scope, doing->statement, collected_card(table, i)) &&
            !(table->picks_left && pool_has(table, CHOSEN, collected(table, i))))
            *sorted_at(table, kept++) = *sorted_at(table, i);
    COUNT(table, SCRATCH) = kept;
}

/* If the rest of the costs need some of the cards more than others, not every mix will do. */
static bool is_contested(struct instruction *doing) {
    const rbk_mastery *table = doing->table;
    uint32_t first = 0;
    for (uint32_t i = 0; i < COUNT(table, SCRATCH); i++) {
        uint32_t uses = rbki_other_uses(&doing->scope, doing->statement, collected_card(table, i));
        if (i && uses != first)
            return true;
        first = uses;
    }
    return false;
}

/* Brings to the front the cards that can be taken with `more` others, and gives their number. */
static uint32_t list_affordable(struct instruction *doing, uint32_t more) {
    rbk_mastery *table = doing->table;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < COUNT(table, SCRATCH); i++)
        if (rbki_can_pay_with(&doing->scope, doing->statement, collected_card(table, i),
                              COUNT(table, CHOSEN), more))
            *sorted_at(table, kept++) = *sorted_at(table, i);
    return kept;
}

/* Asking a card at a time would overwrite "the chosen" that such a choice picks from. */
static bool reads_the_chosen(const struct instruction *doing) {
    const struct node *set = choice_in(doing->table, doing->statement).set;
    return set && has_node(set, SET_CHOSEN);
}

static bool is_any_needed(struct instruction *doing) {
    for (uint32_t i = 0; i < COUNT(doing->table, SCRATCH); i++)
        if (rbki_other_uses(&doing->scope, doing->statement, collected_card(doing->table, i)))
            return true;
    return false;
}

uint32_t rbki_narrow_for_optional_cost(struct instruction *doing, uint32_t most) {
    rbk_mastery *table = doing->table;
    drop_unsuitable(doing);
    if (!table->picks_left) {
        if (!most || reads_the_chosen(doing) ||
            (statement_of(doing)->op == DO_CHOOSE && statement_of(doing)->kind >= BY_EACH_PLAYER) ||
            !is_any_needed(doing))
            return most;
        table->picks_left = (uint16_t)(most < COUNT(table, SCRATCH) ? most : COUNT(table, SCRATCH));
        COUNT(table, CHOSEN) = 0;
    }
    COUNT(table, SCRATCH) = list_affordable(doing, 0);
    return 1;
}

uint32_t rbki_narrow_for_cost(struct instruction *doing, uint32_t wanted) {
    rbk_mastery *table = doing->table;
    drop_unsuitable(doing);
    if (!table->picks_left) {
        if (!wanted || wanted >= COUNT(table, SCRATCH) || reads_the_chosen(doing) ||
            !is_contested(doing))
            return wanted;
        table->picks_left = (uint16_t)wanted;
        COUNT(table, CHOSEN) = 0;
    }
    uint32_t kept = list_affordable(doing, table->picks_left - 1U);
    /* If no card would do, as after a push that checked no price, the player may take any. */
    if (kept)
        COUNT(table, SCRATCH) = kept;
    return 1;
}
