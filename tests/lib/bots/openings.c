#include "openings.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void insist(rbk_status status) {
    if (status != RBK_OK) {
        (void)fprintf(stderr, "refused: %s\n", rbk_status_key(status));
        abort();
    }
}

int32_t system_named(const char *word) {
    for (int32_t system = RBK_SYSTEM_MAGISTER; system <= RBK_SYSTEM_SASHAY; system++)
        if (strcmp(word, rbk_system_key(system)) == 0)
            return system;
    return 0;
}

rbk_move random_move(const rbk_game *game, uint64_t *random) {
    rbk_move moves[RBK_MAX_MOVES];
    size_t count;
    insist(rbk_game_list_moves(game, moves, RBK_MAX_MOVES, &count));
    return moves[rbk_random_below(random, (uint32_t)count)];
}

void open_game(rbk_game *game, uint32_t plies, uint64_t *random) {
    do {
        insist(rbk_game_reset(game, NULL));
        for (int32_t side = RBK_WHITE; rbk_sashay_of(game) && side <= RBK_BLACK; side++) {
            char setup[32];
            uint64_t seed = rbk_random_below(random, UINT32_MAX);
            insist(rbk_bot_write_setup(side, seed, setup, sizeof setup, NULL));
            insist(rbk_sashay_set_up(rbk_sashay_of(game), side, setup, NULL));
        }
        while (rbk_game_plies(game) < plies && rbk_game_result(game) == RBK_ONGOING)
            insist(rbk_game_play(game, random_move(game, random), NULL));
    } while (rbk_game_result(game) != RBK_ONGOING);
}
