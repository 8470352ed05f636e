/*
 * One record of a save, such as a card. Its numbers come in the order of its schema.
 *
 * Formats 1 and 2 hold every number. Format 3 holds only those that differ from the record before,
 * or from 0 in the first: for each eight numbers, a byte with a bit for each that does, and then
 * those numbers.
 */
#ifndef RBKI_MASTERY_RECORDS_H
#define RBKI_MASTERY_RECORDS_H

#include "core/save.h"
#include "mastery/state/schema.h"

enum {
    MOST_CELLS = 512,
    RECORD_WORDS = (sizeof(rbk_mastery) + 7) / 8 /* The table's own record is the largest. */
};

/* A schema as a flat list of the numbers that one format holds. */
struct layout {
    size_t size, count;
    struct cell {
        const struct field *field;
        size_t offset; /* In the outermost record. */
    } cells[MOST_CELLS];
};

void rbki_lay_out_records(struct layout *layout, const struct schema *schema, unsigned format);

/* The fewest bytes that a record can take, which bounds how many a save can claim to hold. */
static inline size_t least_record_size(const struct layout *layout) {
    return (layout->count + 7) / 8;
}

/* A layout for writing, which can tell from a record's bytes which of its numbers have changed. */
struct record_writer {
    struct layout layout;
    uint64_t copies[2][RECORD_WORDS];   /* The last two records. */
    size_t latest;                      /* Which of those is the later. */
    uint64_t saved[RECORD_WORDS];       /* The bytes that belong to a cell are all ones. */
    uint16_t cell_at[RECORD_WORDS * 8]; /* The cell of each such byte. */
};

void rbki_begin_records(struct record_writer *records, const struct schema *schema);
void rbki_write_record(writer *out, struct record_writer *records, const void *record);

/* Sets each of a record's cells to 0, and leaves its other members alone. */
void rbki_clear_record(const struct layout *layout, void *record);

/* Reads over `record`, which holds the record before it, or zeros. Each number is checked. */
void rbki_read_record(reader *in, const rbk_mastery *table, const struct layout *layout,
                      void *record);

#endif
