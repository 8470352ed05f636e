/* Drawing a board on standard output. */
#ifndef CLI_BOARD_H
#define CLI_BOARD_H

#include <rulebook/game.h>

#include <stdbool.h>

typedef struct board_look {
    int32_t viewer;
    bool flipped;    /* Black is at the bottom. */
    bool legend;     /* Names the pieces beside the board. */
    uint64_t marked; /* Squares to point out, in place of the last move. */
} board_look;

/* Returns a square's letter as a position has it, or 0 if it is empty. */
char letter_at(const rbk_game *game, int32_t viewer, int32_t square);

void draw_board(const rbk_game *game, board_look look);

#endif
