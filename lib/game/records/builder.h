/*
 * Building the tree of annotations while a record or save is loaded. To check a variation, the
 * builder takes back the move that it replaces, plays the variation on the game itself with
 * rbk_game_play(), and restores the game when the variation closes.
 */
#ifndef RBKI_GAME_RECORDS_BUILDER_H
#define RBKI_GAME_RECORDS_BUILDER_H

#include "game/tree.h"

typedef struct open_variation {
    node_id first;
    /* The move that the variation replaces. Reading goes on from it when the variation closes. */
    node_id replaced;
    const char *source; /* The variation's opening bracket in a record. It is null for a save. */
} open_variation;

/* Start with only `game` set. The caller plays the moves of the main line on the game directly. */
typedef struct builder {
    rbk_game *game;
    open_variation *open;
    uint32_t depth, capacity;
    node_id side_node; /* The latest node of the innermost variation that is open. */

    /* These are saved when a variation opens in the main line, since playing it changes them. */
    rbk_move main_move;
    uint64_t revision;
    outcome declared;
} builder;

/* The node that was read last, to which any comment or glyph now belongs. */
static inline node_id node_in_hand(const builder *tree) {
    return tree->depth ? tree->side_node : tree->game->history.plies;
}

/*
 * Whether the line that is being read has a move yet. Only then can a variation be opened or
 * closed.
 */
static inline bool line_has_move(const builder *tree) {
    return node_in_hand(tree) != START_NODE && !is_unplayable(tree->game, node_in_hand(tree));
}

/* Goes back to an earlier ply, and leaves the annotations alone. */
void rbki_rewind(rbk_game *game, uint32_t ply);

/* Fails if the move accepts a draw. Only a piece's move can be a node of the tree. */
rbk_status rbki_require_pieces_move(const rbk_game *game, rbk_move move, rbk_error *error);

/* Fills in a side node from move number `ply` of the game `line`, counted from 1. */
void rbki_note_move(side_node *node, const rbk_game *line, uint32_t ply);

/* Starts a variation that replaces the last move. `source` is optional. */
rbk_status rbki_open_variation(builder *tree, const char *source);

/* Plays a piece's move in the innermost variation. */
rbk_status rbki_play_in_variation(builder *tree, rbk_move move, rbk_error *error);

void rbki_close_variation(builder *tree);

/*
 * Closes the innermost variation and throws away all that was read of it. Returns the empty,
 * unplayable node that is left in its place.
 */
node_id rbki_abandon_variation(builder *tree);

void rbki_release_builder(builder *tree);

/* Adds a remark to a node. See rbki_add_remark(). */
rbk_status rbki_remark_on(rbk_game *game, node_id node, remark added, bool has_semicolons);

#endif
