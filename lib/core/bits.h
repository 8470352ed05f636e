/* Counting and finding the set bits of a word. */
#ifndef RBKI_CORE_BITS_H
#define RBKI_CORE_BITS_H

#include "core/compiler.h"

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

#endif
