/* Which of the modes that an entry's text names can be chosen, and how many of them. */
#ifndef RBKI_MASTERY_MODES_H
#define RBKI_MASTERY_MODES_H

#include "mastery/rules/inquiry.h"
#include "mastery/state/text.h"

/* Its text has `mode` blocks. Any other entry's modes are plain numbers, of which it gets one. */
static inline bool has_named_modes(const rbk_mastery *table, const struct entry *entry) {
    return entry->info.modes && rbki_mode_statement(table, entry->statement, 1);
}

static inline bool is_cascade(const rbk_mastery *table, const struct entry *entry) {
    const struct node *choices = argument_of(table, entry->statement, ROLE_CHOICES);
    return choices && choices->value == BY_CASCADE;
}

/* The modes that could be added to those that are chosen, with bit n for mode n. */
uint32_t rbki_available_modes(struct inquiry *ask, const struct entry *entry);

/* How many more modes the text calls for, whether or not so many are available. */
struct mode_count {
    uint32_t least, most;
};
struct mode_count rbki_modes_wanted(struct inquiry *ask, const struct entry *entry);

static inline void add_mode(rbk_entry *entry, uint32_t mode) {
    entry->chosen_modes |= 1U << mode;
    entry->mode = (uint16_t)(entry->mode && entry->mode < mode ? entry->mode : mode);
}

/* Call this once an entry is paid for, since paying can turn "choose one" into "choose two". */
static inline void reopen_modes(const rbk_mastery *table, struct entry *entry) {
    entry->may_add_modes = has_named_modes(table, entry);
}

#endif
