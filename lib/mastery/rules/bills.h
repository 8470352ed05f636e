/*
 * Whether costs can be paid in full. The instructions of each `as cost` block are tried out without
 * changing the table, and then the price, and no card may serve twice.
 */
#ifndef RBKI_MASTERY_BILLS_H
#define RBKI_MASTERY_BILLS_H

#include "mastery/rules/funds.h"

struct bill {
    struct scope scope;
    struct debt debt;
    int32_t price;
    const uint32_t *costs; /* DO_COST statements, up to a 0 or `cost_count`. */
    uint32_t cost_count;
    uint32_t performer; /* A unit that will have been rested, or 0. */
    bool competes;      /* The check sets this if paying the price first could spoil a block. */
};

rbk_status rbki_check_bill(struct bill *bill, rbk_error *error);

/* The `as cost` block that a statement is part of, or 0. */
uint32_t rbki_cost_around(const rbk_mastery *table, uint32_t statement);

/*
 * These are about a statement of the resolving text, and also count all that must be paid after it.
 * The first says whether a `may` could be accepted: its `price`, and its `as cost` block.
 */
bool rbki_can_accept(const struct scope *scope, uint32_t offer, int32_t price);

/* Whether the rest can be paid if a `choose` takes `card`, besides `picked` and `more` others. */
bool rbki_can_pay_with(const struct scope *scope, uint32_t choice, const struct card *card,
                       uint32_t picked, uint32_t more);

/* Whether the instruction that follows a `choose` could be done to a card. */
bool rbki_suits_choice(const struct scope *scope, uint32_t choice, const struct card *card);

/* How much the rest of the costs could need a card. It is 0 if they have no use for it. */
uint32_t rbki_other_uses(const struct scope *scope, uint32_t choice, const struct card *card);

/* Whether a block's being payable depends on hidden cards. */
bool rbki_is_cost_secret(const rbk_mastery *table, uint32_t cost);

/* Whether a block reads an X that it has not set, so that X must be declared first. */
bool rbki_cost_needs_x(const rbk_mastery *table, uint32_t cost);

#endif
