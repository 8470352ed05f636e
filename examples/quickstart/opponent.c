#include <rulebook/rulebook.h>
#include <stdio.h>

enum {
    NODES_PER_FRAME = 2000
};

static void play_and_tell(rbk_game *game, rbk_move move) {
    rbk_move_info info = {.size = sizeof info};
    char words[200];
    rbk_game_check(game, move, &info, NULL);
    rbk_game_describe_move(game, &info, words, sizeof words, NULL);
    printf("%s: %s\n", rbk_side_key(info.side), words);
    rbk_game_play(game, move, NULL);
}

/* This stands for your input. It always takes the first legal move. */
static void update_person(rbk_game *game) {
    rbk_move moves[RBK_MAX_MOVES];
    rbk_game_list_moves(game, moves, RBK_MAX_MOVES, NULL);
    play_and_tell(game, moves[0]);
}

/* Thinks for one frame. `revision` remembers which position the search is on. */
static void update_opponent(rbk_game *game, rbk_search *search, uint64_t *revision) {
    if (*revision != rbk_game_revision(game)) {
        rbk_search_options options = {.size = sizeof options, .level = RBK_BOT_HARD, .seed = 1};
        rbk_search_start(search, game, RBK_BLACK, &options, NULL);
        *revision = rbk_game_revision(game);
    }
    rbk_search_info info = {.size = sizeof info};
    rbk_search_think(search, NODES_PER_FRAME, &info);
    rbk_move move;
    if (info.done && rbk_search_get_move(search, &move) == RBK_OK)
        play_and_tell(game, move);
}

int main(void) {
    rbk_game *game = NULL;
    rbk_search *search = NULL;
    if (rbk_game_new(RBK_SYSTEM_MAGISTER, "move-limit=200", NULL, &game, NULL) != RBK_OK ||
        rbk_search_new(0, NULL, &search, NULL) != RBK_OK) {
        rbk_game_free(game);
        return 1;
    }

    uint64_t revision = 0;
    while (rbk_game_result(game) == RBK_ONGOING) {
        if (rbk_game_turn(game) == RBK_WHITE)
            update_person(game);
        else
            update_opponent(game, search, &revision);
        /* Draw your frame here. */
    }

    char result[100];
    rbk_game_describe_result(game, result, sizeof result, NULL);
    puts(result);
    rbk_search_free(search);
    rbk_game_free(game);
    return 0;
}
