/* The game's card pool. The library knows when an ability applies; this code knows what it does. */
#ifndef CARD_GAME_CARDS_H
#define CARD_GAME_CARDS_H

#include <rulebook/mastery.h>

/* The tags that the table hands back with cards, entries and stops. */
enum tag {
    SPIRIT = 1,
    DANTE,
    MERLIN,
    SQUIRE,
    GLAZE,
    SEAR,
    WARD,
    DIVINE_COMEDY, /* The mastery's activated ability. */
    SQUIRE_ENTERS
};

/* Teaches a table the one mastery that the library does not have. */
void define_divine_comedy(rbk_mastery *table);

/* What activating it costs now. */
int32_t cost_of_divine_comedy(const rbk_mastery *table, uint32_t ability);

/* Lays out a copy of a card with its printed abilities, and returns its id. */
uint32_t add_card(rbk_mastery *table, enum tag tag, uint16_t owner, uint16_t zone);

/* Serves RBK_STOP_RESOLVE. */
void resolve(rbk_mastery *table, const rbk_stop *stop);

/* Proposes an action, which happens at the next step. */
void act(rbk_mastery *table, rbk_event action);

/* The champion of the player who is not `player`. */
uint32_t enemy_champion(const rbk_mastery *table, uint32_t player);

#endif
