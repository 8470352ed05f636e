#include "mastery/api/calls.h"
#include "core/writer.h"
#include "mastery/rules/inquiry.h"
#include "mastery/state/counters.h"
#include "mastery/state/entries.h"
#include "mastery/state/moves.h"

rbk_status rbki_check_live(const rbk_mastery *table, rbk_error *error) {
    if (!table)
        return FAIL_PLAINLY(error, RBK_INVALID_ARGUMENT);
    if (table->state.is_view)
        return FAIL(error, RBK_SECRET, "view", "a view cannot be changed");
    if (table->state.is_over)
        return FAIL_PLAINLY(error, RBK_GAME_OVER);
    return RBK_OK;
}

rbk_status rbki_check_stop_allows_change(const rbk_mastery *table, rbk_error *error) {
    if (!table || table->state.is_over)
        return FAIL_PLAINLY(error, table ? RBK_GAME_OVER : RBK_INVALID_ARGUMENT);
    if (table->decision.kind > RBK_DECISION_OPPORTUNITY)
        return FAIL(error, RBK_ILLEGAL_ACTION, "decision-waits", "player %d must answer first",
                    table->decision.player);
    if (table->stop.kind == RBK_STOP_CONFIRM)
        return FAIL(error, RBK_ILLEGAL_ACTION, "trigger-waits",
                    "a trigger must be confirmed or vetoed first");
    if (table->answered)
        return FAIL(error, RBK_ILLEGAL_ACTION, "step-first", "an answer is waiting for a step");
    return RBK_OK;
}

rbk_status rbki_check_no_actions(const rbk_mastery *table, rbk_error *error) {
    if (has_actions(table))
        return FAIL(error, RBK_ILLEGAL_ACTION, "step-first", "actions are waiting for a step");
    return RBK_OK;
}

rbk_status rbki_check_not_resolving(const rbk_mastery *table, rbk_error *error) {
    if (is_resolving(table))
        return FAIL(error, RBK_ILLEGAL_ACTION, "resolving", "another resolution has not ended");
    if (table->stop.kind == RBK_STOP_TARGET)
        return FAIL(error, RBK_ILLEGAL_ACTION, "trigger-waits", "a trigger needs its target first");
    return rbki_check_no_actions(table, error);
}

rbk_status rbki_begin_change(rbk_mastery *table, rbk_error *error) {
    TRY(rbki_check_live(table, error));
    TRY(rbki_check_stop_allows_change(table, error));
    begin_inquiry(table);
    return rbki_make_room(table, error);
}

void rbki_spend_stage(rbk_mastery *table) {
    if (is_resolving(table))
        table->resolving.marks |= ENTRY_STAGE_SPENT;
    else if (table->stop.kind == RBK_STOP_TARGET)
        rbki_find_pending(table, table->stop.entry)->marks |= ENTRY_STAGE_SPENT;
}

rbk_status rbki_end_laying_out(rbk_mastery *table) {
    uint16_t stop = table->stop.kind;
    rbki_spend_stage(table);
    /* These stops last until they are served, whatever the host does meanwhile. */
    if (stop != RBK_STOP_DECISION && stop != RBK_STOP_REPLACE && stop != RBK_STOP_REQUEST &&
        stop != RBK_STOP_TARGET && stop != RBK_STOP_HAND_OFF)
        table->stop = (rbk_stop){.kind = RBK_STOP_BUSY};
    table->are_checks_due = true;
    table->are_layers_fresh = false;
    /* The host may ask what a card is before it steps. A limit is met again, and reported, then. */
    if (UNLIKELY(table->has_layers)) {
        begin_inquiry(table);
        rbki_alter_cards(table);
    }
    return RBK_OK;
}

rbk_status rbki_end_response(rbk_mastery *table) {
    if (table->decision.kind)
        rbki_close_decision(table);
    table->passes = 0;
    return rbki_end_laying_out(table);
}

bool rbki_can_tidy(const rbk_mastery *table, uint32_t source, uint32_t target) {
    return (table->has_gone_cards || table->has_lost_masteries) && !has_actions(table) &&
           !COUNT(table, UNMATCHED) && !COUNT(table, ENTRIES) && !is_resolving(table) &&
           !find_in(table, source, RBK_ZONE_GONE) && !find_in(table, target, RBK_ZONE_GONE);
}

rbk_status rbki_tidy_and_end_response(rbk_mastery *table, bool can_tidy) {
    if (can_tidy && table->has_gone_cards)
        rbki_forget_gone_cards(table);
    if (can_tidy && table->has_lost_masteries)
        rbki_forget_lost_masteries(table);
    return rbki_end_response(table);
}

rbk_status rbki_finish_list(const struct list *list, size_t *count) {
    writer out = {(unsigned char *)list->buffer, list->capacity, list->count};
    return rbki_finish_bytes(&out, count);
}
