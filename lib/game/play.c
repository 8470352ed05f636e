#include "game/play.h"

#include "game/describe.h"
#include "game/history.h"
#include "game/house_rules.h"
#include "game/notation.h"
#include "game/tree.h"
#include "game/view.h"

/*
 * Removes the moves that repeat a board. A draw request must be accepted, or declined by a move
 * that is no repetition.
 */
static void forbid_repeats(rbk_game *game) {
    move_set repeats, *moves = &game->now.moves;
    game->rules->repetition->find_repeats(game, &repeats);
    while (repeats.movers) {
        int from = take_bit(&repeats.movers);
        moves->movers ^= bit(from);
        add_moves(moves, from, moves->targets[from] & ~repeats.targets[from]);
    }
}

void rbki_game_survey(rbk_game *game) {
    game->now.outcome = (outcome){0};
    game->now.moves.movers = 0;
    if (game->awaited)
        return;
    game->generator->survey(&game->now, &game->options);
    if (UNLIKELY(game->options.has_house_rules))
        rbki_apply_house_rules(game);
    if (request_is_pending(game))
        forbid_repeats(game);
}

rbk_status rbki_require_setups(const rbk_game *game, rbk_error *error) {
    if (!game->awaited)
        return RBK_OK;
    if (game->awaited == BOTH_SIDES)
        return FAIL(error, RBK_ILLEGAL_ACTION, "setup-awaited", "neither side has set up");
    return FAIL(error, RBK_ILLEGAL_ACTION, "setup-awaited", "%s has not set up",
                side_name(lowest_bit(game->awaited)));
}

static rbk_status require_play(const rbk_game *game, rbk_error *error) {
    TRY(rbki_require_running(game, error));
    return rbki_require_setups(game, error);
}

rbk_status rbki_refuse_move(const rbk_game *game, int from, int to, rbk_error *error) {
    TRY(require_play(game, error));
    const game_rules *rules = game->rules;
    layout board = {0};
    rules->lay_out(&game->now.position, secrets_of(RBK_SPECTATOR), &board);
    int owner, piece = piece_in(&board, from, &owner);
    if (piece == RBK_NONE)
        return FAIL_ABOUT(error, RBK_ILLEGAL_MOVE, from, "no-piece", "there is no piece on %c%c",
                          SQUARE(rules, from));
    if (owner != game->now.turn)
        return FAIL_ABOUT(error, RBK_WRONG_PLAYER, from, "not-your-piece",
                          "the %s on %c%c is %s's, and it is %s's turn", rules->piece_names[piece],
                          SQUARE(rules, from), side_name(owner), side_name(game->now.turn));
    if (from == to)
        return FAIL_ABOUT(error, RBK_ILLEGAL_MOVE, from, "no-pass",
                          "a piece must leave its square: nobody may pass");
    return rules->refuse(game, from, to, error);
}

ALWAYS_INLINE rbk_status check(const rbk_game *game, rbk_move move, action *act, rbk_error *error) {
    if (UNLIKELY(!game))
        return FAIL_PLAINLY(error, RBK_INVALID_ARGUMENT);
    if (UNLIKELY(move > accepting_move(game->rules)))
        return FAIL(error, RBK_INVALID_ARGUMENT, "no-such-move", "%u is not a move of this game",
                    (unsigned)move);
    *act = action_of(game->rules, move);
    if (UNLIKELY(act->flags & RBK_MOVE_ACCEPTS)) {
        TRY(require_play(game, error));
        return rbki_require_draw_to_accept(game, game->now.turn, error);
    }
    if (UNLIKELY(!has_bit(targets_of(&game->now.moves, act->from), act->to)))
        return rbki_refuse_move(game, act->from, act->to, error);
    if (UNLIKELY(act->flags & RBK_MOVE_REQUESTS) &&
        !game->rules->repetition->repeats(game, game->history.plies, act->from, act->to))
        return FAIL(error, RBK_ILLEGAL_MOVE, "not-a-repetition",
                    "only a move that repeats the board after one of the mover's earlier moves "
                    "can request a draw");
    return RBK_OK;
}

