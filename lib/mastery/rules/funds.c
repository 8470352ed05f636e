#include "mastery/rules/funds.h"

#include "mastery/rules/activity.h"
#include "mastery/rules/foresight.h"
#include "mastery/rules/keywords.h"
#include "mastery/state/counters.h"
#include "mastery/state/terms.h"

/* The card's own come first, then the listeners, and then the rules of keywords. */
const struct ability *rbki_find_cost_rule(const rbk_mastery *table, const struct card *card,
                                          uint32_t wording, const struct ability *after) {
    const struct ability *rules = ITEMS(struct ability, table, RULES);
    bool is_in_rules = after && is_rule(&after->info);
    bool is_in_own = !after || (!is_in_rules && is_found_by_card(&after->info));
    if (is_in_own && card && card->cost_wording & wording)
        FOR_EACH_ABILITY(own, table, after ? after->older : card->abilities, older)
            if (own->wording & wording && is_found_by_card(&own->info))
                return own;
    if (!is_in_rules && table->listeners.cost_wording & wording)
        FOR_EACH_ABILITY(listener, table, is_in_own ? table->listeners.permits : after->next, next)
            if (listener->wording & wording)
                return listener;
    for (const struct ability *rule = is_in_rules ? after + 1 : rules;
         rule < rules + COUNT(table, RULES); rule++)
        if (rule->wording & wording &&
            (is_shared_rule(rule) || (card && may_bear(table, card, rule))))
            return rule;
    return NULL;
}

struct actor rbki_cost_rule_actor(struct inquiry *ask, const struct ability *rule, uint32_t wording,
                                  const struct card *card) {
    const rbk_mastery *table = ask->table;
    if (rule->info.kind != RBK_ABILITY_COST || !(rule->wording & wording) ||
        is_used_up(table, rule) || !take_step(ask))
        return (struct actor){0};
    struct actor actor = rbki_actor_for(ask, rule, card ? card->info.id : 0, false);
    bool is_for_any = !argument_of(table, rule->info.statement, ROLE_WHO);
    return is_for_any || (card && rbki_covers(ask, rule, actor, card, false)) ? actor
                                                                              : (struct actor){0};
}

bool rbki_is_payer(struct means *means, const struct card *card) {
    if (!is_shared_rule(means->ability))
        return means->scope.ask->evaluator->is_in_set(&means->scope, means->cards, card);
    return may_bear(means->scope.ask->table, card, means->ability) &&
           rbki_actor_for(means->scope.ask, means->ability, card->info.id, false).controller ==
               means->scope.you;
}

bool rbki_next_payer(struct means *means, struct cursor *cursor) {
    const rbk_mastery *table = means->scope.ask->table;
    uint32_t zone = means->ability->info.given_zone;
    if (!is_shared_rule(means->ability))
        return means->scope.ask->evaluator->next_in_set(&means->scope, means->cards, cursor);
    do
        cursor->card =
            find_card(table, cursor->card ? cursor->card->next
                                          : zone_of(table, means->scope.you, zone)->first);
    while (cursor->card && !rbki_is_payer(means, cursor->card));
    return cursor->card;
}

/* The label of the only means that may pay, as with "pay only using floating memory"; or 0. */
static rbk_name only_means(struct inquiry *ask, const struct debt *debt) {
    if (debt->card)
        FOR_EACH_COST_RULE(rule, ask->table, debt->card, SAYS_LIMITS)
            if (rbki_cost_rule_actor(ask, rule, SAYS_LIMITS, debt->card).controller)
                return rule->info.filter.about;
    return 0;
}

/* An item of PAYMENT has a means and a card that pays by it. The card 0 closes that means. */
static bool is_in_payment(const rbk_mastery *table, const struct debt *debt, uint32_t means,
                          uint32_t card) {
    if (debt->is_under_way)
        FOR_EACH_ITEM(struct listed_card, item, table, PAYMENT)
            if (item->card == card && (card || item->list == means))
                return true;
    return false;
}

bool rbki_next_means(struct inquiry *ask, const struct debt *debt, struct means *means) {
    const rbk_mastery *table = ask->table;
    for (const struct ability *rule = means->ability;
         (rule = next_cost_rule(table, debt->card, SAYS_PAYS, rule));) {
        uint32_t text = rule->info.statement, wording = rule->wording;
        if (!(wording & SAYS_MEMORY) == debt->is_memory)
            continue;
        struct actor actor = is_shared_rule(rule)
                                 ? (struct actor){0, debt->player}
                                 : rbki_cost_rule_actor(ask, rule, SAYS_PAYS, debt->card);
        if (actor.controller != debt->player || is_in_payment(table, debt, rule->info.id, 0))
            continue;
        rbk_name only = only_means(ask, debt);
        const struct node *limit = argument_of(table, text, ROLE_LIMIT);
        *means = (struct means){.ability = rule,
                                .scope = scope_of(ask, rule, actor, NULL),
                                .cards = argument_of(table, text, ROLE_CARDS),
                                .wording = wording};
        means->scope.looks_back = false;
        means->worth = clamp_amount(rbki_amount_of(ask, rule, actor, debt->card, NULL));
        means->limit =
            limit ? clamp_amount(ask->evaluator->number(&means->scope, limit)) : MAX_AMOUNT;
        if (means->cards && means->worth && means->limit && (!only || only == rule->info.label))
            return true;
    }
    return false;
}

bool rbki_can_give_up(struct inquiry *ask, const struct card *card, uint32_t player) {
    return card->info.zone == RBK_ZONE_FIELD && card->info.controller == player &&
           !is_immortal(ask, card);
}

