/* Checking an action against its row, and queueing it. */
#ifndef RBKI_MASTERY_PROPOSE_H
#define RBKI_MASTERY_PROPOSE_H

#include "mastery/actions/kinds.h"

/* Clears the fields and flags that the action's kind does not read. */
void rbki_clear_unread(rbk_event *action);

/* Checks an action of the host's, whose fields are in range, and queues it. */
rbk_status rbki_propose(rbk_mastery *table, rbk_event action, bool is_reported, rbk_error *error);

/* Queues an instruction of an entry that the library resolves. If it is impossible it will fail. */
void rbki_instruct(rbk_mastery *table, rbk_event action);

/* Why an action cannot happen as things stand, or 0. Nothing happens without passing this. */
uint16_t rbki_obstacle(const rbk_mastery *table, const rbk_event *action);

#endif
