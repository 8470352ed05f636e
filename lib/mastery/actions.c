#include "mastery/actions.h"

#include "core/sized.h"
#include "mastery/cards.h"
#include "mastery/combat.h"
#include "mastery/log.h"
#include "mastery/masteries.h"
#include "mastery/names.h"
#include "mastery/schema.h"
#include "mastery/stack.h"

enum {
    NEEDS_CARD = 1,
    NEEDS_PLAYER = 2,
    NEEDS_AMOUNT = 4,
    NEEDS_COUNTER = 8,
    NEEDS_DESTINATION = 16,
    NEEDS_ENTRY = 32,
    NEEDS_FIELD = 64 /* Its card must be there. */
};

static unsigned needs_of(const rbk_event *action) {
    static const uint8_t NEEDS[LAST_ACTION + 1] = {
        [RBK_EVENT_MOVE] = NEEDS_CARD | NEEDS_DESTINATION,
        [RBK_EVENT_MOVE_ALL] = NEEDS_PLAYER | NEEDS_DESTINATION,
        [RBK_EVENT_DRAW] = NEEDS_PLAYER | NEEDS_AMOUNT | NEEDS_DESTINATION,
        [RBK_EVENT_MILL] = NEEDS_PLAYER | NEEDS_AMOUNT,
        [RBK_EVENT_DAMAGE] = NEEDS_CARD | NEEDS_FIELD | NEEDS_AMOUNT,
        [RBK_EVENT_ADD_COUNTERS] = NEEDS_COUNTER | NEEDS_AMOUNT,
        [RBK_EVENT_REMOVE_COUNTERS] = NEEDS_COUNTER | NEEDS_AMOUNT,
        [RBK_EVENT_MOVE_COUNTERS] = NEEDS_COUNTER | NEEDS_AMOUNT,
        [RBK_EVENT_GAIN_MASTERY] = NEEDS_PLAYER,
        [RBK_EVENT_LOSE_MASTERY] = NEEDS_PLAYER,
        [RBK_EVENT_CHANGE_DIRECTION] = NEEDS_PLAYER,
        [RBK_EVENT_LEVEL_UP] = NEEDS_CARD,
        [RBK_EVENT_DELEVEL] = NEEDS_PLAYER,
        [RBK_EVENT_ATTACK] = NEEDS_CARD | NEEDS_FIELD,
        [RBK_EVENT_DEFEND] = NEEDS_CARD | NEEDS_FIELD,
        [RBK_EVENT_RETALIATE] = NEEDS_CARD | NEEDS_FIELD,
        [RBK_EVENT_NEGATE] = NEEDS_ENTRY,
        [RBK_EVENT_COPY] = NEEDS_ENTRY,
        [RBK_EVENT_LOSE] = NEEDS_PLAYER,
    };
    unsigned needs = NEEDS[action->kind];
    bool is_on_mastery =
        !action->card || (action->kind == RBK_EVENT_MOVE_COUNTERS && !action->target);
    return needs & NEEDS_COUNTER && is_on_mastery ? needs | NEEDS_PLAYER : needs;
}

/* What an action lacks in order to mean anything, or null. */
static const char *missing_from(const rbk_event *action) {
    unsigned needs = needs_of(action);
    if (needs & NEEDS_CARD && !action->card)
        return "a card";
    if (needs & NEEDS_PLAYER && !action->player)
        return "a player";
    if (action->amount < 0 && action->kind != RBK_EVENT_ATTACK && action->kind != RBK_EVENT_CUSTOM)
        return "an amount from 0";
    if (needs & NEEDS_COUNTER && !action->counter)
        return "a kind of counter";
    if (needs & NEEDS_DESTINATION && !is_destination(action->to))
        return "a zone to go to";
    if (action->kind == RBK_EVENT_MOVE_ALL &&
        (!is_destination(action->from) || action->from == action->to))
        return "another zone to come from";
    if (action->kind == RBK_EVENT_MOVE_COUNTERS && action->card == action->target)
        return "two different places";
    return NULL;
}

static rbk_status check_meaning(const rbk_mastery *table, const rbk_event *action,
                                rbk_error *error) {
    const char *missing = missing_from(action);
    if (missing)
        return FAIL(error, RBK_INVALID_ARGUMENT, "missing-field", "%s needs %s",
                    rbk_event_key(action->kind), missing);
    if (action->card && !find_card(table, action->card))
        return FAIL_STALE(error, "card", action->card);
    if (action->target && !find_card(table, action->target))
        return FAIL_STALE(error, "card", action->target);
    if (needs_of(action) & NEEDS_ENTRY && action->entry - 1 >= table->last_entry)
        return FAIL_STALE(error, "entry", action->entry);
    if (action->kind == RBK_EVENT_GAIN_MASTERY && !rbki_find_definition(table, action->mastery))
        return FAIL_MASTERY(error, table, action->mastery);
    return RBK_OK;
}

