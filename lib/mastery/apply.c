/* Actions as they happen. Each function says whether its action did. */
#include "mastery/abilities.h"
#include "mastery/actions.h"
#include "mastery/cards.h"
#include "mastery/combat.h"
#include "mastery/log.h"
#include "mastery/masteries.h"
#include "mastery/stack.h"

static bool emit(rbk_mastery *table, rbk_event *event) {
    rbki_emit(table, event);
    return true;
}

static bool is_unit(const struct card *card) {
    return card_is(card, RBK_NAME_ALLY) || card_is(card, RBK_NAME_CHAMPION);
}

struct logged rbki_carry_out_move(rbk_mastery *table, const rbk_event *move) {
    struct card *card = find_card(table, move->card);
    struct sighting before = rbki_sight(card);
    rbk_event event = *move;
    event.from = card->info.zone;
    event.player = card->info.controller;
    event.former_alias = card->info.alias;
    if (event.from == RBK_ZONE_FIELD && card->info.flags & RBK_CARD_EPHEMERAL)
        event.to = RBK_ZONE_BANISHMENT;
    bool dies = event.from == RBK_ZONE_FIELD && event.to == RBK_ZONE_GRAVEYARD && is_unit(card);

    uint32_t champion = player_of(table, card->info.owner)->info.champion;
    struct stance to = {(uint8_t)event.to, (uint8_t)move->player,
                        (move->flags & RBK_FLAG_FACE_DOWN) != 0};
    rbki_move_card(table, card, to, event.to == RBK_ZONE_DECK && !(move->flags & RBK_FLAG_BOTTOM));
    if (event.to == RBK_ZONE_FIELD)
        event.player = card->info.controller;
    if (champion && player_of(table, card->info.owner)->info.champion == event.card)
        event.flags |= RBK_FLAG_LEVEL;

    struct logged moved = rbki_witness(table, &event);
    moved.saw_former_alias = before.sees_card;
    moved.card.sees_face |= before.sees_face;
    rbki_record(table, &moved);
    if (event.counter && event.amount) {
        rbki_change_counters(table, (struct holder){event.card, RBK_ON_CARD}, event.counter,
                             event.amount);
        struct logged marked = moved;
        marked.info.player = card->info.controller;
        rbki_follow_up(table, &marked, RBK_EVENT_ADD_COUNTERS);
    }
    if (event.to == RBK_ZONE_FIELD)
        rbki_follow_up(table, &moved, RBK_EVENT_ENTER);
    if (dies)
        rbki_follow_up(table, &moved, RBK_EVENT_DIE);
    if (dies && event.flags & RBK_FLAG_COMBAT && event.source)
        rbki_follow_up(table, &moved, RBK_EVENT_KILL);
    return moved;
}

/* Draws and changes of level are moves first, and are then logged as what they are. */
static bool move_as(rbk_mastery *table, rbk_event *action, uint32_t card, uint16_t to) {
    rbk_event move = *action;
    move.kind = RBK_EVENT_MOVE;
    move.card = card;
    move.to = to;
    move.amount = 0;
    struct logged event = rbki_carry_out_move(table, &move);
    event.info.kind = action->kind;
    event.info.amount = action->amount;
    event.info.cause_event = event.info.id;
    rbki_record(table, &event);
    *action = event.info;
    return true;
}

static bool draw(rbk_mastery *table, rbk_event *action) {
    uint32_t top = zone_of(table, action->player, RBK_ZONE_DECK)->first;
    player_of(table, action->player)->drew_from_nothing |= !top;
    return top && move_as(table, action, top, action->to);
}

static bool delevel(rbk_mastery *table, rbk_event *action) {
    uint32_t top = player_of(table, action->player)->info.champion;
    rbki_crown(table, find_card(table, zone_of(table, action->player, RBK_ZONE_LINEAGE)->last));
    action->flags |= RBK_FLAG_LEVEL;
    return move_as(table, action, top, RBK_ZONE_MATERIAL);
}

static bool damage(rbk_mastery *table, rbk_event *action) {
    struct card *card = find_card(table, action->card);
    bool is_combat = action->flags & RBK_FLAG_COMBAT;
    if (!has_lethal_damage(card))
        card->killer = is_combat ? action->source : 0;
    rbki_set_damage(table, card, clamp_amount((int64_t)card->info.damage + action->amount));
    if (!has_lethal_damage(card))
        card->killer = 0;
    struct logged dealt = rbki_witness(table, action);
    rbki_record(table, &dealt);
    if (is_combat)
        rbki_follow_up(table, &dealt, RBK_EVENT_HIT);
    table->was_unit_hit |= is_combat;
    *action = dealt.info;
    return true;
}

