/* Moving cards: one, all in a zone, and those that are drawn or milled. */
#include "mastery/actions/families.h"
#include "mastery/actions/leaving.h"
#include "mastery/rules/activity.h"
#include "mastery/rules/stats.h"
#include "mastery/state/abilities.h"
#include "mastery/state/decisions.h"
#include "mastery/state/durability.h"
#include "mastery/state/faces.h"
#include "mastery/state/moves.h"

/* Where a card that is sent somewhere really goes. What a guest's host reports is taken as told. */
static uint16_t destination_of(const rbk_mastery *table, const struct card *card,
                               const rbk_event *move) {
    uint32_t from = card->info.zone, to = move->to;
    bool is_ephemeral = card->info.flags & RBK_CARD_EPHEMERAL;
    /* Renewable replaces the banishment that an ephemeral card was bound for. */
    if (to == RBK_ZONE_GONE || (to == RBK_ZONE_MATERIAL && move->flags & RBK_FLAG_REPLACED))
        return move->to;
    if (is_ephemeral && from == RBK_ZONE_FIELD)
        return RBK_ZONE_BANISHMENT;
    if (is_report(move))
        return move->to;
    if (is_ephemeral &&
        (from == RBK_ZONE_INTENT || (from == RBK_ZONE_STACK && !zone_fits(RBK_ZONE_FIELD, to))))
        return RBK_ZONE_BANISHMENT;
    if (from == RBK_ZONE_STACK && to == RBK_ZONE_GRAVEYARD &&
        card->info.printed & RBK_PRINTED_MEMORY)
        return RBK_ZONE_BANISHMENT;
    const rbk_card *front = front_of(table, card);
    bool is_regalia =
        table->words[WORD_REGALIA] && rbki_is_printed_with(front, table->words[WORD_REGALIA]);
    if (to == RBK_ZONE_GRAVEYARD && (is_regalia || rbki_is_printed_with(front, RBK_NAME_CHAMPION)))
        return RBK_ZONE_BANISHMENT;
    /* A move within a deck is no change of zone. */
    bool is_for_main_deck_cards =
        to == RBK_ZONE_HAND || to == RBK_ZONE_MEMORY || (to == RBK_ZONE_DECK && from != to);
    return is_regalia && is_for_main_deck_cards ? RBK_ZONE_MATERIAL : move->to;
}

static bool stays_in_deck(const struct card *card, const rbk_event *move) {
    return card->info.zone == RBK_ZONE_DECK && move->to == RBK_ZONE_DECK && !is_report(move);
}

static void announce_consequences(rbk_mastery *table, const struct logged *moved, bool dies) {
    const rbk_event *event = &moved->info;
    if (event->counter && event->amount) {
        struct logged marked = *moved;
        marked.info.player = find_card(table, event->card)->info.controller;
        rbki_change_counters(table, (struct holder){event->card, RBK_ON_CARD}, event->counter,
                             event->amount);
        rbki_follow_up(table, &marked, RBK_EVENT_ADD_COUNTERS);
    }
    if (event->to == RBK_ZONE_FIELD)
        rbki_follow_up(table, moved, RBK_EVENT_ENTER);
    if (dies)
        rbki_follow_up(table, moved, RBK_EVENT_DIE);
    if (dies && event->flags & RBK_FLAG_COMBAT && event->source)
        rbki_follow_up(table, moved, RBK_EVENT_KILL);
}

struct logged rbki_carry_out_move(rbk_mastery *table, const rbk_event *move) {
    struct card *card = find_card(table, move->card);
    if (stays_in_deck(card, move)) {
        rbki_move_within_deck(table, card, move->flags & RBK_FLAG_BOTTOM);
        return rbki_witness(table, move);
    }
    if (move->flags & RBK_FLAG_MILLED && !card->previous)
        card->sight.placed = EVERYONE;
    struct visibility before = rbki_visibility(card);
    rbk_event event = *move;
    event.from = card->info.zone;
    event.to = destination_of(table, card, move);
    event.player = card->info.controller;
    event.former_alias = card->info.alias;
    bool dies = event.from == RBK_ZONE_FIELD && event.to == RBK_ZONE_GRAVEYARD &&
                !is_face_down(card) && has_unit_type(card);
    bool had_champion = champion_of(table, card->info.owner);

