/* Adding, promoting and deleting variations, and playing up to a node. */
#include "core/memory.h"
#include "game/history.h"
#include "game/play.h"
#include "game/records/builder.h"
#include "game/records/nodes.h"
#include "game/records/pgn.h"

/*
 * `line` is a copy of the main line of `game`. This takes moves back and plays others on it, until
 * it stands at `node`.
 */
static rbk_status play_up_to(rbk_game *line, const rbk_game *game, node_id node) {
    node_id fork = node;
    while (!is_main(fork))
        fork = parent_of(game, fork);
    if (fork < line->history.plies)
        rbki_rewind(line, fork);
    size_t length = ply_of(game, node) - fork;
    if (length == 0)
        return RBK_OK;

    rbk_move *moves = allocate(&game->allocator, length * sizeof *moves);
    if (!moves)
        return RBK_OUT_OF_MEMORY;
    for (size_t i = length; i-- > 0; node = parent_of(game, node))
        moves[i] = rbki_move_of(game, node);
    rbk_status status = RBK_OK;
    for (size_t i = 0; i < length && status == RBK_OK; i++)
        status = rbk_game_play(line, moves[i], NULL);
    release(&game->allocator, moves, length * sizeof *moves);
    return status;
}

rbk_status rbk_game_clone_at(const rbk_game *game, int32_t node, rbk_game **copy,
                             rbk_error *error) {
    TRY(rbki_require_playable_node(game, node, error));
    if (!copy)
        return FAIL_PLAINLY(error, RBK_INVALID_ARGUMENT);
    rbk_game bare = without_annotations(game), *line;
    TRY(rbk_game_clone(&bare, &line, error));
    if (play_up_to(line, game, (node_id)node) != RBK_OK) {
        rbk_game_free(line);
        return FAIL_PLAINLY(error, RBK_OUT_OF_MEMORY);
    }
    *copy = line;
    return RBK_OK;
}

/* How many variations a node is nested in. It is 0 in the main line. */
static uint32_t depth_of(const rbk_game *game, node_id node) {
    uint32_t depth = 0;
    for (; !is_main(node); node = parent_of(game, node))
        depth += starts_variation(game, node);
    return depth;
}

static node_id child_with(const rbk_game *game, node_id parent, rbk_move move) {
    node_id child = continuation_of(game, parent);
    while (child && (is_unplayable(game, child) || rbki_move_of(game, child) != move))
        child = rbki_alternative_to(game, child);
    return child;
}

/* Adds the last move of `line` to `game`, as a side node after `parent`. */
static rbk_status attach(rbk_game *game, node_id parent, const rbk_game *line, node_id *child,
                         rbk_error *error) {
    bool branches = continuation_of(game, parent) != NO_NODE;
    TRY(rbki_require_nesting(depth_of(game, parent) + branches, error));
    if ((branches ? rbki_new_variation : rbki_new_node)(game, parent, child) != RBK_OK)
        return FAIL_PLAINLY(error, RBK_OUT_OF_MEMORY);
    if (!branches)
        side_at(game, parent)->next = *child;
    rbki_note_move(side_at(game, *child), line, line->history.plies);
    return RBK_OK;
}

static rbk_status add_child(rbk_game *game, node_id parent, rbk_move move, node_id *child,
                            rbk_error *error) {
    TRY(rbki_require_pieces_move(game, move, error));
    if (parent == game->history.plies) {
        *child = parent + 1;
        return rbk_game_play(game, move, error);
    }
    rbk_game *line;
    TRY(rbk_game_clone_at(game, (int32_t)parent, &line, error));
    rbk_status status = rbk_game_play(line, move, error);
    if (status == RBK_OK)
        status = attach(game, parent, line, child, error);
    rbk_game_free(line);
    return status;
}

rbk_status rbk_game_add_move(rbk_game *game, int32_t node, rbk_move move, int32_t *added,
                             rbk_error *error) {
    TRY(rbki_require_playable_node(game, node, error));
    node_id child = child_with(game, (node_id)node, move);
    if (!child)
        TRY(add_child(game, (node_id)node, move, &child, error));
    if (added)
        *added = (int32_t)child;
    return RBK_OK;
}

/*
 * Takes a variation out of its parent's list. Unless `substitute` is NO_NODE, that node takes its
 * place in the list.
 */
static void unlist(rbk_game *game, node_id variation, node_id substitute) {
    side_node *node = side_at(game, variation);
    node_notes *notes = rbki_notes_to_change(game, node->parent);
    node_id previous = NO_NODE, *link = &notes->first_variation;
    for (; *link != variation; link = &side_at(game, previous)->sibling)
        previous = *link;
    *link = substitute ? substitute : node->sibling;
    if (substitute)
        side_at(game, substitute)->sibling = node->sibling;
    if (notes->last_variation == variation)
        notes->last_variation = substitute ? substitute : previous;
    node->sibling = NO_NODE;
}

