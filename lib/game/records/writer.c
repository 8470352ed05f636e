/* Writing a record in PGN's export format. */
#include "game/history.h"
#include "game/play.h"
#include "game/records/nodes.h"
#include "game/records/pgn.h"
#include "game/records/size.h"
#include "game/records/tag_text.h"
#include "game/records/termination.h"
#include "game/view.h"

enum {
    LINE_WIDTH = 79
};

static const char *const RESULTS[] = {"*", "1-0", "0-1", "1/2-1/2"};

/* Tags */

/* Every record opens with these six tags and Result. The values are how PGN says "unknown". */
static const tag ROSTER[] = {{"Event", "?"}, {"Site", "?"},  {"Date", "????.??.??"},
                             {"Round", "?"}, {"White", "?"}, {"Black", "?"}};

static int roster_index(const char *name) {
    for (int i = 0; i < (int)COUNT_OF(ROSTER); i++)
        if (to_lower(*name) == to_lower(*ROSTER[i].name) &&
            span_matches(span_of(name), ROSTER[i].name))
            return i;
    return RBK_NONE;
}

static void write_roster(writer *out, const rbk_game *game) {
    const char *values[COUNT_OF(ROSTER)] = {0};
    size_t count = 0, size = game->tags ? game->tags->size : 0;
    for (tag each = {0}; rbki_next_tag(game->tags, &each); count++) {
        int index = roster_index(each.name);
        if (index != RBK_NONE)
            values[index] = each.value;
    }
    for (size_t i = 0; i < COUNT_OF(ROSTER); i++) {
        /*
         * Loading counts a tag whose value is unknown like any other. If that would take the game
         * past the limit on tags, it is left out, so that the record still loads.
         */
        if (!values[i]) {
            size += strlen(ROSTER[i].name) + strlen(ROSTER[i].value) + 2;
            if (++count > RBK_MAX_TAGS || size > RBK_MAX_TAG_BYTES)
                continue;
        }
        rbki_write_tag(out, ROSTER[i].name, values[i] ? values[i] : ROSTER[i].value);
    }
}

static bool has_usual_start(const rbk_game *game) {
    state usual = {0};
    position start = position_at(game, 0);
    return !game->rules->begin(&usual, &game->options, NULL) && usual.turn == turn_at(game, 0) &&
           memcmp(&usual.position, &start, sizeof start) == 0 && !has_counted(game->counters);
}

/*
 * The tags after the first seven. PGN's export format wants them in the ASCII order of their names.
 */
typedef struct further_tags {
    tag sorted[RBK_MAX_TAGS + OWN_TAG_COUNT];
    size_t count;
} further_tags;

static void insert_tag(further_tags *tags, tag added) {
    size_t at = tags->count++;
    for (; at && strcmp(tags->sorted[at - 1].name, added.name) > 0; at--)
        tags->sorted[at] = tags->sorted[at - 1];
    tags->sorted[at] = added;
}

static void insert_own_tag(further_tags *tags, int own, const char *value) {
    insert_tag(tags, (tag){rbki_own_tag_name(own), value});
}

static void write_further_tags(writer *out, const rbk_game *game, unsigned known) {
    further_tags tags;
    tags.count = 0;
    const char *implied =
        rbki_termination_has_details(game) ? rbk_game_tag(game, DETAILS_TAG) : NULL;
    for (tag each = {0}; rbki_next_tag(game->tags, &each);)
        if (roster_index(each.name) == RBK_NONE && each.value != implied)
            insert_tag(&tags, each);
    insert_own_tag(&tags, TAG_VARIANT, rbk_system_key(game->rules->system));

    char options[LONGEST_START_TEXT], fen[LONGEST_START_TEXT];
    rbk_game_write_options(game, options, sizeof options, NULL);
    if (*options)
        insert_own_tag(&tags, TAG_OPTIONS, options);
    if (!has_usual_start(game)) {
        rbki_write_start(game, known, fen);
        insert_own_tag(&tags, TAG_SETUP, "1");
        insert_own_tag(&tags, TAG_FEN, fen);
    }
    if (known != BOTH_SIDES)
        insert_own_tag(&tags, TAG_VIEWER, rbk_side_key(viewer_with(known)));
    if (rbki_termination_of(game))
        insert_own_tag(&tags, TAG_TERMINATION, rbki_termination_of(game));
    for (size_t i = 0; i < tags.count; i++)
        rbki_write_tag(out, tags.sorted[i].name, tags.sorted[i].value);
}

static void write_tags(writer *out, const rbk_game *game, unsigned known) {
    write_roster(out, game);
    rbki_write_tag(out, rbki_own_tag_name(TAG_RESULT), RESULTS[game->now.outcome.result]);
    write_further_tags(out, game, known);
}

/* Moves */

typedef struct paragraph {
    writer *out;
    const rbk_game *game;
    size_t column;
    bool opens; /* The next word is the first of a variation. */
    /* The next move needs its number even if it is Black's, as after a comment or a variation. */
    bool needs_number;
} paragraph;

/* Writes the space or line break before a word of this width, and a bracket if one is due. */
static void start_word(paragraph *text, size_t width) {
    width += text->opens;
    if (text->column) {
        bool fits = text->column + 1 + width <= LINE_WIDTH;
        write_byte(text->out, fits ? ' ' : '\n');
        text->column = fits ? text->column + 1 : 0;
    }
    if (text->opens)
        write_byte(text->out, '(');
    text->opens = false;
    text->column += width;
}

