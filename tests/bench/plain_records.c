/*
 * usage: bench_plain_records magister|sashay
 * Stores and loads games that have no annotations, for counting instructions against release 1.0.
 */
#include "measure.h"

#include <rulebook/rulebook.h>

#include <string.h>

enum {
    GAMES = 100,
    PLIES = 80
};

/* Each release must do the same work, so moves are chosen by number and not by their place in a
 * list. */
static void play_a_game(rbk_game *game, uint64_t *random) {
    rbk_game_info info = {.size = sizeof info};
    must(rbk_game_get_info(game, &info));
    while (rbk_game_plies(game) < PLIES && !rbk_game_result(game))
        rbk_game_play(game, rbk_random_below(random, info.action_count), NULL);
}

int main(int argc, char **argv) {
    static const char *const TAGS[] = {"Event", "Site", "Date", "Round", "White", "Black"};
    int32_t system =
        argc > 1 && strcmp(argv[1], "sashay") == 0 ? RBK_SYSTEM_SASHAY : RBK_SYSTEM_MAGISTER;
    uint64_t random = 1;
    for (int i = 0; i < GAMES; i++) {
        rbk_game *game, *copy;
        must(rbk_game_new(system, NULL, NULL, &game, NULL));
        if (system == RBK_SYSTEM_SASHAY)
            must(rbk_game_set_position(game, "m4m/1d2d1/ddsddd/6/6/DDDSDD/1D2D1/M4M w", NULL));
        for (size_t tag = 0; tag < sizeof TAGS / sizeof *TAGS; tag++)
            must(rbk_game_set_tag(game, TAGS[tag], "A dozen bytes", NULL));
        play_a_game(game, &random);

        char bytes[4096];
        size_t size;
        must(rbk_game_clone(game, &copy, NULL));
        must(rbk_game_write_record(game, RBK_REFEREE, bytes, sizeof bytes, &size, NULL));
        must(rbk_game_load_record(copy, bytes, size - 1, NULL, NULL));
        must(rbk_game_write_save(game, RBK_REFEREE, bytes, sizeof bytes, &size));
        must(rbk_game_load_save(copy, bytes, size, NULL));
        rbk_game_free(copy);
        rbk_game_free(game);
    }
    return 0;
}
