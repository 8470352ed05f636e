#include "mastery/rules/modes.h"

#include "mastery/rules/targets.h"
#include "mastery/state/abilities.h"

static bool is_available(struct inquiry *ask, const struct entry *entry, uint32_t mode) {
    const rbk_mastery *table = ask->table;
    uint32_t statement = rbki_mode_statement(table, entry->statement, mode);
    struct scope scope = scope_of_entry(ask, entry);
    struct entry with_mode = *entry;
    add_mode(&with_mode.info, mode);
    return statement &&
           rbki_clauses_hold(&scope, arguments_of(table, statement), ITS_CONDITIONS, NULL, false) &&
           rbki_has_enough_targets(ask, &with_mode);
}

/* A mode with a `while` says for itself which uses it is for, as in "3 and 4" or "5+". */
static uint32_t mode_in_cascade(struct inquiry *ask, const struct entry *entry) {
    for (uint32_t mode = 1; mode <= entry->info.modes; mode++) {
        uint32_t statement = rbki_mode_statement(ask->table, entry->statement, mode);
        if ((mode == entry->info.uses || argument_of(ask->table, statement, ROLE_WHILE)) &&
            is_available(ask, entry, mode))
            return 1U << mode;
    }
    return 0;
}

uint32_t rbki_available_modes(struct inquiry *ask, const struct entry *entry) {
    const struct node *choices = argument_of(ask->table, entry->statement, ROLE_CHOICES);
    const struct ability *ability = find_ability(ask->table, entry->info.ability);
    uint32_t taken = entry->info.chosen_modes, available = 0;
    if (is_cascade(ask->table, entry))
        return taken ? 0 : mode_in_cascade(ask, entry);
    if (choices && choices->value && ability)
        taken |= ability->used_modes;
    for (uint32_t mode = 1; mode <= entry->info.modes; mode++)
        if (!(taken >> mode & 1) && is_available(ask, entry, mode))
            available |= 1U << mode;
    return available;
}

struct mode_count rbki_modes_wanted(struct inquiry *ask, const struct entry *entry) {
    const struct node *choices = argument_of(ask->table, entry->statement, ROLE_CHOICES);
    struct scope scope = scope_of_entry(ask, entry);
    int64_t least = 1, most = 1, chosen = 0;
    if (choices) {
        const struct node *first = choices + 1, *second = first + first->size;
        least = rbki_number(&scope, first);
        least = least < 1 ? 1 : least;
        most = second < choices + choices->size ? rbki_number(&scope, second) : least;
        most = most < least ? least : most;
    }
    for (uint32_t modes = entry->info.chosen_modes; modes; modes &= modes - 1)
        chosen++;
    return (struct mode_count){(uint32_t)clamp_amount(least - chosen),
                               (uint32_t)clamp_amount(most - chosen)};
}
