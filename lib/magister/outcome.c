/* How a game ends on the board. */
#include "magister/moves.h"

outcome rbki_magister_outcome(magister_board board, int turn, int mate) {
    if (!has_several(magisters(board)))
        return win_for(!turn, RBK_ENDING_CAPTURE);
    if (!rbki_magister_threats(board, turn))
        return draw_by(RBK_ENDING_STALEMATE);
    return mate == RBK_MAGISTER_MATE_DRAWS ? draw_by(RBK_ENDING_MATE)
                                           : win_for(!turn, RBK_ENDING_MATE);
}
