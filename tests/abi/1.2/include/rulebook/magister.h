/**
 * @file
 * Magister: a chess-like game on five squares by five.
 */
#ifndef RULEBOOK_MAGISTER_H
#define RULEBOOK_MAGISTER_H

#include <rulebook/game.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * @defgroup magister Magister
 * Making a game of Magister. It is played through the calls of @ref game.
 * @{
 */

/** A game of Magister. */
typedef struct rbk_magister rbk_magister;

/** The kinds of piece. */
enum {
    RBK_MAGISTER_MAGISTER = 0,       /**< `M`: slides in any line, and must not be exposed. */
    RBK_MAGISTER_GOLEM = 1,          /**< `G`: slides along ranks and files. */
    RBK_MAGISTER_GRIFFIN_KNIGHT = 2, /**< `K`: leaps in an L. */
    RBK_MAGISTER_SORCERER = 3,       /**< `S`: slides along diagonals. */
    RBK_MAGISTER_BASILISK = 4,       /**< `B`: steps one square any way. */
    RBK_MAGISTER_ACOLYTE = 5         /**< `A`: steps forward, captures diagonally forward. */
};

/** The option `mate`: what follows when an attacked side has no lawful move. */
enum {
    RBK_MAGISTER_MATE_WINS = 0, /**< `wins`: the attacker wins at once. */
    /**
     * `played-out`: the mated side may make any move that its pieces can, and then loses by the
     * capture of its Magister.
     */
    RBK_MAGISTER_MATE_PLAYED_OUT = 1,
    /** `draws`: the game is drawn, as the letter of the rules has it. */
    RBK_MAGISTER_MATE_DRAWS = 2
};

/** The house rule `bare-magisters`: what follows when only the two Magisters remain. */
enum {
    /** `play-on`: the game goes on, as the letter of the rules has it. */
    RBK_MAGISTER_BARE_PLAY_ON = 0,
    /** `draw`: the game is drawn, unless one Magister can capture the other at once. */
    RBK_MAGISTER_BARE_DRAW = 1
};

/** The choices for a new game. */
typedef struct rbk_magister_options {
    uint32_t size;       /**< `sizeof(rbk_magister_options)`. */
    uint32_t move_limit; /**< A draw after this many plies, up to ::RBK_MAX_PLIES; 0 for none. */
    /**
     * What a mate does: ::RBK_MAGISTER_MATE_WINS, ::RBK_MAGISTER_MATE_PLAYED_OUT or
     * ::RBK_MAGISTER_MATE_DRAWS.
     */
    int32_t mate;
    uint32_t quiet_limit;   /**< A draw when rbk_game_quiet_plies() reaches this; 0 for none. */
    int32_t bare_magisters; /**< ::RBK_MAGISTER_BARE_PLAY_ON or ::RBK_MAGISTER_BARE_DRAW. */
} rbk_magister_options;

/**
 * Makes a game at the usual start. `options` and `allocator` are optional.
 * Fails with ::RBK_OUT_OF_MEMORY.
 */
RBK_API rbk_status rbk_magister_new(const rbk_magister_options *options,
                                    const rbk_allocator *allocator, rbk_magister **magister,
                                    rbk_error *error);

/** Frees a game. Null is allowed. */
RBK_API void rbk_magister_free(rbk_magister *magister);

/**
 * Returns the same object as an ::rbk_game, for the calls that all board games share. It is no
 * copy, so free it only once, through either pointer.
 */
RBK_API rbk_game *rbk_magister_game(rbk_magister *magister);

/**
 * Returns the same object as an ::rbk_magister, or null if it is not a game of Magister. As with
 * `strchr`, the result is not `const` even if the argument is.
 */
RBK_API rbk_magister *rbk_magister_of(const rbk_game *game);

/** Returns the set of squares whose pieces of `side` attack `square`. Pinned pieces count. */
RBK_API uint64_t rbk_magister_attackers(const rbk_magister *magister, int32_t side, int32_t square);

/** @} */

#ifdef __cplusplus
}
#endif
#endif
