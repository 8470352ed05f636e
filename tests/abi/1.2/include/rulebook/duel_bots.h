/**
 * @file
 * Computer players and hints for the duel.
 */
#ifndef RULEBOOK_DUEL_BOTS_H
#define RULEBOOK_DUEL_BOTS_H

#include <rulebook/bots.h>
#include <rulebook/duel.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * @defgroup duel_bots Duel bots
 * Opponents for the duel, with the levels and options of @ref bots. They know no card by name, so
 * they play any cards that compile.
 *
 * A bot plays for the player who is to move. It is given the full duel, or a sample of it, but uses
 * only what that player has seen and the two deck lists. It keeps no state and reads no clock. The
 * same duel and options give the same answer on every platform, though not in every release.
 *
 * A **node** is one move tried in a sample. What a search finds depends on how many nodes it has
 * looked at, and not on how they were divided among calls.
 * @{
 */

/**
 * Chooses a legal move for the player to move, for rbk_duel_play(). `options` is optional. It works
 * in a few copies of the position, which it takes from the duel's allocator and frees again.
 *
 * Fails with ::RBK_GAME_OVER, ::RBK_OUT_OF_MEMORY, or ::RBK_SECRET for a view, which lacks the
 * other deck list.
 */
RBK_API rbk_status rbk_bot_choose_duel_move(const rbk_duel *duel, const rbk_bot_options *options,
                                            rbk_duel_move *move, rbk_error *error);

/**
 * The same bot, as a handle that thinks in slices. A call that needs a started search gives
 * ::RBK_ILLEGAL_ACTION before rbk_duel_search_start().
 */
typedef struct rbk_duel_search rbk_duel_search;

/** Makes a search. `allocator` is optional. Fails with ::RBK_OUT_OF_MEMORY. */
RBK_API rbk_status rbk_duel_search_new(const rbk_allocator *allocator, rbk_duel_search **search,
                                       rbk_error *error);

/** Frees a search. Null is allowed. */
RBK_API void rbk_duel_search_free(rbk_duel_search *search);

/**
 * Starts on the position of `duel`, and holds no pointer to it. `options` is optional. It fails as
 * rbk_bot_choose_duel_move() does, and the search is then not started.
 */
RBK_API rbk_status rbk_duel_search_start(rbk_duel_search *search, const rbk_duel *duel,
                                         const rbk_bot_options *options, rbk_error *error);

/** How far a search has come. */
typedef struct rbk_duel_search_info {
    uint32_t size; /**< `sizeof(rbk_duel_search_info)`. */
    /**
     * 1 if there is nothing to think about, because the search has made up its mind or has not been
     * started. Otherwise 0. With only one legal move, a search is done as soon as it starts.
     */
    uint32_t done;
    uint64_t nodes;    /**< The number of nodes looked at since the search was started. */
    uint32_t lines;    /**< How many lines there are, which is one for each legal move. */
    uint32_t reserved; /**< Always 0. */
} rbk_duel_search_info;

/**
 * Looks at `nodes` more nodes, or fewer if it is done first. A slice of 20 takes well under a
 * millisecond. `info` is optional. After ::RBK_OUT_OF_MEMORY the search has to be started again.
 */
RBK_API rbk_status rbk_duel_search_think(rbk_duel_search *search, uint64_t nodes,
                                         rbk_duel_search_info *info);

/** Fills in `info`. */
RBK_API rbk_status rbk_duel_search_get_info(const rbk_duel_search *search,
                                            rbk_duel_search_info *info);

/**
 * Gives the legal move to play, going by what has been found so far. Once the search is done, it is
 * the move of rbk_bot_choose_duel_move().
 */
RBK_API rbk_status rbk_duel_search_get_move(const rbk_duel_search *search, rbk_duel_move *move);

/** A legal move, and how good it looks. */
typedef struct rbk_duel_search_line {
    uint32_t size;      /**< `sizeof(rbk_duel_search_line)`. */
    rbk_duel_move move; /**< The move. */
    /** The mover's chance of winning after it, in thousandths. A draw counts as half a win. */
    uint32_t expected;
    /**
     * How many samples it was tried in. With 0 the chance is only that of the position. Below
     * ::RBK_BOT_EXPERT, routine moves such as payments are tried only if the options give `nodes`.
     */
    uint32_t samples;
} rbk_duel_search_line;

/**
 * Describes a line. `index` counts from 0, and must be below rbk_duel_search_info::lines. The best
 * comes first, though below ::RBK_BOT_EXPERT a level may play another.
 */
RBK_API rbk_status rbk_duel_search_get_line(const rbk_duel_search *search, uint32_t index,
                                            rbk_duel_search_line *line);

/** @} */

#ifdef __cplusplus
}
#endif
#endif
