/* The effects that last "as long as" something holds. Once it fails they are over for good. */
#include "mastery/engine/engine.h"
#include "mastery/rules/expressions.h"

/*
 * The condition is read for the card and player that made the ability, and that player is kept in
 * `whose_turn`. In the condition, `it` is the card that has the effect.
 */
static bool has_run_out(rbk_mastery *table, const struct ability *ability) {
    const struct ability_data *info = &ability->info;
    struct actor maker = {info->source ? info->source : info->holder, info->whose_turn};
    struct scope scope = scope_of(inquiry_of(table), ability, maker, NULL);
    scope.it = attached_to(info);
    scope.looks_back = false;
    return !rbki_holds(&scope, argument_of(table, info->statement, ROLE_LASTING)) &&
           !scope.ask->limit;
}

void rbki_end_bounded_abilities(rbk_mastery *table) {
    /* Such abilities are recent, so the search from the newest is short. */
    uint32_t unseen = table->bounded_abilities;
    for (uint32_t i = COUNT(table, ABILITIES); unseen && i-- > 0;) {
        struct ability *ability = ability_at(table, i);
        if (!ability->info.kind || ability->info.duration != RBK_UNTIL_CONDITION_FAILS)
            continue;
        unseen--;
        if (has_run_out(table, ability))
            rbki_remove_ability(table, ability);
    }
}
