/* Judging the moves of a game, and writing the findings into its annotations. */
#ifndef CLI_ANALYSE_REVIEW_H
#define CLI_ANALYSE_REVIEW_H

#include <rulebook/rulebook.h>

/* How a score starts in a comment. */
#define SCORE_COMMAND "[%eval "

/* How bad a move is, the worst first. */
enum {
    BLUNDER,
    MISTAKE,
    INACCURACY,
    FAULT_KINDS
};

typedef struct review {
    rbk_game *game;
    rbk_search *search;
    uint64_t nodes;                  /* For each position. */
    uint32_t faults[2][FAULT_KINDS]; /* Counted for each side. */
} review;

/*
 * Gives the move with that index a score and, if it is a fault, a glyph and a better line. The
 * game's own annotations stay, apart from earlier scores. In Sashay the move is judged by what its
 * player knew.
 */
rbk_status review_move(review *self, uint32_t ply, rbk_error *error);

/* Prints a side's faults on standard error, as in `1 blunder, 0 mistakes, 2 inaccuracies`. */
void print_faults(const review *self, int32_t side);

#endif
