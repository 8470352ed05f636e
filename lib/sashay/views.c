#include "sashay/views.h"

#include "core/random.h"
#include "game/history.h"
#include "game/play.h"
#include "sashay/handle.h"
#include "sashay/start.h"

uint64_t rbk_sashay_suspects(const rbk_sashay *sashay, int32_t side) {
    if (!sashay || !is_side(side))
        return 0;
    hall board = hall_of(&sashay->game.now.position);
    return squares_of(board.suspects & party(board, side));
}

static cells pick_one(cells set, uint64_t *random) {
    for (uint32_t skip = random_below(random, (uint32_t)count_bits(set)); skip; skip--)
        set &= set - 1;
    return keep_lowest_bit(set);
}

static cells pair_moved(const rbk_game *game, uint32_t ply) {
    action moved = action_of(game->rules, game->history.notes[ply].move);
    return pair_of(moved.from, moved.to);
}

static void guess_camps(rbk_game *game, uint64_t *random) {
    hall board = hall_of(&game->now.position);
    for (uint64_t unseen = BOTH_SIDES & ~game->known & ~game->awaited; unseen;)
        board = joined(board, rbki_sashay_random_camp(take_bit(&unseen), random));
    store_hall(&game->now.position, board);
}

/* Picks a suspect of each side, and follows the two back through the history. */
static void guess_among_suspects(rbk_game *game, uint64_t *random) {
    /* A move that ended the game may have taken every suspect off the board. */
    uint32_t plies = game->history.plies;
    int ending = game->now.outcome.ending;
    bool spy_ended_it = is_over(game) && !game->declared && ending != RBK_ENDING_MOVE_LIMIT &&
                        ending != RBK_ENDING_QUIET_LIMIT;
    uint32_t last = plies - spy_ended_it;
    position at = position_at(game, last);
    hall board = hall_of(&at);
    cells spies = pick_one(board.suspects & board.white, random);
    board.suspects = spies |= pick_one(board.suspects & ~board.white, random);

    if (spy_ended_it) {
        store_hall(stored_position(game, last), board);
        make_move(&board, pair_moved(game, last));
    }
    store_hall(&game->now.position, board);
    for (uint32_t ply = last; ply-- > 0;) {
        board = hall_of(stored_position(game, ply));
        board.suspects = spies = trade(spies, pair_moved(game, ply));
        store_hall(stored_position(game, ply), board);
    }
}

void rbki_sashay_guess_spies(rbk_game *game, uint64_t *random) {
    if (game->awaited)
        guess_camps(game, random);
    else
        guess_among_suspects(game, random);
}
