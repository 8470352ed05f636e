#include "core/sized.h"
#include "mastery/state/schema.h"
#include "mastery/state/text.h"

uint32_t rbki_get_field(const void *record, const struct field *field, size_t index) {
    return number_at((const char *)record + field->offset + index * field->width, field->width);
}

void rbki_set_field(void *record, const struct field *field, size_t index, uint32_t value) {
    set_number_at((char *)record + field->offset + index * field->width, field->width, value);
}

bool rbki_field_allows(const rbk_mastery *table, const struct field *field, uint32_t value) {
    switch (field->type) {
    case FIELD_NAME: return is_name(table, value);
    case FIELD_PLAYER: return value <= table->state.players;
    case FIELD_STATEMENT: return !value || is_statement(table, value, field->most);
    case FIELD_STAT:
    case FIELD_SIGNED: return value <= field->most || 0U - value <= field->most;
    default: return value <= field->most;
    }
}

static rbk_status check_input(const rbk_mastery *table, const struct field *field, void *record,
                              rbk_error *error) {
    for (size_t i = 0; i < field->count; i++) {
        uint32_t value = rbki_get_field(record, field, i);
        if (!field->key)
            rbki_set_field(record, field, i, 0);
        else if (value && !rbki_field_allows(table, field, value) &&
                 !(field->type == FIELD_STAT && value == (uint32_t)RBK_ZERO_STAT))
            return FAIL_FIELD(error, field, value);
    }
    return RBK_OK;
}

rbk_status rbki_read_input(const rbk_mastery *table, const struct schema *schema, void *ours,
                           const void *theirs, rbk_error *error) {
    TRY(rbki_sized_read(ours, schema->size, theirs, error));
    /* Most fields are single and left at 0, and are passed over as quickly as can be. */
    for (const struct field *field = schema->fields, *end = field + schema->count; field < end;
         field++)
        if (rbki_get_field(ours, field, 0) || field->count > 1)
            TRY(check_input(table, field, ours, error));
    return RBK_OK;
}
