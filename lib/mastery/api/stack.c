/* The calls that push, resolve and read entries. */
#include "mastery/api/calls.h"
#include "mastery/language/describe.h"
#include "mastery/rules/targets.h"

static rbk_status draft_push(struct inquiry *ask, const rbk_entry *theirs, struct entry *entry,
                             rbk_error *error) {
    rbk_entry wanted;
    TRY(rbki_read_input(ask->table, &rbki_entry_schema, &wanted, theirs, error));
    return rbki_draft_push(ask, &wanted, entry, error);
}

rbk_status rbk_mastery_push(rbk_mastery *table, const rbk_entry *entry, uint32_t *id,
                            rbk_error *error) {
    struct entry added;
    TRY(rbki_begin_change(table, error));
    TRY(draft_push(inquiry_of(table), entry, &added, error));
    bool can_tidy = rbki_can_tidy(table, added.info.source, added.info.target);
    TRY(rbki_push(table, &added, error));
    if (id)
        *id = added.info.id;
    return rbki_tidy_and_end_response(table, can_tidy);
}

rbk_status rbk_mastery_check_push(const rbk_mastery *table, const rbk_entry *entry,
                                  rbk_error *error) {
    struct entry unused;
    TRY(rbki_check_stop_allows_change(table, error));
    return draft_push(INQUIRY(table), entry, &unused, error);
}

rbk_status rbk_mastery_list_legal_targets(const rbk_mastery *table, const rbk_entry *entry,
                                          uint32_t *buffer, size_t capacity, size_t *count) {
    rbk_entry wanted;
    struct entry drafted;
    if (!table)
        return RBK_INVALID_ARGUMENT;
    TRY(rbki_read_input(table, &rbki_entry_schema, &wanted, entry, NULL));
    struct inquiry *ask = INQUIRY(table);
    TRY(rbki_draft_entry(ask, &wanted, &drafted, NULL));
    struct list list = list_to(buffer, capacity);
    struct group group;
    if (rbki_first_open_group(ask, &drafted, &group))
        FOR_EACH_CANDIDATE(each, ask, &drafted, &group)
            if (each.target.card)
                list_add(&list, each.target.card);
    TRY(rbki_unless_limited(ask, RBK_OK, NULL));
    return rbki_finish_list(&list, count);
}

rbk_status rbk_mastery_list_targets(const rbk_mastery *table, uint32_t entry, uint32_t *buffer,
                                    size_t capacity, size_t *count) {
    if (!table || !rbki_find_entry(table, entry))
        return not_found(table);
    struct targets targets = rbki_targets_of(table, entry);
    struct list list = list_to(buffer, capacity);
    for (uint32_t i = 0; i < targets.count; i++)
        list_add(&list, target_at(table, targets.first + i));
    return rbki_finish_list(&list, count);
}

rbk_status rbk_mastery_get_target(const rbk_mastery *table, uint32_t entry, uint32_t index,
                                  rbk_target *target) {
    if (!table || !rbki_find_entry(table, entry))
        return not_found(table);
    struct targets targets = rbki_targets_of(table, entry);
    if (index >= targets.count)
        return RBK_INVALID_ARGUMENT;
    const struct target *found = target_item(table, targets.first + index);
    rbk_target ours = {
        .card = found->card, .entry = found->entry, .mode = found->mode, .group = found->group};
    return rbki_sized_write(target, &ours, sizeof ours);
}

rbk_status rbk_mastery_begin_resolution(rbk_mastery *table, const rbk_entry *effect,
                                        rbk_error *error) {
    rbk_entry wanted;
    struct entry begun;
    TRY(rbki_begin_change(table, error));
    TRY(rbki_read_input(table, &rbki_entry_schema, &wanted, effect, error));
    TRY(rbki_check_not_resolving(table, error));
    wanted.kind = RBK_ENTRY_EFFECT;
    TRY(rbki_draft_entry(inquiry_of(table), &wanted, &begun, error));
    bool can_tidy = rbki_can_tidy(table, begun.info.source, begun.info.target);
    TRY(rbki_push(table, &begun, error));
    rbki_tidy_and_end_response(table, can_tidy);
    table->resolving.marks &= ~ENTRY_STAGE_SPENT; /* Beginning it is not its first stage. */
    return RBK_OK;
}

