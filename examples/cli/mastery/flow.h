/* The stack, as commands use it. */
#ifndef CLI_MASTERY_FLOW_H
#define CLI_MASTERY_FLOW_H

#include "session.h"

/* Adds your entry, with the target and X that the command gives, and its block. */
void push_entry(session *game, const statement *command, rbk_entry entry);

/* Returns the topmost entry of that name. */
uint32_t find_entry(session *game, const word *name);

#endif
