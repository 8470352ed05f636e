/*
 * The alpha-beta search below one first move. It keeps its stack in an array of frames, and does
 * not recurse. So it can pause before any position, and later go on exactly as if it had not
 * paused.
 */
#ifndef RBKI_BOTS_TREE_H
#define RBKI_BOTS_TREE_H

#include "bots/ordering.h"
#include "bots/table.h"

#include <rulebook/bots.h>

enum {
    MAX_HEIGHT = 96,
    /* How many of the game's latest boards are checked for repetitions. */
    REMEMBERED_PLIES = 64
};

typedef struct variation {
    uint16_t length;
    uint16_t moves[RBK_SEARCH_MAX_LINE];
} variation;

/* How the current move is being searched. A move that does well goes on to the next stage. */
typedef enum stage {
    PASSING,  /* Passing is tried first. If even that is good enough, no move need be tried. */
    REDUCED,  /* The move is searched less deeply, only to see if it beats the best so far. */
    SCOUTING, /* The move is searched to full depth, only to see if it beats the best so far. */
    MEASURING /* The move is searched for its exact score. */
} stage;

/*
 * The search of one position. `depth` is the number of plies left. At 0 or below, the search has
 * passed its horizon and follows only captures and threats. The mover is already sure of the score
 * `alpha`, and the opponent can avoid this position if it scores `beta` or more.
 */
typedef struct frame {
    node at;
    uint64_t key; /* The node's key, mixed with the rules and with any limit that is near. */
    int depth, alpha, beta;
    /* The position is on a line that may be reported, so it is searched with fewer short cuts. */
    bool is_principal;
    bool is_improving; /* The mover stands better than on its last turn. */
    int evaluation, best_score, bound;
    stage stage;
    /*
     * The current move, the best so far, and the last two quiet moves that refuted one at this ply.
     */
    uint16_t move, best_move, killers[2];
    /* How many moves are listed, have been looked at, and have been searched. */
    int count, next, searched;
    variation line;
    ranked_move moves[MAX_PIECE_MOVES];
} frame;

typedef struct tree {
    const judge *judge;
    const game_rules *rules;
    game_options options;
    /* Mixed into each key, so that entries made under other rules never match. */
    uint64_t rules_hash;
    int plies_left;        /* The plies from the root to the move limit. */
    bool follows_captures; /* Whether captures and threats are searched past the full depth. */
    int repeated_count;
    /* The `board_hash` of each recent board that the game has had twice. */
    uint64_t repeated[REMEMBERED_PLIES];
    uint64_t nodes;
    table table;
    merits merits;
    int height; /* The index of the frame to be entered next. The root is frame 0. */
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
 * Searches until `t->nodes` reaches `limit`, and then returns false. If the search finishes first,
 * it returns true and sets `*score` to the move's score. The move's line is then in frame 0.
 */
bool rbki_tree_run(tree *t, uint64_t limit, int *score);

#endif
