/*
 * The alpha-beta search below one first move. Its stack is an array of frames and not the C stack,
 * so it can pause before any position and go on as if it never had.
 */
#ifndef RBKI_BOTS_TREE_H
#define RBKI_BOTS_TREE_H

#include "bots/ordering.h"
#include "bots/table.h"

#include <rulebook/bots.h>

enum {
    MAX_HEIGHT = 96,
    REMEMBERED_PLIES = 64
};

typedef struct variation {
    uint16_t length;
    uint16_t moves[RBK_SEARCH_MAX_LINE];
} variation;

/* How the move in hand is being searched. One that does well goes on to the next stage. */
typedef enum stage {
    PASSING,  /* No move at all: if even that is good enough, none need be tried. */
    REDUCED,  /* Less deeply, and only to see whether it beats the best so far. */
    SCOUTING, /* The same at full depth. */
    MEASURING /* For its exact score. */
} stage;

typedef struct frame {
    node at;
    uint64_t key; /* The node's, with whatever else its score depends on. */
    int depth, alpha, beta;
    bool is_principal; /* On a line that may be reported, where nothing is taken on trust. */
    bool is_improving; /* The mover stands better than on its last turn. */
    int evaluation, best_score, bound;
    stage stage;
    uint16_t move, best_move, killers[2];
    int count, next, searched; /* Moves that are listed, looked at, and searched. */
    variation line;
    ranked_move moves[MAX_PIECE_MOVES];
} frame;

typedef struct tree {
    const judge *judge;
    const game_rules *rules;
    game_options options;
    uint64_t rules_hash;   /* Keeps the table's entries for other rules apart. */
    int plies_left;        /* Until the move limit, from the root. */
    bool follows_captures; /* Past the last full ply. */
    int repeated_count;
    uint64_t repeated[REMEMBERED_PLIES]; /* The hashes of boards that the game has had twice. */
    uint64_t nodes;
    table table;
    merits merits;
    int height; /* That of the frame to be entered next. The root is frame 0. */
    frame frames[MAX_HEIGHT + 1];
} tree;

static inline void play_node(const tree *t, const node *before, unsigned move, node *after) {
    after->turn = !before->turn;
    after->ply = before->ply + 1;
    t->judge->play(before, move, &t->options, after);
}

/* Starts on one move from the root, with `depth` plies to follow it. */
void rbki_tree_begin(tree *t, unsigned move, int depth, int alpha, int beta);

/*
 * Goes on until `nodes` reaches the limit. Returns true if it finishes first, with the move's
 * score, and its line in the root's frame.
 */
bool rbki_tree_run(tree *t, uint64_t limit, int *score);

#endif
