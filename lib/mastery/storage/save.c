/*
 * The contents of a save, all as base-128 numbers:
 *
 *     the names, each as its length and bytes
 *     from format 2, the text of each definition and script command: its tag, length and bytes
 *     the table's own record, in the form that records.h describes
 *     each saved pool, as a count and its items' records
 *     each player's zones, as a count and the ids in order (in a view, only those it can see)
 */
#include "mastery/effects/effects.h"
#include "mastery/language/carried.h"
#include "mastery/language/reader.h"
#include "mastery/state/translation.h"
#include "mastery/storage/records.h"
#include "mastery/storage/storage.h"

/* The clauses of an ability that has a text are saved only there. */
static struct saved_ability saved_form(const struct ability_data *info, struct nodes clauses) {
    if (info->statement)
        clauses = (struct nodes){0};
    return (struct saved_ability){.fields = rbki_ability_fields(info, clauses),
                                  .statement = info->statement,
                                  .x = info->x,
                                  .hidden_from = info->hidden_from};
}

/* Abilities are saved as a host would write them, and all other items as they lie. */
static void write_item(writer *out, struct record_writer *records, const rbk_mastery *table,
                       pool_name pool, uint32_t index) {
    const struct schema *schema = rbki_saved_pools[pool].items;
    struct saved_ability saved;
    const void *item = &saved;
    if (pool == TEMPLATES) {
        const struct template *template = &ITEMS(struct template, table, TEMPLATES)[index];
        saved = saved_form(&template->info, clauses_in(template));
    } else if (pool == ABILITIES) {
        const struct ability *ability = ability_at(table, index);
        saved = saved_form(&ability->info, clauses_of(table, ability));
        saved.timestamp = ability->timestamp;
        saved.used_on_turn = ability->used_on_turn;
        saved.used_modes = ability->used_modes;
        saved.is_ending = ability->is_ending;
        saved.origin = ability->info.origin;
    } else {
        item = ITEMS(unsigned char, table, pool) + index * schema->size;
    }
    rbki_write_record(out, records, item);
}

static void write_pool(writer *out, struct record_writer *records, const rbk_mastery *table,
                       pool_name pool) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < COUNT(table, pool); i++)
        count += !rbki_is_gap(table, pool, i);
    rbki_write_number(out, count);
    if (count)
        rbki_begin_records(records, rbki_saved_pools[pool].items);
    for (uint32_t i = 0; i < COUNT(table, pool); i++)
        if (!rbki_is_gap(table, pool, i))
            write_item(out, records, table, pool, i);
}

static void write_texts(writer *out, const rbk_mastery *table) {
    uint32_t count = 0;
    FOR_EACH_OUTERMOST(each, table)
        count++;
    rbki_write_number(out, count);
    FOR_EACH_OUTERMOST(each, table) {
        span text = text_of(table, each);
        rbki_write_number(out, statement_at(table, each)->tag);
        rbki_write_number(out, span_length(text));
        rbki_write_bytes(out, text.at, span_length(text));
    }
}

rbk_status rbki_write_table(const rbk_mastery *table, void *buffer, size_t capacity,
                            size_t *needed) {
    writer out = writer_to(buffer, capacity);
    rbki_save_begin(&out, RBK_SYSTEM_MASTERY, SAVE_FORMAT);
    rbki_write_number(&out, COUNT(table, NAMES));
    for (uint32_t i = 0; i < COUNT(table, NAMES); i++) {
        const char *text = rbki_name_text(table, FIRST_HOST_NAME + i);
        rbki_write_number(&out, strlen(text));
        rbki_write_text(&out, text);
    }
    write_texts(&out, table);
    struct record_writer records;
    rbki_begin_records(&records, &rbki_table_schema);
    rbki_write_record(&out, &records, table);
    for (pool_name pool = 0; pool < POOL_COUNT; pool++)
        if (rbki_saved_pools[pool].items)
            write_pool(&out, &records, table, pool);
    FOR_EACH_ZONE(player, zone, table) {
        rbki_write_number(&out, zone_of(table, player, zone)->count);
        if (!is_zone_hidden(table, player, zone))
            FOR_EACH_CARD(card, table, player, zone)
                rbki_write_number(&out, card->info.id);
    }
    return rbki_save_finish(&out, needed);
}

