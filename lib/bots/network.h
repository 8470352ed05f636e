/*
 * Both games are evaluated by a network with one hidden layer. Its inputs are features: small facts
 * such as "an enemy Golem is on c3" or "my Magister has two refuges", of which few hold at once.
 * Each feature has a row of weights, and a last row weighs the hidden units. tests/bench/bots/tune
 * writes them.
 */
#ifndef RBKI_BOTS_NETWORK_H
#define RBKI_BOTS_NETWORK_H

#include "bots/judge.h"

enum {
    MAGISTER_FEATURES = 392,
    MAGISTER_PLACES = 150, /* Each side's first features are a kind of piece on a square. */
    MAGISTER_UNITS = 48,
    SASHAY_FEATURES = 400,
    SASHAY_UNITS = 16,
    MAX_UNITS = MAGISTER_UNITS,
    UNIT_ONE = 128, /* A weight of 1 in a feature's row. */
    OUTPUT_ONE = 64 /* And in the last row. */
};

extern INTERNAL const int8_t rbki_bot_magister_weights[(MAGISTER_FEATURES + 1) * MAGISTER_UNITS];
extern INTERNAL const int8_t rbki_bot_sashay_weights[(SASHAY_FEATURES + 1) * SASHAY_UNITS];

/*
 * A unit is the square of its features' sum, once that is held between 0 and 1. The first unit's
 * sum also counts as it is, so that one more piece is worth something in any position.
 */
HOT int run_network(const int8_t *weights, int feature_count, int units, const uint16_t *features,
                    int count) {
    int16_t sums[MAX_UNITS] = {0};
    /* With an index here, GCC merges the two loops and then vectorises neither. */
    for (const uint16_t *each = features; each < features + count; each++) {
        const int8_t *row = weights + *each * units;
        for (int unit = 0; unit < units; unit++)
            sums[unit] = (int16_t)(sums[unit] + row[unit]);
    }
    const int8_t *last_row = weights + feature_count * units;
    int total = sums[0] * UNIT_ONE * OUTPUT_ONE;
    for (int unit = 0; unit < units; unit++) {
        int16_t held = (int16_t)(sums[unit] < 0 ? 0 : sums[unit]);
        held = (int16_t)(held > UNIT_ONE ? UNIT_ONE : held);
        total += (int16_t)(held * last_row[unit]) * held;
    }
    int score = total / (UNIT_ONE * UNIT_ONE * OUTPUT_ONE / LOGIT);
    return at_least(at_most(score, DECIDED / 2), -DECIDED / 2);
}

#endif
