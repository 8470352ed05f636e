/* Sets of squares, and the choice of instructions that work on them. */
#ifndef RBKI_GAME_BITS_H
#define RBKI_GAME_BITS_H

#include "core/compiler.h"

#include <stdbool.h>
#include <stdint.h>

/*
 * Each game compiles its hot functions twice from one source: plainly, and marked FAST_CPU. A new
 * game takes the second set if cpu_is_fast(). Defining RBKI_PLAIN leaves only the first.
 */
#if defined(__GNUC__) && defined(__x86_64__) && !defined(_MSC_VER) && !defined(RBKI_PLAIN)
#define FAST_CPU __attribute__((target("popcnt,bmi,bmi2,lzcnt")))
static inline bool cpu_is_fast(void) {
    /* Every processor with BMI2 has LZCNT, which not every compiler can ask about. */
    return __builtin_cpu_supports("popcnt") && __builtin_cpu_supports("bmi") &&
           __builtin_cpu_supports("bmi2");
}
#else
static inline bool cpu_is_fast(void) {
    return false;
}
#endif

#if defined(__GNUC__) && !defined(RBKI_PLAIN)
ALWAYS_INLINE int count_bits(uint64_t set) {
    return __builtin_popcountll(set);
}

/* This and keep_highest_bit need a set that is not empty. */
ALWAYS_INLINE int lowest_bit(uint64_t set) {
    return __builtin_ctzll(set);
}

ALWAYS_INLINE uint32_t keep_highest_bit(uint32_t set) {
    return 0x80000000U >> __builtin_clz(set);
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

ALWAYS_INLINE uint32_t keep_highest_bit(uint32_t set) {
    for (int shift = 1; shift < 32; shift *= 2)
        set |= set >> shift;
    return set ^ set >> 1;
}
#endif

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
