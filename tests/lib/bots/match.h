/* Seeded games between players. Any refusal from the library or a bot aborts. */
#ifndef TESTS_BOTS_MATCH_H
#define TESTS_BOTS_MATCH_H

#include "openings.h"

typedef struct player {
    int32_t level; /* 0 plays at random. */
    uint64_t nodes;
    double seconds, longest; /* The processor time that it has thought for, in all and at once. */
    long moves;
} player;

typedef struct tally {
    int wins, draws, losses;
} tally;

rbk_move choice_of(player *chooser, const rbk_game *game, uint64_t seed);

/* `rules` and `position` are optional. */
rbk_game *game_at(int32_t system, const char *rules, const char *position);

/* The house rules that keep a match short. */
const char *match_rules(int32_t system);

/* Each player is handed only its own view. The game's rules must make it end. */
void play_out(rbk_game *game, player *white, player *black, uint64_t seed);

/* Counts from the side of `first`. Both players get each opening with both colours. */
tally play_match(int32_t system, const char *rules, player *first, player *second, int games);

#endif
