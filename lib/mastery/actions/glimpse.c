/*
 * Glimpse N. It splits into a look at each card and a second glimpse, which is a part of the first.
 * That one goes through the stages below, and splits into what the player has chosen.
 */
#include "mastery/actions/families.h"
#include "mastery/actions/plans.h"
#include "mastery/rules/activity.h"
#include "mastery/state/decisions.h"
#include "mastery/state/knowledge.h"

enum stage {
    AETHERCALLING,
    CHOOSING_WEAPON, /* The action's `card` is the one to be loaded. */
    STARCALLING,
    PUTTING_BACK
};

static struct card *top_card(const rbk_mastery *table, const rbk_event *glimpse) {
    return find_card(table, zone_of(table, glimpse->player, RBK_ZONE_DECK)->first);
}

static void make_part(struct action *part, uint16_t kind, uint32_t card, uint32_t amount,
                      uint32_t flags) {
    part->info.kind = kind;
    part->info.card = card;
    part->info.amount = (int32_t)amount;
    part->info.flags = flags;
    part->info.to = kind == RBK_EVENT_MOVE ? RBK_ZONE_DECK : 0;
}

static rbk_status pick_up(rbk_mastery *table, rbk_event glimpse, uint32_t count) {
    TRY(rbki_reserve(table, HANDLED, count, NULL));
    struct action *parts = rbki_split_action(table, count + 1, ACTION_FINAL);
    struct card *card = top_card(table, &glimpse);
    for (uint32_t i = 0; i < count; i++, card = find_card(table, card->next)) {
        rbki_handle(table, card);
        card->sight.placed = viewer_bit(glimpse.player);
        make_part(&parts[i], RBK_EVENT_LOOK, card->info.id, 0, 0);
    }
    make_part(&parts[count], RBK_EVENT_GLIMPSE, 0, count, 0);
    return RBK_OK;
}

static rbk_status ask(rbk_mastery *table, const rbk_event *glimpse, rbk_decision decision) {
    decision.player = glimpse->player;
    decision.entry = glimpse->cause_entry;
    rbki_post_decision(table, decision);
    return RBK_OK;
}

static bool is_aetherwing(const rbk_mastery *table, const struct card *card) {
    return card_is(card, table->words[WORD_AETHERWING]) && card_is(card, table->words[WORD_WEAPON]);
}

static struct play starcall_of(const rbk_event *glimpse, uint32_t card) {
    return (struct play){.card = card,
                         .player = (uint8_t)glimpse->player,
                         .wording = SAYS_NOW | SAYS_ACTIVATE | SAYS_STARCALLED};
}

static bool can_call(rbk_mastery *table, const rbk_event *glimpse, const struct card *card,
                     enum known_word keyword) {
    struct play play = starcall_of(glimpse, card->info.id);
    if (!has_word(inquiry_of(table), card, keyword))
        return false;
    if (keyword == WORD_STARCALLING)
        return !play_of(table, 0) && rbki_check_play(inquiry_of(table), &play, NULL) == RBK_OK;
    FOR_EACH_CARD(weapon, table, glimpse->player, RBK_ZONE_FIELD)
        if (is_aetherwing(table, weapon))
            return true;
    return false;
}

/* Says whether the player has been asked. Otherwise `called` is the card that they call, or 0. */
static bool offer_calling(rbk_mastery *table, const rbk_event *glimpse, uint32_t count,
                          enum known_word keyword, uint32_t *called) {
    *called = 0;
    if (rbki_take_answer(table, RBK_DECISION_CALLING)) {
        *called = answer_at(table, 0);
        /* The next question takes this one's id, or the others could tell that it was asked. */
        table->last_decision -= !*called;
        return false;
    }
    const struct card *card = top_card(table, glimpse);
    for (uint32_t i = 0; table->words[keyword] && i < count;
         i++, card = find_card(table, card->next))
        if (can_call(table, glimpse, card, keyword))
            add_option(table, card->info.id);
    if (!COUNT(table, OPTIONS))
        return false;
    ask(table, glimpse,
        (rbk_decision){.kind = RBK_DECISION_CALLING, .label = table->words[keyword], .most = 1});
    return true;
}

