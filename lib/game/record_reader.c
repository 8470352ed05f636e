/* Loading a record: what its tags and moves mean. */
#include "game/notation.h"
#include "game/options.h"
#include "game/pgn.h"
#include "game/play.h"
#include "game/view.h"

#define FAIL_IN(in, word, status, ...)                                                             \
    FAIL_AT((in)->error, (in)->source, (word).at, status, __VA_ARGS__)

static rbk_status require_system(const pgn_reader *in, const game_rules *rules) {
    if (rbki_pgn_is_of(in, rules))
        return RBK_OK;
    span variant = in->own[TAG_VARIANT];
    const char *wanted = rbk_system_key(rules->system);
    if (span_is_empty(variant))
        return FAIL_IN(in, in->own[TAG_FEN], RBK_WRONG_SYSTEM, "wrong-system",
                       "this is not a position of %s", wanted);
    return FAIL_IN(in, variant, RBK_WRONG_SYSTEM, "wrong-system",
                   "this is a record of \"%.*s\", not of %s", QUOTED(variant), wanted);
}

static rbk_status read_viewer(const pgn_reader *in, const game_rules *rules, unsigned *known) {
    span name = in->own[TAG_VIEWER];
    *known = BOTH_SIDES;
    if (span_is_empty(name) || !has_secrets(rules))
        return RBK_OK;
    for (int32_t viewer = RBK_WHITE; is_viewer(viewer); viewer++) {
        *known = secrets_of(viewer);
        if (span_matches(name, rbk_side_key(viewer)))
            return RBK_OK;
    }
    return FAIL_IN(in, name, RBK_UNREADABLE, "viewer", "a Viewer is white, black or spectator");
}

static rbk_status read_start(const pgn_reader *in, rbk_game *game) {
    const game_rules *rules = game->rules;
    TRY(rbki_read_options(rules, in->source, in->own[TAG_OPTIONS], &game->options, in->error));
    unsigned known;
    TRY(read_viewer(in, rules, &known));

    span fen = in->own[TAG_FEN];
    if (span_is_empty(fen) && game->awaited)
        return FAIL_IN(in, in->own[TAG_VARIANT], RBK_UNREADABLE, "no-start",
                       "a record of %s needs a FEN tag with its start",
                       rbk_system_key(rules->system));
    layout start = rbki_layout_seen(game, 0, known);
    if (!span_is_empty(fen))
        TRY(rbki_read_position(rules, in->source, fen, &start, in->error));
    return located(rbki_game_start(game, &start, known, 0, in->error), in->error, in->source,
                   fen.at);
}

/* Leaves `word` at the result after the moves, or empty. */
static rbk_status play_moves(pgn_reader *in, rbk_game *game, span *word) {
    for (;;) {
        TRY(rbki_pgn_read_word(in, word));
        if (span_is_empty(*word))
            return RBK_OK;
        if (rbki_pgn_result(*word) != RBK_NONE)
            return rbki_pgn_end_game(in);
        if (span_matches(*word, "=")) {
            if (game->rules->repetition)
                return FAIL_IN(in, *word, RBK_AMBIGUOUS, "lone-request",
                               "join = to its move to request a draw, or leave it out");
            continue;
        }
        rbk_move move;
        TRY(rbki_read_move(game, in->source, *word, &move, in->error));
        TRY(located(rbk_game_play(game, move, in->error), in->error, in->source, word->at));
    }
}

/* The tag and the word after the moves must agree, unless one of them says nothing. */
static rbk_status read_result(const pgn_reader *in, span *word, int *result) {
    span tagged = in->own[TAG_RESULT];
    bool is_blank = span_is_empty(tagged) || span_matches(tagged, "?");
    *result = is_blank ? RBK_ONGOING : rbki_pgn_result(tagged);
    if (*result == RBK_NONE)
        return FAIL_IN(in, tagged, RBK_UNREADABLE, "result", "a Result is 1-0, 0-1, 1/2-1/2 or *");
    int written = span_is_empty(*word) ? RBK_ONGOING : rbki_pgn_result(*word);
    if (written && *result && written != *result)
        return FAIL_IN(in, *word, RBK_AMBIGUOUS, "result", "the Result tag says %.*s, not %.*s",
                       QUOTED(tagged), QUOTED(*word));
    if (written)
        *result = written;
    else
        *word = tagged;
    return RBK_OK;
}

