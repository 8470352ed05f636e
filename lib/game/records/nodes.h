/*
 * Looking at the tree of annotations: checking a node, describing its move, and walking in PGN's
 * order.
 */
#ifndef RBKI_GAME_RECORDS_NODES_H
#define RBKI_GAME_RECORDS_NODES_H

#include "game/tree.h"

/* Fails with RBK_INVALID_ARGUMENT if the game is null, or has no such node. */
rbk_status rbki_require_node(const rbk_game *game, int32_t node, rbk_error *error);

/*
 * Fails as rbki_require_node() does, and also for a node that stands for an unplayable variation.
 */
rbk_status rbki_require_playable_node(const rbk_game *game, int32_t node, rbk_error *error);

/* The move of a node, which must be neither the start nor unplayable. */
rbk_move rbki_move_of(const rbk_game *game, node_id node);

/*
 * Describes the move of such a node. It leaves out RBK_MOVE_REPEATS, which a record does not need.
 */
rbk_move_info rbki_describe_node(const rbk_game *game, node_id node);

/* The move number that a record writes for a ply. Plies count from 1. */
static inline uint32_t move_number_at(const rbk_game *game, uint32_t ply) {
    uint32_t first_turn = ((uint32_t)game->now.turn ^ game->history.plies) & 1;
    return game->counters.moves_before + (ply + 1 + first_turn) / 2;
}

/*
 * Whether the annotations go to a viewer who knows the secrets of the sides in `known`. A comment
 * could name a Spy, so the viewer must know every secret that the game holds.
 */
static inline bool shows_annotations(const rbk_game *game, unsigned known) {
    return known == game->known && rbk_game_has_annotations(game);
}

typedef enum walk_step {
    STEP_MOVE,
    /* A variation opens. For this step and the next, the node is the variation's first. */
    STEP_OPEN,
    STEP_CLOSE
} walk_step;

/*
 * A place in a walk, which visits each move, then the variations that replace it, and then the next
 * move. All zero is the start.
 */
typedef struct walk {
    walk_step step;
    node_id node;
} walk;

/* Takes one step. Returns false at the end of the main line. */
bool rbki_walk_on(const rbk_game *game, walk *at);

#endif
