#include "bots/score.h"

enum {
    STEP = LOGIT / 4,
    STEPS = 16,
    HIGHEST = STEP * STEPS
};

/*
 * SURE * tanh(score / LOGIT) at each multiple of STEP. A table of integers, unlike floating point,
 * gives the bots the same moves on every platform.
 */
static const short CURVE[STEPS + 1] = {0,     4013,  7571,  10406, 12478, 13898,
                                       14830, 15423, 15795, 16024, 16165, 16251,
                                       16303, 16335, 16354, 16366, 16373};

int rbki_bot_expectation(int score) {
    if (score < 0)
        return -rbki_bot_expectation(-score);
    if (score >= HIGHEST)
        return is_decided(score) ? SURE : CURVE[STEPS];
    const short *below = &CURVE[score / STEP];
    return below[0] + (below[1] - below[0]) * (score % STEP) / STEP;
}

/* The inverse of rbki_bot_expectation(), for scores that are not forced results. */
static int score_expecting(int expectation) {
    if (expectation < 0)
        return -score_expecting(-expectation);
    for (int i = 0; i < STEPS; i++)
        if (expectation < CURVE[i + 1])
            return i * STEP + (expectation - CURVE[i]) * STEP / (CURVE[i + 1] - CURVE[i]);
    return HIGHEST;
}

int rbki_bot_weigh(odds chances, int score) {
    /*
     * A forced win stays one if the only other possibility is that this move wins at once. The same
     * goes for a forced loss.
     */
    if (is_decided(score) && (score > 0 ? chances.gain : -chances.gain) == SURE - chances.goes_on)
        return score;
    return score_expecting(chances.gain + chances.goes_on * rbki_bot_expectation(score) / SURE);
}

/* The score that play must go on with, for a move with these odds to be worth `score`. */
static int needed_for(odds chances, int score) {
    return score_expecting((rbki_bot_expectation(score) - chances.gain) * SURE / chances.goes_on);
}

void rbki_bot_unweigh(odds chances, int *alpha, int *beta) {
    int low = at_most(needed_for(chances, *alpha), HIGHEST - 1);
    int high = at_least(needed_for(chances, *beta), low + 1);
    *alpha = low > -HIGHEST ? low : -UNBOUNDED;
    *beta = high < HIGHEST ? high : UNBOUNDED;
}
