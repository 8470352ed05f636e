/*
 * Magister's judge, which gives the search its moves, threats and evaluation (see judge.h). Like
 * the move generator, it is compiled once for each kind of processor.
 */
#ifndef RBKI_BOTS_MAGISTER_H
#define RBKI_BOTS_MAGISTER_H

#include "bots/network.h"
#include "magister/moves.h"

/*
 * The network's features for one side come in groups, and these are the groups' first numbers. The
 * side to move has the first MAGISTER_SIDE features, and the other side has the rest.
 */
enum {
    PLACES = 0,                /* A kind of piece on a square. */
    TARGETS = MAGISTER_PLACES, /* A kind of piece that is attacked, and whether it is defended. */
    REFUGES = TARGETS + 2 * 5, /* The number of safe moves that the Magister has. */
    /* Half the number of squares that the side attacks without its Magister. */
    CONTROL = REFUGES + 12,
    FREE_ACOLYTES = CONTROL + 12, /* The number of Acolytes that could step forward. */
    MAGISTER_SIDE = FREE_ACOLYTES + 12
};

_Static_assert(2 * MAGISTER_SIDE == MAGISTER_FEATURES, "every feature has a row");

/*
 * The kinds of piece, numbered so that kind_on() needs no table: the bits `straight`, `diagonal`
 * and `short_range` of a square, read as a binary number, less one.
 */
enum {
    GOLEM,
    SORCERER,
    MAGISTER,
    ACOLYTE,
    GRIFFIN_KNIGHT,
    BASILISK
};

ALWAYS_INLINE int kind_on(magister_board board, int square) {
    return (int)((board.straight >> square & 1) + (board.diagonal >> square & 1) * 2 +
                 (board.short_range >> square & 1) * 4) -
           1;
}

ALWAYS_INLINE squares acolytes(magister_board board) {
    return board.short_range & ~board.straight & ~board.diagonal;
}

ALWAYS_INLINE squares attacked_by(const node *at, int side) {
    return at->magister.guarded[side] | at->magister.lines[side];
}

FOR_CPU static void survey_node(node *at) {
    magister_board board = board_of(&at->position);
    for (int side = RBK_WHITE; side <= RBK_BLACK; side++) {
        piece_lanes all = piece_lanes_of(board, side);
        /*
         * The enemy Magister is no blocker, since an attack follows it if it retreats along the
         * line.
         */
        lanes blockers = except(all.occupied, both(all.enemy, all.magisters));
        lanes others = except(all.own, all.magister);
        at->magister.lines[side] = union_of(slide(all.magister, blockers));
        at->magister.guarded[side] =
            union_of(either(either(slide(both(others, all.sliders), blockers),
                                   step(both(others, capturing_steppers(&all, side)))),
                            leap(both(others, all.griffin_knights))));
    }
    squares own = pieces_of(board, at->turn);
    at->is_threatened = attacked_by(at, !at->turn) & own & magisters(board);
    at->may_pass = count_bits(own & ~acolytes(board)) > 1 && count_bits(own) > 2;
    at->key = at->board_hash =
        hash_words((uint64_t)board.straight << 32 | board.diagonal,
                   (uint64_t)board.short_range << 32 | board.white, at->turn);
}

FOR_CPU static void play(const node *before, unsigned move, const game_options *options,
                         node *after) {
    (void)options;
    magister_board board = board_of(&before->position);
    int from = packed_from(move), to = packed_to(move);
    bool is_quiet = !has_bit(occupied(board), to) && !has_bit(acolytes(board), from);
    if (move != PASS)
        board = after_move(board, from, to);
    store_board(&after->position, board);
    after->odds = has_several(magisters(board)) ? (odds){0, SURE} : (odds){SURE, 0};
    after->quiet_plies = is_quiet || move == PASS ? before->quiet_plies + 1 : 0;
    survey_node(after);
}

/* Rough values of the pieces, used only to put moves in order and never to evaluate. */
static const int16_t WORTH[] = {[GOLEM] = 450,   [SORCERER] = 280,       [MAGISTER] = 1900,
                                [ACOLYTE] = 100, [GRIFFIN_KNIGHT] = 280, [BASILISK] = 340};

/*
 * Guesses how good a move is from what it captures, and from what it risks by stopping on an
 * `unsafe` square. A Magister risks nothing, since no lawful move leaves it open to capture.
 */
HOT int rank_of(const node *at, magister_board board, int from, int to, squares unsafe) {
    int mover = kind_on(board, from);
    int stake = mover != MAGISTER && has_bit(unsafe, to) ? WORTH[mover] : 0;
    int prize = has_bit(occupied(board), to) ? WORTH[kind_on(board, to)] : 0;
    if (prize && prize + WORTH[ACOLYTE] > stake)
        return TACTICAL + at_least(prize - stake / 4, 0);
    return (at->is_threatened ? PARRY : 0) + 6 * (prize - stake);
}

