/*
 * The pool ENTRIES, in three stretches: the stack from the bottom; the triggers that wait to be
 * stacked; and candidates, which are triggers that have matched an event but have no id yet.
 */
#ifndef RBKI_MASTERY_ENTRIES_H
#define RBKI_MASTERY_ENTRIES_H

#include "mastery/state/table.h"

static inline struct entry *entry_at(const rbk_mastery *table, uint32_t index) {
    return &ITEMS(struct entry, table, ENTRIES)[index];
}

/* Where the waiting triggers end and the candidates begin. */
static inline uint32_t end_of_waiting(const rbk_mastery *table) {
    return COUNT(table, ENTRIES) - table->candidates;
}

static inline bool is_stack_full(const rbk_mastery *table) {
    return COUNT(table, ENTRIES) >= RBK_MASTERY_MAX_ENTRIES;
}

/* The kinds of event that tell of a player putting a card or an ability on the stack. */
static inline bool is_stacking(uint32_t kind) {
    return kind == RBK_EVENT_ACTIVATE || (kind >= RBK_EVENT_BESTOW && kind <= RBK_EVENT_PLAY);
}

/* Whether an event has no source because its own player did it. It is then "by" that player. */
static inline bool is_players_own_deed(const rbk_event *event) {
    uint32_t kind = event->kind;
    return !event->source &&
           (is_stacking(kind) || kind == RBK_EVENT_TARGET || kind == RBK_EVENT_ATTACK ||
            kind == RBK_EVENT_RETALIATE || kind == RBK_EVENT_LEVEL_UP);
}

/* Whether an event also counts as one of the kind `play`, as that of an ability does not. */
static inline bool is_card_played(const rbk_event *event) {
    return event->to == RBK_ZONE_STACK && is_stacking(event->kind);
}

/* The kind of event that tells of a card or an ability going on the stack as this entry. */
static inline uint16_t stacking_kind(const rbk_entry *entry) {
    return entry->flags & RBK_ENTRY_FLAG_MATERIALIZED ? RBK_EVENT_MATERIALIZE
           : entry->flags & RBK_ENTRY_FLAG_BESTOWED   ? RBK_EVENT_BESTOW
                                                      : RBK_EVENT_ACTIVATE;
}

static inline bool is_resolving(const rbk_mastery *table) {
    return table->resolving.info.id;
}

/* Slow speed needs an empty stack and no combat. Whose turn it is, is left to the caller. */
static inline bool allows_slow_speed(const rbk_mastery *table) {
    return !COUNT(table, ENTRIES) && !is_resolving(table) && !table->attack.id;
}

/* Whether the card's own activation, or a copy of that, is on the stack. */
static inline bool has_stacked_activation(const rbk_mastery *table, const struct card *card) {
    for (uint32_t i = 0; i < table->stacked; i++)
        if (entry_at(table, i)->info.kind == RBK_ENTRY_CARD &&
            entry_at(table, i)->info.source == card->info.id)
            return true;
    return false;
}

/* Whether that entry is resolving, or has been interrupted as it resolved. */
bool rbki_is_under_way(const rbk_mastery *table, uint32_t entry);

/* The first looks on the stack, the second also among waiting triggers, the third anywhere. */
struct entry *rbki_find_stacked(const rbk_mastery *table, uint32_t id);
struct entry *rbki_find_pending(const rbk_mastery *table, uint32_t id);
const struct entry *rbki_find_entry(const rbk_mastery *table, uint32_t id);

void rbki_set_source(const rbk_mastery *table, struct entry *entry, uint32_t source);
void rbki_set_target(const rbk_mastery *table, struct entry *entry, uint32_t target);

/* Taking an entry out of ENTRIES updates `stacked`. Whoever puts one in must do that. */
void rbki_put_entry(rbk_mastery *table, const struct entry *entry, uint32_t index);
struct entry rbki_take_entry(rbk_mastery *table, struct entry *entry);

/* Moves a waiting trigger forward, keeping the order of the others. */
void rbki_bring_forward(rbk_mastery *table, struct entry *entry, uint32_t index);

/* The targets that an entry still has, which lie together in TARGETS. Its `target` is the first. */
struct targets {
    uint32_t first, count;
};

static inline struct target *target_item(const rbk_mastery *table, uint32_t index) {
    return &ITEMS(struct target, table, TARGETS)[index];
}

static inline uint32_t target_at(const rbk_mastery *table, uint32_t index) {
    return target_item(table, index)->card;
}

struct targets rbki_targets_of(const rbk_mastery *table, uint32_t entry);
void rbki_add_target(rbk_mastery *table, struct target target);
void rbki_forget_targets(rbk_mastery *table, uint32_t entry);

/* The card is about to change zone, so waiting entries that refer to it no longer affect it. */
void rbki_lose_track_of(rbk_mastery *table, const struct card *moving);

static inline bool lacks_mode(const struct entry *entry) {
    return entry->info.modes && (!entry->info.mode || entry->may_add_modes);
}

static inline bool is_activation(const rbk_entry *entry) {
    return entry->kind == RBK_ENTRY_CARD || entry->kind == RBK_ENTRY_ABILITY;
}

#endif
