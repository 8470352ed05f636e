/* How a move ends the game. */
#include "sashay/moves.h"

/*
 * The outcome if the Spies are on the two cells of `spies`. `board` is after the move, but still
 * has the pieces that the move captures.
 */
static outcome judge(sashay_board board, cells spies, int mover, const game_options *options) {
    cells captured = spies & surrounded(board), arrived = spies & on_last_rank(board);
    if (options->choices[ARRIVAL_OPTION] == RBK_SASHAY_ARRIVAL_MUST_SURVIVE)
        arrived &= ~captured;
    if (arrived)
        return win_for(arrived & board.white ? RBK_WHITE : RBK_BLACK, RBK_ENDING_SPY_ARRIVED);
    if (captured != spies)
        return win_for(captured & board.white ? RBK_BLACK : RBK_WHITE, RBK_ENDING_SPY_CAPTURED);
    switch (options->choices[BOTH_SPIES_OPTION]) {
    case RBK_SASHAY_BOTH_SPIES_MOVER_WINS: return win_for(mover, RBK_ENDING_BOTH_SPIES_CAPTURED);
    case RBK_SASHAY_BOTH_SPIES_DRAW: return draw_by(RBK_ENDING_BOTH_SPIES_CAPTURED);
    default: return win_for(!mover, RBK_ENDING_BOTH_SPIES_CAPTURED);
    }
}

/*
 * Tries every pair of suspects as the Spies. A view can tell the outcome only if all pairs agree.
 */
outcome rbki_sashay_outcome(sashay_board before, cells pair, int mover,
                            const game_options *options) {
    sashay_board board = before_captures(before, pair);
    outcome agreed = {0};
    for (cells whites = board.suspects & board.white; whites; whites &= whites - 1) {
        for (cells blacks = board.suspects & ~board.white; blacks; blacks &= blacks - 1) {
            cells spies = keep_lowest_bit(whites) | keep_lowest_bit(blacks);
            outcome end = judge(board, spies, mover, options);
            if (agreed.result && !same_outcome(end, agreed))
                return (outcome){.result = RESULT_IS_SECRET};
            agreed = end;
        }
    }
    return agreed;
}
