/* All that lib/game knows of a board game: a table of functions, and the values they exchange. */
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
    BOTH_SIDES = 3 /* Sets of sides have bit `1 << side`. */
};

typedef struct outcome {
    uint8_t result, ending;
} outcome;

/* The result of a game that has ended in a way that a view cannot tell. */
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

/* An option that is one of a few words. The first is the default. */
typedef struct choice {
    const char *name;
    const char *values[4]; /* Ends with null. */
    bool is_house_rule;
} choice;

typedef struct game_options {
    unsigned move_limit : 20, quiet_limit : 12; /* In plies; 0 for none. */
    uint8_t choices[MAX_CHOICES];
    bool has_house_rules; /* Follows from the rest. */
} game_options;

/* A position in the form that every game shares, for notation and front ends. */
typedef struct layout {
    uint64_t pieces[2][MAX_PIECE_KINDS];
    int turn;
} layout;

/* Room for a game's own position value. */
typedef struct position {
    uint64_t words[4];
} position;

/* targets[from] is set only for the squares in `movers`. */
typedef struct move_set {
    uint64_t movers;
    uint64_t targets[MAX_SQUARES];
} move_set;

/* A position with what follows from it. Moves are found once, then listed and checked from here. */
typedef struct state {
    position position;
    int turn;
    outcome outcome;
    move_set moves;
} state;

/* Ends a game that the generator would let go on. */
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

/* Lists `first + from * squares + to` in rising order, and returns the end of the list. */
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

/* For lists that never leave the library: these unpack without a division. */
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

/* A move to be played in one of several games. */
typedef struct pending_move {
    state *now;
    const game_options *options;
    int from, to;
} pending_move;

enum {
    MOST_PENDING = 64
};

/* The hot functions, which generator.h makes for each kind of processor. */
typedef struct generator {
    /* Finds the outcome and moves of a position that is a valid start, or was once played from. */
    void (*survey)(state *now, const game_options *options);
    /* Plays one of `now->moves`, passes the turn, and finds the new outcome and moves. */
    void (*advance)(state *now, const game_options *options, int from, int to);
    /* The same in each of up to MOST_PENDING games. */
    void (*advance_all)(const pending_move *moves, size_t count);
    /* Lists moves in rising order, and may spoil the rest of the list's RBK_MAX_MOVES entries. */
    size_t (*list)(const move_set *moves, rbk_move *list);
    /* The packed move that random_below() would pick from that list, which must not be empty. */
    rbk_move (*choose)(const move_set *moves, uint64_t *random);
    /* Plays from 1 to `max_plies` random moves, the first from `now->moves`, and counts them. */
    uint32_t (*play_out)(state *now, const game_options *options, uint64_t *random,
                         uint32_t max_plies);
    /* Counts the sequences that start with one of `now->moves`. `depth` is at least 1. */
    uint64_t (*perft)(const state *now, const game_options *options, unsigned depth);
} generator;

/* For a game in which a repeating move may request a draw. The index lives in the history. */
typedef struct repetition_rules {
    size_t (*index_size)(uint32_t capacity);
    /* Plies are remembered in rising order and forgotten in the reverse. */
    void (*remember)(rbk_game *game, uint32_t ply, int mover);
    void (*forget)(rbk_game *game, uint32_t ply);
    /* Whether this move repeats, if made after the first `ply` plies. */
    bool (*repeats)(const rbk_game *game, uint32_t ply, int from, int to);
    /* Those of the present moves that repeat. */
    void (*find_repeats)(const rbk_game *game, move_set *repeats);
    /* Starts to fetch what finding them, and then remembering a ply, will read. */
    void (*prefetch)(const rbk_game *game);
} repetition_rules;

typedef struct game_rules {
    int32_t system;
    int files, ranks;
    int piece_count;
    const char *letters;
    const char *piece_names[MAX_PIECE_KINDS];
    const char *verbs[MAX_MOVE_KINDS]; /* What a piece does, for each rbk_move_info::kind. */
    choice choices[MAX_CHOICES];
    size_t position_words;              /* How much of a `position` the game uses. */
    const generator *plain, *fast;      /* The second is null without HAS_FAST_CPU. */
    const repetition_rules *repetition; /* Optional. */

    /* Sets the usual start, and returns the sides whose setups it awaits. `random` is optional. */
    unsigned (*begin)(state *now, const game_options *options, uint64_t *random);
    /* Validates a start in which only the sides in `known` show their secrets. */
    rbk_status (*place)(const layout *start, unsigned known, unsigned awaited, position *placed,
                        rbk_error *error);
    /* Adds the pieces to an empty layout, showing only the secrets of the sides in `known`. */
    void (*lay_out)(const position *at, unsigned known, layout *pieces);
    /* Says why the mover's piece cannot go to another square. */
    rbk_status (*refuse)(const rbk_game *game, int from, int to, rbk_error *error);
    /* Adds the game's own facts to a legal move's, which is written from-to so far. */
    void (*describe)(const rbk_game *game, const position *before, rbk_move_info *info);
    /* Whether the moves between two positions were all quiet: see rbk_game_quiet_plies(). */
    bool (*is_quiet)(const position *earlier, const position *later);
    /* Optional: whether a house rule that is switched on draws the game for lack of pieces. */
    bool (*is_bare_draw)(const position *at, const game_options *options);
    /* Optional: reads the game's own notation. RBK_UNREADABLE leaves `error` alone. */
    rbk_status (*read_short_move)(const rbk_game *game, span text, rbk_move *move,
                                  rbk_error *error);
    /* Only for a game with secrets: fills in those that a copy of a view lacks. */
    void (*guess_secrets)(rbk_game *game, uint64_t *random);
    /* Likewise: the squares where a side's secret may be, to someone who knows those of `known`. */
    uint64_t (*suspects)(const rbk_game *game, int side, unsigned known);
} game_rules;

static inline int square_count(const game_rules *rules) {
    return rules->files * rules->ranks;
}

/* The number of pieces' moves, and so the first that requests a draw. */
static inline rbk_move first_request(const game_rules *rules) {
    return (rbk_move)(square_count(rules) * square_count(rules));
}

static inline rbk_move accepting_move(const game_rules *rules) {
    return first_request(rules) * (rules->repetition ? 2 : 1);
}

static inline bool has_secrets(const game_rules *rules) {
    return rules->guess_secrets != NULL;
}

#endif