FOR_CPU static int list_moves(const node *at, const game_options *options, bool only_tactical,
                              ranked_move *moves) {
    magister_board board = board_of(&at->position);
    int us = at->turn, count = 0;
    squares wanted = only_tactical ? pieces_of(board, !us) : BOARD;
    if (only_tactical && !(wanted & attacked_by(at, us)))
        return 0;
    /*
     * The enemy Magister cannot recapture on a square that the mover's Magister attacks, since it
     * would expose itself. So it does not make such a square unsafe.
     */
    squares unsafe =
        at->magister.guarded[!us] | (at->magister.lines[!us] & ~at->magister.lines[us]);
    move_set found;
    found.movers = 0;
    collect(&found, generate(board, us, options->choices[MATE_OPTION], true), board, us);
    while (found.movers) {
        int from = take_bit(&found.movers);
        for (uint64_t targets = found.targets[from] & wanted; targets;) {
            int to = take_bit(&targets);
            moves[count++] = (ranked_move){(uint16_t)packed(from, to),
                                           (int16_t)rank_of(at, board, from, to, unsafe)};
        }
    }
    return count;
}

/*
 * Appends one side's features, numbered from `first`, and returns the end of the list. The ranks
 * are reversed when Black is to move, so that the network always sees the mover playing up the
 * board.
 */
HOT uint16_t *list_side_features(const node *at, int side, int first, uint16_t *next) {
    static const uint8_t FLIPPED[] = {20, 21, 22, 23, 24, 15, 16, 17, 18, 19, 10, 11, 12,
                                      13, 14, 5,  6,  7,  8,  9,  0,  1,  2,  3,  4};
    magister_board board = board_of(&at->position);
    squares own = pieces_of(board, side), hostile = attacked_by(at, !side);
    for (uint64_t pieces = own; pieces;) {
        int square = take_bit(&pieces), seen = at->turn == RBK_WHITE ? square : FLIPPED[square];
        *next++ = (uint16_t)(first + PLACES + kind_on(board, square) * WIDTH * WIDTH + seen);
    }
    for (uint64_t targets = own & hostile & ~magisters(board); targets;) {
        int square = take_bit(&targets), kind = kind_on(board, square);
        *next++ = (uint16_t)(first + TARGETS + 2 * (kind - (kind > MAGISTER)) +
                             has_bit(at->magister.guarded[side], square));
    }
    squares ahead = own & acolytes(board);
    ahead = side == RBK_WHITE ? ahead << WIDTH & BOARD : ahead >> WIDTH;
    int refuges = count_bits(at->magister.lines[side] & ~own & ~hostile);
    *next++ = (uint16_t)(first + REFUGES + at_most(refuges, 11));
    *next++ = (uint16_t)(first + CONTROL + at_most(count_bits(at->magister.guarded[side]) / 2, 11));
    *next++ = (uint16_t)(first + FREE_ACOLYTES + count_bits(ahead & ~occupied(board)));
    return next;
}

FOR_CPU static int list_features(const node *at, uint16_t *features) {
    uint16_t *next = features;
    for (int other = 0; other <= 1; other++)
        next = list_side_features(at, at->turn ^ other, other * MAGISTER_SIDE, next);
    return (int)(next - features);
}

/*
 * Whether a side has the pieces to force mate on a bare Magister. No single companion can, and
 * which pairs can was found by solving those endings backwards from their mates.
 */
HOT bool can_mate(magister_board board, int side) {
    squares last_rank = side == RBK_WHITE ? 0x1f00000 : 0x1f;
    squares helpers = pieces_of(board, side) & ~magisters(board) & ~(acolytes(board) & last_rank);
    if (count_bits(helpers) != 2)
        return count_bits(helpers) > 2;
    unsigned kinds = 1U << kind_on(board, lowest_bit(helpers)) |
                     1U << kind_on(board, lowest_bit(helpers & (helpers - 1)));
    /*
     * With a Golem, the Acolyte must be within b1 to d3, or on c4, as its own side sees the board.
     */
    if (kinds == (1U << GOLEM | 1U << ACOLYTE))
        return helpers & acolytes(board) & (side == RBK_WHITE ? 0x239ce : 0xe73880);
    /* With a Griffin-Knight, the Sorcerer must not be on the colour of the corners. */
    if (kinds == (1U << SORCERER | 1U << GRIFFIN_KNIGHT))
        return helpers & ~board.short_range & 0xaaaaaa;
    return kinds & (1U << GOLEM | 1U << BASILISK);
}

/*
 * The network's score, corrected by what is known about endings. Three pieces or fewer are scored
 * as a draw, and a lead means little to a side that lacks the pieces to mate.
 */
FOR_CPU static int evaluate(const node *at) {
    magister_board board = board_of(&at->position);
    int pieces = count_bits(occupied(board));
    if (pieces <= 3)
        return 0;
    uint16_t features[MAX_FEATURES];
    int count = list_features(at, features);
    int score =
        run_network(rbki_bot_magister_weights, MAGISTER_FEATURES, MAGISTER_UNITS, features, count);
    int sign = score > 0 ? 1 : -1;
    if (!can_mate(board, score > 0 ? at->turn : !at->turn))
        return score / 16;
    return pieces == 4 ? score + sign * LOGIT / 2 : score;
}

static bool is_lost(const node *at, const game_options *options) {
    outcome end =
        rbki_magister_outcome(board_of(&at->position), at->turn, options->choices[MATE_OPTION]);
    return end.result != RBK_DRAW;
}

#define JUDGE                                                                                      \
    { survey_node, play, list_moves, evaluate, list_features, is_lost, NULL, NULL }

#endif