static rbk_status read_names(reader *in, rbk_mastery *table, rbk_error *error) {
    for (uint64_t left = rbki_read_number(in, RBK_MASTERY_MAX_NAMES); left && !in->failed; left--) {
        size_t length = (size_t)rbki_read_number(in, RBK_MASTERY_MAX_NAME_BYTES);
        const char *bytes = rbki_read_bytes(in, length);
        if (!bytes)
            break;
        span text = {bytes, bytes + length};
        /* A host's name may be spelled like one that was built in after the save was made. */
        in->failed =
            rbki_check_name(text, NULL) != RBK_OK || rbki_find_name(table, text) >= FIRST_HOST_NAME;
        TRY(rbki_reserve_names(table, 1, length + 1, error));
        rbki_add_name(table, text);
    }
    return RBK_OK;
}

/* A save holds no compiled form, so each text is read again. */
static rbk_status read_texts(reader *in, rbk_mastery *table, rbk_error *error) {
    uint64_t left = in->format >= 2 ? rbki_read_number(in, RBK_CARDS_MAX_BYTES) : 0;
    for (; left && !in->failed; left--) {
        uint32_t tag = (uint32_t)rbki_read_number(in, UINT32_MAX);
        uint32_t number = COUNT(table, STATEMENTS) + 1;
        size_t length = (size_t)rbki_read_number(in, RBK_CARDS_MAX_BYTES);
        const char *bytes = rbki_read_bytes(in, length);
        if (!bytes)
            break;
        uint32_t names = COUNT(table, NAMES);
        /* Only a script's command has a tag. */
        rbk_status status = rbki_read_text(table, (span){bytes, bytes + length},
                                           TEXT_IS_STORED | (tag ? TEXT_IS_SCRIPT : 0), NULL);
        if (status == RBK_OUT_OF_MEMORY)
            return FAIL_PLAINLY(error, RBK_OUT_OF_MEMORY);
        in->failed = status != RBK_OK || number > COUNT(table, STATEMENTS) ||
                     names != COUNT(table, NAMES) || is_in_script(table, number) != (tag != 0) ||
                     span_length(text_of(table, number)) != length ||
                     memcmp(text_of(table, number).at, bytes, length) != 0;
        if (!in->failed && tag)
            rbki_tag_statements(table, number, tag);
    }
    return RBK_OK;
}

/* An ability that has a text gets its clauses from there, whatever its saved fields say. */
static rbk_status add_ability(reader *in, rbk_mastery *table, pool_name pool,
                              const struct saved_ability *read, rbk_error *error) {
    struct template template;
    rbki_translate_ability(&read->fields, &template);
    template.info.statement = read->statement;
    template.info.hidden_from = read->hidden_from;
    template.info.origin = read->origin;
    /* Format 2 kept no X, but it had worked out the one restriction that can use it. */
    template.info.x = in->format >= 3 || !read->statement ? read->x : read->fields.needs_count;
    if (read->statement)
        template.clauses[0] = (struct node){0};
    /* A field that means nothing to its ability would be lost, so no writer has set it. */
    rbk_ability kept = rbki_ability_fields(&template.info, clauses_in(&template));
    in->failed = in->format >= 3 && memcmp(&kept, &read->fields, sizeof kept) != 0;
    if (pool == TEMPLATES) {
        *APPEND(struct template, table, TEMPLATES) = template;
        return RBK_OK;
    }
    TRY(rbki_reserve(table, CLAUSES, count_nodes(clauses_in(&template)), error));
    struct ability *ability = rbki_append_ability(table, &template.info, clauses_in(&template));
    ability->timestamp = read->timestamp;
    ability->used_on_turn = read->used_on_turn;
    ability->used_modes = read->used_modes;
    ability->is_ending = read->is_ending;
    return RBK_OK;
}

