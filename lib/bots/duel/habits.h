/*
 * How a player moves without thinking. Habits play both sides of a trial, and break ties in a
 * search. They go by types, stats and a glance at a card's text, so they leave alone all
 * abilities and most Actions, whose worth only a trial can show. They read no card that is hidden
 * from the player to move.
 */
#ifndef RBKI_BOTS_DUEL_HABITS_H
#define RBKI_BOTS_DUEL_HABITS_H

#include "bots/duel/judge.h"
#include "duel/duel.h"

/* How much a legal move appeals. Passing, and choosing no more, are 0. */
int32_t rbki_appeal(struct inquiry *ask, const rbk_duel *duel, const struct legal_move *move);

/* Each is the last kind of move that a player does without, passing aside. */
enum restraint {
    NO_RESTRAINT,
    ACTIVATES_NOTHING = RBK_DUEL_KIND_ACTIVATE,
    ONLY_PASSES = RBK_DUEL_KIND_ATTACK
};

/* The first of the legal moves that appeal most, apart from `shunned`, which may be 0. */
const struct legal_move *rbki_habit(const rbk_duel *duel, enum restraint restraint,
                                    rbk_duel_move shunned);

/* Whether two legal moves do the same with cards that are as good as alike. */
bool rbki_are_twins(const rbk_duel *duel, const struct legal_move *a, const struct legal_move *b);

#endif
