/* Judging a position of Sashay in which both Spies are known. */
#include "judge.h"
#include "squares.h"

#include <rulebook/sashay.h>

enum {
    FILES = 6,
    RANKS = 8,
    CAMP_RANKS = 3,
    SQUARES = FILES * RANKS,
    KINDS = 3
};

static const grid HALL = {FILES, RANKS};

static uint64_t empty_squares(const board *now) {
    return whole_board(HALL) & ~(now->sides[0] | now->sides[1]);
}

static uint64_t dancers_of(const board *now, int side) {
    return now->pieces[side][RBK_SASHAY_DANCER] | now->pieces[side][RBK_SASHAY_SPY];
}

static uint64_t last_rank(int side) {
    return rank_set(HALL, side == RBK_WHITE ? RANKS - 1 : 0);
}

/* The squares, empty or not, from which one sashay reaches the side's last rank. */
static uint64_t runways(int side, uint64_t empty) {
    uint64_t goals = last_rank(side) & empty;
    return side == RBK_WHITE ? slide(HALL, goals, empty, 0, -1) : slide(HALL, goals, empty, 0, 1);
}

/* The squares that have at least two empty orthogonal neighbours. */
static uint64_t roomy_squares(uint64_t empty) {
    uint64_t left = step(HALL, empty, -1, 0), right = step(HALL, empty, 1, 0);
    uint64_t up = step(HALL, empty, 0, 1), down = step(HALL, empty, 0, -1);
    return (left & right) | (up & down) | ((left | right) & (up | down));
}

static bool spy_can_run(const board *now, int side) {
    return runways(side, empty_squares(now)) & now->pieces[side][RBK_SASHAY_SPY];
}

bool rbki_bot_spy_can_run(const board *now) {
    return spy_can_run(now, now->turn);
}

bool rbki_bot_setup_has_trap(int side, const char *setup) {
    uint64_t empty = whole_board(HALL);
    uint64_t cursor = square_set((side == RBK_WHITE ? CAMP_RANKS - 1 : RANKS - 1) * FILES);
    for (; *setup; setup++) {
        if (*setup == '/') {
            cursor >>= 2 * FILES;
        } else if (*setup >= '1' && *setup <= '9') {
            cursor <<= *setup - '0';
        } else {
            empty &= ~cursor;
            cursor <<= 1;
        }
    }
    return empty & ~orthogonal_neighbours(HALL, empty);
}

/* The other side cannot tell which Dancer is the Spy, so every Dancer's run counts as a threat. */
static int attack(const board *now, int side, uint64_t empty) {
    uint64_t dancers = dancers_of(now, side), spy = now->pieces[side][RBK_SASHAY_SPY];
    uint64_t runs = runways(side, empty), open = runs & empty;
    uint64_t approaches = slide(HALL, open, empty, 1, 0) | slide(HALL, open, empty, -1, 0);
    uint64_t far_half = whole_board(HALL) >> SQUARES / 2 << (side == RBK_WHITE ? SQUARES / 2 : 0);
    uint64_t suspects = dancers & ~last_rank(side);
    return 2 * count_squares(open) + 25 * count_squares(runs & suspects) +
           8 * count_squares(approaches & suspects) + 5 * count_squares(far_half & suspects) +
           (approaches & spy ? 25 : 0) + (far_half & spy ? 10 : 0);
}

static int weakness(const board *now, int side, uint64_t empty, uint64_t roomy) {
    uint64_t dancers = dancers_of(now, side), spy = now->pieces[side][RBK_SASHAY_SPY];
    uint64_t harassed = neighbours(HALL, now->pieces[!side][RBK_SASHAY_MASTER]);
    uint64_t held = now->sides[side];
    held |= held >> 4 * FILES;
    held |= held >> 2 * FILES;
    held |= held >> FILES;
    int spy_exits = count_squares(orthogonal_neighbours(HALL, spy) & empty);
    return 15 * count_squares(~held & rank_set(HALL, 0)) + 14 * count_squares(dancers & ~roomy) +
           5 * count_squares(dancers & harassed) + (spy & harassed ? 25 : 0) +
           (spy_exits == 1 ? 60 : 0) + (spy_exits == 2 ? 15 : 0);
}

static int standing(const board *now, int side, uint64_t empty, uint64_t roomy) {
    return 100 * count_squares(now->pieces[side][RBK_SASHAY_DANCER]) +
           220 * count_squares(now->pieces[side][RBK_SASHAY_MASTER]) + attack(now, side, empty) -
           weakness(now, side, empty, roomy);
}

static int evaluate(const board *now) {
    uint64_t empty = empty_squares(now), roomy = roomy_squares(empty);
    return standing(now, now->turn, empty, roomy) - standing(now, !now->turn, empty, roomy);
}

static bool in_danger(const rbk_game *game, const board *now) {
    (void)game;
    return spy_can_run(now, !now->turn);
}

static void guess_gains(const board *now, const rbk_move *moves, size_t count, uint8_t *gains) {
    int us = now->turn, them = !us;
    uint64_t empty = empty_squares(now), goal = last_rank(us);
    uint64_t spy = now->pieces[us][RBK_SASHAY_SPY], quarry = now->pieces[them][RBK_SASHAY_SPY];
    uint64_t victims = dancers_of(now, them), cramped = victims & ~roomy_squares(empty);
    uint64_t last_exits = orthogonal_neighbours(HALL, cramped) & empty;
    uint64_t quarry_exit = orthogonal_neighbours(HALL, cramped & quarry) & empty;
    uint64_t traps = ~orthogonal_neighbours(HALL, empty);
    for (size_t i = 0; i < count; i++) {
        uint64_t from = square_set(moves[i] / SQUARES), to = square_set(moves[i] % SQUARES);
        if (((from & spy) && (to & goal)) || ((to & spy) && (from & goal)))
            gains[i] = MOST_GAIN;
        else if ((from & traps) && (to & victims))
            gains[i] = to & quarry ? 200 : 100;
        else if ((to & last_exits) &&
                 !(orthogonal_neighbours(HALL, from) & cramped & orthogonal_neighbours(HALL, to)))
            gains[i] = to & quarry_exit ? 200 : 100;
        else
            gains[i] = 0;
    }
}

const judge rbki_bot_sashay = {SQUARES, KINDS, evaluate, in_danger, guess_gains};
