/**
 * @file
 * The whole library, and the calls that choose among its systems.
 */
#ifndef RULEBOOK_RULEBOOK_H
#define RULEBOOK_RULEBOOK_H

#include <rulebook/bots.h>
#include <rulebook/core.h>
#include <rulebook/decks.h>
#include <rulebook/duel.h>
#include <rulebook/duel_arrays.h>
#include <rulebook/duel_bots.h>
#include <rulebook/game.h>
#include <rulebook/magister.h>
#include <rulebook/mastery.h>
#include <rulebook/sashay.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * @defgroup any Any system
 * For programs that learn at run time which game they have.
 * @{
 */

/**
 * Makes a game of ::RBK_SYSTEM_MAGISTER or ::RBK_SYSTEM_SASHAY. Free it with rbk_game_free().
 * `options` is text such as `mate=draws move-limit=200`. Both `options` and `allocator` are
 * optional. Fails with ::RBK_WRONG_SYSTEM, ::RBK_UNREADABLE, ::RBK_AMBIGUOUS or
 * ::RBK_OUT_OF_MEMORY.
 */
RBK_API rbk_status rbk_game_new(int32_t system, const char *options, const rbk_allocator *allocator,
                                rbk_game **game, rbk_error *error);

/** The ways in which a game is stored. */
enum {
    RBK_FORMAT_RECORD = 1, /**< PGN text. */
    RBK_FORMAT_SAVE = 2    /**< A binary save. */
};

/**
 * Says which system the save or record at `offset` belongs to, without loading it. The optional
 * `format` receives ::RBK_FORMAT_RECORD or ::RBK_FORMAT_SAVE. Fails with ::RBK_UNREADABLE,
 * ::RBK_AMBIGUOUS, ::RBK_WRONG_SYSTEM (the library has no such game), ::RBK_CORRUPT_SAVE or
 * ::RBK_LIMIT.
 */
RBK_API rbk_status rbk_peek(const void *bytes, size_t size, size_t offset, int32_t *system,
                            int32_t *format, rbk_error *error);

/**
 * Makes a game from the save or record at `bookmark`, and moves the bookmark past it. Free the game
 * with rbk_game_free(). A failure leaves the bookmark where it was, so call rbk_skip_game() to go
 * on to the next record.
 *
 * `system` is the game to assume for a record that names none, or 0 to refuse such a record.
 * `allocator` is optional. Fails as rbk_peek(), rbk_game_load_record() and rbk_game_load_save() do.
 */
RBK_API rbk_status rbk_read_game(const void *bytes, size_t size, rbk_bookmark *bookmark,
                                 int32_t system, const rbk_allocator *allocator, rbk_game **game,
                                 rbk_error *error);

/** @} */

#ifdef __cplusplus
}
#endif
#endif
