#include "mastery/actions.h"
#include "mastery/cards.h"
#include "mastery/combat.h"
#include "mastery/decisions.h"
#include "mastery/log.h"
#include "mastery/stack.h"

uint32_t rbki_turn_flags(uint32_t from, uint32_t to) {
    int32_t start = (int32_t)from, end = (int32_t)to;
    return (rbk_direction_is_adjacent(start, end) ? RBK_FLAG_ADJACENT : 0) |
           (rbk_direction_clockwise(start) == end ? RBK_FLAG_CLOCKWISE : 0) |
           (rbk_direction_opposite(start) == end ? RBK_FLAG_OPPOSITE : 0);
}

static uint32_t open_directions(const rbk_event *turn) {
    uint32_t open = 0, required = turn->flags & TURN_FLAGS;
    for (uint32_t direction = RBK_NORTH; turn->from && direction <= RBK_WEST; direction *= 2)
        if (direction != turn->from && (!turn->to || turn->to & direction) &&
            (rbki_turn_flags(turn->from, direction) & required) == required)
            open |= direction;
    return open;
}

/* Narrows `turn->to` to one direction, unless it has to ask first. */
static rbk_status choose_direction(rbk_mastery *table, rbk_event *turn) {
    turn->from = player_of(table, turn->player)->info.direction;
    uint32_t open = open_directions(turn), chosen = open;
    bool is_optional = turn->flags & RBK_FLAG_OPTIONAL;
    if (open && (is_optional || open & (open - 1))) {
        if (!rbki_take_answer(table, RBK_DECISION_DIRECTION)) {
            TRY(rbki_reserve(table, OPTIONS, 4, NULL));
            if (is_optional)
                add_option(table, RBK_NO);
            for (uint32_t direction = RBK_NORTH; direction <= RBK_WEST; direction *= 2)
                if (open & direction)
                    add_option(table, direction);
            return rbki_ask(table, RBK_DECISION_DIRECTION, turn->player, turn->cause_entry);
        }
        chosen = answer_at(table, 0) & open;
        if (!chosen) {
            rbk_event declined = *turn;
            declined.kind = RBK_EVENT_DECLINE;
            declined.label = turn->cause_label;
            rbki_emit(table, &declined);
        }
    }
    turn->to = (uint16_t)chosen;
    turn->flags &= ~(uint32_t)TURN_FLAGS;
    turn->flags |= chosen ? rbki_turn_flags(turn->from, chosen) : RBK_FLAG_FAILED;
    return RBK_OK;
}

static void complete_move(rbk_event *move, const struct card *card, uint16_t new_controller) {
    move->from = card->info.zone;
    if (move->from == RBK_ZONE_FIELD && card->info.flags & RBK_CARD_EPHEMERAL)
        move->to = RBK_ZONE_BANISHMENT;
    if (move->to == RBK_ZONE_FIELD && new_controller)
        move->player = new_controller;
}

