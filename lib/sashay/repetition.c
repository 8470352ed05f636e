/*
 * The index has two parts. A hash table holds the first ply before which each visible board stood;
 * boards are compared in full, so the answer is exact. In front of it a bit filter rules out nearly
 * every question. It notes each board, and also where the side to move had its pieces: most moves
 * leave the other side's alone, so one clear bit answers for them all.
 *
 * Plies are forgotten in reverse order, so removing an entry never breaks another's probe.
 */
#include "sashay/repetition.h"

#include "game/history.h"
#include "game/play.h"
#include "sashay/position.h"

/* What a ply added, and must take away again. */
enum {
    FILLED_SLOT = 1,
    SET_BOARD_BIT = 2,
    SET_PARTY_BIT = 4
};

/* A slot is a ply under some bits of its hash, which save looking at other boards. */
enum {
    EMPTY = 0, /* The start is not after a move, so ply 0 is never entered. */
    PLY_MASK = (1 << 20) - 1
};

_Static_assert(RBK_MAX_PLIES <= (int)PLY_MASK, "a ply must fit in a slot");

static uint32_t slot_count(uint32_t capacity) {
    return capacity + capacity / 2;
}

/* The filter has a word for each ply. */
static size_t index_size(uint32_t capacity) {
    return (slot_count(capacity) + (size_t)capacity) * sizeof(uint32_t);
}

ALWAYS_INLINE uint32_t scale(uint32_t hash, uint32_t bound) {
    return (uint32_t)((uint64_t)hash * bound >> 32);
}

ALWAYS_INLINE uint32_t hash_of(cells a, cells b, cells c) {
    uint64_t sum = a * 0x9e3779b97f4a7c15U + b * 0xbf58476d1ce4e5b9U + c * 0x94d049bb133111ebU;
    return (uint32_t)((sum ^ sum >> 32) * 0x9e3779b97f4a7c15U >> 32);
}

ALWAYS_INLINE uint32_t board_hash(hall board) {
    return hash_of(board.occupied, board.white, board.masters);
}

ALWAYS_INLINE uint32_t party_hash(hall board, int side) {
    return hash_of(party(board, side), party(board, side) & board.masters, (cells)side);
}

static uint32_t slot_value(uint32_t hash, uint32_t ply) {
    return hash * (PLY_MASK + 1U) | ply;
}

static bool look_alike(hall a, hall b) {
    return a.occupied == b.occupied && a.white == b.white && a.masters == b.masters;
}

/*
 * The slot that holds this board as it stood before a ply of the same side, or would hold it.
 * Probes jump about: with neighbouring ones, chosen moves could pile every board into one run.
 */
static uint32_t *find_slot(const rbk_game *game, hall board, uint32_t hash, uint32_t ply) {
    uint32_t *slots = repetition_index(game), count = slot_count(game->history.capacity);
    for (uint32_t probe = hash;; probe = probe * 0x9e3779b1U + 1) {
        uint32_t *slot = &slots[scale(probe, count)];
        bool may_match = !((*slot ^ slot_value(hash, ply)) & (~(uint32_t)PLY_MASK | 1));
        if (*slot == EMPTY ||
            (may_match && look_alike(board, hall_of(stored_position(game, *slot & PLY_MASK)))))
            return slot;
    }
}

ALWAYS_INLINE uint32_t *filter_word(const rbk_game *game, uint32_t hash) {
    uint32_t capacity = game->history.capacity, *words = repetition_index(game);
    return words + slot_count(capacity) + scale(hash, capacity);
}

ALWAYS_INLINE bool is_noted(const rbk_game *game, uint32_t hash) {
    return *filter_word(game, hash) >> hash % 32 & 1;
}

/* Returns whether the bit was clear. */
static bool note(rbk_game *game, uint32_t hash) {
    bool is_new = !is_noted(game, hash);
    *filter_word(game, hash) |= 1U << hash % 32;
    return is_new;
}

static void clear_note(rbk_game *game, uint32_t hash) {
    *filter_word(game, hash) &= ~(1U << hash % 32);
}

/* The game's turn may not match its history while that is rewritten, so ask the ply's board. */
static int side_moving(const rbk_game *game, hall board, uint32_t ply) {
    int from = action_of(game->rules, game->history.notes[ply].move).from;
    return board.white & cell_of(from) ? RBK_WHITE : RBK_BLACK;
}

static void remember(rbk_game *game, uint32_t ply) {
    hall board = hall_of(stored_position(game, ply));
    uint32_t hash = board_hash(board), *slot = find_slot(game, board, hash, ply);
    unsigned marks = 0;
    if (ply > 0 && *slot == EMPTY) {
        *slot = slot_value(hash, ply);
        marks = FILLED_SLOT | (note(game, hash) ? SET_BOARD_BIT : 0);
        marks |= note(game, party_hash(board, side_moving(game, board, ply))) ? SET_PARTY_BIT : 0;
    }
    game->history.notes[ply].index_marks = (uint8_t)marks;
}

static void forget(rbk_game *game, uint32_t ply) {
    unsigned marks = game->history.notes[ply].index_marks;
    hall board = hall_of(stored_position(game, ply));
    if (marks & FILLED_SLOT)
        *find_slot(game, board, board_hash(board), ply) = EMPTY;
    if (marks & SET_BOARD_BIT)
        clear_note(game, board_hash(board));
    if (marks & SET_PARTY_BIT)
        clear_note(game, party_hash(board, side_moving(game, board, ply)));
}

/* A board with a surrounded piece never stood, so captures need not be worked out. */
ALWAYS_INLINE bool repeats_from(const rbk_game *game, hall board, uint32_t ply, cells pair) {
    hall next = before_captures(board, pair);
    uint32_t hash = board_hash(next);
    if (!is_noted(game, hash))
        return false;
    uint32_t slot = *find_slot(game, next, hash, ply + 1);
    return slot != EMPTY && (slot & PLY_MASK) < ply;
}

static bool repeats(const rbk_game *game, uint32_t ply, int from, int to) {
    position before = position_at(game, ply);
    return ply > 0 && repeats_from(game, hall_of(&before), ply, pair_of(from, to));
}

static void find_repeats(const rbk_game *game, move_set *found) {
    const move_set *moves = &game->now.moves;
    uint32_t ply = game->history.plies;
    found->movers = 0;
    if (ply == 0)
        return;
    hall board = hall_of(&game->now.position);
    int other = !game->now.turn;
    uint64_t movers = moves->movers, candidates = UINT64_MAX;
    if (!is_noted(game, party_hash(board, other))) {
        /* Only a pirouette with one of their Dancers could put them where they have been. */
        movers &= squares_of(board.masters);
        candidates = squares_of(party(board, other));
    }
    while (movers) {
        int from = take_bit(&movers);
        uint64_t repeating = 0;
        for (uint64_t targets = moves->targets[from] & candidates; targets;) {
            int to = take_bit(&targets);
            repeating |= (uint64_t)repeats_from(game, board, ply, pair_of(from, to)) << to;
        }
        add_moves(found, from, repeating);
    }
}

const repetition_rules rbki_sashay_repetition = {index_size, remember, forget, repeats,
                                                 find_repeats};
