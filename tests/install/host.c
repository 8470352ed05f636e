#include <rulebook/rulebook.h>

#include <stdio.h>

int main(void) {
    rbk_game *game = NULL;
    char position[64];
    int failed = rbk_game_new(RBK_SYSTEM_MAGISTER, NULL, NULL, &game, NULL) ||
                 rbk_game_play_text(game, "Kc3", NULL) ||
                 rbk_game_write_position(game, RBK_REFEREE, position, sizeof position, NULL);
    if (!failed)
        printf("%s %s\n", rbk_version_string(), position);
    rbk_game_free(game);
    return failed;
}
