/* The stable keys of the table's constants. Those of events are in their rows: actions/kinds.c. */
#ifndef RBKI_MASTERY_KEYS_H
#define RBKI_MASTERY_KEYS_H

#include <stdint.h>

enum key_set {
    ZONE_KEYS,
    DIRECTION_KEYS,
    CAUSE_KEYS,
    ABILITY_KEYS,
    STAT_KEYS,
    ENTRY_KEYS,
    STOP_KEYS,
    DECISION_KEYS
};

/* Gives `unknown` for a value that has none. */
const char *rbki_key(enum key_set set, int32_t value);

#endif
