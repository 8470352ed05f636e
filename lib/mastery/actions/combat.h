/* What the turn and the step loop need of combat. */
#ifndef RBKI_MASTERY_ACTIONS_COMBAT_H
#define RBKI_MASTERY_ACTIONS_COMBAT_H

#include "mastery/actions/kinds.h"

/* A `begin` step for the actions that happen to the turn player. */
rbk_status rbki_begin_for_turn_player(rbk_mastery *table, struct action *action, uint16_t player);

uint32_t rbki_count_intents(const rbk_mastery *table);

/* Queues every intent's cards for the graveyard. There must be room for that many. */
void rbki_discard_intents(rbk_mastery *table);

#endif
