/* The sums of a match's games, and the report that is made from them. */
#ifndef CLI_MATCH_REPORT_H
#define CLI_MATCH_REPORT_H

#include "match/game.h"

typedef struct game_length {
    uint32_t number, turns;
} game_length;

/* Start with all zero, and free `masteries` at the end. */
typedef struct match_totals {
    uint32_t games;
    /* The number of games, by the player who went first and by result. */
    uint32_t results[3][RBK_DUEL_RESULT_DRAW + 1];
    uint32_t endings[RBK_DUEL_ENDING_LIMIT + 1];
    uint64_t turns;
    game_length shortest, longest;
    ledger masteries;
} match_totals;

void add_to_totals(match_totals *totals, const game_summary *game);

uint32_t count_results(const match_totals *totals, uint32_t result);

/* There must be at least one game. */
void print_report(FILE *out, const match_settings *chosen, const match_totals *totals);

#endif
