/* Taking each queued action through the steps that its row gives. */
#include "mastery/actions/families.h"
#include "mastery/actions/propose.h"
#include "mastery/engine/engine.h"
#include "mastery/engine/reasons.h"
#include "mastery/rules/inquiry.h"
#include "mastery/state/cards.h"
#include "mastery/state/log.h"

/* Whether the action can happen. If it cannot, it is marked as failed. */
static bool can_happen(rbk_mastery *table, rbk_event *action) {
    uint16_t obstacle = rbki_obstacle(table, action);
    if (!obstacle)
        return true;
    if (obstacle != NO_EFFECT)
        rbki_note_failure(table, action, obstacle);
    action->flags |= RBK_FLAG_FAILED;
    return false;
}

/* Settles the action's defaults and choices. If it has to ask first, it begins again later. */
static rbk_status begin(rbk_mastery *table) {
    struct action action = *action_at(table, table->ready);
    const struct action_steps *steps = kind_of(action.info.kind)->steps;
    if (can_happen(table, &action.info)) {
        const struct card *card = find_card(table, action.info.card);
        uint16_t player_given = action.info.player;
        uint16_t answered = table->answered;
        if (card)
            action.info.player = card->info.controller;
        if (steps->is_for_turn_player)
            action.info.player = rbki_playing_from(table, table->state.turn_player);
        if (steps->begin)
            TRY(steps->begin(table, &action, player_given));
        if (table->decision.kind || (table->answered && table->answered != answered))
            return RBK_OK;
    }
    action.marks |= ACTION_BEGUN;
    rbki_forget_replacements(table);
    /* Most actions are whole and can meet no replacement, and so are ready without a further step.
     */
    bool is_ready = !steps->split && !table->replacements_of[action.info.kind];
    action.marks |= is_ready ? ACTION_FINAL : 0;
    *action_at(table, table->ready) = action;
    table->ready += is_ready;
    return RBK_OK;
}

rbk_status rbki_prepare_action(rbk_mastery *table) {
    struct action *action = action_at(table, table->ready);
    const struct action_steps *steps = kind_of(action->info.kind)->steps;
    bool is_settled = action->marks & (ACTION_SUMMARY | ACTION_ARRANGING);
    if (!is_settled && !(action->marks & ACTION_BEGUN))
        return begin(table);
    if (!is_settled && can_happen(table, &action->info)) {
        bool is_final = action->marks & ACTION_FINAL;
        /* A guest's host gets actions whole. */
        if (steps->split && !is_guest(table) &&
            (steps->is_split ? steps->is_split(action) : is_final))
            return steps->split(table);
        if (!is_final)
            return rbki_replace_action(table);
    }
    table->ready++;
    return RBK_OK;
}

static bool sum_up(rbk_mastery *table, struct action *summary) {
    const struct action_steps *steps = kind_of(summary->info.kind)->steps;
    if (summary->marks & ACTION_PART || !steps->sum_up)
        return false;
    /* Otherwise the batch ends when its last events have been matched. */
    if (!COUNT(table, UNMATCHED))
        rbki_end_batch(table);
    bool happened = steps->sum_up(table, &summary->info);
    table->tally = 0;
    return happened;
}

static bool happen(rbk_mastery *table, struct action *action) {
    const struct action_steps *steps = kind_of(action->info.kind)->steps;
    if (action->marks & ACTION_ARRANGING) {
        rbki_arrange(table, &action->info);
        return false;
    }
    if (action->marks & ACTION_SUMMARY)
        return sum_up(table, action);
    /* A guest's host reports what it has done, but a hand-off is the table's to announce. */
    if (action->marks & ACTION_SERVED && action->info.kind != RBK_EVENT_HAND_OFF)
        return !has_failed(&action->info);
    if (!can_happen(table, &action->info))
        return false;
    return steps->happen ? steps->happen(table, &action->info)
                         : rbki_announce(table, &action->info);
}

static bool is_request(const rbk_mastery *table, const struct action *action) {
    return kind_of(action->info.kind)->is_request &&
           (is_guest(table) || action->info.kind == RBK_EVENT_HAND_OFF) &&
           !has_failed(&action->info) && !(action->marks & (ACTION_REPORTED | ACTION_SERVED));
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
    if (request->info.kind == RBK_EVENT_HAND_OFF) {
        table->stop.kind = RBK_STOP_HAND_OFF;
        table->stop.player = request->info.player;
        table->stop.label = request->info.label;
    }
}

static void keep_outcome(rbk_mastery *table, struct action *action, bool happened) {
    rbk_event *outcome = &action->info;
    if (!happened) {
        outcome->flags |= RBK_FLAG_FAILED;
        outcome->amount = 0;
    }
    table->outcome = outcome->id ? *outcome : rbki_witness(table, outcome).info;
    if (action->marks & ACTION_ADDS_UP && happened) {
        int64_t so_far = table->own_outcome.amount;
        table->own_outcome = table->outcome;
        table->own_outcome.amount = as_amount(
            inquiry_of(table), so_far + (outcome->kind == RBK_EVENT_MOVE ? 1 : outcome->amount));
    } else if (action->marks & ACTION_OWN && !(action->marks & ACTION_ADDS_UP)) {
        table->own_outcome = table->outcome;
    }
}

static void conclude(rbk_mastery *table, struct action *action, bool happened) {
    uint16_t cause = action->info.cause;
    table->are_checks_due |= happened;
    if (action->marks & ACTION_PART)
        table->tally = clamp_amount(table->tally + happened);
    else if (cause == RBK_CAUSE_HOST || cause == RBK_CAUSE_RESOLUTION)
        keep_outcome(table, action, happened);
    /* Shifting the queue only when half of it is done keeps a long one linear. */
    if (2 * ++table->applied >= COUNT(table, QUEUE)) {
        rbki_erase(table, QUEUE, 0, table->applied);
        table->ready -= table->applied;
        table->applied = 0;
    }
}

static rbk_status reserve_for(rbk_mastery *table, rbk_event *action) {
    const struct action_steps *steps = kind_of(action->kind)->steps;
    rbk_status status = steps->reserve && !has_failed(action) ? steps->reserve(table, action) : 0;
    if (status != RBK_LIMIT)
        return status;
    rbki_abandon(table, RBK_CAUSE_TABLE_LIMIT);
    action->flags |= RBK_FLAG_FAILED;
    return RBK_OK;
}

rbk_status rbki_apply_action(rbk_mastery *table) {
    struct action action = *action_at(table, table->applied);
    if (is_request(table, &action)) {
        stop_for_request(table, &action);
        return RBK_OK;
    }
    struct bonus_sources before;
    bool is_explained = gives_reasons(table);
    if (is_explained)
        TRY(rbki_look_at_bonuses(table, &before));
    TRY(reserve_for(table, &action.info));
    conclude(table, &action, happen(table, &action));
    if (is_explained)
        rbki_note_bonuses(table, &before);
    return RBK_OK;
}
