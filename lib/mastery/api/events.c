/* The calls that propose actions and read the log, and those of guest mode. */
#include "mastery/actions/propose.h"
#include "mastery/api/calls.h"
#include "mastery/language/describe.h"
#include "mastery/rules/combat.h"
#include "mastery/state/attack.h"

#include <string.h>

static rbk_status begin_guest_call(rbk_mastery *table, rbk_error *error) {
    TRY(rbki_begin_change(table, error));
    if (!is_guest(table))
        return FAIL(error, RBK_ILLEGAL_ACTION, "not-a-guest", "this call is for guest mode");
    return RBK_OK;
}

/* A field that would be ignored is a mistake: the action would not do what its caller meant. */
static rbk_status check_all_is_read(rbk_event action, rbk_error *error) {
    /* These are output. */
    action.flags &= ~(uint32_t)(RBK_FLAG_REPLACED | RBK_FLAG_LEVEL | RBK_FLAG_MATERIALIZED);
    if (action.kind == RBK_EVENT_MOVE_ALL)
        action.flags &= ~(uint32_t)RBK_FLAG_ALL; /* It asks for what the action does anyway. */
    rbk_event read = action;
    rbki_clear_unread(&read);
    if (kind_of(action.kind)->role != IS_ACTION || memcmp(&read, &action, sizeof read) == 0)
        return RBK_OK;
    const struct field *field = rbki_event_schema.fields;
    while (rbki_get_field(&read, field, 0) == rbki_get_field(&action, field, 0))
        field++;
    return FAIL(error, RBK_INVALID_ARGUMENT, "unread-field",
                "this %s would ignore what is in the field '%s'", event_key(action.kind),
                field->key);
}

static rbk_status propose(rbk_mastery *table, const rbk_event *action, bool is_reported,
                          rbk_error *error) {
    rbk_event wanted;
    TRY(is_reported ? begin_guest_call(table, error) : rbki_begin_change(table, error));
    TRY(rbki_read_input(table, &rbki_event_schema, &wanted, action, error));
    /* An event with a cause was read from a table, which filled in fields that no action reads. */
    if (action->size < offsetof(rbk_event, card_name) || !action->cause)
        TRY(check_all_is_read(wanted, error));
    bool can_tidy = rbki_can_tidy(table, wanted.source, wanted.target);
    TRY(rbki_propose(table, wanted, is_reported, error));
    return rbki_tidy_and_end_response(table, can_tidy);
}

rbk_status rbk_mastery_act(rbk_mastery *table, const rbk_event *action, rbk_error *error) {
    return propose(table, action, false, error);
}

rbk_status rbk_mastery_get_outcome(const rbk_mastery *table, rbk_event *outcome) {
    return table ? rbki_sized_write(outcome, &table->outcome, sizeof *outcome)
                 : RBK_INVALID_ARGUMENT;
}

uint32_t rbk_mastery_count_events(const rbk_mastery *table) {
    return table ? COUNT(table, LOG) : 0;
}

rbk_status rbk_mastery_get_event(const rbk_mastery *table, uint32_t index, rbk_event *event) {
    if (!table || index >= COUNT(table, LOG))
        return RBK_INVALID_ARGUMENT;
    return rbki_sized_write(event, &ITEMS(struct logged, table, LOG)[index].info, sizeof *event);
}

void rbk_mastery_clear_events(rbk_mastery *table) {
    if (table)
        COUNT(table, LOG) = table->state.dropped_events = 0;
}

rbk_status rbk_mastery_describe_event(const rbk_mastery *table, const rbk_event *event,
                                      char *buffer, size_t capacity, size_t *needed) {
    rbk_event ours;
    if (!table || rbki_sized_read(&ours, sizeof ours, event, NULL) != RBK_OK ||
        !kind_of(ours.kind)->role)
        return RBK_INVALID_ARGUMENT;
    writer out = writer_to(buffer, capacity);
    rbki_describe_event(table, ours, &out);
    return rbki_finish_text(&out, needed);
}

rbk_status rbk_mastery_get_attack(const rbk_mastery *table, rbk_attack *attack) {
    if (!table)
        return RBK_INVALID_ARGUMENT;
    struct inquiry *ask = INQUIRY(table);
    rbk_attack now = rbki_read_attack(ask);
    TRY(rbki_unless_limited(ask, RBK_OK, NULL));
    return rbki_sized_write(attack, &now, sizeof now);
}

rbk_status rbk_mastery_list_defenders(const rbk_mastery *table, uint32_t *buffer, size_t capacity,
                                      size_t *count) {
    if (!table)
        return RBK_INVALID_ARGUMENT;
    struct list list = list_to(buffer, capacity);
    for (uint32_t i = 0; i < COUNT(table, DEFENDERS); i++)
        if (!defender_at(table, i)->is_aside)
            list_add(&list, defender_at(table, i)->card);
    return rbki_finish_list(&list, count);
}

rbk_status rbk_mastery_report(rbk_mastery *table, const rbk_event *event, rbk_error *error) {
    return propose(table, event, true, error);
}

rbk_status rbk_mastery_take_trigger(rbk_mastery *table, uint32_t *entry, rbk_error *error) {
    TRY(begin_guest_call(table, error));
    if (!entry)
        return FAIL_PLAINLY(error, RBK_INVALID_ARGUMENT);
    struct entry *first = rbki_first_waiting(table);
    *entry = first ? first->info.id : 0;
    if (first) {
        rbki_note_entry(table, RBK_EVENT_STACK, first, RBK_CAUSE_HOST);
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
    /* A guest runs no state checks, so this is the one test that the entry meets. */
    uint16_t fizzle_cause = rbki_test_entry(table, found);
    TRY(rbki_unless_limited(inquiry_of(table), RBK_OK, error));
    rbki_end_response(table);
    if (fizzle_cause)
        rbki_drop(table, found, RBK_EVENT_FIZZLE, fizzle_cause);
    else
        rbki_start_resolving(table, rbki_take_entry(table, found));
    return RBK_OK;
}
