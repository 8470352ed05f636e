/*
 * The move generator. It finds only lawful moves, by working out beforehand where the Magister may
 * stand, which pieces are pinned, and which squares answer an attack. It is inlined into each
 * caller, so that counting moves and collecting them are one piece of code.
 */
#ifndef RBKI_MAGISTER_MOVES_H
#define RBKI_MAGISTER_MOVES_H

#include "magister/position.h"

enum {
    MATE_OPTION = 0 /* Its place among the choices. */
};

/* What the ban on exposing the Magister leaves to a side. */
typedef struct guard {
    squares safe;    /* Where the Magister may stop. */
    squares answers; /* Where another piece may stop: everywhere, unless there is an attack. */
    squares pinned;  /* The pieces that must stay in line with the Magister. */
} guard;

ALWAYS_INLINE bool is_attacked(guard limits) {
    return limits.answers != BOARD;
}

/* `blockers` leaves out the Magister under attack, which cannot hide behind itself. */
ALWAYS_INLINE squares attacks_of(field board, int side, squares blockers) {
    squares own = army(board, side), magister = own & magisters(board), others = own ^ magister;
    int from = lowest_bit(magister);
    squares attacks = slide_straight(from, blockers) | slide_diagonally(from, blockers) |
                      acolyte_attacks(own & acolytes(board), side);
    for (uint64_t set = others & straight_sliders(board); set;)
        attacks |= slide_straight(take_bit(&set), blockers);
    for (uint64_t set = others & diagonal_sliders(board); set;)
        attacks |= slide_diagonally(take_bit(&set), blockers);
    for (uint64_t set = others & griffin_knights(board); set;)
        attacks |= around(take_bit(&set))->leaps;
    for (uint64_t set = others & basilisks(board); set;)
        attacks |= around(take_bit(&set))->steps;
    return attacks;
}

ALWAYS_INLINE guard guard_of(field board, int side) {
    squares own = army(board, side), enemy = occupied(board) ^ own;
    squares magister = own & magisters(board);
    const surroundings *near = around(lowest_bit(magister));
    guard limits = {.safe = ~attacks_of(board, !side, occupied(board) ^ magister)};

    /* No move captures two attackers, or blocks one that is adjacent or leaps. */
    squares close =
        enemy & ((near->leaps & griffin_knights(board)) | (near->steps & basilisks(board)) |
                 (acolyte_attacks(magister, side) & acolytes(board)));
    limits.answers = !close ? BOARD : has_several(close) ? 0 : close;

    squares aimed = ((near->lines[RANK] | near->lines[FILE_LINE]) & straight_sliders(board)) |
                    ((near->lines[DIAGONAL] | near->lines[ANTIDIAGONAL]) & diagonal_sliders(board));
    for (uint64_t sliders = aimed & enemy; sliders;) {
        int slider = take_bit(&sliders);
        squares lane = line_through(lowest_bit(magister), slider) &
                       (near->below ^ around(slider)->below) & ~(1U << slider);
        squares shields = lane & occupied(board);
        limits.answers &= shields ? BOARD : lane | 1U << slider;
        limits.pinned |= has_several(shields) ? 0 : shields;
    }
    return limits;
}

/* With no set to collect into, moves are only counted. */
ALWAYS_INLINE int emit(move_set *moves, int from, squares targets) {
    if (!moves)
        return count_bits(targets);
    add_moves(moves, from, targets);
    return targets != 0;
}

/* What all of a side's pieces have in common. */
typedef struct mover {
    int magister;
    squares open;  /* Where a piece that is not pinned may stop. */
    squares prize; /* The enemy Magister, whose capture is always lawful. */
    squares pinned;
} mover;

ALWAYS_INLINE int emit_piece(move_set *moves, const mover *side, int from, squares reach) {
    squares open = side->open;
    if (UNLIKELY(has_bit(side->pinned, from)))
        open &= line_through(side->magister, from);
    return emit(moves, from, reach & (open | side->prize));
}

ALWAYS_INLINE int emit_acolytes(move_set *moves, const mover *side, field board, int turn) {
    const squares *lines = around(side->magister)->lines;
    squares all = army(board, turn) & acolytes(board), free = all & ~side->pinned;
    squares prey = army(board, !turn) & side->open;
    squares may_go_left = free | (all & lines[turn == RBK_WHITE ? ANTIDIAGONAL : DIAGONAL]);
    squares may_go_right = free | (all & lines[turn == RBK_WHITE ? DIAGONAL : ANTIDIAGONAL]);

    squares ahead = forward(free | (all & lines[FILE_LINE]), turn) & side->open & ~occupied(board);
    squares to_left =
        (forward(left(may_go_left), turn) & prey) | (forward(left(all), turn) & side->prize);
    squares to_right =
        (forward(right(may_go_right), turn) & prey) | (forward(right(all), turn) & side->prize);
    if (!moves)
        return count_bits(ahead | to_left) + count_bits(to_right);

    for (uint64_t set = all; set;) {
        int from = take_bit(&set);
        squares next = forward(1U << from, turn);
        add_moves(moves, from, (next & ahead) | (next >> 1 & to_left) | (next << 1 & to_right));
    }
    return (ahead | to_left | to_right) != 0;
}

/* Returns the number of moves; when collecting, only whether there are any. */
ALWAYS_INLINE int emit_moves(move_set *moves, field board, int turn, guard limits) {
    squares all = occupied(board), own = army(board, turn), others = own & ~magisters(board);
    mover side = {.magister = lowest_bit(own & magisters(board)),
                  .open = limits.answers & ~own,
                  .prize = magisters(board) & ~own,
                  .pinned = limits.pinned};
    squares reach = slide_straight(side.magister, all) | slide_diagonally(side.magister, all);
    int count = emit(moves, side.magister, reach & ((limits.safe & ~own) | side.prize));
    for (uint64_t set = others & straight_sliders(board); set;) {
        int from = take_bit(&set);
        count += emit_piece(moves, &side, from, slide_straight(from, all));
    }
    for (uint64_t set = others & diagonal_sliders(board); set;) {
        int from = take_bit(&set);
        count += emit_piece(moves, &side, from, slide_diagonally(from, all));
    }
    for (uint64_t set = others & griffin_knights(board); set;) {
        int from = take_bit(&set);
        count += emit_piece(moves, &side, from, around(from)->leaps);
    }
    for (uint64_t set = others & basilisks(board); set;) {
        int from = take_bit(&set);
        count += emit_piece(moves, &side, from, around(from)->steps);
    }
    return count + emit_acolytes(moves, &side, board, turn);
}

/* The moves of a side whose mate is played out: all that its pieces can make. */
int rbki_magister_desperate_moves(move_set *moves, field board, int turn);

/* Collects the lawful moves, or with no set counts them. */
ALWAYS_INLINE int generate(move_set *moves, field board, int turn, int mate) {
    if (moves)
        moves->movers = 0;
    if (UNLIKELY(!has_several(magisters(board))))
        return 0;
    guard limits = guard_of(board, turn);
    int count = emit_moves(moves, board, turn, limits);
    if (UNLIKELY(mate == RBK_MAGISTER_MATE_PLAYED_OUT) && !count && is_attacked(limits))
        return rbki_magister_desperate_moves(moves, board, turn);
    return count;
}

/* How the game has ended, when the side to move has no move. */
outcome rbki_magister_outcome(field board, int turn, int mate);

extern INTERNAL const generator rbki_magister_plain, rbki_magister_fast;

#endif
