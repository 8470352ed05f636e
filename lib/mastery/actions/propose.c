#include "mastery/actions/propose.h"

#include "mastery/actions/families.h"
#include "mastery/rules/inquiry.h"
#include "mastery/state/entries.h"

static unsigned needs_of(const rbk_event *action) {
    const struct event_kind *row = kind_of(action->kind);
    /* Counters that are on no card, or go to none, are on a player's mastery. */
    bool is_on_mastery =
        row->needs & ITS_COUNTER && (!action->card || (row->reads & ITS_TARGET && !action->target));
    return is_on_mastery ? row->needs | ITS_PLAYER : row->needs;
}

/* What an action lacks in order to mean anything, or null. */
static const char *missing_from(const rbk_event *action, unsigned needs) {
    const struct event_kind *row = kind_of(action->kind);
    if (needs & ITS_CARD && !action->card)
        return "a card";
    if (needs & ITS_PLAYER && !action->player)
        return "a player";
    if (action->amount < 0 && !(row->reads & ITS_SIGN))
        return "an amount from 0";
    if (needs & ITS_COUNTER && !action->counter)
        return "a kind of counter";
    if (needs & ITS_TO && !is_destination(action->to))
        return "a zone to go to";
    if (needs & ITS_LABEL && !action->label)
        return "a label";
    if (action->kind == RBK_EVENT_MOVE_ALL &&
        (!is_destination(action->from) || action->from == action->to))
        return "another zone to come from";
    bool goes_nowhere = action->kind == RBK_EVENT_MOVE_COUNTERS && action->card == action->target;
    return goes_nowhere ? "two different places" : NULL;
}

static rbk_status check_meaning(const rbk_mastery *table, const rbk_event *action, unsigned needs,
                                rbk_error *error) {
    const char *missing = missing_from(action, needs);
    if (missing)
        return FAIL(error, RBK_INVALID_ARGUMENT, "missing-field", "%s needs %s",
                    event_key(action->kind), missing);
    if (action->card && !find_card(table, action->card))
        return FAIL_STALE(error, "card", action->card);
    if (action->target && !find_card(table, action->target))
        return FAIL_STALE(error, "card", action->target);
    if (needs & ITS_ENTRY && action->entry - 1 >= table->last_entry)
        return FAIL_STALE(error, "entry", action->entry);
    if (needs & ITS_MASTERY && !rbki_find_mastery(table, action->mastery))
        return FAIL_MASTERY(error, table, action->mastery);
    return RBK_OK;
}

static rbk_status check_rules(const rbk_mastery *table, const rbk_event *action, unsigned needs,
                              rbk_error *error) {
    const struct action_steps *steps = kind_of(action->kind)->steps;
    const struct card *card = find_card(table, action->card);
    uint32_t zone = card ? card->info.zone : 0;
    if (action->player && !is_playing(table, action->player))
        return FAIL_LOST(error, action->player);
    if (zone == RBK_ZONE_GONE)
        return FAIL_ABOUT(error, RBK_ILLEGAL_ACTION, action->card, "gone",
                          "that card has left the game");
    if (needs & ITS_ENTRY && !rbki_find_stacked(table, action->entry))
        return FAIL_STALE(error, "entry", action->entry);
    if (needs & ITS_CARD_ON_FIELD && zone != RBK_ZONE_FIELD)
        return FAIL_OFF_FIELD(error, action->card);
    return steps->check ? steps->check(table, action, error) : RBK_OK;
}

uint16_t rbki_obstacle(const rbk_mastery *table, const rbk_event *action) {
    const struct action_steps *steps = kind_of(action->kind)->steps;
    unsigned needs = needs_of(action);
    if (has_failed(action) || check_meaning(table, action, needs, NULL) != RBK_OK ||
        check_rules(table, action, needs, NULL) != RBK_OK)
        return NO_EFFECT;
    uint16_t obstacle = steps->obstacle ? steps->obstacle(table, action) : 0;
    bool is_empty = needs & ITS_AMOUNT && !action->amount && !(action->flags & RBK_FLAG_ALL);
    return !obstacle && is_empty ? NO_EFFECT : obstacle;
}

