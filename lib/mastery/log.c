#include "mastery/log.h"

#include "core/sized.h"
#include "mastery/cards.h"

static struct sighting sight(const rbk_mastery *table, uint32_t id, rbk_name *name) {
    const struct card *card = find_card(table, id);
    *name = card ? card->info.name : 0;
    return rbki_sight(card);
}

struct logged rbki_witness(const rbk_mastery *table, const rbk_event *event) {
    struct logged seen = {.info = *event};
    seen.card = sight(table, event->card, &seen.info.card_name);
    seen.target = sight(table, event->target, &seen.info.target_name);
    /* An entry's source may since have passed through a hidden zone, so it is not sought anew. */
    const struct entry *resolving = &table->resolving;
    if (event->source && event->source == resolving->info.source) {
        seen.source = resolving->source;
        seen.info.source_name = resolving->info.source_name;
    } else {
        seen.source = sight(table, event->source, &seen.info.source_name);
    }
    return seen;
}

void rbki_record(rbk_mastery *table, struct logged *event) {
    event->info.id = next_id(&table->last_event);
    event->info.attack = table->attack.id;
    if (COUNT(table, LOG) == RBK_MASTERY_MAX_EVENTS)
        rbki_erase(table, LOG, 0, RBK_MASTERY_MAX_EVENTS / 2);
    *APPEND(struct logged, table, LOG) = *event;
    if (event->info.kind <= LAST_TRIGGERING_EVENT)
        *APPEND(struct logged, table, FRESH) = *event;
}

void rbki_emit(rbk_mastery *table, rbk_event *event) {
    struct logged seen = rbki_witness(table, event);
    rbki_record(table, &seen);
    *event = seen.info;
}

void rbki_follow_up(rbk_mastery *table, const struct logged *cause, uint16_t kind) {
    struct logged event = *cause;
    event.info.kind = kind;
    event.info.cause_event = cause->info.id;
    rbki_record(table, &event);
}

void rbki_blame_host(const rbk_mastery *table, rbk_event *event) {
    const struct entry *entry = &table->resolving;
    event->cause = entry->info.id ? RBK_CAUSE_RESOLUTION : RBK_CAUSE_HOST;
    event->cause_entry = entry->info.id;
    event->cause_event = entry->trigger.info.id;
    event->cause_label = entry->info.label;
    if (!event->cause_label && entry->source.sees_face == EVERYONE)
        event->cause_label = entry->info.source_name;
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

void rbki_log_entry(rbk_mastery *table, uint16_t kind, const struct entry *entry, uint16_t cause) {
    struct logged event = {
        .info = {.kind = kind, .cause = cause, .cause_event = entry->trigger.info.id}};
    if (cause == RBK_CAUSE_HOST)
        rbki_blame_host(table, &event.info);
    rbki_mention_entry(&event, entry);
    rbki_record(table, &event);
}

void rbki_reach_limit(rbk_mastery *table, uint16_t cause) {
    if (table->limit == cause)
        return;
    table->limit = cause;
    rbki_emit(table, &(rbk_event){.kind = RBK_EVENT_LIMIT,
                                  .cause = cause,
                                  .cause_entry = table->resolving.info.id});
}

uint32_t rbk_mastery_count_events(const rbk_mastery *table) {
    return table ? COUNT(table, LOG) : 0;
}

rbk_status rbk_mastery_get_event(const rbk_mastery *table, uint32_t index, rbk_event *event) {
    if (index >= rbk_mastery_count_events(table))
        return RBK_INVALID_ARGUMENT;
    return rbki_sized_write(event, &ITEMS(struct logged, table, LOG)[index].info, sizeof *event);
}

void rbk_mastery_clear_events(rbk_mastery *table) {
    if (table)
        COUNT(table, LOG) = 0;
}
