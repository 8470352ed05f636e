#include "match.h"

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

void insist(rbk_status status) {
    if (status != RBK_OK) {
        (void)fprintf(stderr, "refused: %s\n", rbk_status_key(status));
        abort();
    }
}

static rbk_move ask_bot(const player *self, const rbk_game *view, uint64_t seed) {
    rbk_bot_options options = {sizeof options, self->level, seed, self->nodes};
    rbk_move move;
    insist(rbk_bot_choose_move(view, &options, &move, NULL));
    return move;
}

static rbk_move pick_at_random(const player *self, const rbk_game *view, uint64_t seed) {
    (void)self;
    rbk_move moves[RBK_MAX_MOVES];
    size_t count;
    insist(rbk_game_list_moves(view, moves, RBK_MAX_MOVES, &count));
    return moves[rbk_random_below(&seed, (uint32_t)count)];
}

player bot(int32_t level) {
    return (player){ask_bot, level, 0};
}

player random_player(void) {
    return (player){pick_at_random, 0, 0};
}

rbk_game *game_at(int32_t system, const char *position) {
    rbk_game *game;
    insist(rbk_game_new(system, "move-limit=300", NULL, &game, NULL));
    if (position)
        insist(rbk_game_set_position(game, position, NULL));
    return game;
}

/* Two Magisters and one more piece: nobody can force a win, so playing on only costs time. */
static bool is_dead(const rbk_game *game) {
    int pieces = 0;
    for (int32_t square = 0; square < 25 && pieces <= 3; square++)
        pieces += rbk_game_piece_at(game, RBK_REFEREE, square, NULL) != RBK_NONE;
    return rbk_magister_of(game) && pieces <= 3 && rbk_game_result(game) == RBK_ONGOING;
}

void play_out(rbk_game *game, const player *white, const player *black, uint64_t seed) {
    while (rbk_game_result(game) == RBK_ONGOING) {
        const player *mover = rbk_game_turn(game) == RBK_WHITE ? white : black;
        rbk_game *view;
        insist(rbk_game_view(game, rbk_game_turn(game), &view, NULL));
        rbk_move move = mover->choose(mover, view, rbk_random_below(&seed, UINT32_MAX));
        insist(rbk_game_play(game, move, NULL));
        rbk_game_free(view);
        if (is_dead(game))
            insist(rbk_game_end(game, RBK_DRAW, RBK_ENDING_ADJUDICATION, NULL));
    }
}

/* Games are paired: both players get each setup, or each pair of random opening moves. */
static rbk_game *open_game(int32_t system, uint64_t seed) {
    rbk_game *game = game_at(system, NULL);
    for (int32_t side = RBK_WHITE; side <= RBK_BLACK; side++) {
        uint64_t side_seed = 2 * seed + (uint64_t)side;
        char setup[32];
        if (system == RBK_SYSTEM_MAGISTER) {
            insist(rbk_game_play(game, pick_at_random(NULL, game, side_seed), NULL));
        } else {
            insist(rbk_bot_write_setup(side, side_seed, setup, sizeof setup, NULL));
            insist(rbk_sashay_set_up(rbk_sashay_of(game), side, setup, NULL));
        }
    }
    return game;
}

tally play_match(int32_t system, player first, player second, int games) {
    tally counts = {0};
    for (int round = 0; round < games; round++) {
        rbk_game *game = open_game(system, (uint64_t)round / 2);
        int swapped = round % 2;
        play_out(game, swapped ? &second : &first, swapped ? &first : &second, (uint64_t)round);
        int32_t result = rbk_game_result(game);
        if (result == RBK_DRAW)
            counts.draws++;
        else if (result == (swapped ? RBK_BLACK_WINS : RBK_WHITE_WINS))
            counts.wins++;
        else
            counts.losses++;
        rbk_game_free(game);
    }
    return counts;
}
