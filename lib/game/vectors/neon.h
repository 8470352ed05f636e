/* vector.h for 64-bit ARM. */
#ifndef RBKI_GAME_VECTORS_NEON_H
#define RBKI_GAME_VECTORS_NEON_H

#include "game/vectors/common.h"

#include <arm_neon.h>

HOT bool is_zero(vector all) {
    return !vmaxvq_u32((uint32x4_t)all);
}

HOT vector shifted(vector all, vector up, vector down) {
    return all << up >> down;
}

HOT vector tally(vector all) {
    return (vector)vcntq_u8((uint8x16_t)all);
}

HOT int total(vector tallies) {
    return vaddlvq_u8((uint8x16_t)tallies);
}

HOT unsigned nonempty_mask(vector all) {
    return vaddvq_u32((uint32x4_t)filled(all) & (uint32x4_t){1, 2, 4, 8});
}

/* The shuffle works on bytes, so each bitboard's index is expanded to those of its four bytes. */
HOT vector selected(vector all, unsigned which) {
    uint32x4_t indices = vmovl_u16(vget_low_u16(vmovl_u8(vcreate_u8(rbki_bit_indices[which]))));
    return (vector)vqtbl1q_u8((uint8x16_t)all, (uint8x16_t)(indices * 0x04040404 + 0x03020100));
}

HOT uint32_t *append_bits(uint32_t *list, const uint64_t *set, int width, uint32_t first) {
    /* One instruction counts the bits of all eight bytes. */
    uint64_t counts = vget_lane_u64((uint64x1_t)vcnt_u8(vcreate_u8(*set)), 0);
    uint16x8_t base = vdupq_n_u16((uint16_t)first);
    UNROLLED_FOR(int i = 0; 8 * i < width; i++, base += 8) {
        uint16x8_t sums = vaddw_u8(base, vcreate_u8(rbki_bit_indices[((const uint8_t *)set)[i]]));
        vst1q_u32(list, vmovl_u16(vget_low_u16(sums)));
        vst1q_u32(list + 4, vmovl_high_u16(sums));
        list += counts >> 8 * i & 0xff;
    }
    return list;
}

#endif
