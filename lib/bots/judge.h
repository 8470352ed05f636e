/*
 * The interface between the search and one game. The game's `judge` is a table of functions that
 * play its moves, put them in order and evaluate its positions.
 */
#ifndef RBKI_BOTS_JUDGE_H
#define RBKI_BOTS_JUDGE_H

#include "bots/score.h"
#include "game/rules.h"

enum {
    /* The other half of RBK_MAX_MOVES is for draw requests, which the search does not make. */
    MAX_PIECE_MOVES = RBK_MAX_MOVES / 2,
    MAX_FEATURES = 64,
    /*
     * A packed move from a1 to a1, which stands for passing. No rule allows that, but the search
     * tries it to see whether a position is good even without a move. It also stands for "no move".
     */
    PASS = 0
};

/* A position as one viewer sees it, with what the judge has worked out about it. */
typedef struct node {
    position position;
    union {
        struct {
            uint32_t guarded[2]; /* The squares that each side attacks without its Magister. */
            uint32_t lines[2];   /* The squares that each side's Magister attacks. */
        } magister;
        struct {
            /*
             * The Spies that the viewer knows, and the likeliest suspects. suspects.h explains
             * both.
             */
            uint64_t spies, favoured;
            /* For each side, the cells from which one sashay reaches its last rank. */
            uint64_t runways[2];
        } sashay;
    };
    /* A hash of the visible board and the turn, by which repetitions are found. */
    uint64_t board_hash;
    /* The key in the hash table. It is `board_hash` mixed with what is believed about the Spies. */
    uint64_t key;
    odds odds; /* The chances that the move which led here has ended the game. */
    int turn;
    int ply; /* The number of plies from the position that is being searched to this one. */
    int quiet_plies;
    bool is_threatened; /* The other side could end the game, if it were to move. */
    /* Passing is a fair test here, since having to move is hardly ever a disadvantage. */
    bool may_pass;
} node;

/* A packed move, with its rank: a guess at how good it is. Moves of higher rank are tried first. */
typedef struct ranked_move {
    uint16_t move;
    int16_t rank;
} ranked_move;

/*
 * The ranks that a judge gives to moves. Any other move has 0, or as little as -4000 if it seems to
 * lose something.
 */
enum {
    /* The move wins something at once. A judge adds up to 2000 to say how much. */
    TACTICAL = 28000,
    PARRY = 18000 /* The move may answer a threat. */
};

typedef struct judge {
    /* Fills in the node's hashes, attacks and threats from its position and turn. */
    void (*survey)(node *at);
    /*
     * Makes the node after a move or PASS, with its odds and quiet plies, and surveys it. The
     * caller has already set the `turn` and `ply` of `after`.
     */
    void (*play)(const node *before, unsigned move, const game_options *options, node *after);
    /*
     * Lists the legal moves with their ranks, and returns how many there are. With `only_tactical`
     * it may leave out those that cannot win anything at once.
     */
    int (*list_moves)(const node *at, const game_options *options, bool only_tactical,
                      ranked_move *moves);
    /* How well the side to move stands, if neither side has a capture or a threat to deal with. */
    int (*evaluate)(const node *at);
    /*
     * Lists the features that `evaluate` feeds to its network, and returns how many there are. The
     * program that fits the weights calls this.
     */
    int (*list_features)(const node *at, uint16_t *features);
    /*
     * Whether the side to move, which has no move, has lost rather than drawn. Null for a game in
     * which there is always a move.
     */
    bool (*is_lost)(const node *at, const game_options *options);
    /*
     * Sets the beliefs about the Spies at the start of the game, for a viewer who knows the Spies
     * of the sides in `known`. Null for a game without secrets.
     */
    void (*set_suspects)(node *start, unsigned known);
    /*
     * The chance, in thousandths, that the Spy of `side` is on a square. Null for a game without
     * secrets.
     */
    int (*belief)(const node *at, int side, int square);
} judge;

/* Hashes three words. It mixes well even when inputs differ in only a few bits, as boards do. */
ALWAYS_INLINE uint64_t hash_words(uint64_t a, uint64_t b, uint64_t c) {
    a = (a ^ a >> 29) * 0x9e3779b97f4a7c15U + b;
    a = (a ^ a >> 32) * 0xbf58476d1ce4e5b9U + c;
    a = (a ^ a >> 29) * 0x94d049bb133111ebU;
    return a ^ a >> 32;
}

extern INTERNAL const judge rbki_bot_magister_plain, rbki_bot_magister_fast;
extern INTERNAL const judge rbki_bot_sashay_plain, rbki_bot_sashay_fast;

#endif
