/* A training harness and the bots. */
#include "check.h"

#include <rulebook/bots.h>
#include <rulebook/rulebook.h>

enum {
    GAMES = 2,
    ACTIONS = 626,
    PLANES = 12,
    B1_C3 = 37,
    A2_A3 = 135
};

static void look_at_the_start(const rbk_game *game) {
    uint8_t mask[ACTIONS];
    uint64_t pieces[PLANES], count, legal = 0, random = 1;
    OK(rbk_game_write_mask(game, mask, sizeof mask, NULL));
    for (int move = 0; move < ACTIONS; move++)
        legal += mask[move];
    OK(rbk_game_perft(game, 1, &count, NULL));
    CHECK(count == 7 && legal == 7 && mask[B1_C3]);
    OK(rbk_game_list_pieces(game, RBK_REFEREE, pieces, PLANES, NULL));
    CHECK(pieces[RBK_MAGISTER_ACOLYTE] == 0x3E0);

    rbk_playout playout = {.size = sizeof playout};
    OK(rbk_game_playout(game, &random, 1, &playout, NULL));
    CHECK(playout.plies == 1 && playout.result == RBK_ONGOING && rbk_game_plies(game) == 0);
}

static void step_together(rbk_game *const *games) {
    rbk_move moves[GAMES] = {B1_C3, 0};
    int32_t turns[GAMES];
    uint64_t pieces[GAMES][PLANES];
    rbk_batch batch = {.size = sizeof batch, .moves = moves, .turns = turns, .pieces = pieces[0]};
    rbk_error error = {.size = sizeof error};
    CHECK(rbk_game_step_batch(games, GAMES, &batch, &error) == RBK_ILLEGAL_MOVE);
    CHECK(error.subject == 1 && rbk_game_plies(games[0]) == 0);

    moves[1] = A2_A3;
    OK(rbk_game_step_batch(games, GAMES, &batch, NULL));
    CHECK(turns[0] == RBK_BLACK && turns[1] == RBK_BLACK);
    CHECK(pieces[0][RBK_MAGISTER_GRIFFIN_KNIGHT] == SQUARE_SET(12));
    CHECK(pieces[1][RBK_MAGISTER_ACOLYTE] == 0x7C0);
}

static void ask_the_bots(rbk_game *game) {
    rbk_bot_options options = {.size = sizeof options, .level = RBK_BOT_EASY, .seed = 7};
    rbk_move move;
    int32_t accepts = -1;
    char setup[32];
    SAME(rbk_bot_level_key(options.level), "easy");
    OK(rbk_bot_choose_move(game, &options, &move, NULL));
    OK(rbk_game_play(game, move, NULL));
    OK(rbk_bot_answer_offer(game, RBK_WHITE, &options, &accepts, NULL));
    CHECK(accepts == 0 || accepts == 1);
    OK(rbk_bot_write_setup(RBK_BLACK, 7, setup, sizeof setup, NULL));
    OK(rbk_sashay_check_setup(RBK_BLACK, setup, NULL, NULL));
}

int main(void) {
    rbk_game *games[GAMES];
    for (int i = 0; i < GAMES; i++)
        OK(rbk_game_new(RBK_SYSTEM_MAGISTER, "mate=draws", NULL, &games[i], NULL));
    look_at_the_start(games[0]);
    step_together(games);
    ask_the_bots(games[0]);
    for (int i = 0; i < GAMES; i++)
        rbk_game_free(games[i]);
    return 0;
}
