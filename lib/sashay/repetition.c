/*
 * The repetition index, which tells whether a move brings back a board that has stood before. Only
 * the visible board counts, and not which Dancers are Spies. The index has two parts.
 *
 * A hash table holds, for each board, the first ply before which it stood. Boards are compared in
 * full, so the table's answer is exact.
 *
 * A Bloom filter in front of the table answers most questions with a quick no. It takes three notes
 * of each board, and each note sets two bits. One note is of the whole board, and rules out a
 * single move. The other two rule out all of a position's moves at once. A move leaves the waiting
 * side's pieces where they are, unless it is a pirouette with one of that side's Dancers. Such a
 * pirouette leaves the occupied cells and that side's Masters as they are. So if neither of these
 * two things has been seen before, no move can repeat a board.
 *
 * Plies are forgotten in reverse order, so emptying a slot never cuts off the search for another.
 */
#include "sashay/repetition.h"

#include "game/history.h"
#include "sashay/position.h"

/* The three notes that the filter takes of a board. */
enum {
    WHOLE_BOARD,
    SAME_PIECES, /* One side's pieces, which the other side can move only by a pirouette. */
    /* The occupied cells and one side's Masters, which the other side's pirouettes leave alone. */
    SAME_OCCUPIED,
    NOTE_COUNT
};

/*
 * A ply's `index_marks` say how to forget it. The low bits say which of its filter bits were clear
 * before it set them. FILLED_SLOT says that it took a slot in the table, and BY_BLACK that Black
 * was to move.
 */
enum {
    BITS_IN_NOTE = 2,
    FILLED_SLOT = 1 << BITS_IN_NOTE * NOTE_COUNT,
    BY_BLACK = FILLED_SLOT << 1
};

/*
 * A slot of the table holds a ply in its low 20 bits, and part of the board's hash in the rest.
 * That part rules out most other boards without comparing them.
 */
enum {
    EMPTY = 0, /* Only a board that follows a move can be repeated, so ply 0 is never entered. */
    PLY_MASK = (1 << 20) - 1
};

_Static_assert(RBK_MAX_PLIES <= (int)PLY_MASK, "a ply must fit in a slot");

static uint32_t slot_count(uint32_t capacity) {
    return capacity + capacity / 2;
}

/* The table's slots are followed by the filter, which has one word for each ply of capacity. */
static size_t index_size(uint32_t capacity) {
    return (slot_count(capacity) + (size_t)capacity) * sizeof(uint32_t);
}

/* Maps a hash to a number below `bound`, without a division. */
ALWAYS_INLINE uint32_t scale(uint32_t hash, uint32_t bound) {
    return (uint32_t)((uint64_t)hash * bound >> 32);
}

ALWAYS_INLINE uint32_t hash_of(cells a, cells b, cells c) {
    uint64_t sum = a * 0x9e3779b97f4a7c15U + b * 0xbf58476d1ce4e5b9U + c * 0x94d049bb133111ebU;
    return (uint32_t)((sum ^ sum >> 32) * 0x9e3779b97f4a7c15U >> 32);
}

ALWAYS_INLINE uint32_t board_hash(sashay_board board) {
    return hash_of(board.occupied, board.white, board.masters);
}

/*
 * The hash of one note of a board. When a board is remembered, `side` is the side to move on it.
 * When the moves of a position are tested, `side` is the waiting side, which is to move after them.
 */
ALWAYS_INLINE uint32_t note_hash(sashay_board board, int side, int note) {
    cells own = pieces_of(board, side);
    if (note == WHOLE_BOARD)
        return board_hash(board);
    return hash_of(note == SAME_PIECES ? own : board.occupied, own & board.masters, (cells)side);
}

static uint32_t slot_value(uint32_t hash, uint32_t ply) {
    return hash * (PLY_MASK + 1U) | ply;
}

static bool look_alike(sashay_board a, sashay_board b) {
    return a.occupied == b.occupied && a.white == b.white && a.masters == b.masters;
}

/*
 * Returns the slot that holds this board with the same side to move as before `ply`, or else the
 * empty slot where it belongs. Each probe jumps to an unrelated slot. If it tried the next slot
 * instead, a crafted game could pile every board into one long run and make each search slow.
 */
ALWAYS_INLINE uint32_t *find_slot(const rbk_game *game, sashay_board board, uint32_t hash,
                                  uint32_t ply) {
    uint32_t *slots = repetition_index(game), count = slot_count(game->history.capacity);
    for (uint32_t probe = hash;; probe = probe * 0x9e3779b1U + 1) {
        uint32_t *slot = &slots[scale(probe, count)];
        bool may_match = !((*slot ^ slot_value(hash, ply)) & (~(uint32_t)PLY_MASK | 1));
        if (*slot == EMPTY ||
            (may_match && look_alike(board, board_of(stored_position(game, *slot & PLY_MASK)))))
            return slot;
    }
}

ALWAYS_INLINE uint32_t *filter_word(const rbk_game *game, uint32_t hash) {
    uint32_t capacity = game->history.capacity, *words = repetition_index(game);
    return words + slot_count(capacity) + scale(hash, capacity);
}

