#include "mastery/rules/targets.h"

#include "mastery/rules/activity.h"
#include "mastery/rules/entry_sets.h"
#include "mastery/rules/expressions.h"
#include "mastery/rules/modes.h"
#include "mastery/rules/ties.h"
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
           (source ? has_trait(source, RBK_NAME_SPELL)
                   : mastery && mastery->type == RBK_NAME_SPELL);
}

/* A `targets` clause is two arguments in a row: its number, and then its set. */
static const struct node *number_of_group(const rbk_mastery *table, uint32_t statement,
                                          uint32_t index) {
    struct nodes arguments = arguments_of(table, statement);
    const struct node *number = NULL;
    FOR_EACH_NODE(each, arguments) {
        if (each->role == ROLE_TARGETS && !index--)
            return number;
        number = each;
    }
    return NULL;
}

static bool has_groups_in_text(const rbk_mastery *table, const struct entry *entry) {
    return argument_of(table, entry->statement, ROLE_TARGETS) || has_named_modes(table, entry);
}

static NEVER_INLINE int32_t work_out(struct inquiry *ask, const struct entry *entry,
                                     const struct node *number) {
    struct scope scope = scope_of_entry(ask, entry);
    return rbki_number(&scope, number);
}

/* Finds the first group from `group` on that is in one of `modes` and takes any targets. */
static bool find_group(struct inquiry *ask, const struct entry *entry, uint32_t modes,
                       struct group *group) {
    for (; modes >> group->mode; group->mode++, group->index = 0) {
        uint32_t statement = modes >> group->mode & 1
                                 ? rbki_mode_statement(ask->table, entry->statement, group->mode)
                                 : 0;
        for (const struct node *number;
             (number = number_of_group(ask->table, statement, group->index)); group->index++) {
            uint32_t most = (uint32_t)clamp_amount(
                number->op == NUMBER_CONSTANT ? number->value : work_out(ask, entry, number));
            group->set = number + number->size;
            group->is_last =
                modes >> group->mode == 1 &&
                group->set + group->set->size == arguments_of(ask->table, statement).end;
            group->is_cut_short = most > RBK_MASTERY_MAX_TARGETS;
            group->most = group->is_cut_short ? RBK_MASTERY_MAX_TARGETS : most;
            group->least = number->role == ROLE_EXACTLY ? group->most : 0;
            if (most)
                return true;
        }
    }
    return false;
}

static uint32_t open_modes(const struct entry *entry) {
    return (entry->info.chosen_modes | 1) & ~entry->aimed_modes;
}

bool rbki_first_open_group(struct inquiry *ask, const struct entry *entry, struct group *group) {
    const rbk_entry *info = &entry->info;
    uint32_t modes = open_modes(entry);
    *group = (struct group){.index = entry->next_group};
    if (!has_groups_in_text(ask->table, entry)) {
        group->least = info->least_targets;
        group->most = info->most_targets;
        return group->most && modes & 1 && !group->index;
    }
    while (modes && !(modes >> group->mode & 1))
        group->mode++;
    return find_group(ask, entry, modes, group);
}

bool rbki_next_open_group(struct inquiry *ask, const struct entry *entry, struct group *group) {
    group->index++;
    return group->set && !group->is_last && find_group(ask, entry, open_modes(entry), group);
}

struct group rbki_group_of(const rbk_mastery *table, const struct entry *entry,
                           const struct target *target) {
    const struct node *number = number_of_group(
        table, rbki_mode_statement(table, entry->statement, target->mode), target->group);
    return (struct group){.set = number ? number + number->size : NULL,
                          .least = !target->is_optional,
                          .mode = target->mode,
                          .index = target->group};
}

