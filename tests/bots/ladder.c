/* Plays each level against the one below it, and says how long each thought. */
#include "match.h"
#include "tree_search.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

typedef struct stopwatch {
    player inner;
    double total, longest;
    int moves;
} stopwatch;

/* A timed player's level is the index of its stopwatch. */
static stopwatch watches[2];

static rbk_move timed_choice(const player *self, const rbk_game *view, uint64_t seed) {
    stopwatch *watch = &watches[self->level];
    clock_t start = clock();
    rbk_move move = watch->inner.choose(&watch->inner, view, seed);
    double taken = 1000.0 * (double)(clock() - start) / CLOCKS_PER_SEC;
    watch->total += taken;
    watch->longest = taken > watch->longest ? taken : watch->longest;
    watch->moves++;
    return move;
}

static void report(int32_t system, int32_t level, const char *rival_name, player rival, int games) {
    watches[0] = (stopwatch){.inner = bot(level)};
    watches[1] = (stopwatch){.inner = rival};
    tally score =
        play_match(system, (player){timed_choice, 0, 0}, (player){timed_choice, 1, 0}, games);
    printf("%-9s %-9s %-12s %4d %5d %4d %8.1f %8.1f %9.1f\n", rbk_system_key(system),
           rbk_bot_level_key(level), rival_name, score.wins, score.draws, score.losses,
           watches[0].total / watches[0].moves, watches[0].longest,
           watches[1].total / watches[1].moves);
    (void)fflush(stdout);
}

int main(int argc, char **argv) {
    int games = argc > 1 ? (int)strtol(argv[1], NULL, 10) : 20;
    int top = argc > 2 ? (int)strtol(argv[2], NULL, 10) : RBK_BOT_HARD;
    if (argc > 3 || games < 1 || top < RBK_BOT_BEGINNER || top > RBK_BOT_EXPERT) {
        (void)fputs("usage: bots_ladder [GAMES [TOP_LEVEL]], with a level from 1 to 5\n", stderr);
        return 2;
    }
    puts("game      level     against       won drawn lost  ms/move  longest  rival ms");
    for (int32_t system = RBK_SYSTEM_MAGISTER; system <= RBK_SYSTEM_SASHAY; system++) {
        report(system, RBK_BOT_BEGINNER, "random", random_player(), games);
        for (int32_t level = RBK_BOT_EASY; level <= top; level++)
            report(system, level, rbk_bot_level_key(level - 1), bot(level - 1), games);
    }
    report(RBK_SYSTEM_SASHAY, RBK_BOT_MEDIUM, "tree search", tree_searcher(10000), games);
    return 0;
}
