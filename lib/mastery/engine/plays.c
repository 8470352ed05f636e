/*
 * Paying for a play whose entry is on the stack, one step at a time. Whatever is random or revealed
 * comes after the player's choices, and only then does the play count as made.
 */
#include "mastery/actions/plans.h"
#include "mastery/effects/effects.h"
#include "mastery/engine/engine.h"
#include "mastery/rules/activity.h"
#include "mastery/rules/imbue.h"
#include "mastery/rules/modes.h"
#include "mastery/state/counters.h"

static void queue_for(rbk_mastery *table, const struct play *play, rbk_event action) {
    action.player = play->player;
    action.source = find_card(table, play->card) ? play->card : 0;
    action.cause = RBK_CAUSE_RULES;
    action.cause_entry = play->entry;
    enqueue(table, &action, 0);
}

/* A play that turns out to be unpayable, as when a replacement has changed a cost, is not made. */
static void take_back(rbk_mastery *table, struct play *play, struct entry *entry) {
    struct entry dropped = rbki_take_entry(table, entry);
    rbki_note_entry(table, RBK_EVENT_DROP, &dropped, RBK_CAUSE_RULES);
    rbki_put_away(table, &dropped, is_destination(play->from) ? play->from : RBK_ZONE_GRAVEYARD);
    forget_play(table, play);
}

static void fix_price(rbk_mastery *table, struct play *play, struct entry *entry) {
    struct bill bill = rbki_bill_of(inquiry_of(table), play, entry, 0);
    if (rbki_check_whole_bill(play, &bill, NULL) != RBK_OK || table->inquiry.limit) {
        take_back(table, play, entry);
        return;
    }
    play->price = bill.price;
    play->is_price_first = !bill.competes && !play->is_memory;
    play->stage = PLAY_PERFORMER;
    COUNT(table, PAYMENT) = 0;
}

static void rest_performer(rbk_mastery *table, struct play *play, struct entry *entry) {
    uint32_t unit = 0;
    if (rbki_take_answer(table, RBK_DECISION_CARDS)) {
        unit = answer_at(table, 0);
    } else if (rbki_needs_performer(inquiry_of(table), play)) {
        struct bill bill = rbki_bill_of(inquiry_of(table), play, entry, 0);
        for (const struct card *each = NULL; (each = rbki_next_performer(play, &bill, each));)
            add_option(table, unit = each->info.id);
        if (COUNT(table, OPTIONS) > 1) {
            rbki_ask(table, RBK_DECISION_CARDS, play->player, play->entry);
            return;
        }
        COUNT(table, OPTIONS) = 0;
    }
    bool must_rest = unit && !(play->wording & SAYS_NO_COSTS);
    for (const struct ability *rule = NULL;
         unit && (rule = rbki_next_sparing(inquiry_of(table), play, rule));) {
        must_rest = false;
        rbki_use_ability(table, (struct ability *)rule);
    }
    if (must_rest)
        queue_for(table, play, (rbk_event){.kind = RBK_EVENT_REST, .card = unit});
    entry->attacker = unit;
    play->stage = PLAY_COSTS;
}

static void pay_next_cost(rbk_mastery *table, struct play *play, struct entry *entry) {
    uint32_t cost = play->costs[0];
    struct bill bill = rbki_bill_of(inquiry_of(table), play, entry, 0);
    if (cost && !(play->price > 0 && play->is_price_first)) {
        memmove(play->costs, play->costs + 1, sizeof play->costs - sizeof cost);
        play->costs[MOST_COSTS - 1] = 0;
        rbki_start_paying(table, entry, cost);
    } else if (play->price <= 0) {
        play->stage = PLAY_PREPARE;
    } else if (!can_pay(inquiry_of(table), &bill.debt, play->price)) {
        take_back(table, play, entry);
    } else {
        queue_for(table, play,
                  (rbk_event){.kind = RBK_EVENT_PAY,
                              .card = play->ability ? 0 : play->card,
                              .amount = play->price,
                              .flags = play->is_memory ? RBK_FLAG_MEMORY_COST : 0});
        play->price = 0;
    }
}

/* Says whether the player has answered. If not, they have been asked. */
static bool has_answered(rbk_mastery *table, const struct play *play, rbk_name label) {
    if (rbki_take_answer(table, RBK_DECISION_YES_NO))
        return true;
    rbki_ask_yes_no(table, play->player, play->entry, label);
    return false;
}

static void offer_prepare(rbk_mastery *table, struct play *play) {
    const struct card *card = played_card(table, play);
    rbk_name label = table->words[WORD_PREPARE], counter = table->words[WORD_PREPARATION];
    struct keyword prepare =
        card ? keyword_of(inquiry_of(table), card, label) : (struct keyword){0};
    uint32_t champion = player_of(table, play->player)->info.champion;
    if (prepare.is_there && champion && counters_on(table, champion, counter) >= prepare.amount &&
        !rbki_are_counters_withheld(inquiry_of(table), champion_of(table, play->player), counter,
                                    FLAG_FORESEEN_COST)) {
        if (!has_answered(table, play, label))
            return;
        if (answer_at(table, 0)) {
            queue_for(table, play,
                      (rbk_event){.kind = RBK_EVENT_REMOVE_COUNTERS,
                                  .card = champion,
                                  .counter = counter,
                                  .amount = clamp_amount(prepare.amount)});
            rbki_give_play_state(table, play, WORD_PREPARED);
        }
    }
    play->stage = PLAY_IMBUE;
}

/*
 * The player is asked whatever the cards are, since not to ask would tell that they do not match.
 */
static void offer_imbue(rbk_mastery *table, struct play *play) {
    const struct card *card = played_card(table, play);
    struct imbue imbue = card ? rbki_judge_imbue(inquiry_of(table), card) : (struct imbue){0};
    if (imbue.label) {
        if (!has_answered(table, play, imbue.label))
            return;
        play->reveals_payment = answer_at(table, 0) != 0;
        if (play->reveals_payment && imbue.is_met)
            rbki_give_play_state(table, play, WORD_IMBUED);
    }
    play->stage = PLAY_PAID;
}

static void complete(rbk_mastery *table, struct play *play, struct entry *entry) {
    if (play->stage == PLAY_PAID) {
        play->stage = PLAY_AIMED;
        reopen_modes(table, entry);
    } else if (play->reveals_payment) {
        play->reveals_payment = false;
        FOR_EACH_ITEM(struct listed_card, item, table, PAYMENT)
            if (reserved_card(table, item))
                queue_for(table, play, (rbk_event){.kind = RBK_EVENT_REVEAL, .card = item->card});
    } else {
        rbki_announce_play(table, entry);
        forget_play(table, play);
    }
}

rbk_status rbki_continue_play(rbk_mastery *table, uint32_t id) {
    TRY(rbki_reserve_options(table, (size_t)COUNT(table, CARDS) + 2, NULL));
    TRY(rbki_reserve(table, QUEUE, COUNT(table, PAYMENT), NULL));
    struct play *play = play_of(table, id);
    struct entry *entry = rbki_find_stacked(table, id);
    switch (play->stage) {
    case PLAY_PERFORMER: rest_performer(table, play, entry); break;
    case PLAY_COSTS: pay_next_cost(table, play, entry); break;
    case PLAY_PREPARE: offer_prepare(table, play); break;
    case PLAY_IMBUE: offer_imbue(table, play); break;
    case PLAY_PAID:
    case PLAY_AIMED: complete(table, play, entry); break;
    default: fix_price(table, play, entry); break;
    }
    return RBK_OK;
}