    /* A deck is listed from the top, and a lineage from the bottom. */
    bool is_first =
        move->flags & RBK_FLAG_BOTTOM ? event.to == RBK_ZONE_LINEAGE : event.to == RBK_ZONE_DECK;
    const struct card *champion =
        event.to == RBK_ZONE_LINEAGE ? find_card(table, move->target) : NULL;
    /* A receiver of 0 stands for the card's owner. */
    uint16_t receiver = champion                              ? champion->info.controller
                        : zone_fits(RBK_ZONE_FIELD, event.to) ? move->player
                                                              : 0;
    struct position to = {(uint8_t)event.to, (uint8_t)receiver,
                          (move->flags & RBK_FLAG_FACE_DOWN) != 0};
    rbki_move_card(table, card, to, is_first);
    if (event.to == RBK_ZONE_FIELD) {
        if (UNLIKELY(move->flags & RBK_FLAG_TRANSFORMED) && rbki_can_transform(table, card))
            rbki_show_other_face(table, card);
        event.player = card->info.controller;
        card->info.flags |= move->flags & RBK_FLAG_RESTED ? RBK_CARD_RESTED : 0;
        if (has_durability_stat(&card->info))
            rbki_give_durability(table, card,
                                 rbki_stat(inquiry_of(table), card, RBK_STAT_DURABILITY).value);
    }
    if (had_champion && is_champion(table, card))
        event.flags |= RBK_FLAG_LEVEL;

    struct logged moved = rbki_witness(table, &event);
    moved.saw_former_alias = before.sees_card;
    if (event.to == RBK_ZONE_BANISHMENT && moved.source.sees_card == EVERYONE)
        card->banisher = moved.source.alias;
    moved.card.sees_face |= before.sees_face;
    rbki_announce_witnessed(table, &moved);
    announce_consequences(table, &moved, dies);
    return moved;
}

bool rbki_move_as(rbk_mastery *table, rbk_event *action, uint32_t card, uint16_t to) {
    rbk_event move = *action;
    move.kind = RBK_EVENT_MOVE;
    move.card = card;
    move.to = to;
    move.amount = 0;
    struct logged event = rbki_carry_out_move(table, &move);
    event.info.kind = action->kind;
    event.info.amount = action->amount;
    event.info.cause_event = event.info.id;
    rbki_announce_witnessed(table, &event);
    *action = event.info;
    return true;
}

void rbki_enqueue_move(rbk_mastery *table, const struct card *card, uint16_t to, uint16_t marks) {
    enqueue(table,
            &(rbk_event){.kind = RBK_EVENT_MOVE,
                         .card = card->info.id,
                         .from = card->info.zone,
                         .to = to,
                         .cause = RBK_CAUSE_RULES,
                         .cause_event = table->last_event},
            marks);
}

static uint16_t obstacle_to_move(const rbk_mastery *table, const rbk_event *move) {
    const struct card *card = find_card(table, move->card);
    const struct card *champion = find_card(table, move->target);
    uint32_t zone = card->info.zone;
    if ((move->from && move->from != zone) || (champion && !is_champion(table, champion)) ||
        (zone != RBK_ZONE_DECK && (move->to == zone || destination_of(table, card, move) == zone)))
        return NO_EFFECT;
    if (move->flags & RBK_FLAG_TRANSFORMED && !is_report(move) && !rbki_can_transform(table, card))
        return NO_EFFECT;
    if (move->flags & RBK_FLAG_SACRIFICED && !is_report(move) &&
        (zone != RBK_ZONE_FIELD || (move->player && move->player != card->info.controller)))
        return NO_EFFECT;
    return zone == RBK_ZONE_FIELD && move->to == RBK_ZONE_GRAVEYARD &&
                   !(move->flags & RBK_FLAG_DESPITE_IMMORTALITY) && !is_report(move) &&
                   is_immortal(inquiry_of(table), card)
               ? RBK_CAUSE_IMMORTAL
               : 0;
}

static rbk_status begin_move(rbk_mastery *table, struct action *action, uint16_t player_given) {
    rbk_event *move = &action->info;
    const struct card *card = find_card(table, move->card);
    move->from = card->info.zone;
    move->to = destination_of(table, card, move);
    if (move->flags & RBK_FLAG_SACRIFICED)
        move->flags |= RBK_FLAG_DESTROYED;
    if (player_given && zone_fits(RBK_ZONE_FIELD, move->to))
        move->player = player_given;
    /* Replacement effects watch changes of zone, and this is none. */
    if (stays_in_deck(card, move))
        action->marks |= ACTION_FINAL;
    return RBK_OK;
}

static bool move(rbk_mastery *table, rbk_event *action) {
    uint16_t uncovered = whose_champion(table, action);
    *action = rbki_carry_out_move(table, action).info;
    if (UNLIKELY(uncovered))
        rbki_scatter_lineage(table, uncovered);
    if (UNLIKELY(action->flags & RBK_FLAG_SUPPRESSED))
        rbki_await_return(table, action);
    return true;
}

const struct action_steps rbki_move = {.obstacle = obstacle_to_move,
                                       .begin = begin_move,
                                       .reserve = rbki_reserve_for_leaving,
                                       .happen = move};

static void make_move(struct action *part, uint32_t card) {
    part->info.kind = RBK_EVENT_MOVE;
    part->info.card = card;
    part->info.amount = 0;
}

/*
 * Cards that go to a deck move in the order in which they lay, and are then arranged as their
 * player chose. So the log of the moves does not give that secret order away.
 */
