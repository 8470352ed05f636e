/*
 * Dividing an amount among cards. The player picks a card and then its share, until nothing is left
 * or only one card is. ANSWERED holds those answers in turn, and the shares are then given at once.
 * Counters that are moved from among cards are divided in the same way, but a card's share is at
 * most what it has, and the player may stop early by picking no card.
 */
#include "mastery/actions/propose.h"
#include "mastery/effects/instruction.h"
#include "mastery/state/counters.h"
#include "mastery/state/decisions.h"
#include "mastery/state/queue.h"

static uint32_t *pick_at(const rbk_mastery *table, uint32_t index) {
    return &ITEMS(uint32_t, table, ANSWERED)[index];
}

static void add_pick(rbk_mastery *table, uint32_t pick) {
    *APPEND(uint32_t, table, ANSWERED) = pick;
}

static uint32_t amount_left(const rbk_mastery *table, uint32_t total) {
    for (uint32_t i = 1; i < COUNT(table, ANSWERED); i += 2)
        total -= *pick_at(table, i) < total ? *pick_at(table, i) : total;
    return total;
}

/* Takes the cards that have been picked out of those that are collected. */
static void keep_unpicked(rbk_mastery *table) {
    for (uint32_t i = 0; i < COUNT(table, ANSWERED); i += 2)
        for (uint32_t at = COUNT(table, SCRATCH); at-- > 0;)
            if (collected(table, at) == *pick_at(table, i))
                rbki_erase(table, SCRATCH, at, 1);
}

static uint32_t greatest_share(const rbk_mastery *table, const rbk_event *action, uint32_t card,
                               uint32_t left) {
    if (action->kind != RBK_EVENT_MOVE_COUNTERS)
        return left;
    uint32_t has = card == action->target ? 0 : (uint32_t)counters_on(table, card, action->counter);
    return has < left ? has : left;
}

static void give_shares(rbk_mastery *table, rbk_event action) {
    set_outcome(table, false, 0);
    for (uint32_t i = 0; i + 1 < COUNT(table, ANSWERED); i += 2) {
        uint32_t place = COUNT(table, QUEUE);
        action.card = *pick_at(table, i);
        action.amount = clamp_amount(*pick_at(table, i + 1));
        action.flags |= i ? RBK_FLAG_TOGETHER : 0;
        rbki_instruct(table, action);
        if (place < COUNT(table, QUEUE))
            action_at(table, place)->marks |= ACTION_ADDS_UP;
    }
    COUNT(table, ANSWERED) = 0;
}

rbk_status rbki_do_split(struct instruction *doing) {
    rbk_mastery *table = doing->table;
    rbk_event action = {.kind = statement_of(doing)->kind};
    bool may_stop = action.kind == RBK_EVENT_MOVE_COUNTERS;
    TRY(rbki_draft_action(doing, &action));
    uint32_t total = (uint32_t)clamp_amount(action.amount);
    if (total > RBK_MASTERY_MAX_CARDS)
        return FAIL_LIMIT(doing->error, "options", RBK_MASTERY_MAX_CARDS);
    TRY(rbki_collect(doing, argument(doing, ROLE_CARDS)));
    TRY(rbki_reserve(table, ANSWERED, 4, doing->error));
    TRY(rbki_reserve(table, QUEUE, COUNT(table, ANSWERED) / 2 + 2, doing->error));
    TRY(rbki_reserve_options(table, (size_t)total + COUNT(table, SCRATCH), doing->error));
    bool has_answer = rbki_take_answer(table, COUNT(table, ANSWERED) % 2 ? RBK_DECISION_NUMBERS
                                                                         : RBK_DECISION_CARDS);
    bool has_stopped = has_answer && !COUNT(table, ANSWER);
    if (has_answer && !has_stopped)
        add_pick(table, answer_at(table, 0));
    keep_unpicked(table);

    if (COUNT(table, ANSWERED) % 2) {
        uint32_t most = greatest_share(table, &action, *pick_at(table, COUNT(table, ANSWERED) - 1),
                                       amount_left(table, total));
        if (most > 1) {
            for (uint32_t share = 1; share <= most; share++)
                add_option(table, share);
            rbki_ask_in_text(doing,
                             (rbk_decision){.kind = RBK_DECISION_NUMBERS, .least = 1, .most = 1});
            return RBK_OK;
        }
        add_pick(table, most);
    }
    uint32_t left = has_stopped ? 0 : amount_left(table, total);
    for (uint32_t at = COUNT(table, SCRATCH); at-- > 0;)
        if (!greatest_share(table, &action, collected(table, at), left))
            rbki_erase(table, SCRATCH, at, 1);
    if (COUNT(table, SCRATCH) == 1 && !may_stop) {
        add_pick(table, collected(table, 0));
        add_pick(table, left);
    } else if (COUNT(table, SCRATCH)) {
        for (uint32_t i = 0; i < COUNT(table, SCRATCH); i++)
            add_option(table, collected(table, i));
        rbki_ask_in_text(doing,
                         (rbk_decision){.kind = RBK_DECISION_CARDS, .least = !may_stop, .most = 1});
        return RBK_OK;
    }
    give_shares(table, action);
    return RBK_OK;
}
