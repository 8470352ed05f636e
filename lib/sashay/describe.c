#include "sashay/describe.h"

#include "core/names.h"
#include "game/describe.h"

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

static int kind_of(sashay_board board, cells from, cells to) {
    if (!(board.masters & from))
        return RBK_SASHAY_SASHAY;
    if (board.occupied & to)
        return RBK_SASHAY_PIROUETTE;
    return beside(from) & to ? RBK_SASHAY_GLIDE : RBK_SASHAY_WALTZ;
}

/*
 * Writes a shortest route for a waltz into `info->path`. First it works back from `to`, so that
 * within[n] has the cells that are at most n steps from it. Then it walks from `from`, one step
 * nearer each time, and keeps its direction where it has a choice.
 */
static void trace_waltz(sashay_board board, cells from, cells to, rbk_move_info *info) {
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

static void list_captures(sashay_board moved, rbk_move_info *info) {
    for (cells victims = surrounded(moved); victims; victims &= victims - 1) {
        cells victim = keep_lowest_bit(victims);
        add_capture(info, square_of(victim), moved.white & victim ? RBK_WHITE : RBK_BLACK,
                    moved.masters & victim ? RBK_SASHAY_MASTER : RBK_SASHAY_DANCER);
    }
}

void rbki_sashay_describe(const rbk_game *game, const position *before, rbk_move_info *info) {
    (void)game;
    sashay_board board = board_of(before);
    cells from = cell_of(info->from), to = cell_of(info->to);
    info->kind = kind_of(board, from, to);
    info->piece = info->kind == RBK_SASHAY_SASHAY ? RBK_SASHAY_DANCER : RBK_SASHAY_MASTER;
    list_captures(before_captures(board, from | to), info);
    if (info->kind == RBK_SASHAY_WALTZ)
        trace_waltz(board, from, to, info);
}
