#include "game/records/reader.h"

#include "core/sized.h"
#include "game/notation.h"
#include "game/options.h"
#include "game/play.h"
#include "game/records/bounds.h"
#include "game/records/movetext.h"
#include "game/records/termination.h"
#include "game/records/words.h"
#include "game/view.h"

#define FAIL_IN(in, word, status, ...)                                                             \
    FAIL_AT((in)->error, (in)->source, (word).at, status, __VA_ARGS__)

bool rbki_pgn_is_of(const pgn_reader *in, const game_rules *rules) {
    if (!span_is_empty(in->own[TAG_VARIANT]))
        return span_matches(in->own[TAG_VARIANT], rbk_system_key(rules->system));
    span fen = in->own[TAG_FEN];
    size_t ranks = 1;
    for (const char *at = fen.at; at < fen.end; at++)
        ranks += *at == '/';
    return ranks == (size_t)rules->ranks;
}

/* A record that does not say which game it is belongs to whichever loads it. */
static rbk_status require_system(const pgn_reader *in, const game_rules *rules) {
    if (!names_its_game(in) || rbki_pgn_is_of(in, rules))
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

/*
 * Reads the FEN tag. A counter that is too large affects no move, so the record loads with a
 * warning and the largest value allowed.
 */
static rbk_status read_fen(pgn_reader *in, const game_rules *rules, layout *start,
                           fen_counters *counters) {
    span fen = in->own[TAG_FEN];
    rbk_status status = rbki_read_position(rules, in->source, fen, start, counters, in->error);
    if (status != RBK_LIMIT)
        return status;
    return rbki_pgn_warn(in, fen.at, "large-counter",
                         "the FEN is cut down to at most %d quiet plies and move number %d",
                         RBK_MAX_QUIET_LIMIT, RBK_MAX_PLIES);
}

static rbk_status read_start(pgn_reader *in, rbk_game *game) {
    const game_rules *rules = game->rules;
    TRY(rbki_read_options(rules, in->source, in->own[TAG_OPTIONS], &game->options, in->error));
    unsigned known;
    TRY(read_viewer(in, rules, &known));

    span fen = in->own[TAG_FEN];
    if (span_is_empty(fen) && game->awaited)
        return FAIL_TO_READ(in, names_its_game(in) ? in->own[TAG_VARIANT].at : in->heading,
                            "no-start", "a record of %s needs a FEN tag with its start",
                            rbk_system_key(rules->system));
    layout start = rbki_layout_seen(game, 0, known);
    fen_counters counters = {0};
    if (!span_is_empty(fen))
        TRY(read_fen(in, rules, &start, &counters));
    return located(rbki_game_start(game, &start, counters, known, 0, in->error), in->error,
                   in->source, fen.at);
}

/* The result that a whole text stands for, or RBK_NONE. */
static int result_of(span text) {
    if (span_is_empty(text) || span_matches(text, "?"))
        return RBK_ONGOING;
    int result = rbki_take_result(&text);
    return span_is_empty(text) ? result : RBK_NONE;
}

/*
 * Gives the result that the record states, and sets `word` to the text that states it. The Result
 * tag and the result after the moves must agree, unless one is missing or is `*`.
 */
static rbk_status read_result(const pgn_reader *in, span *word, int *result) {
    span tagged = in->own[TAG_RESULT];
    *result = result_of(tagged);
    if (*result == RBK_NONE)
        return FAIL_IN(in, tagged, RBK_UNREADABLE, "result", "a Result is 1-0, 0-1, 1/2-1/2 or *");
    int written = result_of(*word);
    if (written && *result && written != *result)
        return FAIL_IN(in, *word, RBK_AMBIGUOUS, "result", "the Result tag says %.*s, not %.*s",
                       QUOTED(tagged), QUOTED(*word));
    if (written)
        *result = written;
    else
        *word = tagged;
    return RBK_OK;
}

/*
 * Checks the stated result against a game that its moves have ended, or else ends the game with it.
 */
static rbk_status end_as_stated(const pgn_reader *in, rbk_game *game, span word) {
    int result, ending;
    TRY(read_result(in, &word, &result));
    span termination = in->own[TAG_TERMINATION];
    TRY(located(rbki_read_termination(game, termination, &ending, in->error), in->error, in->source,
                termination.at));
    if (is_over(game)) {
        outcome real = game->now.outcome;
        bool wrong_result = result && result != real.result;
        if (wrong_result || (ending && ending != real.ending))
            return FAIL_IN(in, wrong_result ? word : termination, RBK_ILLEGAL_ACTION, "result",
                           "the moves end with the result \"%s %s\"", rbk_result_key(real.result),
                           rbk_ending_key(real.ending));
        return RBK_OK;
    }
    /* A game can be abandoned without anyone being given the point. */
    if (!result && ending && ending != RBK_ENDING_ABANDONMENT)
        return FAIL_IN(in, termination, RBK_AMBIGUOUS, "result",
                       "the record has a Termination but no result");
    if (!result)
        return RBK_OK;
    outcome stated = {(uint8_t)result, (uint8_t)(ending ? ending : RBK_ENDING_ADJUDICATION)};
    return located(rbki_replay_ending(game, stated, in->error), in->error, in->source,
                   ending ? termination.at : word.at);
}

/*
 * Ends a record that has no result after its moves. It warns if the Result tag names a result that
 * the moves have not reached, since moves may then be missing.
 */
static rbk_status doubt_end(pgn_reader *in) {
    span tagged = in->own[TAG_RESULT];
    const char *last = in->rest.at - 1;
    while (*last == END_OF_FILE || rbki_space_width(last, in->rest.at))
        last--;
    in->record.end = last + 1;
    if (!span_is_empty(in->rest))
        rbki_pgn_stop_before_next_game(in);
    if (is_over(in->game) || result_of(tagged) <= RBK_ONGOING)
        return RBK_OK;
    return rbki_pgn_warn(in, in->record.end, "cut-short",
                         "the Result tag says %.*s, but the moves end without a result: "
                         "the record may be cut short",
                         QUOTED(tagged));
}

static rbk_status read_game(pgn_reader *in, rbk_game *game) {
    TRY(rbki_pgn_read_heading(in));
    TRY(require_system(in, game->rules));
    TRY(read_start(in, game));
    span result;
    TRY(rbki_pgn_read_moves(in, &result));
    TRY(span_is_empty(result) ? doubt_end(in) : rbki_pgn_end_game(in));
    return end_as_stated(in, game, result);
}

static rbk_status replace_game(pgn_reader *in, void *game) {
    rbk_game draft;
    rbki_draft_begin(&draft, game);
    in->game = &draft;
    rbk_status status = rbki_pgn_finish(in, read_game(in, &draft));
    in->game = NULL;
    return rbki_draft_finish(&draft, status, FROM_PLAY, game);
}

rbk_status rbki_load_record(rbk_game *game, pgn_reader *in) {
    return rbki_pgn_read(in, replace_game, game);
}

rbk_status rbk_game_load_record(rbk_game *game, const char *text, size_t size, size_t *offset,
                                rbk_error *error) {
    if (!game || !text || (offset && *offset > size))
        return FAIL_PLAINLY(error, RBK_INVALID_ARGUMENT);
    pgn_reader in = rbki_pgn_begin(text, size, offset ? *offset : 0, error);
    TRY(rbki_load_record(game, &in));
    if (offset)
        *offset = (size_t)(in.rest.at - text);
    return RBK_OK;
}

uint32_t rbk_game_warning_count(const rbk_game *game) {
    return game && game->annotations ? game->annotations->warning_count : 0;
}

rbk_status rbk_game_get_warning(const rbk_game *game, uint32_t index, rbk_error *warning) {
    if (index >= rbk_game_warning_count(game))
        return RBK_INVALID_ARGUMENT;
    return rbki_sized_write(warning, &game->annotations->warnings[index], sizeof *warning);
}
