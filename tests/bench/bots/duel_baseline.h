/* A plain player of duels, for the bots to be measured against. */
#ifndef TESTS_BENCH_DUEL_BASELINE_H
#define TESTS_BENCH_DUEL_BASELINE_H

#include <rulebook/duel.h>

rbk_duel_move baseline_move(const rbk_duel *duel);

#endif
