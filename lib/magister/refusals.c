#include "magister/refusals.h"

#include "game/notation.h"

static const char *const POWERS[MAX_PIECE_KINDS] = {
    [RBK_MAGISTER_MAGISTER] = "a Magister moves along a rank, a file or a diagonal",
    [RBK_MAGISTER_GOLEM] = "a Golem moves along a rank or a file",
    [RBK_MAGISTER_GRIFFIN_KNIGHT] = "a Griffin-Knight leaps two squares one way and one across",
    [RBK_MAGISTER_SORCERER] = "a Sorcerer moves along a diagonal",
    [RBK_MAGISTER_BASILISK] = "a Basilisk moves one square",
    [RBK_MAGISTER_ACOLYTE] = "an Acolyte steps one square forward, or captures diagonally forward",
};

squares rbki_magister_pattern(int piece, int side, int from) {
    lanes start = in_all(1U << from), lines = slide(start, in_all(0));
    switch (piece) {
    case RBK_MAGISTER_MAGISTER: return union_of(lines);
    case RBK_MAGISTER_GOLEM: return union_of(both(lines, straight_lanes()));
    case RBK_MAGISTER_GRIFFIN_KNIGHT: return union_of(leap(start));
    case RBK_MAGISTER_SORCERER: return union_of(except(lines, straight_lanes()));
    case RBK_MAGISTER_BASILISK: return union_of(step(start));
    default: return union_of(both(step(start), either(forward_lane(side), capturing_lanes(side))));
    }
}

/* The first piece on the line between two squares, if there is such a line. */
static squares blocker_between(magister_board board, int from, int to) {
    lanes sight = slide(in_all(1U << from), in_all(occupied(board)));
    lanes back = opposite(slide(in_all(1U << to), in_all(0)));
    return union_of(both(sight, back)) & occupied(board);
}

static rbk_status refuse_exposure(const rbk_game *game, magister_board board, int from, int to,
                                  rbk_error *error) {
    magister_board after = after_move(board, from, to);
    int attacker = lowest_bit(rbki_magister_threats(after, game->now.turn));
    const char *name = game->rules->piece_names[rbki_magister_piece_on(after, attacker)];
    return FAIL_ABOUT(error, RBK_ILLEGAL_MOVE, attacker, "exposes-magister",
                      "that leaves the Magister open to capture by the %s on %c%c", name,
                      SQUARE(game->rules, attacker));
}

rbk_status rbki_magister_refuse(const rbk_game *game, int from, int to, rbk_error *error) {
    const game_rules *rules = game->rules;
    magister_board board = board_of(&game->now.position);
    int side = game->now.turn, piece = rbki_magister_piece_on(board, from);
    if (!has_bit(rbki_magister_pattern(piece, side, from), to))
        return FAIL_ABOUT(error, RBK_ILLEGAL_MOVE, from, "wrong-shape", "%s", POWERS[piece]);

    squares blocker = blocker_between(board, from, to);
    if (blocker)
        return FAIL_ABOUT(error, RBK_ILLEGAL_MOVE, lowest_bit(blocker), "blocked",
                          "the piece on %c%c is in the way", SQUARE(rules, lowest_bit(blocker)));
    if (has_bit(pieces_of(board, side), to))
        return FAIL_ABOUT(error, RBK_ILLEGAL_MOVE, to, "own-piece", "the piece on %c%c is %s's own",
                          SQUARE(rules, to), side_name(side));

    bool is_straight = from % WIDTH == to % WIDTH, captures = has_bit(occupied(board), to);
    if (piece == RBK_MAGISTER_ACOLYTE && is_straight && captures)
        return FAIL_ABOUT(error, RBK_ILLEGAL_MOVE, to, "blocked",
                          "an Acolyte cannot capture straight ahead");
    if (piece == RBK_MAGISTER_ACOLYTE && !is_straight && !captures)
        return FAIL_ABOUT(error, RBK_ILLEGAL_MOVE, to, "nothing-to-capture",
                          "an Acolyte moves diagonally only to capture");
    return refuse_exposure(game, board, from, to, error);
}
