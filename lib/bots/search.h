/* Alpha-beta search of a game in which nothing is hidden. */
#ifndef RBKI_BOTS_SEARCH_H
#define RBKI_BOTS_SEARCH_H

#include "judge.h"

enum {
    WIN = 30000,     /* Less one for each ply that it takes. */
    DECIDED = 29000, /* Every score beyond this is a forced result. */
    MOST_DEPTH = 32, /* Without extensions. */
    MOST_HEIGHT = 48,
    MEMORY = 64 /* The plies before the root that count as repetitions. */
};

typedef struct table_entry {
    uint32_t check;
    int16_t score;
    uint16_t move;
    uint8_t depth, bound;
} table_entry;

/* Over 100 KiB before its table, so it lives on the heap and the recursion needs little stack. */
typedef struct search {
    const judge *judge;
    rbk_game *game; /* Played on and put back. */
    bool follows_captures;
    uint64_t nodes, node_limit;
    bool stopped; /* Out of nodes or memory: scores since then mean nothing. */
    bool out_of_memory;
    uint64_t line[MEMORY + MOST_HEIGHT + 1]; /* Hashes, with the root's at MEMORY. */
    rbk_move moves[MOST_HEIGHT][RBK_MAX_MOVES];
    rbk_move killers[MOST_HEIGHT];
    uint16_t merit[2][MOST_SQUARES * MOST_SQUARES];
    size_t table_size;
    table_entry table[];
} search;

/* Returns null if memory runs out. Release it with `free`. */
search *rbki_bot_search_new(const judge *judge, rbk_game *game, uint64_t nodes);

void rbki_bot_look(const search *s, board *now);

/* Lists the legal moves of pieces, without requests or accepting. */
size_t rbki_bot_list_moves(const search *s, rbk_move *moves);

/* The worth of a move at the root, `depth` plies deep. It is exact between the two bounds. */
int rbki_bot_score_move(search *s, rbk_move move, int depth, int alpha, int beta);

#endif
