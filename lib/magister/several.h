/*
 * Perft on as many positions at once as a vector holds. It runs the same generator as play
 * does, with each lane a whole vector.
 */
#ifndef RBKI_MAGISTER_SEVERAL_H
#define RBKI_MAGISTER_SEVERAL_H

#define SEVERAL_POSITIONS
#include "magister/moves.h"

enum {
    PLANES = sizeof(field) / sizeof(squares),
    FULL = RBK_MAX_MOVES / 2 /* So one position's moves always fit. */
};

/* Positions with the same side to move, plane by plane in the order of a `field`. */
typedef struct crowd {
    squares planes[PLANES][FULL + 2 * VECTOR_LENGTH];
    size_t count;
} crowd;

HOT arrivals lawful_moves(const vector *planes, int turn) {
    armies all = armies_from(from_each(planes[0]), from_each(planes[1]), from_each(planes[2]),
                             from_each(planes[3]), turn);
    return arrivals_within(&all, turn, ban_on(&all, turn));
}

/* Makes the move that ends on `to` in each position that has one, by the nearest piece behind it.
 */
HOT void add_children(crowd *children, const vector *planes, vector to, int step_back) {
    int up = step_back > 0 ? step_back : 0, down = up - step_back;
    vector taken = planes[0] | planes[1] | planes[2], from = to << up >> down;
    UNROLLED_FOR(int i = 2; i < WIDTH; i++)
        from = (from & taken) | (from & ~taken) << up >> down;

    unsigned moved = which_of(to);
    size_t count = children->count;
    UNROLLED_FOR(int p = 0; p < PLANES; p++) {
        vector plane = (planes[p] & ~(from | to)) | (filled(planes[p] & from) & to);
        plane = selected(plane, moved);
        memcpy(&children->planes[p][count], &plane, sizeof plane);
    }
    children->count = count + (size_t)count_bits(moved);
}

/* Counts the sequences of `depth` moves from every position of a crowd, and empties it. */
FOR_CPU static uint64_t count_from(crowd *parents, int turn, unsigned depth) {
    /* Empty boards, which have no moves, fill the last vector. */
    for (int p = 0; p < PLANES; p++)
        memset(&parents->planes[p][parents->count], 0, sizeof(vector));
    crowd children;
    children.count = 0;
    uint64_t count = 0;
    for (size_t first = 0; first < parents->count; first += VECTOR_LENGTH) {
        vector planes[PLANES];
        UNROLLED_FOR(int p = 0; p < PLANES; p++)
            planes[p] = load_vector(&parents->planes[p][first]);
        /* Each side has its own copy, in which the Acolytes' lanes are constants. */
        arrivals found =
            turn == RBK_WHITE ? lawful_moves(planes, RBK_WHITE) : lawful_moves(planes, RBK_BLACK);
        if (depth == 1) {
            count += (uint64_t)count_arrivals(found);
            continue;
        }
        vector ways[WAYS];
        memcpy(ways, &found, sizeof ways);
        for (int way = 0; way < WAYS; way++) {
            for (vector left = ways[way]; !is_zero(left); left &= left - 1) {
                add_children(&children, planes, left & (0 - left), STEP_BACK[way]);
                if (children.count >= FULL)
                    count += count_from(&children, !turn, depth - 1);
            }
        }
    }
    parents->count = 0;
    return children.count ? count + count_from(&children, !turn, depth - 1) : count;
}

FOR_CPU uint64_t NAMED_FOR_CPU(rbki_magister_count)(const position *after, size_t count, int turn,
                                                    unsigned depth) {
    crowd starts;
    starts.count = count;
    for (size_t i = 0; i < count; i++) {
        squares planes[PLANES];
        memcpy(planes, &after[i], sizeof planes);
        for (int p = 0; p < PLANES; p++)
            starts.planes[p][i] = planes[p];
    }
    return count_from(&starts, turn, depth);
}

#endif
