#include "mastery/rules/targets.h"

#include "mastery/rules/activity.h"
#include "mastery/rules/expressions.h"
#include "mastery/state/entries.h"
#include "mastery/state/masteries.h"

static bool is_spell(const rbk_mastery *table, const rbk_entry *entry) {
    const struct card *source = find_card(table, entry->source);
    const rbk_definition *mastery = rbki_find_mastery(table, entry->mastery);
    if (entry->flags & RBK_ENTRY_FLAG_SPELL)
        return true;
    return source ? rbki_has_trait(source, RBK_NAME_SPELL)
                  : mastery && mastery->type == RBK_NAME_SPELL;
}

static bool is_shrouded(struct inquiry *ask, const rbk_entry *entry, const struct card *card) {
    return has_word(ask, card, WORD_OMNISHROUD) ||
           (has_word(ask, card, WORD_SPELLSHROUD) && is_spell(ask->table, entry));
}

static struct scope scope_for(struct inquiry *ask, const struct entry *entry) {
    struct scope scope = scope_of_entry(ask, entry);
    scope.is_script = is_in_script(ask->table, entry->statement);
    return scope;
}

void rbki_count_targets_in_text(const rbk_mastery *table, struct entry *entry) {
    const struct node *number = number_of_cards(table, entry->statement);
    if (!number)
        return;
    struct scope scope = scope_for(INQUIRY(table), entry);
    int32_t most = clamp_amount(rbki_number(&scope, number));
    entry->info.most_targets =
        (uint16_t)(most < RBK_MASTERY_MAX_TARGETS ? most : RBK_MASTERY_MAX_TARGETS);
    entry->info.least_targets = number->role == ROLE_EXACTLY ? entry->info.most_targets : 0;
    entry->marks = most ? entry->marks | ENTRY_LACKS_TARGETS : entry->marks & ~ENTRY_LACKS_TARGETS;
}

/* A player is no object, so a champion's shroud does not protect its player. */
static bool is_target_in_text(struct inquiry *ask, const struct entry *entry,
                              const struct node *group, const struct card *card) {
    struct scope scope = scope_for(ask, entry);
    return rbki_is_in_set(&scope, group, card) &&
           (group->value & GROUP_IS_PLAYERS || !is_shrouded(ask, &entry->info, card));
}

bool rbki_is_legal_target(struct inquiry *ask, const struct entry *entry, const struct card *card) {
    const rbk_entry *rule = &entry->info;
    struct actor actor = {rule->source, rule->controller};
    uint32_t zone = rule->target_zone ? rule->target_zone : RBK_ZONE_FIELD;
    if (rule->kind == RBK_ENTRY_CARD && card->info.id == rule->source)
        return false;
    const struct node *group = argument_of(ask->table, entry->statement, ROLE_TARGETS);
    if (group)
        return is_target_in_text(ask, entry, group, card);
    return (zone == RBK_ZONE_ANY ? is_destination(card->info.zone) : card->info.zone == zone) &&
           who_fits(rule->target_who, actor, card->info.id, card->info.controller) &&
           traits_fit(ask->table, face_of(card), rule->target_type, 0, rule->target_except) &&
           !is_shrouded(ask, rule, card);
}

const struct card *rbki_next_legal_target(struct inquiry *ask, const struct entry *entry,
                                          const struct card *after) {
    uint32_t zone = entry->info.target_zone ? entry->info.target_zone : RBK_ZONE_FIELD;
    zone_set zones = zone == RBK_ZONE_ANY ? ALL_ZONES : zone_bit(zone);
    const struct node *group = argument_of(ask->table, entry->statement, ROLE_TARGETS);
    if (group)
        zones = group->op == SET_GROUP ? zones_of_group(group) : ALL_ZONES;
    do
        after = rbki_next_card(ask->table, zones, after);
    while (after && !rbki_is_legal_target(ask, entry, after));
    return after;
}

bool rbki_has_enough_targets(const rbk_mastery *table, const struct entry *entry) {
    struct inquiry *ask = INQUIRY(table);
    const struct card *card = NULL;
    for (uint32_t found = 0; found < entry->info.least_targets; found++)
        if (!(card = rbki_next_legal_target(ask, entry, card)))
            return false;
    return true;
}

static bool lacks_targets(const rbk_mastery *table, const struct entry *entry) {
    const rbk_entry *info = &entry->info;
    /* A guest's entry gets its targets only as it resolves, when no state check follows. */
    if (entry->marks & ENTRY_LACKS_TARGETS)
        return is_guest(table) && !rbki_has_enough_targets(table, entry);
    if (info->most_targets)
        return rbki_targets_of(table, info->id).count < info->least_targets;
    const struct card *target = find_card(table, info->target);
    return info->flags & RBK_ENTRY_FLAG_TARGET_MOVED ||
           (target && is_shrouded(INQUIRY(table), info, target));
}

static bool has_left_stack(const rbk_mastery *table, const struct entry *entry) {
    const struct card *card = find_in(table, entry->info.source, RBK_ZONE_STACK);
    return entry->info.kind == RBK_ENTRY_CARD && (!card || card->info.alias != entry->source.alias);
}

/* A Class or Element Bonus goes by the card that prints it, even if another card is the source. */
static uint32_t printed_on(const rbk_mastery *table, const rbk_entry *entry) {
    const struct ability *ability = find_ability(table, entry->ability);
    return ability && ability->info.holder ? ability->info.holder : entry->source;
}

bool rbki_can_fizzle(const rbk_mastery *table, const struct entry *entry) {
    const rbk_entry *info = &entry->info;
    struct restrictions needs = entry->needs;
    return info->kind == RBK_ENTRY_CARD || info->target || info->most_targets ||
           (table->state.flags & RBK_MASTERY_AUGUST_2026 &&
            (needs.bonus || needs.mastery || needs.count || needs.level || needs.shared));
}

uint16_t rbki_fizzle_cause(const rbk_mastery *table, const struct entry *entry) {
    const rbk_entry *info = &entry->info;
    if (has_left_stack(table, entry))
        return RBK_CAUSE_LEFT_STACK;
    if (lacks_targets(table, entry))
        return RBK_CAUSE_NO_TARGET;
    if (table->state.flags & RBK_MASTERY_AUGUST_2026 &&
        !rbki_restrictions_hold(INQUIRY(table), entry->needs, info->controller,
                                printed_on(table, info), info->mastery))
        return RBK_CAUSE_LOCKED;
    return 0;
}
