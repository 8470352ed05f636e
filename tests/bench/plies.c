/*
 * Random games through the checked interface, beside the same games on the private path.
 * usage: bench_plies [magister|sashay], which with a game prints only the interface's plies a
 * second
 */
#include "measure.h"

#include "core/random.h"
#include "game/handle.h"

#include <rulebook/rulebook.h>

enum {
    ROUNDS = 9,
    GAMES = 4000,
    LONGEST = 200
};

typedef uint32_t player(rbk_game *game, uint64_t *random);

static uint32_t play_checked(rbk_game *game, uint64_t *random) {
    rbk_move moves[RBK_MAX_MOVES];
    size_t count;
    uint32_t plies = 0;
    for (; plies < LONGEST && rbk_game_result(game) == RBK_ONGOING; plies++) {
        must(rbk_game_list_moves(game, moves, RBK_MAX_MOVES, &count));
        must(rbk_game_play(game, moves[random_below(random, (uint32_t)count)], NULL));
    }
    return plies;
}

/* The generator alone: no lists, checks, history, repetitions or offers. */
static uint32_t play_unchecked(rbk_game *game, uint64_t *random) {
    state now = game->now;
    uint32_t plies = 0;
    for (; plies < LONGEST && now.moves.movers; plies++) {
        rbk_move move = game->generator->choose(&now.moves, random);
        game->generator->advance(&now, &game->options, packed_from(move), packed_to(move));
    }
    return plies;
}

static double plies_a_second(rbk_game *game, player *play) {
    uint64_t random = 1;
    double plies = 0, start = seconds();
    for (int i = 0; i < GAMES; i++) {
        must(rbk_game_reset(game, &random));
        plies += play(game, &random);
    }
    return plies / (seconds() - start);
}

int main(int argc, char **argv) {
    for (int32_t system = RBK_SYSTEM_MAGISTER; system <= RBK_SYSTEM_SASHAY; system++) {
        if (argc > 1 && strcmp(argv[1], rbk_system_key(system)) != 0)
            continue;
        rbk_game *game;
        must(rbk_game_new(system, NULL, NULL, &game, NULL));
        double checked[ROUNDS], unchecked[ROUNDS], costs[ROUNDS];
        for (int round = 0; round < ROUNDS; round++) {
            checked[round] = plies_a_second(game, play_checked);
            unchecked[round] = plies_a_second(game, play_unchecked);
            costs[round] = unchecked[round] / checked[round];
        }
        if (argc > 1)
            printf("%.0f\n", median(checked, ROUNDS));
        else
            printf("%s random games: %.1f million plies a second checked, %.1f million on the "
                   "private path; a ply costs %.2f times as much\n",
                   rbk_system_key(system), median(checked, ROUNDS) / 1e6,
                   median(unchecked, ROUNDS) / 1e6, median(costs, ROUNDS));
        rbk_game_free(game);
    }
    return 0;
}
