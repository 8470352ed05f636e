/* The table of each square's surroundings, worked out by the compiler. */
#include "magister/board.h"

#define FILE_OF(square) ((square) % WIDTH)
#define RANK_OF(square) ((square) / WIDTH)
#define WITHOUT(square, set) (squares)(BOARD & (set) & ~(1U << (square)))

/* Moves a pattern up by -4 to 4 ranks. */
#define RAISED(pattern, ranks) ((uint64_t)(pattern) << WIDTH * ((ranks) + 4) >> 4 * WIDTH)

/* Moves a pattern from c3 to a square, and drops what wraps round to a far file. */
#define NEAR_FILES(square) ((0x1fU << FILE_OF(square) >> 2 & 0x1f) * FILE_A)
#define CENTRED(pattern, square) ((uint64_t)(pattern) << (square) >> 12 & NEAR_FILES(square))

enum {
    RANK_1 = 0x1f,
    A1_TO_E5 = 0x1041041,
    E1_TO_A5 = 0x111110,
    LEAPS_FROM_C3 = 0xa8822a,
    STEPS_FROM_C3 = 0x729c0
};

#define AROUND(s)                                                                                  \
    {                                                                                              \
        .lines = {[RANK] = WITHOUT(s, RAISED(RANK_1, RANK_OF(s))),                                 \
                  [FILE_LINE] = WITHOUT(s, FILE_A << FILE_OF(s)),                                  \
                  [DIAGONAL] = WITHOUT(s, RAISED(A1_TO_E5, RANK_OF(s) - FILE_OF(s))),              \
                  [ANTIDIAGONAL] = WITHOUT(s, RAISED(E1_TO_A5, RANK_OF(s) + FILE_OF(s) - 4))},     \
        .below = (1U << (s)) - 1, .leaps = WITHOUT(s, CENTRED(LEAPS_FROM_C3, s)),                  \
        .steps = WITHOUT(s, CENTRED(STEPS_FROM_C3, s))                                             \
    }
#define FIVE_FROM(s) AROUND(s), AROUND((s) + 1), AROUND((s) + 2), AROUND((s) + 3), AROUND((s) + 4)

const surroundings rbki_magister_around[SQUARE_COUNT] = {FIVE_FROM(0), FIVE_FROM(5), FIVE_FROM(10),
                                                         FIVE_FROM(15), FIVE_FROM(20)};
