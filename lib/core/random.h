/* Seeded random numbers: Steele, Lea and Flood's SplitMix64, whose whole state is one word. */
#ifndef RBKI_CORE_RANDOM_H
#define RBKI_CORE_RANDOM_H

#include <stdint.h>

/*
 * Scrambles a word, so that every input bit affects every output bit and no two inputs give the
 * same output. Positions' hashes are built on it and are promised to stay the same, so it must
 * never change.
 */
static inline uint64_t mix_bits(uint64_t bits) {
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111ebU;
    return bits ^ bits >> 31;
}

static inline uint64_t random_bits(uint64_t *random) {
    return mix_bits(*random += 0x9e3779b97f4a7c15U);
}

/*
 * Returns a number below `bound`: the top bits of the 96-bit product of a random word and `bound`.
 * That needs no division, and its bias is less than bound / 2^64.
 */
static inline uint32_t random_below(uint64_t *random, uint32_t bound) {
    uint64_t bits = random_bits(random);
    return (uint32_t)(((bits >> 32) * bound + ((bits & 0xffffffffU) * bound >> 32)) >> 32);
}

#endif
