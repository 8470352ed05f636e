/**
 * @file
 * Board games in bulk: masks, planes, playouts, batches and move counts.
 */
#ifndef RULEBOOK_GAME_HARNESS_H
#define RULEBOOK_GAME_HARNESS_H

#include <rulebook/game/play.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * @defgroup harness Harnesses
 * Calls for training, searching and testing. Each `random` argument is a state for
 * rbk_random_below(), which the call advances. Seeded play is the same on every platform, but may
 * change between releases.
 * @{
 */

/**
 * Writes a mask of the legal moves. It has a byte for each move number, rbk_game_info::action_count
 * in all, which is 1 if that move is legal and 0 if not.
 */
RBK_API rbk_status rbk_game_write_mask(const rbk_game *game, uint8_t *buffer, size_t capacity,
                                       size_t *needed);

/** Choices for rbk_game_write_planes() and rbk_batch::plane_flags. */
enum {
    /**
     * For Black, reverse the order of the ranks and put Black's planes before White's. Either side
     * then sees its own pieces first, moving up the board. The files stay as they are.
     */
    RBK_PLANES_TURNED = 1,
    /**
     * Add a plane for each side, which marks the Dancers that may be its Spy as far as the viewer
     * knows. Working these out reads the whole history, unless the game is that viewer's view.
     * Magister has no Spies, so it adds no planes.
     */
    RBK_PLANES_SUSPECTS = 2
};

/**
 * Writes the board as `viewer` sees it, as planes. A plane has a byte, 0 or 1, for each square.
 * First comes a plane for each kind of White's pieces, then one for each kind of Black's, and then
 * one that is all 1 when Black is to move. A hidden Spy is shown as a Dancer. For a spectator or
 * the referee, ::RBK_PLANES_TURNED turns the board to the side to move.
 */
RBK_API rbk_status rbk_game_write_planes(const rbk_game *game, int32_t viewer, uint32_t flags,
                                         uint8_t *buffer, size_t capacity, size_t *needed);

/**
 * Returns the number that a move has when the board is turned to the side to move, as by
 * ::RBK_PLANES_TURNED. Calling it on the result gives the original number back. The number is
 * unchanged if White is to move, if it accepts a draw, or if it is no move of this game.
 */
RBK_API rbk_move rbk_game_turned_move(const rbk_game *game, rbk_move move);

/**
 * Writes the mask of rbk_game_write_mask(), with each move at its rbk_game_turned_move() number.
 */
RBK_API rbk_status rbk_game_write_turned_mask(const rbk_game *game, uint8_t *buffer,
                                              size_t capacity, size_t *needed);

/** How a playout ended. */
typedef struct rbk_playout {
    uint32_t size;  /**< `sizeof(rbk_playout)`. */
    int32_t result; /**< The result; ::RBK_ONGOING if the playout stopped at `max_plies`. */
    int32_t ending; /**< How the game ended; ::RBK_ENDING_NONE if it did not. */
    uint32_t plies; /**< The number of moves that the playout made. */
} rbk_playout;

/**
 * Plays uniformly random moves until the game ends or `max_plies` have been played. It works on a
 * copy of the position, so `game` does not change. It does not allocate, requests no draw, and
 * accepts one only when nothing else is legal. Fails with ::RBK_SECRET on a view, and with
 * ::RBK_ILLEGAL_ACTION while a setup is awaited.
 */
RBK_API rbk_status rbk_game_playout(const rbk_game *game, uint64_t *random, uint32_t max_plies,
                                    rbk_playout *playout, rbk_error *error);

/**
 * Counts the legal sequences of `depth` moves, which chess programmers call perft. Moves that
 * request or accept a draw are left out. Fails as rbk_game_playout() does, and with ::RBK_LIMIT
 * past ::RBK_MAX_PERFT_DEPTH.
 */
RBK_API rbk_status rbk_game_perft(const rbk_game *game, uint32_t depth, uint64_t *count,
                                  rbk_error *error);

/** Choices for rbk_batch::flags. */
enum {
    /** Reset each finished game with rbk_game_reset(), after reporting its result. */
    RBK_BATCH_RESET = 1,
    RBK_BATCH_LOOK = 2 /**< Play nothing: only fill in the outputs. */
};

/**
 * The inputs and outputs of rbk_game_step_batch(). Each array has an entry for each game, in the
 * order of the games. An output that is null is not written.
 */
typedef struct rbk_batch {
    uint32_t size;  /**< `sizeof(rbk_batch)`. */
    uint32_t flags; /**< Any of ::RBK_BATCH_RESET and ::RBK_BATCH_LOOK. */
    /** In: the move for each game, or null to play uniformly random legal moves. */
    const rbk_move *moves;
    /** In and out: a random state for each game. Random moves and resets need it. */
    uint64_t *random;
    int32_t *results; /**< Out: each game's result after the move, before any reset. */
    int32_t *turns;   /**< Out: the side that is now to move in each game. */
    uint8_t *masks;   /**< Out: each game's rbk_game_write_mask(), one after another. */
    /** Out: each game's rbk_game_list_pieces(), as its side to move sees them. */
    uint64_t *pieces;
    /** Out: each game's rbk_game_write_planes(), as its side to move sees them. */
    uint8_t *planes;
    /**
     * Any of ::RBK_PLANES_TURNED and ::RBK_PLANES_SUSPECTS, for `planes`. ::RBK_PLANES_TURNED also
     * turns `moves`, `masks` and `pieces` to match.
     */
    uint32_t plane_flags;
    uint32_t reserved; /**< Must be zero. */
} rbk_batch;

/**
 * Plays one move in each of `count` distinct games of one system; those already over stay as they
 * are. If one move is refused none is played, and rbk_error::subject is that game's index.
 * Fails as rbk_game_play() does, with ::RBK_WRONG_SYSTEM, and with ::RBK_SECRET for a view.
 */
RBK_API rbk_status rbk_game_step_batch(rbk_game *const *games, size_t count, const rbk_batch *batch,
                                       rbk_error *error);

/** @} */

#ifdef __cplusplus
}
#endif
#endif
