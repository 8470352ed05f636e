/* What the names in a script stand for. A lookup that fails records a fault and gives 0. */
#ifndef CLI_MASTERY_NAMES_H
#define CLI_MASTERY_NAMES_H

#include "session.h"

/* A player, a card or a mastery. For a card or a mastery, `player` is its controller. */
typedef struct party {
    uint16_t player;
    uint32_t card;
    rbk_name mastery;
} party;

/* The card's stats as effects leave them. */
rbk_stats stats_of(session *game, const rbk_mastery *table, uint32_t card);

/* What a script calls the card: the name that `as` put in its tag, or else its own. */
spelling card_text(const session *game, const rbk_mastery *table, uint32_t id);

/* Each gives 0 for null, which is an argument that was left out. */
rbk_name intern(session *game, const word *name);
uint16_t direction_named(const word *name);

/* Interns the name of a new player or card. A pronoun or a player's name is a fault. */
rbk_name intern_new(session *game, const word *name);

/* Whether the word is a whole number or X. */
bool is_amount(const word *amount);

int32_t amount_of(const session *game, const word *amount);
uint16_t find_player(session *game, const word *name);
uint32_t find_card(session *game, const word *name);
rbk_definition find_mastery(session *game, const word *name);
party find_party(session *game, const word *name);

#endif
