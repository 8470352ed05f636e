/*
 * Paying a reserve or memory cost. The player is asked about each means with a limit or a worth of
 * its own, and then about all the other cards at once. PAYMENT holds the answers. Nothing moves
 * until the last one, and no answer leaves more to pay than can be paid.
 */
#include "mastery/actions/families.h"
#include "mastery/rules/funds.h"
#include "mastery/state/chance.h"
#include "mastery/state/decisions.h"

static struct debt debt_of(const rbk_mastery *table, const rbk_event *action) {
    return (struct debt){.player = action->player,
                         .is_memory = action->flags & RBK_FLAG_MEMORY_COST,
                         .card = find_card(table, action->card)};
}

/* A guest table does not know its host's zones. */
static rbk_status check_payment(const rbk_mastery *table, const rbk_event *action,
                                rbk_error *error) {
    struct debt debt = debt_of(table, action);
    return is_guest(table) ? RBK_OK
                           : rbki_check_funds(inquiry_of(table), &debt, action->amount, error);
}

static rbk_status begin_payment(rbk_mastery *table, struct action *action, uint16_t player) {
    (void)player;
    COUNT(table, PAYMENT) = 0;
    table->paid = 0;
    if (!(action->info.flags & RBK_FLAG_MEMORY_COST))
        action->info.flags |= RBK_FLAG_RESERVE_COST;
    return RBK_OK;
}

static void add_to_payment(rbk_mastery *table, uint32_t means, uint32_t card, int32_t worth) {
    *APPEND(struct listed_card, table, PAYMENT) = (struct listed_card){means, card};
    table->paid = clamp_amount((int64_t)table->paid + worth);
}

static int32_t at_most(int32_t number, int32_t most) {
    return number < most ? number : most;
}

static int32_t times_needed(int32_t amount, int32_t worth) {
    return amount > 0 ? (amount + worth - 1) / worth : 0;
}

/* Says whether ANSWER has the player's choice among OPTIONS. If not, the player has been asked. */
static bool choose_payers(rbk_mastery *table, const rbk_event *action, const struct means *means,
                          int32_t least, int32_t most) {
    rbk_decision decision = {.kind = RBK_DECISION_PAYMENT,
                             .player = action->player,
                             .entry = action->cause_entry,
                             .label = means ? means->ability->info.label : 0,
                             .most = (uint32_t)at_most(most, (int32_t)COUNT(table, OPTIONS))};
    decision.least = (uint32_t)at_most(least > 0 ? least : 0, (int32_t)decision.most);
    bool is_answered = rbki_take_answer(table, RBK_DECISION_PAYMENT);
    bool is_secret = means && most > 0 && is_secret_means(means);
    if (!is_answered && (is_secret || (decision.most && decision.least < COUNT(table, OPTIONS)))) {
        rbki_post_decision(table, decision);
        return false;
    }
    /* How many of these cards could pay is no secret, so a choice with one answer is skipped. */
    if (!is_answered) {
        COUNT(table, ANSWER) = decision.least;
        for (uint32_t i = 0; i < decision.least; i++)
            ITEMS(uint32_t, table, ANSWER)[i] = option_at(table, i);
    }
    COUNT(table, OPTIONS) = 0;
    return true;
}

static void offer_cards_of(rbk_mastery *table, const struct debt *debt, struct means *means,
                           bool is_for_lead) {
    FOR_EACH_PAYER(each, means)
        if (rbki_times_usable(debt, means, each.card) &&
            (!is_for_lead || rbki_can_lead(means, each.card)) &&
            !pool_has(table, OPTIONS, each.card->info.id))
            add_option(table, each.card->info.id);
}

