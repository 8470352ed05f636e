/*
 * A bitboard is a set of squares in one integer, and a `vector` is as many bitboards as one of the
 * processor's vector registers holds. C's operators work on every bitboard of a vector at once. The
 * few operations that have no operator are declared here, and written for each kind of processor in
 * vectors/. Without AVX2, NEON or WebAssembly SIMD, a vector is a single bitboard.
 *
 * A file that includes this one must first define BITBOARD_BITS as 32 or 64.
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

/*
 * Makes a vector from an array, as load_vector() does. It is faster when the bitboards have just
 * been computed and are still in registers.
 */
HOT vector gathered(const bitboard *each);

HOT bitboard first_of(vector all);
HOT bool is_zero(vector all);

/* Sets every bit of each bitboard that is not empty. */
HOT vector filled(vector all);

/* Shifts each bitboard up by its number in `up`, or down by its number in `down`. */
HOT vector shifted(vector all, vector up, vector down);

/* Swaps the bitboard at each index `i` with the one at `i ^ distance`. */
HOT vector traded(vector all, int distance);

/*
 * tally() counts a vector's bits, and total() turns such a count into a number. Up to 31 tallies
 * may be added together first. More could overflow, since a tally may count in separate bytes.
 */
HOT vector tally(vector all);
HOT int total(vector tallies);

/* Returns a mask with bit `i` set if bitboard `i` is not empty. Only for bitboards of 32 bits. */
HOT unsigned nonempty_mask(vector all);

/*
 * Moves the bitboards that the mask `which` selects to the front of the vector, in order. The rest
 * of the result is unspecified. Only for bitboards of 32 bits.
 */
HOT vector selected(vector all, unsigned which);

/*
 * Appends `first + i` to the list for each bit `i` of a set, and returns the new end. The set's
 * bits are all below `width`. Up to eight entries past the end may be overwritten: writing eight at
 * a time saves a branch on each bit, which the processor could not predict.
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