static rbk_status begin_call_in_resolution(rbk_mastery *table, rbk_error *error) {
    TRY(rbki_begin_change(table, error));
    const struct entry *entry = &table->resolving;
    /* The host may end a script's resolution too, since it needs a way out after a mistake. */
    bool is_hosts =
        !(entry->info.flags & RBK_ENTRY_FLAG_BUILT_IN) || is_in_script(table, entry->statement);
    if (!entry->info.id || !is_hosts || entry->marks & ENTRY_ENDING)
        return FAIL(error, RBK_ILLEGAL_ACTION, "not-resolving", "the host has no resolution open");
    return RBK_OK;
}

rbk_status rbk_mastery_set_entry_amount(rbk_mastery *table, int32_t amount, rbk_error *error) {
    TRY(begin_call_in_resolution(table, error));
    if (amount > MAX_AMOUNT || amount < -MAX_AMOUNT)
        return FAIL(error, RBK_INVALID_ARGUMENT, "out-of-range", "an amount is within %d of 0",
                    MAX_AMOUNT);
    table->resolving.info.amount = amount;
    return rbki_end_response(table);
}

rbk_status rbk_mastery_end_resolution(rbk_mastery *table, rbk_error *error) {
    TRY(begin_call_in_resolution(table, error));
    table->resolving.marks |= ENTRY_ENDING;
    if (waits_for_script(table))
        table->stop.kind = RBK_STOP_BUSY;
    return rbki_end_response(table);
}

rbk_status rbk_mastery_drop_entry(rbk_mastery *table, uint32_t entry, rbk_error *error) {
    TRY(rbki_begin_change(table, error));
    struct entry *found = rbki_find_pending(table, entry);
    if (!found)
        return FAIL_STALE(error, "entry", entry);
    if (table->stop.kind == RBK_STOP_TARGET && table->stop.entry == entry)
        table->stop.kind = RBK_STOP_BUSY;
    rbki_drop(table, found, RBK_EVENT_DROP, RBK_CAUSE_HOST);
    return rbki_end_response(table);
}

rbk_status rbk_mastery_list_stack(const rbk_mastery *table, uint32_t *buffer, size_t capacity,
                                  size_t *count) {
    if (!table)
        return RBK_INVALID_ARGUMENT;
    struct list list = list_to(buffer, capacity);
    for (uint32_t i = table->stacked; i-- > 0;)
        list_add(&list, entry_at(table, i)->info.id);
    return rbki_finish_list(&list, count);
}

rbk_status rbk_mastery_list_waiting(const rbk_mastery *table, uint32_t *buffer, size_t capacity,
                                    size_t *count) {
    if (!table)
        return RBK_INVALID_ARGUMENT;
    struct list list = list_to(buffer, capacity);
    for (uint32_t i = table->stacked; i < end_of_waiting(table); i++)
        list_add(&list, entry_at(table, i)->info.id);
    return rbki_finish_list(&list, count);
}

rbk_status rbk_mastery_get_entry(const rbk_mastery *table, uint32_t id, rbk_entry *entry) {
    const struct entry *found = table ? rbki_find_entry(table, id) : NULL;
    return found ? rbki_sized_write(entry, &found->info, sizeof *entry) : not_found(table);
}

rbk_status rbk_mastery_get_entry_event(const rbk_mastery *table, uint32_t id, rbk_event *event) {
    const struct entry *found = table ? rbki_find_entry(table, id) : NULL;
    return found ? rbki_sized_write(event, &found->trigger.info, sizeof *event) : not_found(table);
}

rbk_status rbk_mastery_describe_entry(const rbk_mastery *table, uint32_t id, char *buffer,
                                      size_t capacity, size_t *needed) {
    const struct entry *entry = table ? rbki_find_entry(table, id) : NULL;
    if (!entry)
        return not_found(table);
    writer out = writer_to(buffer, capacity);
    rbki_describe_entry(table, &entry->info, &out);
    return rbki_finish_text(&out, needed);
}
