/**
 * @file
 * Computer players for the board games.
 */
#ifndef RULEBOOK_BOTS_H
#define RULEBOOK_BOTS_H

#include <rulebook/game.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * @defgroup bots Bots
 * Opponents for Magister and Sashay. The conventions of @ref core apply.
 *
 * A bot keeps no state and reads no clock. The same game and options give the same answer on every
 * platform, though not in every release. It copies the game with the game's own allocator, takes
 * its tables from `calloc`, and frees both before it returns.
 * @{
 */

/** How well a bot plays. */
enum {
    RBK_BOT_BEGINNER = 1, /**< `beginner`: overlooks simple threats. */
    RBK_BOT_EASY = 2,     /**< `easy` */
    RBK_BOT_MEDIUM = 3,   /**< `medium`: the default. */
    RBK_BOT_HARD = 4,     /**< `hard` */
    RBK_BOT_EXPERT = 5    /**< `expert`: may think for a few seconds. */
};

/** Returns the stable key of a level, or `unknown`. */
RBK_API const char *rbk_bot_level_key(int32_t level);

/** The choices for one answer. */
typedef struct rbk_bot_options {
    uint32_t size;  /**< `sizeof(rbk_bot_options)`. */
    int32_t level;  /**< From ::RBK_BOT_BEGINNER to ::RBK_BOT_EXPERT; 0 for ::RBK_BOT_MEDIUM. */
    uint64_t seed;  /**< Varies the play. One seed will do for a whole game. */
    uint64_t nodes; /**< About how many positions to look at; 0 for the level's own budget. */
} rbk_bot_options;

/**
 * Chooses a legal move for the side to move, for rbk_game_play(). `options` is optional.
 *
 * `game` is a full game or that side's view: the bot takes the view itself, so it never sees the
 * other Spy. The move may request a draw, or accept one that is on offer.
 * Fails with ::RBK_GAME_OVER, ::RBK_ILLEGAL_ACTION while a setup is awaited, ::RBK_SECRET for
 * someone else's view of Sashay, or ::RBK_OUT_OF_MEMORY.
 */
RBK_API rbk_status rbk_bot_choose_move(const rbk_game *game, const rbk_bot_options *options,
                                       rbk_move *move, rbk_error *error);

/**
 * Sets `*accepts` to 1 if a bot playing `side` would take a draw now, else to 0. It works on either
 * side's turn, whether or not an offer stands. Fails as rbk_bot_choose_move() does.
 */
RBK_API rbk_status rbk_bot_answer_offer(const rbk_game *game, int32_t side,
                                        const rbk_bot_options *options, int32_t *accepts,
                                        rbk_error *error);

/**
 * Writes a Sashay setup for rbk_sashay_set_up(), with no open column and no piece that one move
 * could capture. Who knows the seed knows the Spy.
 */
RBK_API rbk_status rbk_bot_write_setup(int32_t side, uint64_t seed, char *buffer, size_t capacity,
                                       size_t *needed);

/** @} */

#ifdef __cplusplus
}
#endif
#endif
