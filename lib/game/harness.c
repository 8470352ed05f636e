/* Playouts and move counts. */
#include "core/sized.h"
#include "game/house_rules.h"
#include "game/play.h"
#include "game/view.h"

/* The generator's play_out ignores house rules, so this slower loop applies them after each ply. */
static uint32_t play_out_by_house_rules(const rbk_game *game, state *now, uint64_t *random,
                                        uint32_t max_plies) {
    uint32_t plies = 0, quiet_plies = rbk_game_quiet_plies(game);
    for (; now->moves.movers && plies < max_plies; plies++) {
        position before = now->position;
        rbk_move move = game->generator->choose(&now->moves, random);
        game->generator->advance(now, &game->options, packed_from(move), packed_to(move));
        quiet_plies = rbki_follow_house_rules(game, &before, now, quiet_plies);
    }
    return plies;
}

rbk_status rbk_game_playout(const rbk_game *game, uint64_t *random, uint32_t max_plies,
                            rbk_playout *playout, rbk_error *error) {
    if (!game || !random || !rbki_sized_is_valid(playout))
        return FAIL_PLAINLY(error, RBK_INVALID_ARGUMENT);
    if (max_plies > RBK_MAX_PLIES)
        return FAIL(error, RBK_LIMIT, "plies", "a playout has at most %d plies", RBK_MAX_PLIES);
    TRY(rbki_require_full_game(game, error));
    TRY(rbki_require_setups(game, error));
    state now = game->now;
    uint32_t limit = game->options.move_limit, plies = 0;
    if (limit && limit - game->history.plies < max_plies)
        max_plies = limit - game->history.plies;
    if (now.moves.movers && max_plies) {
        plies = game->options.has_house_rules
                    ? play_out_by_house_rules(game, &now, random, max_plies)
                    : game->generator->play_out(&now, &game->options, random, max_plies);
        apply_move_limit(&now, &game->options, game->history.plies + plies);
    }
    /*
     * A running game has no move only if a draw is requested and no move can decline it. The side
     * to move must then accept.
     */
    if (!now.moves.movers && !now.outcome.result)
        now.outcome = draw_by(RBK_ENDING_REPETITION);
    rbk_playout ended = {
        .result = now.outcome.result, .ending = now.outcome.ending, .plies = plies};
    return rbki_sized_write(playout, &ended, sizeof ended);
}

/* The generator's perft ignores house rules, so this slower count stops wherever one draws. */
static uint64_t perft_by_house_rules(const rbk_game *game, const state *now, uint32_t quiet_plies,
                                     unsigned depth) {
    rbk_move moves[RBK_MAX_MOVES];
    const rbk_move *end = pack_moves(&now->moves, moves);
    if (depth == 1)
        return (uint64_t)(end - moves);
    uint64_t count = 0;
    for (const rbk_move *move = moves; move < end; move++) {
        state next = *now;
        game->generator->advance(&next, &game->options, packed_from(*move), packed_to(*move));
        uint32_t quiet = rbki_follow_house_rules(game, &now->position, &next, quiet_plies);
        count += perft_by_house_rules(game, &next, quiet, depth - 1);
    }
    return count;
}

rbk_status rbk_game_perft(const rbk_game *game, uint32_t depth, uint64_t *count, rbk_error *error) {
    if (!game || !count)
        return FAIL_PLAINLY(error, RBK_INVALID_ARGUMENT);
    if (depth > RBK_MAX_PERFT_DEPTH)
        return FAIL(error, RBK_LIMIT, "perft-depth", "perft goes at most %d plies deep",
                    RBK_MAX_PERFT_DEPTH);
    TRY(rbki_require_full_game(game, error));
    TRY(rbki_require_setups(game, error));
    uint32_t limit = game->options.move_limit;
    if (depth == 0)
        *count = 1;
    else if (limit && game->history.plies + depth > limit)
        *count = 0;
    else if (game->options.has_house_rules)
        *count = perft_by_house_rules(game, &game->now, rbk_game_quiet_plies(game), depth);
    else
        *count = game->generator->perft(&game->now, &game->options, depth);
    return RBK_OK;
}
