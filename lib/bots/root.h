/* Choosing among the first moves, by searching each more and more deeply. */
#ifndef RBKI_BOTS_ROOT_H
#define RBKI_BOTS_ROOT_H

#include "bots/tree.h"

/* How hard to think. */
typedef struct effort {
    uint64_t nodes;
    int depth;
    int bonus; /* The most that the seed adds to a move's score. */
} effort;

typedef struct candidate {
    variation line; /* It starts with the move itself. */
    int16_t bonus;
    int16_t score;       /* Without the bonus. */
    uint8_t score_depth; /* The depth that the score and the line come from; 0 for none. */
    uint8_t depth;       /* The last depth at which the move was dealt with. */
} candidate;

typedef struct root {
    effort effort;
    effort finishing; /* Takes over if the game turns out to be won. Its depth is 0 for never. */
    int wanted;       /* How many of the best moves get exact scores. */
    int count;
    int depth; /* The one in hand. */
    bool is_done;
    int current; /* The candidate in hand, with how it is being searched. */
    stage stage;
    int alpha, beta;
    candidate candidates[MAX_PIECE_MOVES]; /* The best first. */
    tree tree;
} root;

/* Starts on `count` candidates that have only their moves. `random` orders them and adds bonuses.
 */
void rbki_root_begin(root *r, uint64_t random);

/* Searches up to that many more positions. */
void rbki_root_think(root *r, uint64_t nodes);

#endif
