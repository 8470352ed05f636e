#include "game/records/bounds.h"

#include "game/records/tag_text.h"
#include "game/records/words.h"

enum {
    MOST_TAGS = RBK_MAX_TAGS + OWN_TAG_COUNT,
    GLANCE = 80, /* How many bytes of a line are looked at to tell moves from a title. */
    /* A line that looks like moves is a title if a tag follows within this many bytes. */
    LONGEST_TITLE = 4096
};

static span first_bytes(span text, size_t most) {
    return span_length(text) > most ? (span){text.at, text.at + most} : text;
}

/* Finding the start */

/* Whether the line starts like `1. a3`. Such a line is never taken for a title. */
static bool starts_with_numbered_move(span line) {
    span word = rbki_take_word(&line);
    if (!rbki_take_move_number(&word))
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

/*
 * Whether the line starts like `a3 e3` or `1) a3`. Such a line is taken for moves, unless tags
 * follow it.
 */
static bool is_like_moves(span line) {
    int moves = 0;
    for (rbki_skip_spaces(&line); moves < 3 && !span_is_empty(line); rbki_skip_spaces(&line)) {
        if (moves && (starts_with_comment(line) || comes_next(line, '(') ||
                      rbki_take_result(&line) != RBK_NONE))
            break;
        span word = rbki_take_pgn_word(&line);
        if (rbki_take_move_number(&word) && span_is_empty(word))
            span_take(&line, ')');
        else if (rbki_is_like_move(word))
            moves++;
        else if (rbki_glyph_of(word) == RBK_NONE)
            return false;
    }
    return moves > 0;
}

static bool holds_tag(span text) {
    for (; (text.at = memchr(text.at, '[', span_length(text))); text.at++)
        if (rbki_starts_with_tag(text))
            return true;
    return false;
}

/* Says whether the game starts at this line, and steps over the line if not. */
static rbk_status read_title_line(pgn_reader *in, bool *starts_game) {
    bool may_start = !span_take(&in->rest, END_OF_FILE);
    span glance = first_bytes(in->rest, GLANCE), line = rbki_take_line(&glance);
    *starts_game = may_start && (rbki_starts_with_tag(in->rest) || starts_with_numbered_move(line));
    bool has_moves = !*starts_game && is_like_moves(line);
    *starts_game |= may_start && has_moves && !holds_tag(first_bytes(in->rest, LONGEST_TITLE));
    if (*starts_game)
        return RBK_OK;
    line = rbki_take_line(&in->rest);
    if (has_moves)
        return rbki_pgn_warn(in, line.at, "skipped-moves",
                             "\"%.*s\" looks like moves, but stands above the tags and was skipped",
                             QUOTED(line));
    if (rbki_is_mistyped_tag(line))
        return rbki_pgn_warn(in, line.at, "mistyped-tag",
                             "%.*s was skipped: a tag is written [Name \"value\"]", QUOTED(line));
    return RBK_OK;
}

/*
 * Skips a title, and stops at the game's first tag or move, or at the end of the text. Comments on
 * the way are given to the game.
 */
static rbk_status skip_title(pgn_reader *in) {
    for (bool starts_game = false; !starts_game;) {
        rbki_pgn_skip_spaces(in);
        if (!in->record.at && starts_with_comment(in->rest))
            in->record.at = in->rest.at;
        TRY(rbki_pgn_read_comments(in, START_NODE));
        if (span_is_empty(in->rest))
            break;
        TRY(read_title_line(in, &starts_game));
    }
    in->heading = in->rest.at;
    if (!in->record.at)
        in->record.at = in->heading;
    return RBK_OK;
}

/* Tags */

typedef struct tag_names {
    size_t count;
    span at[MOST_TAGS];
} tag_names;

/*
 * Whether the paragraph of tags that comes next repeats a name in `seen`. If so, that paragraph
 * starts another game, and the tags before it were a game with no moves.
 */
static bool repeats_a_tag(const pgn_reader *in, const tag_names *seen) {
    pgn_reader scout = scout_of(in);
    span name, value;
    for (int count = 0; count < MOST_TAGS && comes_next(scout.rest, '['); count++) {
        bool is_sound = rbki_take_tag(&scout.rest, &name, &value);
        for (size_t i = 0; i < seen->count; i++)
            if (rbki_spans_match(name, seen->at[i]))
                return true;
        const char *end = scout.rest.at;
        if (!is_sound || rbki_pgn_read_comments(&scout, START_NODE) != RBK_OK ||
            rbki_has_blank_line((span){end, scout.rest.at}))
            break;
    }
    return false;
}

static rbk_status refuse_tag(pgn_reader *in, const char *start, span name) {
    for (span line = {start, in->rest.at}; !span_is_empty(line); line.at++)
        if (rbki_take_text(&line, "\\\"]"))
            return FAIL_TO_READ(in, start, "tag",
                                "the tag %.*s ends in a backslash, which hides its closing quote: "
                                "write two, or none",
                                QUOTED(name));
    return FAIL_TO_READ(in, start, "tag",
                        "the tag %.*s is not written [Name \"value\"], on one line", QUOTED(name));
}

static rbk_status read_tag(pgn_reader *in, tag_names *seen) {
    const char *start = in->rest.at;
    span name, value;
    if (!rbki_take_tag(&in->rest, &name, &value))
        return refuse_tag(in, start, name);
    int own = rbki_own_tag(name);
    rbk_status status = RBK_OK;
    if (seen->count == MOST_TAGS)
        status = rbki_refuse_tag_limit(in->error);
    else if (own == RBK_NONE && in->game)
        status = rbki_tag_add(in->game, name, value, true, in->error);
    else if (own != RBK_NONE && in->own[own].at)
        status = rbki_refuse_tag_twice(name, in->error);
    else if (own != RBK_NONE)
        in->own[own] = rbki_trim(value);
    if (status == RBK_OK)
        seen->at[seen->count++] = name;
    return located(status, in->error, in->source, start);
}

rbk_status rbki_pgn_read_heading(pgn_reader *in) {
    TRY(skip_title(in));
    if (span_is_empty(in->rest))
        return FAIL_TO_READ(in, in->start, "no-game",
                            "there is no game here: a record starts with tags, such as "
                            "[Variant \"magister\"]");
    tag_names seen;
    seen.count = 0;
    while (comes_next(in->rest, '[')) {
        TRY(read_tag(in, &seen));
        const char *end = in->rest.at;
        TRY(rbki_pgn_read_comments(in, START_NODE));
        if (comes_next(in->rest, '[') && rbki_has_blank_line((span){end, in->rest.at}) &&
            repeats_a_tag(in, &seen))
            break;
    }
    return RBK_OK;
}

/* Finding the end */

/*
 * Whether the rest of the file holds no game. Text with a fault, such as an unclosed comment, does
 * not count as a footer, so that the next reading reports it.
 */
static bool only_footer_remains(const pgn_reader *in) {
    pgn_reader scout = scout_of(in);
    return !in->is_clipped && skip_title(&scout) == RBK_OK && span_is_empty(scout.rest) &&
           !rbki_utf8_fault(in->rest);
}

/*
 * Skips the footer, and warns of any line in it that looks like a tag or moves. It may be a last
 * game whose tags are all mistyped.
 */
static rbk_status doubt_footer(pgn_reader *in) {
    for (bool starts_game = false; !starts_game;) {
        pgn_reader scout = scout_of(in);
        rbki_pgn_read_comments(&scout, START_NODE);
        in->rest = scout.rest;
        if (span_is_empty(in->rest))
            break;
        TRY(read_title_line(in, &starts_game));
    }
    return RBK_OK;
}

void rbki_pgn_stop_before_next_game(pgn_reader *in) {
    in->rest.at = in->record.end;
    in->is_ctrl_z_text = true;
    rbki_pgn_skip_spaces(in);
}

rbk_status rbki_pgn_end_game(pgn_reader *in) {
    bool is_last = only_footer_remains(in);
    span after_result = {in->rest.at, in->rest.at};
    for (;;) {
        in->record.end = in->rest.at;
        rbki_pgn_skip_spaces(in);
        /* After a blank line, a comment introduces the next game. */
        if (!starts_with_comment(in->rest) ||
            (!is_last && rbki_has_blank_line((span){in->record.end, in->rest.at})))
            break;
        TRY(rbki_pgn_read_comment(in, in->game->history.plies, COMMENT_AFTER_VARIATIONS));
    }
    after_result.end = in->rest.at;
    bool is_same_line = rbki_take_line(&after_result).end == in->rest.at;
    if (is_same_line && !span_is_empty(in->rest) && !comes_next(in->rest, '['))
        return FAIL_TO_READ(in, in->rest.at, "extra-text", "the game goes on after its result");
    if (is_last)
        return doubt_footer(in);
    rbki_pgn_stop_before_next_game(in);
    return RBK_OK;
}

/*
 * Steps over a comment of a faulty game, and returns false. But if a line in the comment starts
 * with a tag, its `}` was probably forgotten. Then it stops at that tag and returns true.
 */
static bool comment_holds_game(span *text) {
    if (comes_next(*text, ';')) {
        rbki_take_line(text);
        return false;
    }
    while (!span_is_empty(*text) && !span_take(text, '}')) {
        if (!is_line_end(*text->at++))
            continue;
        rbki_skip_spaces(text);
        if (!span_is_empty(rbki_quoted_tag_name(*text)))
            return true;
    }
    return false;
}

/* What has been seen so far of a faulty game that is being skipped. */
typedef struct passed {
    tag_names tags;
    bool has_words, has_moves, has_result;
} passed;

/* Guesses whether the next game starts here. `gap` is the spaces that have just been passed. */
static bool next_game_starts(const pgn_reader *in, const passed *so_far, span gap) {
    if (so_far->has_result && !starts_with_comment(in->rest) && !so_far->tags.count)
        return rbki_take_line(&gap).end != in->rest.at || comes_next(in->rest, '[');
    bool is_apart = rbki_has_blank_line(gap);
    if (!rbki_starts_with_tag(in->rest))
        return so_far->has_result && is_apart;
    return so_far->has_moves ||
           ((is_apart || so_far->has_words) && repeats_a_tag(in, &so_far->tags));
}

static void pass_tag_or_word(span *text, passed *so_far) {
    span name, value, word = *text;
    if (comes_next(*text, '[') && !so_far->has_moves) {
        if (!rbki_take_tag(text, &name, &value)) {
            *text = word;
            rbki_take_line(text);
        }
        if (so_far->tags.count < MOST_TAGS)
            so_far->tags.at[so_far->tags.count++] = name;
        return;
    }
    so_far->has_words = true;
    so_far->has_result = rbki_take_result(text) != RBK_NONE;
    if (!so_far->has_result) {
        word = rbki_take_pgn_word(text);
        rbki_take_move_number(&word);
    }
    so_far->has_moves |= so_far->has_result || rbki_is_like_move(word);
}

void rbki_pgn_skip_game(pgn_reader *in) {
    passed so_far;
    so_far.tags.count = 0;
    so_far.has_words = so_far.has_moves = so_far.has_result = false;
    /*
     * skip_title() stops with a fault at a comment that is not closed. The loop below then steps
     * over that comment.
     */
    skip_title(in);
    for (bool has_ended = false; !has_ended;) {
        in->record.end = in->rest.at;
        rbki_pgn_skip_spaces(in);
        if (span_is_empty(in->rest) ||
            next_game_starts(in, &so_far, (span){in->record.end, in->rest.at}))
            break;
        if (!starts_with_comment(in->rest))
            pass_tag_or_word(&in->rest, &so_far);
        else if ((has_ended = comment_holds_game(&in->rest)))
            in->record.end = in->rest.at;
    }
    if (only_footer_remains(in))
        in->rest.at = in->rest.end;
    else
        rbki_pgn_stop_before_next_game(in);
}
