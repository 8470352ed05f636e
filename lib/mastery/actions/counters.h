/* What other families of action need of those that change counters. */
#ifndef RBKI_MASTERY_ACTIONS_COUNTERS_H
#define RBKI_MASTERY_ACTIONS_COUNTERS_H

#include "mastery/actions/kinds.h"
#include "mastery/state/counters.h"

/* The counters of `card`, or for 0 of the action's player's mastery if it is the one meant. */
struct holder rbki_holder_in(const rbk_mastery *table, const rbk_event *action, uint32_t card);

/* Removes counters that a card has, as the rules do by themselves after the latest event. */
void rbki_spend_counters(rbk_mastery *table, uint32_t card, rbk_name counter, int32_t amount);

#endif