/* The place of a note's first or second bit within its word of the filter. */
ALWAYS_INLINE unsigned place_of(uint32_t hash, int index) {
    return (hash >> 5 * index) % 32;
}

/* The place in a ply's `index_marks` that stands for a note's first or second bit. */
ALWAYS_INLINE int mark_of(int note, int index) {
    return note * BITS_IN_NOTE + index;
}

ALWAYS_INLINE bool is_noted(const rbk_game *game, uint32_t hash) {
    uint32_t word = *filter_word(game, hash);
    return word >> place_of(hash, 0) & word >> place_of(hash, 1) & 1;
}

static void remember(rbk_game *game, uint32_t ply, int mover) {
    sashay_board board = board_of(stored_position(game, ply));
    uint32_t hash = board_hash(board), *slot = find_slot(game, board, hash, ply);
    unsigned marks = 0;
    if (ply > 0 && *slot == EMPTY) {
        /*
         * All addresses are worked out before anything is written. After a write, the compiler
         * would have to read the history's fields again.
         */
        uint32_t hashes[NOTE_COUNT], *words[NOTE_COUNT];
        UNROLLED_FOR(int note = 0; note < NOTE_COUNT; note++) {
            hashes[note] = note_hash(board, mover, note);
            words[note] = filter_word(game, hashes[note]);
        }
        *slot = slot_value(hash, ply);
        UNROLLED_FOR(int note = 0; note < NOTE_COUNT; note++) {
            uint32_t word = *words[note];
            UNROLLED_FOR(int i = 0; i < BITS_IN_NOTE; i++) {
                uint32_t place = 1U << place_of(hashes[note], i);
                marks |= (unsigned)!(word & place) << mark_of(note, i);
                word |= place;
            }
            *words[note] = word;
        }
        marks |= FILLED_SLOT | (unsigned)mover * BY_BLACK;
    }
    game->history.notes[ply].index_marks = (uint8_t)marks;
}

static void forget(rbk_game *game, uint32_t ply) {
    unsigned marks = game->history.notes[ply].index_marks;
    if (!(marks & FILLED_SLOT))
        return;
    sashay_board board = board_of(stored_position(game, ply));
    *find_slot(game, board, board_hash(board), ply) = EMPTY;
    UNROLLED_FOR(int note = 0; note < NOTE_COUNT; note++) {
        uint32_t hash = note_hash(board, marks & BY_BLACK ? RBK_BLACK : RBK_WHITE, note);
        UNROLLED_FOR(int i = 0; i < BITS_IN_NOTE; i++)
            *filter_word(game, hash) &=
                ~((uint32_t)has_bit(marks, mark_of(note, i)) << place_of(hash, i));
    }
}

/*
 * Whether the move `pair` from `board`, made after `ply` plies, repeats a board. Captures need not
 * be worked out: a capture never repeats, and a board that still has a surrounded piece on it
 * matches none in the table.
 */
ALWAYS_INLINE bool repeats_from(const rbk_game *game, sashay_board board, uint32_t ply,
                                cells pair) {
    sashay_board next = before_captures(board, pair);
    uint32_t hash = board_hash(next);
    if (!is_noted(game, hash))
        return false;
    uint32_t slot = *find_slot(game, next, hash, ply + 1);
    return slot != EMPTY && (slot & PLY_MASK) < ply;
}

static bool repeats(const rbk_game *game, uint32_t ply, int from, int to) {
    position before = position_at(game, ply);
    return ply > 0 && repeats_from(game, board_of(&before), ply, pair_of(from, to));
}

/* Adds to `found` the repeating moves that start on `movers` and end on `candidates`. */
NEVER_INLINE static void try_moves(const rbk_game *game, uint64_t movers, uint64_t candidates,
                                   move_set *found) {
    const move_set *moves = &game->now.moves;
    uint32_t ply = game->history.plies;
    sashay_board board = board_of(&game->now.position);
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

static void find_repeats(const rbk_game *game, move_set *found) {
    found->movers = 0;
    if (game->history.plies == 0)
        return;
    sashay_board board = board_of(&game->now.position);
    int other = !game->now.turn;
    uint64_t movers = game->now.moves.movers;
    if (UNLIKELY(is_noted(game, note_hash(board, other, SAME_PIECES))))
        try_moves(game, movers, UINT64_MAX, found);
    else if (UNLIKELY(is_noted(game, note_hash(board, other, SAME_OCCUPIED))))
        try_moves(game, movers & squares_of(board.masters), squares_of(pieces_of(board, other)),
                  found);
}

static void prefetch(const rbk_game *game) {
    sashay_board board = board_of(&game->now.position);
    const uint32_t *slots = repetition_index(game);
    PREFETCH(&slots[scale(board_hash(board), slot_count(game->history.capacity))]);
    UNROLLED_FOR(int note = 0; note < NOTE_COUNT; note++) {
        PREFETCH(filter_word(game, note_hash(board, RBK_WHITE, note)));
        PREFETCH(filter_word(game, note_hash(board, RBK_BLACK, note)));
    }
}

const repetition_rules rbki_sashay_repetition = {index_size, remember,     forget,
                                                 repeats,    find_repeats, prefetch};