void rbki_count_targets_in_text(struct inquiry *ask, struct entry *entry) {
    if (!entry->statement || !has_groups_in_text(ask->table, entry))
        return;
    uint32_t least = 0, most = 0;
    for (struct group group = {0};
         !group.is_last && find_group(ask, entry, entry->info.chosen_modes | 1, &group);
         group.index++) {
        least += group.least;
        most += group.most;
    }
    entry->info.least_targets =
        (uint16_t)(least < RBK_MASTERY_MAX_TARGETS ? least : RBK_MASTERY_MAX_TARGETS);
    entry->info.most_targets =
        (uint16_t)(most < RBK_MASTERY_MAX_TARGETS ? most : RBK_MASTERY_MAX_TARGETS);
    entry->marks = most ? entry->marks | ENTRY_LACKS_TARGETS : entry->marks & ~ENTRY_LACKS_TARGETS;
}

/* The set that a group's targets come from: that of its text, or else one made in `buffer`. */
static const struct node *set_of(const struct entry *entry, const struct group *group,
                                 struct node buffer[MOST_TARGET_NODES]) {
    if (!group->set)
        rbki_translate_targets(&entry->info, buffer);
    return group->set ? group->set : buffer;
}

static bool can_target_member(struct scope *scope, const struct node *set,
                              const struct card *card) {
    const rbk_entry *info = scope->entry;
    bool is_itself = info->kind == RBK_ENTRY_CARD && card->info.id == info->source;
    bool names_zones = set->op == SET_GROUP && set->value & GROUP_NAMES_ZONES;
    bool is_concealed = zone_bit(card->info.zone) & HIDDEN_ZONES && !names_zones;
    /* A player is no object, so a champion's shroud does not protect its player. */
    return !is_itself && !is_concealed &&
           (set->value & GROUP_IS_PLAYERS || !is_shrouded(scope->ask, info, card));
}

static bool can_target(struct scope *scope, const struct node *set, const struct card *card) {
    return rbki_is_in_set(scope, set, card) && can_target_member(scope, set, card);
}

static bool can_target_entry(struct scope *scope, const struct node *set,
                             const struct entry *other) {
    return other && other->info.id != scope->entry->id && rbki_is_entry_in_set(scope, set, other);
}

bool rbki_is_target_legal(struct inquiry *ask, const struct entry *entry,
                          const struct target *target) {
    struct scope scope = scope_of_entry(ask, entry);
    struct group group = rbki_group_of(ask->table, entry, target);
    if (aims_at_entries(&group))
        return can_target_entry(&scope, group.set, rbki_find_stacked(ask->table, target->entry));
    struct node buffer[MOST_TARGET_NODES];
    const struct card *card = find_card(ask->table, target->card);
    return card && can_target(&scope, set_of(entry, &group, buffer), card);
}

struct target rbki_given_target(struct inquiry *ask, const struct entry *entry, uint32_t card) {
    struct group group;
    if (!entry->info.most_targets || !rbki_first_open_group(ask, entry, &group))
        return (struct target){.list = entry->info.id, .card = card};
    if (aims_at_entries(&group))
        FOR_EACH_CANDIDATE(each, ask, entry, &group)
            if (each.target.card == card)
                return each.target;
    return target_for(entry, &group, card);
}

bool rbki_is_legal_target(struct inquiry *ask, const struct entry *entry, const struct card *card) {
    struct target target = rbki_given_target(ask, entry, card->info.id);
    return rbki_is_target_legal(ask, entry, &target);
}

static bool is_in_group(const struct target *target, const struct group *group) {
    return target->mode == group->mode && target->group == group->index;
}

uint32_t rbki_count_in_group(const rbk_mastery *table, const struct entry *entry,
                             const struct group *group) {
    struct targets targets = rbki_targets_of(table, entry->info.id);
    uint32_t count = 0;
    for (uint32_t i = targets.first; i < targets.first + targets.count; i++)
        count += is_in_group(target_item(table, i), group);
    return count;
}