static rbk_status check_rules(const rbk_mastery *table, const rbk_event *action, rbk_error *error) {
    const struct card *card = find_card(table, action->card);
    uint32_t player = action->player;
    if (player && !is_playing(table, player))
        return FAIL(error, RBK_ILLEGAL_ACTION, "player-lost", "player %d has lost", action->player);
    if (card && card->info.zone == RBK_ZONE_GONE)
        return FAIL_ABOUT(error, RBK_ILLEGAL_ACTION, action->card, "gone",
                          "that card has left the game");
    if (needs_of(action) & NEEDS_ENTRY && !rbki_find_stacked(table, action->entry))
        return FAIL_STALE(error, "entry", action->entry);
    if (needs_of(action) & NEEDS_FIELD && !find_on_field(table, action->card))
        return FAIL_OFF_FIELD(error, action->card);
    if (action->kind == RBK_EVENT_LEVEL_UP && card &&
        (!rbki_has_trait(card, RBK_NAME_CHAMPION) || card->info.zone == RBK_ZONE_FIELD))
        return FAIL_ABOUT(error, RBK_ILLEGAL_ACTION, action->card, "not-a-champion",
                          "leveling up takes a Champion that is not on the field");
    if (action->kind == RBK_EVENT_DELEVEL && (!player_of(table, player)->info.champion ||
                                              !zone_of(table, player, RBK_ZONE_LINEAGE)->count))
        return FAIL(error, RBK_ILLEGAL_ACTION, "no-lineage", "no card lies under that champion");
    return rbki_check_combat(table, action, error);
}

struct holder rbki_holder_in(const rbk_mastery *table, const rbk_event *action, uint32_t card) {
    if (card)
        return rbki_holder(table, RBK_ON_CARD, card);
    if (action->mastery && action->mastery != player_of(table, action->player)->info.mastery)
        return (struct holder){0};
    return rbki_holder(table, RBK_ON_MASTERY, action->player);
}

static bool can_move(const rbk_mastery *table, const rbk_event *move) {
    uint32_t zone = find_card(table, move->card)->info.zone;
    return (!move->from || move->from == zone) && (move->to != zone || zone == RBK_ZONE_DECK);
}

bool rbki_is_possible(const rbk_mastery *table, const rbk_event *action) {
    if (has_failed(action) || check_meaning(table, action, NULL) != RBK_OK ||
        check_rules(table, action, NULL) != RBK_OK)
        return false;
    if (needs_of(action) & NEEDS_AMOUNT && !action->amount && !(action->flags & RBK_FLAG_ALL))
        return false;
    switch (action->kind) {
    case RBK_EVENT_MOVE: return can_move(table, action);
    case RBK_EVENT_MOVE_COUNTERS:
        return rbki_holder_in(table, action, action->card).id &&
               rbki_holder_in(table, action, action->target).id;
    case RBK_EVENT_ADD_COUNTERS:
    case RBK_EVENT_REMOVE_COUNTERS: return rbki_holder_in(table, action, action->card).id;
    case RBK_EVENT_LOSE_MASTERY:
    case RBK_EVENT_CHANGE_DIRECTION: return rbki_holder_in(table, action, 0).id;
    case RBK_EVENT_NEGATE:
        return !(rbki_find_stacked(table, action->entry)->info.flags & RBK_ENTRY_FLAG_UNNEGATABLE);
    default: return true;
    }
}

void rbki_enqueue(rbk_mastery *table, const rbk_event *action, uint16_t marks) {
    *APPEND(struct action, table, QUEUE) = (struct action){.info = *action, .marks = marks};
}

/* With nothing queued, what is wrong with an action is known now, and worth a reason. */
static rbk_status check_at_once(const rbk_mastery *table, const rbk_event *action,
                                rbk_error *error) {
    /* A resolution does as much as it can, so there an impossible instruction merely fails. */
    if (!table->resolving.info.id)
        TRY(check_rules(table, action, error));
    if (action->kind != RBK_EVENT_ADD_COUNTERS)
        return RBK_OK;
    struct holder holder = rbki_holder_in(table, action, action->card);
    return rbki_counters_fit(table, holder, action->counter, action->amount) ? RBK_OK
                                                                             : FAIL_COUNTERS(error);
}

