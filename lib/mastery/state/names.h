/* Names, which a table holds as numbers, and keys. A name is built in, or else is the host's. */
#ifndef RBKI_MASTERY_NAMES_H
#define RBKI_MASTERY_NAMES_H

#include "core/names.h"
#include "core/text.h"
#include "mastery/state/table.h"

enum {
    FIRST_HOST_NAME = 256 /* The gap lets later versions add built-in names and read old saves. */
};

/* The keys of one group of constants, by value. */
typedef const char *key_set[48];
extern const key_set rbki_zone_keys, rbki_direction_keys, rbki_cause_keys, rbki_ability_keys,
    rbki_entry_keys, rbki_stop_keys, rbki_decision_keys, rbki_phase_keys;

static inline const char *key_of(const key_set keys, int32_t value) {
    return name_at(keys, sizeof(key_set) / sizeof *keys, value);
}

/* The stats are bits, and too far apart for a key_set. */
const char *rbki_stat_key(int32_t stat);

/*
 * Whether the last word of a name is `word`, as with "Merlin Lineage". If so, `before` receives the
 * words in front of it, of which there may be none.
 */
bool rbki_name_ends_in(const rbk_mastery *table, uint32_t name, const char *word, span *before);

/* This is true of 0 as well, which stands for no name. */
static inline bool is_name(const rbk_mastery *table, uint32_t name) {
    return name <= LAST_BUILT_IN_NAME || name - FIRST_HOST_NAME < COUNT(table, NAMES);
}

const char *rbki_name_text(const rbk_mastery *table, uint32_t name);

/* Whether trimmed text may be a name. */
rbk_status rbki_check_name(span text, rbk_error *error);

/*
 * A host's name comes before a built-in one of the same spelling. The two meet only in a save from
 * before that name was built in. With a null table only the built-in names are known.
 */
rbk_name rbki_find_name(const rbk_mastery *table, span text);

/* Whether two names, perhaps of two tables, are spelled alike but for their case. */
bool rbki_is_same_name(const rbk_mastery *table, rbk_name name, const rbk_mastery *other,
                       rbk_name other_name);

/* Whether a name is plain ASCII with single spaces inside it, so that it can be used as it is. */
bool rbki_is_tidy(span name);

/* Finds a name as someone typed it, whatever its spacing. */
rbk_name rbki_find_typed_name(const rbk_mastery *table, span text);

/* Gives the number of a name as someone typed it, and adds the name if it is new. */
rbk_status rbki_intern(rbk_mastery *table, span text, rbk_name *name, rbk_error *error);

/* Turns a name of the table `from` into that of another table, which gets it if it is new. */
rbk_status rbki_copy_name(rbk_mastery *table, const rbk_mastery *from, rbk_name *name,
                          rbk_error *error);

/* Adding a name takes two calls, so that many can be reserved before any is added. */
rbk_status rbki_reserve_names(rbk_mastery *table, uint32_t count, size_t bytes, rbk_error *error);
rbk_name rbki_add_name(rbk_mastery *table, span text);

/* Forgets the newest of the host's names, so that `count` are left. */
void rbki_forget_names(rbk_mastery *table, uint32_t count);

/* Gives the place that holds the number of a name's definition, or 0 if it has none. */
static inline uint32_t *definition_of(const rbk_mastery *table, uint32_t name) {
    return name < FIRST_HOST_NAME
               ? (uint32_t *)&table->built_in_definitions[name]
               : &ITEMS(struct name, table, NAMES)[name - FIRST_HOST_NAME].definition;
}

/* Works out which Bonus the name of a player's champion unlocks. */
void rbki_find_bonus(rbk_mastery *table, uint32_t player);

/* Whether `given` is all of `name` before its first comma, as `Ciel` is of `Ciel, Loyal Valet`. */
bool rbki_is_short_name(const char *given, const char *name);

#endif
