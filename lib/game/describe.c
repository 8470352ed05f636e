#include "game/describe.h"

#include "core/sized.h"
#include "game/history.h"
#include "game/house_rules.h"
#include "game/play.h"

rbk_move_info rbki_describe_move(const rbk_game *game, const position *before, int side,
                                 rbk_move move, outcome end) {
    const game_rules *rules = game->rules;
    action act = action_of(rules, move);
    rbk_move_info info = {.move = move,
                          .side = side,
                          .flags = act.flags,
                          .from = act.from,
                          .to = act.to,
                          .piece = RBK_NONE,
                          .captured_piece = RBK_NONE,
                          .result = end.result,
                          .ending = end.ending};
    rbk_game_write_move(game, move, info.notation, sizeof info.notation, NULL);
    if (act.flags & RBK_MOVE_ACCEPTS)
        return info;

    info.path[info.path_length++] = (uint8_t)act.from;
    info.path[info.path_length++] = (uint8_t)act.to;
    rules->describe(game, before, &info);
    return info;
}

/*
 * Describes a move that is made after the first `ply` plies, and says whether it repeats a board.
 */
static rbk_move_info describe(const rbk_game *game, uint32_t ply, rbk_move move, outcome end) {
    const repetition_rules *repetition = game->rules->repetition;
    position before = position_at(game, ply);
    rbk_move_info info = rbki_describe_move(game, &before, turn_at(game, ply), move, end);
    if (repetition && info.from != RBK_NONE && repetition->repeats(game, ply, info.from, info.to))
        info.flags |= RBK_MOVE_REPEATS;
    return info;
}

/* The outcome that a legal move would bring about, as far as a preview may tell it. */
static outcome foresee(const rbk_game *game, action act) {
    if (act.flags & RBK_MOVE_ACCEPTS)
        return draw_by(draw_to_accept(game, game->now.turn));
    /* A preview must not say whether the move ends the game, since that would give a Spy away. */
    if (has_secrets(game->rules))
        return (outcome){0};
    state next = game->now;
    game->generator->advance(&next, &game->options, act.from, act.to);
    if (game->options.has_house_rules)
        rbki_follow_house_rules(game, &game->now.position, &next, rbk_game_quiet_plies(game));
    apply_move_limit(&next, &game->options, game->history.plies + 1);
    return next.outcome;
}

rbk_status rbki_preview_move(const rbk_game *game, rbk_move move, rbk_move_info *preview,
                             rbk_error *error) {
    TRY(rbki_sized_require(preview, error));
    outcome end = foresee(game, action_of(game->rules, move));
    rbk_move_info info = describe(game, game->history.plies, move, end);
    return rbki_sized_write(preview, &info, sizeof info);
}

rbk_status rbk_game_get_move(const rbk_game *game, uint32_t ply, rbk_move_info *info) {
    if (!game || ply >= game->history.plies)
        return RBK_INVALID_ARGUMENT;
    rbk_move_info found =
        describe(game, ply, game->history.notes[ply].move, outcome_after(game, ply + 1));
    return rbki_sized_write(info, &found, sizeof found);
}
