/* Operations on sets of squares, which are words with a bit for each square. */
#ifndef RBKI_GAME_BITS_H
#define RBKI_GAME_BITS_H

#include "core/bits.h"

#include <stdbool.h>
#include <stdint.h>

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
