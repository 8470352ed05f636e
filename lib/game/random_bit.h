/* Choosing one of many bits at random, without listing them and without a branch to mispredict. */
#ifndef RBKI_GAME_RANDOM_BIT_H
#define RBKI_GAME_RANDOM_BIT_H

#include "core/random.h"
#include "game/bits.h"
#include "game/cpu.h"

enum {
    MOST_SETS = 16,
    NO_BIT = -1
};

/* The index of the set bit that has `skipped` other set bits below it. */
HOT int nth_bit(uint64_t set, uint32_t skipped) {
#if USES_AVX2
    return lowest_bit(__builtin_ia32_pdep_di(bit((int)skipped), set));
#else
    for (; skipped; skipped--)
        set &= set - 1;
    return lowest_bit(set);
#endif
}

/*
 * Picks one of the set bits in `count` sets, each as likely as any other. Returns 64 times the
 * index of its set plus the index of the bit, or NO_BIT if all the sets are empty.
 */
HOT int random_bit(const uint64_t *sets, int count, uint64_t *random) {
    uint32_t before[MOST_SETS], all = 0;
    UNROLLED_FOR(int i = 0; i < count; i++) {
        before[i] = all;
        all += (uint32_t)count_bits(sets[i]);
    }
    if (UNLIKELY(!all))
        return NO_BIT;
    /*
     * Finds the set that holds the chosen bit. `found` packs that set's index with the number of
     * bits before it, so that one conditional move updates both.
     */
    uint32_t chosen = random_below(random, all), found = 0;
    UNROLLED_FOR(int i = 1; i < count; i++)
        found = before[i] <= chosen ? before[i] * MOST_SETS + (uint32_t)i : found;
    int set = (int)(found % MOST_SETS);
    return 64 * set + nth_bit(sets[set], chosen - found / MOST_SETS);
}

#endif
