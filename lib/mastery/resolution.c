#include "mastery/actions.h"
#include "mastery/builtin/builtin.h"
#include "mastery/decisions.h"
#include "mastery/log.h"
#include "mastery/stack.h"

#include <string.h>

void rbki_spend_stage(rbk_mastery *table) {
    if (table->resolving.info.id)
        table->resolving.marks |= ENTRY_STAGE_SPENT;
    else if (table->stop.kind == RBK_STOP_TARGET)
        rbki_find_pending(table, table->stop.entry)->marks |= ENTRY_STAGE_SPENT;
}

static void update_stage(struct entry *entry) {
    entry->stage += (entry->marks & ENTRY_STAGE_SPENT) != 0;
    entry->marks &= ~ENTRY_STAGE_SPENT;
}

void rbki_stop_for_entry(rbk_mastery *table, uint16_t kind, struct entry *entry) {
    update_stage(entry);
    table->stop = (rbk_stop){.kind = kind,
                             .entry = entry->info.id,
                             .ability = entry->info.ability,
                             .source = entry->info.source,
                             .tag = entry->info.tag,
                             .stage = entry->stage,
                             .player = entry->info.controller,
                             .label = entry->info.label};
}

rbk_status rbki_choose_mode(rbk_mastery *table, struct entry *entry) {
    if (rbki_take_answer(table, RBK_DECISION_MODE)) {
        entry->info.mode =
            answer_at(table, 0) <= entry->info.modes ? (uint16_t)answer_at(table, 0) : 0;
        return RBK_OK;
    }
    rbk_entry asked = entry->info;
    TRY(rbki_reserve(table, OPTIONS, asked.modes, NULL));
    for (uint32_t mode = 1; mode <= asked.modes; mode++)
        add_option(table, mode);
    return rbki_ask(table, RBK_DECISION_MODE, asked.controller, asked.id);
}

rbk_status rbki_check_not_resolving(const rbk_mastery *table, rbk_error *error) {
    if (table->resolving.info.id)
        return FAIL(error, RBK_ILLEGAL_ACTION, "resolving", "another resolution has not ended");
    if (table->stop.kind == RBK_STOP_TARGET)
        return FAIL(error, RBK_ILLEGAL_ACTION, "trigger-waits", "a trigger needs its target first");
    return rbki_check_no_actions(table, error);
}

void rbki_start_resolving(rbk_mastery *table, struct entry entry) {
    entry.stage = entry.marks = 0;
    rbki_log_entry(table, RBK_EVENT_RESOLVE, &entry,
                   entry.info.kind == RBK_ENTRY_EFFECT ? RBK_CAUSE_HOST : RBK_CAUSE_RULES);
    table->resolving = entry;
}

rbk_status rbki_offer_opportunity(rbk_mastery *table) {
    uint32_t top = table->stacked ? entry_at(table, table->stacked - 1)->info.id : 0;
    if (!(table->state.flags & RBK_MASTERY_AUTO_PASS) &&
        table->passes < rbki_count_playing(table)) {
        TRY(rbki_reserve(table, OPTIONS, 1, NULL));
        add_option(table, RBK_PASS);
        uint16_t due = table->opportunity ? table->opportunity : table->state.turn_player;
        return rbki_ask(table, RBK_DECISION_OPPORTUNITY, rbki_playing_from(table, due), top);
    }
    table->passes = table->opportunity = 0;
    if (!top) {
        table->is_window_open = false;
    } else if (table->chain == RBK_MASTERY_MAX_CHAIN) {
        rbki_reach_limit(table, RBK_CAUSE_ENDLESS_LOOP);
    } else {
        table->chain++;
        rbki_start_resolving(table, rbki_take_entry(table, entry_at(table, table->stacked - 1)));
    }
    return RBK_OK;
}

static void finish(rbk_mastery *table) {
    const struct entry *entry = &table->resolving;
    if (entry->marks & ENTRY_ABANDONED)
        rbki_log_entry(table, RBK_EVENT_DROP, entry, table->limit);
    else
        rbki_log_entry(table, RBK_EVENT_FINISH, entry, RBK_CAUSE_RULES);
    rbki_put_card_away(table, entry);
    table->resolving = (struct entry){0};
    table->passes = 0;
}

