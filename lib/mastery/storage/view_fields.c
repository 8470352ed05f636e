/* Copying records into a view, with the view's own numbers for their names, cards and texts. */
#include "mastery/state/text.h"
#include "mastery/storage/viewing.h"

rbk_name rbki_renumber(struct viewing v, uint32_t name) {
    rbk_name shown = is_name(v.table, name) ? (rbk_name)name : 0;
    /* The view has room for all of the table's names, so this cannot fail. */
    rbki_copy_name(v.view, v.table, &shown, NULL);
    return shown;
}

/* The view's copy of a script's command, or 0. Unlike a definition it has no name to go by. */
static uint32_t find_command(struct viewing v, uint32_t command) {
    FOR_EACH_OUTERMOST(each, v.view)
        if (rbki_is_same_statement(v.view, each, v.table, command))
            return each;
    return 0;
}

uint32_t rbki_show_statement(struct viewing v, uint32_t statement) {
    uint32_t root = statement;
    if (!statement)
        return 0;
    while (parent_of(v.table, root))
        root = parent_of(v.table, root);
    rbk_name name = defined_name(v.table, root);
    uint32_t copy = name ? *definition_of(v.view, rbki_renumber(v, name)) : find_command(v, root);
    /* The view has room for all of the table's text, so this cannot fail. */
    if (!copy)
        rbki_copy_statement(v.view, v.table, root, &copy, NULL);
    return copy + (statement - root);
}

static void translate_other_field(struct viewing v, const struct field *field, void *record) {
    for (size_t i = 0; i < field->count; i++) {
        if (field->record) {
            rbki_translate_record(v, field->record,
                                  (char *)record + field->offset + i * field->width);
            continue;
        }
        uint32_t real = rbki_get_field(record, field, i);
        if (real)
            rbki_set_field(record, field, i,
                           field->type == FIELD_CARD ? alias_now(v, real)
                                                     : rbki_show_statement(v, real));
    }
}

/* Most of a view's fields are names in its log, and most of those are empty. */
ALWAYS_INLINE void translate_field(struct viewing v, const struct field *field, void *record) {
    if (field->type != FIELD_NAME) {
        translate_other_field(v, field, record);
        return;
    }
    rbk_name *name = (void *)((char *)record + field->offset);
    for (const rbk_name *end = name + field->count; name < end; name++)
        if (*name >= FIRST_HOST_NAME)
            *name = rbki_renumber(v, *name);
}

void rbki_translate_record(struct viewing v, const struct schema *schema, void *record) {
    FOR_EACH_FIELD(field, schema)
        if (field->type >= FIELD_NAME)
            translate_field(v, field, record);
}

void rbki_show_fields(struct viewing v, const struct schema *schema, void *shown,
                      const void *real) {
    bool is_shown = false;
    FOR_EACH_FIELD(field, schema) {
        if (field->type == FIELD_SHOWN) {
            is_shown = field->most;
        } else if (is_shown) {
            memcpy((char *)shown + field->offset, (const char *)real + field->offset,
                   (size_t)field->width * field->count);
            if (field->type >= FIELD_NAME)
                translate_field(v, field, shown);
        }
    }
}

void *rbki_show_item(struct viewing v, pool_name pool, const void *real) {
    const struct schema *schema = rbki_saved_pools[pool].items;
    void *shown = memset(rbki_insert(v.view, pool, COUNT(v.view, pool), 1), 0, schema->size);
    rbki_show_fields(v, schema, shown, real);
    return shown;
}
