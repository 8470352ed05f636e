/**
 * @file
 * Playing a board game: one set of calls that drives either of them.
 */
#ifndef RULEBOOK_GAME_PLAY_H
#define RULEBOOK_GAME_PLAY_H

#include <rulebook/core.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * @defgroup game Board games
 * Playing Magister and Sashay. The conventions of @ref core apply throughout.
 *
 * A **square** is `rank * files + file`, counted from a1 = 0. A **set of squares** is a
 * `uint64_t` with one bit for each. A **ply** is one move by one side.
 *
 * A **viewer** is a side, ::RBK_SPECTATOR or ::RBK_REFEREE. A call that takes one leaves out what
 * that viewer may not know, which in Sashay is where a Spy is. A **full game** holds every secret.
 * A **view**, from rbk_game_view(), holds only one viewer's, and cannot show more even to
 * ::RBK_REFEREE. Magister has no secrets, and a finished game hides nothing that its handle holds.
 * @{
 */

/** A game of Magister or Sashay, with its history. */
typedef struct rbk_game rbk_game;

/**
 * A move, as a number. The numbers run from 0 without gaps, so they can index an array. On a board
 * of `n` squares, a piece's move is `from * n + to`. In Sashay the same move with a draw request is
 * `n * n` higher. The highest number accepts a draw.
 */
typedef uint32_t rbk_move;

/** Sides and viewers. */
enum {
    RBK_NONE = -1,     /**< No side, square or piece. */
    RBK_WHITE = 0,     /**< `white`: starts on the low ranks. */
    RBK_BLACK = 1,     /**< `black`: starts on the high ranks. */
    RBK_SPECTATOR = 2, /**< `spectator`: a viewer who knows neither side's secrets. */
    RBK_REFEREE = 3    /**< `referee`: a viewer who knows both sides' secrets. */
};

/** Results. */
enum {
    RBK_ONGOING = 0,    /**< `ongoing`: the game has not ended. */
    RBK_WHITE_WINS = 1, /**< `white`: White has won. */
    RBK_BLACK_WINS = 2, /**< `black`: Black has won. */
    RBK_DRAW = 3        /**< `draw`: the game has ended without a winner. */
};

/** The ways in which a game ends. */
enum {
    RBK_ENDING_NONE = 0,    /**< `none`: the game has not ended. */
    RBK_ENDING_CAPTURE = 1, /**< `capture`: a Magister was captured. */
    RBK_ENDING_MATE = 2,    /**< `mate`: the side to move is attacked and has no lawful move. */
    /** `stalemate`: the side to move is not attacked, but has no lawful move. */
    RBK_ENDING_STALEMATE = 3,
    RBK_ENDING_SPY_ARRIVED = 4,         /**< `spy-arrived`: a Spy reached its last rank. */
    RBK_ENDING_SPY_CAPTURED = 5,        /**< `spy-captured`: one side's Spy was captured. */
    RBK_ENDING_BOTH_SPIES_CAPTURED = 6, /**< `both-spies-captured`: one move captured both Spies. */
    RBK_ENDING_REPETITION = 7,          /**< `repetition`: a draw request was accepted. */
    RBK_ENDING_AGREEMENT = 8,           /**< `agreement`: a draw offer was accepted. */
    RBK_ENDING_RESIGNATION = 9,         /**< `resignation`: a side resigned. */
    RBK_ENDING_MOVE_LIMIT = 10,         /**< `move-limit`: the last allowed ply was played. */
    RBK_ENDING_TIMEOUT = 11,            /**< `timeout`: the host declared that time ran out. */
    RBK_ENDING_ABANDONMENT = 12,        /**< `abandonment`: the host declared the game abandoned. */
    RBK_ENDING_ADJUDICATION = 13,       /**< `adjudication`: the host decided the result. */
    /** `bare-magisters`: a house rule drew the game, as only the Magisters remain. */
    RBK_ENDING_BARE_MAGISTERS = 14,
    /** `quiet-limit`: a house rule drew the game. See rbk_game_quiet_plies(). */
    RBK_ENDING_QUIET_LIMIT = 15
};

/** Facts about a move, as bits. */
enum {
    RBK_MOVE_REQUESTS = 1, /**< The move requests a draw by repetition. */
    RBK_MOVE_ACCEPTS = 2,  /**< The move accepts a draw, and moves no piece. */
    RBK_MOVE_REPEATS = 4,  /**< In Sashay, the move repeats a board, so it may request a draw. */
    RBK_MOVE_THREATENS = 8 /**< In Magister, the move leaves the enemy Magister attacked. */
};

/** Limits. */
enum {
    RBK_MAX_MOVES = 320,        /**< No list of moves in Magister or Sashay is longer. */
    RBK_MAX_PLIES = 1000000,    /**< The most plies that a game can have. */
    RBK_MAX_QUIET_LIMIT = 4000, /**< The highest value of the option `quiet-limit`. */
    RBK_MAX_PERFT_DEPTH = 20    /**< The greatest depth that rbk_game_perft() takes. */
};

/** Returns the stable key of a side or viewer, or `unknown`. */
RBK_API const char *rbk_side_key(int32_t side);

/** Returns the stable key of a result, or `unknown`. */
RBK_API const char *rbk_result_key(int32_t result);

/** Returns the stable key of an ending, or `unknown`. */
RBK_API const char *rbk_ending_key(int32_t ending);

/**
 * @name Copying and restarting
 * Games are made by rbk_magister_new(), rbk_sashay_new() or rbk_game_new().
 * @{
 */

/** Frees a game, however it was made. Null is allowed. */
RBK_API void rbk_game_free(rbk_game *game);

/**
 * Makes an independent copy of a game, with its history, tags and annotations. Fails with
 * ::RBK_OUT_OF_MEMORY.
 */
RBK_API rbk_status rbk_game_clone(const rbk_game *game, rbk_game **copy, rbk_error *error);

/**
 * Makes a new game out of what `viewer` may know, which is safe to hand to that viewer.
 *
 * A view can list and check moves. To keep it up to date, call rbk_game_play() on it with each move
 * that the referee reports. The view assumes that no move ends the game through a Spy that it
 * cannot see, so when the game does end, send the viewer the final save or record. Fails with
 * ::RBK_OUT_OF_MEMORY.
 */
RBK_API rbk_status rbk_game_view(const rbk_game *game, int32_t viewer, rbk_game **view,
                                 rbk_error *error);

/**
 * Says whether a caller who names no viewer may be given all that `game` holds, for interfaces
 * whose viewer is optional. A full game that is running and has secrets fails with
 * ::RBK_INVALID_ARGUMENT and the reason `no-viewer`.
 */
RBK_API rbk_status rbk_game_check_no_viewer(const rbk_game *game, rbk_error *error);

/**
 * Overwrites `world` with a full game that agrees with all that `view` knows, history included.
 * Each possible Spy is equally likely. If nothing is hidden it is a plain copy. Fails with
 * ::RBK_WRONG_SYSTEM or ::RBK_OUT_OF_MEMORY, and with ::RBK_INVALID_ARGUMENT if `view` and `world`
 * are the same handle.
 */
RBK_API rbk_status rbk_game_sample(const rbk_game *view, uint64_t seed, rbk_game *world,
                                   rbk_error *error);

/**
 * Starts again from a position such as `gksmb/aaaaa/5/AAAAA/GKSMB w`, with no setup step. Options
 * and tags stay. FEN's further fields, such as `- - 4 12`, give the quiet plies so far and the
 * move's number. Fails with ::RBK_UNREADABLE or ::RBK_INVALID_POSITION, and with ::RBK_LIMIT if
 * the quiet plies are above ::RBK_MAX_QUIET_LIMIT or the number is above ::RBK_MAX_PLIES.
 */
RBK_API rbk_status rbk_game_set_position(rbk_game *game, const char *text, rbk_error *error);

/**
 * Returns to the game's start without allocating. Options and tags stay. A Sashay game that began
 * with setups waits for new ones. If the optional `random` is given, it gets random setups instead.
 * `random` is a state for rbk_random_below().
 */
RBK_API rbk_status rbk_game_reset(rbk_game *game, uint64_t *random);

/** @} */

/**
 * @name Looking
 * @{
 */

/** The shape of a game, and where it stands. */
typedef struct rbk_game_info {
    uint32_t size;         /**< `sizeof(rbk_game_info)`. */
    int32_t system;        /**< ::RBK_SYSTEM_MAGISTER or ::RBK_SYSTEM_SASHAY. */
    int32_t files;         /**< The width of the board, in squares. */
    int32_t ranks;         /**< The height of the board, in squares. */
    int32_t piece_count;   /**< The number of kinds of piece. They are numbered from 0. */
    uint32_t action_count; /**< How many move numbers there are. Every ::rbk_move is below this. */
    int32_t viewer;        /**< Whose view this is; ::RBK_REFEREE for a full game. */
    uint32_t awaited;      /**< Bit `1 << side` for each side that has yet to set up. */
    uint32_t offers;       /**< Bit `1 << side` for each side whose draw offer stands. */
    int32_t requester;     /**< The side whose draw request is pending, or ::RBK_NONE. */
    /**
     * The number of the first move in a record. It is 1, unless the starting position gave another.
     */
    uint32_t first_move_number;
} rbk_game_info;

/** Fills in `info`. */
RBK_API rbk_status rbk_game_get_info(const rbk_game *game, rbk_game_info *info);

/**
 * Returns the side to move, or ::RBK_NONE for null. The move that ends a game passes the turn like
 * any other.
 */
RBK_API int32_t rbk_game_turn(const rbk_game *game);

/** Returns the number of moves played. Accepting a draw does not count as one. */
RBK_API uint32_t rbk_game_plies(const rbk_game *game);

/**
 * Returns the number of plies since the last capture, or in Magister the last capture or Acolyte's
 * move. The house rule `quiet-limit` draws the game when this reaches it.
 */
RBK_API uint32_t rbk_game_quiet_plies(const rbk_game *game);

/** Returns who has won, or ::RBK_DRAW, or ::RBK_ONGOING, which is zero. */
RBK_API int32_t rbk_game_result(const rbk_game *game);

/** Returns how the game ended, or ::RBK_ENDING_NONE. */
RBK_API int32_t rbk_game_ending(const rbk_game *game);

/**
 * Returns a number that starts at 1 and rises with every change, undoing included. Clones, views
 * and saves carry it, so a new handle that loads a save has the same number.
 */
RBK_API uint64_t rbk_game_revision(const rbk_game *game);

/**
 * Returns a hash of the pieces and the side to move, the same on every platform and in every
 * release. It covers only the Spies that the handle knows.
 */
RBK_API uint64_t rbk_game_hash(const rbk_game *game);

/**
 * Returns the kind of piece on a square, and sets the optional `*side` to its owner. Both are
 * ::RBK_NONE if the square is empty.
 */
RBK_API int32_t rbk_game_piece_at(const rbk_game *game, int32_t viewer, int32_t square,
                                  int32_t *side);

/**
 * Lists where the pieces are. The entry at index `side * piece_count + piece` is the set of squares
 * that hold that side's pieces of that kind.
 */
RBK_API rbk_status rbk_game_list_pieces(const rbk_game *game, int32_t viewer, uint64_t *buffer,
                                        size_t capacity, size_t *count);

/** Returns the stable name of a kind of piece, such as `Griffin-Knight`, or `unknown`. */
RBK_API const char *rbk_game_piece_name(const rbk_game *game, int32_t piece);

/** Returns the capital letter of a kind of piece, or 0. */
RBK_API int32_t rbk_game_piece_letter(const rbk_game *game, int32_t piece);

/** Writes the position as rbk_game_set_position() reads it. A hidden Spy is a Dancer. */
RBK_API rbk_status rbk_game_write_position(const rbk_game *game, int32_t viewer, char *buffer,
                                           size_t capacity, size_t *needed);

/** Writes the options that are not at their default, such as `mate=draws move-limit=200`. */
RBK_API rbk_status rbk_game_write_options(const rbk_game *game, char *buffer, size_t capacity,
                                          size_t *needed);

/** Writes the result as one English line, such as `White wins by mate`. */
RBK_API rbk_status rbk_game_describe_result(const rbk_game *game, char *buffer, size_t capacity,
                                            size_t *needed);

/** @} */

/**
 * @name Moves
 * @{
 */

/** What a move does. It holds no secret: a Spy is reported as a Dancer. */
typedef struct rbk_move_info {
    uint32_t size; /**< `sizeof(rbk_move_info)`. */
    rbk_move move; /**< The move's number. */
    int32_t side;  /**< The side that makes the move. */
    /**
     * Any of ::RBK_MOVE_REQUESTS, ::RBK_MOVE_ACCEPTS, ::RBK_MOVE_REPEATS and ::RBK_MOVE_THREATENS.
     */
    uint32_t flags;
    int32_t from;  /**< The square that the piece leaves; ::RBK_NONE if the move accepts a draw. */
    int32_t to;    /**< The square that the piece reaches; ::RBK_NONE if the move accepts a draw. */
    int32_t piece; /**< The kind of piece that moves; ::RBK_NONE if the move accepts a draw. */
    /**
     * In Sashay, the kind of move, such as ::RBK_SASHAY_WALTZ. It is 0 in Magister, and if the move
     * accepts a draw.
     */
    int32_t kind;
    uint64_t captured; /**< The set of squares on which the move captures a piece. */
    /** In Magister, the kind of piece captured, if any. Otherwise it is ::RBK_NONE. */
    int32_t captured_piece;
    /**
     * The result that the move brings about, or ::RBK_ONGOING. A preview of a piece's move in
     * Sashay always says ::RBK_ONGOING, since the result would give a Spy away.
     */
    int32_t result;
    /** How the move ends the game; ::RBK_ENDING_NONE if `result` is ::RBK_ONGOING. */
    int32_t ending;
    uint32_t path_length; /**< The number of squares in `path`. */
    /**
     * The squares from `from` to `to`, both included. A waltz has each step of a shortest route
     * between them, and any other move has only those two.
     */
    uint8_t path[24];
    /** The move as a record writes it: `Gxa4+` in Magister, `a3a4=` in Sashay. */
    char notation[16];

    /**
     * The number of pieces captured, which is how many entries are used in `captured_squares`,
     * `captured_sides` and `captured_pieces`.
     */
    uint32_t capture_count;
    /**
     * The square on which each piece is captured, in rising order. A Dancer that is captured as a
     * pirouette's partner has already traded places, so its square is `from`.
     */
    uint8_t captured_squares[12];
    uint8_t captured_sides[12];  /**< The owner of each piece in `captured_squares`. */
    uint8_t captured_pieces[12]; /**< The kind of each piece in `captured_squares`. */
} rbk_move_info;

/**
 * Returns the number of a move, legal or not; `UINT32_MAX` if the game has no such move. `flags`
 * is 0, ::RBK_MOVE_REQUESTS, or ::RBK_MOVE_ACCEPTS, with which the squares are ignored.
 */
RBK_API rbk_move rbk_game_make_move(const rbk_game *game, int32_t from, int32_t to, uint32_t flags);

/** Splits a move's number into the arguments of rbk_game_make_move(). Each output is optional. */
RBK_API rbk_status rbk_game_split_move(const rbk_game *game, rbk_move move, int32_t *from,
                                       int32_t *to, uint32_t *flags);

/**
 * Reads a move from text. The forms `b1c3`, `B1-C3`, `b1 c3`, `a3a4=` and `accept` are read whether
 * or not the move is legal. Magister also has short moves such as `Kc3`, which must be legal, since
 * the position tells which piece is meant. Fails with ::RBK_UNREADABLE or ::RBK_AMBIGUOUS, or for a
 * short move as rbk_game_check() does.
 */
RBK_API rbk_status rbk_game_read_move(const rbk_game *game, const char *text, rbk_move *move,
                                      rbk_error *error);

/** Writes any move as `b1c3`, `a3a4=` or `accept`. rbk_move_info::notation has the short form. */
RBK_API rbk_status rbk_game_write_move(const rbk_game *game, rbk_move move, char *buffer,
                                       size_t capacity, size_t *needed);

/**
 * Lists exactly the moves that rbk_game_check() allows, including those that request or accept a
 * draw. The list is empty only during setup and after the end.
 */
RBK_API rbk_status rbk_game_list_moves(const rbk_game *game, rbk_move *buffer, size_t capacity,
                                       size_t *count);

/** Returns the set of squares to which the piece on `from` can legally move now. */
RBK_API uint64_t rbk_game_destinations(const rbk_game *game, int32_t from);

/**
 * A dry run: says whether a move is legal and, if `preview` is given, what it would do.
 * Fails with ::RBK_ILLEGAL_MOVE, ::RBK_WRONG_PLAYER (the piece is the other side's),
 * ::RBK_ILLEGAL_ACTION (a setup is awaited, or there is no draw to accept) or ::RBK_GAME_OVER.
 */
RBK_API rbk_status rbk_game_check(const rbk_game *game, rbk_move move, rbk_move_info *preview,
                                  rbk_error *error);

/**
 * Plays a move for the side to move. Fails as rbk_game_check() does, or with ::RBK_OUT_OF_MEMORY or
 * ::RBK_LIMIT. A view gives ::RBK_SECRET if the move is sure to end the game, but the outcome
 * depends on a hidden Spy.
 */
RBK_API rbk_status rbk_game_play(rbk_game *game, rbk_move move, rbk_error *error);

/** Reads a move with rbk_game_read_move() and plays it with rbk_game_play(). Fails as those do. */
RBK_API rbk_status rbk_game_play_text(rbk_game *game, const char *text, rbk_error *error);

/**
 * rbk_game_play() on behalf of `side`, for servers. It also fails with ::RBK_STALE unless
 * `revision` is rbk_game_revision(), and with ::RBK_WRONG_PLAYER out of turn. Revisions start at
 * 1, so 0 is always stale.
 */
RBK_API rbk_status rbk_game_submit(rbk_game *game, int32_t side, rbk_move move, uint64_t revision,
                                   rbk_error *error);

/** Says what a played move did. `ply` counts from 0, and must be below rbk_game_plies(). */
RBK_API rbk_status rbk_game_get_move(const rbk_game *game, uint32_t ply, rbk_move_info *info);

/**
 * Writes a move as one English line, such as
 * `Griffin-Knight moves from b1 to c3, and attacks the Magister`, or `Accepts the draw`. `info` may
 * come from rbk_game_get_move() or rbk_game_check(), on any game of the same system.
 */
RBK_API rbk_status rbk_game_describe_move(const rbk_game *game, const rbk_move_info *info,
                                          char *buffer, size_t capacity, size_t *needed);

/**
 * Takes back the last move or ending, and restores the offers and request that stood before it. It
 * never takes back a setup. Fails with ::RBK_ILLEGAL_ACTION if there is nothing to take back.
 */
RBK_API rbk_status rbk_game_undo(rbk_game *game, rbk_error *error);

/** @} */

/**
 * @name Other ways to end
 * These work on either side's turn and during setup. After the end they give ::RBK_GAME_OVER.
 * @{
 */

/** Offers a draw, which stands until the other side moves. */
RBK_API rbk_status rbk_game_offer_draw(rbk_game *game, int32_t side, rbk_error *error);

/** Accepts the other side's request or offer. Fails with ::RBK_ILLEGAL_ACTION if there is none. */
RBK_API rbk_status rbk_game_accept_draw(rbk_game *game, int32_t side, rbk_error *error);

/** Resigns for `side`. */
RBK_API rbk_status rbk_game_resign(rbk_game *game, int32_t side, rbk_error *error);

/**
 * Ends the game by the host's decision, with a win for either side or a draw. `ending` is
 * ::RBK_ENDING_TIMEOUT, ::RBK_ENDING_ABANDONMENT or ::RBK_ENDING_ADJUDICATION.
 */
RBK_API rbk_status rbk_game_end(rbk_game *game, int32_t result, int32_t ending, rbk_error *error);

/** @} */

/** @} */

#ifdef __cplusplus
}
#endif
#endif
