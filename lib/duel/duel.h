/* All that a duel holds, and what its files ask of each other. */
#ifndef RBKI_DUEL_DUEL_H
#define RBKI_DUEL_DUEL_H

#include "core/writer.h"
#include "mastery/api/calls.h"
#include "mastery/rules/combat.h"
#include "mastery/state/entries.h"

#include <rulebook/duel.h>

/*
 * A move's number has its kind on top, and below that its subject: an alias, an id, a value or a
 * place among the options. A move that uses an ability keeps that ability's rank under the alias.
 */
enum {
    SUBJECT_BITS = 27,
    RANK_BITS = 7,
    LAST_SUBJECT = (1 << SUBJECT_BITS) - 1,
    LAST_RANK = (1 << RANK_BITS) - 1,
    LAST_ALIAS = LAST_SUBJECT >> RANK_BITS,
    KIND_RESIGN = RBK_DUEL_KIND_DONE + 1 /* Only the history has it. Its subject is a player. */
};

static inline rbk_duel_move move_of(uint32_t kind, uint32_t subject) {
    return kind << SUBJECT_BITS | subject;
}

static inline uint32_t kind_of_move(rbk_duel_move move) {
    return move >> SUBJECT_BITS;
}

static inline uint32_t subject_of(rbk_duel_move move) {
    return move & LAST_SUBJECT;
}

static inline bool is_answer(uint32_t kind) {
    return kind > RBK_DUEL_KIND_ATTACK;
}

/* A move, with what it means on this duel's table. `detail` is an ability or an option. */
struct legal_move {
    rbk_duel_move move;
    uint32_t card, detail;
};

struct moves {
    struct legal_move *items;
    uint32_t count, capacity;
};

/* What the duel does when its table is next idle. */
enum stage {
    STAGE_FIRST_CHAMPION,
    STAGE_SECOND_CHAMPION,
    STAGE_FIRST_TURN,
    STAGE_NEXT_PHASE,
    STAGE_PHASE_PROPOSED, /* An effect may yet skip it. */
    STAGE_IN_PHASE,
    STAGE_MATERIALIZING, /* The turn player has to choose, while the table stays idle. */
    STAGE_CLEAN_UP
};

enum combat_stage {
    BEFORE_RETALIATION,
    BEFORE_DAMAGE,
    AFTER_DAMAGE
};

/* With the table, this is the whole position. Every field is saved: see save.c. */
struct progress {
    uint32_t stage;
    uint32_t attack, combat_stage; /* The id of the table's attack, and how far it has come. */
    uint32_t has_passed_out;       /* The last move passed on an empty stack. */
    uint32_t late_starter;         /* The player whose next turn starts in its draw phase, or 0. */
    uint32_t first_turn;           /* The turn in which nobody attacks, or 0. */
    uint32_t picks;                /* How many options have been chosen. They lie first. */
    uint32_t moves;                /* How many moves both players know of. */
    uint32_t half_made;            /* How many of the latest only their player knows of. */
    uint32_t ending;
};

/* A position as it was when the history had `at` moves. */
struct checkpoint {
    rbk_mastery *table;
    struct progress progress;
    uint32_t at;
};

enum {
    CHECKPOINT_SPACING = 256,
    MOST_CHECKPOINTS = RBK_DUEL_UNDO_MOVES / CHECKPOINT_SPACING + 3
};

/* An earlier position is found by replaying moves from the checkpoint before it. */
struct history {
    struct moves moves; /* Those since the oldest checkpoint. */
    struct checkpoint checkpoints[MOST_CHECKPOINTS];
    uint32_t checkpoint_count;
};

/* The two deck lists as text, one after the other. A view has only its viewer's. */
struct deck_texts {
    char *bytes;
    uint32_t ends[2], capacity;
};

/* The low bits of a revision count the changes to a half-made play, which others do not see. */
enum {
    PRIVATE_REVISIONS = 1 << 20
};

struct rbk_duel {
    rbk_mastery *table;
    struct progress progress;
    uint64_t revision;
    struct moves legal;
    struct history history;
    struct deck_texts decks;
    /* In a bot's trials nobody responds, so plays are listed only where slow ones are allowed. */
    bool lists_no_responses;
};

static inline const rbk_allocator *allocator_of(const rbk_duel *duel) {
    return &duel->table->allocator;
}

static inline bool is_over(const rbk_duel *duel) {
    return duel->table->state.is_over;
}

static inline uint16_t player_to_move(const rbk_duel *duel) {
    const rbk_mastery *table = duel->table;
    return is_over(duel)          ? 0
           : table->decision.kind ? table->decision.player
                                  : table->state.turn_player;
}

static inline bool are_moves_hidden(const rbk_duel *duel) {
    const rbk_mastery_info *state = &duel->table->state;
    return state->is_view && !is_over(duel) && state->viewer != player_to_move(duel);
}

