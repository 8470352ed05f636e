/*
 * A `lanes` value is a row of sets of squares, as many as fit in 256 bits, and each function here
 * works on all of them at once. Each set is called a lane, and usually stands for one direction of
 * movement. The first half of the lanes move towards higher squares, and the second half are the
 * opposite directions in the same order.
 *
 * The same code works on one position or on several. For one position, the lanes lie side by side
 * in as few of the processor's vectors as will hold them. With SEVERAL_POSITIONS defined, each lane
 * is a whole vector, with a bitboard for each position. That is faster in bulk, since combining
 * lanes then needs no shuffling within a vector.
 */
#ifndef RBKI_GAME_LANES_H
#define RBKI_GAME_LANES_H

#include "game/vector.h"

enum {
    LANE_COUNT = 256 / BITBOARD_BITS,
#ifdef SEVERAL_POSITIONS
    LANES_IN_VECTOR = 1,
#else
    LANES_IN_VECTOR = VECTOR_LENGTH,
#endif
    POSITION_COUNT = VECTOR_LENGTH / LANES_IN_VECTOR,
    VECTOR_COUNT = LANE_COUNT / LANES_IN_VECTOR
};

typedef struct lanes {
    vector at[VECTOR_COUNT];
} lanes;

/* NOLINTNEXTLINE(bugprone-macro-parentheses): the argument is being declared. */
#define EACH_VECTOR(i) UNROLLED_FOR(int i = 0; (i) < VECTOR_COUNT; (i)++)

/* Makes lanes from a list of bitboards, one for each lane. Lanes past the list's end are empty. */
#define LANES(...) lanes_from((const bitboard[LANE_COUNT]){__VA_ARGS__})

HOT lanes lanes_from(const bitboard *words) {
    lanes sets;
    EACH_VECTOR(i)
        sets.at[i] =
            LANES_IN_VECTOR == 1 ? repeated(words[i]) : gathered(words + i * LANES_IN_VECTOR);
    return sets;
}

/* Puts the same set in every lane. `positions` holds that set for each position. */
HOT lanes from_each(vector positions) {
    lanes sets;
    EACH_VECTOR(i)
        sets.at[i] = positions;
    return sets;
}

/* Puts one set in every lane, for every position. */
HOT lanes in_all(bitboard set) {
    return from_each(repeated(set));
}

/* both(), either() and except() are the intersection, union and difference, lane by lane. */
HOT lanes both(lanes a, lanes b) {
    EACH_VECTOR(i)
        a.at[i] &= b.at[i];
    return a;
}

HOT lanes either(lanes a, lanes b) {
    EACH_VECTOR(i)
        a.at[i] |= b.at[i];
    return a;
}

HOT lanes except(lanes a, lanes b) {
    EACH_VECTOR(i)
        a.at[i] &= ~b.at[i];
    return a;
}

/* Sets every bit of each lane that is not empty, which makes a mask of those lanes. */
HOT lanes where_any(lanes sets) {
    EACH_VECTOR(i)
        sets.at[i] = filled(sets.at[i]);
    return sets;
}

/* Gives each lane the set of the opposite direction. */
HOT lanes opposite(lanes sets) {
    lanes result;
    EACH_VECTOR(i)
        result.at[i] =
            VECTOR_COUNT == 1 ? traded(sets.at[i], LANE_COUNT / 2) : sets.at[i ^ VECTOR_COUNT / 2];
    return result;
}

/* Shifts each lane up by its number in `up`, or down by its number in `down`. */
HOT lanes shift_by(lanes sets, lanes up, lanes down) {
    EACH_VECTOR(i)
        sets.at[i] = shifted(sets.at[i], up.at[i], down.at[i]);
    return sets;
}

/*
 * Moves each lane's set in that lane's direction. `distances` gives the shifts of the first half of
 * the lanes, and is zero in the second half, which move equally far the opposite way.
 */
HOT lanes shift(lanes sets, lanes distances) {
    return shift_by(sets, distances, opposite(distances));
}

/* The union of the vectors. With SEVERAL_POSITIONS, that is each position's union of its lanes. */
HOT vector overlaid(lanes sets) {
    vector all = {0};
    EACH_VECTOR(i)
        all |= sets.at[i];
    return all;
}

/* The union of the lanes, in every lane. */
HOT lanes merged(lanes sets) {
    vector all = overlaid(sets);
    UNROLLED_FOR(int distance = 1; distance < LANES_IN_VECTOR; distance *= 2)
        all |= traded(all, distance);
    return from_each(all);
}

/* The union of the lanes. It cannot be used with SEVERAL_POSITIONS. */
HOT bitboard union_of(lanes sets) {
    return first_of(merged(sets).at[0]);
}

/*
 * Stores the lanes in four words, the first lane lowest. It cannot be used with SEVERAL_POSITIONS.
 */
HOT void store_lanes(uint64_t *words, lanes sets) {
#if USES_VECTORS || BITBOARD_BITS == 64
    /*
     * Each vector is copied by itself. Otherwise GCC copies in halves, which stalls the processor.
     */
    EACH_VECTOR(i)
        memcpy(words + i * 4 / VECTOR_COUNT, &sets.at[i], 32 / VECTOR_COUNT);
#else
    for (int i = 0; i < 4; i++)
        words[i] = sets.at[2 * i] | (uint64_t)sets.at[2 * i + 1] << 32;
#endif
}

/* Whether any lane of any position has a square. */
HOT bool has_any(lanes sets) {
    return !is_zero(overlaid(sets));
}

/*
 * has_any(), for skipping the work on a rare case. With several positions it is always true, since
 * one of them so often has the case that the test would not pay.
 */
HOT bool may_have_any(lanes sets) {
    return POSITION_COUNT > 1 || UNLIKELY(has_any(sets));
}

/* The number of squares in all lanes of all positions. */
HOT int count_in(lanes sets) {
    vector tallies = {0};
    EACH_VECTOR(i)
        tallies += tally(sets.at[i]);
    return total(tallies);
}

#endif
