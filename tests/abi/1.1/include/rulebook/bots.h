/**
 * @file
 * Computer players and analysis for the board games.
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
 * platform, though not in every release. It takes up to 3 MiB from libc's allocator, and frees that
 * before it returns. For a bot that never blocks, and for scores, see @ref search.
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

/**
 * @defgroup search Search
 * The bots' engine, as a handle that thinks in slices. Start it on a game, call rbk_search_think()
 * as often as there is time, and read the best moves at any point. To stop, call it no more.
 *
 * A **node** is one position looked at. What a search has found depends on how many nodes it has
 * had and on its earlier searches, and never on how the nodes were sliced or on the platform.
 * Only rbk_search_new() allocates. A call that needs a started search gives ::RBK_ILLEGAL_ACTION
 * without one.
 * @{
 */

/** A search, and what it has learned. */
typedef struct rbk_search rbk_search;

/** Limits of a search. */
enum {
    RBK_SEARCH_MIN_MEMORY = 262144,     /**< 256 KiB. */
    RBK_SEARCH_MAX_MEMORY = 1073741824, /**< 1 GiB. */
    RBK_SEARCH_MAX_DEPTH = 64,          /**< In plies. */
    RBK_SEARCH_MAX_LINE = 32            /**< A longer line is cut to this many moves. */
};

/**
 * Makes a search that uses `memory` bytes in all, or 16 MiB for 0. `allocator` is optional.
 * Fails with ::RBK_OUT_OF_MEMORY.
 */
RBK_API rbk_status rbk_search_new(size_t memory, const rbk_allocator *allocator,
                                  rbk_search **search, rbk_error *error);

/** Frees a search. Null is allowed. */
RBK_API void rbk_search_free(rbk_search *search);

/** Makes a search as it was when new. The time that this takes grows with its memory. */
RBK_API rbk_status rbk_search_clear(rbk_search *search);

/** How to search. With all of these 0, a search goes on until it finds a forced result. */
typedef struct rbk_search_options {
    uint32_t size;  /**< `sizeof(rbk_search_options)`. */
    int32_t level;  /**< Play as this level of bot, within its limits; 0 for full strength. */
    uint64_t seed;  /**< Settles ties, and varies a level's play. */
    uint64_t nodes; /**< Stop after this many, though not before depth 1 is complete. */
    uint32_t depth; /**< Stop when this depth is complete. */
    uint32_t lines; /**< How many of the best moves to score; 0 for one. */
} rbk_search_options;

/**
 * Starts on the position of `game`, and keeps what earlier searches learned. `options` is optional.
 * The search holds no pointer to the game, and follows its options and house rules.
 *
 * It uses only what `viewer` may know, and works on either side's turn. In Sashay give the side
 * that it plays for: ::RBK_REFEREE searches as if both Spies were in plain sight.
 * Fails with ::RBK_GAME_OVER, ::RBK_ILLEGAL_ACTION while a setup is awaited, or ::RBK_SECRET if
 * the game lacks that side's Spy.
 */
RBK_API rbk_status rbk_search_start(rbk_search *search, const rbk_game *game, int32_t viewer,
                                    const rbk_search_options *options, rbk_error *error);

/**
 * Starts again on the same position, with only these first moves to choose from.
 * Fails with ::RBK_ILLEGAL_MOVE, whose subject is the index of one that moves no piece legally.
 */
RBK_API rbk_status rbk_search_restrict(rbk_search *search, const rbk_move *moves, size_t count,
                                       rbk_error *error);

/** How far a search has come. */
typedef struct rbk_search_info {
    uint32_t size;  /**< `sizeof(rbk_search_info)`. */
    uint32_t done;  /**< 1 once it has reached a limit or a forced result, and before a start. */
    uint64_t nodes; /**< Since the start. */
    uint32_t depth; /**< The last depth that is complete. */
    uint32_t lines; /**< How many lines can be read. */
} rbk_search_info;

/** Looks at `nodes` more positions, or fewer if it is done first. `info` is optional. */
RBK_API rbk_status rbk_search_think(rbk_search *search, uint64_t nodes, rbk_search_info *info);

/** Fills in `info`. */
RBK_API rbk_status rbk_search_get_info(const rbk_search *search, rbk_search_info *info);

/**
 * Gives the legal move that the side to move should play, going by what has been found so far.
 * Unlike the first move of a line, it may request a draw or accept one.
 */
RBK_API rbk_status rbk_search_get_move(const rbk_search *search, rbk_move *move);

/** One of the best moves. Its numbers are for the side to move. */
typedef struct rbk_search_line {
    uint32_t size;     /**< `sizeof(rbk_search_line)`. */
    rbk_move move;     /**< The first move. */
    int32_t score;     /**< 0 is level, 100 a clear lead, and beyond 29000 a forced result. */
    int32_t mate;      /**< The plies to a forced win, or minus those to a forced loss; else 0. */
    uint32_t expected; /**< The expected result: 0 for a loss, 500 for a draw, 1000 for a win. */
    uint32_t depth;    /**< The depth at which this was found. */
} rbk_search_line;

/**
 * Describes a line, counting from 0 up to rbk_search_info::lines. The best comes first, though
 * below ::RBK_BOT_EXPERT a level may prefer a move with a lower score.
 */
RBK_API rbk_status rbk_search_get_line(const rbk_search *search, uint32_t index,
                                       rbk_search_line *line);

/** Lists the moves of a line. In Sashay it may run on past a move that would really end the game.
 */
RBK_API rbk_status rbk_search_list_line(const rbk_search *search, uint32_t index, rbk_move *buffer,
                                        size_t capacity, size_t *count);

/**
 * Lists for each square the chance, in thousandths, that the Spy of `side` is there, as the viewer
 * would judge from the moves so far. In Magister all are 0.
 */
RBK_API rbk_status rbk_search_list_beliefs(const rbk_search *search, int32_t side, uint32_t *buffer,
                                           size_t capacity, size_t *count);

/** @} */

#ifdef __cplusplus
}
#endif
#endif