static bool fits(rbk_mastery *table, struct holder holder, const rbk_event *action) {
    bool has_room = rbki_counters_fit(table, holder, action->counter, action->amount);
    if (!has_room)
        rbki_abandon(table, RBK_CAUSE_COUNTER_LIMIT);
    return has_room;
}

static bool add_counters(rbk_mastery *table, rbk_event *action) {
    struct holder holder = rbki_holder_in(table, action, action->card);
    if (!fits(table, holder, action))
        return false;
    rbki_change_counters(table, holder, action->counter, action->amount);
    return emit(table, action);
}

static bool take_counters(rbk_mastery *table, rbk_event *action) {
    struct holder from = rbki_holder_in(table, action, action->card);
    int32_t there = rbki_count_counters(table, from, action->counter);
    if (there < action->amount)
        action->amount = action->flags & RBK_FLAG_EXACT ? 0 : there;
    bool moves = action->kind == RBK_EVENT_MOVE_COUNTERS;
    if (!action->amount ||
        (moves && !fits(table, rbki_holder_in(table, action, action->target), action)))
        return false;
    rbki_change_counters(table, from, action->counter, -action->amount);
    emit(table, action);
    if (!moves)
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
    return add_counters(table, &arrival);
}

static bool change_mastery(rbk_mastery *table, rbk_event *action) {
    bool gains = action->kind == RBK_EVENT_GAIN_MASTERY;
    rbk_event lost = *action;
    lost.kind = RBK_EVENT_LOSE_MASTERY;
    lost.mastery = player_of(table, action->player)->info.mastery;
    if (gains && lost.mastery)
        emit(table, &lost);
    rbki_set_mastery(table, action->player, gains ? action->mastery : 0);
    return emit(table, action);
}

static bool change_direction(rbk_mastery *table, rbk_event *action) {
    rbk_player *player = &player_of(table, action->player)->info;
    if (!player->direction || !is_direction(action->to) || action->to == player->direction)
        return false;
    action->from = player->direction;
    action->flags &= ~(uint32_t)TURN_FLAGS;
    action->flags |= rbki_turn_flags(action->from, action->to);
    player->direction = action->to;
    return emit(table, action);
}

static bool begin_turn(rbk_mastery *table, rbk_event *action) {
    if (!action->player)
        return false;
    table->state.turn_player = action->player;
    next_id(&table->state.turn);
    table->opportunity = 0;
    return emit(table, action);
}

static bool end_turn(rbk_mastery *table, rbk_event *action) {
    if (table->attack.id) {
        rbk_event end = *action;
        end.kind = RBK_EVENT_END_COMBAT;
        rbki_carry_out_combat(table, &end);
    }
    rbki_expire_abilities(table, RBK_UNTIL_END_OF_TURN);
    for (uint32_t i = 0; i < COUNT(table, WOUNDED); i++) {
        struct card *card = find_card(table, ITEMS(uint32_t, table, WOUNDED)[i]);
        if (player_of(table, card->info.owner)->info.champion != card->info.id)
            card->info.damage = 0;
    }
    rbki_prune_wounded(table);
    return emit(table, action);
}

/* A champion that is slain stays where it is, so that the end of the game can be looked at. */
static bool lose(rbk_mastery *table, rbk_event *action) {
    if (action->card) {
        rbk_event death = *action;
        death.kind = RBK_EVENT_DIE;
        death.flags |= death.source ? RBK_FLAG_COMBAT : 0;
        struct logged died = rbki_witness(table, &death);
        rbki_record(table, &died);
        if (death.source)
            rbki_follow_up(table, &died, RBK_EVENT_KILL);
    }
    player_of(table, action->player)->info.has_lost = true;
    return emit(table, action);
}

static bool carry_out(rbk_mastery *table, rbk_event *action) {
    switch (action->kind) {
    case RBK_EVENT_MOVE: *action = rbki_carry_out_move(table, action).info; return true;
    case RBK_EVENT_DRAW: return is_guest(table) ? emit(table, action) : draw(table, action);
    case RBK_EVENT_DAMAGE: return damage(table, action);
    case RBK_EVENT_ADD_COUNTERS: return add_counters(table, action);
    case RBK_EVENT_REMOVE_COUNTERS:
    case RBK_EVENT_MOVE_COUNTERS: return take_counters(table, action);
    case RBK_EVENT_GAIN_MASTERY:
    case RBK_EVENT_LOSE_MASTERY: return change_mastery(table, action);
    case RBK_EVENT_CHANGE_DIRECTION: return change_direction(table, action);
    case RBK_EVENT_LEVEL_UP: return move_as(table, action, action->card, RBK_ZONE_FIELD);
    case RBK_EVENT_DELEVEL: return delevel(table, action);
    case RBK_EVENT_ATTACK:
    case RBK_EVENT_DEFEND:
    case RBK_EVENT_RETALIATE:
    case RBK_EVENT_COMBAT_DAMAGE:
    case RBK_EVENT_END_COMBAT: return rbki_carry_out_combat(table, action);
    case RBK_EVENT_BEGIN_TURN: return begin_turn(table, action);
    case RBK_EVENT_END_TURN: return end_turn(table, action);
    case RBK_EVENT_NEGATE: return rbki_negate(table, action);
    case RBK_EVENT_COPY: return rbki_copy(table, action);
    case RBK_EVENT_OPEN_WINDOW: table->is_window_open = !is_guest(table); break;
    case RBK_EVENT_LOSE: return lose(table, action);
    default: break;
    }
    return emit(table, action);
}

