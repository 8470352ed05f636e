#include <rulebook/sashay.h>
#include <stdio.h>

int main(void) {
    rbk_sashay *sashay;
    if (rbk_sashay_new(NULL, NULL, &sashay, NULL) != RBK_OK)
        return 1;
    rbk_game *game = rbk_sashay_game(sashay), *view = NULL;

    /* The host keeps the full game. A player gets a view, which lacks the other side's Spy. */
    rbk_error error = {.size = sizeof error};
    if (rbk_sashay_set_up(sashay, RBK_WHITE, "DDDSDD/1D2D1/M4M", &error) != RBK_OK ||
        rbk_sashay_set_up(sashay, RBK_BLACK, "m4m/1d2d1/ddsddd", &error) != RBK_OK ||
        rbk_game_play_text(game, "a3a4", &error) != RBK_OK ||
        rbk_game_view(game, RBK_BLACK, &view, &error) != RBK_OK) {
        fprintf(stderr, "%s\n", error.message);
        rbk_sashay_free(sashay);
        return 1;
    }

    /* Not even the referee can get White's Spy out of Black's view. */
    char position[64];
    rbk_game_write_position(view, RBK_REFEREE, position, sizeof position, NULL);
    puts(position); /* m4m/1d2d1/ddsddd/6/D5/1DDDDD/1D2D1/M4M b */

    /* The player chooses from the view, and the host submits the move in that player's name. */
    rbk_move moves[RBK_MAX_MOVES];
    rbk_status status = rbk_game_list_moves(view, moves, RBK_MAX_MOVES, NULL);
    if (status == RBK_OK)
        status = rbk_game_submit(game, RBK_BLACK, moves[0], rbk_game_revision(view), NULL);
    puts(rbk_status_key(status));

    rbk_game_free(view);
    rbk_sashay_free(sashay);
    return status != RBK_OK;
}