static rbk_status read_pool(reader *in, struct layout *layout, rbk_mastery *table, pool_name pool,
                            rbk_error *error) {
    uint32_t count = (uint32_t)rbki_read_number(in, rbki_saved_pools[pool].most);
    if (!count)
        return RBK_OK;
    rbki_lay_out_records(layout, rbki_saved_pools[pool].items, in->format);
    in->failed = count > (size_t)(in->end - in->at) / least_record_size(layout);
    if (in->failed)
        return RBK_OK;
    TRY(rbki_reserve(table, pool, count, error));
    if (pool == TEMPLATES || pool == ABILITIES) {
        struct saved_ability read = {0};
        for (uint32_t i = 0; i < count && !in->failed; i++) {
            rbki_read_record(in, table, layout, &read);
            if (!in->failed)
                TRY(add_ability(in, table, pool, &read, error));
        }
        return RBK_OK;
    }
    unsigned char *item = rbki_insert(table, pool, 0, count);
    memset(item, 0, count * layout->size);
    for (uint32_t i = 0; i < count && !in->failed; i++, item += layout->size) {
        if (i)
            memcpy(item, item - layout->size, layout->size);
        rbki_read_record(in, table, layout, item);
    }
    return RBK_OK;
}

/* Every card must be listed once, in the zone that it says it is in. */
static void read_zones(reader *in, rbk_mastery *table) {
    uint32_t listed = 0;
    FOR_EACH_ZONE(player, zone, table) {
        if ((zone == RBK_ZONE_INTENT && in->format < 2) ||
            (zone >= RBK_ZONE_LOADED && in->format < 3))
            continue;
        struct zone *list = zone_of(table, player, zone);
        uint32_t count = (uint32_t)rbki_read_number(in, RBK_MASTERY_MAX_CARDS);
        if (is_zone_hidden(table, player, zone))
            list->count = count;
        for (; list->count < count && !in->failed; listed++)
            if (!rbki_relist_card(table, (uint32_t)rbki_read_number(in, UINT32_MAX), player, zone))
                in->failed = true;
    }
    /* A view also holds the hidden cards that its viewer is choosing among, in no list. */
    FOR_EACH_ITEM(struct card, card, table, CARDS)
        listed += is_zone_hidden(table, card->info.controller, card->info.zone);
    in->failed |= listed != COUNT(table, CARDS);
}

/* A save holds the terms that it was played with, but an older one is given the library's. */
static rbk_status restore_terms(reader *in, rbk_mastery *table, rbk_error *error) {
    rbk_status status =
        in->format < 3 ? rbki_learn_terms(table, 0, NULL, NULL) : rbki_install_rules(table, NULL);
    if (status == RBK_OUT_OF_MEMORY)
        return FAIL_PLAINLY(error, status);
    in->failed = status != RBK_OK;
    return RBK_OK;
}

static rbk_status read_table(reader *in, rbk_mastery *table, rbk_error *error) {
    TRY(read_names(in, table, error));
    TRY(read_texts(in, table, error));
    struct layout layout;
    rbki_lay_out_records(&layout, &rbki_table_schema, in->format);
    rbki_clear_record(&layout, table);
    rbki_read_record(in, table, &layout, table);
    for (pool_name pool = 0; pool < POOL_COUNT; pool++)
        if (rbki_saved_pools[pool].items && rbki_saved_pools[pool].since <= in->format)
            TRY(read_pool(in, &layout, table, pool, error));
    if (!in->failed)
        TRY(restore_terms(in, table, error));
    if (!in->failed)
        TRY(rbki_restore(table, in, error));
    if (!in->failed)
        read_zones(in, table);
    if (!in->failed)
        rbki_migrate_zones_and_turn(table, in->format);
    return rbki_save_close(in, error);
}

rbk_status rbki_load_table(rbk_mastery *table, const void *bytes, size_t size, rbk_error *error) {
    reader in;
    rbk_mastery *loaded;
    TRY(rbki_save_open(bytes, size, RBK_SYSTEM_MASTERY, SAVE_FORMAT, &in, error));
    TRY(rbki_new_table(&table->allocator, &loaded, error));
    rbk_status status = read_table(&in, loaded, error);
    if (status == RBK_OK) {
        struct pools old = table->pools;
        *table = *loaded;
        loaded->pools = old;
    }
    rbki_free_table(loaded);
    return status;
}
