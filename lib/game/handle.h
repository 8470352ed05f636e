/* The fields of an rbk_game, and the functions that make, copy and replace one. */
#ifndef RBKI_GAME_HANDLE_H
#define RBKI_GAME_HANDLE_H

#include "core/error.h"
#include "game/rules.h"

/* What the history keeps of one ply, besides the position before it. */
typedef struct ply_note {
    uint16_t move;
    uint8_t offers;      /* The set of sides whose draw offers stood before the move. */
    uint8_t index_marks; /* What the repetition index needs in order to forget this ply again. */
} ply_note;

/*
 * The plies played so far, in one block of memory that starts at `positions`. The block holds the
 * position before each ply, then the note for each ply, and then the repetition index.
 */
typedef struct history {
    uint64_t *positions;
    ply_note *notes;
    uint32_t plies, capacity;
} history;

typedef struct tag_list tag_list;
typedef struct annotations annotations;

/*
 * What the last two fields of a starting position's FEN say about the play before it: how many full
 * moves there were, and how many plies in a row were quiet.
 */
typedef struct fen_counters {
    unsigned moves_before : 20, quiet_plies : 12;
} fen_counters;

static inline bool has_counted(fen_counters counters) {
    return counters.moves_before || counters.quiet_plies;
}

/* A program may keep thousands of games, which is why the small fields are packed. */
struct rbk_game {
    const game_rules *rules;
    const generator *generator;
    game_options options;
    uint64_t revision;
    history history;
    uint8_t known;        /* The sides whose secrets the handle holds. */
    uint8_t awaited;      /* The sides that have yet to set up. */
    uint8_t offers;       /* The sides whose draw offers stand, or stood at the end. */
    bool from_setups : 1; /* The game began with setups, so a reset asks for new ones. */
    bool declared : 1;    /* The players or the host ended the game, not a move. */
    bool in_batch : 1;    /* Set during rbk_game_step_batch(), to catch a game given twice. */
    /* Which of PGN's standard words a record's Termination tag had; 0 for none. */
    unsigned termination_word : 3;
    fen_counters counters;
    state now;
    tag_list *tags;           /* Null if the game has no tags. */
    annotations *annotations; /* Null until the game has an annotation or a warning. */
    rbk_allocator allocator;
};

static inline bool is_side(int32_t side) {
    return side == RBK_WHITE || side == RBK_BLACK;
}

static inline const char *side_name(int side) {
    return side == RBK_WHITE ? "White" : "Black";
}

static inline bool is_over(const rbk_game *game) {
    return game->now.outcome.result != RBK_ONGOING;
}

/* The ending that the players or the host declared, if they did. */
static inline outcome declared_outcome(const rbk_game *game) {
    return game->declared ? game->now.outcome : (outcome){0};
}

/*
 * A shallow copy of a game that leaves out its annotations. It shares the original's memory, so it
 * may be read and copied from, but must not be changed or freed.
 */
static inline rbk_game without_annotations(const rbk_game *game) {
    rbk_game bare = *game;
    bare.annotations = NULL;
    return bare;
}

rbk_status rbki_game_new(const game_rules *rules, const game_options *options,
                         const rbk_allocator *allocator, rbk_game **game, rbk_error *error);

/* Where the revision of a game that replaces another came from. */
typedef enum revision_source {
    FROM_PLAY, /* The revision was counted up as the game was played or changed. */
    FROM_SAVE  /* The revision was read from a save, so it may be the referee's. */
} revision_source;

/*
 * Work that may fail halfway, such as loading, is done on a draft, so that a failure leaves the
 * real game as it was. rbki_draft_begin() makes the draft: an unplayed game with the rules and
 * allocator of `model`. rbki_draft_finish() moves the draft into `game` if `status` is RBK_OK, and
 * otherwise frees it. It returns `status`.
 */
void rbki_draft_begin(rbk_game *draft, const rbk_game *model);
rbk_status rbki_draft_finish(rbk_game *draft, rbk_status status, revision_source source,
                             rbk_game *game);

/*
 * Restarts the game from a layout, unless the rules refuse that position. The layout shows the
 * secrets of the sides in `known`, and the sides in `awaited` have yet to set up.
 */
rbk_status rbki_game_start(rbk_game *game, const layout *start, fen_counters counters,
                           unsigned known, unsigned awaited, rbk_error *error);

/*
 * Makes `to` the same game as `from`. `to` keeps its own allocator, and its revision rises, unless
 * it is a new handle that takes the revision of `from`.
 */
rbk_status rbki_game_copy(rbk_game *to, const rbk_game *from, rbk_error *error);

#endif
