/* All that the search knows of a game: a table of functions, and the values they exchange. */
#ifndef RBKI_BOTS_JUDGE_H
#define RBKI_BOTS_JUDGE_H

#include "bots/score.h"
#include "game/rules.h"

enum {
    MAX_PIECE_MOVES = RBK_MAX_MOVES / 2, /* The other half request draws. */
    MAX_FEATURES = 64,
    PASS = 0 /* From a1 to a1. No rule allows it, but the search asks what would follow. */
};

/* A position as one viewer sees it, with what the judge has worked out about it. */
typedef struct node {
    position position;
    union {
        struct {
            uint32_t guarded[2]; /* The squares that each side attacks without its Magister. */
            uint32_t lines[2];   /* Those that its Magister attacks. */
        } magister;
        struct {
            uint64_t spies, favoured; /* See suspects.h. */
            uint64_t runways[2];      /* The cells from which one sashay reaches the last rank. */
        } sashay;
    };
    uint64_t board_hash; /* A hash of the board and the turn, to tell repetitions by. */
    uint64_t key;        /* The same with what is believed about the Spies. */
    odds odds;           /* Those of the move that led here. */
    int turn;
    int ply; /* Counted from the position that is being searched. */
    int quiet_plies;
    bool is_threatened; /* The other side could end the game, if it were to move. */
    bool may_pass;      /* Having to move is hardly ever a disadvantage here. */
} node;

/* A move as packed() makes it. Those of a higher rank are tried first. */
typedef struct ranked_move {
    uint16_t move;
    int16_t rank;
} ranked_move;

/* A judge's ranks. Other moves have 0 or, if they seem to lose something, down to -4000. */
enum {
    TACTICAL = 28000, /* It wins something at once. Add up to 2000 for how much. */
    PARRY = 18000     /* It may answer a threat. */
};

typedef struct judge {
    /* Fills in what follows from the position and the turn. */
    void (*survey)(node *at);
    /* Makes the position after a move or PASS, with its odds and quiet plies, and surveys it. */
    void (*play)(const node *before, unsigned move, const game_options *options, node *after);
    /* Lists the legal moves and returns their number; with `only_tactical` it may leave others out.
     */
    int (*list_moves)(const node *at, const game_options *options, bool only_tactical,
                      ranked_move *moves);
    /* How well the side to move stands, if neither side has a capture or a threat to deal with. */
    int (*evaluate)(const node *at);
    /* What `evaluate` gives its network, for the tuner. Returns their number. */
    int (*list_features)(const node *at, uint16_t *features);
    /* For a game in which a side can run out of moves: whether it has then lost. */
    bool (*is_lost)(const node *at, const game_options *options);
    /* For a game with secrets: sets the beliefs at the start, where `known` show their secrets. */
    void (*set_suspects)(node *start, unsigned known);
    /* Likewise: the thousandths that a side's piece on a square is its Spy. */
    int (*belief)(const node *at, int side, int square);
} judge;

/* Mixes words that each differ in few bits. */
ALWAYS_INLINE uint64_t hash_words(uint64_t a, uint64_t b, uint64_t c) {
    a = (a ^ a >> 29) * 0x9e3779b97f4a7c15U + b;
    a = (a ^ a >> 32) * 0xbf58476d1ce4e5b9U + c;
    a = (a ^ a >> 29) * 0x94d049bb133111ebU;
    return a ^ a >> 32;
}

extern INTERNAL const judge rbki_bot_magister_plain, rbki_bot_magister_fast;
extern INTERNAL const judge rbki_bot_sashay_plain, rbki_bot_sashay_fast;

#endif
