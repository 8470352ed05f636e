/* Writing a record. */
#include "game/history.h"
#include "game/notation.h"
#include "game/play.h"
#include "game/tags.h"
#include "game/view.h"

enum {
    LINE_WIDTH = 79
};

static const char *const RESULTS[] = {"*", "1-0", "0-1", "1/2-1/2"};

static void write_tag(writer *out, const char *name, const char *value) {
    rbki_write_format(out, "[%s \"", name);
    for (; *value; value++) {
        if (*value == '"' || *value == '\\')
            write_byte(out, '\\');
        write_byte(out, (unsigned char)*value);
    }
    rbki_write_text(out, "\"]\n");
}

static void write_own_tag(writer *out, int own, const char *value) {
    write_tag(out, rbki_own_tag_name(own), value);
}

static bool has_usual_start(const rbk_game *game) {
    state usual = {0};
    position start = position_at(game, 0);
    return !game->rules->begin(&usual, &game->options, NULL) && usual.turn == turn_at(game, 0) &&
           memcmp(&usual.position, &start, sizeof start) == 0;
}

static void write_tags(writer *out, const rbk_game *game, unsigned known) {
    for (tag each = {0}; rbki_next_tag(&game->tags, &each);)
        write_tag(out, each.name, each.value);
    write_own_tag(out, TAG_VARIANT, rbk_system_key(game->rules->system));

    char text[LONGEST_START_TEXT];
    rbk_game_write_options(game, text, sizeof text, NULL);
    if (*text)
        write_own_tag(out, TAG_OPTIONS, text);
    if (!has_usual_start(game)) {
        rbki_write_start(game, known, text);
        write_own_tag(out, TAG_SETUP, "1");
        write_own_tag(out, TAG_FEN, text);
    }
    if (known != BOTH_SIDES)
        write_own_tag(out, TAG_VIEWER, rbk_side_key(viewer_with(known)));
    write_own_tag(out, TAG_RESULT, RESULTS[game->now.outcome.result]);
    if (is_over(game))
        write_own_tag(out, TAG_TERMINATION, rbk_ending_key(game->now.outcome.ending));
}

static void write_wrapped(writer *out, const char *word, size_t *column) {
    size_t length = strlen(word);
    if (*column) {
        bool fits = *column + 1 + length <= LINE_WIDTH;
        write_byte(out, fits ? ' ' : '\n');
        *column = fits ? *column + 1 : 0;
    }
    rbki_write_text(out, word);
    *column += length;
}

static void write_moves(writer *out, const rbk_game *game) {
    size_t column = 0;
    for (uint32_t ply = 0; ply < game->history.plies; ply++) {
        rbk_move_info move = {.size = sizeof move};
        rbk_game_get_move(game, ply, &move);
        char word[32] = "";
        writer numbered = writer_to(word, sizeof word - 1);
        if (move.side == RBK_WHITE || ply == 0)
            rbki_write_format(&numbered, "%u%s ", (unsigned)(ply + 1) / 2 + 1,
                              move.side == RBK_WHITE ? "." : "...");
        rbki_write_text(&numbered, move.notation);
        write_wrapped(out, word, &column);
    }
    write_wrapped(out, RESULTS[game->now.outcome.result], &column);
}

rbk_status rbk_game_write_record(const rbk_game *game, int32_t viewer, char *buffer,
                                 size_t capacity, size_t *needed, rbk_error *error) {
    if (!game || !is_viewer(viewer))
        return FAIL_PLAINLY(error, RBK_INVALID_ARGUMENT);
    TRY(rbki_require_setups(game, error));
    writer out = writer_to(buffer, capacity);
    write_tags(&out, game, known_to(game, viewer));
    write_byte(&out, '\n');
    write_moves(&out, game);
    write_byte(&out, '\n');
    rbk_status status = rbki_finish_text(&out, needed);
    return status == RBK_OK ? RBK_OK : FAIL_PLAINLY(error, status);
}
