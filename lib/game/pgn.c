#include "game/pgn.h"

#include "game/notation.h"

#define FAIL_TO_READ(in, fault, ...)                                                               \
    FAIL_AT((in)->error, (in)->source, fault, RBK_UNREADABLE, __VA_ARGS__)

/* Word processors put these in for what was typed. */
#define LEFT_QUOTE "\xe2\x80\x9c"
#define RIGHT_QUOTE "\xe2\x80\x9d"
#define ELLIPSIS "\xe2\x80\xa6"
#define HALF "\xc2\xbd"

pgn_reader rbki_pgn_begin(const char *text, size_t size, size_t offset, rbk_error *error) {
    bool is_clipped = size - offset > RBK_MAX_RECORD_BYTES;
    const char *start = text + offset;
    return (pgn_reader){.source = text,
                        .start = start,
                        .rest = {start, is_clipped ? start + RBK_MAX_RECORD_BYTES : text + size},
                        .is_clipped = is_clipped,
                        .error = error};
}

static bool is_line_end(char c) {
    return c == '\n' || c == '\r';
}

static bool comes_next(span text, char c) {
    return span_take(&text, c);
}

static span take_line(span *text) {
    const char *start = text->at;
    while (text->at < text->end && !is_line_end(*text->at))
        text->at++;
    return (span){start, text->at};
}

static bool is_escape_line(const pgn_reader *in) {
    return comes_next(in->rest, '%') && (in->rest.at == in->source || is_line_end(in->rest.at[-1]));
}

static rbk_status skip_comments(pgn_reader *in) {
    for (span *rest = &in->rest;;) {
        rbki_skip_spaces(rest);
        if (comes_next(*rest, ';') || is_escape_line(in)) {
            take_line(rest);
        } else if (comes_next(*rest, '{')) {
            const char *open = rest->at, *close = memchr(open, '}', span_length(*rest));
            rest->at = close ? close + 1 : rest->end;
            if (!close)
                return FAIL_TO_READ(in, open, "comment", "this comment has no closing }");
        } else {
            return RBK_OK;
        }
    }
}

static span take_tag_name(span *text) {
    rbki_skip_spaces(text);
    const char *start = text->at;
    while (text->at < text->end && is_tag_name_character(*text->at))
        text->at++;
    span name = {start, text->at};
    rbki_skip_spaces(text);
    return name;
}

static bool take_curly_quote(span *text) {
    return rbki_take_text(text, LEFT_QUOTE) || rbki_take_text(text, RIGHT_QUOTE);
}

/* A title such as [Club night] is no tag, but [Options mate=draws] is one, written wrongly. */
static bool starts_with_tag(span text) {
    if (!span_take(&text, '['))
        return false;
    span name = take_tag_name(&text);
    return span_take(&text, '"') || take_curly_quote(&text) || rbki_own_tag(name) != RBK_NONE;
}

/* Steps over 12. and 12... and the like, and says whether there was one. */
static bool take_move_number(span *word) {
    span rest = *word;
    while (rest.at < rest.end && is_digit(*rest.at))
        rest.at++;
    bool is_number = span_is_empty(rest);
    while (span_take(&rest, '.') || rbki_take_text(&rest, ELLIPSIS))
        is_number = true;
    if (is_number)
        *word = rest;
    return is_number;
}

/* Skipping such a line as a title would lose a game. */
static bool starts_with_moves(span line) {
    span word = rbki_take_word(&line);
    if (!take_move_number(&word))
        return false;
    if (span_is_empty(word))
        word = rbki_take_word(&line);
    if (span_length(word) > strlen("Kb1xc3+"))
        return false;
    for (const char *at = word.at; at + 1 < word.end; at++)
        if (to_lower(*at) >= 'a' && to_lower(*at) <= 'f' && is_digit(at[1]))
            return true;
    return false;
}

static rbk_status skip_title(pgn_reader *in) {
    for (;;) {
        TRY(skip_comments(in));
        if (span_is_empty(in->rest))
            return FAIL_TO_READ(in, in->start, "no-game",
                                "there is no game here: a record starts with tags, such as "
                                "[Variant \"magister\"]");
        if (starts_with_tag(in->rest))
            return RBK_OK;
        span line = take_line(&in->rest);
        if (starts_with_moves(line))
            return FAIL_TO_READ(in, line.at, "no-tags",
                                "these moves have no tags above them, such as "
                                "[Variant \"magister\"]");
    }
}

/* The value ends at the quote before a bracket, so that people need not escape their own. */
static bool take_tag_value(span *text, span *value) {
    bool is_curly = take_curly_quote(text);
    if (!is_curly && !span_take(text, '"'))
        return false;
    value->at = text->at;
    while (text->at < text->end && !is_line_end(*text->at)) {
        value->end = text->at;
        if (rbki_take_text(text, "\\\\") || rbki_take_text(text, "\\\""))
            continue;
        if (!span_take(text, '"') && !(is_curly && take_curly_quote(text))) {
            text->at++;
            continue;
        }
        span after = *text;
        rbki_skip_spaces(&after);
        if (span_take(&after, ']')) {
            *text = after;
            return true;
        }
    }
    return false;
}

static rbk_status read_tag(pgn_reader *in, rbk_game *game) {
    const char *start = in->rest.at++;
    span name = take_tag_name(&in->rest), value;
    if (span_is_empty(name) || !take_tag_value(&in->rest, &value))
        return FAIL_TO_READ(in, start, "tag", "a tag is written [Name \"value\"], on one line");
    int own = rbki_own_tag(name);
    rbk_status status = RBK_OK;
    if (own == RBK_NONE && game)
        status = rbki_tag_add(game, name, value, true, in->error);
    else if (own != RBK_NONE && in->own[own].at)
        status = rbki_refuse_tag_twice(name, in->error);
    else if (own != RBK_NONE)
        in->own[own] = rbki_trim(value);
    return located(status, in->error, in->source, start);
}

