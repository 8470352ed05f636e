#include "mastery/rules/entry_sets.h"

static bool is_meant(const struct target *target, const struct node *set) {
    int32_t mode = set->value / MODE_OF_TARGET, group = set->value % MODE_OF_TARGET;
    return !set->value || (target->mode == mode && (!group || target->group == group - 1));
}

const struct target *rbki_target_meant(const struct scope *scope, const struct node *set,
                                       uint32_t index) {
    const rbk_mastery *table = scope->ask->table;
    struct targets targets = rbki_targets_of(table, scope->entry->id);
    for (uint32_t i = targets.first; i < targets.first + targets.count; i++)
        if (is_meant(target_item(table, i), set) && !index--)
            return target_item(table, i);
    for (const struct trial *trial = scope->trial; trial; trial = trial->before)
        if (is_meant(&trial->target, set) && !index--)
            return &trial->target;
    return NULL;
}

static int32_t sort_of(const rbk_entry *entry) {
    if (entry->flags & RBK_ENTRY_FLAG_BESTOWED)
        return 0;
    if (entry->kind == RBK_ENTRY_CARD)
        return entry->flags & RBK_ENTRY_FLAG_MATERIALIZED ? ENTRY_SORT_MATERIALIZED_CARD
                                                          : ENTRY_SORT_ACTIVATED_CARD;
    return entry->kind == RBK_ENTRY_ABILITY ? ENTRY_SORT_ABILITY : ENTRY_SORT_TRIGGER;
}

/* To test a source that some player has not seen would tell them what it is. */
static const struct card *known_source(const rbk_mastery *table, const struct entry *entry) {
    return entry->source.sees_face == EVERYONE ? find_card(table, entry->info.source) : NULL;
}

static bool has_source_in(struct scope *scope, const struct entry *entry, const struct node *set) {
    const struct card *source = known_source(scope->ask->table, entry);
    return source && rbki_is_in_set(scope, set, source);
}

static bool has_target_in(struct scope *scope, const struct entry *entry, const struct node *set) {
    const rbk_mastery *table = scope->ask->table;
    struct targets targets = rbki_targets_of(table, entry->info.id);
    for (uint32_t i = targets.first; i < targets.first + targets.count; i++) {
        const struct card *card = find_card(table, target_at(table, i));
        if (card && !target_item(table, i)->entry && rbki_is_in_set(scope, set, card))
            return true;
    }
    return false;
}

static bool holds_for_source(struct scope *scope, const struct entry *entry,
                             const struct node *condition) {
    uint32_t outer = scope->it;
    scope->it = entry->info.source;
    bool holds =
        known_source(scope->ask->table, entry) && scope->ask->evaluator->holds(scope, condition);
    scope->it = outer;
    return holds;
}

static bool entry_passes(struct scope *scope, const struct node *test, const struct entry *entry) {
    const rbk_entry *info = &entry->info;
    switch (test->op) {
    case TEST_SIDE:
        return who_fits((uint32_t)test->value, (struct actor){0, scope->you}, 0, info->controller);
    case TEST_OF: return info->controller == rbki_party(scope, test + 1).player;
    case OF_ENTRY_SORT:
        return sort_of(info) & test->value &&
               (test->size == 1 || has_source_in(scope, entry, test + 1));
    case OF_ENTRY_SOURCE: return has_source_in(scope, entry, test + 1);
    case OF_ENTRY_TARGET: return has_target_in(scope, entry, test + 1);
    case OF_ENTRY_EVENT:
        return info->kind == RBK_ENTRY_TRIGGER && entry->trigger.info.kind == test->value;
    case OF_ENTRY_LABEL: return info->label == test->name;
    case OF_ENTRY_ORIGIN: return entry->played_from == test->value;
    case OF_ENTRY_WHERE: return holds_for_source(scope, entry, test + 1);
    default: /* TEST_EITHER */
        FOR_EACH_CHILD(option, test)
            if (entry_passes(scope, option, entry))
                return true;
        return false;
    }
}

bool rbki_is_entry_in_set(struct scope *scope, const struct node *set, const struct entry *entry) {
    if (!take_step(scope->ask))
        return false;
    FOR_EACH_CHILD(test, set)
        if (!entry_passes(scope, test, entry))
            return false;
    return true;
}

