/* Operations on sets of squares, which are words with a bit for each square. */
#ifndef RBKI_GAME_BITS_H
#define RBKI_GAME_BITS_H

#include "core/compiler.h"

#include <stdbool.h>
#include <stdint.h>

#if HAS_EXTENSIONS
ALWAYS_INLINE int count_bits(uint64_t set) {
    return __builtin_popcountll(set);
}

/* The index of the lowest set bit. The set must not be empty. */
ALWAYS_INLINE int lowest_bit(uint64_t set) {
    return __builtin_ctzll(set);
}

/* The index of the highest set bit. The set must not be empty. */
ALWAYS_INLINE int highest_bit(uint64_t set) {
    return 63 ^ __builtin_clzll(set);
}
#else
ALWAYS_INLINE int count_bits(uint64_t set) {
    set -= set >> 1 & 0x5555555555555555U;
    set = (set & 0x3333333333333333U) + (set >> 2 & 0x3333333333333333U);
    return (int)(((set + (set >> 4)) & 0x0f0f0f0f0f0f0f0fU) * 0x0101010101010101U >> 56);
}

ALWAYS_INLINE int lowest_bit(uint64_t set) {
    return count_bits(~set & (set - 1));
}

ALWAYS_INLINE int highest_bit(uint64_t set) {
    for (int distance = 1; distance < 64; distance *= 2)
        set |= set >> distance;
    return count_bits(set) - 1;
}
#endif

/*
 * For each value of a byte, the indices of its set bits. Each index takes one byte of the entry,
 * lowest first, so the entry for binary 10110 is 0x040201.
 */
extern INTERNAL const uint64_t rbki_bit_indices[256];

ALWAYS_INLINE uint64_t bit(int index) {
    return (uint64_t)1 << index;
}

ALWAYS_INLINE bool has_bit(uint64_t set, int index) {
    return set >> index & 1;
}

ALWAYS_INLINE bool has_several(uint64_t set) {
    return (set & (set - 1)) != 0;
}

ALWAYS_INLINE uint64_t keep_lowest_bit(uint64_t set) {
    return set & (0 - set);
}

/* Removes the lowest bit and returns its index. */
ALWAYS_INLINE int take_bit(uint64_t *set) {
    int index = lowest_bit(*set);
    *set &= *set - 1;
    return index;
}

#endif