static rbk_status split_move_all(rbk_mastery *table) {
    rbk_event whole = action_at(table, table->ready)->info;
    uint32_t count = zone_of(table, whole.player, whole.from)->count;
    bool is_ordered = whole.to == RBK_ZONE_DECK && count > 1 && whole.from != RBK_ZONE_OUTSIDE;
    TRY(rbki_reserve(table, QUEUE, 2 * (size_t)count, NULL));
    if (is_ordered && !rbki_take_answer(table, RBK_DECISION_ORDER_CARDS)) {
        TRY(rbki_reserve_options(table, count, NULL));
        FOR_EACH_CARD(card, table, whole.player, whole.from)
            add_option(table, card->info.id);
        return rbki_ask(table, RBK_DECISION_ORDER_CARDS, whole.player, whole.cause_entry);
    }
    uint32_t arranged = is_ordered && COUNT(table, ANSWER) == count ? count : 0;
    struct action *part = rbki_split_action(table, count + arranged, ACTION_JOINED);
    FOR_EACH_CARD(card, table, whole.player, whole.from)
        make_move(part++, card->info.id);
    for (uint32_t i = 0; i < arranged; i++, part++) {
        make_move(part, answer_at(table, whole.flags & RBK_FLAG_BOTTOM ? i : count - 1 - i));
        part->marks |= ACTION_ARRANGING;
        part->info.amount = i + 1 == arranged ? (int32_t)count : 0;
    }
    part->info.amount = (int32_t)count;
    return RBK_OK;
}

static bool sum_up_cards(rbk_mastery *table, rbk_event *whole) {
    /* If no card moved, RBK_FLAG_REPLACED says that there were some and an effect kept them. */
    if (whole->kind == RBK_EVENT_MOVE_ALL && !table->tally)
        whole->flags =
            (whole->flags & ~(uint32_t)RBK_FLAG_REPLACED) | (whole->amount ? RBK_FLAG_REPLACED : 0);
    whole->amount = table->tally;
    /* Each card that was drawn has been announced as a draw already. */
    return whole->amount && (whole->kind == RBK_EVENT_DRAW || rbki_announce(table, whole));
}

const struct action_steps rbki_move_all = {.split = split_move_all, .sum_up = sum_up_cards};

static rbk_status begin_from_deck(rbk_mastery *table, struct action *action, uint16_t player) {
    (void)table, (void)player;
    action->info.from = RBK_ZONE_DECK;
    if (action->info.kind == RBK_EVENT_MILL)
        action->info.to = RBK_ZONE_GRAVEYARD;
    return RBK_OK;
}

/*
 * A draw of several cards is split so that each meets the replacement effects alone. If one of
 * those turns it into several again, it is split only once it has met them all.
 */
static bool is_several_draws(const struct action *draw) {
    return draw->info.amount > 1 &&
           (draw->marks & ACTION_FINAL || !(draw->info.flags & RBK_FLAG_REPLACED));
}

static rbk_status split_draw(rbk_mastery *table) {
    struct action whole = *action_at(table, table->ready);
    /* One draw from the empty deck is as fatal as many. */
    uint32_t most = zone_of(table, whole.info.player, RBK_ZONE_DECK)->count + 1;
    uint32_t count = (uint32_t)whole.info.amount < most ? (uint32_t)whole.info.amount : most;
    TRY(rbki_reserve(table, QUEUE, count, NULL));
    struct action *parts = rbki_split_action(table, count, whole.marks & ACTION_FINAL);
    for (uint32_t i = 0; i < count; i++)
        parts[i].info.amount = 1;
    return RBK_OK;
}

static bool draw(rbk_mastery *table, rbk_event *action) {
    if (is_guest(table))
        return rbki_announce(table, action);
    uint32_t top = zone_of(table, action->player, RBK_ZONE_DECK)->first;
    player_of(table, action->player)->drew_from_nothing |= !top;
    table->are_checks_due = true;
    if (top)
        find_card(table, top)->sight.placed = EVERYONE;
    return top && rbki_move_as(table, action, top, action->to);
}

const struct action_steps rbki_draw = {.begin = begin_from_deck,
                                       .is_split = is_several_draws,
                                       .split = split_draw,
                                       .happen = draw,
                                       .sum_up = sum_up_cards};

static rbk_status split_mill(rbk_mastery *table) {
    rbk_event whole = action_at(table, table->ready)->info;
    const struct zone *deck = zone_of(table, whole.player, RBK_ZONE_DECK);
    uint32_t count = (uint32_t)whole.amount < deck->count ? (uint32_t)whole.amount : deck->count;
    uint32_t card = deck->first;
    TRY(rbki_reserve(table, QUEUE, count, NULL));
    struct action *parts = rbki_split_action(table, count, 0);
    for (uint32_t i = 0; i < count; i++, card = find_card(table, card)->next) {
        make_move(&parts[i], card);
        parts[i].info.flags |= RBK_FLAG_MILLED;
    }
    return RBK_OK;
}

const struct action_steps rbki_mill = {
    .begin = begin_from_deck, .split = split_mill, .sum_up = sum_up_cards};