static rbk_status ask_consent(rbk_mastery *table) {
    struct entry *entry = &table->resolving;
    if (!rbki_take_answer(table, RBK_DECISION_YES_NO)) {
        TRY(rbki_reserve(table, OPTIONS, 2, NULL));
        add_option(table, RBK_NO);
        add_option(table, RBK_YES);
        return rbki_ask(table, RBK_DECISION_YES_NO, entry->info.controller, entry->info.id);
    }
    entry->marks |= answer_at(table, 0) ? ENTRY_ACCEPTED : ENTRY_ENDING;
    if (entry->marks & ENTRY_ENDING)
        rbki_log_entry(table, RBK_EVENT_DECLINE, entry, RBK_CAUSE_RULES);
    return RBK_OK;
}

const struct builtin *rbki_builtin_of(const struct entry *entry) {
    return entry->info.flags & RBK_ENTRY_FLAG_BUILT_IN ? rbki_find_builtin(entry->info.mastery)
                                                       : NULL;
}

static uint16_t limit_named(const rbk_error *error) {
    if (strcmp(error->reason, "too-many-counters") == 0)
        return RBK_CAUSE_COUNTER_LIMIT;
    return strcmp(error->reason, "too-many-entries") == 0 ? RBK_CAUSE_ENTRY_LIMIT
                                                          : RBK_CAUSE_TABLE_LIMIT;
}

static void run_builtin(rbk_mastery *table, const struct builtin *builtin) {
    struct entry *entry = &table->resolving;
    rbk_error error;
    error.size = sizeof error;
    /* Its stages follow its own calls alone, whatever the host has done meanwhile. */
    struct resolution now = {entry->info, entry->trigger.info, table->outcome, entry->stage++,
                             &error};
    entry->marks &= ~ENTRY_STAGE_SPENT;
    table->is_room_made = true;
    rbk_status status = builtin->resolve(table, &now);
    table->is_room_made = false;
    if (status == RBK_LIMIT)
        rbki_abandon(table, limit_named(&error));
    if (!(entry->marks & ENTRY_STAGE_SPENT))
        entry->marks |= ENTRY_ENDING;
}

rbk_status rbki_continue_resolving(rbk_mastery *table) {
    struct entry *entry = &table->resolving;
    const struct builtin *builtin = rbki_builtin_of(entry);
    if (entry->marks & ENTRY_ENDING)
        finish(table);
    else if (lacks_mode(entry))
        return rbki_choose_mode(table, entry);
    else if (entry->info.flags & RBK_ENTRY_FLAG_OPTIONAL && !(entry->marks & ENTRY_ACCEPTED))
        return ask_consent(table);
    else if (builtin)
        run_builtin(table, builtin);
    else
        rbki_stop_for_entry(table, RBK_STOP_RESOLVE, entry);
    return RBK_OK;
}

static rbk_status begin_hosts_call(rbk_mastery *table, rbk_error *error) {
    TRY(rbki_begin_change(table, error));
    const struct entry *entry = &table->resolving;
    if (!entry->info.id || rbki_builtin_of(entry) || entry->marks & ENTRY_ENDING)
        return FAIL(error, RBK_ILLEGAL_ACTION, "not-resolving", "the host has no resolution open");
    return RBK_OK;
}

rbk_status rbk_mastery_set_entry_amount(rbk_mastery *table, int32_t amount, rbk_error *error) {
    TRY(begin_hosts_call(table, error));
    if (amount < -MAX_AMOUNT || amount > MAX_AMOUNT)
        return FAIL(error, RBK_INVALID_ARGUMENT, "out-of-range", "an amount is within %d of 0",
                    MAX_AMOUNT);
    table->resolving.info.amount = amount;
    return rbki_end_change(table);
}

rbk_status rbk_mastery_end_resolution(rbk_mastery *table, rbk_error *error) {
    TRY(begin_hosts_call(table, error));
    table->resolving.marks |= ENTRY_ENDING;
    return rbki_end_change(table);
}
