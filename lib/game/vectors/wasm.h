/* vector.h for WebAssembly SIMD. */
#ifndef RBKI_GAME_VECTORS_WASM_H
#define RBKI_GAME_VECTORS_WASM_H

#include "game/vectors/common.h"

#include <wasm_simd128.h>

HOT bool is_zero(vector all) {
    return !wasm_v128_any_true((v128_t)all);
}

/*
 * WebAssembly can only shift every bitboard of a vector by the same amount. For different amounts,
 * this multiplies by powers of two, or shifts the vector once for each amount and takes one
 * bitboard from each result. It relies on two facts about its callers: the bitboards of a vector
 * all shift the same way, and if the first two shift equally far then so do the rest.
 */
HOT vector shifted(vector all, vector up, vector down) {
    if (up[0] == up[1] && down[0] == down[1])
        return all << up[0] >> down[0];
#if BITBOARD_BITS == 32
    if (up[0]) {
        /* The compiler must not see the factors, or it turns the product back into shifts. */
        vector factors = repeated(1) << up;
        __asm__("" : "+r"(factors));
        return all * factors;
    }
    v128_t low = wasm_i32x4_shuffle(all >> down[0], all >> down[1], 0, 5, 2, 3);
    v128_t high = wasm_i32x4_shuffle(all >> down[2], all >> down[3], 0, 1, 2, 7);
    return (vector)wasm_i32x4_shuffle(low, high, 0, 1, 6, 7);
#else
    return (vector)wasm_i64x2_shuffle(all << up[0] >> down[0], all << up[1] >> down[1], 0, 3);
#endif
}

HOT vector tally(vector all) {
    return (vector)wasm_i8x16_popcnt((v128_t)all);
}

HOT int total(vector tallies) {
    v128_t pairs = wasm_u16x8_extadd_pairwise_u8x16((v128_t)tallies);
    v128_t sums = wasm_u32x4_extadd_pairwise_u16x8(pairs);
    return sums[0] + sums[1] + sums[2] + sums[3];
}

HOT unsigned nonempty_mask(vector all) {
    return wasm_i32x4_bitmask((v128_t)filled(all));
}

/* The shuffle works on bytes, so each bitboard's index is expanded to those of its four bytes. */
HOT vector selected(vector all, unsigned which) {
    v128_t indices = wasm_u32x4_extend_low_u16x8(wasm_u16x8_load8x8(&rbki_bit_indices[which]));
    return (vector)wasm_i8x16_swizzle((v128_t)all, indices * 0x04040404 + 0x03020100);
}

HOT uint32_t *append_bits(uint32_t *list, const uint64_t *set, int width, uint32_t first) {
    UNROLLED_FOR(int i = 0; 8 * i < width; i++) {
        unsigned byte = ((const uint8_t *)set)[i];
        v128_t base = wasm_u16x8_splat((uint16_t)(first + 8 * i));
        v128_t sums = wasm_i16x8_add(base, wasm_u16x8_load8x8(&rbki_bit_indices[byte]));
        wasm_v128_store(list, wasm_u32x4_extend_low_u16x8(sums));
        wasm_v128_store(list + 4, wasm_u32x4_extend_high_u16x8(sums));
        list += count_bits(byte);
    }
    return list;
}

#endif
