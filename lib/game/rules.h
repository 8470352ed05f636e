/*
 * The interface between lib/game and the rules of one board game. Each game fills in a `game_rules`
 * table, and lib/game knows the game only through that table.
 *
 * A side is RBK_WHITE or RBK_BLACK, so `!side` is the other one. A set of squares is a uint64_t
 * with a bit for each square.
 */
#ifndef RBKI_GAME_RULES_H
#define RBKI_GAME_RULES_H

#include "core/text.h"
#include "game/bits.h"
#include "game/cpu.h"

#include <rulebook/game.h>

enum {
    MAX_SQUARES = 48,
    MAX_PIECES = 10, /* The most pieces that a side may have. */
    MAX_MOVE_KINDS = 5,
    MAX_PIECE_KINDS = 6,
    MAX_CHOICES = 3,
    BOTH_SIDES = 3 /* A set of sides has the bit `1 << side` for each side in it. */
};

/* A result such as RBK_DRAW, with its RBK_ENDING_ constant. Both are 0 while the game goes on. */
typedef struct outcome {
    uint8_t result, ending;
} outcome;

/* The result of a move that ends the game, in a view that cannot tell who has won or how. */
enum {
    RESULT_IS_SECRET = 0xff
};

static inline outcome win_for(int side, int ending) {
    return (outcome){(uint8_t)(RBK_WHITE_WINS + side), (uint8_t)ending};
}

static inline outcome draw_by(int ending) {
    return (outcome){RBK_DRAW, (uint8_t)ending};
}

static inline bool same_outcome(outcome a, outcome b) {
    return a.result == b.result && a.ending == b.ending;
}

/* An option whose value is one of a few words, such as `mate`. The first word is the default. */
typedef struct choice {
    const char *name;
    const char *values[4]; /* The words, followed by null. */
    bool is_house_rule;
} choice;

typedef struct game_options {
    unsigned move_limit : 20, quiet_limit : 12; /* Both are in plies, and 0 means no limit. */
    /* For each of game_rules::choices, the index of the chosen word. */
    uint8_t choices[MAX_CHOICES];
    bool has_house_rules; /* Whether `quiet_limit` or a choice switches a house rule on. */
} game_options;

/* A position in the form that every game shares, for notation and front ends. */
typedef struct layout {
    uint64_t pieces[2][MAX_PIECE_KINDS];
    int turn;
} layout;

/* Room for a position in the game's own form. lib/game copies it, but never looks inside. */
typedef struct position {
    uint64_t words[4];
} position;

/*
 * The pieces' legal moves. `movers` is the set of squares whose pieces have a move, and
 * targets[from] is the set of squares that the piece on `from` can reach. The other entries of
 * `targets` hold stale values, since clearing them would cost time on every move.
 */
typedef struct move_set {
    uint64_t movers;
    uint64_t targets[MAX_SQUARES];
} move_set;

/*
 * A position with its outcome and legal moves. The moves are found once, when the position arises,
 * so that listing and checking them only reads this.
 */
typedef struct state {
    position position;
    int turn;
    outcome outcome;
    move_set moves;
} state;

/* Ends the game for a reason that the generator does not know, such as a resignation or a limit. */
static inline void end_with(state *now, outcome end) {
    now->outcome = end;
    now->moves.movers = 0;
}

ALWAYS_INLINE void add_moves(move_set *moves, int from, uint64_t targets) {
    moves->targets[from] = targets;
    moves->movers |= (uint64_t)(targets != 0) << from;
}

ALWAYS_INLINE uint64_t targets_of(const move_set *moves, int from) {
    return has_bit(moves->movers, from) ? moves->targets[from] : 0;
}

/*
 * Writes each move to `list` as the number `first + from * squares + to`, in rising order. Returns
 * the end of the list.
 */
ALWAYS_INLINE rbk_move *number_moves(const move_set *moves, int squares, rbk_move first,
                                     rbk_move *list) {
    for (uint64_t movers = moves->movers; movers;) {
        int from = take_bit(&movers);
        rbk_move base = first + (rbk_move)(from * squares);
        uint64_t targets = moves->targets[from];
        do
            *list++ = base + (rbk_move)take_bit(&targets);
        while (targets);
    }
    return list;
}

/*
 * Inside the library a move is often packed as `from * 64 + to`, which can be taken apart without a
 * division. Callers never see such a number. NO_MOVE would go from a1 to a1.
 */
enum {
    PACKED_SQUARES = 64,
    NO_MOVE = 0
};

ALWAYS_INLINE rbk_move packed(int from, int to) {
    return (rbk_move)(from * PACKED_SQUARES + to);
}

ALWAYS_INLINE rbk_move *pack_moves(const move_set *moves, rbk_move *list) {
    return number_moves(moves, PACKED_SQUARES, 0, list);
}

ALWAYS_INLINE int packed_from(rbk_move move) {
    return (int)(move / PACKED_SQUARES);
}

ALWAYS_INLINE int packed_to(rbk_move move) {
    return (int)(move % PACKED_SQUARES);
}

/* One game's part in a batch: its state, and the move that is to be played in it. */
typedef struct pending_move {
    state *now;
    const game_options *options;
    int from, to;
} pending_move;

enum {
    /* The most moves that the generator takes at once. It keeps a bit for each in one word. */
    MOST_PENDING = 64
};

/*
 * A game's move generator: the functions whose speed matters most. generator.h builds this table
 * once for each kind of processor.
 */