static bool arrange(rbk_mastery *table, const rbk_event *move) {
    struct card *card = find_card(table, move->card);
    if (card && card->info.zone == RBK_ZONE_DECK) {
        rbki_unlink_card(table, card);
        rbki_link_card(table, card, !(move->flags & RBK_FLAG_BOTTOM));
    }
    return false;
}

static bool sum_up(rbk_mastery *table, struct action *summary) {
    rbk_event *whole = &summary->info;
    if (summary->marks & ACTION_PART)
        return false;
    int32_t done = table->tally;
    table->tally = 0;
    if (whole->kind == RBK_EVENT_COMBAT_DAMAGE)
        return rbki_carry_out_combat(table, whole);
    /* Having no cards to move is told apart from being kept from moving them. */
    if (whole->kind == RBK_EVENT_MOVE_ALL && !done)
        whole->flags =
            (whole->flags & ~(uint32_t)RBK_FLAG_REPLACED) | (whole->amount ? RBK_FLAG_REPLACED : 0);
    whole->amount = done;
    return done && (whole->kind == RBK_EVENT_DRAW || emit(table, whole));
}

static bool happen(rbk_mastery *table, struct action *action) {
    if (action->marks & ACTION_ARRANGING)
        return arrange(table, &action->info);
    if (action->marks & ACTION_SUMMARY)
        return sum_up(table, action);
    if (action->marks & ACTION_SERVED)
        return !has_failed(&action->info);
    return rbki_is_possible(table, &action->info) && carry_out(table, &action->info);
}

static bool is_request(const rbk_mastery *table, const struct action *action) {
    return is_guest(table) && action->info.kind <= RBK_EVENT_DAMAGE && !has_failed(&action->info) &&
           !(action->marks & (ACTION_REPORTED | ACTION_SERVED));
}

static void stop_for_request(rbk_mastery *table, const struct action *request) {
    const rbk_entry *entry = &table->resolving.info;
    table->stop = (rbk_stop){.kind = RBK_STOP_REQUEST,
                             .entry = entry->id,
                             .ability = entry->ability,
                             .source = request->info.source,
                             .player = entry->controller,
                             .tag = entry->tag,
                             .label = entry->label,
                             .stage = request->stage};
}

static void conclude(rbk_mastery *table, struct action *action, bool happened) {
    rbk_event *outcome = &action->info;
    bool is_hosts = outcome->cause == RBK_CAUSE_HOST || outcome->cause == RBK_CAUSE_RESOLUTION;
    table->are_checks_due |= happened || outcome->kind == RBK_EVENT_DRAW;
    if (action->marks & ACTION_PART) {
        table->tally = clamp_amount(table->tally + happened);
    } else if (is_hosts) {
        if (!happened) {
            outcome->flags |= RBK_FLAG_FAILED;
            outcome->amount = 0;
        }
        table->outcome = outcome->id ? *outcome : rbki_witness(table, outcome).info;
    }
    /* Shifting the queue only when half of it is done keeps a long one linear. */
    if (2 * ++table->applied >= COUNT(table, QUEUE)) {
        rbki_erase(table, QUEUE, 0, table->applied);
        table->ready -= table->applied;
        table->applied = 0;
    }
}

rbk_status rbki_apply_action(rbk_mastery *table) {
    struct action action = *action_at(table, table->applied);
    if (is_request(table, &action)) {
        stop_for_request(table, &action);
        return RBK_OK;
    }
    if (action.info.kind == RBK_EVENT_GAIN_MASTERY && !has_failed(&action.info)) {
        rbk_status status = rbki_make_room_for_mastery(table, action.info.mastery, NULL);
        if (status == RBK_OUT_OF_MEMORY)
            return status;
        if (status == RBK_LIMIT) {
            rbki_abandon(table, RBK_CAUSE_TABLE_LIMIT);
            action.info.flags |= RBK_FLAG_FAILED;
        }
    }
    conclude(table, &action, happen(table, &action));
    return RBK_OK;
}
