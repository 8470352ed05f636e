#include "sashay/describe.h"

#include "core/names.h"
#include "game/describe.h"
#include "game/notation.h"
#include "sashay/moves.h"

enum {
    LONGEST_PATH = FILES * RANKS / 2
};

const char *rbk_sashay_kind_key(int32_t kind) {
    static const char *const KEYS[] = {[RBK_SASHAY_SASHAY] = "sashay",
                                       [RBK_SASHAY_WALTZ] = "waltz",
                                       [RBK_SASHAY_GLIDE] = "glide",
                                       [RBK_SASHAY_PIROUETTE] = "pirouette"};
    return NAME_AT(KEYS, kind);
}

static int kind_of(hall board, cells from, cells to) {
    if (!(board.masters & from))
        return RBK_SASHAY_SASHAY;
    if (board.occupied & to)
        return RBK_SASHAY_PIROUETTE;
    return beside(from) & to ? RBK_SASHAY_GLIDE : RBK_SASHAY_WALTZ;
}

/* Floods back from the goal, then walks down the distances, straight on where it can. */
static void trace_waltz(hall board, cells from, cells to, rbk_move_info *info) {
    cells within[LONGEST_PATH] = {to};
    int distance = 0;
    for (; !(diagonal_to(within[distance]) & from); distance++)
        within[distance + 1] =
            within[distance] | (diagonal_to(within[distance]) & open_cells(board));

    info->path_length = 1;
    for (int step = 0; distance >= 0; distance--) {
        cells choices = diagonal_to(from) & within[distance];
        cells ahead = step > 0 ? from << step : from >> -step;
        cells next = ahead & choices ? ahead : keep_lowest_bit(choices);
        step = lowest_bit(next) - lowest_bit(from);
        info->path[info->path_length++] = (uint8_t)square_of(next);
        from = next;
    }
}

static void list_captures(hall moved, rbk_move_info *info) {
    for (cells victims = surrounded(moved); victims; victims &= victims - 1) {
        cells victim = keep_lowest_bit(victims);
        add_capture(info, square_of(victim), moved.white & victim ? RBK_WHITE : RBK_BLACK,
                    moved.masters & victim ? RBK_SASHAY_MASTER : RBK_SASHAY_DANCER);
    }
}

void rbki_sashay_describe(const rbk_game *game, const position *before, rbk_move_info *info) {
    (void)game;
    hall board = hall_of(before);
    cells from = cell_of(info->from), to = cell_of(info->to);
    info->kind = kind_of(board, from, to);
    info->piece = info->kind == RBK_SASHAY_SASHAY ? RBK_SASHAY_DANCER : RBK_SASHAY_MASTER;
    list_captures(before_captures(board, from | to), info);
    if (info->kind == RBK_SASHAY_WALTZ)
        trace_waltz(board, from, to, info);
}

static rbk_status check_sashay(const game_rules *rules, hall board, int from, int to,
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

static rbk_status check_master(const game_rules *rules, hall board, int from, int to,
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
    hall board = hall_of(&game->now.position);
    TRY(board.masters & cell_of(from) ? check_master(game->rules, board, from, to, error)
                                      : check_sashay(game->rules, board, from, to, error));
    return FAIL(error, RBK_ILLEGAL_MOVE, "repeats",
                "a draw is requested: accept it, or decline by a move that is not a repetition");
}
