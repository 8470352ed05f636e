/* Seeded games between players. Any refusal from the library or a bot aborts. */
#ifndef TESTS_BOTS_MATCH_H
#define TESTS_BOTS_MATCH_H

#include <rulebook/bots.h>
#include <rulebook/rulebook.h>

typedef struct player {
    rbk_move (*choose)(const struct player *self, const rbk_game *view, uint64_t seed);
    int32_t level;
    uint64_t nodes;
} player;

typedef struct tally {
    int wins, draws, losses;
} tally;

void insist(rbk_status status);

player bot(int32_t level);
player random_player(void);

rbk_game *game_at(int32_t system, const char *position);

/* Each player is handed only its own view. */
void play_out(rbk_game *game, const player *white, const player *black, uint64_t seed);

/* Counts from the side of `first`, who is White in every other game. A game has 300 plies. */
tally play_match(int32_t system, player first, player second, int games);

#endif
