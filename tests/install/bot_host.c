#include <rulebook/bots.h>
#include <rulebook/rulebook.h>

#include <stdio.h>

int main(void) {
    rbk_game *game = NULL;
    rbk_move move;
    int failed = rbk_game_new(RBK_SYSTEM_MAGISTER, NULL, NULL, &game, NULL) ||
                 rbk_game_set_position(game, "g2m1/5/5/3G1/M4 w", NULL) ||
                 rbk_bot_choose_move(game, NULL, &move, NULL) || rbk_game_play(game, move, NULL);
    printf("%s %s\n", rbk_result_key(rbk_game_result(game)), rbk_ending_key(rbk_game_ending(game)));
    rbk_game_free(game);
    return failed;
}
