/* Reading a statement's arguments into the fields of a card, an ability, an entry or an event. */
#include "mastery/rules/expressions.h"
#include "mastery/state/masteries.h"
#include "mastery/state/names.h"

static rbk_status fill_field(const rbk_mastery *table, const struct field *field, void *record,
                             int32_t value, rbk_error *error) {
    if (!rbki_field_allows(table, field, (uint32_t)value))
        return FAIL_FIELD(error, field, value);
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
    /* Bits are added to the field, and a negative value is a mask that clears some. */
    if (argument->op == NUMBER_BITS)
        return argument->value < 0 ? bits & argument->value : bits | argument->value;
    if (argument->op == NUMBER_CONSTANT)
        return argument->value;
    if (argument->op < NAME_PLAIN)
        return as_signed_amount(scope->ask, rbki_number(scope, argument));
    if (argument->op == NAME_DEFINED && strcmp(field->key, "back") != 0 &&
        !rbki_find_mastery(table, argument->name))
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
    struct nodes arguments = arguments_of(table, statement);
    FOR_EACH_NODE(argument, arguments) {
        if (argument->role >= FIRST_ROLE)
            continue;
        const struct field *field = &schema->fields[argument->role];
        int32_t value = value_for(scope, argument, field, record);
        TRY(check_scope(scope));
        TRY(fill_field(table, field, record, value, error));
    }
    return RBK_OK;
}

rbk_status rbki_read_printed_card(const rbk_mastery *table, uint32_t definition, rbk_card *card,
                                  rbk_error *error) {

    struct scope scope = printed_scope(INQUIRY(table));
    *card = (rbk_card){.name = defined_name(table, definition)};
    return rbki_fill_record(&scope, definition, &rbki_card_schema, card, error);
}
