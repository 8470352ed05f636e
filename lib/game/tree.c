#include "game/tree.h"

#include "game/array.h"

const node_notes *rbki_notes_of(const rbk_game *game, node_id node) {
    static const node_notes NONE;
    const annotations *tree = game->annotations;
    if (!is_main(node))
        return &side_at(game, node)->notes;
    return tree && node < tree->main_capacity ? &tree->main[node] : &NONE;
}

node_id rbki_alternative_to(const rbk_game *game, node_id node) {
    if (node == START_NODE)
        return NO_NODE;
    return starts_variation(game, node)
               ? side_at(game, node)->sibling
               : rbki_notes_of(game, parent_of(game, node))->first_variation;
}

node_id rbki_variation_of(const rbk_game *game, node_id node) {
    while (!starts_variation(game, node))
        node = parent_of(game, node);
    return node;
}

rbk_status rbki_need_tree(rbk_game *game) {
    if (game->annotations)
        return RBK_OK;
    game->annotations = allocate(&game->allocator, sizeof *game->annotations);
    if (!game->annotations)
        return RBK_OUT_OF_MEMORY;
    *game->annotations = (annotations){0};
    return RBK_OK;
}

node_notes *rbki_notes_to_change(rbk_game *game, node_id node) {
    if (!is_main(node))
        return &side_at(game, node)->notes;
    if (rbki_need_tree(game) != RBK_OK)
        return NULL;
    annotations *tree = game->annotations;
    uint32_t had = tree->main_capacity;
    node_notes *all =
        with_room(&game->allocator, tree->main, &tree->main_capacity, node + 1, sizeof *all);
    if (!all)
        return NULL;
    memset(all + had, 0, (tree->main_capacity - had) * sizeof *all);
    tree->main = all;
    return &all[node];
}

rbk_status rbki_new_node(rbk_game *game, node_id parent, node_id *added) {
    TRY(rbki_need_tree(game));
    annotations *tree = game->annotations;
    if (tree->first_free) {
        *added = tree->first_free;
        tree->first_free = side_at(game, *added)->sibling;
    } else {
        side_node *all = with_room(&game->allocator, tree->side, &tree->side_capacity,
                                   tree->side_count + 1, sizeof *all);
        if (!all)
            return RBK_OUT_OF_MEMORY;
        tree->side = all;
        *added = FIRST_SIDE_NODE + tree->side_count++;
    }
    *side_at(game, *added) =
        (side_node){.parent = parent, .ply = ply_of(game, parent) + 1, .state = NODE_IS_UNPLAYABLE};
    return RBK_OK;
}

rbk_status rbki_new_variation(rbk_game *game, node_id parent, node_id *added) {
    if (!rbki_notes_to_change(game, parent))
        return RBK_OUT_OF_MEMORY;
    TRY(rbki_new_node(game, parent, added));
    node_notes *notes = rbki_notes_to_change(game, parent);
    if (notes->last_variation)
        side_at(game, notes->last_variation)->sibling = *added;
    else
        notes->first_variation = *added;
    notes->last_variation = *added;
    return RBK_OK;
}

/*
 * A freed node's children are put at the front of the list of nodes still to be freed. This needs
 * no recursion, so deep variations cannot overflow the stack.
 */
void rbki_free_variations(rbk_game *game, node_id first) {
    while (first) {
        side_node *node = side_at(game, first);
        node_id rest = node->sibling;
        if (node->notes.first_variation) {
            side_at(game, node->notes.last_variation)->sibling = rest;
            rest = node->notes.first_variation;
        }
        if (node->next) {
            side_at(game, node->next)->sibling = rest;
            rest = node->next;
        }
        rbki_release_remarks(&game->allocator, &node->notes.remarks);
        *node = (side_node){.state = NODE_IS_FREE, .sibling = game->annotations->first_free};
        game->annotations->first_free = first;
        first = rest;
    }
}

void rbki_trim_tree(rbk_game *game) {
    annotations *tree = game->annotations;
    uint32_t plies = game->history.plies;
    if (plies + 1 < tree->main_capacity)
        rbki_release_remarks(&game->allocator, &tree->main[plies + 1].remarks);
    if (plies < tree->main_capacity) {
        rbki_free_variations(game, tree->main[plies].first_variation);
        tree->main[plies].first_variation = tree->main[plies].last_variation = NO_NODE;
    }
}

/*
 * Copies `from` into the empty tree of `to`. If memory runs out, the partial copy is safe to free.
 */
static rbk_status copy_parts(rbk_game *to, const annotations *from) {
    annotations *tree = to->annotations;
    const rbk_allocator *allocator = &to->allocator;
    if (from->main_capacity && !rbki_notes_to_change(to, from->main_capacity - 1))
        return RBK_OUT_OF_MEMORY;
    for (uint32_t ply = 0; ply < from->main_capacity; ply++) {
        tree->main[ply] = from->main[ply];
        TRY(rbki_copy_remarks(allocator, &tree->main[ply].remarks, &from->main[ply].remarks));
    }

    tree->side =
        with_room(allocator, NULL, &tree->side_capacity, from->side_count, sizeof *tree->side);
    tree->warnings = with_room(allocator, NULL, &tree->warning_capacity, from->warning_count,
                               sizeof *tree->warnings);
    if (tree->side_capacity < from->side_count || tree->warning_capacity < from->warning_count)
        return RBK_OUT_OF_MEMORY;
    for (; tree->side_count < from->side_count; tree->side_count++) {
        const side_node *model = &from->side[tree->side_count];
        side_node *copy = memcpy(&tree->side[tree->side_count], model, sizeof *model);
        TRY(rbki_copy_remarks(allocator, &copy->notes.remarks, &model->notes.remarks));
    }
    for (; tree->warning_count < from->warning_count; tree->warning_count++)
        tree->warnings[tree->warning_count] = from->warnings[tree->warning_count];
    tree->first_free = from->first_free;
    return RBK_OK;
}

rbk_status rbki_copy_tree(rbk_game *to, const rbk_game *from) {
    to->annotations = NULL;
    if (!from->annotations)
        return RBK_OK;
    TRY(rbki_need_tree(to));
    rbk_status status = copy_parts(to, from->annotations);
    if (status != RBK_OK)
        rbki_release_tree(to);
    return status;
}

void rbki_release_tree(rbk_game *game) {
    annotations *tree = game->annotations;
    const rbk_allocator *allocator = &game->allocator;
    if (!tree)
        return;
    for (uint32_t ply = 0; ply < tree->main_capacity; ply++)
        rbki_release_remarks(allocator, &tree->main[ply].remarks);
    for (uint32_t index = 0; index < tree->side_count; index++)
        rbki_release_remarks(allocator, &tree->side[index].notes.remarks);
    release(allocator, tree->main, tree->main_capacity * sizeof *tree->main);
    release(allocator, tree->side, tree->side_capacity * sizeof *tree->side);
    release(allocator, tree->warnings, tree->warning_capacity * sizeof *tree->warnings);
    release(allocator, tree, sizeof *tree);
    game->annotations = NULL;
}
