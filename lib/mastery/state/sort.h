/* Sorting, in the pool SCRATCH. The library does not import qsort, which may allocate. */
#ifndef RBKI_MASTERY_SORT_H
#define RBKI_MASTERY_SORT_H

#include "mastery/state/table.h"

/* Items are sorted by `key`, and then by `value`. `extra` only travels with them. */
struct sorted {
    uint64_t key;
    uint32_t value, extra;
};

static inline struct sorted *sorted_at(const rbk_mastery *table, uint32_t index) {
    return &ITEMS(struct sorted, table, SCRATCH)[index];
}

void rbki_sort(struct sorted *items, size_t count);

#endif
