/* Choosing a move by searching each full game, or world, that a view could stand for. */
#ifndef RBKI_BOTS_WORLDS_H
#define RBKI_BOTS_WORLDS_H

#include "judge.h"

typedef struct skill {
    uint64_t nodes;
    int depth;
    int whim; /* The largest random bonus that a move gets. */
    bool follows_captures;
} skill;

typedef struct verdict {
    bool has_move; /* False if accepting a draw is all that is left. */
    rbk_move move;
    int score; /* For the side to move, as judge::evaluate counts. */
} verdict;

/* `view` is of a running game. Fails only with RBK_OUT_OF_MEMORY. */
rbk_status rbki_bot_think(const rbk_game *view, const skill *player, uint64_t seed, verdict *found);

#endif
