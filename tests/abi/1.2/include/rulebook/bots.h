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
    RBK_BOT_EASY = 2,     /**< `easy`: follows captures and direct threats to their end. */
    RBK_BOT_MEDIUM = 3,   /**< `medium`: sees short combinations. This is the default. */
    RBK_BOT_HARD = 4,     /**< `hard`: seldom makes a mistake. */
    RBK_BOT_EXPERT = 5    /**< `expert`: may think for a few seconds. */
};

/** Returns the stable key of a level, or `unknown`. */
RBK_API const char *rbk_bot_level_key(int32_t level);

/** How a bot thinks during one call. */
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
 * could capture. Keep the seed secret, since anyone who knows it can work out where the Spy is.
 */
RBK_API rbk_status rbk_bot_write_setup(int32_t side, uint64_t seed, char *buffer, size_t capacity,
                                       size_t *needed);

/** @} */

/**
 * @defgroup search Search
 * The bots' engine, as a handle that thinks in slices. Start it on a game, call rbk_search_think()
 * as often as there is time, and read the best moves at any point. To stop, call it no more.
 *
 * A **node** is one position looked at. What a search finds depends on how many nodes it has looked
 * at, and on the handle's earlier searches. It does not depend on the platform, or on how the nodes
 * were divided among calls. Only rbk_search_new() allocates. A call that needs a started search
 * gives ::RBK_ILLEGAL_ACTION before rbk_search_start().
 * @{
 */

/** A search, and what it has learned. */
typedef struct rbk_search rbk_search;

/** Limits of a search. */
enum {
    RBK_SEARCH_MIN_MEMORY = 262144,     /**< The least memory that a search takes: 256 KiB. */
    RBK_SEARCH_MAX_MEMORY = 1073741824, /**< The most memory that a search takes: 1 GiB. */
    RBK_SEARCH_MAX_DEPTH = 64,          /**< The greatest depth of a search, in plies. */
    RBK_SEARCH_MAX_LINE = 32            /**< The most moves that are reported of one line. */
};

/**
 * Makes a search that uses `memory` bytes in all, or 16 MiB for 0. `allocator` is optional.
 * Fails with ::RBK_OUT_OF_MEMORY.
 */
RBK_API rbk_status rbk_search_new(size_t memory, const rbk_allocator *allocator,
                                  rbk_search **search, rbk_error *error);

/** Frees a search. Null is allowed. */
RBK_API void rbk_search_free(rbk_search *search);

/**
 * Makes a search forget all that it has learned, as if it were new. The time that this takes grows
 * with the search's memory.
 */
RBK_API rbk_status rbk_search_clear(rbk_search *search);

/**
 * How to search. If every field but `size` is 0, a search goes on until it finds a forced result.
 */
typedef struct rbk_search_options {
    uint32_t size; /**< `sizeof(rbk_search_options)`. */
    int32_t level; /**< The level of bot to play as, such as ::RBK_BOT_HARD; 0 for full strength. */
    uint64_t seed; /**< Decides between equal moves, and varies a level's play. */
    /**
     * Stop after this many nodes, though not before depth 1 is complete. With 0 the level's own
     * limit applies, if there is one.
     */
    uint64_t nodes;
    /**
     * Stop when this depth, in plies, is complete. With 0 the level's own depth applies, or else
     * ::RBK_SEARCH_MAX_DEPTH.
     */
    uint32_t depth;
    uint32_t lines; /**< How many of the best moves to score; 0 for one. */
} rbk_search_options;

/**
 * Starts on the position of `game`, and keeps what earlier searches learned. `options` is optional.
 * The search holds no pointer to the game, and follows its options and house rules.
 *
 * It uses only what `viewer` may know, and works on either side's turn. In Sashay, give the side
 * that the search plays for as the viewer, since ::RBK_REFEREE searches as if both Spies were in
 * plain sight. Fails with ::RBK_GAME_OVER, ::RBK_ILLEGAL_ACTION while a setup is awaited, or
 * ::RBK_SECRET if `viewer` is a side and `game` is a view that lacks that side's Spy.
 */
RBK_API rbk_status rbk_search_start(rbk_search *search, const rbk_game *game, int32_t viewer,
                                    const rbk_search_options *options, rbk_error *error);

/**
 * Starts again on the same position, with only these first moves to choose from. Fails with
 * ::RBK_ILLEGAL_MOVE if one of them is not a legal move of a piece, and rbk_error::subject is then
 * its index.
 */
RBK_API rbk_status rbk_search_restrict(rbk_search *search, const rbk_move *moves, size_t count,
                                       rbk_error *error);

/** How far a search has come. */
typedef struct rbk_search_info {
    uint32_t size; /**< `sizeof(rbk_search_info)`. */
    /**
     * 1 if there is nothing to think about, because the search has reached a limit or a forced
     * result, or has not been started. Otherwise 0.
     */
    uint32_t done;
    uint64_t nodes; /**< The number of nodes looked at since the search was started. */
    uint32_t depth; /**< The greatest depth, in plies, at which every move has been searched. */
    uint32_t lines; /**< How many lines rbk_search_get_line() can describe. */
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

/** One of the best moves, with the line of play that is expected to follow it. */
typedef struct rbk_search_line {
    uint32_t size; /**< `sizeof(rbk_search_line)`. */
    rbk_move move; /**< The first move of the line. */
    /**
     * How well the side to move stands after this move. 0 is level and 100 is a clear lead. From
     * 29000 up it is a forced win, and from -29000 down a forced loss.
     */
    int32_t score;
    /**
     * The number of plies in which the side to move forces a win, or minus the number in which it
     * is forced to lose. It is 0 if no forced result has been found.
     */
    int32_t mate;
    /**
     * What the side to move can expect, from 0 for a loss through 500 for a draw to 1000 for a win.
     */
    uint32_t expected;
    uint32_t depth; /**< The depth, in plies, of the search that gave this score and line. */
} rbk_search_line;

/**
 * Describes a line. `index` counts from 0, and must be below rbk_search_info::lines. The best comes
 * first, though below ::RBK_BOT_EXPERT a level may prefer a move with a lower score.
 */
RBK_API rbk_status rbk_search_get_line(const rbk_search *search, uint32_t index,
                                       rbk_search_line *line);

/**
 * Lists the moves of a line. In Sashay the search may not know a Spy, so the line may run on past a
 * move that would really end the game.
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
