/* One game of a match. It depends only on the match's settings and its own number. */
#ifndef CLI_MATCH_GAME_H
#define CLI_MATCH_GAME_H

#include "match/deeds.h"
#include "match/settings.h"

/* What all games of a match are made from. Threads share it, so nothing changes it. */
typedef struct match {
    match_settings settings;
    rbk_cards *cards;
    rbk_deck *decks[2];
} match;

/* A game that is being played. */
typedef struct match_game {
    rbk_duel *duel;
    uint32_t first_player;
    int32_t level;
    uint64_t random;
} match_game;

/* Deals the game of that number, counting from 1. The caller frees `game->duel`. */
rbk_status deal_game(const match *self, uint32_t number, match_game *game, rbk_error *error);

/* Has the bot make the next move, for whichever player is to move. */
rbk_status advance_game(match_game *game, rbk_error *error);

/* What is kept of a game once it is over. */
typedef struct game_summary {
    uint32_t number, first_player, turns;
    int32_t result, ending;
    ledger masteries;
    rbk_error error; /* Its status is RBK_OK unless the game could not be played. */
} game_summary;

/* Plays a game to its end. Returns null if `*is_cancelled` became true before that. */
game_summary *play_game(const match *self, uint32_t number, const _Atomic bool *is_cancelled);

/* Null is allowed. */
void free_summary(game_summary *summary);

#endif
