/**
 * @file
 * The duel: a whole two-player game of Grand Archive, with every move checked.
 */
#ifndef RULEBOOK_DUEL_H
#define RULEBOOK_DUEL_H

#include <rulebook/decks.h>
#include <rulebook/mastery.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * @defgroup duel Duels
 * Make a duel from two decks and a seed. Then list, describe and play moves until there is a
 * result. A move is one small choice, and every listed move can be carried through. The players are
 * 1 and 2.
 *
 * A full duel holds every secret. What a player is shown comes from their view.
 * @{
 */

/** A duel, or one viewer's view of one. */
typedef struct rbk_duel rbk_duel;

/**
 * A move's number, which is never 0. It is the same on a duel, on its clones and saves, on the view
 * of the player who is to move and on the samples made for them.
 */
typedef uint32_t rbk_duel_move;

/** The limits of a duel. */
enum {
    /**
     * After this many moves a duel is drawn. A play counts as one, however many choices it took.
     */
    RBK_DUEL_MAX_MOVES = 20000,
    RBK_DUEL_UNDO_MOVES = 1000 /**< Undo reaches back at least this many moves. */
};

/** The results of a duel, each with its key. A win has the number of its winner. */
enum {
    RBK_DUEL_RESULT_ONGOING = 0,  /**< `ongoing` */
    RBK_DUEL_RESULT_PLAYER_1 = 1, /**< `player-1` */
    RBK_DUEL_RESULT_PLAYER_2 = 2, /**< `player-2` */
    RBK_DUEL_RESULT_DRAW = 3      /**< `draw` */
};

/** How a duel ended, each with its key. */
enum {
    RBK_DUEL_ENDING_NONE = 0,        /**< `none`: it goes on. */
    RBK_DUEL_ENDING_CHAMPION = 1,    /**< `champion`: a champion died, or left the field. */
    RBK_DUEL_ENDING_EMPTY_DECK = 2,  /**< `empty-deck`: a player had no card to draw. */
    RBK_DUEL_ENDING_EFFECT = 3,      /**< `effect`: a card's text ended the game. */
    RBK_DUEL_ENDING_RESIGNATION = 4, /**< `resignation` */
    /** `limit`: it reached ::RBK_DUEL_MAX_MOVES, or a limit of its table, and is drawn. */
    RBK_DUEL_ENDING_LIMIT = 5
};

/** The kinds of move, each with its key. Those after `attack` answer the table's decisions. */
enum {
    RBK_DUEL_KIND_PASS = 1,        /**< `pass` Opportunity, or the chance to materialize. */
    RBK_DUEL_KIND_ACTIVATE = 2,    /**< `activate` the `card`. */
    RBK_DUEL_KIND_MATERIALIZE = 3, /**< `materialize` the `card`. */
    RBK_DUEL_KIND_RECLAIM = 4,     /**< `reclaim` the preserved `card`, instead of materializing. */
    RBK_DUEL_KIND_USE = 5,         /**< `use` the activated `ability` of `card`, or of no card. */
    RBK_DUEL_KIND_ATTACK = 6,      /**< `attack` with `card`. Its weapon and target come next. */
    RBK_DUEL_KIND_TARGET = 7,      /**< `target` the `card`, with an entry or an attack. */
    RBK_DUEL_KIND_PAY = 8,         /**< `pay` with the `card`. */
    RBK_DUEL_KIND_CHOOSE = 9,      /**< `choose` the `card`, in any other decision. */
    RBK_DUEL_KIND_ENTRY = 10,      /**< `entry`: choose the entry whose id is `option`. */
    RBK_DUEL_KIND_NUMBER = 11,     /**< `number`: choose the number, mode or direction `option`. */
    RBK_DUEL_KIND_OPTION = 12,     /**< `option`: choose the ability or name `option`. */
    RBK_DUEL_KIND_YES = 13,        /**< `yes` */
    RBK_DUEL_KIND_NO = 14,         /**< `no` */
    RBK_DUEL_KIND_DONE = 15        /**< `done`: choose no more. */
};

/** Returns the stable key of a result, or `unknown`. */
RBK_API const char *rbk_duel_result_key(int32_t result);

/** Returns the stable key of an ending, or `unknown`. */
RBK_API const char *rbk_duel_ending_key(int32_t ending);

/** Returns the stable key of a kind of move, or `unknown`. */
RBK_API const char *rbk_duel_kind_key(int32_t kind);

/**
 * @name Making and copying
 * @{
 */

/** How a duel starts. */
typedef struct rbk_duel_options {
    uint32_t size; /**< `sizeof(rbk_duel_options)`. */
    /** Any of ::RBK_MASTERY_MAY_2026, ::RBK_MASTERY_AUGUST_2026 and ::RBK_MASTERY_REASONS. */
    uint32_t flags;
    uint32_t first_player; /**< 1 or 2. By default the seed picks one. */
} rbk_duel_options;

/**
 * Shuffles the decks of players 1 and 2, puts out each one's first level 0 champion, and runs to
 * the first choice. Keep the seed secret from the players. `options` and `allocator` are optional,
 * and the duel needs neither `cards` nor the decks afterwards.
 *
 * A deck with a fault fails as rbk_deck_check() does, with its player as the subject. Two decks
 * that were read with different card texts give ::RBK_INVALID_ARGUMENT, since one of the players
 * would get other cards than they chose.
 */
RBK_API rbk_status rbk_duel_new(const rbk_cards *cards, const rbk_deck *deck_1,
                                const rbk_deck *deck_2, uint64_t seed,
                                const rbk_duel_options *options, const rbk_allocator *allocator,
                                rbk_duel **duel, rbk_error *error);

/** Where a duel starts on a table that has been laid out, each with its key. */
enum {
    /** `mid-game`: in the table's phase, which by default is the turn player's main phase. */
    RBK_DUEL_START_MID_GAME = 0,
    /**
     * `opening`: as a new duel, but with no shuffle. A player with no champion puts out their first
     * of level 0, both On Enter abilities resolve, and the rules of the first two turns hold.
     */
    RBK_DUEL_START_OPENING = 1
};

/**
 * Starts a duel on a copy of a two-player table, whose decks need not be legal. A view, a guest
 * table and one that passes by itself give ::RBK_INVALID_POSITION. So does one with a text, ability
 * or entry that a host would have to serve. A card with no text is played for its stats.
 */
RBK_API rbk_status rbk_duel_from_table(const rbk_mastery *table, uint32_t start, rbk_duel **duel,
                                       rbk_error *error);

/** Frees a duel or a view. Null is allowed. */
RBK_API void rbk_duel_free(rbk_duel *duel);

/** Makes an independent copy of a duel or a view, with the moves that can be undone. */
RBK_API rbk_status rbk_duel_clone(const rbk_duel *duel, rbk_duel **copy, rbk_error *error);

/**
 * Overwrites `copy` with a duel or a view, in the memory that it has if that is enough. This is the
 * cheap copy for a search: it leaves out the log, and undo stops at it. A half-made play
 * is no longer private there, and cannot be taken back.
 */
RBK_API rbk_status rbk_duel_copy(const rbk_duel *duel, rbk_duel *copy, rbk_error *error);

/**
 * Makes a view, which holds only what `player` may know and is safe to hand to them. It can be
 * read, cloned and saved. If that player is to move it lists, checks and describes their moves. Any
 * call that would change it gives ::RBK_SECRET, and so does asking it for another's view.
 */
RBK_API rbk_status rbk_duel_view(const rbk_duel *duel, uint32_t player, rbk_duel **view,
                                 rbk_error *error);

/** Makes a view that holds only what is public. */
RBK_API rbk_status rbk_duel_spectate(const rbk_duel *duel, rbk_duel **view, rbk_error *error);

/**
 * Says whether a caller who names no viewer may be given all that `duel` holds, for interfaces
 * whose viewer is optional. A full duel that is running fails with ::RBK_INVALID_ARGUMENT and the
 * reason `no-viewer`.
 */
RBK_API rbk_status rbk_duel_check_no_viewer(const rbk_duel *duel, rbk_error *error);

/**
 * Overwrites `world`, which is any other duel or view, with a full duel that agrees with all that
 * `player` has seen. The cards that they have not seen are dealt afresh from the two deck lists,
 * and chance starts anew from `seed`. The sample has no log, and undo stops at it.
 *
 * A view lacks the other deck list, and gives ::RBK_SECRET.
 */
RBK_API rbk_status rbk_duel_sample(const rbk_duel *duel, uint32_t player, uint64_t seed,
                                   rbk_duel *world, rbk_error *error);

/** Writes a duel or a view as bytes that are the same on every platform, card texts included. */
RBK_API rbk_status rbk_duel_write_save(const rbk_duel *duel, void *buffer, size_t capacity,
                                       size_t *needed);

/**
 * Makes a duel or a view from its save. Undo stops there. `allocator` is optional. Fails with
 * ::RBK_CORRUPT_SAVE, ::RBK_NEWER_SAVE, ::RBK_WRONG_SYSTEM or ::RBK_OUT_OF_MEMORY.
 */
RBK_API rbk_status rbk_duel_read_save(const void *bytes, size_t size,
                                      const rbk_allocator *allocator, rbk_duel **duel,
                                      rbk_error *error);

/** @} */

/**
 * @name Looking
 * On a full duel these tell every secret.
 * @{
 */

/** Where a duel stands. */
typedef struct rbk_duel_info {
    uint32_t size;       /**< `sizeof(rbk_duel_info)`. */
    uint32_t moves;      /**< The moves so far, as ::RBK_DUEL_MAX_MOVES counts them. */
    uint32_t undoable;   /**< How many times rbk_duel_undo() would succeed. */
    uint32_t half_made;  /**< How many moves rbk_duel_take_back() would take back. */
    uint32_t picks;      /**< How many of the decision's options, from its first, are chosen. */
    uint32_t last_event; /**< The id of the latest event, for rbk_duel_write_log(). */
    uint32_t is_view;    /**< 1 for a view. */
    uint32_t viewer;     /**< The player whose view it is, or else 0. */
    /**
     * 1 if the player to move may pass an Opportunity that is seldom used: any but that of their
     * own main phase, and those that answer the opponent's entry or attack. No hidden card affects
     * this, so a front end may pass here on a player's standing order. It is 0 in others' views.
     */
    uint32_t is_routine;
    /**
     * Like `is_routine`, for a player who has said that they are done with this turn. It is 1 for
     * every Opportunity that they may pass, except to answer the opponent's entry in their own
     * turn.
     */
    uint32_t is_waivable;
} rbk_duel_info;

/** Fills in `info`. */
RBK_API rbk_status rbk_duel_get_info(const rbk_duel *duel, rbk_duel_info *info);

/**
 * Returns the duel's table, to be read with the table's own queries. That of a view is a table's
 * view. It belongs to the duel, and lasts until that is freed or overwritten.
 */
RBK_API const rbk_mastery *rbk_duel_table(const rbk_duel *duel);

/** Returns the player who is to move, who need not be the turn player; 0 after the end. */
RBK_API uint32_t rbk_duel_turn(const rbk_duel *duel);

/** Returns the winner, or ::RBK_DUEL_RESULT_DRAW, or ::RBK_DUEL_RESULT_ONGOING, which is zero. */
RBK_API int32_t rbk_duel_result(const rbk_duel *duel);

/** Returns how the duel ended, or ::RBK_DUEL_ENDING_NONE. */
RBK_API int32_t rbk_duel_ending(const rbk_duel *duel);

/**
 * Returns a number that starts at 1 and rises, by any amount, with every change. A half-made play
 * changes it only for the full duel and for the view of the player who is making it.
 */
RBK_API uint64_t rbk_duel_revision(const rbk_duel *duel);

/** Writes the result as one English line, such as `Player 1 wins: Player 2 resigns`. */
RBK_API rbk_status rbk_duel_describe_result(const rbk_duel *duel, char *buffer, size_t capacity,
                                            size_t *needed);

/** Writes what the player to move is asked as one English line, or after the end the result. */
RBK_API rbk_status rbk_duel_describe_question(const rbk_duel *duel, char *buffer, size_t capacity,
                                              size_t *needed);

/** Writes the position as one line of JSON, with no revision or log. Cards go by their aliases. */
RBK_API rbk_status rbk_duel_write_position(const rbk_duel *duel, char *buffer, size_t capacity,
                                           size_t *needed);

/**
 * Tells the events that came after the one whose id is `after`, a line for each, or with 0 all of
 * them. It leaves out passes and other bookkeeping, which the table's own log has.
 */
RBK_API rbk_status rbk_duel_write_log(const rbk_duel *duel, uint32_t after, char *buffer,
                                      size_t capacity, size_t *needed);

/** Writes the list that a player began with. A view gives ::RBK_SECRET for any but its own. */
RBK_API rbk_status rbk_duel_write_deck(const rbk_duel *duel, uint32_t player, char *buffer,
                                       size_t capacity, size_t *needed);

/** @} */

/**
 * @name Moves
 * @{
 */

/** What a move is. Its ids are those of rbk_duel_table(), and 0 where they do not apply. */
typedef struct rbk_duel_move_info {
    uint32_t size;      /**< `sizeof(rbk_duel_move_info)`. */
    rbk_duel_move move; /**< The move's number. */
    uint32_t kind;      /**< ::RBK_DUEL_KIND_PASS and the like. */
    uint32_t player;    /**< Who makes it. */
    uint32_t decision;  /**< The table's decision that waits, such as ::RBK_DECISION_WEAPON. */
    uint32_t card;      /**< The card that it plays or chooses, or whose ability it uses. */
    uint32_t ability;   /**< The ability that it uses. */
    uint32_t option;    /**< The decision's option that it chooses. */
} rbk_duel_move_info;

/**
 * Lists exactly the moves that rbk_duel_check() allows. The list is empty only after the end. The
 * view of someone who is not to move gives ::RBK_SECRET.
 */
RBK_API rbk_status rbk_duel_list_moves(const rbk_duel *duel, rbk_duel_move *buffer, size_t capacity,
                                       size_t *count);

/** Returns how many moves rbk_duel_list_moves() lists. */
RBK_API uint32_t rbk_duel_count_moves(const rbk_duel *duel);

/** Returns the move at `index` in that list, counting from 0; or 0 past its end. */
RBK_API rbk_duel_move rbk_duel_move_at(const rbk_duel *duel, uint32_t index);

/**
 * A dry run: says whether a move is legal and, if `info` is given, what it is. Fails with
 * ::RBK_ILLEGAL_MOVE and a reason, with ::RBK_GAME_OVER, or with ::RBK_SECRET on the view of
 * someone who is not to move.
 */
RBK_API rbk_status rbk_duel_check(const rbk_duel *duel, rbk_duel_move move,
                                  rbk_duel_move_info *info, rbk_error *error);

/**
 * Says whether the player to move can play a card now, and if not, why. With an `ability` it asks
 * about that ability of the card. The ids are those of rbk_duel_table(). Fails as rbk_duel_check()
 * does.
 *
 * No list of a card's abilities has the locked ones. So if `ability` is 0, and the card lies on
 * the field or in a graveyard and cannot be played from there, the refusal is that of its first
 * locked ability, if it has one.
 */
RBK_API rbk_status rbk_duel_check_play(const rbk_duel *duel, uint32_t card, uint32_t ability,
                                       rbk_error *error);

/** Says whether the player to move can attack with a unit now, and if not, why. */
RBK_API rbk_status rbk_duel_check_attack(const rbk_duel *duel, uint32_t unit, rbk_error *error);

/**
 * Writes a legal move as one English line, such as `Attack with Gray Wolf #41`. The number is the
 * card's alias, which tells like cards apart. Fails as rbk_duel_check() does.
 */
RBK_API rbk_status rbk_duel_describe_move(const rbk_duel *duel, rbk_duel_move move, char *buffer,
                                          size_t capacity, size_t *needed);

/** Writes any move as one word, such as `pass`, `attack-41` or `use-41.1`. */
RBK_API rbk_status rbk_duel_write_move(rbk_duel_move move, char *buffer, size_t capacity,
                                       size_t *needed);

/** Reads such a word, whether or not the move is legal. Fails with ::RBK_UNREADABLE. */
RBK_API rbk_status rbk_duel_read_move(const char *text, rbk_duel_move *move, rbk_error *error);

/**
 * Plays a move, and runs the duel to the next choice. Fails as rbk_duel_check() does, or with
 * ::RBK_OUT_OF_MEMORY.
 */
RBK_API rbk_status rbk_duel_play(rbk_duel *duel, rbk_duel_move move, rbk_error *error);

/** Reads a move with rbk_duel_read_move() and plays it with rbk_duel_play(). */
RBK_API rbk_status rbk_duel_play_text(rbk_duel *duel, const char *text, rbk_error *error);

/**
 * rbk_duel_play() on behalf of `player`, for servers. It also fails with ::RBK_WRONG_PLAYER unless
 * they are to move, and with ::RBK_STALE unless `revision` is rbk_duel_revision().
 */
RBK_API rbk_status rbk_duel_submit(rbk_duel *duel, uint32_t player, rbk_duel_move move,
                                   uint64_t revision, rbk_error *error);

/**
 * Takes back all of the half-made play, attack or choice of the player to move. Nobody has learned
 * anything from it, so a server may allow this. With none it gives ::RBK_ILLEGAL_ACTION.
 */
RBK_API rbk_status rbk_duel_take_back(rbk_duel *duel, rbk_error *error);

/**
 * Takes back the last move or resignation. Chance goes back with it, so nothing is dealt again. If
 * there is none within reach it gives ::RBK_ILLEGAL_ACTION.
 */
RBK_API rbk_status rbk_duel_undo(rbk_duel *duel, rbk_error *error);

/** Resigns for `player`, whoever is to move. A half-made play is taken back first. */
RBK_API rbk_status rbk_duel_resign(rbk_duel *duel, uint32_t player, rbk_error *error);

/** How a playout went. */
typedef struct rbk_duel_outcome {
    uint32_t size;  /**< `sizeof(rbk_duel_outcome)`. */
    int32_t result; /**< The result; ::RBK_DUEL_RESULT_ONGOING if it stopped at `max_moves`. */
    int32_t ending; /**< How the duel ended. */
    uint32_t moves; /**< How many moves the playout picked. */
} rbk_duel_outcome;

/**
 * Plays uniformly random moves until the duel ends or `max_moves` have been played. It works on a
 * copy, so `duel` does not change. `random` is a state for rbk_random_below().
 */
RBK_API rbk_status rbk_duel_playout(const rbk_duel *duel, uint64_t *random, uint32_t max_moves,
                                    rbk_duel_outcome *outcome, rbk_error *error);

/** @} */

/** @} */

#ifdef __cplusplus
}
#endif
#endif
