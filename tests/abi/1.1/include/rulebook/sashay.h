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
    RBK_SASHAY_MASTER = 0, /**< `M` */
    RBK_SASHAY_DANCER = 1, /**< `D`, which is also how a hidden Spy looks. */
    RBK_SASHAY_SPY = 2     /**< `S` */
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
    RBK_SASHAY_BOTH_SPIES_MOVER_LOSES = 0, /**< `mover-loses` */
    RBK_SASHAY_BOTH_SPIES_MOVER_WINS = 1,  /**< `mover-wins` */
    RBK_SASHAY_BOTH_SPIES_DRAW = 2         /**< `draw` */
};

/** The option `arrival`: what follows when a Spy is captured as it reaches its last rank. */
enum {
    RBK_SASHAY_ARRIVAL_WINS = 0,        /**< `wins`: the arrival comes first. */
    RBK_SASHAY_ARRIVAL_MUST_SURVIVE = 1 /**< `must-survive`: the capture comes first. */
};

/** The choices for a new game. */
typedef struct rbk_sashay_options {
    uint32_t size;        /**< `sizeof(rbk_sashay_options)`. */
    uint32_t move_limit;  /**< A draw after this many plies, up to ::RBK_MAX_PLIES; 0 for none. */
    int32_t first;        /**< The side that moves first after the setups. */
    int32_t both_spies;   /**< ::RBK_SASHAY_BOTH_SPIES_MOVER_LOSES or one of its kin. */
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

/** Lends the game as an ::rbk_game. The two are one object: free it once, by either name. */
RBK_API rbk_game *rbk_sashay_game(rbk_sashay *sashay);

/** The reverse of rbk_sashay_game(); null for another game. Like `strchr` it drops `const`. */
RBK_API rbk_sashay *rbk_sashay_of(const rbk_game *game);

/**
 * Places one side's pieces, or replaces them while the other's are awaited. Fails as
 * rbk_sashay_check_setup() does, with ::RBK_ILLEGAL_ACTION once both are in, with ::RBK_GAME_OVER,
 * and with ::RBK_SECRET on a view.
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
 * A dry run of a setup, which fills in `advice` if that is given.
 * Fails with ::RBK_UNREADABLE or ::RBK_INVALID_POSITION.
 */
RBK_API rbk_status rbk_sashay_check_setup(int32_t side, const char *setup,
                                          rbk_sashay_advice *advice, rbk_error *error);

/** Writes one of all the legal setups, each equally likely. Who knows the seed knows the Spy. */
RBK_API rbk_status rbk_sashay_write_random_setup(int32_t side, uint64_t seed, char *buffer,
                                                 size_t capacity, size_t *needed);

/** Returns the set of squares whose Dancers can be `side`'s Spy, for all that the handle knows. */
RBK_API uint64_t rbk_sashay_suspects(const rbk_sashay *sashay, int32_t side);

/** Returns the stable key of a kind of move, or `unknown`. */
RBK_API const char *rbk_sashay_kind_key(int32_t kind);

/** @} */

#ifdef __cplusplus
}
#endif
#endif
