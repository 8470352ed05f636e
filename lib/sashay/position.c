#include "sashay/position.h"

#include "game/notation.h"
#include "sashay/handle.h"
#include "sashay/setup.h"

hall rbki_sashay_hall_from(const layout *pieces) {
    hall board = {.white = cells_of(squares_held(pieces, RBK_WHITE))};
    board.occupied = board.white | cells_of(squares_held(pieces, RBK_BLACK));
    for (int side = RBK_WHITE; side <= RBK_BLACK; side++) {
        const uint64_t *own = pieces->pieces[side];
        board.masters |= cells_of(own[RBK_SASHAY_MASTER]);
        board.suspects |= own[RBK_SASHAY_SPY] ? cells_of(own[RBK_SASHAY_SPY])
                                              : cells_of(own[RBK_SASHAY_DANCER]) & ~last_rank(side);
    }
    return board;
}

rbk_status rbki_sashay_require_room(hall board, rbk_error *error) {
    if (!surrounded(board))
        return RBK_OK;
    int square = square_of(surrounded(board));
    return FAIL_ABOUT(error, RBK_INVALID_POSITION, square, "surrounded",
                      "the piece on %c%c has no open square beside it",
                      SQUARE(&rbki_sashay_rules, square));
}

static rbk_status check_party(const layout *start, int side, bool is_known, rbk_error *error) {
    const uint64_t *own = start->pieces[side];
    const char *name = side_name(side);
    int spies = count_bits(own[RBK_SASHAY_SPY]), masters = count_bits(own[RBK_SASHAY_MASTER]);
    int dancers = spies + count_bits(own[RBK_SASHAY_DANCER]);
    if (spies != is_known)
        return FAIL(error, RBK_INVALID_POSITION, "spy-count", "%s must show %s Spy, and shows %d",
                    name, is_known ? "one" : "this viewer no", spies);
    if (masters > MAX_MASTERS)
        return FAIL(error, RBK_INVALID_POSITION, "master-count",
                    "%s may have %d Masters, and has %d", name, MAX_MASTERS, masters);
    if (dancers > MAX_DANCERS)
        return FAIL(error, RBK_INVALID_POSITION, "dancer-count",
                    "%s may have %d Dancers with the Spy, and has %d", name, MAX_DANCERS, dancers);
    if (!(cells_of(own[is_known ? RBK_SASHAY_SPY : RBK_SASHAY_DANCER]) & ~last_rank(side)))
        return FAIL(error, RBK_INVALID_POSITION, "spy-home",
                    "%s needs a Spy that is not yet on its last rank", name);
    return RBK_OK;
}

/* While the screen is up, a camp is either hidden, or empty, or a whole setup. */
static rbk_status check_screened(const layout *start, int side, bool is_shown, rbk_error *error) {
    if (is_shown)
        return rbki_sashay_check_camp(start, side, error);
    return squares_held(start, side) ? FAIL_PLAINLY(error, RBK_INVALID_POSITION) : RBK_OK;
}

rbk_status rbki_sashay_place(const layout *start, unsigned known, unsigned awaited,
                             position *placed, rbk_error *error) {
    for (int side = RBK_WHITE; side <= RBK_BLACK; side++)
        TRY(awaited ? check_screened(start, side, has_bit(known & ~awaited, side), error)
                    : check_party(start, side, has_bit(known, side), error));
    hall board = rbki_sashay_hall_from(start);
    TRY(rbki_sashay_require_room(board, error));
    store_hall(placed, board);
    return RBK_OK;
}

void rbki_sashay_lay_out(const position *at, unsigned known, layout *pieces) {
    hall board = hall_of(at);
    for (int side = RBK_WHITE; side <= RBK_BLACK; side++) {
        cells own = party(board, side), spy = has_bit(known, side) ? own & board.suspects : 0;
        pieces->pieces[side][RBK_SASHAY_MASTER] = squares_of(own & board.masters);
        pieces->pieces[side][RBK_SASHAY_DANCER] = squares_of(own & ~board.masters & ~spy);
        pieces->pieces[side][RBK_SASHAY_SPY] = squares_of(spy);
    }
}
