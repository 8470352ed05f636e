#include "mastery/state/entries.h"

#include "mastery/state/cards.h"

static struct entry *find_below(const rbk_mastery *table, uint32_t end, uint32_t id) {
    while (end-- > 0)
        if (entry_at(table, end)->info.id == id)
            return entry_at(table, end);
    return NULL;
}

struct entry *rbki_find_stacked(const rbk_mastery *table, uint32_t id) {
    return find_below(table, table->stacked, id);
}

struct entry *rbki_find_pending(const rbk_mastery *table, uint32_t id) {
    return find_below(table, end_of_waiting(table), id);
}

const struct entry *rbki_find_entry(const rbk_mastery *table, uint32_t id) {
    return id && id == table->resolving.info.id ? &table->resolving : rbki_find_pending(table, id);
}

void rbki_set_source(const rbk_mastery *table, struct entry *entry, uint32_t source) {
    const struct card *card = find_card(table, source);
    entry->info.source = source;
    entry->info.source_name = card ? card->info.name : 0;
    entry->source = rbki_visibility(card);
}

void rbki_set_target(const rbk_mastery *table, struct entry *entry, uint32_t target) {
    entry->info.target = target;
    entry->target = rbki_visibility(find_card(table, target));
}

struct entry rbki_take_entry(rbk_mastery *table, struct entry *entry) {
    struct entry taken = *entry;
    uint32_t index = (uint32_t)(entry - entry_at(table, 0));
    rbki_erase(table, ENTRIES, index, 1);
    table->stacked -= index < table->stacked;
    table->surveyed -= index < table->surveyed;
    table->testable -= index < table->testable;
    return taken;
}

void rbki_put_entry(rbk_mastery *table, const struct entry *entry, uint32_t index) {
    *(struct entry *)rbki_insert(table, ENTRIES, index, 1) = *entry;
}

void rbki_bring_forward(rbk_mastery *table, struct entry *entry, uint32_t index) {
    if (entry == entry_at(table, index))
        return;
    struct entry moved = rbki_take_entry(table, entry);
    rbki_put_entry(table, &moved, index);
}

struct targets rbki_targets_of(const rbk_mastery *table, uint32_t entry) {
    const struct target *all = ITEMS(struct target, table, TARGETS);
    uint32_t first = rbki_lower_bound(table, TARGETS, entry), end = first;
    while (end < COUNT(table, TARGETS) && all[end].list == entry)
        end++;
    return (struct targets){first, end - first};
}

void rbki_add_target(rbk_mastery *table, struct target target) {
    struct targets others = rbki_targets_of(table, target.list);
    *(struct target *)rbki_insert(table, TARGETS, others.first + others.count, 1) = target;
}

void rbki_forget_targets(rbk_mastery *table, uint32_t entry) {
    if (!COUNT(table, TARGETS))
        return;
    struct targets targets = rbki_targets_of(table, entry);
    rbki_erase(table, TARGETS, targets.first, targets.count);
}

static void note_moved_target(rbk_entry *entry, uint32_t card) {
    if (entry->target == card)
        entry->flags |= RBK_ENTRY_FLAG_TARGET_MOVED;
}

/*
 * Marks an entry whose "self" or "it" is the moving card as having lost that card. A text still
 * finds a card that its own cost has moved, one that has resolved or left the intent, and a
 * champion, which stays one object as it levels.
 */
static void note_moved_pronouns(const rbk_mastery *table, struct entry *entry,
                                const struct card *card) {
    if (entry->info.id == table->resolving.info.id || card->info.zone == RBK_ZONE_STACK ||
        card->info.zone == RBK_ZONE_INTENT || has_trait(card, RBK_NAME_CHAMPION))
        return;
    entry->marks |= (entry->info.source == card->info.id ? ENTRY_LOST_SELF : 0) |
                    (entry->trigger.info.card == card->info.id ? ENTRY_LOST_IT : 0);
}

bool rbki_is_under_way(const rbk_mastery *table, uint32_t entry) {
    FOR_EACH_ITEM(struct interruption, waiting, table, INTERRUPTIONS)
        if (waiting->is_suspended && waiting->entry.info.id == entry)
            return true;
    return entry == table->resolving.info.id;
}

static void note_moved_attacker(struct entry *entry, uint32_t card) {
    if (entry->attacker == card)
        entry->attacker = entry->info.source;
}

void rbki_lose_track_of(rbk_mastery *table, const struct card *moving) {
    uint32_t card = moving->info.id;
    for (uint32_t i = 0; i < COUNT(table, ENTRIES); i++) {
        note_moved_target(&entry_at(table, i)->info, card);
        note_moved_attacker(entry_at(table, i), card);
        if (entry_at(table, i)->statement)
            note_moved_pronouns(table, entry_at(table, i), moving);
    }
    note_moved_target(&table->resolving.info, card);
    note_moved_attacker(&table->resolving, card);
    /* An entry that is resolving goes on with its targets, wherever it has sent them. */
    for (uint32_t i = COUNT(table, TARGETS); i-- > 0;)
        if (target_at(table, i) == card && !target_item(table, i)->entry &&
            !rbki_is_under_way(table, target_item(table, i)->list))
            rbki_erase(table, TARGETS, i, 1);
}
