/* Plays each level against the one below it, and says how long each thought. */
#include "bots/match.h"

#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    int32_t system = argc >= 5 && argc <= 6 ? system_named(argv[1]) : 0;
    int games = system ? (int)strtol(argv[2], NULL, 10) : 0;
    int bottom = system ? (int)strtol(argv[3], NULL, 10) : 0;
    int top = system ? (int)strtol(argv[4], NULL, 10) : 0;
    if (games < 1 || bottom < RBK_BOT_BEGINNER || top < bottom || top > RBK_BOT_EXPERT) {
        fputs("usage: bench_ladder magister|sashay GAMES LOWEST_LEVEL HIGHEST_LEVEL [RULES]\n"
              "The levels are 1 to 5. RULES must make a game end, such as quiet-limit=50.\n",
              stderr);
        return 2;
    }
    const char *rules = argc == 6 ? argv[5] : match_rules(system);
    printf("%s, %s\nlevel     against    won drawn lost  ms/move  longest\n", argv[1], rules);
    for (int32_t level = bottom; level <= top; level++) {
        player upper = {.level = level}, lower = {.level = level - 1};
        tally score = play_match(system, rules, &upper, &lower, games);
        printf("%-9s %-9s %4d %5d %4d %8.2f %8.1f\n", rbk_bot_level_key(level),
               lower.level ? rbk_bot_level_key(lower.level) : "random", score.wins, score.draws,
               score.losses, 1e3 * upper.seconds / (double)upper.moves, 1e3 * upper.longest);
        fflush(stdout);
    }
    return 0;
}
