/**
 * @file
 * Sashay: hidden Spies and capture by surrounding, on six files by eight ranks.
 */
#ifndef RULEBOOK_SASHAY_H
#define RULEBOOK_SASHAY_H

#include <rulebook/game.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * @defgroup sashay Sashay
 * Making and setting up a game of Sashay. It is played through the calls of @ref game, and
 * rbk_game_view() gives each player a copy without the other's Spy.
 *
 * A **setup** is one side's three ranks as they stand in a position: `DDDSDD/1D2D1/M4M` for White,
 * `m4m/1d2d1/ddsddd` for Black.
 * @{
 */

/** A game of Sashay, or one viewer's view of it. */
typedef struct rbk_sashay rbk_sashay;

/** The kinds of piece. */
enum {
    RBK_SASHAY_MASTER = 0, /**< `M`: a Master, which waltzes, glides and pirouettes. */
    RBK_SASHAY_DANCER = 1, /**< `D`: a Dancer, which sashays. A hidden Spy looks like one. */
    RBK_SASHAY_SPY = 2     /**< `S`: the Spy, a Dancer that wins by reaching its last rank. */
};

/** The kinds of move, in rbk_move_info::kind. */
enum {
    RBK_SASHAY_SASHAY = 1,   /**< `sashay`: a Dancer slides along a rank or file. */
    RBK_SASHAY_WALTZ = 2,    /**< `waltz`: a Master zigzags along open diagonals. */
    RBK_SASHAY_GLIDE = 3,    /**< `glide`: a Master steps along a rank or file. */
    RBK_SASHAY_PIROUETTE = 4 /**< `pirouette`: a Master trades places with a Dancer beside it. */
};

/** The option `both-spies`: what follows when one move captures both Spies. */
enum {
    RBK_SASHAY_BOTH_SPIES_MOVER_LOSES = 0, /**< `mover-loses`: the side that moved loses. */
    RBK_SASHAY_BOTH_SPIES_MOVER_WINS = 1,  /**< `mover-wins`: the side that moved wins. */
    RBK_SASHAY_BOTH_SPIES_DRAW = 2         /**< `draw`: the game is drawn. */
};

/** The option `arrival`: what follows when a Spy is captured as it reaches its last rank. */
enum {
    RBK_SASHAY_ARRIVAL_WINS = 0, /**< `wins`: the arrival counts, and the Spy's side wins. */
    /** `must-survive`: the Spy counts as captured, and not as arrived. */
    RBK_SASHAY_ARRIVAL_MUST_SURVIVE = 1
};

/** The choices for a new game. */
typedef struct rbk_sashay_options {
    uint32_t size;       /**< `sizeof(rbk_sashay_options)`. */
    uint32_t move_limit; /**< A draw after this many plies, up to ::RBK_MAX_PLIES; 0 for none. */
    int32_t first;       /**< The side that moves first after the setups. */
    /**
     * What capturing both Spies at once does: ::RBK_SASHAY_BOTH_SPIES_MOVER_LOSES,
     * ::RBK_SASHAY_BOTH_SPIES_MOVER_WINS or ::RBK_SASHAY_BOTH_SPIES_DRAW.
     */
    int32_t both_spies;
    int32_t arrival;      /**< ::RBK_SASHAY_ARRIVAL_WINS or ::RBK_SASHAY_ARRIVAL_MUST_SURVIVE. */
    uint32_t quiet_limit; /**< A draw when rbk_game_quiet_plies() reaches this; 0 for none. */
} rbk_sashay_options;

/**
 * Makes a game that waits for both setups. `options` and `allocator` are optional.
 * Fails with ::RBK_OUT_OF_MEMORY.
 */
RBK_API rbk_status rbk_sashay_new(const rbk_sashay_options *options, const rbk_allocator *allocator,
                                  rbk_sashay **sashay, rbk_error *error);

/** Frees a game or a view. Null is allowed. */
RBK_API void rbk_sashay_free(rbk_sashay *sashay);

/**
 * Returns the same object as an ::rbk_game, for the calls that all board games share. It is no
 * copy, so free it only once, through either pointer.
 */
RBK_API rbk_game *rbk_sashay_game(rbk_sashay *sashay);

/**
 * Returns the same object as an ::rbk_sashay, or null if it is not a game of Sashay. As with
 * `strchr`, the result is not `const` even if the argument is.
 */
RBK_API rbk_sashay *rbk_sashay_of(const rbk_game *game);

/**
 * Places one side's pieces. A side may change its setup until the other side has set up too. Fails
 * as rbk_sashay_check_setup() does, with ::RBK_ILLEGAL_ACTION once both sides have set up, with
 * ::RBK_GAME_OVER, and with ::RBK_SECRET on a view.
 */
RBK_API rbk_status rbk_sashay_set_up(rbk_sashay *sashay, int32_t side, const char *setup,
                                     rbk_error *error);

/** What the rules advise against in a setup, though they allow it. */
typedef struct rbk_sashay_advice {
    uint32_t size;       /**< `sizeof(rbk_sashay_advice)`. */
    uint32_t open_files; /**< Bit `1 << file` for each column that no piece blocks. */
    uint64_t exposed;    /**< The squares whose pieces one enemy move could capture. */
} rbk_sashay_advice;

/**
 * Checks that a setup is legal, without needing a game, and fills in the optional `advice`. Fails
 * with ::RBK_UNREADABLE or ::RBK_INVALID_POSITION.
 */
RBK_API rbk_status rbk_sashay_check_setup(int32_t side, const char *setup,
                                          rbk_sashay_advice *advice, rbk_error *error);

/**
 * Writes a random legal setup. Every legal setup is equally likely. Keep the seed secret, since
 * anyone who knows it can work out where the Spy is.
 */
RBK_API rbk_status rbk_sashay_write_random_setup(int32_t side, uint64_t seed, char *buffer,
                                                 size_t capacity, size_t *needed);

/**
 * Returns the set of squares on which the Spy of `side` may be, as far as this handle knows. If the
 * handle knows that Spy, the set has only its square.
 */
RBK_API uint64_t rbk_sashay_suspects(const rbk_sashay *sashay, int32_t side);

/** Returns the stable key of a kind of move, or `unknown`. */
RBK_API const char *rbk_sashay_kind_key(int32_t kind);

/** @} */

#ifdef __cplusplus
}
#endif
#endif
