/* The part of vector.h that GCC and Clang can write for any processor. */
#ifndef RBKI_GAME_VECTORS_COMMON_H
#define RBKI_GAME_VECTORS_COMMON_H

HOT vector gathered(const bitboard *each) {
    vector all = {0};
    UNROLLED_FOR(int i = 0; i < VECTOR_LENGTH; i++)
        all[i] = each[i];
    return all;
}

HOT bitboard first_of(vector all) {
    return all[0];
}

HOT vector filled(vector all) {
    return (vector)(all != 0);
}

HOT vector traded(vector all, int distance) {
#ifdef __clang__
    vector result = {0};
    UNROLLED_FOR(int i = 0; i < VECTOR_LENGTH; i++)
        result[i] = all[i ^ distance];
    return result;
#else
    static const bitboard INDICES[] = {0, 1, 2, 3, 4, 5, 6, 7};
    return __builtin_shuffle(all, load_vector(INDICES) ^ (bitboard)distance);
#endif
}

#endif