static rbk_status read_termination(const pgn_reader *in, rbk_game *game, int *ending) {
    /* The words of the PGN standard, which other programs write. */
    static const struct {
        const char *word;
        int ending;
    } STANDARD[] = {{"", RBK_ENDING_NONE},
                    {"?", RBK_ENDING_NONE},
                    {"normal", RBK_ENDING_NONE},
                    {"unterminated", RBK_ENDING_NONE},
                    {"time forfeit", RBK_ENDING_TIMEOUT},
                    {"abandoned", RBK_ENDING_ABANDONMENT}};
    span text = in->own[TAG_TERMINATION];
    /* A house rule's key counts only where that rule ended the game: 1.0 loaded it anywhere. */
    *ending = game->now.outcome.ending;
    if (span_matches(text, rbk_ending_key(*ending)))
        return RBK_OK;
    for (*ending = RBK_ENDING_NONE; *ending <= RBK_ENDING_ADJUDICATION; ++*ending)
        if (span_matches(text, rbk_ending_key(*ending)))
            return RBK_OK;
    for (size_t i = 0; i < COUNT_OF(STANDARD); i++) {
        *ending = STANDARD[i].ending;
        if (span_matches(text, STANDARD[i].word))
            return RBK_OK;
    }
    /* Someone's own words are kept beside the Termination that will be written. */
    *ending = RBK_ENDING_NONE;
    return located(rbki_tag_add(game, span_of("TerminationDetails"), text, true, in->error),
                   in->error, in->source, text.at);
}

static rbk_status end_as_stated(const pgn_reader *in, rbk_game *game, span word) {
    int result, ending;
    TRY(read_result(in, &word, &result));
    TRY(read_termination(in, game, &ending));
    span termination = in->own[TAG_TERMINATION];
    if (is_over(game)) {
        outcome real = game->now.outcome;
        bool wrong_result = result && result != real.result;
        if (wrong_result || (ending && ending != real.ending))
            return FAIL_IN(in, wrong_result ? word : termination, RBK_ILLEGAL_ACTION, "result",
                           "the moves end with the result \"%s %s\"", rbk_result_key(real.result),
                           rbk_ending_key(real.ending));
        return RBK_OK;
    }
    if (!result && ending)
        return FAIL_IN(in, termination, RBK_AMBIGUOUS, "result",
                       "the record has a Termination but no result");
    if (!result)
        return RBK_OK;
    outcome stated = {(uint8_t)result, (uint8_t)(ending ? ending : RBK_ENDING_ADJUDICATION)};
    return located(rbki_replay_ending(game, stated, in->error), in->error, in->source,
                   ending ? termination.at : word.at);
}

static rbk_status read_game(pgn_reader *in, rbk_game *game) {
    TRY(rbki_pgn_read_tags(in, game));
    TRY(require_system(in, game->rules));
    TRY(read_start(in, game));
    span result;
    TRY(play_moves(in, game, &result));
    return end_as_stated(in, game, result);
}

rbk_status rbk_game_load_record(rbk_game *game, const char *text, size_t size, size_t *offset,
                                rbk_error *error) {
    if (!game || !text || (offset && *offset > size))
        return FAIL_PLAINLY(error, RBK_INVALID_ARGUMENT);
    pgn_reader in = rbki_pgn_begin(text, size, offset ? *offset : 0, error);
    rbk_game draft;
    rbki_draft_begin(&draft, game);
    TRY(rbki_draft_finish(&draft, rbki_pgn_finish(&in, read_game(&in, &draft)), FROM_PLAY, game));
    if (offset)
        *offset = (size_t)(in.rest.at - text);
    return RBK_OK;
}
