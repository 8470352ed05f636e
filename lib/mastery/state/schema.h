/*
 * The fields of every record, as data. One description checks what hosts pass in, writes and checks
 * saves, finds the names that a view must renumber, and lets a card's text set a field by its key.
 */
#ifndef RBKI_MASTERY_SCHEMA_H
#define RBKI_MASTERY_SCHEMA_H

#include "mastery/state/table.h"

enum field_type {
    FIELD_NUMBER, /* From 0 to `most`. */
    FIELD_SIGNED, /* Within `most` of 0. */
    FIELD_STAT,   /* The same, but a host may also pass RBK_ZERO_STAT. */
    FIELD_NAME,
    FIELD_PLAYER, /* Or 0. */
    FIELD_RECORD,
    FIELD_SINCE /* No field: those that follow are in saves from format `most` on. */
};

struct field {
    const char *key; /* Null for what a host only reads. */
    const struct schema *record;
    uint32_t most;
    uint16_t offset, width;
    uint8_t count, type;
};

struct schema {
    const struct field *fields;
    size_t count, size;
};

extern const struct schema rbki_card_schema, rbki_ability_schema, rbki_ability_data_schema,
    rbki_event_schema, rbki_entry_schema, rbki_player_schema, rbki_definition_schema,
    rbki_decision_schema, rbki_table_schema;

enum {
    SAVE_FORMAT = 3
};

struct saved_pool {
    const struct schema *items;
    pool_name pool;
    uint32_t most;
    unsigned since; /* The first format that has it. */
};

/* In the order of a save, up to one without `items`. */
extern const struct saved_pool rbki_saved_pools[];

uint32_t rbki_get_field(const void *record, const struct field *field, size_t index);
void rbki_set_field(void *record, const struct field *field, size_t index, uint32_t value);
bool rbki_field_allows(const rbk_mastery *table, const struct field *field, uint32_t value);

#define FAIL_FIELD(error, field, value)                                                            \
    FAIL(error, RBK_INVALID_ARGUMENT, "out-of-range", "the field '%s' cannot be %d", (field)->key, \
         (int)(value))

/* An ability as a save holds it. A mastery's definition has only the first part. */
struct saved_template {
    rbk_ability fields;
    uint32_t statement;
    int32_t x;
    uint16_t hidden_from;
};

struct saved_ability {
    struct saved_template template;
    uint32_t timestamp, used_on_turn;
    uint8_t is_ending;
};

/* Copies a host's struct, clears the fields that are only for output, and checks the others. */
rbk_status rbki_read_input(const rbk_mastery *table, const struct schema *schema, void *ours,
                           const void *theirs, rbk_error *error);

#endif