static const struct entry *next_from_top(struct scope *scope, const struct node *set,
                                         uint32_t *cursor) {
    const rbk_mastery *table = scope->ask->table;
    while (*cursor < table->stacked) {
        const struct entry *entry = entry_at(table, table->stacked - ++*cursor);
        if (set->op == SET_ENTRIES && rbki_is_entry_in_set(scope, set, entry))
            return entry;
        if (set->op == SET_COPY && entry->info.flags & RBK_ENTRY_FLAG_COPY &&
            entry->info.controller == scope->you) {
            *cursor = table->stacked;
            return entry;
        }
    }
    return NULL;
}

static const struct entry *next_targeted(struct scope *scope, const struct node *set,
                                         uint32_t *cursor) {
    for (const struct target *target; (target = rbki_target_meant(scope, set, (*cursor)++));) {
        const struct entry *entry = rbki_find_stacked(scope->ask->table, target->entry);
        if (entry)
            return entry;
    }
    return NULL;
}

const struct entry *rbki_next_entry_meant(struct scope *scope, const struct node *set,
                                          uint32_t *cursor) {
    switch (set->op) {
    case SET_ENTRIES:
    case SET_COPY: return next_from_top(scope, set, cursor);
    case SET_TARGET: return lists_targets(scope) ? next_targeted(scope, set, cursor) : NULL;
    case SET_IT: return (*cursor)++ ? NULL : rbki_find_stacked(scope->ask->table, scope->it_entry);
    default: return NULL;
    }
}

bool rbki_means_entries(struct scope *scope, const struct node *set) {
    const struct target *first =
        set->op == SET_TARGET && lists_targets(scope) ? rbki_target_meant(scope, set, 0) : NULL;
    return set->op == SET_ENTRIES || set->op == SET_COPY || (first && first->entry) ||
           (set->op == SET_IT && scope->it_entry);
}

int32_t rbki_count_entries(struct scope *scope, const struct node *set) {
    int32_t count = 0;
    for (uint32_t cursor = 0; next_from_top(scope, set, &cursor);)
        count++;
    return count;
}

bool rbki_source_in_set(struct scope *scope, const struct node *set, uint32_t index,
                        uint32_t *card) {
    const rbk_mastery *table = scope->ask->table;
    if (index >= table->stacked)
        return false;
    const struct entry *entry = entry_at(table, table->stacked - 1 - index), *first;
    uint32_t cursor = 0;
    /* A card with several entries in the set is counted at the topmost of them. */
    do
        first = next_from_top(scope, set, &cursor);
    while (first && first->info.source != entry->info.source);
    *card = first == entry ? entry->info.source : 0;
    return true;
}

uint16_t rbki_controller_meant(struct scope *scope, const struct node *set) {
    uint32_t cursor = 0;
    const struct entry *entry =
        rbki_means_entries(scope, set) ? rbki_next_entry_meant(scope, set, &cursor) : NULL;
    return entry ? entry->info.controller : rbki_party(scope, set).player;
}

bool rbki_has_target(const struct scope *scope, const struct card *source,
                     const struct card *target) {
    struct scope inner = *scope;
    inner.it = target->info.id;
    return rbki_is_card_targeting(&inner, source, &(struct node){.op = SET_IT, .size = 1});
}

bool rbki_is_card_targeting(struct scope *scope, const struct card *card, const struct node *set) {
    /* A price that goes by the target is worked out before the card has an entry. */
    if (scope->ask->aim && card->info.id == scope->ask->aimer) {
        const struct card *aim = find_card(scope->ask->table, scope->ask->aim);
        scope->ask->price_reads_target = true;
        /* That target would join any that the entry has already. */
        if (!aim || rbki_is_in_set(scope, set, aim))
            return aim;
    }
    const rbk_mastery *table = scope->ask->table;
    const rbk_event *event = scope->event;
    uint32_t only = event && event->card == card->info.id ? event->entry : 0;
    for (uint32_t i = 0; i <= end_of_waiting(table) && take_step(scope->ask); i++) {
        const struct entry *entry = i ? entry_at(table, i - 1) : &table->resolving;
        if (entry->info.source == card->info.id && (!only || only == entry->info.id) &&
            has_target_in(scope, entry, set))
            return true;
    }
    return false;
}
