/*
 * The tree of a game's annotations. Its main line is the game's history, so a game that has no
 * annotations has no tree. A node is a move. Its continuation is the next move of the same line,
 * and its variations are the moves that could be played instead of that continuation. Nodes outside
 * the main line are called side nodes. A node that has variations always has a continuation, since
 * PGN could not write them otherwise.
 *
 * Functions here that fail do so for lack of memory, and leave it to their callers to report that.
 */
#ifndef RBKI_GAME_TREE_H
#define RBKI_GAME_TREE_H

#include "game/handle.h"
#include "game/remarks.h"

/* A main-line node's id is its ply. A side node's is FIRST_SIDE_NODE plus its index in `side`. */
typedef uint32_t node_id;

enum {
    START_NODE = 0,
    /* A link to no child. It can share the start's id, since the start is no node's child. */
    NO_NODE = 0,
    FIRST_SIDE_NODE = 1 << 20
};

_Static_assert(RBK_MAX_PLIES < (int)FIRST_SIDE_NODE, "a ply must not look like a side node");

/* The annotations that any node may have, in the main line or outside it. */
typedef struct node_notes {
    remark_list remarks;
    /* The ends of the list of moves that could be played instead of the node's continuation. */
    node_id first_variation, last_variation;
} node_notes;

typedef enum side_node_state {
    NODE_IS_FREE,
    /* The node has no move. It is new, or it holds the text of a variation that was not legal. */
    NODE_IS_UNPLAYABLE,
    NODE_IS_PLAYED
} side_node_state;

/* A node outside the main line. It keeps enough to write its move without playing up to it. */
typedef struct side_node {
    node_notes notes;
    node_id parent, next;
    node_id sibling; /* The parent's next variation; for a free node, the next free one. */
    uint32_t ply;
    uint16_t move;
    outcome outcome;
    uint8_t state;
    bool repeats;
    union {
        position position; /* For a played node, the position after its move. */
        span source; /* For an unplayable node, its text, only while its record is being read. */
    };
} side_node;

struct annotations {
    node_notes *main; /* The main line's notes, by ply. Those past the end of the game are empty. */
    side_node *side;
    rbk_error *warnings; /* The warnings about the record that the game was loaded from. */
    uint32_t main_capacity, side_count, side_capacity, warning_count, warning_capacity;
    node_id first_free;
};

static inline bool is_main(node_id node) {
    return node < FIRST_SIDE_NODE;
}

/* Returns a side node. The pointer lasts only until a node is added, which may move the array. */
static inline side_node *side_at(const rbk_game *game, node_id node) {
    return &game->annotations->side[node - FIRST_SIDE_NODE];
}

static inline bool is_unplayable(const rbk_game *game, node_id node) {
    return !is_main(node) && side_at(game, node)->state == NODE_IS_UNPLAYABLE;
}

static inline uint32_t ply_of(const rbk_game *game, node_id node) {
    return is_main(node) ? node : side_at(game, node)->ply;
}

/* `node` must not be the start, which has no parent. */
static inline node_id parent_of(const rbk_game *game, node_id node) {
    return is_main(node) ? node - 1 : side_at(game, node)->parent;
}

static inline node_id continuation_of(const rbk_game *game, node_id node) {
    if (is_main(node))
        return node < game->history.plies ? node + 1 : NO_NODE;
    return side_at(game, node)->next;
}

static inline bool starts_variation(const rbk_game *game, node_id node) {
    return !is_main(node) && continuation_of(game, parent_of(game, node)) != node;
}

/* Returns a node's notes for reading. They are empty, and never null, if the node has none. */
const node_notes *rbki_notes_of(const rbk_game *game, node_id node);

/* The next move that could be played instead of that of `node`, or NO_NODE. */
node_id rbki_alternative_to(const rbk_game *game, node_id node);

/* The first node of the variation that holds a side node. */
node_id rbki_variation_of(const rbk_game *game, node_id node);

/* Gives the game an empty tree, if it has none. */
rbk_status rbki_need_tree(rbk_game *game);

/*
 * Returns a node's notes for changing, or null if there is no memory for them. The pointer lasts
 * until this is called again or a node is added.
 */
node_notes *rbki_notes_to_change(rbk_game *game, node_id node);

/* Adds an unplayable node after `parent`, and leaves it to the caller to link the parent to it. */
rbk_status rbki_new_node(rbk_game *game, node_id parent, node_id *added);

/* Adds an unplayable node after `parent`, and links it as the parent's last variation. */
rbk_status rbki_new_variation(rbk_game *game, node_id parent, node_id *added);

/*
 * Frees the variation `first` and its later siblings, with every node that follows them. The caller
 * must remove the links to them.
 */
void rbki_free_variations(rbk_game *game, node_id first);

/* After an undo, deletes the remarks on the move that was taken back, and its alternatives. */
void rbki_trim_tree(rbk_game *game);

/*
 * Gives `to` a copy of the tree of `from`, without freeing the tree that it had. On failure `to`
 * has no tree.
 */
rbk_status rbki_copy_tree(rbk_game *to, const rbk_game *from);

/* Frees the game's tree, if it has one. */
void rbki_release_tree(rbk_game *game);

#endif
