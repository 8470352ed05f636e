/* Making and splitting move numbers, and reading and writing moves as text such as b1c3. */
#include "core/sized.h"
#include "game/notation.h"
#include "game/play.h"

rbk_move rbk_game_make_move(const rbk_game *game, int32_t from, int32_t to, uint32_t flags) {
    if (!game)
        return UINT32_MAX;
    const game_rules *rules = game->rules;
    if (flags == RBK_MOVE_ACCEPTS)
        return accepting_move(rules);
    bool requests = flags == RBK_MOVE_REQUESTS && rules->repetition;
    if (!is_square(rules, from) || !is_square(rules, to) || (flags && !requests))
        return UINT32_MAX;
    return move_between(rules, from, to) + (requests ? first_request(rules) : 0);
}

rbk_status rbk_game_split_move(const rbk_game *game, rbk_move move, int32_t *from, int32_t *to,
                               uint32_t *flags) {
    if (!game || move > accepting_move(game->rules))
        return RBK_INVALID_ARGUMENT;
    action act = action_of(game->rules, move);
    if (from)
        *from = act.from;
    if (to)
        *to = act.to;
    if (flags)
        *flags = act.flags;
    return RBK_OK;
}

rbk_status rbk_game_write_move(const rbk_game *game, rbk_move move, char *buffer, size_t capacity,
                               size_t *needed) {
    if (!game || move > accepting_move(game->rules))
        return RBK_INVALID_ARGUMENT;
    action act = action_of(game->rules, move);
    writer out = writer_to(buffer, capacity);
    if (act.flags & RBK_MOVE_ACCEPTS)
        rbki_write_text(&out, "accept");
    else
        rbki_write_format(&out, "%c%c%c%c%s", SQUARE(game->rules, act.from),
                          SQUARE(game->rules, act.to), act.flags ? "=" : "");
    return rbki_finish_text(&out, needed);
}

static bool take_square(const game_rules *rules, span *text, int *square) {
    if (span_length(*text) < 2)
        return false;
    int file = to_lower(text->at[0]) - 'a', rank = text->at[1] - '1';
    if (file < 0 || file >= rules->files || rank < 0 || rank >= rules->ranks)
        return false;
    *square = rank * rules->files + file;
    text->at += 2;
    rbki_skip_spaces(text);
    return true;
}

static bool read_from_to(const game_rules *rules, span text, rbk_move *move) {
    int from, to;
    if (!take_square(rules, &text, &from))
        return false;
    if (rbki_take_dash(&text))
        rbki_skip_spaces(&text);
    if (!take_square(rules, &text, &to))
        return false;
    bool requests = rules->repetition && span_take(&text, '=');
    *move = move_between(rules, from, to) + (requests ? first_request(rules) : 0);
    return span_is_empty(text);
}

rbk_status rbki_read_move(const rbk_game *game, span text, rbk_move *move, rbk_error *error) {
    const game_rules *rules = game->rules;
    span bare = text;
    while (bare.at < bare.end && is_move_mark(bare.end[-1]))
        bare.end--;
    if (span_matches(bare, "accept")) {
        *move = accepting_move(rules);
        return RBK_OK;
    }
    rbk_move typed;
    bool is_from_to = read_from_to(rules, bare, &typed);
    if (rules->read_short_move && !is_from_to) {
        rbk_status status = rules->read_short_move(game, bare, move, error);
        if (status != RBK_UNREADABLE)
            return status;
    } else if (rules->read_short_move && is_upper(*bare.at)) {
        /*
         * Text such as B1c2 has two readings: a Basilisk's move from rank 1, or b1c2 typed with a
         * capital. The short move wins if it is legal. If it is not, the text means b1c2, so the
         * short move's refusal must not reach the caller's `error`.
         */
        rbk_error refusal = {.size = sizeof refusal};
        rbk_status status = rules->read_short_move(game, bare, move, &refusal);
        if (status == RBK_AMBIGUOUS)
            rbki_sized_write(error, &refusal, sizeof refusal);
        if (status == RBK_OK || status == RBK_AMBIGUOUS)
            return status;
    }
    if (!is_from_to)
        return FAIL(error, RBK_UNREADABLE, "move",
                    "\"%.*s\" is not a move: write two squares from a1 to %c%c, as in b2b3%s",
                    QUOTED(text), SQUARE(rules, square_count(rules) - 1),
                    rules->read_short_move ? ", or a short move, as in Kc3" : "");
    *move = typed;
    return RBK_OK;
}

rbk_status rbk_game_read_move(const rbk_game *game, const char *text, rbk_move *move,
                              rbk_error *error) {
    if (!game || !text || !move)
        return FAIL_PLAINLY(error, RBK_INVALID_ARGUMENT);
    span word = rbki_trim(span_of(text));
    return located(rbki_read_move(game, word, move, error), error, text, word.at);
}
