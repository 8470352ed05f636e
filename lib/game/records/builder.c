#include "game/records/builder.h"

#include "game/array.h"
#include "game/describe.h"
#include "game/history.h"
#include "game/play.h"
#include "game/records/nodes.h"

void rbki_rewind(rbk_game *game, uint32_t ply) {
    while (game->history.plies > ply)
        rbki_history_pop(game);
    game->declared = false;
    rbki_game_survey(game);
}

void rbki_note_move(side_node *node, const rbk_game *line, uint32_t ply) {
    const repetition_rules *repetition = line->rules->repetition;
    node->state = NODE_IS_PLAYED;
    node->move = line->history.notes[ply - 1].move;
    node->outcome = outcome_after(line, ply);
    node->position = position_at(line, ply);
    action act = action_of(line->rules, node->move);
    node->repeats = repetition && repetition->repeats(line, ply - 1, act.from, act.to);
}

rbk_status rbki_open_variation(builder *tree, const char *source) {
    rbk_game *game = tree->game;
    open_variation *open =
        with_room(&game->allocator, tree->open, &tree->capacity, tree->depth + 1, sizeof *open);
    if (!open)
        return RBK_OUT_OF_MEMORY;
    tree->open = open;
    node_id replaced = node_in_hand(tree);
    TRY(rbki_new_variation(game, parent_of(game, replaced), &tree->side_node));
    if (tree->depth == 0) {
        tree->revision = game->revision;
        tree->declared = declared_outcome(game);
        tree->main_move = rbki_move_of(game, replaced);
    }
    open[tree->depth++] = (open_variation){tree->side_node, replaced, source};
    rbki_rewind(game, game->history.plies - 1);
    return RBK_OK;
}

rbk_status rbki_play_in_variation(builder *tree, rbk_move move, rbk_error *error) {
    rbk_game *game = tree->game;
    TRY(rbki_require_pieces_move(game, move, error));
    TRY(rbk_game_play(game, move, error));
    node_id node = tree->side_node;
    if (line_has_move(tree)) {
        TRY(rbki_new_node(game, tree->side_node, &node));
        side_at(game, tree->side_node)->next = node;
    }
    rbki_note_move(side_at(game, node), game, game->history.plies);
    tree->side_node = node;
    return RBK_OK;
}

/*
 * The replaced move is played again. That cannot fail: it was legal here before, and the history
 * still has room for it.
 */
void rbki_close_variation(builder *tree) {
    rbk_game *game = tree->game;
    node_id replaced = tree->open[--tree->depth].replaced;
    rbki_rewind(game, ply_of(game, replaced) - 1);
    rbk_game_play(game, tree->depth ? rbki_move_of(game, replaced) : tree->main_move, NULL);
    tree->side_node = replaced;
    if (tree->depth == 0) {
        if (tree->declared.result)
            rbki_replay_ending(game, tree->declared, NULL);
        game->revision = tree->revision;
    }
}

node_id rbki_abandon_variation(builder *tree) {
    rbk_game *game = tree->game;
    node_id first = tree->open[tree->depth - 1].first;
    rbki_close_variation(tree);

    /*
     * A variation on the first move of this one was written inside its brackets, but is stored as a
     * later sibling. So the siblings go too.
     */
    side_node *node = side_at(game, first);
    rbki_free_variations(game, node->sibling);
    rbki_free_variations(game, node->notes.first_variation);
    rbki_free_variations(game, node->next);
    rbki_release_remarks(&game->allocator, &node->notes.remarks);
    *node = (side_node){.parent = node->parent, .ply = node->ply, .state = NODE_IS_UNPLAYABLE};
    rbki_notes_to_change(game, node->parent)->last_variation = first;
    return first;
}

void rbki_release_builder(builder *tree) {
    release(&tree->game->allocator, tree->open, tree->capacity * sizeof *tree->open);
}

rbk_status rbki_remark_on(rbk_game *game, node_id node, remark added, bool has_semicolons) {
    node_notes *notes = rbki_notes_to_change(game, node);
    return notes ? rbki_add_remark(&game->allocator, &notes->remarks, added, has_semicolons)
                 : RBK_OUT_OF_MEMORY;
}

rbk_status rbki_require_pieces_move(const rbk_game *game, rbk_move move, rbk_error *error) {
    if (move == accepting_move(game->rules))
        return FAIL(error, RBK_ILLEGAL_ACTION, "accept-in-variation",
                    "a variation cannot accept a draw");
    return RBK_OK;
}