/* Fills in what replacement effects and triggers will want to know. */
static void complete(const rbk_mastery *table, rbk_event *action) {
    const struct card *card = find_card(table, action->card);
    uint16_t given = action->player;
    if (card)
        action->player = card->info.controller;
    if (card && action->kind == RBK_EVENT_MOVE)
        complete_move(action, card, given);
    switch (action->kind) {
    case RBK_EVENT_MOVE_COUNTERS:
        if (action->card && action->target)
            break;
        action->player = given;
        action->mastery = player_of(table, given)->info.mastery;
        break;
    case RBK_EVENT_ADD_COUNTERS:
    case RBK_EVENT_REMOVE_COUNTERS:
        action->mastery = card ? 0 : player_of(table, given)->info.mastery;
        break;
    case RBK_EVENT_LOSE_MASTERY:
    case RBK_EVENT_CHANGE_DIRECTION: action->mastery = player_of(table, given)->info.mastery; break;
    case RBK_EVENT_MILL:
        action->to = RBK_ZONE_GRAVEYARD;
        action->from = RBK_ZONE_DECK;
        break;
    case RBK_EVENT_DRAW: action->from = RBK_ZONE_DECK; break;
    case RBK_EVENT_BEGIN_TURN:
        action->player = given ? given : rbki_playing_from(table, in_turn_order(table, 1));
        break;
    case RBK_EVENT_NEGATE:
    case RBK_EVENT_COPY:
        if (!given || action->kind == RBK_EVENT_NEGATE)
            action->player = rbki_find_stacked(table, action->entry)->info.controller;
        break;
    case RBK_EVENT_COMBAT_DAMAGE:
    case RBK_EVENT_END_COMBAT:
    case RBK_EVENT_END_PHASE:
    case RBK_EVENT_END_TURN:
    case RBK_EVENT_OPEN_WINDOW:
        action->player = rbki_playing_from(table, table->state.turn_player);
        break;
    case RBK_EVENT_CUSTOM: action->player = given ? given : action->player; break;
    default: break;
    }
    if (action->flags & RBK_FLAG_ALL && action->counter && action->player)
        action->amount = rbki_count_counters(table, rbki_holder_in(table, action, action->card),
                                             action->counter);
    action->flags &= ~(uint32_t)RBK_FLAG_ALL;
}

static rbk_status begin(rbk_mastery *table) {
    rbk_event action = action_at(table, table->ready)->info;
    if (!rbki_is_possible(table, &action))
        action.flags |= RBK_FLAG_FAILED;
    else
        complete(table, &action);
    if (action.kind == RBK_EVENT_CHANGE_DIRECTION && !has_failed(&action)) {
        TRY(choose_direction(table, &action));
        if (table->decision.kind)
            return RBK_OK;
    }
    struct action *begun = action_at(table, table->ready);
    begun->info = action;
    begun->marks |= ACTION_BEGUN;
    COUNT(table, REPLACED) = 0;
    return RBK_OK;
}

/*
 * Puts `count` copies of the current action before it, for the caller to make into its parts. They
 * take its place in a simultaneous group, and it stays behind to sum them up.
 */
static struct action *split(rbk_mastery *table, uint32_t count, uint16_t marks) {
    struct action *parts = rbki_insert(table, QUEUE, table->ready, count), *whole = &parts[count];
    for (uint32_t i = 0; i < count; i++) {
        parts[i] = (struct action){.info = whole->info, .marks = marks | ACTION_PART};
        parts[i].info.flags &= ~(uint32_t)RBK_FLAG_REPLACED;
    }
    if (count) {
        parts[0].marks = (parts[0].marks & ~ACTION_JOINED) | (whole->marks & ACTION_JOINED);
        whole->marks |= ACTION_JOINED;
    }
    whole->marks |= ACTION_SUMMARY;
    return parts;
}

static void make_move(struct action *part, uint32_t card) {
    part->info.kind = RBK_EVENT_MOVE;
    part->info.card = card;
    part->info.amount = 0;
}

static uint32_t at_most(int32_t wanted, uint32_t most) {
    return (uint32_t)wanted < most ? (uint32_t)wanted : most;
}

static rbk_status split_draw(rbk_mastery *table, struct action draw) {
    /* One draw from the empty deck is as fatal as many. */
    uint32_t count =
        at_most(draw.info.amount, zone_of(table, draw.info.player, RBK_ZONE_DECK)->count + 1);
    TRY(rbki_reserve(table, QUEUE, count, NULL));
    struct action *parts = split(table, count, draw.marks & ACTION_FINAL);
    for (uint32_t i = 0; i < count; i++)
        parts[i].info.amount = 1;
    return RBK_OK;
}

static rbk_status split_mill(rbk_mastery *table, rbk_event mill) {
    const struct zone *deck = zone_of(table, mill.player, RBK_ZONE_DECK);
    uint32_t count = at_most(mill.amount, deck->count), card = deck->first;
    TRY(rbki_reserve(table, QUEUE, count, NULL));
    struct action *parts = split(table, count, 0);
    for (uint32_t i = 0; i < count; i++, card = find_card(table, card)->next) {
        make_move(&parts[i], card);
        parts[i].info.flags |= RBK_FLAG_MILLED;
    }
    return RBK_OK;
}

