/* The event log, and what each player could see of an event. */
#ifndef RBKI_MASTERY_LOG_H
#define RBKI_MASTERY_LOG_H

#include "mastery/table.h"

/* The event with the names of its cards, and the sightings of them as they are now. */
struct logged rbki_witness(const rbk_mastery *table, const rbk_event *event);

/* Numbers an event, logs it, and lets it trigger abilities if its kind can. */
void rbki_record(rbk_mastery *table, struct logged *event);

/* Witnesses and records; `event` receives its number and names. */
void rbki_emit(rbk_mastery *table, rbk_event *event);

/* Records an event of another kind that follows from one just recorded. */
void rbki_follow_up(rbk_mastery *table, const struct logged *cause, uint16_t kind);

/* Gives an event the cause of whatever the host does now: a resolution, or its own will. */
void rbki_blame_host(const rbk_mastery *table, rbk_event *event);

/* Makes an event be about an entry. */
void rbki_mention_entry(struct logged *event, const struct entry *entry);
void rbki_log_entry(rbk_mastery *table, uint16_t kind, const struct entry *entry, uint16_t cause);

/* Logs a limit, of which the host hears when the work in hand is over. */
void rbki_reach_limit(rbk_mastery *table, uint16_t cause);

#endif
