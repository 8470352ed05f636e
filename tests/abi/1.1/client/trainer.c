/* A training harness that turns the board, with house rules and a search for its teacher. */
#include "../../1.0/client/check.h"

#include <rulebook/rulebook.h>

enum {
    SQUARES = 25,
    PLANES = 13,
    ACTIONS = 626,
    A2_A3 = 5 * SQUARES + 10,
    A4_A3 = 15 * SQUARES + 10,
    E2_E3 = 9 * SQUARES + 14,
    E4_E3 = 19 * SQUARES + 14
};

static void look_from_blacks_side(rbk_game *game) {
    uint8_t planes[PLANES][SQUARES], batched[PLANES][SQUARES], mask[ACTIONS];
    const rbk_move move = A2_A3;
    rbk_batch batch = {.size = sizeof batch,
                       .moves = &move,
                       .planes = batched[0],
                       .plane_flags = RBK_PLANES_TURNED};
    OK(rbk_game_step_batch(&game, 1, &batch, NULL));
    OK(rbk_game_write_planes(game, RBK_BLACK, RBK_PLANES_TURNED, planes[0], sizeof planes, NULL));
    CHECK(memcmp(planes, batched, sizeof planes) == 0);
    CHECK(planes[RBK_MAGISTER_ACOLYTE][5] && !planes[RBK_MAGISTER_ACOLYTE][15]);
    CHECK(planes[PLANES - 1][0] == 1);

    OK(rbk_game_write_turned_mask(game, mask, sizeof mask, NULL));
    CHECK(rbk_game_turned_move(game, E4_E3) == E2_E3 && mask[E2_E3]);
    CHECK(rbk_game_turned_move(game, A4_A3) == A2_A3 && !mask[A2_A3]);
}

static void find_a_win(rbk_search *search, rbk_game *game) {
    rbk_search_options options = {.size = sizeof options, .depth = 4};
    rbk_search_info info = {.size = sizeof info};
    OK(rbk_game_set_position(game, "m4/5/5/G4/3M1 w", NULL));
    OK(rbk_search_start(search, game, RBK_WHITE, &options, NULL));
    while (!info.done)
        OK(rbk_search_think(search, 100, &info));

    rbk_search_line line = {.size = sizeof line};
    rbk_move move, moves[RBK_SEARCH_MAX_LINE];
    OK(rbk_search_get_line(search, 0, &line));
    OK(rbk_search_list_line(search, 0, moves, COUNT(moves), NULL));
    OK(rbk_search_get_move(search, &move));
    CHECK(line.mate == 1 && line.expected == 1000 && line.move == move && moves[0] == move);
    OK(rbk_game_play(game, move, NULL));
    CHECK(rbk_game_result(game) == RBK_WHITE_WINS);
}

static void guess_the_spy(rbk_search *search) {
    rbk_game *game;
    rbk_move only, move;
    uint32_t beliefs[48];
    OK(rbk_game_new(RBK_SYSTEM_SASHAY, "quiet-limit=1", NULL, &game, NULL));
    OK(rbk_game_set_position(game, "m4m/1d2d1/ddsddd/6/6/DDDSDD/1D2D1/M4M w", NULL));
    OK(rbk_game_read_move(game, "a3a4", &only, NULL));
    OK(rbk_search_start(search, game, RBK_WHITE, NULL, NULL));
    OK(rbk_search_restrict(search, &only, 1, NULL));
    OK(rbk_search_think(search, 1000, NULL));
    OK(rbk_search_get_move(search, &move));
    OK(rbk_search_list_beliefs(search, RBK_BLACK, beliefs, COUNT(beliefs), NULL));
    CHECK(move == only && beliefs[32] > 0 && beliefs[32] < 1000 && beliefs[0] == 0);
    OK(rbk_game_play(game, move, NULL));
    CHECK(rbk_game_ending(game) == RBK_ENDING_QUIET_LIMIT);
    rbk_game_free(game);
}

int main(void) {
    rbk_game *game;
    rbk_search *search;
    rbk_search_info info = {.size = sizeof info};
    OK(rbk_game_new(RBK_SYSTEM_MAGISTER, "bare-magisters=draw", NULL, &game, NULL));
    OK(rbk_search_new(RBK_SEARCH_MIN_MEMORY, NULL, &search, NULL));
    look_from_blacks_side(game);
    find_a_win(search, game);
    OK(rbk_search_clear(search));
    OK(rbk_search_get_info(search, &info));
    CHECK(info.done && info.nodes == 0);
    guess_the_spy(search);
    rbk_search_free(search);
    rbk_game_free(game);
    return 0;
}
