/* Counts how many sparse Sashay endings a level finishes, when it has at least one piece more. */
#include "bots/match.h"

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    FILES = 6,
    SQUARES = 48,
    /* Each side's pieces start on its own five ranks. */
    OWN_SQUARES = 30,
    JUDGING_NODES = 20000,
    CLEAR_LEAD = 150,
    DEFENDING_NODES = 3000
};

/* White is the side with the lead. */
static const char *const ARMIES[] = {"MMSDDs",     "MSDDsd", "MSDs",  "MMSDDDsm", "MSDDDsmd",
                                     "MMSDDDDsmd", "SDDDs",  "MMSsd", "MMSDsm",   "MSDDDDsdd"};

static bool scatter(rbk_game *game, const char *pieces, uint64_t *random) {
    char board[SQUARES] = {0}, position[2 * SQUARES], *end = position;
    while (*pieces) {
        uint32_t place = rbk_random_below(random, OWN_SQUARES);
        place += *pieces < 'a' ? SQUARES - OWN_SQUARES : 0;
        if (!board[place])
            board[place] = *pieces++;
    }
    for (int place = 0; place < SQUARES; place++) {
        if (board[place])
            *end++ = board[place];
        else if (place % FILES && !board[place - 1])
            end[-1]++;
        else
            *end++ = '1';
        if (place % FILES == FILES - 1)
            *end++ = '/';
    }
    memcpy(end - 1, " w", sizeof " w");
    return rbk_game_set_position(game, position, NULL) == RBK_OK;
}

/* Whether White is clearly ahead as the viewer sees it, but has no win within five plies. */
static bool is_clear_lead(const rbk_game *game, int32_t viewer, rbk_search *search) {
    rbk_search_options options = {.size = sizeof options, .nodes = JUDGING_NODES};
    rbk_search_line best = {.size = sizeof best};
    insist(rbk_search_clear(search));
    insist(rbk_search_start(search, game, viewer, &options, NULL));
    insist(rbk_search_think(search, UINT64_MAX, NULL));
    insist(rbk_search_get_line(search, 0, &best));
    return best.score >= CLEAR_LEAD && (!best.mate || best.mate > 5);
}

int main(int argc, char **argv) {
    int32_t level = argc == 3 ? (int32_t)strtol(argv[1], NULL, 10) : 0;
    long endings = argc == 3 ? strtol(argv[2], NULL, 10) : 0, wins = 0;
    if (level < RBK_BOT_BEGINNER || level > RBK_BOT_EXPERT || endings < 1) {
        fputs("usage: bench_endings LEVEL ENDINGS\nThe levels are 1 to 5.\n", stderr);
        return 2;
    }
    rbk_game *game = game_at(RBK_SYSTEM_SASHAY, "move-limit=100", NULL);
    rbk_search *search;
    insist(rbk_search_new(1 << 20, NULL, &search, NULL));
    player attacker = {.level = level},
           defender = {.level = RBK_BOT_EXPERT, .nodes = DEFENDING_NODES};
    for (uint64_t number = 0; number < (uint64_t)endings; number++) {
        uint64_t random = number;
        while (!scatter(game, ARMIES[number % (sizeof ARMIES / sizeof *ARMIES)], &random) ||
               !is_clear_lead(game, RBK_REFEREE, search) || !is_clear_lead(game, RBK_WHITE, search))
            continue;
        char start[2 * SQUARES];
        insist(rbk_game_write_position(game, RBK_REFEREE, start, sizeof start, NULL));
        play_out(game, &attacker, &defender, number);
        if (rbk_game_result(game) == RBK_WHITE_WINS)
            wins++;
        else
            printf("%s: %s\n", rbk_game_result(game) == RBK_DRAW ? "Drawn" : "Lost", start);
        fflush(stdout);
    }
    printf("%s won %ld of %ld endings\n", rbk_bot_level_key(level), wins, endings);
    rbk_search_free(search);
    rbk_game_free(game);
    return EXIT_SUCCESS;
}