typedef struct generator {
    /*
     * Finds the outcome and legal moves of `now->position`. That must be a valid start, or a
     * position that play has reached.
     */
    void (*survey)(state *now, const game_options *options);
    /* Plays one of `now->moves`, passes the turn, and finds the new outcome and moves. */
    void (*advance)(state *now, const game_options *options, int from, int to);
    /* Does what `advance` does in each of up to MOST_PENDING games. */
    void (*advance_all)(const pending_move *moves, size_t count);
    /*
     * Lists the moves' public numbers in rising order, and returns how many there are. `list` has
     * room for RBK_MAX_MOVES, and the entries past the last move may be overwritten.
     */
    size_t (*list)(const move_set *moves, rbk_move *list);
    /*
     * Returns a random move, packed. It is the move that random_below() would pick from the result
     * of `list`. There must be at least one move.
     */
    rbk_move (*choose)(const move_set *moves, uint64_t *random);
    /* Plays from 1 to `max_plies` random moves, and returns how many. `now` must have a move. */
    uint32_t (*play_out)(state *now, const game_options *options, uint64_t *random,
                         uint32_t max_plies);
    /* Counts the sequences of `depth` legal moves from `now`. `depth` is at least 1. */
    uint64_t (*perft)(const state *now, const game_options *options, unsigned depth);
} generator;

/*
 * The functions of a game in which a move that repeats a board may request a draw. They keep an
 * index of the boards so far, in memory that the game's history sets aside.
 */
typedef struct repetition_rules {
    /* The bytes that the index needs for a history of `capacity` plies. */
    size_t (*index_size)(uint32_t capacity);
    /*
     * These add the board before `ply` to the index, and remove it again. Plies are added in rising
     * order, and removed in the reverse order.
     */
    void (*remember)(rbk_game *game, uint32_t ply, int mover);
    void (*forget)(rbk_game *game, uint32_t ply);
    /* Whether this move repeats, if made after the first `ply` plies. */
    bool (*repeats)(const rbk_game *game, uint32_t ply, int from, int to);
    /* Finds those of the present legal moves that repeat a board. */
    void (*find_repeats)(const rbk_game *game, move_set *repeats);
    /* Asks the processor to fetch the memory that `find_repeats` and `remember` will read next. */
    void (*prefetch)(const rbk_game *game);
} repetition_rules;

/*
 * Everything about one board game. Several functions take `known`, the set of sides whose secrets
 * the viewer knows, and `awaited`, the set of sides that have yet to set up.
 */
typedef struct game_rules {
    int32_t system;
    int files, ranks;
    /* The number of kinds of piece. The letters and names below are in the same order. */
    int piece_count;
    const char *letters;
    const char *piece_names[MAX_PIECE_KINDS];
    const char *verbs[MAX_MOVE_KINDS]; /* What a piece does, for each rbk_move_info::kind. */
    choice choices[MAX_CHOICES];
    size_t position_words; /* How many words of a `position` the game uses: 2 or 4. */
    /* The generators for any processor and for AVX2. `fast` is null without HAS_FAST_CPU. */
    const generator *plain, *fast;
    const repetition_rules *repetition; /* Null if the game has no draw by repetition. */

    /*
     * Sets the usual start, and returns the sides that have yet to set up. If `random` is not null,
     * a game with setups makes random ones instead of waiting for them.
     */
    unsigned (*begin)(state *now, const game_options *options, uint64_t *random);
    /*
     * Checks a starting layout, and converts it to the game's own form in `placed`. The layout
     * shows only the secrets of the sides in `known`.
     */
    rbk_status (*place)(const layout *start, unsigned known, unsigned awaited, position *placed,
                        rbk_error *error);
    /* Adds the pieces to an empty layout, showing only the secrets of the sides in `known`. */
    void (*lay_out)(const position *at, unsigned known, layout *pieces);
    /* Fills in `error` with the reason why the mover's piece on `from` cannot go to `to`. */
    rbk_status (*refuse)(const rbk_game *game, int from, int to, rbk_error *error);
    /*
     * Completes the description of a legal move with what only the game knows, such as the piece
     * and its captures. `info` already has the squares, and a notation such as b1c3.
     */
    void (*describe)(const rbk_game *game, const position *before, rbk_move_info *info);
    /* Whether the moves between two positions were all quiet: see rbk_game_quiet_plies(). */
    bool (*is_quiet)(const position *earlier, const position *later);
    /* Optional: whether a house rule that is switched on draws the game for lack of pieces. */
    bool (*is_bare_draw)(const position *at, const game_options *options);
    /*
     * Optional: reads a move in the game's own notation, such as Kc3. If the text is not in that
     * notation, it returns RBK_UNREADABLE and leaves `error` for the caller to fill in.
     */
    rbk_status (*read_short_move)(const rbk_game *game, span text, rbk_move *move,
                                  rbk_error *error);
    /*
     * Null unless the game has secrets. Given a copy of a view, it guesses the secrets that the
     * view lacks, so that the copy can serve as a full game.
     */
    void (*guess_secrets)(rbk_game *game, uint64_t *random);
    /*
     * Null unless the game has secrets. Returns the squares on which the secret piece of `side` may
     * be, for a viewer who knows the secrets of the sides in `known`.
     */
    uint64_t (*suspects)(const rbk_game *game, int side, unsigned known);
} game_rules;

static inline int square_count(const game_rules *rules) {
    return rules->files * rules->ranks;
}

/* The lowest move number that requests a draw. Every lower number is a piece's plain move. */
static inline rbk_move first_request(const game_rules *rules) {
    return (rbk_move)(square_count(rules) * square_count(rules));
}

/* The number of the move that accepts a draw, which is the game's highest move number. */
static inline rbk_move accepting_move(const game_rules *rules) {
    return first_request(rules) * (rules->repetition ? 2 : 1);
}

static inline bool has_secrets(const game_rules *rules) {
    return rules->guess_secrets != NULL;
}

#endif
