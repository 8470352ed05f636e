#include <rulebook/magister.h>
#include <stdio.h>

int main(void) {
    rbk_magister *magister;
    if (rbk_magister_new(NULL, NULL, &magister, NULL) != RBK_OK)
        return 1;
    rbk_game *game = rbk_magister_game(magister);

    /* Every move is checked. A refused one changes nothing, and says why. */
    const char *moves[] = {"Kc3", "a4a2", "bxc3"};
    for (int i = 0; i < 3; i++) {
        rbk_error error = {.size = sizeof error};
        if (rbk_game_play_text(game, moves[i], &error) != RBK_OK)
            printf("%s is refused: %s\n", moves[i], error.message);
    }

    char position[64];
    rbk_game_write_position(game, RBK_SPECTATOR, position, sizeof position, NULL);
    puts(position); /* gksmb/a1aaa/2a2/AAAAA/G1SMB w */
    rbk_magister_free(magister);
    return 0;
}
