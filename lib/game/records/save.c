/* Saves: a game's start, options and actions, loaded by playing them again. See doc/formats.md. */
#include "core/save.h"
#include "game/notation.h"
#include "game/options.h"
#include "game/play.h"
#include "game/records/nodes.h"
#include "game/records/saved_tree.h"
#include "game/records/size.h"
#include "game/records/termination.h"
#include "game/tags.h"
#include "game/view.h"

enum {
    SAVE_FORMAT = 2,  /* The one that is written, and the newest that is read. */
    NOTES_FORMAT = 2, /* The first that has annotations and the word of the Termination tag. */
    OFFER_BITS = 2    /* A ply is stored as its move, above the offers that stood before it. */
};

/* A save with a higher revision is refused, so that no revision can ever wrap round to 0. */
static const uint64_t HIGHEST_REVISION = UINT64_MAX / 2;

static void write_string(writer *out, const char *text) {
    rbki_write_number(out, strlen(text));
    rbki_write_text(out, text);
}

static void write_start(writer *out, const rbk_game *game, unsigned known) {
    char text[LONGEST_START_TEXT];
    rbk_game_write_options(game, text, sizeof text, NULL);
    write_string(out, text);
    rbki_write_start(game, known, text);
    write_string(out, text);
    rbki_write_number(out, known);
    rbki_write_number(out, game->awaited);
    rbki_write_number(out, game->from_setups);
}

static void write_actions(writer *out, const rbk_game *game, bool has_notes) {
    if (has_notes)
        rbki_write_saved_notes(out, game, START_NODE);
    rbki_write_number(out, game->history.plies);
    for (uint32_t ply = 0; ply < game->history.plies; ply++) {
        ply_note note = game->history.notes[ply];
        rbki_write_number(out, (uint64_t)note.move << OFFER_BITS | note.offers);
        if (has_notes)
            rbki_write_saved_notes(out, game, ply + 1);
    }
    outcome declared = declared_outcome(game);
    rbki_write_number(out, game->offers);
    rbki_write_number(out, declared.result);
    rbki_write_number(out, declared.ending);
}

rbk_status rbk_game_write_save(const rbk_game *game, int32_t viewer, void *buffer, size_t capacity,
                               size_t *needed) {
    if (!game || !is_viewer(viewer))
        return RBK_INVALID_ARGUMENT;
    unsigned known = known_to(game, viewer);
    bool has_notes = shows_annotations(game, known);
    writer out = writer_to(buffer, capacity);
    rbki_save_begin(&out, game->rules->system, SAVE_FORMAT);
    write_start(&out, game, known);
    rbki_write_number(&out, game->termination_word);
    rbki_write_number(&out, has_notes);
    write_actions(&out, game, has_notes);
    for (tag each = {0}; rbki_next_tag(game->tags, &each);) {
        write_string(&out, each.name);
        write_string(&out, each.value);
    }
    write_string(&out, "");
    rbki_write_number(&out, game->revision);
    TRY(require_record_size(out.length + SAVE_CHECKSUM_SIZE, NULL));
    return rbki_save_finish(&out, needed);
}

static span read_string(reader *in) {
    size_t length = (size_t)rbki_read_number(in, RBK_MAX_TAG_BYTES);
    const char *text = rbki_read_bytes(in, length);
    return text ? (span){text, text + length} : span_of("");
}

static rbk_status read_start(reader *in, rbk_game *game) {
    const game_rules *rules = game->rules;
    bool has_setups = game->from_setups;
    span options = read_string(in), text = read_string(in);
    unsigned known = (unsigned)rbki_read_number(in, BOTH_SIDES);
    bool is_view_allowed = has_secrets(rules) || known == BOTH_SIDES;
    unsigned awaited = (unsigned)rbki_read_number(in, has_setups ? BOTH_SIDES : 0);
    bool from_setups = rbki_read_number(in, has_setups);
    if (in->failed || !is_view_allowed || (awaited && !from_setups))
        return RBK_CORRUPT_SAVE;

    layout start;
    fen_counters counters;
    TRY(rbki_read_options(rules, options.at, options, &game->options, NULL));
    TRY(rbki_read_position(rules, text.at, text, &start, &counters, NULL));
    TRY(rbki_game_start(game, &start, counters, known, awaited, NULL));
    game->from_setups = from_setups;
    return RBK_OK;
}

static rbk_status read_actions(reader *in, rbk_game *game, bool has_notes) {
    if (has_notes)
        TRY(rbki_read_saved_notes(in, game));
    uint64_t highest = ((uint64_t)accepting_move(game->rules) << OFFER_BITS) - 1;
    for (uint64_t plies = rbki_read_number(in, RBK_MAX_PLIES); plies; plies--) {
        uint64_t ply = rbki_read_number(in, highest);
        TRY(rbki_replay_offers(game, ply & BOTH_SIDES, NULL));
        TRY(rbk_game_play(game, (rbk_move)(ply >> OFFER_BITS), NULL));
        if (has_notes)
            TRY(rbki_read_saved_notes(in, game));
    }
    TRY(rbki_replay_offers(game, (unsigned)rbki_read_number(in, BOTH_SIDES), NULL));
    outcome declared;
    declared.result = (uint8_t)rbki_read_number(in, RBK_DRAW);
    declared.ending = (uint8_t)rbki_read_number(in, declared.result ? RBK_ENDING_ADJUDICATION : 0);
    return declared.result ? rbki_replay_ending(game, declared, NULL) : RBK_OK;
}

static rbk_status read_game(reader *in, rbk_game *game) {
    TRY(read_start(in, game));
    bool has_notes = false;
    if (in->format >= NOTES_FORMAT) {
        game->termination_word = (unsigned)rbki_read_number(in, LAST_TERMINATION_WORD);
        has_notes = rbki_read_number(in, true);
    }
    TRY(read_actions(in, game, has_notes));
    for (span name; !span_is_empty(name = read_string(in));)
        TRY(rbki_tag_add(game, name, read_string(in), false, NULL));
    game->revision = rbki_read_number(in, UINT64_MAX);
    return game->revision && game->revision <= HIGHEST_REVISION ? RBK_OK : RBK_CORRUPT_SAVE;
}

rbk_status rbk_game_load_save(rbk_game *game, const void *bytes, size_t size, rbk_error *error) {
    if (!game)
        return FAIL_PLAINLY(error, RBK_INVALID_ARGUMENT);
    TRY(require_record_size(size, error));
    reader in;
    TRY(rbki_save_open(bytes, size, game->rules->system, SAVE_FORMAT, &in, error));
    rbk_game draft;
    rbki_draft_begin(&draft, game);
    rbk_status status = read_game(&in, &draft);
    /*
     * The library never saves what the rules refuse, so any refusal means that the save is damaged.
     */
    in.failed |= status != RBK_OK;
    status = status == RBK_OUT_OF_MEMORY ? FAIL_PLAINLY(error, RBK_OUT_OF_MEMORY)
                                         : rbki_save_close(&in, error);
    return rbki_draft_finish(&draft, status, FROM_SAVE, game);
}
