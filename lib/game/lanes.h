/*
 * Sets of squares worked on at once, as many as fit in 256 bits. Each lane is usually a direction
 * of movement: the first half go up the board's numbering, and the second half go down it likewise.
 *
 * The same code works on one position or on several. For one, the lanes lie side by side in as few
 * vectors as will hold them. With SEVERAL_POSITIONS defined each lane is a whole vector, which has
 * a bitboard for each position. Then no work is spent on passing sets from lane to lane.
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

/* Lanes from a bitboard for each. */
#define LANES(...) lanes_from((const bitboard[LANE_COUNT]){__VA_ARGS__})

HOT lanes lanes_from(const bitboard *words) {
    lanes sets;
    EACH_VECTOR(i)
        sets.at[i] =
            LANES_IN_VECTOR == 1 ? repeated(words[i]) : gathered(words + i * LANES_IN_VECTOR);
    return sets;
}

/* Every lane the same, from a set for each position. */
HOT lanes from_each(vector positions) {
    lanes sets;
    EACH_VECTOR(i)
        sets.at[i] = positions;
    return sets;
}

HOT lanes in_all(bitboard set) {
    return from_each(repeated(set));
}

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

/* Fills each lane that is not empty. */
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

/* Shifts each lane up or down by a constant of its own. */
HOT lanes shift_by(lanes sets, lanes up, lanes down) {
    EACH_VECTOR(i)
        sets.at[i] = shifted(sets.at[i], up.at[i], down.at[i]);
    return sets;
}

/* Moves each lane's set in its direction. Only the first half of `distances` is filled in. */
HOT lanes shift(lanes sets, lanes distances) {
    return shift_by(sets, distances, opposite(distances));
}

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

/* Only for one position. */
HOT bitboard union_of(lanes sets) {
    return first_of(merged(sets).at[0]);
}

/* Only for one position: the lanes as 256 bits in four words, the first lane lowest. */
HOT void store_lanes(uint64_t *words, lanes sets) {
#if USES_VECTORS || BITBOARD_BITS == 64
    /* Vector by vector, or GCC copies them in halves and the processor stalls. */
    EACH_VECTOR(i)
        memcpy(words + i * 4 / VECTOR_COUNT, &sets.at[i], 32 / VECTOR_COUNT);
#else
    for (int i = 0; i < 4; i++)
        words[i] = sets.at[2 * i] | (uint64_t)sets.at[2 * i + 1] << 32;
#endif
}

/* These three take all positions together. */
HOT bool has_any(lanes sets) {
    return !is_zero(overlaid(sets));
}

/* For skipping work on a rare case. Among several positions it is no longer rare. */
HOT bool may_have_any(lanes sets) {
    return POSITION_COUNT > 1 || UNLIKELY(has_any(sets));
}

HOT int count_in(lanes sets) {
    vector tallies = {0};
    EACH_VECTOR(i)
        tallies += tally(sets.at[i]);
    return total(tallies);
}

#endif
