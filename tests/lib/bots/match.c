#include "match.h"

#include <time.h>

rbk_move choice_of(player *chooser, const rbk_game *game, uint64_t seed) {
    if (!chooser->level)
        return random_move(game, &seed);
    rbk_bot_options options = {sizeof options, chooser->level, seed, chooser->nodes};
    rbk_move move;
    clock_t start = clock();
    insist(rbk_bot_choose_move(game, &options, &move, NULL));
    double taken = (double)(clock() - start) / CLOCKS_PER_SEC;
    chooser->seconds += taken;
    chooser->longest = taken > chooser->longest ? taken : chooser->longest;
    chooser->moves++;
    return move;
}

rbk_game *game_at(int32_t system, const char *rules, const char *position) {
    rbk_game *game;
    insist(rbk_game_new(system, rules, NULL, &game, NULL));
    if (position)
        insist(rbk_game_set_position(game, position, NULL));
    return game;
}

const char *match_rules(int32_t system) {
    return system == RBK_SYSTEM_MAGISTER ? "quiet-limit=50 bare-magisters=draw" : "quiet-limit=100";
}

void play_out(rbk_game *game, player *white, player *black, uint64_t seed) {
    while (rbk_game_result(game) == RBK_ONGOING) {
        player *mover = rbk_game_turn(game) == RBK_WHITE ? white : black;
        rbk_game *view;
        insist(rbk_game_view(game, rbk_game_turn(game), &view, NULL));
        rbk_move move = choice_of(mover, view, rbk_random_below(&seed, UINT32_MAX));
        insist(rbk_game_play(game, move, NULL));
        rbk_game_free(view);
    }
}

tally play_match(int32_t system, const char *rules, player *first, player *second, int games) {
    tally counts = {0};
    rbk_game *game = game_at(system, rules, NULL);
    for (int round = 0; round < games; round++) {
        uint64_t opening = (uint64_t)round / 2;
        open_game(game, system == RBK_SYSTEM_MAGISTER ? 2 : 0, &opening);
        int swapped = round % 2;
        play_out(game, swapped ? second : first, swapped ? first : second, (uint64_t)round);
        int32_t result = rbk_game_result(game);
        if (result == RBK_DRAW)
            counts.draws++;
        else if (result == (swapped ? RBK_BLACK_WINS : RBK_WHITE_WINS))
            counts.wins++;
        else
            counts.losses++;
    }
    rbk_game_free(game);
    return counts;
}
