/*
 * The fields of every record, as data. One description checks what hosts pass in, writes and checks
 * saves, says what a view shows, and lets a card's text set a field by its key.
 */
#ifndef RBKI_MASTERY_SCHEMA_H
#define RBKI_MASTERY_SCHEMA_H

#include "mastery/state/table.h"

enum field_type {
    FIELD_NUMBER, /* From 0 to `most`. */
    FIELD_SIGNED, /* Within `most` of 0. */
    FIELD_STAT,   /* The same, but a host may also pass RBK_ZERO_STAT. */
    FIELD_PLAYER, /* A player's number, or 0. */
    FIELD_SINCE,  /* No field. Up to the next such mark, fields are saved from format `most` on. */
    FIELD_SHOWN,  /* No field. `most` says whether views show the fields that follow. */
    FIELD_NAME,   /* From here on, a view has numbers of its own for what the field holds. */
    FIELD_CARD,
    FIELD_STATEMENT, /* 0, or a statement whose op is `most`, if that is not 0. */
    FIELD_RECORD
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

#define FOR_EACH_FIELD(each, schema)                                                               \
    for (const struct field *(each) = (schema)->fields;                                            \
         (each) < (schema)->fields + (schema)->count; (each)++)

extern const struct schema rbki_card_schema, rbki_ability_schema, rbki_ability_data_schema,
    rbki_event_schema, rbki_entry_schema, rbki_player_schema, rbki_definition_schema,
    rbki_decision_schema, rbki_seat_schema, rbki_table_schema, rbki_term_schema, rbki_traits_schema;

enum {
    SAVE_FORMAT = 3
};

/* How each pool is saved. One without `items` is worked out again on loading. */
extern const struct saved_pool {
    const struct schema *items;
    uint32_t most;
    unsigned since; /* The first format that has it. */
} rbki_saved_pools[POOL_COUNT];

static inline uint32_t number_at(const void *at, size_t width) {
    return width == sizeof(uint16_t)   ? *(const uint16_t *)at
           : width == sizeof(uint32_t) ? *(const uint32_t *)at
                                       : *(const uint8_t *)at;
}

static inline void set_number_at(void *at, size_t width, uint32_t value) {
    if (width == sizeof(uint16_t))
        *(uint16_t *)at = (uint16_t)value;
    else if (width == sizeof(uint32_t))
        *(uint32_t *)at = value;
    else
        *(uint8_t *)at = (uint8_t)value;
}

uint32_t rbki_get_field(const void *record, const struct field *field, size_t index);
void rbki_set_field(void *record, const struct field *field, size_t index, uint32_t value);
bool rbki_field_allows(const rbk_mastery *table, const struct field *field, uint32_t value);

#define FAIL_FIELD(error, field, value)                                                            \
    FAIL(error, RBK_INVALID_ARGUMENT, "out-of-range", "the field '%s' cannot be %d", (field)->key, \
         (int)(value))

/* An ability as a save holds it. A mastery's template has only the fields up to `hidden_from`. */
struct saved_ability {
    rbk_ability fields;
    uint32_t statement;
    int32_t x;
    uint16_t hidden_from;
    uint32_t timestamp, used_on_turn, used_modes;
    uint32_t origin;
    uint8_t is_ending;
};

/* Copies a host's struct, clears the fields that are only for output, and checks the others. */
rbk_status rbki_read_input(const rbk_mastery *table, const struct schema *schema, void *ours,
                           const void *theirs, rbk_error *error);

#endif
