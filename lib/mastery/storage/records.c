#include "mastery/storage/records.h"

#include <string.h>

static bool is_signed(const struct field *field) {
    return field->type == FIELD_SIGNED || field->type == FIELD_STAT;
}

/* Signed numbers alternate, 0, -1, 1, -2, so that small ones stay short. */
static uint32_t encode(const struct field *field, uint32_t value) {
    return is_signed(field) ? value << 1 ^ (0U - (value >> 31)) : value;
}

static uint32_t decode(const struct field *field, uint32_t number) {
    return is_signed(field) ? number >> 1 ^ (0U - (number & 1)) : number;
}

static void add_cells(struct layout *layout, const struct schema *schema, size_t start,
                      unsigned format) {
    unsigned since = 1;
    FOR_EACH_FIELD(field, schema) {
        since = field->type == FIELD_SINCE ? field->most : since;
        for (size_t i = 0; i < field->count && since <= format; i++) {
            size_t offset = start + field->offset + i * field->width;
            ASSERT(layout->count < MOST_CELLS);
            if (field->record)
                add_cells(layout, field->record, offset, format);
            else
                layout->cells[layout->count++] = (struct cell){field, offset};
        }
    }
}

void rbki_lay_out_records(struct layout *layout, const struct schema *schema, unsigned format) {
    layout->size = schema->size;
    layout->count = 0;
    add_cells(layout, schema, 0, format);
}

void rbki_begin_records(struct record_writer *records, const struct schema *schema) {
    size_t padded = (schema->size + 7) / 8 * 8;
    rbki_lay_out_records(&records->layout, schema, SAVE_FORMAT);
    memset(records->copies[0], 0, padded);
    memset(records->copies[1], 0, padded);
    records->latest = 0;
    memset(records->saved, 0, padded);
    for (size_t i = 0; i < records->layout.count; i++) {
        struct cell cell = records->layout.cells[i];
        for (size_t at = cell.offset; at < cell.offset + cell.field->width; at++) {
            ((unsigned char *)records->saved)[at] = UINT8_MAX;
            records->cell_at[at] = (uint16_t)i;
        }
    }
}

/* Makes a record the latest, and sets a bit of `changes` for each cell in which it is different. */
static void find_changes(struct record_writer *records, const void *record, uint8_t *changes) {
    const uint64_t *before = records->copies[records->latest];
    records->latest = !records->latest;
    const uint64_t *now = memcpy(records->copies[records->latest], record, records->layout.size);
    for (size_t word = 0, words = (records->layout.size + 7) / 8; word < words; word++) {
        uint64_t difference = (before[word] ^ now[word]) & records->saved[word];
        if (UNLIKELY(difference)) {
            unsigned char bytes[sizeof difference];
            memcpy(bytes, &difference, sizeof bytes);
            UNROLLED_FOR(size_t i = 0; i < sizeof bytes; i++)
                if (UNLIKELY(bytes[i])) {
                    unsigned cell = records->cell_at[word * sizeof bytes + i];
                    changes[cell / 8] |= (uint8_t)(1U << cell % 8);
                }
        }
    }
}

/* Stores the cells, from `cell` on, that have a bit in `which`. */
static unsigned char *put_cells(unsigned char *end, const struct cell *cell, unsigned which,
                                const char *record) {
    for (; which; which >>= 1, cell++)
        if (which & 1)
            end = put_number(
                end, encode(cell->field, number_at(record + cell->offset, cell->field->width)));
    return end;
}

void rbki_write_record(writer *out, struct record_writer *records, const void *record) {
    const struct layout *layout = &records->layout;
    uint8_t changes[MOST_CELLS / 8] = {0};
    find_changes(records, record, changes);
    /* The bytes are gathered here first, which spares a test for room at each of them. */
    unsigned char bytes[MOST_CELLS / 8 + MOST_CELLS * LONGEST_32_BIT_NUMBER], *end = bytes;
    for (size_t group = 0, groups = least_record_size(layout); group < groups; group++) {
        *end++ = changes[group];
        if (UNLIKELY(changes[group]))
            end = put_cells(end, &layout->cells[group * 8], changes[group], record);
    }
    rbki_write_bytes(out, bytes, (size_t)(end - bytes));
}

void rbki_clear_record(const struct layout *layout, void *record) {
    for (const struct cell *cell = layout->cells; cell < layout->cells + layout->count; cell++)
        set_number_at((char *)record + cell->offset, cell->field->width, 0);
}

void rbki_read_record(reader *in, const rbk_mastery *table, const struct layout *layout,
                      void *record) {
    for (size_t first = 0; first < layout->count && !in->failed; first += 8) {
        unsigned all = layout->count - first < 8 ? (1U << (layout->count - first)) - 1 : UINT8_MAX,
                 left = all;
        if (in->format >= 3)
            in->failed = in->at == in->end || (left = *in->at++) > all;
        for (const struct cell *cell = &layout->cells[first]; left && !in->failed;
             left >>= 1, cell++) {
            if (!(left & 1))
                continue;
            uint32_t value = decode(cell->field, (uint32_t)rbki_read_number(in, UINT32_MAX));
            void *at = (char *)record + cell->offset;
            /* A change to the same value is refused, so that a record has only one form. */
            in->failed |= !rbki_field_allows(table, cell->field, value) ||
                          (in->format >= 3 && value == number_at(at, cell->field->width));
            set_number_at(at, cell->field->width, value);
        }
    }
}
