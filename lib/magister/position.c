#include "magister/position.h"

#include "game/notation.h"

squares rbki_magister_pieces(magister_board board, int piece) {
    switch (piece) {
    case RBK_MAGISTER_MAGISTER: return magisters(board);
    case RBK_MAGISTER_GOLEM: return board.straight & ~board.diagonal & ~board.short_range;
    case RBK_MAGISTER_GRIFFIN_KNIGHT: return board.straight & board.short_range;
    case RBK_MAGISTER_SORCERER: return board.diagonal & ~board.straight & ~board.short_range;
    case RBK_MAGISTER_BASILISK: return board.diagonal & board.short_range;
    default: return board.short_range & ~board.straight & ~board.diagonal;
    }
}

int rbki_magister_piece_on(magister_board board, int square) {
    for (int piece = 0; piece < MAX_PIECE_KINDS; piece++)
        if (has_bit(rbki_magister_pieces(board, piece), square))
            return piece;
    return RBK_NONE;
}

/*
 * Moves each kind of piece outwards from the square, and sees whether it meets one of its kind.
 * That runs each attack backwards, so Acolytes are looked for in the other side's capturing
 * directions.
 */
squares rbki_magister_attackers(magister_board board, int side, int square) {
    piece_lanes all = piece_lanes_of(board, side);
    lanes target = in_all(1U << square);
    return pieces_of(board, side) &
           union_of(either(either(both(slide(target, all.occupied), all.sliders),
                                  both(step(target), capturing_steppers(&all, !side))),
                           both(leap(target), all.griffin_knights)));
}

squares rbki_magister_threats(magister_board board, int side) {
    squares magister = magisters(board) & pieces_of(board, side);
    return magister ? rbki_magister_attackers(board, !side, lowest_bit(magister)) : 0;
}

static magister_board board_from(const layout *start) {
    squares all[MAX_PIECE_KINDS];
    for (int piece = 0; piece < MAX_PIECE_KINDS; piece++)
        all[piece] = (squares)(start->pieces[RBK_WHITE][piece] | start->pieces[RBK_BLACK][piece]);
    squares magister = all[RBK_MAGISTER_MAGISTER], knights = all[RBK_MAGISTER_GRIFFIN_KNIGHT];
    return (magister_board){
        .straight = magister | all[RBK_MAGISTER_GOLEM] | knights,
        .diagonal = magister | all[RBK_MAGISTER_SORCERER] | all[RBK_MAGISTER_BASILISK],
        .short_range = knights | all[RBK_MAGISTER_BASILISK] | all[RBK_MAGISTER_ACOLYTE],
        .white = (squares)squares_held(start, RBK_WHITE)};
}

unsigned rbki_magister_begin(state *now, const game_options *options, uint64_t *random) {
    static const int BACK_RANK[WIDTH] = {RBK_MAGISTER_GOLEM, RBK_MAGISTER_GRIFFIN_KNIGHT,
                                         RBK_MAGISTER_SORCERER, RBK_MAGISTER_MAGISTER,
                                         RBK_MAGISTER_BASILISK};
    (void)options, (void)random;
    layout start = {0};
    for (int file = 0; file < WIDTH; file++) {
        start.pieces[RBK_WHITE][BACK_RANK[file]] = bit(file);
        start.pieces[RBK_WHITE][RBK_MAGISTER_ACOLYTE] |= bit(WIDTH + file);
        start.pieces[RBK_BLACK][RBK_MAGISTER_ACOLYTE] |= bit(3 * WIDTH + file);
        start.pieces[RBK_BLACK][BACK_RANK[file]] = bit(4 * WIDTH + file);
    }
    store_board(&now->position, board_from(&start));
    now->turn = RBK_WHITE;
    return 0;
}

rbk_status rbki_magister_place(const layout *start, unsigned known, unsigned awaited,
                               position *placed, rbk_error *error) {
    (void)known, (void)awaited;
    for (int side = RBK_WHITE; side <= RBK_BLACK; side++) {
        int count = count_bits(start->pieces[side][RBK_MAGISTER_MAGISTER]);
        if (count != 1)
            return FAIL(error, RBK_INVALID_POSITION, "magister-count",
                        "%s must have one Magister, and has %d", side_name(side), count);
        count = count_bits(squares_held(start, side));
        if (count > MAX_PIECES)
            return FAIL(error, RBK_INVALID_POSITION, "piece-count",
                        "%s may have %d pieces, and has %d", side_name(side), MAX_PIECES, count);
    }
    store_board(placed, board_from(start));
    return RBK_OK;
}

void rbki_magister_lay_out(const position *at, unsigned known, layout *pieces) {
    (void)known;
    magister_board board = board_of(at);
    for (int piece = 0; piece < MAX_PIECE_KINDS; piece++) {
        squares all = rbki_magister_pieces(board, piece);
        pieces->pieces[RBK_WHITE][piece] = all & board.white;
        pieces->pieces[RBK_BLACK][piece] = all & ~board.white;
    }
}