static void write_word(paragraph *text, const char *word, size_t length) {
    start_word(text, length);
    rbki_write_bytes(text->out, word, length);
}

/*
 * Writes a comment or an unplayable variation. The text keeps its own line breaks, and gets no
 * others.
 */
static void write_verbatim(paragraph *text, const char *open, span lines, const char *close) {
    span line = rbki_take_line(&lines);
    start_word(text, strlen(open) + span_length(line) + (span_is_empty(lines) ? strlen(close) : 0));
    rbki_write_format(text->out, "%s%.*s%s", open, (int)(lines.end - line.at), line.at, close);
    while (span_take(&lines, '\n'))
        text->column = span_length(rbki_take_line(&lines)) + strlen(close);
    text->needs_number = true;
}

/*
 * Writes a comment that has a `}` in it. Braces cannot hold one, so each line is written after a
 * `;`, which is PGN's other form of comment.
 */
static void write_line_comment(paragraph *text, span lines) {
    do {
        span line = rbki_take_line(&lines);
        start_word(text, 2 + span_length(line));
        rbki_write_format(text->out, "; %.*s\n", (int)span_length(line), line.at);
        text->column = 0;
    } while (span_take(&lines, '\n'));
    text->needs_number = true;
}

static void write_glyphs(paragraph *text, span glyphs) {
    for (; !span_is_empty(glyphs); glyphs.at++) {
        char word[sizeof "$255"];
        writer digits = writer_to(word, sizeof word);
        rbki_write_format(&digits, "$%u", (unsigned char)*glyphs.at);
        write_word(text, word, digits.length);
    }
}

static void write_remarks(paragraph *text, node_id node, remark_kind kind) {
    const remark_list *list = &rbki_notes_of(text->game, node)->remarks;
    for (remark each = {0}; rbki_next_remark(list, 1U << kind, &each);) {
        if (kind == GLYPHS)
            write_glyphs(text, each.text);
        else if (kind == UNPLAYABLE_TEXT)
            write_verbatim(text, "", each.text, "");
        else if (memchr(each.text.at, '}', span_length(each.text)))
            write_line_comment(text, each.text);
        else
            write_verbatim(text, "{", each.text, "}");
    }
}

static void write_move(paragraph *text, node_id node) {
    rbk_move_info move = rbki_describe_node(text->game, node);
    char word[32];
    writer numbered = writer_to(word, sizeof word);
    if (move.side == RBK_WHITE || text->needs_number)
        rbki_write_format(&numbered, "%u%s ",
                          (unsigned)move_number_at(text->game, ply_of(text->game, node)),
                          move.side == RBK_WHITE ? "." : "...");
    rbki_write_text(&numbered, move.notation);
    write_word(text, word, numbered.length);
    text->needs_number = false;
}

static void write_node(paragraph *text, node_id node) {
    const rbk_game *game = text->game;
    if (is_unplayable(game, node)) {
        write_remarks(text, node, UNPLAYABLE_TEXT);
        return;
    }
    write_remarks(text, node, COMMENT_BEFORE);
    if (node != START_NODE)
        write_move(text, node);
    write_remarks(text, node, GLYPHS);
    write_remarks(text, node, COMMENT_AFTER);
    if (starts_variation(game, node) || !rbki_alternative_to(game, node))
        write_remarks(text, node, COMMENT_AFTER_VARIATIONS);
}

static void close_variation(paragraph *text, node_id first) {
    const rbk_game *game = text->game;
    if (!is_unplayable(game, first)) {
        if (text->column >= LINE_WIDTH)
            start_word(text, 0);
        write_byte(text->out, ')');
        text->column++;
    }
    text->needs_number = true;
    if (!rbki_alternative_to(game, first))
        write_remarks(text, continuation_of(game, parent_of(game, first)),
                      COMMENT_AFTER_VARIATIONS);
}

static void write_tree(paragraph *text) {
    walk at = {STEP_MOVE, START_NODE};
    do {
        if (at.step == STEP_MOVE) {
            write_node(text, at.node);
        } else if (at.step == STEP_CLOSE) {
            close_variation(text, at.node);
        } else {
            text->opens = !is_unplayable(text->game, at.node);
            text->needs_number = true;
        }
    } while (rbki_walk_on(text->game, &at));
}

static void write_moves(writer *out, const rbk_game *game, unsigned known) {
    paragraph text = {.out = out, .game = game, .needs_number = true};
    if (shows_annotations(game, known))
        write_tree(&text);
    else
        for (node_id ply = 1; ply <= game->history.plies; ply++)
            write_move(&text, ply);
    const char *result = RESULTS[game->now.outcome.result];
    write_word(&text, result, strlen(result));
}

rbk_status rbk_game_write_record(const rbk_game *game, int32_t viewer, char *buffer,
                                 size_t capacity, size_t *needed, rbk_error *error) {
    if (!game || !is_viewer(viewer))
        return FAIL_PLAINLY(error, RBK_INVALID_ARGUMENT);
    TRY(rbki_require_setups(game, error));
    writer out = writer_to(buffer, capacity);
    write_tags(&out, game, known_to(game, viewer));
    write_byte(&out, '\n');
    write_moves(&out, game, known_to(game, viewer));
    /* Without the blank line, other readers lose the tags of a game that is joined on. */
    rbki_write_text(&out, "\n\n");
    TRY(require_record_size(out.length, error));
    rbk_status status = rbki_finish_text(&out, needed);
    return status == RBK_OK ? RBK_OK : FAIL_PLAINLY(error, status);
}
