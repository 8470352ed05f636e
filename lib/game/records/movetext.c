#include "game/records/movetext.h"

#include "core/sized.h"
#include "game/notation.h"
#include "game/records/builder.h"
#include "game/records/words.h"

typedef struct movetext {
    pgn_reader *in;
    builder tree;
    remark_kind comment_kind; /* The kind that a comment would have if it came next. */
} movetext;

static rbk_status add_remark(movetext *text, remark_kind kind, span written) {
    return rbki_remark_on(text->in->game, node_in_hand(&text->tree), (remark){kind, written},
                          false);
}

static rbk_status add_glyph(movetext *text, int glyph) {
    char byte = (char)glyph;
    return glyph ? add_remark(text, GLYPHS, (span){&byte, &byte + 1}) : RBK_OK;
}

/*
 * Reads a move that was typed loosely. It first tries the word with `x` for `×`, and then with its
 * first letter as a capital, which names a piece. So `bxc3` is a Basilisk's move only if no Acolyte
 * can make it.
 */
static rbk_status read_respelled(const rbk_game *game, span word, rbk_move *move,
                                 rbk_error *error) {
    char letters[sizeof "Kb1" TIMES_SIGN "c3"];
    if (span_length(word) >= sizeof letters || !game->rules->read_short_move)
        return rbki_read_move(game, word, move, error);
    size_t length = 0;
    while (!span_is_empty(word))
        letters[length++] = rbki_take_text(&word, TIMES_SIGN) ? 'x' : *word.at++;
    span respelled = {letters, letters + length};

    rbk_error small = {.size = sizeof small}, capital = small;
    if (rbki_read_move(game, respelled, move, &small) == RBK_OK)
        return RBK_OK;
    const rbk_error *cause = &small;
    if (is_letter(letters[0]) && !is_upper(letters[0]) && small.status != RBK_AMBIGUOUS) {
        letters[0] = (char)(letters[0] - 'a' + 'A');
        if (rbki_read_move(game, respelled, move, &capital) == RBK_OK)
            return RBK_OK;
        if (capital.status == RBK_AMBIGUOUS ||
            (small.status == RBK_UNREADABLE && capital.status != RBK_UNREADABLE))
            cause = &capital;
    }
    rbki_sized_write(error, cause, sizeof *cause);
    return cause->status;
}

/* Reads a word as a move and plays it. The caller adds the line and column to any error. */
static rbk_status play_word(movetext *text, span word, rbk_error *error) {
    rbk_game *game = text->in->game;
    if (*word.at == '=' && span_length(word) == 1)
        return FAIL(error, RBK_AMBIGUOUS, "lone-request",
                    "join = to its move to request a draw, or leave it out");
    rbk_move move;
    if (rbki_read_move(game, word, &move, NULL) != RBK_OK)
        TRY(read_respelled(game, word, &move, error));
    text->comment_kind = COMMENT_AFTER;
    return text->tree.depth ? rbki_play_in_variation(&text->tree, move, error)
                            : rbk_game_play(game, move, error);
}

/*
 * Gives up on playing the innermost variation. It warns, skips to the variation's end, and notes
 * where its text is, for copy_texts().
 */
static rbk_status keep_as_text(movetext *text, const char *fault, const char *why) {
    pgn_reader *in = text->in;
    const char *open = text->tree.open[text->tree.depth - 1].source;
    TRY(rbki_pgn_warn(in, fault, "unplayable-variation", "a variation is kept as text: %s", why));
    TRY(rbki_pgn_skip_variation(in, open, text->tree.depth));
    side_at(in->game, rbki_abandon_variation(&text->tree))->source = (span){open, in->rest.at};
    text->comment_kind = COMMENT_AFTER_VARIATIONS;
    return RBK_OK;
}

/*
 * Copies the text of each unplayable variation into the game. This is done last, because a
 * variation around it may also prove unplayable, and the same text would then be copied at each
 * level.
 */
static rbk_status copy_texts(rbk_game *game) {
    for (uint32_t i = 0; game->annotations && i < game->annotations->side_count; i++) {
        node_id node = FIRST_SIDE_NODE + i;
        if (is_unplayable(game, node))
            TRY(rbki_remark_on(game, node, (remark){UNPLAYABLE_TEXT, side_at(game, node)->source},
                               false));
    }
    return RBK_OK;
}

