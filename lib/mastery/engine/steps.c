#include "mastery/actions/families.h"
#include "mastery/effects/effects.h"
#include "mastery/engine/engine.h"
#include "mastery/rules/inquiry.h"
#include "mastery/state/knowledge.h"
#include "mastery/state/plays.h"
#include "mastery/state/wording.h"

/* Simultaneous actions happen only when every one of them has met its replacements. */
static bool is_group_ready(const rbk_mastery *table) {
    return table->applied < table->ready &&
           (table->ready == COUNT(table, QUEUE) ||
            !(action_at(table, table->ready)->marks & ACTION_JOINED));
}

/*
 * The last step met a limit while it worked something out, so the actions that wait may be wrong.
 * Only the moves that the rules make are kept, or a card would be left on the stack for ever.
 */
static rbk_status drop_doubtful_work(rbk_mastery *table) {
    rbki_abandon(table, table->inquiry.limit);
    table->inquiry.limit = 0;
    for (uint32_t i = table->applied; i < COUNT(table, QUEUE); i++) {
        rbk_event *action = &action_at(table, i)->info;
        if (action->cause == RBK_CAUSE_HOST || action->cause == RBK_CAUSE_COMBAT)
            action->flags |= RBK_FLAG_FAILED;
    }
    return RBK_OK;
}

static rbk_status report_limit(rbk_mastery *table) {
    if (table->limit == RBK_CAUSE_ENDLESS_LOOP && COUNT(table, ENTRIES)) {
        rbki_drop(table, entry_at(table, COUNT(table, ENTRIES) - 1), RBK_EVENT_DROP, table->limit);
        return RBK_OK;
    }
    table->stop = (rbk_stop){.kind = RBK_STOP_LIMIT, .cause = table->limit};
    if (table->limit == RBK_CAUSE_ENDLESS_LOOP)
        table->chain = table->steps = 0;
    table->limit = 0;
    return RBK_OK;
}

static rbk_status become_idle(rbk_mastery *table) {
    table->stop = (rbk_stop){.kind = RBK_STOP_IDLE};
    table->chain = table->steps = table->opportunity = table->passes = 0;
    if (!COUNT(table, ENTRIES))
        COUNT(table, TRACES) = 0; /* No effect is left that could ask what a card was. */
    return RBK_OK;
}

static rbk_status advance(rbk_mastery *table, rbk_error *error) {
    if (!take_spare_step(&table->pools))
        TRY(rbki_make_room(table, NULL));
    if (table->is_sweep_due)
        rbki_sweep_abilities(table);

    if (UNLIKELY(table->inquiry.limit))
        return drop_doubtful_work(table);
    if (is_group_ready(table))
        return rbki_apply_action(table);
    if (UNLIKELY(are_layers_stale(table)))
        return rbki_apply_layers(table);
    if (table->candidates)
        return rbki_admit_trigger(table);
    if (COUNT(table, UNMATCHED))
        return rbki_match_event(table);
    if (UNLIKELY(COUNT(table, INTERRUPTIONS)) && rbki_is_interruption_due(table))
        return rbki_serve_interruption(table);
    if (has_actions(table))
        return rbki_prepare_action(table);
    /* A starcalled card leaves the deck before the instruction that follows its glimpse. */
    if (UNLIKELY(COUNT(table, PLAYS)) && play_of(table, 0) &&
        play_of(table, 0)->wording & SAYS_STARCALLED)
        return rbki_declare_play(table);
    if (is_resolving(table))
        return UNLIKELY(table->listeners.links) && rbki_has_link_arrived(table)
                   ? rbki_choose_link(table)
                   : rbki_continue_resolving(table, error);
    if (table->limit)
        return report_limit(table);
    if (table->has_new_activations)
        return rbki_complete_activation(table);
    if (UNLIKELY(COUNT(table, HANDLED)))
        rbki_put_down_cards(table);
    if (is_guest(table))
        return become_idle(table);
    if (table->are_checks_due)
        return rbki_check_state(table);
    for (uint16_t player = 1; player <= table->state.players; player++)
        if (player_of(table, player)->info.has_lost && !player_of(table, player)->has_left)
            return rbki_remove_loser(table, player);
    if (table->stacked < COUNT(table, ENTRIES))
        return rbki_stack_trigger(table);
    /* Roles end and intents leave once the damage's triggers are stacked, before any resolves. */
    if (table->attack.is_dealt && !table->attack.has_spent_intents) {
        TRY(rbki_reserve(table, QUEUE, rbki_count_intents(table), NULL));
        table->attack.has_spent_intents = true;
        /* Only a text can make an effect or a target depend on those roles. */
        table->are_checks_due = COUNT(table, STATEMENTS) != 0;
        table->are_layers_fresh = false;
        rbki_discard_intents(table);
        return RBK_OK;
    }
    if (table->stacked || table->is_window_open)
        return rbki_offer_opportunity(table);
    return become_idle(table);
}

rbk_status rbki_run(rbk_mastery *table, rbk_error *error) {
    rbk_status status = RBK_OK;
    begin_inquiry(table);
    if (!table->decision.kind) {
        rbk_stop before = table->stop;
        table->stop = (rbk_stop){.kind = RBK_STOP_BUSY};
        status = advance(table, error);
        if (status != RBK_OK) {
            table->stop = before;
            return status;
        }
    } else if (table->decision.kind == RBK_DECISION_OPPORTUNITY && table->are_checks_due) {
        /* Laying out leaves Opportunity where it is, unless a state check finds work to do. */
        uint32_t last_event = table->last_event;
        TRY(rbki_make_room(table, NULL));
        while (are_layers_stale(table) && table->last_event == last_event)
            TRY(rbki_apply_layers(table));
        if (table->last_event == last_event)
            TRY(rbki_check_state(table));
        if (has_actions(table) || table->last_event != last_event || table->inquiry.limit)
            rbki_close_decision(table);
    } else {
        return RBK_OK;
    }
    while (status == RBK_OK && table->stop.kind == RBK_STOP_BUSY)
        status = advance(table, error);
    if (status == RBK_OK)
        table->answered = 0;
    return status == RBK_OUT_OF_MEMORY ? RBK_OK : status;
}
