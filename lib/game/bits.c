#include "game/bits.h"

/*
 * BELOW_N(indices) makes a table entry for each value of the N lowest bits of a byte. `indices`
 * holds the indices of the higher bits that are set. Each lower bit that is set shifts those up by
 * a byte, and puts its own index in the lowest byte.
 */
#define BELOW_1(indices) (indices), (indices) << 8
#define BELOW_2(indices) BELOW_1(indices), BELOW_1((indices) << 8 | 1)
#define BELOW_3(indices) BELOW_2(indices), BELOW_2((indices) << 8 | 2)
#define BELOW_4(indices) BELOW_3(indices), BELOW_3((indices) << 8 | 3)
#define BELOW_5(indices) BELOW_4(indices), BELOW_4((indices) << 8 | 4)
#define BELOW_6(indices) BELOW_5(indices), BELOW_5((indices) << 8 | 5)
#define BELOW_7(indices) BELOW_6(indices), BELOW_6((indices) << 8 | 6)
#define BELOW_8(indices) BELOW_7(indices), BELOW_7((indices) << 8 | 7)

const uint64_t rbki_bit_indices[256] = {BELOW_8(UINT64_C(0))};
