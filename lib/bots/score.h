/* Scores, and their conversion to and from the result that they lead one to expect. */
#ifndef RBKI_BOTS_SCORE_H
#define RBKI_BOTS_SCORE_H

#include <stdbool.h>

enum {
    WIN = 30000,     /* Less the number of plies until the game ends. */
    DECIDED = 29000, /* Scores from here up are forced wins. */
    UNBOUNDED = WIN + 1,
    LOGIT = 400,  /* A score leads one to expect tanh(score / LOGIT), where a win is 1. */
    SURE = 16384, /* That 1, as an integer. */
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

/* From -SURE to SURE. */
int rbki_bot_expectation(int score);

/*
 * The chance that a move ends the game. In Magister it does or it does not. In Sashay, capturing a
 * suspect or bringing one home ends it only if that Dancer is the Spy.
 */
typedef struct odds {
    int gain;    /* The chance that the mover wins less the chance that it loses, out of SURE. */
    int goes_on; /* The chance that play goes on. */
} odds;

/* What a move with these odds is worth to the mover, if `score` is its worth when play goes on. */
int rbki_bot_weigh(odds chances, int score);

/* The reverse, for the bounds of a search: the scores that would be worth `*alpha` and `*beta`. */
void rbki_bot_unweigh(odds chances, int *alpha, int *beta);

#endif