static uint32_t flags_read_by(uint32_t kind) {
    enum {
        ARRIVAL = RBK_FLAG_BOTTOM | RBK_FLAG_FACE_DOWN
    };
    switch (kind) {
    case RBK_EVENT_MOVE: return ARRIVAL | RBK_FLAG_COMBAT | RBK_FLAG_MILLED;
    case RBK_EVENT_MOVE_ALL:
    case RBK_EVENT_DRAW: return ARRIVAL;
    case RBK_EVENT_DAMAGE: return RBK_FLAG_COMBAT | RBK_FLAG_UNPREVENTABLE;
    case RBK_EVENT_COMBAT_DAMAGE: return RBK_FLAG_UNPREVENTABLE;
    case RBK_EVENT_REMOVE_COUNTERS:
    case RBK_EVENT_MOVE_COUNTERS: return RBK_FLAG_ALL | RBK_FLAG_EXACT;
    case RBK_EVENT_CHANGE_DIRECTION: return TURN_FLAGS | RBK_FLAG_OPTIONAL;
    default: return 0;
    }
}

/* What a kind does not read never reaches a filter or the log, so it can get a meaning later. */
static void clear_unread(rbk_event *action) {
    uint32_t kind = action->kind;
    action->flags &= flags_read_by(kind) | RBK_FLAG_TOGETHER;
    if (kind == RBK_EVENT_CUSTOM)
        return;
    unsigned needs = needs_of(action);
    bool moves = kind == RBK_EVENT_MOVE || kind == RBK_EVENT_MOVE_ALL;
    bool counts = needs & NEEDS_COUNTER, turns = kind == RBK_EVENT_CHANGE_DIRECTION;
    action->label = 0;
    if (!counts && !(needs & NEEDS_CARD))
        action->card = 0;
    if (kind != RBK_EVENT_MOVE_COUNTERS && kind != RBK_EVENT_ATTACK)
        action->target = 0;
    if (!(needs & NEEDS_ENTRY))
        action->entry = 0;
    if (!moves && !(needs & NEEDS_AMOUNT) && kind != RBK_EVENT_ATTACK)
        action->amount = 0;
    if (!moves)
        action->from = 0;
    if (!turns && !(needs & NEEDS_DESTINATION))
        action->to = 0;
    if (!counts && kind != RBK_EVENT_MOVE)
        action->counter = 0;
    if (!counts && !turns && kind != RBK_EVENT_GAIN_MASTERY && kind != RBK_EVENT_LOSE_MASTERY)
        action->mastery = 0;
}

static void fill_defaults(const rbk_mastery *table, rbk_event *action, bool is_report) {
    const rbk_entry *resolving = &table->resolving.info;
    clear_unread(action);
    if (action->kind == RBK_EVENT_DRAW && !action->to)
        action->to = RBK_ZONE_HAND;
    if (!action->player && needs_of(action) & NEEDS_PLAYER)
        action->player = resolving->controller;
    if (!action->source && !is_report)
        action->source = resolving->source;
    rbki_blame_host(table, action);
    if (is_report)
        action->cause = RBK_CAUSE_REPORT;
}

rbk_status rbki_propose(rbk_mastery *table, const rbk_event *action, bool is_report,
                        rbk_error *error) {
    rbk_event wanted;
    TRY(rbki_begin_change(table, error));
    TRY(rbki_read_input(table, &rbki_event_schema, &wanted, action, error));
    if (!wanted.kind || wanted.kind > LAST_ACTION)
        return FAIL(error, RBK_INVALID_ARGUMENT, "not-an-action", "'%s' is not an action",
                    rbk_event_key(wanted.kind));
    if (wanted.source && !find_card(table, wanted.source))
        return FAIL_STALE(error, "card", wanted.source);
    if (wanted.kind == RBK_EVENT_COMBAT_DAMAGE && is_guest(table) && !is_report)
        return FAIL(error, RBK_ILLEGAL_ACTION, "guest", "a guest deals no combat damage");
    fill_defaults(table, &wanted, is_report);
    TRY(check_meaning(table, &wanted, error));
    if (!has_actions(table))
        TRY(check_at_once(table, &wanted, error));
    if (COUNT(table, QUEUE) - table->applied >= RBK_MASTERY_MAX_ACTIONS)
        return FAIL_LIMIT(error, "actions", RBK_MASTERY_MAX_ACTIONS);

    rbki_tidy(table);
    rbki_enqueue(table, &wanted,
                 (wanted.flags & RBK_FLAG_TOGETHER ? ACTION_JOINED : 0) |
                     (is_report ? ACTION_REPORTED | ACTION_FINAL : 0));
    return rbki_end_change(table);
}

rbk_status rbk_mastery_act(rbk_mastery *table, const rbk_event *action, rbk_error *error) {
    return rbki_propose(table, action, false, error);
}

rbk_status rbk_mastery_get_outcome(const rbk_mastery *table, rbk_event *outcome) {
    return table ? rbki_sized_write(outcome, &table->outcome, sizeof *outcome)
                 : RBK_INVALID_ARGUMENT;
}
