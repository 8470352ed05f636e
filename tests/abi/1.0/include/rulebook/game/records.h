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
 * game at any moment. Loading replaces everything in an existing handle, options and tags
 * included; rbk_peek() says which kind of handle that must be.
 * @{
 */

/** Limits. */
enum {
    RBK_MAX_RECORD_BYTES = 67108864, /**< One game's record or save. A file may hold many. */
    RBK_MAX_NESTING = 1000,          /**< Variations within variations. */
    RBK_MAX_TAGS = 256,              /**< A game's tags. */
    RBK_MAX_TAG_BYTES = 65536        /**< Their names and values together, with a NUL each. */
};

/**
 * Writes the game as PGN. A record that keeps a secret back loads as that viewer's view.
 * Fails with ::RBK_ILLEGAL_ACTION while a setup is awaited.
 */
RBK_API rbk_status rbk_game_write_record(const rbk_game *game, int32_t viewer, char *buffer,
                                         size_t capacity, size_t *needed, rbk_error *error);

/**
 * Loads one game from `size` bytes of PGN, checking every move.
 *
 * Reading starts at `*offset`, which then moves to the next game, or to `size` after the last.
 * Without `offset` the first game is read. Fails, with line and column, as rbk_game_play_text() and
 * rbk_game_set_position() do, or with ::RBK_WRONG_SYSTEM.
 */
RBK_API rbk_status rbk_game_load_record(rbk_game *game, const char *text, size_t size,
                                        size_t *offset, rbk_error *error);

/** Writes a save. One that keeps a secret back loads as that viewer's view. */
RBK_API rbk_status rbk_game_write_save(const rbk_game *game, int32_t viewer, void *buffer,
                                       size_t capacity, size_t *needed);

/**
 * Loads a save, checking every move. Fails with ::RBK_CORRUPT_SAVE, ::RBK_NEWER_SAVE,
 * ::RBK_WRONG_SYSTEM, ::RBK_LIMIT or ::RBK_OUT_OF_MEMORY.
 *
 * A new handle or a view takes the save's revision. A full game's revision never falls, so a
 * client that loads full games into one handle must quote the server's revision, not its own.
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

/** Returns a tag's value, or null. The game owns it, until its next change. */
RBK_API const char *rbk_game_tag(const rbk_game *game, const char *name);

/** Returns the name of the tag at `index`, or null past the last. The game owns it likewise. */
RBK_API const char *rbk_game_tag_name(const rbk_game *game, uint32_t index);

/** @} */

#ifdef __cplusplus
}
#endif
#endif
