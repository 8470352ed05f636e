/* Looking at the tree: checking a node, describing its move, and walking in PGN's order. */
#ifndef RBKI_GAME_RECORDS_NODES_H
#define RBKI_GAME_RECORDS_NODES_H

#include "game/tree.h"

/* Refuses a null game too. */
rbk_status rbki_require_node(const rbk_game *game, int32_t node, rbk_error *error);

/* The same, and refuses a node that stands for an unplayable variation. */
rbk_status rbki_require_playable_node(const rbk_game *game, int32_t node, rbk_error *error);

/* The next two take a node that has a move. */
rbk_move rbki_move_of(const rbk_game *game, node_id node);

/* It leaves out RBK_MOVE_REPEATS, which records do not need. */
rbk_move_info rbki_describe_node(const rbk_game *game, node_id node);

/* The number that a record gives to the move which ends a ply, counted from 1. */
static inline uint32_t move_number_at(const rbk_game *game, uint32_t ply) {
    uint32_t first_turn = ((uint32_t)game->now.turn ^ game->history.plies) & 1;
    return game->counters.moves_before + (ply + 1 + first_turn) / 2;
}

/* Comments could name a Spy, so they go only to someone who may know all that the handle does. */
static inline bool shows_annotations(const rbk_game *game, unsigned known) {
    return known == game->known && rbk_game_has_annotations(game);
}

typedef enum walk_step {
    STEP_MOVE,
    STEP_OPEN, /* The node of these two is the first of the variation. */
    STEP_CLOSE
} walk_step;

/* A walk visits each move, then its variations, then what follows. Zeros are the start. */
typedef struct walk {
    walk_step step;
    node_id node;
} walk;

/* Takes one step. Returns false at the end of the main line. */
bool rbki_walk_on(const rbk_game *game, walk *at);

#endif
