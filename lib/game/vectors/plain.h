/* vector.h in standard C, where a vector is one bitboard. */
#ifndef RBKI_GAME_VECTORS_PLAIN_H
#define RBKI_GAME_VECTORS_PLAIN_H

HOT vector gathered(const bitboard *each) {
    return *each;
}

HOT bitboard first_of(vector all) {
    return all;
}

HOT bool is_zero(vector all) {
    return !all;
}

HOT vector filled(vector all) {
    return (vector)0 - (all != 0);
}

HOT vector shifted(vector all, vector up, vector down) {
    return all << up >> down;
}

HOT vector traded(vector all, int distance) {
    (void)distance;
    return all;
}

HOT vector tally(vector all) {
    return (vector)count_bits(all);
}

HOT int total(vector tallies) {
    return (int)tallies;
}

HOT unsigned nonempty_mask(vector all) {
    return all != 0;
}

HOT vector selected(vector all, unsigned which) {
    (void)which;
    return all;
}

HOT uint32_t *append_bits(uint32_t *list, const uint64_t *set, int width, uint32_t first) {
    (void)width;
    for (uint64_t left = *set; left;)
        *list++ = first + (uint32_t)take_bit(&left);
    return list;
}

#endif
