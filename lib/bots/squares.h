/* Sets of squares on a board of any size. A constant `grid` folds away when these are inlined. */
#ifndef RBKI_BOTS_SQUARES_H
#define RBKI_BOTS_SQUARES_H

#include <stdint.h>

typedef struct grid {
    int files, ranks;
} grid;

static inline uint64_t square_set(int square) {
    return UINT64_C(1) << square;
}

static inline int count_squares(uint64_t set) {
    set -= set >> 1 & UINT64_C(0x5555555555555555);
    set = (set & UINT64_C(0x3333333333333333)) + (set >> 2 & UINT64_C(0x3333333333333333));
    set = (set + (set >> 4)) & UINT64_C(0x0f0f0f0f0f0f0f0f);
    return (int)(set * UINT64_C(0x0101010101010101) >> 56);
}

static inline uint64_t whole_board(grid on) {
    return square_set(on.files * on.ranks) - 1;
}

static inline uint64_t rank_set(grid on, int rank) {
    return (square_set(on.files) - 1) << rank * on.files;
}

static inline uint64_t file_set(grid on, int file) {
    return whole_board(on) / rank_set(on, 0) << file;
}

/* Moves every square one step; `right` and `up` are -1, 0 or 1. */
static inline uint64_t step(grid on, uint64_t set, int right, int up) {
    int distance = up * on.files + right;
    if (right)
        set &= ~file_set(on, right > 0 ? on.files - 1 : 0);
    return distance > 0 ? set << distance & whole_board(on) : set >> -distance;
}

/* The squares that repeated steps reach over `empty`, with the first that stops them. */
static inline uint64_t slide(grid on, uint64_t set, uint64_t empty, int right, int up) {
    uint64_t reached = step(on, set, right, up);
    for (int steps = right ? on.files : on.ranks; steps > 2; steps--)
        reached |= step(on, reached & empty, right, up);
    return reached;
}

static inline uint64_t orthogonal_neighbours(grid on, uint64_t set) {
    return step(on, set, 1, 0) | step(on, set, -1, 0) | step(on, set, 0, 1) | step(on, set, 0, -1);
}

static inline uint64_t diagonal_neighbours(grid on, uint64_t set) {
    uint64_t beside = step(on, set, 1, 0) | step(on, set, -1, 0);
    return step(on, beside, 0, 1) | step(on, beside, 0, -1);
}

static inline uint64_t neighbours(grid on, uint64_t set) {
    return orthogonal_neighbours(on, set) | diagonal_neighbours(on, set);
}

#endif
