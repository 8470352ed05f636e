/* The calls that step a table and serve its stops. */
#include "mastery/api/calls.h"
#include "mastery/effects/effects.h"

rbk_status rbk_mastery_step(rbk_mastery *table, rbk_stop *stop, rbk_error *error) {
    if (!table || !rbki_sized_is_valid(stop))
        return FAIL_PLAINLY(error, RBK_INVALID_ARGUMENT);
    if (table->state.is_view)
        return rbki_check_live(table, error);
    rbk_status status = table->state.is_over ? RBK_OK : rbki_run(table, error);
    if (status != RBK_OK)
        return status == RBK_OUT_OF_MEMORY ? FAIL_PLAINLY(error, RBK_OUT_OF_MEMORY) : status;
    return rbki_sized_write(stop, &table->stop, sizeof *stop);
}

rbk_status rbk_mastery_get_stop(const rbk_mastery *table, rbk_stop *stop) {
    return table ? rbki_sized_write(stop, &table->stop, sizeof *stop) : RBK_INVALID_ARGUMENT;
}

static rbk_event event_of_stop(const rbk_mastery *table) {
    const struct action *action = action_with_host(table);
    if (action)
        return rbki_witness(table, &action->info).info;
    switch (table->stop.kind) {
    case RBK_STOP_CONFIRM: return entry_at(table, end_of_waiting(table))->trigger.info;
    case RBK_STOP_TARGET: return rbki_find_pending(table, table->stop.entry)->trigger.info;
    case RBK_STOP_HAND_OFF: return rbki_meanings_in_script(table);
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

static rbk_status fail_wrong_stop(const rbk_mastery *table, rbk_error *error) {
    return FAIL(error, RBK_ILLEGAL_ACTION, "wrong-stop", "this call does not serve the stop '%s'",
                key_of(rbki_stop_keys, table->stop.kind));
}

rbk_status rbk_mastery_confirm(rbk_mastery *table, int32_t triggers, rbk_error *error) {
    TRY(rbki_check_live(table, error));
    if (table->stop.kind != RBK_STOP_CONFIRM)
        return fail_wrong_stop(table, error);
    struct entry *entry = entry_at(table, end_of_waiting(table));
    entry->marks &= ~ENTRY_UNCONFIRMED;
    if (!triggers) {
        rbki_take_entry(table, entry);
        table->candidates--;
    }
    table->stop = (rbk_stop){.kind = RBK_STOP_BUSY};
    return RBK_OK;
}

rbk_status rbk_mastery_set_target(rbk_mastery *table, uint32_t card, rbk_error *error) {
    TRY(rbki_begin_change(table, error));
    if (table->stop.kind != RBK_STOP_TARGET)
        return fail_wrong_stop(table, error);
    if (card && !find_card(table, card))
        return FAIL_STALE(error, "card", card);
    TRY(rbki_reserve(table, TARGETS, 1, error));
    struct entry *entry = rbki_find_pending(table, table->stop.entry);
    rbki_set_target(table, entry, card);
    if (card)
        rbki_add_target(table, (struct target){.list = entry->info.id, .card = card});
    else
        rbki_drop(table, entry, RBK_EVENT_DROP, RBK_CAUSE_RULES);
    table->stop = (rbk_stop){.kind = RBK_STOP_BUSY};
    return RBK_OK;
}

rbk_status rbk_mastery_reply(rbk_mastery *table, const rbk_event *action, rbk_error *error) {
    rbk_event reply;
    TRY(rbki_check_live(table, error));
    if (!action_with_host(table) && !waits_for_script(table))
        return fail_wrong_stop(table, error);
    if (action)
        TRY(rbki_read_input(table, &rbki_event_schema, &reply, action, error));
    if (!waits_for_script(table))
        return rbki_take_reply(table, action ? &reply : NULL, error);
    rbki_resume_script(table, action ? &reply.amount : NULL);
    return RBK_OK;
}
