/*
 * Plays two players of duels against each other. Both get the same deck, and each seed is played
 * twice with the seats exchanged, so neither has the better cards.
 */
#include "../measure.h"
#include "duel_baseline.h"
#include "support/shipped.h"

#include <rulebook/duel_bots.h>

#include <math.h>
#include <stdbool.h>
#include <string.h>

enum {
    FIRST_SEED = 1000, /* Tune the bot on other seeds than those from here to 1999. */
    RANDOM = 0,
    BASELINE = RBK_BOT_EXPERT + 1
};

struct player {
    const char *name;
    int32_t level;
    double seconds, longest, choices;
};

static bool read_player(const char *name, struct player *player) {
    for (int32_t level = RANDOM; level <= BASELINE; level++) {
        *player = (struct player){.name = level == RANDOM     ? "random"
                                          : level == BASELINE ? "baseline"
                                                              : rbk_bot_level_key(level),
                                  .level = level};
        if (strcmp(name, player->name) == 0)
            return true;
    }
    return false;
}

static rbk_duel_move choose(const rbk_duel *duel, struct player *player, uint64_t seed,
                            uint64_t *random) {
    uint32_t count = rbk_duel_count_moves(duel);
    if (player->level == RANDOM || count == 1)
        return rbk_duel_move_at(duel, rbk_random_below(random, count));
    if (player->level == BASELINE)
        return baseline_move(duel);
    rbk_bot_options options = {.size = sizeof options, .level = player->level, .seed = seed};
    rbk_duel_move move;
    double start = seconds();
    must(rbk_bot_choose_duel_move(duel, &options, &move, NULL));
    double spent = seconds() - start;
    player->seconds += spent;
    player->longest = fmax(player->longest, spent);
    player->choices++;
    return move;
}

/* Gives the first player's score: 1 for a win, and a half for a draw. */
static double play(struct player players[2], uint32_t seat, const rbk_deck *deck, uint64_t seed) {
    rbk_duel *duel;
    uint64_t random = seed;
    must(rbk_duel_new(shipped_cards(), deck, deck, seed, NULL, NULL, &duel, NULL));
    while (!rbk_duel_result(duel))
        must(rbk_duel_play(
            duel, choose(duel, &players[rbk_duel_turn(duel) != seat], ~seed, &random), NULL));
    int32_t result = rbk_duel_result(duel);
    rbk_duel_free(duel);
    return result == RBK_DUEL_RESULT_DRAW ? 0.5 : result == (int32_t)seat;
}

int main(int argc, char **argv) {
    struct player players[2];
    long games = argc == 4 || argc == 5 ? strtol(argv[3], NULL, 10) : 0;
    uint32_t decks = count_shipped_decks();
    long only = argc == 5 ? strtol(argv[4], NULL, 10) : 0;
    if (games < 4 || games % 2 || only < 0 || only > (long)decks ||
        !read_player(argv[1], &players[0]) || !read_player(argv[2], &players[1])) {
        fputs(
            "usage: bench_duel_ladder PLAYER PLAYER GAMES [DECK]\n"
            "A player is a level, random or baseline. GAMES is even, and at least 4. DECK counts\n"
            "from 1 among the files of examples/decks. By default they take turns.\n",
            stderr);
        return 2;
    }
    /* The two games of a seed are not independent, so the error comes from the scores of pairs. */
    double pairs = (double)games / 2, sum = 0, squares = 0;
    for (uint32_t seed = FIRST_SEED; seed < FIRST_SEED + games / 2; seed++) {
        const rbk_deck *deck = shipped_deck(only ? (uint32_t)only - 1 : seed % decks);
        double score = (play(players, 1, deck, seed) + play(players, 2, deck, seed)) / 2;
        sum += score;
        squares += score * score;
    }
    double mean = sum / pairs, error = sqrt((squares / pairs - mean * mean) / (pairs - 1));
    printf("%-8s against %-8s %5.1f%% +- %3.1f (95%% confidence) in %ld games, %.2f ms a choice, "
           "longest %.0f\n",
           players[0].name, players[1].name, 100 * mean, 196 * error, games,
           1e3 * players[0].seconds / fmax(players[0].choices, 1), 1e3 * players[0].longest);
    return 0;
}
