/*
 * A processor's vector of bitboards. C's operators work on it, and the few things that they cannot
 * say are declared here and written once for each kind of processor, in vectors/. Without AVX2,
 * NEON or WebAssembly SIMD a vector is a single bitboard.
 *
 * The file that includes this one first defines BITBOARD_BITS as 32 or 64.
 */
#ifndef RBKI_GAME_VECTOR_H
#define RBKI_GAME_VECTOR_H

#include "game/bits.h"
#include "game/cpu.h"

#include <string.h>

#if BITBOARD_BITS == 32
typedef uint32_t bitboard;
#else
typedef uint64_t bitboard;
#endif

#if USES_VECTORS
typedef bitboard vector __attribute__((vector_size(USES_AVX2 ? 32 : 16)));
#else
typedef bitboard vector;
#endif

enum {
    VECTOR_LENGTH = sizeof(vector) * 8 / BITBOARD_BITS
};

HOT vector repeated(bitboard each) {
    return (vector){0} + each;
}

HOT vector load_vector(const bitboard *from) {
    vector all;
    memcpy(&all, from, sizeof all);
    return all;
}

/* The same as load_vector, but faster for bitboards that are not in memory yet. */
HOT vector gathered(const bitboard *each);

HOT bitboard first_of(vector all);
HOT bool is_zero(vector all);

/* Fills each bitboard that is not empty. */
HOT vector filled(vector all);

/* Shifts each bitboard up or down by a constant of its own. */
HOT vector shifted(vector all, vector up, vector down);

/* Trades each bitboard with the one whose index differs in the bit `distance`. */
HOT vector traded(vector all, int distance);

/* Counts the bits, in a form of which up to 31 may be added before total() reads the sum. */
HOT vector tally(vector all);
HOT int total(vector tallies);

/* For bitboards of 32 bits: a bit for each that is not empty. */
HOT unsigned nonempty_mask(vector all);

/* Likewise: moves those that have a bit in `which` to the front. The rest are unspecified. */
HOT vector selected(vector all, unsigned which);

/*
 * Appends `first + i` for each bit `i` of a set, whose bits are all below `width`. It may spoil the
 * next eight entries, which saves a branch on each bit that could not be predicted.
 */
HOT uint32_t *append_bits(uint32_t *list, const uint64_t *set, int width, uint32_t first);

#if USES_AVX2
#include "game/vectors/avx2.h"
#elif USES_NEON
#include "game/vectors/neon.h"
#elif USES_WASM_SIMD
#include "game/vectors/wasm.h"
#else
#include "game/vectors/plain.h"
#endif

#endif
