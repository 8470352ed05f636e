/* vector.h for x86-64 with AVX2. */
#ifndef RBKI_GAME_VECTORS_AVX2_H
#define RBKI_GAME_VECTORS_AVX2_H

#include "game/vectors/common.h"

#include <immintrin.h>

HOT bool is_zero(vector all) {
    return _mm256_testz_si256((__m256i)all, (__m256i)all);
}

HOT vector shifted(vector all, vector up, vector down) {
    return all << up >> down;
}

/* AVX2 cannot count bits, so this looks up the count for each half of each byte in a table. */
HOT vector tally(vector all) {
    __m256i counts = _mm256_setr_epi64x(0x0302020102010100, 0x0403030203020201, 0x0302020102010100,
                                        0x0403030203020201);
    __m256i low = _mm256_set1_epi8(0xf);
    return (vector)_mm256_shuffle_epi8(counts, (__m256i)all & low) +
           (vector)_mm256_shuffle_epi8(counts, (__m256i)(all >> 4) & low);
}

HOT int total(vector tallies) {
    __m256i sums = _mm256_sad_epu8((__m256i)tallies, _mm256_setzero_si256());
    __m128i halves = _mm256_castsi256_si128(sums) + _mm256_extracti128_si256(sums, 1);
    return (int)(halves[0] + halves[1]);
}

HOT unsigned nonempty_mask(vector all) {
    return (unsigned)_mm256_movemask_ps((__m256)filled(all));
}

HOT __m256i indices_in(unsigned byte) {
    return _mm256_cvtepu8_epi32(_mm_cvtsi64_si128((int64_t)rbki_bit_indices[byte]));
}

HOT vector selected(vector all, unsigned which) {
    return (vector)_mm256_permutevar8x32_epi32((__m256i)all, indices_in(which));
}

HOT uint32_t *append_bits(uint32_t *list, const uint64_t *set, int width, uint32_t first) {
    __m256i base = _mm256_set1_epi32((int)first);
    UNROLLED_FOR(int i = 0; 8 * i < width; i++) {
        unsigned byte = ((const uint8_t *)set)[i];
        _mm256_storeu_si256((__m256i *)list, indices_in(byte) + base);
        list += count_bits(byte);
        base += _mm256_set1_epi32(8);
    }
    return list;
}

#endif