rbk_status rbki_pgn_read_tags(pgn_reader *in, rbk_game *game) {
    TRY(skip_title(in));
    const char *first = in->rest.at;
    while (comes_next(in->rest, '[')) {
        TRY(read_tag(in, game));
        TRY(skip_comments(in));
    }
    if (span_is_empty(in->own[TAG_VARIANT]) && span_is_empty(in->own[TAG_FEN]))
        return FAIL_TO_READ(in, first, "no-variant",
                            "the record does not say which game it is: add a Variant tag");
    return RBK_OK;
}

bool rbki_pgn_is_of(const pgn_reader *in, const game_rules *rules) {
    if (!span_is_empty(in->own[TAG_VARIANT]))
        return span_matches(in->own[TAG_VARIANT], rbk_system_key(rules->system));
    span fen = in->own[TAG_FEN];
    size_t ranks = 1;
    for (const char *at = fen.at; at < fen.end; at++)
        ranks += *at == '/';
    return ranks == (size_t)rules->ranks;
}

static rbk_status skip_variation(pgn_reader *in) {
    const char *start = in->rest.at;
    int depth = 0;
    do {
        TRY(skip_comments(in));
        if (span_is_empty(in->rest) || comes_next(in->rest, '['))
            return FAIL_TO_READ(in, start, "variation", "this variation has no closing )");
        depth += (*in->rest.at == '(') - (*in->rest.at == ')');
        if (depth > RBK_MAX_NESTING)
            return FAIL_AT(in->error, in->source, in->rest.at, RBK_LIMIT, "nesting",
                           "variations nest at most %d deep", RBK_MAX_NESTING);
        in->rest.at++;
    } while (depth > 0);
    return RBK_OK;
}

/* A lone = is left to the caller: in Sashay it could be a draw request. */
static bool is_annotation(span word) {
    static const char *const JUDGEMENTS[] = {"+-",           "-+",           "+/-",
                                             "-/+",          "+=",           "=+",
                                             "+/=",          "=/+",          "~",
                                             "\xc2\xb1",     "\xe2\x88\x93", "\xe2\x88\x9e",
                                             "\xe2\xa9\xb1", "\xe2\xa9\xb2"};
    for (size_t i = 0; i < COUNT_OF(JUDGEMENTS) && !is_letter(*word.at); i++)
        if (span_matches(word, JUDGEMENTS[i]))
            return true;
    bool is_glyph = span_take(&word, '$');
    while (word.at < word.end && (is_glyph ? is_digit(*word.at) : is_move_mark(*word.at)))
        word.at++;
    return span_is_empty(word);
}

rbk_status rbki_pgn_read_word(pgn_reader *in, span *word) {
    for (;;) {
        TRY(skip_comments(in));
        *word = (span){in->rest.at, in->rest.at};
        if (span_is_empty(in->rest) || comes_next(in->rest, '['))
            return RBK_OK;
        if (comes_next(in->rest, '(')) {
            TRY(skip_variation(in));
            continue;
        }
        in->rest.at++;
        word->end = rbki_take_until(&in->rest, "{(;[$").end;
        if (rbki_pgn_result(*word) != RBK_NONE)
            return RBK_OK;
        take_move_number(word);
        if (!span_is_empty(*word) && !is_annotation(*word))
            return RBK_OK;
    }
}

rbk_status rbki_pgn_end_game(pgn_reader *in) {
    const char *result_end = in->rest.at;
    TRY(skip_comments(in));
    span gap = {result_end, in->rest.at};
    bool is_same_line = take_line(&gap).end == in->rest.at;
    if (is_same_line && !span_is_empty(in->rest) && !comes_next(in->rest, '['))
        return FAIL_TO_READ(in, in->rest.at, "extra-text", "the game goes on after its result");
    return RBK_OK;
}

rbk_status rbki_pgn_finish(pgn_reader *in, rbk_status status) {
    if (in->is_clipped && span_is_empty(in->rest))
        return FAIL_AT(in->error, in->source, in->start, RBK_LIMIT, "record-size",
                       "a game's record has at most %d bytes", RBK_MAX_RECORD_BYTES);
    span read = {in->start, in->rest.at};
    while (read.end < in->rest.end && is_continuation_byte(*read.end))
        read.end++;
    const char *fault = rbki_utf8_fault(read);
    if (fault)
        return FAIL_TO_READ(in, fault, "encoding", "this is not UTF-8: save the file as UTF-8");
    return status;
}

/* Half-points, or RBK_NONE. */
static int take_score(span *text) {
    if (rbki_take_text(text, "1/2") || rbki_take_text(text, HALF) || rbki_take_text(text, "0.5"))
        return 1;
    return span_take(text, '1') ? 2 : span_take(text, '0') ? 0 : RBK_NONE;
}

int rbki_pgn_result(span word) {
    static const int BY_WHITES_SCORE[] = {RBK_BLACK_WINS, RBK_DRAW, RBK_WHITE_WINS};
    if (span_matches(word, "*"))
        return RBK_ONGOING;
    int white = take_score(&word);
    if (white == RBK_NONE || !(rbki_take_dash(&word) || span_take(&word, ':')))
        return RBK_NONE;
    return take_score(&word) == 2 - white && span_is_empty(word) ? BY_WHITES_SCORE[white]
                                                                 : RBK_NONE;
}
