#include "mastery/steps.h"

#include "core/sized.h"
#include "mastery/actions.h"
#include "mastery/log.h"
#include "mastery/stack.h"

/* Simultaneous actions happen only when every one of them has met its replacements. */
static bool is_group_ready(const rbk_mastery *table) {
    return table->applied < table->ready &&
           (table->ready == COUNT(table, QUEUE) ||
            !(action_at(table, table->ready)->marks & ACTION_JOINED));
}

static rbk_status report_limit(rbk_mastery *table) {
    if (table->limit == RBK_CAUSE_ENDLESS_LOOP && COUNT(table, ENTRIES)) {
        rbki_drop(table, entry_at(table, COUNT(table, ENTRIES) - 1), table->limit);
        return RBK_OK;
    }
    table->stop = (rbk_stop){.kind = RBK_STOP_LIMIT, .cause = table->limit};
    if (table->limit == RBK_CAUSE_ENDLESS_LOOP)
        table->chain = 0;
    table->limit = 0;
    return RBK_OK;
}

static rbk_status rest(rbk_mastery *table) {
    table->stop = (rbk_stop){.kind = RBK_STOP_IDLE};
    table->chain = table->opportunity = table->passes = 0;
    return RBK_OK;
}

/* Does the most urgent small thing. It fails only for lack of memory, and then changes nothing. */
static rbk_status advance(rbk_mastery *table) {
    TRY(rbki_make_room(table, NULL));
    if (table->removed_abilities)
        rbki_sweep_abilities(table);

    if (is_group_ready(table))
        return rbki_apply_action(table);
    if (table->candidates)
        return rbki_admit_trigger(table);
    if (COUNT(table, FRESH))
        return rbki_scan_event(table);
    if (has_actions(table))
        return rbki_prepare_action(table);
    if (table->resolving.info.id)
        return rbki_continue_resolving(table);
    if (table->limit)
        return report_limit(table);
    if (is_guest(table))
        return rest(table);

    uint16_t loser = rbki_find_loser(table);
    if (table->are_checks_due)
        return rbki_check_state(table);
    if (loser)
        return rbki_remove_loser(table, loser);
    if (table->stacked < COUNT(table, ENTRIES))
        return rbki_stack_trigger(table);
    if (table->stacked || table->is_window_open)
        return rbki_offer_opportunity(table);
    return rest(table);
}

static rbk_status run(rbk_mastery *table) {
    rbk_stop before = table->stop;
    table->stop = (rbk_stop){.kind = RBK_STOP_BUSY};
    rbk_status status = advance(table);
    if (status != RBK_OK) {
        table->stop = before;
        return status;
    }
    while (status == RBK_OK && table->stop.kind == RBK_STOP_BUSY)
        status = advance(table);
    if (status == RBK_OK)
        table->answered = 0;
    return RBK_OK;
}

rbk_status rbk_mastery_step(rbk_mastery *table, rbk_stop *stop, rbk_error *error) {
    if (!table || !rbki_sized_is_valid(stop))
        return FAIL_PLAINLY(error, RBK_INVALID_ARGUMENT);
    if (table->state.is_view)
        return rbki_check_live(table, error);
    if (!table->state.is_over && !table->decision.kind && run(table) != RBK_OK)
        return FAIL_PLAINLY(error, RBK_OUT_OF_MEMORY);
    return rbk_mastery_get_stop(table, stop);
}

rbk_status rbk_mastery_get_stop(const rbk_mastery *table, rbk_stop *stop) {
    return table ? rbki_sized_write(stop, &table->stop, sizeof *stop) : RBK_INVALID_ARGUMENT;
}

struct action *rbki_action_with_host(const rbk_mastery *table) {
    switch (table->stop.kind) {
    case RBK_STOP_REPLACE: return action_at(table, table->ready);
    case RBK_STOP_REQUEST: return action_at(table, table->applied);
    default: return NULL;
    }
}

static rbk_event event_of_stop(const rbk_mastery *table) {
    const struct action *action = rbki_action_with_host(table);
    if (action)
        return rbki_witness(table, &action->info).info;
    switch (table->stop.kind) {
    case RBK_STOP_CONFIRM: return entry_at(table, end_of_waiting(table))->trigger.info;
    case RBK_STOP_TARGET: return rbki_find_pending(table, table->stop.entry)->trigger.info;
    case RBK_STOP_RESOLVE: return table->resolving.trigger.info;
    default: return (rbk_event){0};
    }
}

rbk_status rbk_mastery_get_stop_event(const rbk_mastery *table, rbk_event *event) {
    if (!table)
        return RBK_INVALID_ARGUMENT;
    rbk_event about = event_of_stop(table);
    return rbki_sized_write(event, &about, sizeof about);
}
