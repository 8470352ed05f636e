/*
 * Scores, and their conversion to and from expectations. An expectation is the average result,
 * where a win is 1 and a loss is -1. Unlike scores, expectations can be weighted by chances and
 * added.
 */
#ifndef RBKI_BOTS_SCORE_H
#define RBKI_BOTS_SCORE_H

#include <stdbool.h>

enum {
    WIN = 30000,     /* A forced win scores this, less the number of plies until the game ends. */
    DECIDED = 29000, /* Scores from here up are forced wins. */
    UNBOUNDED = WIN + 1,
    LOGIT = 400,  /* The scale of scores: a score's expectation is tanh(score / LOGIT). */
    SURE = 16384, /* The integer that stands for 1 in an expectation or a chance. */
};

static inline bool is_decided(int score) {
    return score >= DECIDED || score <= -DECIDED;
}

static inline int at_most(int value, int limit) {
    return value < limit ? value : limit;
}

static inline int at_least(int value, int limit) {
    return value > limit ? value : limit;
}

/* The expectation of a score, from -SURE for a certain loss to SURE for a certain win. */
int rbki_bot_expectation(int score);

/*
 * The chance that a move ends the game. In Magister it does or it does not. In Sashay, capturing a
 * suspect or bringing one home ends it only if that Dancer is the Spy.
 */
typedef struct odds {
    int gain;    /* The chance that the mover wins less the chance that it loses, out of SURE. */
    int goes_on; /* The chance that play goes on, out of SURE. */
} odds;

/* What a move with these odds is worth to the mover, if `score` is its worth when play goes on. */
int rbki_bot_weigh(odds chances, int score);

/*
 * The inverse of rbki_bot_weigh(), for the bounds of a search. It replaces `*alpha` and `*beta`
 * with the scores that play must go on with, for the move to be worth those bounds.
 */
void rbki_bot_unweigh(odds chances, int *alpha, int *beta);

#endif