rbk_status rbk_game_check(const rbk_game *game, rbk_move move, rbk_move_info *preview,
                          rbk_error *error) {
    action act;
    TRY(check(game, move, &act, error));
    return preview ? rbki_preview_move(game, move, preview, error) : RBK_OK;
}

static void take_back(rbk_game *game) {
    rbki_history_pop(game);
    rbki_game_survey(game);
}

rbk_status rbk_game_play(rbk_game *game, rbk_move move, rbk_error *error) {
    action act;
    TRY(check(game, move, &act, error));
    if (UNLIKELY(act.flags & RBK_MOVE_ACCEPTS))
        return rbk_game_accept_draw(game, game->now.turn, error);
    TRY(history_reserve(game, error));

    begin_move(game, move);
    game->generator->advance(&game->now, &game->options, act.from, act.to);
    if (UNLIKELY(game->now.outcome.result == RESULT_IS_SECRET)) {
        take_back(game);
        return FAIL(error, RBK_SECRET, "secret-ending",
                    "this move ends the game, and only the referee can tell how");
    }
    finish_move(game);
    if (UNLIKELY(act.flags & RBK_MOVE_REQUESTS))
        forbid_repeats(game);
    return RBK_OK;
}

rbk_status rbk_game_play_text(rbk_game *game, const char *text, rbk_error *error) {
    rbk_move move;
    TRY(rbk_game_read_move(game, text, &move, error));
    return rbk_game_play(game, move, error);
}

rbk_status rbk_game_submit(rbk_game *game, int32_t side, rbk_move move, uint64_t revision,
                           rbk_error *error) {
    if (!game || !is_side(side))
        return FAIL_PLAINLY(error, RBK_INVALID_ARGUMENT);
    if (revision != game->revision)
        return FAIL(error, RBK_STALE, "revision", "the game has changed since that move was sent");
    TRY(require_play(game, error));
    if (side != game->now.turn)
        return FAIL(error, RBK_WRONG_PLAYER, "not-your-turn", "it is %s's turn",
                    side_name(game->now.turn));
    return rbk_game_play(game, move, error);
}

rbk_status rbk_game_undo(rbk_game *game, rbk_error *error) {
    if (!game)
        return FAIL_PLAINLY(error, RBK_INVALID_ARGUMENT);
    if (game->declared) {
        game->declared = false;
        rbki_game_survey(game);
    } else if (game->history.plies) {
        take_back(game);
        if (UNLIKELY(game->annotations))
            rbki_trim_tree(game);
    } else {
        return FAIL(error, RBK_ILLEGAL_ACTION, "nothing-to-undo", "there is nothing to undo");
    }
    game->revision++;
    return RBK_OK;
}

size_t rbki_list_moves(const rbk_game *game, rbk_move *list) {
    const game_rules *rules = game->rules;
    rbk_move *end = list + game->generator->list(&game->now.moves, list);
    if (rules->repetition) {
        move_set repeats;
        rules->repetition->find_repeats(game, &repeats);
        end = number_moves(&repeats, square_count(rules), first_request(rules), end);
    }
    if (may_accept(game))
        *end++ = accepting_move(rules);
    return (size_t)(end - list);
}

rbk_status rbk_game_list_moves(const rbk_game *game, rbk_move *buffer, size_t capacity,
                               size_t *count) {
    if (!game || (!buffer && capacity))
        return RBK_INVALID_ARGUMENT;
    /* The generator writes past the last move, so it must not write to the caller's buffer. */
    rbk_move scratch[RBK_MAX_MOVES];
    size_t listed = rbki_list_moves(game, scratch);
    if (count)
        *count = listed;
    if (listed > capacity)
        return RBK_SHORT_BUFFER;
    if (listed)
        memcpy(buffer, scratch, listed * sizeof *buffer);
    return RBK_OK;
}

uint64_t rbk_game_destinations(const rbk_game *game, int32_t from) {
    return game && is_square(game->rules, from) ? targets_of(&game->now.moves, from) : 0;
}
