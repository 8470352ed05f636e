#include "sashay/start.h"

#include "core/random.h"
#include "game/notation.h"
#include "sashay/moves.h"

enum {
    CAMP_SQUARES = FILES * CAMP_RANKS
};

rbk_status rbki_sashay_check_camp(const layout *pieces, int side, rbk_error *error) {
    const uint64_t *own = pieces->pieces[side];
    int masters = count_bits(own[RBK_SASHAY_MASTER]), spies = count_bits(own[RBK_SASHAY_SPY]);
    int dancers = spies + count_bits(own[RBK_SASHAY_DANCER]);
    if (cells_of(squares_held(pieces, side)) & ~camp_of(side))
        return FAIL_PLAINLY(error, RBK_INVALID_POSITION);
    if (masters != MAX_MASTERS)
        return FAIL(error, RBK_INVALID_POSITION, "master-count",
                    "a setup has %d Masters, and this one has %d", MAX_MASTERS, masters);
    if (spies != 1)
        return FAIL(error, RBK_INVALID_POSITION, "spy-count",
                    "a setup has one Spy, and this one has %d", spies);
    if (dancers != MAX_DANCERS)
        return FAIL(error, RBK_INVALID_POSITION, "dancer-count",
                    "a setup has %d Dancers with the Spy, and this one has %d", MAX_DANCERS,
                    dancers);
    return RBK_OK;
}

rbk_status rbki_sashay_require_room(sashay_board board, rbk_error *error) {
    if (!surrounded(board))
        return RBK_OK;
    int square = square_of(surrounded(board));
    return FAIL_ABOUT(error, RBK_INVALID_POSITION, square, "surrounded",
                      "the piece on %c%c has no open square beside it", 'a' + square % FILES,
                      '1' + square / FILES);
}

static rbk_status check_pieces(const layout *start, int side, bool is_known, rbk_error *error) {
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

/*
 * While the sides are setting up, a side that is shown must have a whole legal setup. A side that
 * is hidden, or has not set up yet, must have no pieces.
 */
static rbk_status check_during_setup(const layout *start, int side, bool is_shown,
                                     rbk_error *error) {
    if (is_shown)
        return rbki_sashay_check_camp(start, side, error);
    return squares_held(start, side) ? FAIL_PLAINLY(error, RBK_INVALID_POSITION) : RBK_OK;
}

rbk_status rbki_sashay_place(const layout *start, unsigned known, unsigned awaited,
                             position *placed, rbk_error *error) {
    for (int side = RBK_WHITE; side <= RBK_BLACK; side++)
        TRY(awaited ? check_during_setup(start, side, has_bit(known & ~awaited, side), error)
                    : check_pieces(start, side, has_bit(known, side), error));
    sashay_board board = rbki_sashay_board_from(start);
    TRY(rbki_sashay_require_room(board, error));
    store_board(placed, board);
    return RBK_OK;
}

/*
 * Places the pieces at random until none is surrounded, which is so about half the time. Starting
 * afresh each time keeps all legal setups equally likely.
 */
sashay_board rbki_sashay_random_camp(int side, uint64_t *random) {
    int squares[CAMP_SQUARES];
    for (int i = 0; i < CAMP_SQUARES; i++)
        squares[i] = lowest_camp_rank(side) * FILES + i;
    for (;;) {
        sashay_board camp = {0};
        for (uint32_t placed = 0; placed < MAX_MASTERS + MAX_DANCERS; placed++) {
            uint32_t pick = placed + random_below(random, CAMP_SQUARES - placed);
            int square = squares[pick];
            squares[pick] = squares[placed];
            squares[placed] = square;
            camp.occupied |= cell_of(square);
        }
        camp.white = side == RBK_WHITE ? camp.occupied : 0;
        camp.masters = cell_of(squares[0]) | cell_of(squares[1]);
        camp.suspects = cell_of(squares[2]);
        if (!surrounded(camp))
            return camp;
    }
}

unsigned rbki_sashay_begin(state *now, const game_options *options, uint64_t *random) {
    sashay_board board = {0};
    for (int side = RBK_WHITE; random && side <= RBK_BLACK; side++)
        board = joined(board, rbki_sashay_random_camp(side, random));
    store_board(&now->position, board);
    now->turn = options->choices[FIRST_OPTION];
    return random ? 0 : BOTH_SIDES;
}
