/* Interned names. */
#ifndef RBKI_MASTERY_NAMES_H
#define RBKI_MASTERY_NAMES_H

#include "core/text.h"
#include "mastery/table.h"

enum {
    LAST_STANDING_NAME = RBK_NAME_CHANGE_DIRECTION,
    FIRST_HOST_NAME = 256 /* The gap lets later versions add standing names and read old saves. */
};

/* True of 0 as well. */
static inline bool is_name(const rbk_mastery *table, uint32_t name) {
    return name <= LAST_STANDING_NAME || name - FIRST_HOST_NAME < COUNT(table, NAMES);
}

const char *rbki_name_text(const rbk_mastery *table, uint32_t name);

/* Whether trimmed text may be a name. */
rbk_status rbki_check_name(span text, rbk_error *error);

/* Finds a name as someone typed it, whatever its spacing. */
rbk_name rbki_find_typed_name(const rbk_mastery *table, const char *text);

/* Here and above, with a null table it knows the standing names alone. */
rbk_name rbki_find_name(const rbk_mastery *table, span text);

/* The name is new, and there is room for it. */
rbk_name rbki_add_name(rbk_mastery *table, span text);

#endif