/* The set that stands for all the targets in the same group as this one. */
static struct node set_of_group(const struct target *target) {
    return (struct node){.op = SET_TARGET,
                         .value = target->mode * MODE_OF_TARGET + target->group + 1};
}

/* The targets of one group are distinct, though two groups may share one. */
static bool is_taken(const struct scope *scope, const struct target *wanted) {
    struct node group = set_of_group(wanted);
    const struct target *held;
    for (uint32_t i = 0; (held = rbki_target_meant(scope, &group, i)); i++)
        if (held->card == wanted->card && held->entry == wanted->entry)
            return true;
    return false;
}

static NEVER_INLINE bool fits_tie(struct scope *scope, const struct node *set,
                                  const struct target *wanted) {
    const rbk_mastery *table = scope->ask->table;
    struct node group = set_of_group(wanted);
    struct picking picking = {.scope = scope, .set = set};
    const struct target *held;
    for (uint32_t i = 0; (held = rbki_target_meant(scope, &group, i)); i++)
        if (find_card(table, held->card))
            rbki_take_if_fitting(&picking, find_card(table, held->card));
    return rbki_take_if_fitting(&picking, find_card(table, wanted->card));
}

bool rbki_next_candidate(struct inquiry *ask, const struct entry *entry, const struct group *group,
                         const struct trial *trial, struct candidate *candidate) {
    const rbk_mastery *table = ask->table;
    struct scope scope = scope_of_entry(ask, entry);
    struct node buffer[MOST_TARGET_NODES];
    const struct node *set = set_of(entry, group, buffer);
    bool may_be_taken = trial || COUNT(table, TARGETS);
    scope.trial = trial;
    while (set->op == SET_ENTRIES && candidate->index < table->stacked) {
        const struct entry *other = entry_at(table, table->stacked - ++candidate->index);
        candidate->target = target_for(entry, group, other->info.source);
        candidate->target.entry = other->info.id;
        if (can_target_entry(&scope, set, other) && !is_taken(&scope, &candidate->target))
            return true;
    }
    bool is_group = set->op == SET_GROUP;
    while (set->op != SET_ENTRIES &&
           (candidate->card = is_group ? rbki_next_in_group(&scope, set, candidate->card)
                                       : next_card(table, ALL_ZONES, candidate->card))) {
        if (!(is_group ? can_target_member : can_target)(&scope, set, candidate->card))
            continue;
        candidate->target = target_for(entry, group, candidate->card->info.id);
        if (UNLIKELY(set->value & GROUP_IS_TIED)
                ? fits_tie(&scope, set, &candidate->target)
                : !may_be_taken || !is_taken(&scope, &candidate->target))
            return true;
    }
    return false;
}

bool rbki_is_depended_on(struct inquiry *ask, const struct entry *entry,
                         const struct group *group) {
    if (tie_of(group->set))
        return true;
    for (struct group later = *group; rbki_next_open_group(ask, entry, &later);)
        if (later.least && has_node(later.set, SET_TARGET))
            return true;
    return false;
}

bool rbki_can_finish_later_groups(struct inquiry *ask, const struct entry *entry,
                                  struct group group, const struct trial *trial) {
    return !rbki_next_open_group(ask, entry, &group) ||
           rbki_can_finish_group(ask, entry, &group, group.least, trial);
}

/*
 * Tries each way to add at least `needed` and at most `room` of the candidates after `each`, until
 * one leaves enough targets for the later groups.
 */
static bool search(struct inquiry *ask, const struct entry *entry, const struct group *group,
                   uint32_t needed, uint32_t room, struct candidate each,
                   const struct trial *trial) {
    if (!needed && rbki_can_finish_later_groups(ask, entry, *group, trial))
        return true;
    while (room && take_step(ask) && rbki_next_candidate(ask, entry, group, trial, &each))
        if (search(ask, entry, group, needed ? needed - 1 : 0, room - 1, each,
                   &(struct trial){each.target, trial}))
            return true;
    return false;
}