/* Whether the table is asking for something other than a play, an attack or a pass. */
static inline bool is_asking(const rbk_duel *duel) {
    return duel->table->decision.kind > RBK_DECISION_OPPORTUNITY;
}

/* Whether the player to move may materialize, or has a main phase with nothing under way. */
static inline bool has_free_hand(const rbk_duel *duel) {
    return !is_asking(duel) && (duel->progress.stage == STAGE_MATERIALIZING ||
                                (allows_slow_speed(duel->table) &&
                                 is_main_phase_of(duel->table, player_to_move(duel))));
}

static inline span deck_text(const rbk_duel *duel, uint32_t player) {
    const char *bytes = duel->decks.bytes ? duel->decks.bytes : "";
    return (span){bytes + (player == 1 ? 0 : duel->decks.ends[0]),
                  bytes + duel->decks.ends[player - 1]};
}

/* handle.c. Makes a duel that owns `table`. If it fails, it frees the table. */
rbk_status rbki_new_duel(rbk_mastery *table, rbk_duel **duel, rbk_error *error);
/* Makes a duel that owns a clone of `table`. */
rbk_status rbki_new_duel_on_clone(const rbk_mastery *table, rbk_duel **duel, rbk_error *error);
void rbki_free_duel(rbk_duel *duel);

/* Ends a call that makes a duel: it hands `made` to the caller, or after a failure frees it. */
rbk_status rbki_hand_out(rbk_duel *made, rbk_status status, rbk_duel **duel);

rbk_status rbki_reserve_moves(const rbk_duel *duel, struct moves *moves, uint32_t total,
                              rbk_error *error);

static inline rbk_status make_room_for_move(const rbk_duel *duel, struct moves *moves,
                                            rbk_error *error) {
    return moves->count < moves->capacity
               ? RBK_OK
               : rbki_reserve_moves(duel, moves, 2 * moves->count + 16, error);
}

/* Drops the checkpoints from that index on. */
void rbki_drop_checkpoints(rbk_duel *duel, uint32_t kept);

/* Refuses null and a view. */
rbk_status rbki_check_full(const rbk_duel *duel, rbk_error *error);

/* deck_texts.c. `total` is the bytes of both lists together. */
rbk_status rbki_reserve_decks(rbk_duel *duel, size_t total, rbk_error *error);
rbk_status rbki_set_decks(rbk_duel *duel, span first, span second, rbk_error *error);

/* Writes the lists from the cards that each player owns on the table. */
rbk_status rbki_note_decks(rbk_duel *duel, rbk_error *error);

/* hosts.c. These refuse definitions, and anything on a table, that only a host could serve. */
rbk_status rbki_check_hostless_texts(const rbk_mastery *table, rbk_error *error);
rbk_status rbki_check_hostless_table(const rbk_mastery *table, rbk_error *error);

/* A card that was laid out by its stats has no text, and no tag by which a host serves it. */
static inline bool is_blank_card(const rbk_entry *entry) {
    return entry->kind == RBK_ENTRY_CARD && !entry->tag;
}

/* turns.c. Runs the table, and the turns around it, until a player has to choose or it is over. */
rbk_status rbki_run_duel(rbk_duel *duel, rbk_error *error);

/* Has the table do something that no card calls for. */
rbk_status rbki_duel_act(rbk_duel *duel, rbk_event action, rbk_error *error);

/* These end the duel at once. */
rbk_status rbki_draw_at_limit(rbk_duel *duel, rbk_error *error);
rbk_status rbki_resign(rbk_duel *duel, uint32_t player, rbk_error *error);

/* moves.c. Fills in `legal`. It gives RBK_LIMIT if the table could not work that out. */
rbk_status rbki_list_legal(rbk_duel *duel, rbk_error *error);

/* Works out what a move's number means on this table. It says whether it means anything. */
bool rbki_interpret(const rbk_duel *duel, rbk_duel_move move, struct legal_move *meant);

const struct legal_move *rbki_find_legal(const rbk_duel *duel, rbk_duel_move move);

/* The unit that has to attack before its player may pass, or null. */
const struct card *rbki_compelled_unit(const rbk_duel *duel, struct inquiry *ask);

/* refusals.c. Finds a legal move, or says why it is not one. */
rbk_status rbki_check_move(const rbk_duel *duel, rbk_duel_move move, struct legal_move *found,
                           rbk_error *error);

/* playing.c. Lists the moves of a position that has just been reached, or draws it at a limit. */
rbk_status rbki_settle(rbk_duel *duel, rbk_error *error);

/* Makes a move, and lists the next. A failure leaves the position broken, for history.c to mend. */
rbk_status rbki_make_move(rbk_duel *duel, struct legal_move move, rbk_error *error);

/* history.c. Makes a move and records it. A failure changes nothing. */
rbk_status rbki_record_move(rbk_duel *duel, struct legal_move move, rbk_error *error);

/* Makes a new duel, with no history, as this one was before its half-made play. */
rbk_status rbki_before_half_made(const rbk_duel *duel, rbk_duel **before, rbk_error *error);

#endif
