#include "game/endings.h"

#include "core/names.h"
#include "core/writer.h"

static const struct {
    const char *key, *phrase;
} ENDINGS[] = {
    [RBK_ENDING_NONE] = {"none", ""},
    [RBK_ENDING_CAPTURE] = {"capture", " by capturing the Magister"},
    [RBK_ENDING_MATE] = {"mate", " by mate"},
    [RBK_ENDING_STALEMATE] = {"stalemate", " by stalemate"},
    [RBK_ENDING_SPY_ARRIVED] = {"spy-arrived", ": the Spy has arrived"},
    [RBK_ENDING_SPY_CAPTURED] = {"spy-captured", ": the other Spy is captured"},
    [RBK_ENDING_BOTH_SPIES_CAPTURED] = {"both-spies-captured", ": both Spies are captured"},
    [RBK_ENDING_REPETITION] = {"repetition", " by repetition"},
    [RBK_ENDING_AGREEMENT] = {"agreement", " by agreement"},
    [RBK_ENDING_RESIGNATION] = {"resignation", " by resignation"},
    [RBK_ENDING_MOVE_LIMIT] = {"move-limit", " at the move limit"},
    [RBK_ENDING_TIMEOUT] = {"timeout", " on time"},
    [RBK_ENDING_ABANDONMENT] = {"abandonment", " by abandonment"},
    [RBK_ENDING_ADJUDICATION] = {"adjudication", " by adjudication"},
    [RBK_ENDING_BARE_MAGISTERS] = {"bare-magisters", ": only the Magisters remain"},
    [RBK_ENDING_QUIET_LIMIT] = {"quiet-limit", " at the limit of quiet plies"},
};

const char *rbk_result_key(int32_t result) {
    static const char *const KEYS[] = {"ongoing", "white", "black", "draw"};
    return NAME_AT(KEYS, result);
}

const char *rbk_ending_key(int32_t ending) {
    return (uint32_t)ending < COUNT_OF(ENDINGS) ? ENDINGS[ending].key : "unknown";
}

rbk_status rbk_game_describe_result(const rbk_game *game, char *buffer, size_t capacity,
                                    size_t *needed) {
    static const char *const RESULTS[] = {"The game goes on", "White wins", "Black wins", "Draw"};
    if (!game)
        return RBK_INVALID_ARGUMENT;
    outcome end = game->now.outcome;
    writer out = writer_to(buffer, capacity);
    rbki_write_format(&out, "%s%s", RESULTS[end.result], ENDINGS[end.ending].phrase);
    return rbki_finish_text(&out, needed);
}

rbk_status rbki_require_running(const rbk_game *game, rbk_error *error) {
    return is_over(game) ? FAIL_PLAINLY(error, RBK_GAME_OVER) : RBK_OK;
}

static rbk_status require_player(const rbk_game *game, int32_t side, rbk_error *error) {
    if (!game || !is_side(side))
        return FAIL_PLAINLY(error, RBK_INVALID_ARGUMENT);
    return rbki_require_running(game, error);
}

static rbk_status declare(rbk_game *game, outcome end) {
    end_with(&game->now, end);
    game->declared = true;
    game->revision++;
    return RBK_OK;
}

rbk_status rbk_game_offer_draw(rbk_game *game, int32_t side, rbk_error *error) {
    TRY(require_player(game, side, error));
    game->revision += !has_bit(game->offers, side);
    game->offers |= 1U << side;
    return RBK_OK;
}

rbk_status rbki_require_draw_to_accept(const rbk_game *game, int side, rbk_error *error) {
    if (draw_to_accept(game, side))
        return RBK_OK;
    return FAIL(error, RBK_ILLEGAL_ACTION, "no-offer", "%s has not offered or requested a draw",
                side_name(!side));
}

rbk_status rbk_game_accept_draw(rbk_game *game, int32_t side, rbk_error *error) {
    TRY(require_player(game, side, error));
    TRY(rbki_require_draw_to_accept(game, side, error));
    return declare(game, draw_by(draw_to_accept(game, side)));
}

rbk_status rbk_game_resign(rbk_game *game, int32_t side, rbk_error *error) {
    TRY(require_player(game, side, error));
    return declare(game, win_for(!side, RBK_ENDING_RESIGNATION));
}

static bool is_hosts_ending(int32_t ending) {
    return ending >= RBK_ENDING_TIMEOUT && ending <= RBK_ENDING_ADJUDICATION;
}

rbk_status rbk_game_end(rbk_game *game, int32_t result, int32_t ending, rbk_error *error) {
    if (!game)
        return FAIL_PLAINLY(error, RBK_INVALID_ARGUMENT);
    if (!is_hosts_ending(ending) || result < RBK_WHITE_WINS || result > RBK_DRAW)
        return FAIL(
            error, RBK_INVALID_ARGUMENT, "not-a-host-ending",
            "a host ends a game with a win or a draw, by timeout, abandonment or adjudication");
    TRY(rbki_require_running(game, error));
    return declare(game, (outcome){(uint8_t)result, (uint8_t)ending});
}

static bool can_declare(const rbk_game *game, outcome end) {
    switch (end.ending) {
    case RBK_ENDING_RESIGNATION: return end.result != RBK_DRAW;
    case RBK_ENDING_AGREEMENT: return end.result == RBK_DRAW;
    case RBK_ENDING_REPETITION: return end.result == RBK_DRAW && request_is_pending(game);
    default: return is_hosts_ending(end.ending);
    }
}

rbk_status rbki_replay_ending(rbk_game *game, outcome end, rbk_error *error) {
    TRY(rbki_require_running(game, error));
    if (!can_declare(game, end))
        return FAIL(error, RBK_ILLEGAL_ACTION, "result",
                    "the moves do not lead to the result \"%s %s\"", rbk_result_key(end.result),
                    rbk_ending_key(end.ending));
    return declare(game, end);
}

rbk_status rbki_replay_offers(rbk_game *game, unsigned offers, rbk_error *error) {
    if (game->offers & ~offers)
        return FAIL(error, RBK_ILLEGAL_ACTION, "no-offer", "an offer cannot be withdrawn");
    for (uint64_t sides = offers & ~game->offers; sides;)
        TRY(rbk_game_offer_draw(game, take_bit(&sides), error));
    return RBK_OK;
}
