/* Taking each queued action through the steps that its row gives. */
#include "mastery/actions/families.h"
#include "mastery/actions/propose.h"
#include "mastery/actions/stack.h"
#include "mastery/engine/engine.h"
#include "mastery/rules/inquiry.h"
#include "mastery/state/cards.h"

/* Says whether the action can happen, and marks it as failed if it cannot. */
static bool can_happen(rbk_mastery *table, struct action *action) {
    /* It is asked at each step of an action, and most often nothing has happened in between. */
    if (action->cleared_at == table->moment && !has_failed(&action->info))
        return true;
    uint16_t obstacle = rbki_obstacle(table, &action->info);
    if (!obstacle) {
        action->cleared_at = table->moment;
        return true;
    }
    if (obstacle != NO_EFFECT)
        rbki_note_failure(table, &action->info, obstacle);
    action->info.flags |= RBK_FLAG_FAILED;
    return false;
}

static uint16_t player_for(const rbk_mastery *table, const rbk_event *action) {
    const struct action_steps *steps = kind_of(action->kind)->steps;
    const struct card *card = find_card(table, action->card);
    if (steps->is_for_turn_player)
        return rbki_playing_from(table, table->state.turn_player);
    return card && !(steps->keeps_player && action->player) ? card->info.controller
                                                            : action->player;
}

/* Settles the action's defaults and choices. If it has to ask first, it begins again later. */
static rbk_status begin(rbk_mastery *table) {
    struct action action = *action_at(table, table->ready);
    const struct action_steps *steps = kind_of(action.info.kind)->steps;
    uint16_t player_given = action.info.player, answered = table->answered;
    /* Most actions name no player, and settling that first saves clearing them twice. */
    if (!player_given)
        action.info.player = player_for(table, &action.info);
    if (!can_happen(table, &action)) {
        action.info.player = player_given;
    } else {
        const rbk_event cleared = action.info;
        if (player_given)
            action.info.player = player_for(table, &action.info);
        if (steps->begin)
            TRY(steps->begin(table, &action, player_given));
        if (memcmp(&cleared, &action.info, sizeof cleared) != 0)
            action.cleared_at = 0;
        if (table->decision.kind || (table->answered && table->answered != answered))
            return RBK_OK;
    }
    /* Only a text can ask what a card was. */
    if (action.info.kind == RBK_EVENT_MOVE && COUNT(table, STATEMENTS) &&
        !has_failed(&action.info) && zone_fits(RBK_ZONE_FIELD, action.info.from))
        TRY(rbki_note_traces(table, action.info.card));
    action.marks |= ACTION_BEGUN;
    /* A batch of actions that were all prevented had no events to end it. */
    if (UNLIKELY(COUNT(table, BATCHED)) && table->applied == table->ready &&
        !(action.marks & ACTION_PART))
        rbki_end_batch(table);

    /* The replacement effects that the previous action met may apply to this one. */
    for (uint32_t i = 0; i < COUNT(table, REPLACED); i++) {
        struct ability *ability = find_ability(table, ITEMS(uint32_t, table, REPLACED)[i]);
        if (ability)
            ability->has_replaced = false;
    }
    COUNT(table, REPLACED) = 0;
    /* Most actions have no parts and meet no replacement, so they are ready at once. */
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
    if (!is_settled && can_happen(table, action)) {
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

static bool happen(rbk_mastery *table, struct action *action, const struct action_steps *steps) {
    if (action->marks & ACTION_ARRANGING) {
        rbki_arrange(table, &action->info);
        return false;
    }
    if (action->marks & ACTION_SUMMARY) {
        if (action->marks & ACTION_PART || !steps->sum_up)
            return false;
        /* The batch of "one or more" triggers ends now, or else once its events are matched. */
        if (!COUNT(table, UNMATCHED))
            rbki_end_batch(table);
        bool happened = steps->sum_up(table, &action->info);
        table->tally = 0;
        return happened;
    }
    /* A guest's host reports what it has done, but a hand-off is the table's to announce. */
    if (action->marks & ACTION_SERVED && action->info.kind != RBK_EVENT_HAND_OFF)
        return !has_failed(&action->info);
    if (!can_happen(table, action))
        return false;
    return steps->happen ? steps->happen(table, &action->info)
                         : rbki_announce(table, &action->info);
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

/* When a text ends the turn or a combat, nothing else on the stack resolves. */
static bool clears_stack(const rbk_mastery *table, const struct action *action) {
    const rbk_event *info = &action->info;
    return (info->kind == RBK_EVENT_END_TURN ||
            (info->kind == RBK_EVENT_END_COMBAT && table->attack.id)) &&
           !has_failed(info) && !is_guest(table);
}

/* Carries out the action at `applied`, keeps its outcome, and takes it off the queue. */
static rbk_status carry_out(rbk_mastery *table) {
    struct action action = *action_at(table, table->applied);
    const struct action_steps *steps = kind_of(action.info.kind)->steps;
    bool is_clearing = action.marks & ACTION_OWN && clears_stack(table, &action);
    if (UNLIKELY(is_clearing))
        TRY(rbki_reserve(table, LOG, COUNT(table, ENTRIES), NULL));
    rbk_status status =
        steps->reserve && !has_failed(&action.info) ? steps->reserve(table, &action.info) : RBK_OK;
    if (status == RBK_LIMIT) {
        rbki_abandon(table, RBK_CAUSE_TABLE_LIMIT);
        action.info.flags |= RBK_FLAG_FAILED;
    } else if (status != RBK_OK) {
        return status;
    }
    bool happened = happen(table, &action, steps);
    if (UNLIKELY(is_clearing) && happened)
        rbki_clear_stack(table);
    /* A spent card is not sent again, since the same replacements would keep it back for ever. */
    if (UNLIKELY(!happened) && action.info.cause == RBK_CAUSE_RULES &&
        !(action.marks & ACTION_SPENT))
        rbki_notice_failed_arrival(table, &action.info);
    table->are_checks_due |= happened;
    if (action.marks & ACTION_PART)
        table->tally = clamp_amount(table->tally + happened);
    else if (action.info.cause == RBK_CAUSE_HOST || action.info.cause == RBK_CAUSE_RESOLUTION)
        keep_outcome(table, &action, happened);
    /* The queue is shifted only when half of it is done, so a long one takes linear time. */
    if (2 * ++table->applied >= COUNT(table, QUEUE)) {
        rbki_erase(table, QUEUE, 0, table->applied);
        table->ready -= table->applied;
        table->applied = 0;
    }
    return RBK_OK;
}

rbk_status rbki_apply_action(rbk_mastery *table) {
    const struct action *action = action_at(table, table->applied);
    bool hands_off = action->info.kind == RBK_EVENT_HAND_OFF;
    bool is_for_host = (is_guest(table) || hands_off) && kind_of(action->info.kind)->is_request &&
                       !has_failed(&action->info) &&
                       !(action->marks & (ACTION_REPORTED | ACTION_SERVED));
    if (!is_for_host)
        return gives_reasons(table) ? rbki_explain_bonuses(table, carry_out) : carry_out(table);
    const rbk_entry *entry = &table->resolving.info;
    table->stop = (rbk_stop){.kind = hands_off ? RBK_STOP_HAND_OFF : RBK_STOP_REQUEST,
                             .entry = entry->id,
                             .ability = entry->ability,
                             .source = action->info.source,
                             .player = hands_off ? action->info.player : entry->controller,
                             .tag = entry->tag,
                             .label = hands_off ? action->info.label : entry->label,
                             .stage = action->stage};
    return RBK_OK;
}
