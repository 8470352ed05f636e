#include "match/game.h"

#include "errors.h"

#include <rulebook/duel_bots.h>

static uint64_t random_seed(uint64_t *random) {
    uint64_t high = rbk_random_below(random, UINT32_MAX);
    return high << 32 | rbk_random_below(random, UINT32_MAX);
}

rbk_status deal_game(const match *self, uint32_t number, match_game *game, rbk_error *error) {
    const match_settings *chosen = &self->settings;
    rbk_duel_options options = chosen->options;
    if (!options.first_player)
        options.first_player = 2 - number % 2;
    /* The match's seed is scrambled first, so that matches with nearby seeds share no games. */
    uint64_t seed = chosen->seed;
    *game = (match_game){.first_player = options.first_player,
                         .level = chosen->level,
                         .random = random_seed(&seed) + number};
    return rbk_duel_new(self->cards, self->decks[0], self->decks[1], random_seed(&game->random),
                        &options, NULL, &game->duel, error);
}

rbk_status advance_game(match_game *game, rbk_error *error) {
    rbk_duel_move move;
    if (game->level == AT_RANDOM) {
        uint32_t index = rbk_random_below(&game->random, rbk_duel_count_moves(game->duel));
        move = rbk_duel_move_at(game->duel, index);
    } else {
        /* With one seed for the whole game, a card's choices suit the plan behind its play. */
        rbk_bot_options options = {
            .size = sizeof options, .level = game->level, .seed = game->random};
        if (rbk_bot_choose_duel_move(game->duel, &options, &move, error) != RBK_OK)
            return error->status;
    }
    return rbk_duel_play(game->duel, move, error);
}

game_summary *play_game(const match *self, uint32_t number, const _Atomic bool *is_cancelled) {
    game_summary *summary = need_memory(malloc(sizeof *summary));
    *summary = (game_summary){.number = number, .error.size = sizeof summary->error};
    match_game game;
    log_reader reader = {0};
    rbk_status status = deal_game(self, number, &game, &summary->error);
    /* The log is read after each move, since that of a very long duel drops its oldest events. */
    for (; status == RBK_OK; status = advance_game(&game, &summary->error)) {
        enter_deeds(&summary->masteries, &reader, rbk_duel_table(game.duel));
        if (!rbk_duel_turn(game.duel) || *is_cancelled)
            break;
    }
    summary->error.status = status;
    summary->first_player = game.first_player;
    summary->turns = reader.turn;
    summary->result = rbk_duel_result(game.duel);
    summary->ending = rbk_duel_ending(game.duel);
    rbk_duel_free(game.duel);
    if (status != RBK_OK || summary->result != RBK_DUEL_RESULT_ONGOING)
        return summary;
    free_summary(summary);
    return NULL;
}

void free_summary(game_summary *summary) {
    if (summary)
        free_ledger(&summary->masteries);
    free(summary);
}
