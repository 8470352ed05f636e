/* What other families of action need of those that move cards. */
#ifndef RBKI_MASTERY_ZONES_H
#define RBKI_MASTERY_ZONES_H

#include "mastery/actions/kinds.h"

/* Moves a card as the action says, and announces that with all that follows from it. */
struct logged rbki_carry_out_move(rbk_mastery *table, const rbk_event *move);

/* Draws and changes of level are moves first, and are then announced as what they are. */
bool rbki_move_as(rbk_mastery *table, rbk_event *action, uint32_t card, uint16_t to);

/* Puts a card that is in a deck on top of it, or at the bottom. That is no change of zone. */
void rbki_arrange(rbk_mastery *table, const rbk_event *move);

/* Queues a move that the rules make by themselves. */
void rbki_enqueue_move(rbk_mastery *table, const struct card *card, uint16_t to, uint16_t marks);

/* Shuffles a main deck and logs that. It is no action, since nothing can replace or watch it. */
rbk_status rbki_shuffle(rbk_mastery *table, uint32_t player, uint64_t seed, rbk_error *error);

#endif
