/*
 * Glimpse N. It splits into a look at each card and a second glimpse, which is a part of the first.
 * That one asks where the cards go, and splits into the moves and the two orders.
 */
#include "mastery/actions/families.h"
#include "mastery/state/decisions.h"
#include "mastery/state/knowledge.h"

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

/* `lowered` of the cards, which are those in the answer, go to the bottom. */
static void put_back(rbk_mastery *table, uint32_t count, uint32_t lowered) {
    struct action *part = rbki_split_action(table, lowered + 2, ACTION_FINAL);
    for (uint32_t i = 0; i < lowered; i++)
        make_part(part++, RBK_EVENT_MOVE, answer_at(table, i), 0, RBK_FLAG_BOTTOM);
    make_part(part++, RBK_EVENT_ARRANGE, 0, count - lowered, 0);
    make_part(part, RBK_EVENT_ARRANGE, 0, lowered, RBK_FLAG_BOTTOM);
}

static rbk_status split_glimpse(rbk_mastery *table) {
    struct action action = *action_at(table, table->ready);
    uint32_t size = zone_of(table, action.info.player, RBK_ZONE_DECK)->count;
    uint32_t count = (uint32_t)action.info.amount < size ? (uint32_t)action.info.amount : size;
    TRY(rbki_reserve(table, QUEUE, (size_t)count + 2, NULL));
    if (!(action.marks & ACTION_PART))
        return pick_up(table, action.info, count);
    if (rbki_take_answer(table, RBK_DECISION_GLIMPSE)) {
        put_back(table, count, COUNT(table, ANSWER) < count ? COUNT(table, ANSWER) : count);
        return RBK_OK;
    }
    TRY(rbki_reserve_options(table, count, NULL));
    for (const struct card *card = top_card(table, &action.info); COUNT(table, OPTIONS) < count;
         card = find_card(table, card->next))
        add_option(table, card->info.id);
    rbki_post_decision(table, (rbk_decision){.kind = RBK_DECISION_GLIMPSE,
                                             .player = action.info.player,
                                             .entry = action.info.cause_entry,
                                             .most = count});
    return RBK_OK;
}

const struct action_steps rbki_glimpse = {.split = split_glimpse, .sum_up = rbki_announce};