bool rbki_are_counters_withheld(struct inquiry *ask, const struct card *card, rbk_name counter,
                                uint32_t flags) {
    return is_forbidden(ask, &(rbk_event){.kind = RBK_EVENT_REMOVE_COUNTERS,
                                          .card = card->info.id,
                                          .player = card->info.controller,
                                          .counter = counter,
                                          .amount = 1,
                                          .flags = flags});
}

bool rbki_can_lead(struct means *means, const struct card *card) {
    const struct inquiry *ask = means->scope.ask;
    return !(means->wording & SAYS_INCLUDING) ||
           ask->evaluator->is_in_set(
               &means->scope,
               argument_of(ask->table, means->ability->info.statement, ROLE_RECEIVER), card);
}

int32_t rbki_times_usable(const struct debt *debt, const struct means *means,
                          const struct card *card) {
    struct inquiry *ask = means->scope.ask;
    uint32_t zone = card->info.zone;
    if (card == debt->card || is_claimed(debt->claims, card->info.id))
        return 0;
    if (means->wording & SAYS_REMOVING) {
        rbk_name counter = means->ability->info.counter;
        uint32_t flags = debt->is_memory ? RBK_FLAG_MEMORY_COST : RBK_FLAG_RESERVE_COST;
        return rbki_are_counters_withheld(ask, card, counter, flags)
                   ? 0
                   : counters_on(ask->table, card->info.id, counter);
    }
    if ((zone_bit(zone) & HIDDEN_ZONES && !(zone == RBK_ZONE_MATERIAL && is_secret_means(means))) ||
        is_in_payment(ask->table, debt, 0, card->info.id))
        return 0;
    if (means->wording & SAYS_RESTING)
        return zone == RBK_ZONE_FIELD && !(card->info.flags & RBK_CARD_RESTED);
    return means->wording & SAYS_SACRIFICING ? rbki_can_give_up(ask, card, debt->player)
                                             : zone != RBK_ZONE_BANISHMENT;
}

static bool can_use(const struct debt *debt, struct means *means, const struct card *card) {
    return rbki_is_payer(means, card) && rbki_times_usable(debt, means, card);
}

uint32_t rbki_how_card_pays(struct inquiry *ask, const struct debt *debt, const struct card *card) {
    uint32_t wording = 0;
    FOR_EACH_MEANS(means, ask, debt)
        wording |= can_use(debt, &means, card) ? means.wording : 0;
    return wording;
}

/* A card that several means could use counts only for the one that the player is asked first. */
static bool is_taken_earlier(const struct debt *debt, const struct means *means,
                             const struct card *card) {
    bool is_listed_before = true;
    FOR_EACH_MEANS(other, means->scope.ask, debt) {
        is_listed_before &= other.ability != means->ability;
        bool is_earlier = turn_of_means(&other) == turn_of_means(means)
                              ? is_listed_before
                              : turn_of_means(&other) < turn_of_means(means);
        if (is_earlier && !(other.wording & SAYS_REMOVING) && can_use(debt, &other, card))
            return true;
    }
    return false;
}

int32_t rbki_count_own_funds(struct inquiry *ask, const struct debt *debt) {
    const rbk_mastery *table = ask->table;
    uint32_t zone = zone_that_pays(debt), count = zone_of(table, debt->player, zone)->count;
    if (only_means(ask, debt))
        return 0;
    for (uint32_t i = 0; debt->claims && i < debt->claims->count; i++) {
        const struct card *card = find_in(table, debt->claims->cards[i], zone);
        count -= card && card->info.owner == debt->player && card != debt->card;
    }
    /* A card is on the stack by the time it is paid for, so it cannot pay for itself. */
    const rbk_card *own = debt->card ? &debt->card->info : NULL;
    return (int32_t)count - (own && own->zone == zone && own->owner == debt->player);
}

int32_t rbki_funds(struct inquiry *ask, const struct debt *debt, const struct ability *but,
                   int32_t enough) {
    int64_t funds = rbki_count_own_funds(ask, debt);
    for (struct means means = {0}; funds < enough && rbki_next_means(ask, debt, &means);) {
        int64_t times = 0;
        bool has_lead = !(means.wording & SAYS_INCLUDING);
        if (means.ability == but)
            continue;
        FOR_EACH_PAYER(each, &means) {
            int32_t usable = rbki_times_usable(debt, &means, each.card);
            bool is_shared = usable && !(means.wording & SAYS_REMOVING) &&
                             is_taken_earlier(debt, &means, each.card);
            times += is_shared ? 0 : usable;
            has_lead = has_lead || (usable && !is_shared && rbki_can_lead(&means, each.card));
        }
        if (has_lead)
            funds += (times < means.limit ? times : means.limit) * means.worth;
    }
    return funds < enough ? (int32_t)funds : enough;
}

int32_t rbki_funds_in_text(struct scope *scope) {
    /* A means could be worth "what you can pay", so this is a question that may lead to itself. */
    struct question question = {.subject = scope->you, .about = ABOUT_FUNDS};
    struct debt debt = {.player = scope->you};
    int32_t funds;
    if (!is_player(scope->ask->table, debt.player))
        return 0;
    do
        funds = begin_question(scope->ask, &question)
                    ? rbki_funds(scope->ask, &debt, NULL, MAX_AMOUNT)
                    : 0;
    while (must_ask_again(scope->ask, &question));
    return funds;
}

rbk_status rbki_check_funds(struct inquiry *ask, const struct debt *debt, int32_t amount,
                            rbk_error *error) {
    int32_t funds = amount > 0 ? rbki_funds(ask, debt, NULL, amount) : 0;
    if (funds >= amount)
        return RBK_OK;
    return FAIL(error, RBK_ILLEGAL_ACTION, "cannot-pay",
                "that costs %d %s, and player %d can pay only %d", (int)amount,
                debt->is_memory ? "memory" : "reserve", debt->player, (int)funds);
}
