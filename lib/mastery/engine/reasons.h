/* What the log says, with RBK_MASTERY_REASONS, of Bonuses and of triggers that did not fire. */
#ifndef RBKI_MASTERY_REASONS_H
#define RBKI_MASTERY_REASONS_H

#include "mastery/state/table.h"

/* For each player, what decides which Name Bonuses are open and which are wanted. */
struct bonus_sources {
    rbk_name champion_name[RBK_MASTERY_MAX_PLAYERS];
    uint32_t mastery_id[RBK_MASTERY_MAX_PLAYERS];
};

/* These go before and after an action. The first reserves the room that the second needs. */
rbk_status rbki_look_at_bonuses(rbk_mastery *table, struct bonus_sources *before);
void rbki_note_bonuses(rbk_mastery *table, const struct bonus_sources *before);

/* Likewise around matching an event: the first counts, and the second logs that many at most. */
rbk_status rbki_reserve_withheld(rbk_mastery *table, const rbk_event *event);
void rbki_note_withheld(rbk_mastery *table, const rbk_event *event);

#endif
