#include "sashay/refusals.h"

#include "game/notation.h"
#include "sashay/moves.h"

static rbk_status check_sashay(const game_rules *rules, sashay_board board, int from, int to,
                               rbk_error *error) {
    bool along_rank = from / FILES == to / FILES;
    if (!along_rank && from % FILES != to % FILES)
        return FAIL_ABOUT(error, RBK_ILLEGAL_MOVE, from, "wrong-shape",
                          "a Dancer sashays along a rank or a file");
    int step = (along_rank ? 1 : FILES) * (from < to ? 1 : -1);
    for (int at = from + step; at != to; at += step)
        if (board.occupied & cell_of(at))
            return FAIL_ABOUT(error, RBK_ILLEGAL_MOVE, at, "blocked",
                              "the piece on %c%c is in the way", SQUARE(rules, at));
    if (board.occupied & cell_of(to))
        return FAIL_ABOUT(error, RBK_ILLEGAL_MOVE, to, "occupied",
                          "a Dancer cannot land on the piece on %c%c: capture is by surrounding",
                          SQUARE(rules, to));
    return RBK_OK;
}

static rbk_status check_master(const game_rules *rules, sashay_board board, int from, int to,
                               rbk_error *error) {
    cells master = cell_of(from), target = cell_of(to);
    if (target & (union_of(straight_moves(board, master)) | diagonal_moves(board, master)))
        return RBK_OK;
    if (target & board.masters)
        return FAIL_ABOUT(error, RBK_ILLEGAL_MOVE, to, "master-partner",
                          "a Master pirouettes with Dancers, not with the Master on %c%c",
                          SQUARE(rules, to));
    if (target & board.occupied)
        return FAIL_ABOUT(error, RBK_ILLEGAL_MOVE, to, "occupied",
                          "the Dancer on %c%c is too far away for a pirouette", SQUARE(rules, to));
    if (target & colour_of(master))
        return FAIL_ABOUT(error, RBK_ILLEGAL_MOVE, to, "no-path",
                          "no open diagonals lead from %c%c to %c%c", SQUARE(rules, from),
                          SQUARE(rules, to));
    return FAIL_ABOUT(error, RBK_ILLEGAL_MOVE, from, "wrong-shape",
                      "a Master waltzes on its own colour, and glides only one square");
}

rbk_status rbki_sashay_refuse(const rbk_game *game, int from, int to, rbk_error *error) {
    sashay_board board = board_of(&game->now.position);
    TRY(board.masters & cell_of(from) ? check_master(game->rules, board, from, to, error)
                                      : check_sashay(game->rules, board, from, to, error));
    return FAIL(error, RBK_ILLEGAL_MOVE, "repeats",
                "a draw is requested: accept it, or decline by a move that is not a repetition");
}
