/* What the search needs to know about a game beyond its rules, which it gets from the library. */
#ifndef RBKI_BOTS_JUDGE_H
#define RBKI_BOTS_JUDGE_H

#include <rulebook/game.h>

#include <stdbool.h>

enum {
    MOST_KINDS = 6,
    MOST_SQUARES = 48,
    MOST_GAIN = 255
};

typedef struct board {
    uint64_t pieces[2][MOST_KINDS];
    uint64_t sides[2];
    int turn;
} board;

typedef struct judge {
    int squares, kinds;
    /* How well the side to move stands. An Acolyte or a Dancer is worth about 100. */
    int (*evaluate)(const board *now);
    /* Whether the side to move must parry a threat to end the game. */
    bool (*in_danger)(const rbk_game *game, const board *now);
    /* Guesses what each move wins at once, up to MOST_GAIN; 0 for a quiet move. */
    void (*guess_gains)(const board *now, const rbk_move *moves, size_t count, uint8_t *gains);
} judge;

extern const judge rbki_bot_magister, rbki_bot_sashay;

/* Whether the Spy of the side to move has a clear run to its last rank. */
bool rbki_bot_spy_can_run(const board *now);

/* Whether a legal setup walls in an empty square, from which a Master could capture by pirouette.
 */
bool rbki_bot_setup_has_trap(int side, const char *setup);

#endif
