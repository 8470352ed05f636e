/*
 * Building the tree while a record or save is loaded. A variation is played on the draft itself,
 * through the checked path, and taken back when it closes.
 */
#ifndef RBKI_GAME_RECORDS_BUILDER_H
#define RBKI_GAME_RECORDS_BUILDER_H

#include "game/tree.h"

typedef struct open_variation {
    node_id first;
    node_id replaced;   /* Where to go on when it closes. */
    const char *source; /* Its opening bracket, in a record. */
} open_variation;

/* Start from zeros and a game. Main-line moves are played on the game directly. */
typedef struct builder {
    rbk_game *game;
    open_variation *open;
    uint32_t depth, capacity;
    node_id side_node; /* The latest in the innermost variation. */

    /* What playing a variation would disturb, as it was in the main line. */
    rbk_move main_move;
    uint64_t revision;
    outcome declared;
} builder;

/* The node that remarks now belong to. */
static inline node_id node_in_hand(const builder *tree) {
    return tree->depth ? tree->side_node : tree->game->history.plies;
}

/* Whether the line in hand has a move yet. Only then can a variation be opened or closed. */
static inline bool line_has_move(const builder *tree) {
    return node_in_hand(tree) != START_NODE && !is_unplayable(tree->game, node_in_hand(tree));
}

/* Goes back to an earlier ply, and leaves the annotations alone. */
void rbki_rewind(rbk_game *game, uint32_t ply);

/* Refuses accepting a draw, which has no node. */
rbk_status rbki_require_pieces_move(const rbk_game *game, rbk_move move, rbk_error *error);

/* Fills in a side node with the move that ends the first `ply` plies of `line`. */
void rbki_note_move(side_node *node, const rbk_game *line, uint32_t ply);

/* Starts a variation that replaces the last move. `source` is optional. */
rbk_status rbki_open_variation(builder *tree, const char *source);

/* Plays a piece's move in the innermost variation. */
rbk_status rbki_play_in_variation(builder *tree, rbk_move move, rbk_error *error);

void rbki_close_variation(builder *tree);

/* Closes the innermost variation as an unplayable node with nothing in it, and returns that. */
node_id rbki_abandon_variation(builder *tree);

void rbki_release_builder(builder *tree);

/* Adds a remark to a node. See rbki_add_remark(). */
rbk_status rbki_remark_on(rbk_game *game, node_id node, remark added, bool has_semicolons);

#endif
