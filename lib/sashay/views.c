#include "sashay/views.h"

#include "game/history.h"
#include "game/play.h"
#include "game/random_bit.h"
#include "sashay/handle.h"
#include "sashay/start.h"

uint64_t rbk_sashay_suspects(const rbk_sashay *sashay, int32_t side) {
    if (!sashay || !is_side(side))
        return 0;
    return rbki_sashay_suspects(&sashay->game, side, sashay->game.known);
}

static cells pick_one(cells set, uint64_t *random) {
    return bit(nth_bit(set, random_below(random, (uint32_t)count_bits(set))));
}

static cells pair_moved(const rbk_game *game, uint32_t ply) {
    action moved = pieces_action_of(game->rules, game->history.notes[ply].move);
    return pair_of(moved.from, moved.to);
}

static cells dancers_on(sashay_board board, int side) {
    return pieces_of(board, side) & ~board.masters;
}

/*
 * Works out the suspects that a viewer would have who does not know the Spy of `side`, though this
 * game does. Any Dancer may be the Spy until it is captured or stands on its last rank.
 */
static cells suspects_from_history(const rbk_game *game, int side) {
    position start = position_at(game, 0);
    cells before = dancers_on(board_of(&start), side), suspects = before & ~last_rank(side);
    for (uint32_t ply = 0, plies = game->history.plies; ply < plies; ply++) {
        const void *next =
            ply + 1 < plies ? stored_position(game, ply + 1) : game->now.position.words;
        cells after = dancers_on(board_of(next), side), changed = before ^ after;
        /*
         * The cells that changed are normally the two of a Dancer's move. If more than one Dancer
         * has left its cell, a capture is mixed in, so the move is read from the history.
         */
        if (UNLIKELY(has_several(changed & before)))
            changed = pair_moved(game, ply);
        suspects = trade(suspects, changed) & after & ~last_rank(side);
        before = after;
    }
    return suspects;
}

uint64_t rbki_sashay_suspects(const rbk_game *game, int side, unsigned known) {
    sashay_board board = board_of(&game->now.position);
    bool knows_more = has_bit(game->known & ~known, side);
    if (knows_more && game->awaited)
        return 0;
    return squares_of(knows_more ? suspects_from_history(game, side)
                                 : board.suspects & pieces_of(board, side));
}

/* During setup, invents a setup for each side that has set up but is hidden from the view. */
static void guess_camps(rbk_game *game, uint64_t *random) {
    sashay_board board = board_of(&game->now.position);
    for (uint64_t unseen = BOTH_SIDES & ~game->known & ~game->awaited; unseen;)
        board = joined(board, rbki_sashay_random_camp(take_bit(&unseen), random));
    store_board(&game->now.position, board);
}

/*
 * Picks one suspect of each side as its Spy. Then it follows those two Dancers back through the
 * history, so that every stored position agrees and moves can be undone.
 */
static void guess_among_suspects(rbk_game *game, uint64_t *random) {
    /*
     * A move that ended the game may have captured a side's last suspect. The Spies are then picked
     * in the position before that move, and the move is made again.
     */
    uint32_t plies = game->history.plies;
    int ending = game->now.outcome.ending;
    bool spy_ended_it = is_over(game) && !game->declared && ending != RBK_ENDING_MOVE_LIMIT &&
                        ending != RBK_ENDING_QUIET_LIMIT;
    uint32_t last = plies - spy_ended_it;
    position at = position_at(game, last);
    sashay_board board = board_of(&at);
    cells spies = pick_one(board.suspects & board.white, random);
    board.suspects = spies |= pick_one(board.suspects & ~board.white, random);

    if (spy_ended_it) {
        store_board(stored_position(game, last), board);
        make_move(&board, pair_moved(game, last));
    }
    store_board(&game->now.position, board);
    for (uint32_t ply = last; ply-- > 0;) {
        board = board_of(stored_position(game, ply));
        board.suspects = spies = trade(spies, pair_moved(game, ply));
        store_board(stored_position(game, ply), board);
    }
}

void rbki_sashay_guess_spies(rbk_game *game, uint64_t *random) {
    if (game->awaited)
        guess_camps(game, random);
    else
        guess_among_suspects(game, random);
}
