/* The phrases for entries of the stack, their targets and their modes. */
#ifndef RBKI_MASTERY_STACK_PHRASES_H
#define RBKI_MASTERY_STACK_PHRASES_H

#include "mastery/language/reading.h"

/* Whether the next words are a group of entries, such as "Action card activation". */
bool rbki_is_at_entries(const struct reading *reading);

/* Reads that group. `side` is the RBK_WHO_ that stood before it. */
bool rbki_read_entries(struct reading *reading, int32_t side);

bool rbki_read_any_number(struct reading *reading);

/* Reads "2", "1 to 2", either with "not chosen before", or "by cascade". */
bool rbki_read_mode_count(struct reading *reading);

/* Ties each `target` of a statement that has just been read to the mode that it stands in. */
void rbki_bind_targets(rbk_mastery *table, uint32_t number);

#endif
