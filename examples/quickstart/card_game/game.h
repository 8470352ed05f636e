/* A game between two decks of examples/cards. The host owns the turn and the paying, and no more.
 */
#ifndef CARD_GAME_GAME_H
#define CARD_GAME_GAME_H

#include <rulebook/mastery.h>

#include <stdio.h>

/* Each list of names ends with a null. */
struct deck {
    const char *file;
    const char *material[5]; /* One is played each turn, in this order. */
    const char *main[13];    /* Three copies of each. */
};

extern const struct deck DECKS[2];

struct result {
    uint32_t winner, turns;
    uint32_t cards_played, hand_offs, sheen, omens;
};

/* `cards` are the two decks' files. With `story`, it prints what happens. */
struct result play_game(rbk_cards *const cards[2], uint64_t seed, FILE *story);

#endif
