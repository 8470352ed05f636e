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
 * Calls for training, searching and testing. `random` is the state of rbk_random_below(). Seeded
 * play is the same on every platform, but may change between releases.
 * @{
 */

/** Writes a byte for each of rbk_game_info::action_count moves: 1 if it is legal, else 0. */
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
     * Add a plane for each side, of the Dancers that may be its Spy for all that the viewer knows.
     * It reads the whole history, unless the game is that viewer's view. Magister adds none.
     */
    RBK_PLANES_SUSPECTS = 2
};

/**
 * Writes the board as `viewer` sees it, as planes that each have a byte, 0 or 1, for each square.
 * White has a plane for each kind of piece, then Black. The next is all 1 when Black is to move. A
 * hidden Spy is a Dancer. For a spectator or the referee, ::RBK_PLANES_TURNED follows the mover.
 */
RBK_API rbk_status rbk_game_write_planes(const rbk_game *game, int32_t viewer, uint32_t flags,
                                         uint8_t *buffer, size_t capacity, size_t *needed);

/**
 * Returns a move's number on the board turned to the side to move, and likewise turns such a
 * number back. White's moves, accepting, and numbers that are no move stay as they are.
 */
RBK_API rbk_move rbk_game_turned_move(const rbk_game *game, rbk_move move);

/** As rbk_game_write_mask(), with the numbers of rbk_game_turned_move(). */
RBK_API rbk_status rbk_game_write_turned_mask(const rbk_game *game, uint8_t *buffer,
                                              size_t capacity, size_t *needed);

/** How a playout ended. */
typedef struct rbk_playout {
    uint32_t size;  /**< `sizeof(rbk_playout)`. */
    int32_t result; /**< ::RBK_ONGOING if it ran out of plies. */
    int32_t ending; /**< How it ended. */
    uint32_t plies; /**< The moves it made. */
} rbk_playout;

/**
 * Plays uniformly random moves on a scratch position, until the game ends or for `max_plies`.
 * It does not allocate, requests no draw, and accepts one only when nothing else is legal.
 * Fails with ::RBK_SECRET on a view, and with ::RBK_ILLEGAL_ACTION while a setup is awaited.
 */
RBK_API rbk_status rbk_game_playout(const rbk_game *game, uint64_t *random, uint32_t max_plies,
                                    rbk_playout *playout, rbk_error *error);

/**
 * Counts the legal sequences of `depth` moves, without requests or accepting.
 * Fails as rbk_game_playout() does, and with ::RBK_LIMIT past ::RBK_MAX_PERFT_DEPTH.
 */
RBK_API rbk_status rbk_game_perft(const rbk_game *game, uint32_t depth, uint64_t *count,
                                  rbk_error *error);

/** Choices for rbk_batch::flags. */
enum {
    RBK_BATCH_RESET = 1, /**< rbk_game_reset() each game that ends, after reporting its result. */
    RBK_BATCH_LOOK = 2   /**< Play nothing: only fill in the outputs. */
};

/** The inputs and outputs of one step. Each array has an entry for each game, or is null. */
typedef struct rbk_batch {
    uint32_t size;         /**< `sizeof(rbk_batch)`. */
    uint32_t flags;        /**< ::RBK_BATCH_RESET and ::RBK_BATCH_LOOK. */
    const rbk_move *moves; /**< In: the moves. Null plays uniformly random legal ones. */
    uint64_t *random;      /**< In and out: a state for each game, for random moves and resets. */
    int32_t *results;      /**< Out: the result after the move, before any reset. */
    int32_t *turns;        /**< Out: the side now to move. */
    uint8_t *masks;        /**< Out: rbk_game_write_mask(), one after another. */
    uint64_t *pieces;      /**< Out: rbk_game_list_pieces() as the side to move sees them. */
    uint8_t *planes;       /**< Out: rbk_game_write_planes() for the side to move. */
    /** For the planes. ::RBK_PLANES_TURNED also turns `moves`, `masks` and `pieces` to match. */
    uint32_t plane_flags;
    uint32_t reserved; /**< Zero. */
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
