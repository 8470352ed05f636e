/*
 * The event log. To note an event is only to log it. To announce one is also to offer it to the
 * abilities that might trigger on it. Each gives the event its number.
 */
#ifndef RBKI_MASTERY_LOG_H
#define RBKI_MASTERY_LOG_H

#include "mastery/state/table.h"

/* Adds to an event the names of its cards, and who can see those cards now. */
struct logged rbki_witness(const rbk_mastery *table, const rbk_event *event);

void rbki_note_witnessed(rbk_mastery *table, struct logged *event);
void rbki_announce_witnessed(rbk_mastery *table, struct logged *event);

void rbki_note(rbk_mastery *table, const rbk_event *event);

/* `event` receives its number and names. It returns true, for "the action happened". */
bool rbki_announce(rbk_mastery *table, rbk_event *event);

/* Announces an event of another kind that follows from one just announced. */
void rbki_follow_up(rbk_mastery *table, const struct logged *cause, uint16_t kind);

/* Gives an event the cause of whatever is done now: the resolving entry, or else the host. */
void rbki_set_cause(const rbk_mastery *table, rbk_event *event);

/* Gives an event the resolution of `entry` for its cause. That may have been put aside. */
void rbki_set_cause_to(const struct entry *entry, rbk_event *event);

/* Makes an event be about an entry. */
void rbki_mention_entry(struct logged *event, const struct entry *entry);
struct logged rbki_entry_event(const rbk_mastery *table, uint16_t kind, const struct entry *entry,
                               uint16_t cause);
void rbki_note_entry(rbk_mastery *table, uint16_t kind, const struct entry *entry, uint16_t cause);

/* If the table gives reasons, notes why an action does not happen. */
void rbki_note_failure(rbk_mastery *table, const rbk_event *action, uint16_t cause);

/* Logs a limit, of which the host hears when the work in hand is over. */
void rbki_reach_limit(rbk_mastery *table, uint16_t cause);

#endif
