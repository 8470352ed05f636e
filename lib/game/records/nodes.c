#include "game/records/nodes.h"

#include "core/sized.h"
#include "game/describe.h"
#include "game/history.h"

static bool is_node(const rbk_game *game, node_id node) {
    if (is_main(node))
        return node <= game->history.plies;
    return game->annotations && node - FIRST_SIDE_NODE < game->annotations->side_count &&
           side_at(game, node)->state != NODE_IS_FREE;
}

rbk_status rbki_require_node(const rbk_game *game, int32_t node, rbk_error *error) {
    if (!game)
        return FAIL_PLAINLY(error, RBK_INVALID_ARGUMENT);
    if (!is_node(game, (node_id)node))
        return FAIL_ABOUT(error, RBK_INVALID_ARGUMENT, node, "no-such-node",
                          "the game has no node %d", (int)node);
    return RBK_OK;
}

rbk_status rbki_require_playable_node(const rbk_game *game, int32_t node, rbk_error *error) {
    TRY(rbki_require_node(game, node, error));
    if (is_unplayable(game, (node_id)node))
        return FAIL_ABOUT(error, RBK_INVALID_ARGUMENT, node, "unplayable",
                          "this variation is only text, and can only be read or deleted");
    return RBK_OK;
}

rbk_move rbki_move_of(const rbk_game *game, node_id node) {
    return is_main(node) ? game->history.notes[node - 1].move : side_at(game, node)->move;
}

rbk_move_info rbki_describe_node(const rbk_game *game, node_id node) {
    node_id parent = parent_of(game, node);
    position before = is_main(parent) ? position_at(game, parent) : side_at(game, parent)->position;
    outcome end = is_main(node) ? outcome_after(game, node) : side_at(game, node)->outcome;
    return rbki_describe_move(game, &before, turn_at(game, ply_of(game, parent)),
                              rbki_move_of(game, node), end);
}

static bool continue_from(const rbk_game *game, node_id node, walk *at) {
    node_id next = continuation_of(game, node);
    if (!next && is_main(node))
        return false;
    *at = next ? (walk){STEP_MOVE, next} : (walk){STEP_CLOSE, rbki_variation_of(game, node)};
    return true;
}

bool rbki_walk_on(const rbk_game *game, walk *at) {
    node_id node = at->node;
    if (at->step == STEP_OPEN) {
        at->step = STEP_MOVE;
        return true;
    }
    /* The alternatives to a variation's first move come after the whole variation. */
    if (at->step == STEP_MOVE && starts_variation(game, node))
        return continue_from(game, node, at);
    node_id alternative = rbki_alternative_to(game, node);
    if (alternative) {
        *at = (walk){STEP_OPEN, alternative};
        return true;
    }
    if (at->step == STEP_CLOSE)
        node = continuation_of(game, parent_of(game, node));
    return continue_from(game, node, at);
}

int32_t rbk_game_has_annotations(const rbk_game *game) {
    const annotations *tree = game ? game->annotations : NULL;
    for (uint32_t ply = 0; tree && ply < tree->main_capacity; ply++)
        if (tree->main[ply].remarks.length || tree->main[ply].first_variation)
            return 1;
    return 0;
}

static int32_t public_link(node_id node) {
    return node ? (int32_t)node : RBK_NONE;
}

rbk_status rbk_game_get_node(const rbk_game *game, int32_t node, rbk_node_info *info) {
    TRY(rbki_require_node(game, node, NULL));
    node_id id = (node_id)node;
    rbk_node_info found = {
        .flags = (is_main(id) ? RBK_NODE_MAIN_LINE : 0) |
                 (is_unplayable(game, id) ? RBK_NODE_UNPLAYABLE : 0),
        .parent = id == START_NODE ? RBK_NONE : (int32_t)parent_of(game, id),
        .next = public_link(continuation_of(game, id)),
        .alternative = public_link(rbki_alternative_to(game, id)),
        .ply = ply_of(game, id),
        .move_number = id == START_NODE ? 0 : move_number_at(game, ply_of(game, id)),
    };
    return rbki_sized_write(info, &found, sizeof found);
}

rbk_status rbk_game_get_node_move(const rbk_game *game, int32_t node, rbk_move_info *info) {
    TRY(rbki_require_playable_node(game, node, NULL));
    node_id id = (node_id)node;
    if (is_main(id))
        return rbk_game_get_move(game, id - 1, info);
    rbk_move_info found = rbki_describe_node(game, id);
    found.flags |= side_at(game, id)->repeats ? RBK_MOVE_REPEATS : 0;
    return rbki_sized_write(info, &found, sizeof found);
}
