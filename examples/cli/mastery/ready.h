/* The table that `rulebook play mastery` starts from, and bots that play on it. */
#ifndef CLI_MASTERY_READY_H
#define CLI_MASTERY_READY_H

#include "session.h"

/* The script that lays it out. */
extern const char READY_TABLE[];

/* Plays a bounded game on that table, by typing commands. Returns whether all were accepted. */
bool watch_bots(session *game, uint64_t seed);

#endif