/* Loads the called card into an Aetherwing, and queues the glimpse of the other cards. */
static rbk_status load_called_card(rbk_mastery *table, rbk_event glimpse, uint32_t count) {
    uint32_t weapon = 0;
    if (rbki_take_answer(table, RBK_DECISION_CARDS)) {
        weapon = answer_at(table, 0);
    } else {
        FOR_EACH_CARD(card, table, glimpse.player, RBK_ZONE_FIELD)
            if (is_aetherwing(table, card))
                add_option(table, weapon = card->info.id);
        if (COUNT(table, OPTIONS) > 1)
            return ask(table, &glimpse,
                       (rbk_decision){.kind = RBK_DECISION_CARDS, .least = 1, .most = 1});
        COUNT(table, OPTIONS) = 0;
    }
    struct action *parts = rbki_split_action(table, 2, 0);
    make_part(&parts[0], RBK_EVENT_LOAD, glimpse.card, 0, 0);
    parts[0].info.target = weapon;
    make_part(&parts[1], RBK_EVENT_GLIMPSE, 0, count ? count - 1 : 0, 0);
    parts[1].marks |= ACTION_FINAL;
    return RBK_OK;
}

/* The other cards go to the bottom, and then the play is declared: see engine/steps.c. */
static void starcall(rbk_mastery *table, rbk_event glimpse, uint32_t count, uint32_t called) {
    *APPEND(struct play, table, PLAYS) = starcall_of(&glimpse, called);
    table->has_new_activations = true;
    struct action *parts = rbki_split_action(table, count + 1, ACTION_FINAL);
    const struct card *card = top_card(table, &glimpse);
    for (uint32_t i = 0; i < count; i++, card = find_card(table, card->next))
        make_part(&parts[i], RBK_EVENT_MOVE, card->info.id == called ? 0 : card->info.id, 0,
                  RBK_FLAG_BOTTOM);
    make_part(&parts[count], RBK_EVENT_ARRANGE, 0, count ? count - 1 : 0, RBK_FLAG_BOTTOM);
}

static rbk_status put_back(rbk_mastery *table, rbk_event glimpse, uint32_t count) {
    if (!rbki_take_answer(table, RBK_DECISION_GLIMPSE)) {
        for (const struct card *card = top_card(table, &glimpse); COUNT(table, OPTIONS) < count;
             card = find_card(table, card->next))
            add_option(table, card->info.id);
        return ask(table, &glimpse, (rbk_decision){.kind = RBK_DECISION_GLIMPSE, .most = count});
    }
    uint32_t lowered = COUNT(table, ANSWER) < count ? COUNT(table, ANSWER) : count;
    struct action *part = rbki_split_action(table, lowered + 2, ACTION_FINAL);
    for (uint32_t i = 0; i < lowered; i++)
        make_part(part++, RBK_EVENT_MOVE, answer_at(table, i), 0, RBK_FLAG_BOTTOM);
    make_part(part++, RBK_EVENT_ARRANGE, 0, count - lowered, 0);
    make_part(part, RBK_EVENT_ARRANGE, 0, lowered, RBK_FLAG_BOTTOM);
    return RBK_OK;
}

static rbk_status split_glimpse(rbk_mastery *table) {
    rbk_event glimpse = action_at(table, table->ready)->info;
    uint32_t size = zone_of(table, glimpse.player, RBK_ZONE_DECK)->count, called;
    uint32_t count = (uint32_t)glimpse.amount < size ? (uint32_t)glimpse.amount : size;
    TRY(rbki_reserve(table, QUEUE, (size_t)count + 2, NULL));
    TRY(rbki_reserve(table, PLAYS, 1, NULL));
    TRY(rbki_reserve_options(
        table, (size_t)count + zone_of(table, glimpse.player, RBK_ZONE_FIELD)->count, NULL));
    struct action *action = action_at(table, table->ready);
    if (!(action->marks & ACTION_PART))
        return pick_up(table, glimpse, count);
    switch (action->stage) {
    case AETHERCALLING:
        if (!offer_calling(table, &glimpse, count, WORD_AETHERCALLING, &action->info.card))
            action->stage = action->info.card ? CHOOSING_WEAPON : STARCALLING;
        return RBK_OK;
    case CHOOSING_WEAPON: return load_called_card(table, glimpse, count);
    case STARCALLING:
        if (offer_calling(table, &glimpse, count, WORD_STARCALLING, &called))
            return RBK_OK;
        action->stage = PUTTING_BACK;
        if (called)
            starcall(table, glimpse, count, called);
        return RBK_OK;
    default: return put_back(table, glimpse, count);
    }
}

const struct action_steps rbki_glimpse = {.split = split_glimpse, .sum_up = rbki_announce};