void rbki_clear_unread(rbk_event *action) {
    const struct event_kind *row = kind_of(action->kind);
    unsigned reads = row->needs | row->reads;
    /* A move's target is the champion that it goes under. Counters on a card need no mastery. */
    if (action->kind == RBK_EVENT_MOVE && action->to != RBK_ZONE_LINEAGE)
        reads &= ~(unsigned)ITS_TARGET;
    if (row->needs & ITS_COUNTER && !(needs_of(action) & ITS_PLAYER))
        reads &= ~(unsigned)ITS_MASTERY;
    action->flags &= row->flags | RBK_FLAG_TOGETHER;
    action->card = reads & ITS_CARD ? action->card : 0;
    action->target = reads & ITS_TARGET ? action->target : 0;
    action->entry = reads & ITS_ENTRY ? action->entry : 0;
    action->amount = reads & ITS_AMOUNT ? action->amount : 0;
    action->from = reads & ITS_FROM ? action->from : 0;
    action->to = reads & ITS_TO ? action->to : 0;
    action->counter = reads & ITS_COUNTER ? action->counter : 0;
    action->mastery = reads & ITS_MASTERY ? action->mastery : 0;
    action->label = reads & ITS_LABEL ? action->label : 0;
}

static void fill_in(const rbk_mastery *table, rbk_event *action, bool is_reported) {
    const rbk_entry *resolving = &table->resolving.info;
    rbki_clear_unread(action);
    if (action->kind == RBK_EVENT_DRAW && !action->to)
        action->to = RBK_ZONE_HAND;
    if (!action->player && needs_of(action) & ITS_PLAYER)
        action->player = resolving->controller;
    if (!action->source && !is_reported)
        action->source = resolving->source;
    rbki_set_cause(table, action);
    if (is_reported)
        action->cause = RBK_CAUSE_REPORT;
}

/* Queues an action, and returns false instead if the queue is full. */
static bool try_to_enqueue(rbk_mastery *table, const rbk_event *action, uint16_t marks) {
    if (COUNT(table, QUEUE) - table->applied >= RBK_MASTERY_MAX_ACTIONS)
        return false;
    enqueue(table, action, marks | (action->flags & RBK_FLAG_TOGETHER ? ACTION_JOINED : 0));
    return true;
}

rbk_status rbki_propose(rbk_mastery *table, rbk_event action, bool is_reported, rbk_error *error) {
    if (kind_of(action.kind)->role != IS_ACTION)
        return FAIL(error, RBK_INVALID_ARGUMENT, "not-an-action", "'%s' is not an action",
                    event_key(action.kind));
    if (action.source && !find_card(table, action.source))
        return FAIL_STALE(error, "card", action.source);
    if (action.kind == RBK_EVENT_COMBAT_DAMAGE && is_guest(table) && !is_reported)
        return FAIL(error, RBK_ILLEGAL_ACTION, "guest", "a guest deals no combat damage");
    fill_in(table, &action, is_reported);
    unsigned needs = needs_of(&action);
    TRY(check_meaning(table, &action, needs, error));
    /* With nothing queued, what is wrong with the action is known now, and can be refused. */
    if (!has_actions(table)) {
        /* A resolution does as much as it can, so there an impossible instruction merely fails. */
        rbk_status status =
            is_resolving(table) ? RBK_OK : check_rules(table, &action, needs, error);
        TRY(rbki_unless_limited(inquiry_of(table), status, error));
        if (action.kind == RBK_EVENT_ADD_COUNTERS &&
            !rbki_counters_fit(table, rbki_holder_in(table, &action, action.card), action.counter,
                               action.amount))
            return FAIL_COUNTERS(error);
    }
    if (!try_to_enqueue(table, &action, is_reported ? ACTION_REPORTED | ACTION_FINAL : 0))
        return FAIL_LIMIT(error, "actions", RBK_MASTERY_MAX_ACTIONS);
    return RBK_OK;
}

void rbki_instruct(rbk_mastery *table, rbk_event action) {
    fill_in(table, &action, false);
    if (!try_to_enqueue(table, &action, ACTION_OWN))
        rbki_abandon(table, RBK_CAUSE_TABLE_LIMIT);
    table->are_checks_due = true;
}