bool rbki_can_finish_group(struct inquiry *ask, const struct entry *entry,
                           const struct group *group, uint32_t needed, const struct trial *trial) {
    struct candidate each = {0};
    /* Of an "up to" group that is still empty, one target is tried as well as none. */
    if (rbki_is_depended_on(ask, entry, group)) {
        bool is_begun = trial && is_in_group(&trial->target, group);
        return search(ask, entry, group, needed, needed ? needed : !group->least && !is_begun, each,
                      trial);
    }
    for (; needed; needed--)
        if (!rbki_next_candidate(ask, entry, group, trial, &each))
            return false;
    return rbki_can_finish_later_groups(ask, entry, *group, trial);
}

bool rbki_has_hidden_targets(const rbk_entry *entry) {
    return entry->target_zone && zones_meant(entry->target_zone) & HIDDEN_ZONES;
}

bool rbki_has_enough_targets(struct inquiry *ask, const struct entry *entry) {
    const rbk_entry *info = &entry->info;
    struct group group;
    if (!info->mode && has_named_modes(ask->table, entry))
        return rbki_available_modes(ask, entry);
    if (rbki_has_hidden_targets(info) || !rbki_first_open_group(ask, entry, &group))
        return true;
    /* The target that a drafted entry is given is all that its first group gets. */
    if (info->target && !info->id) {
        struct trial given = {rbki_given_target(ask, entry, info->target), NULL};
        return group.least <= 1 && rbki_can_finish_later_groups(ask, entry, group, &given);
    }
    return rbki_can_finish_group(ask, entry, &group, group.least, NULL);
}

static uint32_t count_required(const rbk_mastery *table, uint32_t entry) {
    struct targets targets = rbki_targets_of(table, entry);
    uint32_t count = 0;
    for (uint32_t i = targets.first; i < targets.first + targets.count; i++)
        count += !target_item(table, i)->is_optional;
    return count;
}

static bool has_needs(const struct entry *entry) {
    struct restrictions needs = entry->needs;
    return needs.bonus || needs.mastery || needs.count || needs.level || needs.shared;
}

static struct nodes needs_of(const struct entry *entry, struct template *room) {
    rbki_translate_ability(&(rbk_ability){.needs_bonus = entry->needs.bonus,
                                          .needs_mastery = entry->needs.mastery,
                                          .needs_counter = entry->needs.counter,
                                          .needs_count = entry->needs.count,
                                          .needs_level = entry->needs.level,
                                          .needs_shared = entry->needs.shared},
                           room);
    return clauses_in(room);
}

static NEVER_INLINE bool is_locked(struct inquiry *ask, const struct entry *entry) {
    struct scope scope = scope_of_entry(ask, entry);
    struct template room;
    return !rbki_clauses_hold(&scope, needs_of(entry, &room), ITS_NEEDS, NULL, false);
}

struct unmet rbki_why_locked(struct inquiry *ask, const struct entry *entry) {
    struct scope scope = scope_of_entry(ask, entry);
    struct template room;
    if (entry->hidden_from || (entry->info.source && entry->source.sees_face != EVERYONE))
        return (struct unmet){0};
    const struct node *retest = argument_of(ask->table, entry->statement, ROLE_IF);
    struct unmet unmet = rbki_first_unmet(scope, needs_of(entry, &room));
    return unmet.sort || !retest ? unmet : rbki_unmet(scope, retest);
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
    if (entry->marks & ENTRY_LACKS_TARGETS ? is_guest(table) && !rbki_has_enough_targets(ask, entry)
                                           : needed && count_required(table, info->id) < needed)
        return RBK_CAUSE_NO_TARGET;
    bool is_tested = table->state.flags & RBK_MASTERY_AUGUST_2026 && has_needs(entry);
    return is_tested && is_locked(ask, entry) ? RBK_CAUSE_LOCKED : 0;
}
