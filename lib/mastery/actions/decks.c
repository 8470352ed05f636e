/* Changing the order of a deck, by a move, a choice or chance; and rolling a die. */
#include "core/random.h"
#include "mastery/actions/families.h"
#include "mastery/state/chance.h"
#include "mastery/state/decisions.h"
#include "mastery/state/knowledge.h"

static void put_at_end(rbk_mastery *table, struct card *card, bool is_bottom) {
    if (card) {
        rbki_unlink_card(table, card);
        rbki_link_card(table, card, !is_bottom);
    }
}

void rbki_move_within_deck(rbk_mastery *table, struct card *card, bool to_bottom) {
    audience knowers = rbki_follow_departure(table, card, 0, RBK_ZONE_DECK);
    put_at_end(table, card, to_bottom);
    rbki_follow_arrival(table, card, knowers, !to_bottom);
}

void rbki_arrange(rbk_mastery *table, const rbk_event *move) {
    bool is_bottom = move->flags & RBK_FLAG_BOTTOM;
    put_at_end(table, find_in(table, move->card, RBK_ZONE_DECK), is_bottom);
    if (move->amount > 0 && is_player(table, move->player))
        rbki_follow_arranging(table, move->player, (uint32_t)move->amount, is_bottom, move->player);
}

static uint32_t owner_of_deck(const rbk_mastery *table, const rbk_event *action) {
    const struct card *card = find_card(table, action->card);
    return card ? card->info.owner : action->player;
}

/*
 * Lists in SCRATCH, from the top, the cards that an action is to put in order. A text orders only
 * those that it has put there, of which a replacement effect may have kept some back.
 */
static void list_end_of_deck(rbk_mastery *table, const struct action *action) {
    const struct zone *deck = zone_of(table, owner_of_deck(table, &action->info), RBK_ZONE_DECK);
    bool is_bottom = action->info.flags & RBK_FLAG_BOTTOM;
    bool is_hosts = !(action->marks & ACTION_PART);
    uint32_t count = 0;
    for (const struct card *card = find_card(table, is_bottom ? deck->last : deck->first);
         card && count < (uint32_t)action->info.amount &&
         (is_hosts || card->sight.marks & IS_HANDLED);
         card = find_card(table, is_bottom ? card->previous : card->next), count++)
        *sorted_at(table, count) = (struct sorted){is_bottom ? ~count : count, card->info.id, 0};
    COUNT(table, SCRATCH) = count;
    rbki_sort(sorted_at(table, 0), count);
}

/* The cards are put in order as the action splits, because only that step can ask a player. */
static rbk_status order_cards(rbk_mastery *table) {
    TRY(rbki_reserve(table, SCRATCH, COUNT(table, CARDS), NULL));
    struct action action = *action_at(table, table->ready);
    list_end_of_deck(table, &action);
    uint32_t count = COUNT(table, SCRATCH), owner = owner_of_deck(table, &action.info);
    bool is_chosen = action.info.kind == RBK_EVENT_ARRANGE;
    bool is_bottom = action.info.flags & RBK_FLAG_BOTTOM;
    if (!is_chosen) {
        rbki_pick_at_random(table, count);
    } else if (rbki_take_answer(table, RBK_DECISION_ORDER_CARDS)) {
        for (uint32_t i = 0; i < count; i++)
            sorted_at(table, i)->value = answer_at(table, i);
    } else if (count > 1) {
        TRY(rbki_reserve_options(table, count, NULL));
        for (uint32_t i = 0; i < count; i++)
            add_option(table, sorted_at(table, i)->value);
        return rbki_ask(table, RBK_DECISION_ORDER_CARDS, action.info.player,
                        action.info.cause_entry);
    }
    for (uint32_t i = 0; i < count; i++) {
        uint32_t card = sorted_at(table, is_bottom ? i : count - 1 - i)->value;
        put_at_end(table, find_in(table, card, RBK_ZONE_DECK), is_bottom);
    }
    rbki_follow_arranging(table, owner, count, is_bottom, is_chosen ? action.info.player : 0);

    rbk_event *whole = &rbki_split_action(table, 0, 0)->info;
    whole->card = 0;
    whole->to = RBK_ZONE_DECK;
    whole->amount = (int32_t)count;
    if (count)
        rbki_announce(table, whole);
    return RBK_OK;
}

static bool has_ordered(rbk_mastery *table, rbk_event *whole) {
    (void)table;
    return whole->amount;
}

const struct action_steps rbki_order_cards = {
    .keeps_player = true, .split = order_cards, .sum_up = has_ordered};

rbk_status rbki_shuffle(rbk_mastery *table, uint32_t player, uint64_t seed, rbk_error *error) {
    struct zone *deck = zone_of(table, player, RBK_ZONE_DECK);
    TRY(rbki_reserve(table, SCRATCH, deck->count, error));

    /* Fisher and Yates's shuffle, inside out. Scripts rely on the order that a seed gives. */
    struct sorted *order = sorted_at(table, 0);
    uint32_t count = 0;
    FOR_EACH_CARD(card, table, player, RBK_ZONE_DECK) {
        uint32_t place = random_below(&seed, count + 1);
        order[count].value = card->info.id;
        order[count++].value = order[place].value;
        order[place].value = card->info.id;
    }
    *deck = (struct zone){0};
    for (uint32_t i = 0; i < count; i++)
        rbki_link_card(table, find_card(table, order[i].value), false);

    rbki_forget_zone(table, player, RBK_ZONE_DECK);
    rbk_event shuffled = {.kind = RBK_EVENT_SHUFFLE, .player = (uint16_t)player};
    rbki_set_cause(table, &shuffled);
    rbki_note(table, &shuffled);
    return RBK_OK;
}

rbk_status rbki_shuffle_by_chance(rbk_mastery *table, uint32_t player, rbk_error *error) {
    TRY(rbki_reserve(table, SCRATCH, zone_of(table, player, RBK_ZONE_DECK)->count, error));
    uint64_t high = rbki_random_below(table, UINT32_MAX);
    return rbki_shuffle(table, player, high << 32 | rbki_random_below(table, UINT32_MAX), error);
}

static bool roll(rbk_mastery *table, rbk_event *action) {
    action->amount = 1 + (int32_t)rbki_random_below(table, (uint32_t)action->amount);
    return rbki_announce(table, action);
}

const struct action_steps rbki_roll = {.happen = roll};
