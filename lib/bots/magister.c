/* Judging a position of Magister. */
#include "judge.h"
#include "squares.h"

#include <rulebook/magister.h>

enum {
    WIDTH = 5,
    SQUARES = WIDTH * WIDTH,
    KINDS = 6
};

static const grid FIELD = {WIDTH, WIDTH};

static const int WORTH[KINDS] = {
    [RBK_MAGISTER_GOLEM] = 450,    [RBK_MAGISTER_GRIFFIN_KNIGHT] = 280,
    [RBK_MAGISTER_SORCERER] = 280, [RBK_MAGISTER_BASILISK] = 360,
    [RBK_MAGISTER_ACOLYTE] = 90,
};

static uint64_t straight_lines(uint64_t from, uint64_t empty) {
    return slide(FIELD, from, empty, 1, 0) | slide(FIELD, from, empty, -1, 0) |
           slide(FIELD, from, empty, 0, 1) | slide(FIELD, from, empty, 0, -1);
}

static uint64_t diagonal_lines(uint64_t from, uint64_t empty) {
    return slide(FIELD, from, empty, 1, 1) | slide(FIELD, from, empty, -1, 1) |
           slide(FIELD, from, empty, 1, -1) | slide(FIELD, from, empty, -1, -1);
}

static uint64_t leaps(uint64_t from) {
    uint64_t right = step(FIELD, from, 1, 0), left = step(FIELD, from, -1, 0);
    uint64_t one_file = right | left;
    uint64_t two_files = step(FIELD, right, 1, 0) | step(FIELD, left, -1, 0);
    return step(FIELD, two_files | step(FIELD, one_file, 0, 1), 0, 1) |
           step(FIELD, two_files | step(FIELD, one_file, 0, -1), 0, -1);
}

/* One side's hold on the board. */
typedef struct army {
    uint64_t attacked;
    uint64_t magister_lines;
    int material, activity;
} army;

static army survey(const board *now, int side) {
    const uint64_t *own = now->pieces[side];
    uint64_t empty = ~(now->sides[0] | now->sides[1]);
    uint64_t magister = own[RBK_MAGISTER_MAGISTER], acolytes = own[RBK_MAGISTER_ACOLYTE];
    uint64_t ahead = side == RBK_WHITE ? step(FIELD, acolytes, 0, 1) : step(FIELD, acolytes, 0, -1);
    uint64_t officers = straight_lines(own[RBK_MAGISTER_GOLEM], empty) |
                        diagonal_lines(own[RBK_MAGISTER_SORCERER], empty) |
                        leaps(own[RBK_MAGISTER_GRIFFIN_KNIGHT]) |
                        neighbours(FIELD, own[RBK_MAGISTER_BASILISK]);
    army seen = {0};
    seen.magister_lines = straight_lines(magister, empty) | diagonal_lines(magister, empty);
    seen.attacked =
        officers | seen.magister_lines | step(FIELD, ahead, 1, 0) | step(FIELD, ahead, -1, 0);
    seen.activity =
        4 * count_squares(officers & ~now->sides[side]) + 2 * count_squares(seen.attacked);
    for (int kind = RBK_MAGISTER_GOLEM; kind < KINDS; kind++)
        seen.material += WORTH[kind] * count_squares(own[kind]);
    /* Without promotion, an Acolyte on the last rank only gets in the way. */
    seen.material -= 70 * count_squares(acolytes & rank_set(FIELD, side == RBK_WHITE ? 4 : 0));
    return seen;
}

/* Every refuge taken from a Magister is a step toward mate, which is how won games get finished. */
static int standing(const board *now, int side, const army *own, const army *enemy) {
    int refuges = count_squares(own->magister_lines & ~now->sides[side] & ~enemy->attacked);
    bool is_hunted = own->material + 200 < enemy->material;
    return own->material + own->activity + refuges * (is_hunted ? 14 : 5);
}

static int evaluate(const board *now) {
    int us = now->turn, them = !us;
    army ours = survey(now, us), theirs = survey(now, them);
    /* A lead counts for more as pieces leave the board, so the side ahead trades. */
    int pieces = count_squares(now->sides[0] | now->sides[1]);
    int lead = standing(now, us, &ours, &theirs) - standing(now, them, &theirs, &ours) +
               (ours.material - theirs.material) * (20 - pieces) / 64;
    /* A Magister with one companion cannot force mate on a bare one. */
    return count_squares(now->sides[lead > 0 ? us : them]) <= 2 ? lead / 16 : lead;
}

static bool in_danger(const rbk_game *game, const board *now) {
    int square = count_squares(now->pieces[now->turn][RBK_MAGISTER_MAGISTER] - 1);
    return rbk_magister_attackers(rbk_magister_of(game), !now->turn, square) != 0;
}

static int worth_on(const board *now, int side, int square) {
    for (int kind = RBK_MAGISTER_GOLEM; kind < KINDS; kind++)
        if (now->pieces[side][kind] & square_set(square))
            return WORTH[kind];
    return 0;
}

/* The most valuable victim first, by the least valuable attacker. */
static void guess_gains(const board *now, const rbk_move *moves, size_t count, uint8_t *gains) {
    for (size_t i = 0; i < count; i++) {
        int from = moves[i] / SQUARES, to = moves[i] % SQUARES;
        if (!(now->sides[!now->turn] & square_set(to)))
            gains[i] = 0;
        else if (now->pieces[!now->turn][RBK_MAGISTER_MAGISTER] & square_set(to))
            gains[i] = MOST_GAIN;
        else
            gains[i] = worth_on(now, !now->turn, to) / 2 - worth_on(now, now->turn, from) / 16;
    }
}

const judge rbki_bot_magister = {SQUARES, KINDS, evaluate, in_danger, guess_gains};
