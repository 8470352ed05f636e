/* Showing a duel's table as one viewer sees it. Everything here reads a view, and so no secret. */
#ifndef CLI_DUEL_SCREEN_H
#define CLI_DUEL_SCREEN_H

#include <rulebook/mastery.h>

/* Prints the turn, both sides with the viewer's last, the attack, the stack and the hand. */
void print_position(const rbk_mastery *view);

/* Prints only the attack and the stack, if there is either. */
void print_stack(const rbk_mastery *view);

/* Prints the cards that each player has in a zone, as far as the viewer knows them. */
void print_zone(const rbk_mastery *view, uint32_t zone);

#endif