static rbk_status open_variation_here(movetext *text) {
    pgn_reader *in = text->in;
    const char *open = in->rest.at;
    if (!line_has_move(&text->tree) && text->tree.depth)
        return keep_as_text(text, open, "another opens before its first move");
    in->rest.at++;
    if (!line_has_move(&text->tree)) {
        TRY(rbki_pgn_warn(in, open, "unplayable-variation",
                          "a variation is kept as a comment: it stands before the first move"));
        TRY(rbki_pgn_skip_variation(in, open, 1));
        return add_remark(text, COMMENT_AFTER, (span){open, in->rest.at});
    }
    TRY(located(rbki_require_nesting(text->tree.depth + 1, in->error), in->error, in->source,
                open));
    text->comment_kind = COMMENT_BEFORE;
    return rbki_open_variation(&text->tree, open);
}

static rbk_status close_variation_here(movetext *text) {
    if (!line_has_move(&text->tree))
        return keep_as_text(text, text->in->rest.at, "it has no moves");
    text->in->rest.at++;
    text->comment_kind = COMMENT_AFTER_VARIATIONS;
    rbki_close_variation(&text->tree);
    return RBK_OK;
}

static rbk_status read_move(movetext *text, span word) {
    pgn_reader *in = text->in;
    span marks = rbki_split_marks(&word);
    if (!span_is_empty(word) && text->tree.depth) {
        rbk_error refusal;
        refusal.size = sizeof refusal;
        rbk_status status = play_word(text, word, &refusal);
        if (status != RBK_OK)
            return status == RBK_OUT_OF_MEMORY ? status
                                               : keep_as_text(text, word.at, refusal.message);
    } else if (!span_is_empty(word)) {
        TRY(located(play_word(text, word, in->error), in->error, in->source, word.at));
    }
    while (!span_is_empty(marks))
        TRY(add_glyph(text, rbki_take_glyph(&marks)));
    return RBK_OK;
}

static rbk_status read_word(movetext *text) {
    span *rest = &text->in->rest, word = rbki_take_pgn_word(rest);
    if (is_letter(*word.at))
        return read_move(text, word);
    if (rbki_take_move_number(&word)) {
        rest->at = word.at;
        if (!text->tree.depth)
            span_take(rest, ')');
        return RBK_OK;
    }
    /*
     * A lone `=` is usually a glyph. In Sashay it could be a draw request that has come apart from
     * its move, so there it goes to play_word(), which refuses it.
     */
    int glyph = rbki_glyph_of(word);
    if (glyph == RBK_NONE || (span_matches(word, "=") && text->in->game->rules->repetition))
        return read_move(text, word);
    return glyph > UINT8_MAX ? add_remark(text, text->comment_kind, word) : add_glyph(text, glyph);
}

static rbk_status read_lines(movetext *text, span *result) {
    pgn_reader *in = text->in;
    for (;;) {
        rbki_pgn_skip_spaces(in);
        *result = (span){in->rest.at, in->rest.at};
        uint32_t depth = text->tree.depth;
        if (span_is_empty(in->rest) || comes_next(in->rest, '['))
            return depth ? rbki_pgn_skip_variation(in, text->tree.open[0].source, depth) : RBK_OK;
        if (starts_with_comment(in->rest)) {
            TRY(rbki_pgn_read_comment(in, node_in_hand(&text->tree), text->comment_kind));
        } else if (comes_next(in->rest, '(')) {
            TRY(open_variation_here(text));
        } else if (depth && comes_next(in->rest, ')')) {
            TRY(close_variation_here(text));
        } else if (is_letter(*in->rest.at) || rbki_take_result(&in->rest) == RBK_NONE) {
            TRY(read_word(text));
        } else {
            result->end = in->rest.at;
            if (!depth)
                return RBK_OK;
            /* PGN gives a variation no result, so it becomes a comment. */
            TRY(add_remark(text, text->comment_kind, *result));
        }
    }
}

rbk_status rbki_pgn_read_moves(pgn_reader *in, span *result) {
    movetext text = {.in = in, .tree.game = in->game, .comment_kind = COMMENT_AFTER};
    rbk_status status = read_lines(&text, result);
    rbki_release_builder(&text.tree);
    return status == RBK_OK ? copy_texts(in->game) : status;
}