rbk_status rbk_game_delete_variation(rbk_game *game, int32_t node, rbk_error *error) {
    TRY(rbki_require_node(game, node, error));
    node_id doomed = (node_id)node;
    if (is_main(doomed))
        return FAIL_ABOUT(error, RBK_INVALID_ARGUMENT, node, "main-line",
                          "this move is in the main line, which only undoing shortens");
    if (starts_variation(game, doomed)) {
        unlist(game, doomed, NO_NODE);
    } else {
        side_node *parent = side_at(game, parent_of(game, doomed));
        /* The first playable alternative to the deleted move continues the line in its place. */
        node_id heir = parent->notes.first_variation;
        while (heir && is_unplayable(game, heir))
            heir = side_at(game, heir)->sibling;
        parent->next = heir;
        if (heir) {
            unlist(game, heir, NO_NODE);
        } else {
            rbki_free_variations(game, parent->notes.first_variation);
            parent->notes.first_variation = parent->notes.last_variation = NO_NODE;
        }
    }
    rbki_free_variations(game, doomed);
    return RBK_OK;
}

/* How deeply variations nest in the rest of a line, after `node`. */
static uint32_t nesting_after(const rbk_game *game, node_id node) {
    uint32_t depth = 0, deepest = 0;
    walk at = {STEP_MOVE, continuation_of(game, node)};
    while (at.node && rbki_walk_on(game, &at) && (at.step != STEP_CLOSE || depth-- > 0)) {
        depth += at.step == STEP_OPEN;
        uint32_t reached = depth;
        remark text = {0};
        if (at.step == STEP_OPEN &&
            rbki_next_remark(&side_at(game, at.node)->notes.remarks, 1U << UNPLAYABLE_TEXT, &text))
            reached += rbki_pgn_nesting_of(text.text) - 1;
        deepest = reached > deepest ? reached : deepest;
    }
    return deepest;
}

/*
 * Moves a node's remarks and variations to a node that has none. The notes of both must already be
 * allocated, since this cannot fail.
 */
static void move_notes(rbk_game *game, node_id from, node_id to) {
    node_notes *source = rbki_notes_to_change(game, from), notes = *source;
    *source = (node_notes){0};
    *rbki_notes_to_change(game, to) = notes;
    for (node_id each = notes.first_variation; each; each = side_at(game, each)->sibling)
        side_at(game, each)->parent = to;
}

/* Turns the main line after `fork` into side nodes, which take the place of `variation`. */
static rbk_status demote_main_line(rbk_game *game, node_id fork, node_id variation) {
    if (!rbki_notes_to_change(game, game->history.plies))
        return RBK_OUT_OF_MEMORY;
    for (node_id ply = fork + 1, parent = fork, node; ply <= game->history.plies;
         ply++, parent = node) {
        TRY(rbki_new_node(game, parent, &node));
        rbki_note_move(side_at(game, node), game, ply);
        move_notes(game, ply, node);
        if (parent == fork)
            unlist(game, variation, node);
        else
            side_at(game, parent)->next = node;
    }
    return RBK_OK;
}

static rbk_status replace_main_line(rbk_game *draft, node_id variation) {
    node_id fork = parent_of(draft, variation);
    outcome declared = declared_outcome(draft);
    TRY(demote_main_line(draft, fork, variation));
    rbki_rewind(draft, fork);
    for (node_id node = variation; node; node = continuation_of(draft, node)) {
        TRY(rbk_game_play(draft, rbki_move_of(draft, node), NULL));
        if (!rbki_notes_to_change(draft, draft->history.plies))
            return RBK_OUT_OF_MEMORY;
        move_notes(draft, node, draft->history.plies);
    }
    rbki_free_variations(draft, variation);
    draft->offers = 0;
    /*
     * A resignation or the like carries over to the new main line. If that line ends the game by
     * itself, this call fails, and the line's own ending stands.
     */
    if (declared.result)
        rbki_replay_ending(draft, declared, NULL);
    return RBK_OK;
}

static rbk_status promote_to_main_line(rbk_game *game, node_id variation, rbk_error *error) {
    rbk_game draft;
    rbki_draft_begin(&draft, game);
    rbk_status status = rbki_game_copy(&draft, game, NULL);
    if (status == RBK_OK)
        status = replace_main_line(&draft, variation);
    status = rbki_draft_finish(&draft, status, FROM_PLAY, game);
    return status == RBK_OK ? RBK_OK : FAIL_PLAINLY(error, status);
}

rbk_status rbk_game_promote_variation(rbk_game *game, int32_t node, int32_t *promoted,
                                      rbk_error *error) {
    TRY(rbki_require_playable_node(game, node, error));
    if (is_main((node_id)node))
        return FAIL_ABOUT(error, RBK_INVALID_ARGUMENT, node, "main-line",
                          "this move is in the main line already");
    node_id variation = rbki_variation_of(game, (node_id)node), fork = parent_of(game, variation);
    node_id demoted = continuation_of(game, fork);
    TRY(rbki_require_nesting(depth_of(game, variation) + nesting_after(game, demoted), error));
    if (is_main(fork)) {
        node = (int32_t)ply_of(game, (node_id)node);
        TRY(promote_to_main_line(game, variation, error));
    } else {
        unlist(game, variation, demoted);
        side_at(game, fork)->next = variation;
    }
    if (promoted)
        *promoted = node;
    return RBK_OK;
}