/* The player says how many counters pay, and they come off the set's cards in order. */
static bool choose_counters(rbk_mastery *table, const struct debt *debt, struct means *means,
                            int32_t least, int32_t most) {
    int32_t count = 0;
    FOR_EACH_PAYER(each, means)
        count = clamp_amount((int64_t)count + rbki_times_usable(debt, means, each.card));
    most = at_most(most, count);
    if (rbki_take_answer(table, RBK_DECISION_NUMBERS)) {
        least = clamp_amount(answer_at(table, 0));
    } else if (least < most) {
        for (int32_t number = least; number <= most; number++)
            add_option(table, (uint32_t)number);
        rbki_ask(table, RBK_DECISION_NUMBERS, debt->player, table->resolving.info.id);
        table->decision.label = means->ability->info.label;
        return false;
    }
    count = at_most(least, most);
    FOR_EACH_PAYER(each, means)
        for (int32_t left = rbki_times_usable(debt, means, each.card); left && count;
             left--, count--)
            add_to_payment(table, means->ability->info.id, each.card->info.id, means->worth);
    return true;
}

static bool has_paid_by(const rbk_mastery *table, const struct means *means) {
    FOR_EACH_ITEM(struct listed_card, item, table, PAYMENT)
        if (item->list == means->ability->info.id)
            return true;
    return false;
}

/* With `including`, the player is asked for that one card, and only after it for any others. */
static void pay_by(rbk_mastery *table, const rbk_event *action, const struct debt *debt,
                   struct means *means) {
    const struct ability_data *info = &means->ability->info;
    int32_t owed = action->amount - table->paid;
    int32_t others = rbki_funds(inquiry_of(table), debt, means->ability, owed);
    int32_t least = times_needed(owed - others, means->worth);
    bool has_lead = means->wording & SAYS_INCLUDING && has_paid_by(table, means);
    bool is_for_lead = means->wording & SAYS_INCLUDING && !has_lead;
    int32_t most =
        at_most(times_needed(owed, means->worth), is_for_lead ? 1 : means->limit - has_lead);
    if (means->wording & SAYS_REMOVING) {
        if (!choose_counters(table, debt, means, least, most))
            return;
    } else {
        offer_cards_of(table, debt, means, is_for_lead);
        if (!choose_payers(table, action, means, least, most))
            return;
        for (uint32_t i = 0; i < COUNT(table, ANSWER); i++)
            add_to_payment(table, info->id, answer_at(table, i), means->worth);
        if (is_for_lead && COUNT(table, ANSWER))
            return;
    }
    add_to_payment(table, info->id, 0, 0);
}

/* The id of the plain means by which a card pays, or 0 for a card of the hand. */
static uint32_t plain_means_of(struct inquiry *ask, const struct debt *debt, uint32_t id) {
    const struct card *card = find_card(ask->table, id);
    FOR_EACH_MEANS(means, ask, debt)
        if (card && is_plain(&means) && rbki_is_payer(&means, card) &&
            rbki_times_usable(debt, &means, card))
            return means.ability->info.id;
    return 0;
}

/* Memory pays for whatever the player leaves to it, and nobody chooses those cards. */
static bool pay_the_rest(rbk_mastery *table, const rbk_event *action, const struct debt *debt) {
    struct inquiry *ask = inquiry_of(table);
    int32_t owed = clamp_amount(action->amount - table->paid);
    int32_t own = rbki_count_own_funds(ask, debt);
    if (own && !debt->is_memory)
        FOR_EACH_CARD(card, table, debt->player, RBK_ZONE_HAND)
            if (card != debt->card)
                add_option(table, card->info.id);
    FOR_EACH_MEANS(means, ask, debt)
        if (is_plain(&means))
            offer_cards_of(table, debt, &means, false);
    if (!choose_payers(table, action, NULL, debt->is_memory ? owed - own : owed, owed))
        return false;
    for (uint32_t i = 0; i < COUNT(table, ANSWER); i++)
        add_to_payment(table, plain_means_of(ask, debt, answer_at(table, i)), answer_at(table, i),
                       1);
    return true;
}

