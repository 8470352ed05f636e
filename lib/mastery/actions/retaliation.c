/* Striking back: one unit's retaliation, and the step in which the players choose theirs. */
#include "mastery/actions/families.h"
#include "mastery/rules/combat.h"
#include "mastery/rules/stats.h"
#include "mastery/state/attack.h"
#include "mastery/state/decisions.h"

static rbk_status check_retaliate(const rbk_mastery *table, const rbk_event *action,
                                  rbk_error *error) {
    struct inquiry *ask = inquiry_of(table);
    const struct card *unit = find_card(table, action->card);
    TRY(rbki_check_before_damage(table, error));
    /* A unit that the retaliation step has chosen has been checked, and has since rested. */
    if (action->cause == RBK_CAUSE_COMBAT || is_report(action))
        return RBK_OK;
    if (!rbki_is_placed_to_retaliate(ask, unit))
        return rbki_refuse_for(NOT_DEFENDING, action->card, error);
    bool has_power = rbki_stat(ask, unit, RBK_STAT_POWER).value > 0;
    return rbki_refuse_for(has_power ? NO_OBJECTION : HAS_NO_POWER, action->card, error);
}

static bool retaliate(rbk_mastery *table, rbk_event *action) {
    struct defender *role = rbki_find_combat_role(table, action->card);
    if (!role &&
        !(role = rbki_add_combat_role(table, (struct defender){action->card, .is_aside = true})))
        return false;
    role->retaliates = true;
    rbki_check_later(table, find_card(table, action->card));
    return rbki_announce(table, action);
}

const struct action_steps rbki_retaliate = {.check = check_retaliate, .happen = retaliate};

/* The action's `amount` counts the players who have had their chance, in turn order. */
static bool has_players_left(const struct action *action) {
    return action->marks & ACTION_FINAL && action->info.amount < RBK_MASTERY_MAX_PLAYERS;
}

static rbk_status check_step(const rbk_mastery *table, const rbk_event *action, rbk_error *error) {
    TRY(rbki_check_before_damage(table, error));
    if (is_guest(table))
        return FAIL(error, RBK_ILLEGAL_ACTION, "guest", "a guest's host runs retaliation itself");
    if (COUNT(table, ENTRIES) && !action->amount)
        return FAIL(error, RBK_ILLEGAL_ACTION, "stack-not-empty",
                    "the stack and waiting triggers resolve before the retaliation");
    return RBK_OK;
}

static rbk_status queue_retaliations(rbk_mastery *table) {
    TRY(rbki_reserve(table, QUEUE, 2 * (size_t)COUNT(table, ANSWER), NULL));
    uint32_t place = table->ready;
    rbki_take_answer(table, RBK_DECISION_RETALIATORS);
    action_at(table, place)->info.amount++;
    for (uint32_t i = 0; i < COUNT(table, ANSWER); i++) {
        const struct card *unit = find_on_field(table, answer_at(table, i));
        rbk_event step = {.kind = RBK_EVENT_REST, .card = answer_at(table, i)};
        if (unit && !has_word(inquiry_of(table), unit, WORD_STEADFAST))
            rbki_insert_step(table, place++, step);
        step.kind = RBK_EVENT_RETALIATE;
        rbki_insert_step(table, place++, step);
    }
    return RBK_OK;
}

static rbk_status ask_next_player(rbk_mastery *table) {
    if (table->answered == RBK_DECISION_RETALIATORS)
        return queue_retaliations(table);
    uint32_t asked = (uint32_t)action_at(table, table->ready)->info.amount;
    uint16_t player = in_turn_order(table, asked);
    TRY(rbki_reserve_options(table, zone_of(table, player, RBK_ZONE_FIELD)->count, NULL));
    if (asked < table->state.players)
        FOR_EACH_CARD(unit, table, player, RBK_ZONE_FIELD)
            if (!rbki_object_to_retaliation(inquiry_of(table), unit))
                add_option(table, unit->info.id);
    if (COUNT(table, OPTIONS))
        rbki_post_decision(table, (rbk_decision){.kind = RBK_DECISION_RETALIATORS,
                                                 .player = player,
                                                 .most = COUNT(table, OPTIONS)});
    else
        action_at(table, table->ready)->info.amount =
            asked + 1 < table->state.players ? (int32_t)asked + 1 : RBK_MASTERY_MAX_PLAYERS;
    return RBK_OK;
}

static bool end_step(rbk_mastery *table, rbk_event *action) {
    action->amount = 0;
    return rbki_announce(table, action);
}

const struct action_steps rbki_offer_retaliation = {.is_for_turn_player = true,
                                                    .check = check_step,
                                                    .is_split = has_players_left,
                                                    .split = ask_next_player,
                                                    .happen = end_step};
