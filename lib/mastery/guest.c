#include "mastery/actions.h"
#include "mastery/log.h"
#include "mastery/stack.h"

static rbk_status begin_guest_call(rbk_mastery *table, rbk_error *error) {
    TRY(rbki_begin_change(table, error));
    if (!is_guest(table))
        return FAIL(error, RBK_ILLEGAL_ACTION, "not-a-guest", "this call is for guest mode");
    return RBK_OK;
}

rbk_status rbk_mastery_report(rbk_mastery *table, const rbk_event *event, rbk_error *error) {
    TRY(begin_guest_call(table, error));
    return rbki_propose(table, event, true, error);
}

rbk_status rbk_mastery_take_trigger(rbk_mastery *table, uint32_t *entry, rbk_error *error) {
    TRY(begin_guest_call(table, error));
    if (!entry)
        return FAIL_PLAINLY(error, RBK_INVALID_ARGUMENT);
    struct entry *first = rbki_first_waiting(table);
    *entry = first ? first->info.id : 0;
    if (first) {
        rbki_log_entry(table, RBK_EVENT_STACK, first, RBK_CAUSE_HOST);
        rbki_bring_forward(table, first, table->stacked);
        table->stacked++;
    }
    return RBK_OK;
}

rbk_status rbk_mastery_resolve(rbk_mastery *table, uint32_t entry, rbk_error *error) {
    TRY(begin_guest_call(table, error));
    TRY(rbki_check_not_resolving(table, error));
    struct entry *found = rbki_find_stacked(table, entry);
    if (!found)
        return FAIL_STALE(error, "entry", entry);
    rbki_end_change(table);
    rbki_start_resolving(table, rbki_take_entry(table, found));
    return RBK_OK;
}
