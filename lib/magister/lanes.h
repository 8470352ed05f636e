/* Eight sets of squares worked on at once: one AVX2 register, or else eight words. */
#ifndef RBKI_MAGISTER_LANES_H
#define RBKI_MAGISTER_LANES_H

#include "game/bits.h"
#include "game/cpu.h"

#include <string.h>

typedef uint32_t squares;

#if USES_AVX2
#include <immintrin.h>

typedef __m256i lanes;

#define LANES(...) _mm256_setr_epi32(__VA_ARGS__)

HOT lanes in_all(squares set) {
    return _mm256_set1_epi32((int)set);
}

HOT lanes both(lanes a, lanes b) {
    return _mm256_and_si256(a, b);
}

HOT lanes either(lanes a, lanes b) {
    return _mm256_or_si256(a, b);
}

HOT lanes except(lanes a, lanes b) {
    return _mm256_andnot_si256(b, a);
}

HOT lanes shift(lanes sets, int a, int b, int c, int d) {
    return _mm256_srlv_epi32(_mm256_sllv_epi32(sets, LANES(a, b, c, d, 0, 0, 0, 0)),
                             LANES(0, 0, 0, 0, a, b, c, d));
}

HOT lanes opposite(lanes sets) {
    return _mm256_permute2x128_si256(sets, sets, 1);
}

HOT lanes where_any(lanes tested) {
    return _mm256_cmpgt_epi32(tested, _mm256_setzero_si256());
}

HOT bool has_any(lanes sets) {
    return !_mm256_testz_si256(sets, sets);
}

HOT lanes merged(lanes sets) {
    sets = either(sets, _mm256_shuffle_epi32(sets, _MM_SHUFFLE(1, 0, 3, 2)));
    sets = either(sets, _mm256_shuffle_epi32(sets, _MM_SHUFFLE(2, 3, 0, 1)));
    return either(sets, opposite(sets));
}

HOT squares union_of(lanes sets) {
    return (squares)_mm_cvtsi128_si32(_mm256_castsi256_si128(merged(sets)));
}
#else
typedef struct lanes {
    squares at[8];
} lanes;

#define LANES(...) ((lanes){{__VA_ARGS__}})
#define EACH(lane) LANES(lane(0), lane(1), lane(2), lane(3), lane(4), lane(5), lane(6), lane(7))

HOT lanes in_all(squares set) {
    return LANES(set, set, set, set, set, set, set, set);
}

HOT lanes both(lanes a, lanes b) {
#define BOTH(i) (a.at[i] & b.at[i])
    return EACH(BOTH);
}

HOT lanes either(lanes a, lanes b) {
#define EITHER(i) (a.at[i] | b.at[i])
    return EACH(EITHER);
}

HOT lanes except(lanes a, lanes b) {
#define EXCEPT(i) (a.at[i] & ~b.at[i])
    return EACH(EXCEPT);
}

/* Shifts the first four lanes up by these amounts, and the last four down. */
HOT lanes shift(lanes sets, int a, int b, int c, int d) {
    return LANES(sets.at[0] << a, sets.at[1] << b, sets.at[2] << c, sets.at[3] << d,
                 sets.at[4] >> a, sets.at[5] >> b, sets.at[6] >> c, sets.at[7] >> d);
}

/* Trades the first four lanes with the last four. */
HOT lanes opposite(lanes sets) {
#define OPPOSITE(i) sets.at[(i) ^ 4]
    return EACH(OPPOSITE);
}

/* Fills each lane that is not empty. */
HOT lanes where_any(lanes tested) {
#define WHERE_ANY(i) (0U - (tested.at[i] != 0))
    return EACH(WHERE_ANY);
}

HOT squares union_of(lanes sets) {
    return sets.at[0] | sets.at[1] | sets.at[2] | sets.at[3] | sets.at[4] | sets.at[5] |
           sets.at[6] | sets.at[7];
}

HOT bool has_any(lanes sets) {
    return union_of(sets) != 0;
}

/* The union, in every lane. */
HOT lanes merged(lanes sets) {
    return in_all(union_of(sets));
}
#endif

HOT int count_in(lanes sets) {
    uint64_t pairs[4];
    memcpy(pairs, &sets, sizeof pairs);
    return count_bits(pairs[0]) + count_bits(pairs[1]) + count_bits(pairs[2]) +
           count_bits(pairs[3]);
}

#endif
