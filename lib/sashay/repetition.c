/*
 * The index has two parts. A hash table holds the first ply before which each visible board stood;
 * boards are compared in full, so the answer is exact. A bit filter notes where the side to move
 * had its pieces: most moves leave the other side's alone, so one clear bit rules them all out.
 *
 * Plies are forgotten in reverse order, so removing an entry never breaks another's probe.
 */
#include "sashay/repetition.h"

#include "game/history.h"
#include "sashay/position.h"

/* What a ply added, and must take away again. */
enum {
    FILLED_SLOT = 1,
    SET_FILTER_BIT = 2
};

/* The start is not after a move, so ply 0 is never entered and can mean an empty slot. */
enum {
    NO_PLY = 0
};

static uint32_t slot_count(uint32_t capacity) {
    return capacity + capacity / 2;
}

static size_t index_size(uint32_t capacity) {
    return (slot_count(capacity) + (size_t)capacity) * sizeof(uint32_t);
}

static uint32_t scale(uint64_t hash, uint32_t bound) {
    return (uint32_t)((hash >> 32) * bound >> 32);
}

static uint64_t fold(uint64_t hash, cells plane) {
    return ((hash ^ hash >> 29) + plane) * 0x9e3779b97f4a7c15U;
}

static bool look_alike(hall a, hall b) {
    return a.occupied == b.occupied && a.white == b.white && a.masters == b.masters;
}

/* The slot that holds this board as it stood before a ply of the same side, or would hold it. */
static uint32_t *find_slot(const rbk_game *game, hall board, uint32_t ply) {
    uint32_t *slots = repetition_index(game), count = slot_count(game->history.capacity);
    uint64_t hash = fold(fold(fold(fold(ply & 1, board.occupied), board.white), board.masters), 0);
    uint32_t at = scale(hash, count);
    while (slots[at] != NO_PLY &&
           ((slots[at] ^ ply) & 1 || !look_alike(board, hall_of(stored_position(game, slots[at])))))
        at = at + 1 == count ? 0 : at + 1;
    return &slots[at];
}

typedef struct filter_bit {
    uint32_t *word, mask;
} filter_bit;

static filter_bit find_filter_bit(const rbk_game *game, hall board, int side) {
    uint32_t capacity = game->history.capacity, *words = repetition_index(game);
    cells own = party(board, side);
    uint32_t at =
        scale(fold(fold(fold((uint64_t)side, own), own & board.masters), 0), capacity * 32);
    return (filter_bit){words + slot_count(capacity) + at / 32, 1U << at % 32};
}

/* The history is being rewritten while these run, so the side comes from the ply's own board. */
static int side_moving(const rbk_game *game, hall board, uint32_t ply) {
    int from = game->history.notes[ply].move / (FILES * RANKS) % (FILES * RANKS);
    return board.white & cell_of(from) ? RBK_WHITE : RBK_BLACK;
}

static void remember(rbk_game *game, uint32_t ply) {
    uint8_t *marks = &game->history.notes[ply].index_marks;
    *marks = 0;
    if (ply == NO_PLY)
        return;
    hall board = hall_of(stored_position(game, ply));
    uint32_t *slot = find_slot(game, board, ply);
    if (*slot != NO_PLY)
        return;
    *slot = ply;
    filter_bit seen = find_filter_bit(game, board, side_moving(game, board, ply));
    *marks = *seen.word & seen.mask ? FILLED_SLOT : FILLED_SLOT | SET_FILTER_BIT;
    *seen.word |= seen.mask;
}

static void forget(rbk_game *game, uint32_t ply) {
    unsigned marks = game->history.notes[ply].index_marks;
    hall board = hall_of(stored_position(game, ply));
    if (marks & FILLED_SLOT)
        *find_slot(game, board, ply) = NO_PLY;
    if (marks & SET_FILTER_BIT) {
        filter_bit seen = find_filter_bit(game, board, side_moving(game, board, ply));
        *seen.word &= ~seen.mask;
    }
}

/* A board with a surrounded piece never stood, so captures need not be worked out. */
static bool repeats_from(const rbk_game *game, hall board, uint32_t ply, cells pair) {
    uint32_t first = *find_slot(game, before_captures(board, pair), ply + 1);
    return first != NO_PLY && first < ply;
}

static bool repeats(const rbk_game *game, uint32_t ply, int from, int to) {
    position before = position_at(game, ply);
    return ply > 0 && repeats_from(game, hall_of(&before), ply, pair_of(from, to));
}

static bool has_stood_so(const rbk_game *game, hall board, int side) {
    filter_bit seen = find_filter_bit(game, board, side);
    return *seen.word & seen.mask;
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
    if (!has_stood_so(game, board, other)) {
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
