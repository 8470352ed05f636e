/* Looking up the stable key of a numbered thing, such as a status or an ending, in a table. */
#ifndef RBKI_CORE_NAMES_H
#define RBKI_CORE_NAMES_H

#include "core/compiler.h"

#include <stddef.h>
#include <stdint.h>

/* Returns `unknown` for an index that is outside the table, or in a gap of it. */
static inline const char *name_at(const char *const *names, size_t count, int32_t index) {
    return index >= 0 && (size_t)index < count && names[index] ? names[index] : "unknown";
}

#define NAME_AT(names, index) name_at(names, COUNT_OF(names), index)

#endif
