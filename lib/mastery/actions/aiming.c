#include "mastery/actions/aiming.h"

#include "mastery/state/abilities.h"
#include "mastery/state/entries.h"
#include "mastery/state/log.h"

rbk_status rbki_reserve_targets(rbk_mastery *table, uint32_t count, rbk_error *error) {
    TRY(rbki_reserve(table, TARGETS, count, error));
    TRY(rbki_reserve(table, UNMATCHED, count, error));
    return rbki_reserve(table, LOG, count, error);
}

void rbki_announce_target(rbk_mastery *table, const struct entry *entry, uint32_t card) {
    rbk_event chosen = {.kind = RBK_EVENT_TARGET,
                        .target = card,
                        .cause = RBK_CAUSE_RULES,
                        .cause_event = entry->trigger.info.id};
    struct logged event = rbki_witness(table, &chosen);
    rbki_mention_entry(&event, entry);
    rbki_announce_witnessed(table, &event);
}

void rbki_close_group(rbk_mastery *table, struct entry *entry, struct group group) {
    uint32_t modes = entry->info.chosen_modes | 1;
    entry->aimed_modes |= modes & ((1U << group.mode) - 1);
    entry->next_group = group.index + 1;
    if (rbki_next_open_group(inquiry_of(table), entry, &group))
        return;
    entry->aimed_modes = modes;
    entry->next_group = 0;
    entry->marks &= ~ENTRY_LACKS_TARGETS;
}

void rbki_take_given_target(rbk_mastery *table, struct entry *entry) {
    struct target target = rbki_given_target(inquiry_of(table), entry, entry->info.target);
    rbki_add_target(table, target);
    rbki_close_group(table, entry, rbki_group_of(table, entry, &target));
}

void rbki_remember_modes(rbk_mastery *table, const struct entry *entry) {
    struct ability *ability = find_ability(table, entry->info.ability);
    if (ability && ability->info.statement == entry->statement)
        ability->used_modes |= entry->info.chosen_modes;
}

struct target rbki_target_chosen(const rbk_mastery *table, const struct entry *entry,
                                 const struct group *group, uint32_t option) {
    if (!aims_at_entries(group))
        return target_for(entry, group, option);
    const struct entry *other = rbki_find_stacked(table, option);
    struct target target = target_for(entry, group, other ? other->info.source : 0);
    target.entry = option;
    return target;
}
