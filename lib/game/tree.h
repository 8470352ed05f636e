/*
 * The tree of a game's annotations. Its main line is the game's history, so a game that has no
 * annotations has no tree. Each node has one continuation, and beside it a list of variations.
 * A node that has variations always has a continuation, since PGN could not write them otherwise.
 *
 * Functions here that fail do so for lack of memory, and leave it to their callers to report that.
 */
#ifndef RBKI_GAME_TREE_H
#define RBKI_GAME_TREE_H

#include "game/handle.h"
#include "game/remarks.h"

/* A ply of the main line, or FIRST_SIDE_NODE plus an index. */
typedef uint32_t node_id;

enum {
    START_NODE = 0,
    NO_NODE = 0, /* In links to children, which the start never is. */
    FIRST_SIDE_NODE = 1 << 20
};

_Static_assert(RBK_MAX_PLIES < (int)FIRST_SIDE_NODE, "a ply must not look like a side node");

/* What any node may have. */
typedef struct node_notes {
    remark_list remarks;
    node_id first_variation, last_variation; /* These replace the node's continuation. */
} node_notes;

typedef enum side_node_state {
    NODE_IS_FREE,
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
        position position; /* After the move. */
        span source;       /* Of an unplayable node, while its record is being read. */
    };
} side_node;

struct annotations {
    node_notes *main; /* By ply. Those past the end of the game are empty. */
    side_node *side;
    rbk_error *warnings; /* From the record that the game was loaded from. */
    uint32_t main_capacity, side_count, side_capacity, warning_count, warning_capacity;
    node_id first_free;
};

static inline bool is_main(node_id node) {
    return node < FIRST_SIDE_NODE;
}

/* The pointer lasts until a node is added. */
static inline side_node *side_at(const rbk_game *game, node_id node) {
    return &game->annotations->side[node - FIRST_SIDE_NODE];
}

static inline bool is_unplayable(const rbk_game *game, node_id node) {
    return !is_main(node) && side_at(game, node)->state == NODE_IS_UNPLAYABLE;
}

static inline uint32_t ply_of(const rbk_game *game, node_id node) {
    return is_main(node) ? node : side_at(game, node)->ply;
}

/* `node` is not the start. */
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

/* Empty for a node that has none. */
const node_notes *rbki_notes_of(const rbk_game *game, node_id node);

/* The parent's next child after `node`. */
node_id rbki_alternative_to(const rbk_game *game, node_id node);

/* The first node of the variation that holds a side node. */
node_id rbki_variation_of(const rbk_game *game, node_id node);

/* Gives the game an empty tree, if it has none. */
rbk_status rbki_need_tree(rbk_game *game);

/* Null if there is no memory. The pointer lasts until the next such call, or a node is added. */
node_notes *rbki_notes_to_change(rbk_game *game, node_id node);

/* Adds an unplayable node after `parent`, and leaves it to the caller to link the parent to it. */
rbk_status rbki_new_node(rbk_game *game, node_id parent, node_id *added);

/* The same, linked as the parent's last variation. */
rbk_status rbki_new_variation(rbk_game *game, node_id parent, node_id *added);

/* Frees a list of variations with all that follows them. Nothing may link to it any more. */
void rbki_free_variations(rbk_game *game, node_id first);

/* Deletes what hung on the move that has just been taken back. */
void rbki_trim_tree(rbk_game *game);

/* Overwrites the tree of `to` without releasing it. On failure there is none. */
rbk_status rbki_copy_tree(rbk_game *to, const rbk_game *from);

/* Leaves the game without a tree. */
void rbki_release_tree(rbk_game *game);

#endif