static void pay_from_memory(rbk_mastery *table, const struct debt *debt, int32_t owed) {
    COUNT(table, SCRATCH) = 0;
    FOR_EACH_CARD(card, table, debt->player, RBK_ZONE_MEMORY)
        if (card != debt->card)
            *APPEND(struct sorted, table, SCRATCH) = (struct sorted){.value = card->info.id};
    uint32_t count = (uint32_t)at_most(clamp_amount(owed), (int32_t)COUNT(table, SCRATCH));
    rbki_pick_at_random(table, count);
    for (uint32_t i = 0; i < count; i++)
        add_to_payment(table, 0, sorted_at(table, i)->value, 1);
}

static void make_part(const rbk_mastery *table, rbk_event *part, struct listed_card item) {
    const struct ability *means = find_ability(table, item.list);
    uint32_t wording = means ? wording_of(table, means->info.statement) : 0;
    bool is_banished = means ? wording & SAYS_BANISHING : part->flags & RBK_FLAG_MEMORY_COST;
    part->kind = wording & SAYS_RESTING    ? RBK_EVENT_REST
                 : wording & SAYS_REMOVING ? RBK_EVENT_REMOVE_COUNTERS
                                           : RBK_EVENT_MOVE;
    part->card = item.card;
    part->player = 0;
    part->amount = part->kind == RBK_EVENT_REMOVE_COUNTERS;
    part->counter = means && part->amount ? means->info.counter : 0;
    part->flags |= wording & SAYS_SACRIFICING ? RBK_FLAG_SACRIFICED | RBK_FLAG_DESTROYED : 0;
    if (part->kind == RBK_EVENT_MOVE)
        part->to = is_banished ? RBK_ZONE_BANISHMENT : means ? RBK_ZONE_GRAVEYARD : RBK_ZONE_MEMORY;
}

static void queue_parts(rbk_mastery *table) {
    uint32_t count = 0, used = 0;
    FOR_EACH_ITEM(struct listed_card, item, table, PAYMENT)
        count += item->card != 0;
    struct action *part = rbki_split_action(table, count, ACTION_JOINED);
    FOR_EACH_ITEM(struct listed_card, item, table, PAYMENT)
        if (item->card)
            make_part(table, &part++->info, *item);
    FOR_EACH_ITEM(struct listed_card, item, table, PAYMENT) {
        if (item->card && item->list != used && find_ability(table, item->list))
            rbki_use_ability(table, find_ability(table, item->list));
        used = item->list;
    }
}

static rbk_status split_payment(rbk_mastery *table) {
    rbk_event action = action_at(table, table->ready)->info;
    /* Each card or counter pays at least 1, so this bounds the options and the parts. */
    size_t room = (size_t)COUNT(table, CARDS) + COUNT(table, ANSWER) + (size_t)action.amount + 1;
    TRY(rbki_reserve_options(table, room, NULL));
    TRY(rbki_reserve(table, PAYMENT, room, NULL));
    TRY(rbki_reserve(table, SCRATCH, COUNT(table, CARDS), NULL));
    TRY(rbki_reserve(table, QUEUE,
                     COUNT(table, PAYMENT) + COUNT(table, ANSWER) + (size_t)action.amount, NULL));
    struct debt debt = debt_of(table, &action);
    debt.is_under_way = true;
    struct means first = {0};
    FOR_EACH_MEANS(means, inquiry_of(table), &debt)
        if (turn_of_means(&means) < (first.ability ? turn_of_means(&first) : PLAIN_MEANS))
            first = means;
    if (first.ability) {
        pay_by(table, &action, &debt, &first);
        return RBK_OK;
    }
    if (!pay_the_rest(table, &action, &debt))
        return RBK_OK;
    if (debt.is_memory)
        pay_from_memory(table, &debt, action.amount - table->paid);
    queue_parts(table);
    return RBK_OK;
}

const struct action_steps rbki_pay = {.keeps_player = true,
                                      .check = check_payment,
                                      .begin = begin_payment,
                                      .split = split_payment,
                                      .sum_up = rbki_announce};
