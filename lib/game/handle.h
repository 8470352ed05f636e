/* The inside of an rbk_game, and its life from making to freeing. */
#ifndef RBKI_GAME_HANDLE_H
#define RBKI_GAME_HANDLE_H

#include "core/error.h"
#include "game/rules.h"

typedef struct ply_note {
    uint16_t move;
    uint8_t offers;      /* Those that stood before the move. */
    uint8_t index_marks; /* For the repetition index's own use. */
} ply_note;

/* One block: the position before each ply, then a note for each, then the repetition index. */
typedef struct history {
    uint64_t *positions;
    ply_note *notes;
    uint32_t plies, capacity;
} history;

typedef struct tag_list tag_list;
typedef struct annotations annotations;

/* What FEN's last two fields say came before the start. */
typedef struct fen_counters {
    unsigned moves_before : 20, quiet_plies : 12;
} fen_counters;

static inline bool has_counted(fen_counters counters) {
    return counters.moves_before || counters.quiet_plies;
}

/* Programs keep thousands of these, which is why the small fields are packed. */
struct rbk_game {
    const game_rules *rules;
    const generator *generator;
    game_options options;
    uint64_t revision;
    history history;
    uint8_t known;        /* The sides whose secrets the handle holds. */
    uint8_t awaited;      /* The sides whose setups are not in. */
    uint8_t offers;       /* The sides whose draw offers stand, or stood at the end. */
    bool from_setups : 1; /* A reset asks for setups again. */
    bool declared : 1;    /* The players or the host ended the game, not a move. */
    bool in_batch : 1;    /* Only during rbk_game_step_batch, to catch a game given twice. */
    /* The PGN standard's word for the ending, if a record gave one. */
    unsigned termination_word : 3;
    fen_counters counters;
    state now;
    tag_list *tags;           /* Null if there are none. */
    annotations *annotations; /* Likewise. */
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

/* The same game to copy from, which borrows all that the original owns. */
static inline rbk_game without_annotations(const rbk_game *game) {
    rbk_game bare = *game;
    bare.annotations = NULL;
    return bare;
}

rbk_status rbki_game_new(const game_rules *rules, const game_options *options,
                         const rbk_allocator *allocator, rbk_game **game, rbk_error *error);

/* Where the revision of a game that replaces another came from. */
typedef enum revision_source {
    FROM_PLAY, /* It counts this handle's own changes. */
    FROM_SAVE  /* It was stored, and may be a referee's. */
} revision_source;

/*
 * Whatever may fail halfway is done on a draft, an unplayed game with the rules and allocator of
 * `model`. It then replaces a game if `status` is RBK_OK, and is discarded if not.
 */
void rbki_draft_begin(rbk_game *draft, const rbk_game *model);
rbk_status rbki_draft_finish(rbk_game *draft, rbk_status status, revision_source source,
                             rbk_game *game);

/* Starts again from a layout that shows the secrets of `known`, if the rules allow it. */
rbk_status rbki_game_start(rbk_game *game, const layout *start, fen_counters counters,
                           unsigned known, unsigned awaited, rbk_error *error);

/* Makes `to` the same game as `from`. It keeps its allocator, and its revision rises. */
rbk_status rbki_game_copy(rbk_game *to, const rbk_game *from, rbk_error *error);

#endif
