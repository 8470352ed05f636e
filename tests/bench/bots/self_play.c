/* Plays the search against itself at a fixed number of nodes, and writes the positions to fit. */
#include "bots/openings.h"
#include "bots/search.h"
#include "sample.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    LONGEST_GAME = 240,
    MEMORY = 1 << 20
};

/* A position is worth a blend of its own score and those that followed, down to the result. */
static const float HINDSIGHT = 0.9F;
/* A distant win is worth a little less, which teaches the network to make progress. */
static const float PATIENCE = 0.995F;

/* The game as one viewer saw it. */
typedef struct story {
    node positions[LONGEST_GAME];
    bool is_scored[LONGEST_GAME];
    float scores[LONGEST_GAME];
    /* A search evaluates only calm positions, so only those are fitted. */
    bool is_calm[LONGEST_GAME];
} story;

/* Going on with a dead game would only fill the file with draws. */
static bool is_dead(const rbk_game *game, int score) {
    uint32_t quiet = rbk_game_quiet_plies(game), patience = rbk_sashay_of(game) ? 30 : 14;
    return quiet >= 2 * patience || (quiet >= patience && abs(score) < 20);
}

static void write_story(const story *told, int length, float for_white) {
    for (int ply = length - 1; ply >= 0; ply--) {
        float sign = told->positions[ply].turn == RBK_WHITE ? 1 : -1;
        for_white *= PATIENCE;
        if (told->is_scored[ply])
            for_white = HINDSIGHT * for_white + (1 - HINDSIGHT) * sign * told->scores[ply];
        sample written = {told->positions[ply], sign * for_white};
        if (told->is_calm[ply] && fwrite(&written, sizeof written, 1, stdout) != 1)
            exit(EXIT_FAILURE);
    }
}

static void play_game(rbk_game *game, rbk_search *search, const rbk_search_options *options) {
    static story stories[2];
    int viewers = rbk_sashay_of(game) ? 2 : 1, length = 0;
    float for_white = 0;
    for (bool goes_on = true; goes_on; length++) {
        int32_t turn = rbk_game_turn(game);
        story *own = &stories[turn % viewers], *other = &stories[!turn];
        if (viewers == 2) {
            insist(rbk_search_start(search, game, !turn, options, NULL));
            other->positions[length] = search->root.tree.frames[0].at;
            other->is_scored[length] = false;
        }
        rbk_search_line best = {.size = sizeof best};
        rbk_move_info move = {.size = sizeof move};
        /* A won game takes a deeper search to finish. */
        rbk_search_options now = *options;
        now.nodes *= fabsf(for_white) > 0.4F && rbk_game_quiet_plies(game) >= 6 ? 6 : 1;
        insist(rbk_search_start(search, game, turn, &now, NULL));
        insist(rbk_search_think(search, UINT64_MAX, NULL));
        insist(rbk_search_get_line(search, 0, &best));
        insist(rbk_game_check(game, best.move, &move, NULL));
        insist(rbk_game_play(game, best.move, NULL));
        own->positions[length] = search->root.tree.frames[0].at;
        own->is_scored[length] = true;
        own->scores[length] = (float)rbki_bot_expectation(best.score) / SURE;
        for (story *each = stories; each < stories + viewers; each++)
            each->is_calm[length] = !move.captured && !each->positions[length].is_threatened &&
                                    rbk_game_result(game) == RBK_ONGOING;
        for_white = own->scores[length] * (turn == RBK_WHITE ? 1.0F : -1.0F);
        goes_on = rbk_game_result(game) == RBK_ONGOING && length + 1 < LONGEST_GAME &&
                  !is_dead(game, best.score);
    }
    /* A lead in a game that was broken off counts for half: as a draw it unteaches slow wins. */
    static const float RESULTS[] = {[RBK_WHITE_WINS] = 1, [RBK_BLACK_WINS] = -1, [RBK_DRAW] = 0};
    for_white = rbk_game_result(game) ? RESULTS[rbk_game_result(game)] : for_white / 2;
    for (int i = 0; i < viewers; i++)
        write_story(&stories[i], length, for_white);
}

int main(int argc, char **argv) {
    int32_t system = argc == 5 ? system_named(argv[1]) : 0;
    if (!system) {
        fputs("usage: bench_self_play magister|sashay GAMES NODES SEED >SAMPLES\n", stderr);
        return 2;
    }
    uint64_t games = strtoull(argv[2], NULL, 10), random = strtoull(argv[4], NULL, 10);
    rbk_search_options options = {.size = sizeof options, .nodes = strtoull(argv[3], NULL, 10)};
    rbk_game *game;
    rbk_search *search;
    insist(rbk_game_new(system, system == RBK_SYSTEM_MAGISTER ? "bare-magisters=draw" : NULL, NULL,
                        &game, NULL));
    insist(rbk_search_new(MEMORY, NULL, &search, NULL));
    for (; games; games--) {
        /* Most openings are short. The long ones lead to lopsided games and odd endings. */
        uint32_t longest = rbk_random_below(&random, 4) ? 8 : 60;
        open_game(game, 2 + rbk_random_below(&random, longest), &random);
        options.seed = random;
        play_game(game, search, &options);
    }
    rbk_search_free(search);
    rbk_game_free(game);
    return fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
