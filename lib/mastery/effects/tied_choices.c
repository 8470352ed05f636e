/*
 * A choice of cards that must fit together offers one at a time, and only those that can be part of
 * a whole.
 */
#include "mastery/effects/instruction.h"
#include "mastery/rules/bills.h"
#include "mastery/rules/ties.h"

static bool suits_cost(void *context, const struct card *card) {
    const struct instruction *doing = context;
    return rbki_suits_choice(&doing->scope, doing->statement, card);
}

bool rbki_narrow_for_tie(struct instruction *doing, uint32_t wanted) {
    rbk_mastery *table = doing->table;
    struct choice choice = choice_in(table, doing->statement);
    struct picking picking = {
        .scope = &doing->scope,
        .set = choice.set,
        .least = choice.is_exact ? wanted : 0,
        .most =
            choice.allows_more || wanted > RBK_MASTERY_MAX_CARDS ? RBK_MASTERY_MAX_CARDS : wanted,
        .admits = rbki_cost_around(table, doing->statement) ? suits_cost : NULL,
        .context = doing};
    if (!table->picks_left) {
        table->picks_left = (uint16_t)picking.most;
        COUNT(table, CHOSEN) = 0;
    }
    FOR_EACH_ITEM(uint32_t, id, table, CHOSEN)
        if (find_card(table, *id))
            rbki_take_if_fitting(&picking, find_card(table, *id));
    uint32_t held = picking.taken.count, kept = 0;
    for (uint32_t i = 0; held < picking.most && i < COUNT(table, SCRATCH); i++) {
        if (rbki_take_if_fitting(&picking, find_card(table, collected(table, i))) &&
            rbki_complete_picking(&picking))
            *sorted_at(table, kept++) = *sorted_at(table, i);
        picking.taken.count = held;
    }
    COUNT(table, SCRATCH) = kept;
    return !rbki_is_picking_complete(&picking);
}
