/* What must hold for any board game that the library has accepted, however it got there. */
#ifndef TESTS_FUZZ_GAMES_H
#define TESTS_FUZZ_GAMES_H

#include "input.h"
#include "support/snapshot.h"

/* A game of either system with any options. Sashay may still await its setups. */
rbk_game *take_game(input *in);

/* Plays up to `plies` random legal moves. */
void play_randomly(rbk_game *game, uint64_t random, uint32_t plies);

/* Requires that the game's save is still `before`, which is freed. */
void require_unchanged(const rbk_game *game, snapshot before);

/* Lists agree with checks; positions, saves and records round-trip; views can be sampled. */
void require_sound(const rbk_game *game);

/* Requires soundness now, after playing on, and after taking everything back. */
void require_playable(rbk_game *game);

/* Wanders down the tree from the start. */
int32_t take_node(const rbk_game *game, input *in);

/* Adds a legal move after a node if it has one, and goes on to it. */
void add_any_move(rbk_game *game, input *in, int32_t *node);

#endif
