#include "mastery/rules/targets.h"

#include "mastery/rules/activity.h"
#include "mastery/rules/expressions.h"
#include "mastery/state/entries.h"
#include "mastery/state/masteries.h"

/* Omnishroud protects a card from being targeted at all, and Spellshroud only from spells. */
static bool is_shrouded(struct inquiry *ask, const rbk_entry *entry, const struct card *card) {
    if (has_word(ask, card, WORD_OMNISHROUD))
        return true;
    if (!has_word(ask, card, WORD_SPELLSHROUD))
        return false;
    const struct card *source = find_card(ask->table, entry->source);
    const rbk_definition *mastery = rbki_find_mastery(ask->table, entry->mastery);
    return entry->flags & RBK_ENTRY_FLAG_SPELL ||
           (source ? rbki_has_trait(source, RBK_NAME_SPELL)
                   : mastery && mastery->type == RBK_NAME_SPELL);
}

int32_t rbki_targets_in_text(struct inquiry *ask, const struct entry *entry) {
    const struct node *number = number_of_cards(ask->table, entry->statement);
    if (!number)
        return -1;
    struct scope scope = scope_of_entry(ask, entry);
    return clamp_amount(rbki_number(&scope, number));
}

void rbki_count_targets_in_text(struct inquiry *ask, struct entry *entry) {
    int32_t most = entry->statement ? rbki_targets_in_text(ask, entry) : -1;
    if (most < 0)
        return;
    bool is_exact = argument_of(ask->table, entry->statement, ROLE_EXACTLY);
    entry->info.most_targets =
        (uint16_t)(most < RBK_MASTERY_MAX_TARGETS ? most : RBK_MASTERY_MAX_TARGETS);
    entry->info.least_targets = is_exact ? entry->info.most_targets : 0;
    entry->marks = most ? entry->marks | ENTRY_LACKS_TARGETS : entry->marks & ~ENTRY_LACKS_TARGETS;
}

/* The set that an entry's targets come from: that of its text, or else one made in `buffer`. */
static const struct node *target_set(const rbk_mastery *table, const struct entry *entry,
                                     struct node buffer[MOST_TARGET_NODES]) {
    const struct node *set = argument_of(table, entry->statement, ROLE_TARGETS);
    if (!set)
        rbki_translate_targets(&entry->info, buffer);
    return set ? set : buffer;
}

static bool can_target(struct inquiry *ask, const struct entry *entry, const struct node *set,
                       const struct card *card) {
    const rbk_entry *info = &entry->info;
    struct scope scope = scope_of_entry(ask, entry);
    bool is_itself = info->kind == RBK_ENTRY_CARD && card->info.id == info->source;
    bool is_concealed =
        zone_bit(card->info.zone) & HIDDEN_ZONES && !(set->value & GROUP_NAMES_ZONES);
    /* A player is no object, so a champion's shroud does not protect its player. */
    return !is_itself && !is_concealed && rbki_is_in_set(&scope, set, card) &&
           (set->value & GROUP_IS_PLAYERS || !is_shrouded(ask, info, card));
}

bool rbki_is_legal_target(struct inquiry *ask, const struct entry *entry, const struct card *card) {
    struct node buffer[MOST_TARGET_NODES];
    return can_target(ask, entry, target_set(ask->table, entry, buffer), card);
}

const struct card *rbki_next_legal_target(struct inquiry *ask, const struct entry *entry,
                                          const struct card *after) {
    struct node buffer[MOST_TARGET_NODES];
    const struct node *set = target_set(ask->table, entry, buffer);
    zone_set zones = set->op == SET_GROUP ? zones_of_group(set) : ALL_ZONES;
    do
        after = rbki_next_card(ask->table, zones, after);
    while (after && !can_target(ask, entry, set, after));
    return after;
}

bool rbki_has_hidden_targets(const rbk_entry *entry) {
    return entry->target_zone && zones_meant(entry->target_zone) & HIDDEN_ZONES;
}

bool rbki_has_enough_targets(struct inquiry *ask, const struct entry *entry) {
    const struct card *card = NULL;
    uint32_t wanted = rbki_has_hidden_targets(&entry->info) ? 0 : entry->info.least_targets;
    for (uint32_t found = 0; found < wanted; found++)
        if (!(card = rbki_next_legal_target(ask, entry, card)))
            return false;
    return true;
}

static bool has_needs(const struct entry *entry) {
    struct restrictions needs = entry->needs;
    return needs.bonus || needs.mastery || needs.count || needs.level || needs.shared;
}

static NEVER_INLINE bool is_locked(struct inquiry *ask, const struct entry *entry) {
    struct scope scope = scope_of_entry(ask, entry);
    struct template needs;
    rbki_translate_ability(&(rbk_ability){.needs_bonus = entry->needs.bonus,
                                          .needs_mastery = entry->needs.mastery,
                                          .needs_counter = entry->needs.counter,
                                          .needs_count = entry->needs.count,
                                          .needs_level = entry->needs.level,
                                          .needs_shared = entry->needs.shared},
                           &needs);
    return !rbki_clauses_hold(&scope, clauses_in(&needs), ITS_NEEDS, NULL, false);
}

bool rbki_can_fizzle(const struct entry *entry) {
    const rbk_entry *info = &entry->info;
    return info->kind == RBK_ENTRY_CARD || info->target || info->most_targets || has_needs(entry);
}

uint16_t rbki_fizzle_cause(struct inquiry *ask, const struct entry *entry) {
    const rbk_mastery *table = ask->table;
    const rbk_entry *info = &entry->info;
    const struct card *card = find_in(table, info->source, RBK_ZONE_STACK);
    if (info->kind == RBK_ENTRY_CARD && (!card || card->info.alias != entry->source.alias))
        return RBK_CAUSE_LEFT_STACK;
    /* An entry that has no rule for its targets needs the one that its host gave it. */
    uint32_t needed = info->most_targets ? info->least_targets : info->target != 0;
    /* A guest's entry gets its targets only as it resolves, when no state check follows. */
    if (entry->marks & ENTRY_LACKS_TARGETS
            ? is_guest(table) && !rbki_has_enough_targets(ask, entry)
            : needed && rbki_targets_of(table, info->id).count < needed)
        return RBK_CAUSE_NO_TARGET;
    bool is_tested = table->state.flags & RBK_MASTERY_AUGUST_2026 && has_needs(entry);
    return is_tested && is_locked(ask, entry) ? RBK_CAUSE_LOCKED : 0;
}
