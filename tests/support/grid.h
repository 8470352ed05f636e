/* A board as letters, for the plain referees that the library is compared with. */
#ifndef TESTS_SUPPORT_GRID_H
#define TESTS_SUPPORT_GRID_H

#include <stdbool.h>

typedef struct grid {
    int files, ranks;
    char at[48]; /* '.' is empty. */
    bool whites_turn;
} grid;

grid grid_from(const char *position, int files, int ranks);

/* '#' off the board. */
static inline char letter_at(const grid *board, int file, int rank) {
    bool is_on = file >= 0 && file < board->files && rank >= 0 && rank < board->ranks;
    return is_on ? board->at[rank * board->files + file] : '#';
}

static inline bool belongs_to(char letter, bool white) {
    return white ? letter >= 'A' && letter <= 'Z' : letter >= 'a' && letter <= 'z';
}

/* Whether two squares share a line with nothing between them. */
bool is_clear_line(const grid *board, int from, int to);

#endif
