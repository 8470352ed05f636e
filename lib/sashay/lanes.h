/*
 * Four sets of cells worked on at once, one for each straight direction: up, down, left and right.
 * They are one AVX2 register, or else four words.
 */
#ifndef RBKI_SASHAY_LANES_H
#define RBKI_SASHAY_LANES_H

#include "game/cpu.h"
#include "sashay/board.h"

#include <string.h>

#if USES_AVX2
#include <immintrin.h>

typedef __m256i lanes;

HOT lanes in_all(cells set) {
    return _mm256_set1_epi64x((long long)set);
}

HOT lanes both(lanes a, lanes b) {
    return _mm256_and_si256(a, b);
}

HOT lanes either(lanes a, lanes b) {
    return _mm256_or_si256(a, b);
}

HOT lanes stride(lanes sets, int length) {
    lanes raised = _mm256_sllv_epi64(sets, _mm256_setr_epi64x(length * STRIDE, 0, 0, length));
    return _mm256_srlv_epi64(raised, _mm256_setr_epi64x(0, length * STRIDE, length, 0));
}
#else
typedef struct lanes {
    cells up, down, left, right;
} lanes;

HOT lanes in_all(cells set) {
    return (lanes){set, set, set, set};
}

HOT lanes both(lanes a, lanes b) {
    return (lanes){a.up & b.up, a.down & b.down, a.left & b.left, a.right & b.right};
}

HOT lanes either(lanes a, lanes b) {
    return (lanes){a.up | b.up, a.down | b.down, a.left | b.left, a.right | b.right};
}

HOT lanes stride(lanes sets, int length) {
    return (lanes){sets.up << length * STRIDE, sets.down >> length * STRIDE, sets.left >> length,
                   sets.right << length};
}
#endif

HOT cells union_of(lanes sets) {
    cells each[4];
    memcpy(each, &sets, sizeof each);
    return each[0] | each[1] | each[2] | each[3];
}

HOT int count_in(lanes sets) {
    cells each[4];
    memcpy(each, &sets, sizeof each);
    return count_bits(each[0]) + count_bits(each[1]) + count_bits(each[2]) + count_bits(each[3]);
}

/* The open cells that sliders can reach, found in doubling strides. */
HOT lanes slide(cells sliders, cells open_cells) {
    lanes open = in_all(open_cells), reached = in_all(sliders);
    lanes two_open = both(open, stride(open, 1)), four_open = both(two_open, stride(two_open, 2));
    reached = either(reached, both(open, stride(reached, 1)));
    reached = either(reached, both(two_open, stride(reached, 2)));
    return both(open, either(reached, both(four_open, stride(reached, 4))));
}

#endif
