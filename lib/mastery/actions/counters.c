/* Adding, removing and moving counters. */
#include "mastery/actions/families.h"
#include "mastery/state/cards.h"

struct holder rbki_holder_in(const rbk_mastery *table, const rbk_event *action, uint32_t card) {
    if (card)
        return rbki_holder(table, RBK_ON_CARD, card);
    if (action->mastery && action->mastery != player_of(table, action->player)->info.mastery)
        return (struct holder){0};
    return rbki_holder(table, RBK_ON_MASTERY, action->player);
}

void rbki_spend_counters(rbk_mastery *table, uint32_t card, rbk_name counter, int32_t amount) {
    rbki_change_counters(table, (struct holder){card, RBK_ON_CARD}, counter, -amount);
    rbki_announce(table, &(rbk_event){.kind = RBK_EVENT_REMOVE_COUNTERS,
                                      .card = card,
                                      .player = find_card(table, card)->info.controller,
                                      .counter = counter,
                                      .amount = amount,
                                      .cause = RBK_CAUSE_RULES,
                                      .cause_event = table->last_event});
}

static bool is_a_move(const rbk_event *action) {
    return action->kind == RBK_EVENT_MOVE_COUNTERS;
}

static uint16_t lacks_holder(const rbk_mastery *table, const rbk_event *action) {
    bool has_both = rbki_holder_in(table, action, action->card).id &&
                    (!is_a_move(action) || rbki_holder_in(table, action, action->target).id);
    return has_both ? 0 : RBK_CAUSE_NO_MASTERY;
}

static rbk_status begin(rbk_mastery *table, struct action *begun, uint16_t player_given) {
    rbk_event *action = &begun->info;
    if (!action->card || (is_a_move(action) && !action->target)) {
        action->player = player_given;
        action->mastery = player_of(table, player_given)->info.mastery;
    } else if (!is_a_move(action)) {
        action->mastery = 0;
    }
    if (action->flags & RBK_FLAG_ALL)
        action->amount = rbki_count_counters(table, rbki_holder_in(table, action, action->card),
                                             action->counter);
    action->flags &= ~(uint32_t)RBK_FLAG_ALL;
    return RBK_OK;
}

static bool fits(rbk_mastery *table, struct holder holder, const rbk_event *action) {
    return within_limit(table, rbki_counters_fit(table, holder, action->counter, action->amount),
                        RBK_CAUSE_COUNTER_LIMIT);
}

/* Buff and debuff counters on one card cancel each other as they are placed. */
static void cancel_buffs(rbk_mastery *table, uint32_t card) {
    rbk_name buff = table->words[WORD_BUFF], debuff = table->words[WORD_DEBUFF];
    int32_t buffs = counters_on(table, card, buff), debuffs = counters_on(table, card, debuff);
    int32_t pairs = buffs < debuffs ? buffs : debuffs;
    if (pairs) {
        rbki_spend_counters(table, card, buff, pairs);
        rbki_spend_counters(table, card, debuff, pairs);
    }
}

static bool add(rbk_mastery *table, rbk_event *action) {
    struct holder holder = rbki_holder_in(table, action, action->card);
    if (!fits(table, holder, action))
        return false;
    rbki_change_counters(table, holder, action->counter, action->amount);
    rbki_announce(table, action);
    if (action->card)
        cancel_buffs(table, action->card);
    return true;
}

/* A move of counters is a removal, followed by an addition that is announced as well. */
static bool alter_counters(rbk_mastery *table, rbk_event *action) {
    if (action->kind == RBK_EVENT_ADD_COUNTERS)
        return add(table, action);
    struct holder from = rbki_holder_in(table, action, action->card);
    int32_t there = rbki_count_counters(table, from, action->counter);
    if (there < action->amount)
        action->amount = action->flags & RBK_FLAG_EXACT ? 0 : there;
    if (!action->amount ||
        (is_a_move(action) && !fits(table, rbki_holder_in(table, action, action->target), action)))
        return false;
    rbki_change_counters(table, from, action->counter, -action->amount);
    rbki_announce(table, action);
    if (!is_a_move(action))
        return true;
    const struct card *target = find_card(table, action->target);
    rbk_event arrival = *action;
    arrival.kind = RBK_EVENT_ADD_COUNTERS;
    arrival.cause_event = action->id;
    arrival.card = action->target;
    arrival.target = 0;
    if (target) {
        arrival.player = target->info.controller;
        arrival.mastery = 0;
    }
    return add(table, &arrival);
}

const struct action_steps rbki_alter_counters = {
    .obstacle = lacks_holder, .begin = begin, .happen = alter_counters};
