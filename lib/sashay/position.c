#include "sashay/position.h"

#include "game/notation.h"

sashay_board rbki_sashay_board_from(const layout *pieces) {
    sashay_board board = {.white = cells_of(squares_held(pieces, RBK_WHITE))};
    board.occupied = board.white | cells_of(squares_held(pieces, RBK_BLACK));
    for (int side = RBK_WHITE; side <= RBK_BLACK; side++) {
        const uint64_t *own = pieces->pieces[side];
        board.masters |= cells_of(own[RBK_SASHAY_MASTER]);
        board.suspects |= own[RBK_SASHAY_SPY] ? cells_of(own[RBK_SASHAY_SPY])
                                              : cells_of(own[RBK_SASHAY_DANCER]) & ~last_rank(side);
    }
    return board;
}

void rbki_sashay_lay_out(const position *at, unsigned known, layout *pieces) {
    sashay_board board = board_of(at);
    for (int side = RBK_WHITE; side <= RBK_BLACK; side++) {
        cells own = pieces_of(board, side), spy = has_bit(known, side) ? own & board.suspects : 0;
        pieces->pieces[side][RBK_SASHAY_MASTER] = squares_of(own & board.masters);
        pieces->pieces[side][RBK_SASHAY_DANCER] = squares_of(own & ~board.masters & ~spy);
        pieces->pieces[side][RBK_SASHAY_SPY] = squares_of(spy);
    }
}
