#include "tree_search.h"

#include <math.h>
#include <stdlib.h>

/* Legal moves do not depend on the Spies, so one tree serves every sampled world. */
typedef struct node {
    rbk_move move;
    int visits;
    double points; /* For the side that made the move. */
    size_t child_count;
    struct node *children;
} node;

static void expand(node *parent, const rbk_game *world) {
    rbk_move moves[RBK_MAX_MOVES];
    insist(rbk_game_list_moves(world, moves, RBK_MAX_MOVES, &parent->child_count));
    parent->children = calloc(parent->child_count, sizeof(node));
    if (!parent->children)
        abort();
    for (size_t i = 0; i < parent->child_count; i++)
        parent->children[i].move = moves[i];
}

static node *most_promising(const node *parent, uint64_t *random) {
    size_t start = rbk_random_below(random, (uint32_t)parent->child_count);
    double curiosity = 0.5 * log(parent->visits + 1), best_promise = -1;
    node *best = parent->children;
    for (size_t i = 0; i < parent->child_count; i++) {
        node *child = &parent->children[(start + i) % parent->child_count];
        if (child->visits == 0)
            return child;
        double promise = child->points / child->visits + sqrt(curiosity / child->visits);
        if (promise > best_promise) {
            best = child;
            best_promise = promise;
        }
    }
    return best;
}

/* Returns the result of one descent. */
static int32_t visit(node *visited, rbk_game *world, uint64_t *random) {
    int32_t result = rbk_game_result(world);
    int32_t loss = rbk_game_turn(world) == RBK_WHITE ? RBK_WHITE_WINS : RBK_BLACK_WINS;
    if (result == RBK_ONGOING && visited->visits == 0) {
        rbk_playout playout = {.size = sizeof playout};
        insist(rbk_game_playout(world, random, 200, &playout, NULL));
        result = playout.result;
    } else if (result == RBK_ONGOING) {
        if (!visited->children)
            expand(visited, world);
        node *child = most_promising(visited, random);
        insist(rbk_game_play(world, child->move, NULL));
        result = visit(child, world, random);
    }
    visited->visits++;
    visited->points += result == RBK_DRAW || result == RBK_ONGOING ? 0.5 : result != loss;
    return result;
}

static void fell(node *tree) {
    for (size_t i = 0; i < tree->child_count; i++)
        fell(&tree->children[i]);
    free(tree->children);
}

static rbk_move choose(const player *self, const rbk_game *view, uint64_t seed) {
    rbk_game *world;
    insist(rbk_game_clone(view, &world, NULL));
    node root = {.visits = 1};
    expand(&root, view);
    for (uint64_t i = 0; i < self->nodes; i++) {
        insist(rbk_game_sample(view, rbk_random_below(&seed, UINT32_MAX), world, NULL));
        visit(&root, world, &seed);
    }
    const node *best = root.children;
    for (size_t i = 1; i < root.child_count; i++)
        if (root.children[i].visits > best->visits)
            best = &root.children[i];
    rbk_move move = best->move;
    fell(&root);
    rbk_game_free(world);
    return move;
}

player tree_searcher(uint64_t playouts) {
    return (player){choose, 0, playouts};
}
