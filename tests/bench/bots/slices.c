/* Times each slice of a search that thinks as a game at 60 frames a second would have it. */
#include "../measure.h"
#include "bots/match.h"

enum {
    SLICE = 500,
    SLICES_A_MOVE = 60,
    SLICES = 100 * SLICES_A_MOVE
};

static void time_slices(int32_t system) {
    static double times[SLICES];
    rbk_game *game = game_at(system, match_rules(system), NULL);
    rbk_search *search;
    must(rbk_search_new(0, NULL, &search, NULL));
    uint64_t random = 1, nodes = 0;
    double total = 0;
    open_game(game, 2, &random);
    for (int count = 0; count < SLICES;) {
        if (rbk_game_result(game) != RBK_ONGOING)
            open_game(game, 2, &random);
        rbk_search_info info = {.size = sizeof info};
        for (int i = 0; i < SLICES_A_MOVE && count < SLICES && !info.done; i++) {
            double start = seconds();
            if (i == 0)
                must(rbk_search_start(search, game, rbk_game_turn(game), NULL, NULL));
            must(rbk_search_think(search, SLICE, &info));
            total += times[count++] = seconds() - start;
        }
        nodes += info.nodes;
        rbk_move move;
        must(rbk_search_get_move(search, &move));
        must(rbk_game_play(game, move, NULL));
    }
    double middle = median(times, SLICES);
    printf("%-8s %d slices of %d nodes: median %.2f ms, longest %.2f ms; %.1f million nodes a "
           "second\n",
           rbk_system_key(system), SLICES, SLICE, 1e3 * middle, 1e3 * times[SLICES - 1],
           (double)nodes / total / 1e6);
    rbk_search_free(search);
    rbk_game_free(game);
}

int main(void) {
    time_slices(RBK_SYSTEM_MAGISTER);
    time_slices(RBK_SYSTEM_SASHAY);
    return 0;
}
