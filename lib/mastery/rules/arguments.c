#include "mastery/rules/arguments.h"

#include "mastery/rules/named.h"
#include "mastery/state/masteries.h"
#include "mastery/state/names.h"

rbk_status rbki_fill_field(const struct scope *scope, const struct field *field, void *record,
                           int32_t value, rbk_error *error) {
    if (!rbki_field_allows(scope->ask->table, field, (uint32_t)value)) {
        if (scope->is_script)
            return FAIL_FIELD(error, field, value);
        value = value < 0 ? 0 : (int32_t)field->most;
    }
    /* A card has several types, and each takes the first place that is free. */
    size_t place = 0;
    while (place + 1 < field->count && rbki_get_field(record, field, place) &&
           rbki_get_field(record, field, place) != (uint32_t)value)
        place++;
    uint32_t held = rbki_get_field(record, field, place);
    if (place && held && held != (uint32_t)value)
        return FAIL(error, RBK_UNREADABLE, "repeated-clause", "there is room for only %d of '%s'",
                    field->count, field->key);
    rbki_set_field(record, field, place, (uint32_t)value);
    return RBK_OK;
}

static int32_t value_for(struct scope *scope, const struct node *argument,
                         const struct field *field, const void *record) {
    const rbk_mastery *table = scope->ask->table;
    int32_t bits = (int32_t)rbki_get_field(record, field, 0);
    if (argument->op == NUMBER_BITS)
        return argument->value < 0 ? bits & argument->value : bits | argument->value;
    if (argument->op < NAME_PLAIN)
        return rbki_number(scope, argument);
    if (argument->op == NAME_DEFINED && !rbki_find_mastery(table, argument->name))
        NOTE_FAULT(scope, FAIL_NAME(scope->error, "no mastery is called '%s'",
                                    rbki_name_text(table, argument->name)));
    if (argument->op <= NAME_DEFINED)
        return argument->name;
    if (field->type == FIELD_PLAYER)
        return rbki_party(scope, argument).player;
    return (int32_t)rbki_first_in_set(scope, argument);
}

rbk_status rbki_fill_record(struct scope *scope, uint32_t statement, const struct schema *schema,
                            void *record, rbk_error *error) {
    const rbk_mastery *table = scope->ask->table;
    FOR_EACH_ARGUMENT(argument, table, statement_at(table, statement)) {
        if (argument->role >= FIRST_ROLE)
            continue;
        const struct field *field = &schema->fields[argument->role];
        int32_t value = value_for(scope, argument, field, record);
        TRY(scope->fault);
        TRY(rbki_fill_field(scope, field, record, value, error));
    }
    return RBK_OK;
}
