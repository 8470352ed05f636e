/* The slots that take one word. Each adds one node. */
#ifndef RBKI_MASTERY_SINGLE_WORDS_H
#define RBKI_MASTERY_SINGLE_WORDS_H

#include "mastery/language/matcher.h"

/* Takes any word but a colon, and adds a node whose name is `text`. */
bool rbki_read_name_as(struct reading *reading, uint8_t op, span text);

bool rbki_read_name(struct reading *reading);
bool rbki_read_defined_name(struct reading *reading);
bool rbki_read_counter(struct reading *reading);
bool rbki_read_topic(struct reading *reading);
bool rbki_read_trait(struct reading *reading);

bool rbki_read_threshold(struct reading *reading);
bool rbki_read_zone(struct reading *reading);
bool rbki_read_direction(struct reading *reading);
bool rbki_read_stat(struct reading *reading);
bool rbki_read_event(struct reading *reading);

#endif
