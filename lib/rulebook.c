/* The one file that knows every board game, so that a program can choose one at run time. */
#include "core/save.h"
#include "core/sized.h"
#include "game/options.h"
#include "game/records/bookmark.h"
#include "game/records/bounds.h"
#include "game/records/reader.h"
#include "game/records/size.h"
#include "magister/handle.h"
#include "sashay/handle.h"

#include <rulebook/rulebook.h>

static const game_rules *const GAMES[] = {&rbki_magister_rules, &rbki_sashay_rules};

rbk_status rbk_game_new(int32_t system, const char *options, const rbk_allocator *allocator,
                        rbk_game **game, rbk_error *error) {
    if (system == RBK_SYSTEM_MASTERY)
        return FAIL(error, RBK_WRONG_SYSTEM, "wrong-system", "a mastery table is no board game");
    if (system == RBK_SYSTEM_DUEL)
        return FAIL(error, RBK_WRONG_SYSTEM, "wrong-system", "a duel is no board game");
    for (size_t i = 0; game && i < COUNT_OF(GAMES); i++) {
        if (GAMES[i]->system != system)
            continue;
        game_options read = {0};
        if (options)
            TRY(rbki_read_options(GAMES[i], options, span_of(options), &read, error));
        return rbki_game_new(GAMES[i], &read, allocator, game, error);
    }
    return FAIL_PLAINLY(error, RBK_INVALID_ARGUMENT);
}

static rbk_status refuse_unnamed(const pgn_reader *in) {
    if (*in->heading == '[')
        return FAIL_TO_READ(in, in->heading, "no-variant",
                            "the record does not say which game it is: add a Variant tag");
    return FAIL_TO_READ(in, in->heading, "no-tags",
                        "these moves have no tags above them, such as [Variant \"magister\"]");
}

static rbk_status read_system(pgn_reader *in, int32_t *system) {
    TRY(rbki_pgn_read_heading(in));
    if (!names_its_game(in))
        return *system ? RBK_OK : refuse_unnamed(in);
    for (size_t i = 0; i < COUNT_OF(GAMES); i++) {
        *system = GAMES[i]->system;
        if (rbki_pgn_is_of(in, GAMES[i]))
            return RBK_OK;
    }
    span clue = in->own[span_is_empty(in->own[TAG_VARIANT]) ? TAG_FEN : TAG_VARIANT];
    return FAIL_AT(in->error, in->source, clue.at, RBK_WRONG_SYSTEM, "wrong-system",
                   "\"%.*s\" is neither Magister nor Sashay", QUOTED(clue));
}

/*
 * Finds which game a record is of. `system` points to an int32_t that receives the answer. Before
 * the call it holds the system to assume if the record names none, or 0 to refuse such a record.
 */
static rbk_status peek_record(pgn_reader *in, void *system) {
    int32_t found = *(int32_t *)system;
    TRY(rbki_pgn_finish(in, read_system(in, &found)));
    *(int32_t *)system = found;
    return RBK_OK;
}

static rbk_status peek_save(const char *bytes, size_t size, int32_t *system, rbk_error *error) {
    TRY(require_record_size(size, error));
    TRY(rbki_save_peek(bytes, size, system, error));
    if (*system < RBK_SYSTEM_MAGISTER || *system > RBK_SYSTEM_DUEL)
        return FAIL(error, RBK_WRONG_SYSTEM, "wrong-system", "this is a save of an unknown game");
    return RBK_OK;
}

rbk_status rbk_peek(const void *bytes, size_t size, size_t offset, int32_t *system, int32_t *format,
                    rbk_error *error) {
    if (!bytes || !system || offset > size)
        return FAIL_PLAINLY(error, RBK_INVALID_ARGUMENT);
    const char *start = (const char *)bytes + offset;
    bool is_save = rbki_looks_like_save(start, size - offset);
    int32_t found = 0;
    pgn_reader in = rbki_pgn_begin(bytes, size, offset, error);
    TRY(is_save ? peek_save(start, size - offset, &found, error)
                : rbki_pgn_read(&in, peek_record, &found));
    *system = found;
    if (format)
        *format = is_save ? RBK_FORMAT_SAVE : RBK_FORMAT_RECORD;
    return RBK_OK;
}

static rbk_status read_save(const char *bytes, size_t size, const rbk_allocator *allocator,
                            rbk_game **game, rbk_error *error) {
    int32_t system;
    TRY(peek_save(bytes, size, &system, error));
    TRY(rbk_game_new(system, NULL, allocator, game, error));
    return rbk_game_load_save(*game, bytes, size, error);
}

static rbk_status read_record(pgn_reader *in, int32_t system, const rbk_allocator *allocator,
                              rbk_game **game) {
    pgn_reader heading = *in;
    TRY(rbki_pgn_read(&heading, peek_record, &system));
    TRY(rbk_game_new(system, NULL, allocator, game, in->error));
    return rbki_load_record(*game, in);
}

rbk_status rbk_read_game(const void *bytes, size_t size, rbk_bookmark *bookmark, int32_t system,
                         const rbk_allocator *allocator, rbk_game **game, rbk_error *error) {
    rbk_bookmark mark;
    TRY(rbki_bookmark_read(&mark, bookmark, bytes, size, error));
    if (!game || system < 0 || system >= RBK_SYSTEM_MASTERY)
        return FAIL_PLAINLY(error, RBK_INVALID_ARGUMENT);
    rbk_error fault = {.size = sizeof fault};
    pgn_reader in = rbki_bookmark_begin(&mark, bytes, size, &fault);
    size_t left = size - (size_t)mark.offset;
    bool is_save = rbki_looks_like_save(in.start, left);
    rbk_game *made = NULL;
    rbk_status status = is_save ? read_save(in.start, left, allocator, &made, &fault)
                                : read_record(&in, system, allocator, &made);
    if (status != RBK_OK) {
        rbk_game_free(made);
        rbki_bookmark_place(&mark, &fault);
        rbki_sized_write(error, &fault, sizeof fault);
        return status;
    }
    for (uint32_t i = 0; i < rbk_game_warning_count(made); i++)
        rbki_bookmark_place(&mark, &made->annotations->warnings[i]);
    rbki_bookmark_advance(bookmark, mark, is_save ? NULL : &in, size);
    *game = made;
    return RBK_OK;
}
