#include "mastery/state/log.h"

#include "mastery/state/abilities.h"
#include "mastery/state/history.h"

static struct visibility look_at(const rbk_mastery *table, uint32_t id, rbk_name *name) {
    const struct card *card = find_card(table, id);
    *name = card ? card->info.name : 0;
    return rbki_visibility(card);
}

struct logged rbki_witness(const rbk_mastery *table, const rbk_event *event) {
    struct logged seen = {.info = *event};
    seen.card = look_at(table, event->card, &seen.info.card_name);
    seen.target = look_at(table, event->target, &seen.info.target_name);
    /* An entry's source may since have passed through a hidden zone, so it is not sought anew. */
    const struct entry *resolving = &table->resolving;
    if (event->source && event->source == resolving->info.source) {
        seen.source = resolving->source;
        seen.info.source_name = resolving->info.source_name;
    } else {
        seen.source = look_at(table, event->source, &seen.info.source_name);
    }
    return seen;
}

static void drop_older_half(rbk_mastery *table) {
    uint32_t half = RBK_MASTERY_MAX_EVENTS / 2, *dropped = &table->state.dropped_events;
    rbki_erase(table, LOG, 0, half);
    *dropped = *dropped < UINT32_MAX - half ? *dropped + half : UINT32_MAX;
}

void rbki_note_witnessed(rbk_mastery *table, struct logged *event) {
    event->info.id = next_id(&table->last_event);
    event->info.attack = table->attack.id;
    table->are_layers_fresh = false;
    next_id(&table->moment);
    if (UNLIKELY(COUNT(table, LOG) == RBK_MASTERY_MAX_EVENTS))
        drop_older_half(table);
    *APPEND(struct logged, table, LOG) = *event;
}

/* Events that name no card, as those of the turn's steps, can concern only listeners and rules. */
static bool may_concern_anything(const rbk_mastery *table, const rbk_event *event) {
    const ability_link *triggers = table->listeners.triggers;
    return event->card || event->source || triggers[event->kind] || triggers[SEVERAL_EVENTS] ||
           table->rules_on[event->kind] || is_watched(table, event->kind) ||
           table->bounded_abilities || COUNT(table, BATCHED);
}

void rbki_announce_witnessed(rbk_mastery *table, struct logged *event) {
    rbki_note_witnessed(table, event);
    if (may_concern_anything(table, &event->info))
        *APPEND(struct logged, table, UNMATCHED) = *event;
}

void rbki_note(rbk_mastery *table, const rbk_event *event) {
    struct logged seen = rbki_witness(table, event);
    rbki_note_witnessed(table, &seen);
}

bool rbki_announce(rbk_mastery *table, rbk_event *event) {
    struct logged seen = rbki_witness(table, event);
    rbki_announce_witnessed(table, &seen);
    *event = seen.info;
    return true;
}

void rbki_follow_up(rbk_mastery *table, const struct logged *cause, uint16_t kind) {
    struct logged event = *cause;
    event.info.kind = kind;
    event.info.cause_event = cause->info.id;
    rbki_announce_witnessed(table, &event);
}

void rbki_set_cause_to(const struct entry *entry, rbk_event *event) {
    event->cause = entry->info.id ? RBK_CAUSE_RESOLUTION : RBK_CAUSE_HOST;
    event->cause_entry = entry->info.id;
    event->cause_event = entry->trigger.info.id;
    event->cause_label = entry->info.label;
    if (!event->cause_label && entry->source.sees_face == EVERYONE)
        event->cause_label = entry->info.source_name;
}

void rbki_set_cause(const rbk_mastery *table, rbk_event *event) {
    rbki_set_cause_to(&table->resolving, event);
}

void rbki_mention_entry(struct logged *event, const struct entry *entry) {
    event->card = entry->source;
    event->info.card = entry->info.source;
    event->info.card_name = entry->info.source_name;
    event->info.entry = entry->info.id;
    event->info.ability = entry->info.ability;
    event->info.tag = entry->info.tag;
    event->info.label = entry->info.label;
    event->info.mastery = entry->info.mastery;
    event->info.player = entry->info.controller;
}

struct logged rbki_entry_event(const rbk_mastery *table, uint16_t kind, const struct entry *entry,
                               uint16_t cause) {
    struct logged event = {
        .info = {.kind = kind, .cause = cause, .cause_event = entry->trigger.info.id}};
    if (cause == RBK_CAUSE_HOST)
        rbki_set_cause(table, &event.info);
    rbki_mention_entry(&event, entry);
    return event;
}

void rbki_note_entry(rbk_mastery *table, uint16_t kind, const struct entry *entry, uint16_t cause) {
    struct logged event = rbki_entry_event(table, kind, entry, cause);
    rbki_note_witnessed(table, &event);
}

void rbki_note_failure(rbk_mastery *table, const rbk_event *action, uint16_t cause) {
    if (!gives_reasons(table))
        return;
    rbk_event failure = {.kind = RBK_EVENT_FAIL,
                         .from = action->kind,
                         .card = action->card,
                         .entry = action->entry,
                         .player = action->player,
                         .mastery = action->mastery};
    rbki_set_cause(table, &failure);
    failure.cause = cause;
    rbki_note(table, &failure);
}

void rbki_reach_limit(rbk_mastery *table, uint16_t cause) {
    if (table->limit == cause)
        return;
    table->limit = cause;
    rbki_note(table, &(rbk_event){.kind = RBK_EVENT_LIMIT,
                                  .cause = cause,
                                  .cause_entry = table->resolving.info.id});
}
