/**
 * @file
 * Storing board games: PGN records, their tags, and binary saves.
 */
#ifndef RULEBOOK_GAME_RECORDS_H
#define RULEBOOK_GAME_RECORDS_H

#include <rulebook/game/play.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * @defgroup records Records and saves
 * A record is PGN text for people and other programs. A save is compact bytes that hold all of a
 * game at any moment. Both keep @ref annotations. Loading replaces everything in an existing
 * handle, options and tags included; rbk_peek() says which kind of handle that must be. To go
 * through a whole file, use rbk_read_game() and rbk_skip_game().
 * @{
 */

/** Limits. */
enum {
    /** The largest record or save of one game. A file of many games may be larger. */
    RBK_MAX_RECORD_BYTES = 67108864,
    RBK_MAX_NESTING = 1000, /**< How deeply variations may nest. */
    RBK_MAX_WARNINGS = 100, /**< The most warnings that are kept from one record. */
    RBK_MAX_TAGS = 256,     /**< The most tags that a game may have. */
    /** The most bytes in all of a game's tag names and values, counting a NUL after each. */
    RBK_MAX_TAG_BYTES = 65536
};

/**
 * Writes the game in PGN's export format. If the record hides a Spy from `viewer`, loading it gives
 * that viewer's view. Fails with ::RBK_ILLEGAL_ACTION while a setup is awaited, or with
 * ::RBK_LIMIT.
 */
RBK_API rbk_status rbk_game_write_record(const rbk_game *game, int32_t viewer, char *buffer,
                                         size_t capacity, size_t *needed, rbk_error *error);

/**
 * Loads one game from `size` bytes of PGN, checking every move.
 *
 * Reading starts at `*offset`, which then moves to the next game, or to `size` after the last.
 * Without `offset` the first game is read. A record that does not name its game is taken to be of
 * the same system as `game`. Fails, with line and column, as rbk_game_play_text() and
 * rbk_game_set_position() do, or with ::RBK_WRONG_SYSTEM.
 */
RBK_API rbk_status rbk_game_load_record(rbk_game *game, const char *text, size_t size,
                                        size_t *offset, rbk_error *error);

/** Returns the number of warnings about the record that the game was loaded from. */
RBK_API uint32_t rbk_game_warning_count(const rbk_game *game);

/**
 * Gives a warning about something that loaded but is doubtful. Its `status` is ::RBK_OK, and its
 * `reason` is `mistyped-tag`, `skipped-moves`, `swallowed-tags`, `unplayable-variation`,
 * `cut-short` or `large-counter`. If a record has more than ::RBK_MAX_WARNINGS, the last one that
 * is kept has the reason `more-warnings`, and says how many are left out.
 *
 * After rbk_read_game(), the warning's line, column and offset count from the start of the file.
 * After rbk_game_load_record(), which does not read the earlier games, they count from the offset
 * that it was given.
 */
RBK_API rbk_status rbk_game_get_warning(const rbk_game *game, uint32_t index, rbk_error *warning);

/** A place in a file of games. To start at the top, set `size` and leave the other fields zero. */
typedef struct rbk_bookmark {
    uint32_t size;    /**< `sizeof(rbk_bookmark)`. */
    uint32_t games;   /**< The number of games that have been read or skipped. */
    uint32_t lines;   /**< The number of whole lines before `offset`. */
    uint32_t columns; /**< The number of characters before `offset` in its line. */
    /** The byte at which the next game is read; the file's size after the last game. */
    uint64_t offset;
    /**
     * The offset at which the game that was last read or skipped starts, after any title above it.
     */
    uint64_t record_start;
    /**
     * The offset at which the game that was last read or skipped ends, before any footer below it.
     */
    uint64_t record_end;
    uint64_t hint; /**< For the library's own use. Start it at zero, and then leave it alone. */
} rbk_bookmark;

/**
 * Moves a bookmark past one game without loading it, so that a faulty game spoils no other. It
 * always moves on, unless it is at the end. To skip what rbk_game_load_record() has refused, set
 * only `size` and `offset`.
 */
RBK_API rbk_status rbk_skip_game(const void *bytes, size_t size, rbk_bookmark *bookmark,
                                 rbk_error *error);

/**
 * Writes a save. If the save hides a Spy from `viewer`, loading it gives that viewer's view. Fails
 * with ::RBK_LIMIT.
 */
RBK_API rbk_status rbk_game_write_save(const rbk_game *game, int32_t viewer, void *buffer,
                                       size_t capacity, size_t *needed);

/**
 * Loads a save, checking every move. Fails with ::RBK_CORRUPT_SAVE, ::RBK_NEWER_SAVE,
 * ::RBK_WRONG_SYSTEM, ::RBK_LIMIT or ::RBK_OUT_OF_MEMORY.
 *
 * The game takes the save's revision if the handle is new, or if the save is of a view. Otherwise
 * the handle's revision never falls, and so it may differ from the save's. A client that loads full
 * games into one handle must therefore send its moves with the server's revision, not its own.
 */
RBK_API rbk_status rbk_game_load_save(rbk_game *game, const void *bytes, size_t size,
                                      rbk_error *error);

/**
 * Sets a tag such as `White` or `Event`, or removes it if `value` is null. Every viewer sees tags.
 *
 * A name is ASCII letters, digits and `_+#=:-`, in any case. A value is one line of UTF-8. The
 * library itself writes `Variant`, `FEN`, `SetUp`, `Options`, `Viewer`, `Result` and
 * `Termination`, and refuses those names. Fails also with ::RBK_LIMIT or ::RBK_OUT_OF_MEMORY.
 */
RBK_API rbk_status rbk_game_set_tag(rbk_game *game, const char *name, const char *value,
                                    rbk_error *error);

/**
 * Returns a tag's value, or null. The game owns the text, which lasts until the game next changes.
 */
RBK_API const char *rbk_game_tag(const rbk_game *game, const char *name);

/**
 * Returns the name of the tag at `index`, counting from 0, or null past the last tag. The game owns
 * the text, which lasts until the game next changes.
 */
RBK_API const char *rbk_game_tag_name(const rbk_game *game, uint32_t index);

/** @} */

#ifdef __cplusplus
}
#endif
#endif
