/* English lines for events, entries and decisions. The present tense suits actions as well. */
#ifndef RBKI_MASTERY_DESCRIBE_H
#define RBKI_MASTERY_DESCRIBE_H

#include "core/writer.h"
#include "mastery/state/table.h"

/* `out` must be empty, and the event of a known kind. */
void rbki_describe_event(const rbk_mastery *table, rbk_event event, writer *out);
void rbki_describe_entry(const rbk_mastery *table, const rbk_entry *entry, writer *out);

/* The numbers to write after the names of an event's cards, or 0 for none. */
struct aliases {
    uint32_t card, source, target;
};

/* Describes a logged event by `sentence`, with slots as in kinds.c, or if that is null as usual. */
void rbki_word_event(const rbk_mastery *table, const rbk_event *event, const char *sentence,
                     struct aliases aliases, writer *out);

/* These are about the decision that waits. */
void rbki_describe_decision(const rbk_mastery *table, writer *out);
void rbki_describe_option(const rbk_mastery *table, uint32_t option, writer *out);

#endif
