/*
 * Many positions, laid out so that the generator can work on as many at once as a vector holds. A
 * plane is one of the four sets of squares that make up a position. Each plane has an array of its
 * own, so one load fetches that plane of several positions.
 */
#ifndef RBKI_MAGISTER_POSITION_GROUP_H
#define RBKI_MAGISTER_POSITION_GROUP_H

#define SEVERAL_POSITIONS
#include "magister/moves.h"

/* The indices of the planes, in the order of the members of `magister_board`. */
enum {
    STRAIGHT,
    DIAGONAL,
    SHORT_RANGE,
    WHITE,
    PLANES
};

enum {
    /* A group this large can hold the positions after every move of any one position. */
    GROUP_CAPACITY = RBK_MAX_MOVES / 2
};

/*
 * Positions that all have the same side to move. Vectors are written whole, so each array has spare
 * room past the capacity.
 */
typedef struct position_group {
    squares planes[PLANES][GROUP_CAPACITY + 2 * VECTOR_LENGTH];
    size_t count;
} position_group;

HOT vector occupied_in(const vector *planes) {
    return planes[STRAIGHT] | planes[DIAGONAL] | planes[SHORT_RANGE];
}

HOT arrivals lawful_moves(const vector *planes, int turn) {
    piece_lanes all =
        piece_lanes_from(from_each(planes[STRAIGHT]), from_each(planes[DIAGONAL]),
                         from_each(planes[SHORT_RANGE]), from_each(planes[WHITE]), turn);
    return arrivals_within(&all, turn, ban_on(&all, turn));
}

/*
 * Finds the lawful moves of a vector of positions. The generator is inlined once for each side, so
 * that the Acolytes' directions are constants in each copy.
 */
FOR_CPU NEVER_INLINE static void find_moves(arrivals *found, const vector *planes, int turn) {
    *found = turn == RBK_WHITE ? lawful_moves(planes, RBK_WHITE) : lawful_moves(planes, RBK_BLACK);
}

HOT void load_planes(vector *planes, const position_group *from, size_t first) {
    UNROLLED_FOR(int p = 0; p < PLANES; p++)
        planes[p] = load_vector(&from->planes[p][first]);
}

HOT void add_position(position_group *to, const position *at) {
    squares planes[PLANES];
    memcpy(planes, at, sizeof planes);
    size_t count = to->count++;
    UNROLLED_FOR(int p = 0; p < PLANES; p++)
        to->planes[p][count] = planes[p];
}

/*
 * Fills the rest of the last vector with empty boards, which have no moves and so change no count.
 */
HOT void pad(position_group *positions) {
    UNROLLED_FOR(int p = 0; p < PLANES; p++)
        memset(&positions->planes[p][positions->count], 0, sizeof(vector));
}

#endif
