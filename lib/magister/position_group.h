/* Many positions, laid out so that the generator can take as many at once as a vector holds. */
#ifndef RBKI_MAGISTER_POSITION_GROUP_H
#define RBKI_MAGISTER_POSITION_GROUP_H

#define SEVERAL_POSITIONS
#include "magister/moves.h"

/* The members of a `magister_board`, in order. */
enum {
    STRAIGHT,
    DIAGONAL,
    SHORT_RANGE,
    WHITE,
    PLANES
};

enum {
    GROUP_CAPACITY = RBK_MAX_MOVES / 2 /* So one position's moves always fit. */
};

/* Positions with the same side to move. */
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

/* Each side has its own copy, in which the Acolytes' lanes are constants. */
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

/* Empty boards, which have no moves, fill the last vector. */
HOT void pad(position_group *positions) {
    UNROLLED_FOR(int p = 0; p < PLANES; p++)
        memset(&positions->planes[p][positions->count], 0, sizeof(vector));
}

#endif