/* The cards move in the order in which they lay, and only then take the secret one. */
static rbk_status split_move_all(rbk_mastery *table, rbk_event move) {
    uint32_t count = zone_of(table, move.player, move.from)->count;
    bool is_ordered = move.to == RBK_ZONE_DECK && count > 1 && move.from != RBK_ZONE_OUTSIDE;
    TRY(rbki_reserve(table, QUEUE, 2 * (size_t)count, NULL));
    if (is_ordered && !rbki_take_answer(table, RBK_DECISION_ORDER_CARDS)) {
        TRY(rbki_reserve(table, OPTIONS, count, NULL));
        FOR_EACH_CARD(card, table, move.player, move.from)
            add_option(table, card->info.id);
        return rbki_ask(table, RBK_DECISION_ORDER_CARDS, move.player, move.cause_entry);
    }
    uint32_t arranged = is_ordered && COUNT(table, ANSWER) == count ? count : 0;
    struct action *part = split(table, count + arranged, ACTION_JOINED);
    FOR_EACH_CARD(card, table, move.player, move.from)
        make_move(part++, card->info.id);
    for (uint32_t i = 0; i < arranged; i++, part++) {
        make_move(part, answer_at(table, move.flags & RBK_FLAG_BOTTOM ? i : count - 1 - i));
        part->marks |= ACTION_ARRANGING;
    }
    part->info.amount = (int32_t)count;
    return RBK_OK;
}

static rbk_status split_combat_damage(rbk_mastery *table) {
    uint32_t count = rbki_list_blows(table, NULL);
    TRY(rbki_reserve(table, QUEUE, count, NULL));
    rbki_list_blows(table, split(table, count, ACTION_JOINED));
    return RBK_OK;
}

/* Each card drawn meets the replacements alone. If those make it several, they meet no more. */
static bool is_several_draws(const rbk_mastery *table, const struct action *action) {
    return action->info.kind == RBK_EVENT_DRAW && action->info.amount > 1 && !is_guest(table) &&
           (action->marks & ACTION_FINAL || !(action->info.flags & RBK_FLAG_REPLACED));
}

static rbk_status pass_on(rbk_mastery *table) {
    table->ready++;
    return RBK_OK;
}

rbk_status rbki_prepare_action(rbk_mastery *table) {
    struct action *action = action_at(table, table->ready);
    if (action->marks & (ACTION_SUMMARY | ACTION_ARRANGING))
        return pass_on(table);
    if (!(action->marks & ACTION_BEGUN))
        return begin(table);
    if (!rbki_is_possible(table, &action->info)) {
        action->info.flags |= RBK_FLAG_FAILED;
        return pass_on(table);
    }
    if (is_several_draws(table, action))
        return split_draw(table, *action);
    if (!(action->marks & ACTION_FINAL))
        return rbki_replace_action(table);
    /* A guest's host gets these whole. */
    switch (is_guest(table) ? 0 : action->info.kind) {
    case RBK_EVENT_MILL: return split_mill(table, action->info);
    case RBK_EVENT_MOVE_ALL: return split_move_all(table, action->info);
    case RBK_EVENT_COMBAT_DAMAGE: return split_combat_damage(table);
    default: return pass_on(table);
    }
}

void rbki_abandon(rbk_mastery *table, uint16_t cause) {
    rbki_reach_limit(table, cause);
    if (!table->resolving.info.id)
        return;
    table->resolving.marks |= ENTRY_ENDING | ENTRY_ABANDONED;
    for (uint32_t i = table->applied; i < COUNT(table, QUEUE); i++)
        if (action_at(table, i)->info.cause == RBK_CAUSE_RESOLUTION)
            action_at(table, i)->info.flags |= RBK_FLAG_FAILED;
}
