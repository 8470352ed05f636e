/*
 * The root of a search, which chooses among the legal moves of the position. It searches each move
 * to depth 1, then each to depth 2, and so on, so that it has a best move whenever it is stopped.
 */
#ifndef RBKI_BOTS_ROOT_H
#define RBKI_BOTS_ROOT_H

#include "bots/tree.h"

/* How hard to think: the most nodes and the greatest depth, and how much chance to mix in. */
typedef struct effort {
    uint64_t nodes;
    int depth;
    /* The largest random bonus that is added to a move's score, to weaken and vary play. */
    int bonus;
} effort;

/* One of the moves to choose from, with what has been found out about it. */
typedef struct candidate {
    variation line; /* The expected line of play, which starts with the move itself. */
    int16_t bonus;
    int16_t score;       /* The move's score, without its random bonus. */
    uint8_t score_depth; /* The depth that the score and the line come from; 0 for none. */
    uint8_t depth;       /* The last depth at which the move was either scored or ruled out. */
} candidate;

typedef struct root {
    effort effort;
    /*
     * Replaces `effort` once the search finds that it is winning. If its depth is 0, it never does.
     */
    effort finishing;
    int wanted; /* How many of the best moves get exact scores. */
    int count;  /* The number of candidates. */
    int depth;  /* The depth that is being searched. */
    bool is_done;
    int current; /* The candidate being searched. The next three fields say how. */
    stage stage;
    int alpha, beta;
    candidate candidates[MAX_PIECE_MOVES]; /* In order, with the best first. */
    tree tree;
} root;

/*
 * Starts a search. The caller has set `count`, and the first move of each candidate's line. The
 * seed `random` shuffles the candidates and gives them their bonuses.
 */
void rbki_root_begin(root *r, uint64_t random);

/* Goes on with the search for up to `nodes` more positions. */
void rbki_root_think(root *r, uint64_t nodes);

#endif
