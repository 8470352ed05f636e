/*
 * Magister's move generator. It moves all pieces in all eight directions at once, without look-up
 * tables.
 *
 * The rules ban any move that leaves the mover's Magister open to capture, and a move that obeys
 * this ban is lawful. The generator never tries a move to test that. It works out beforehand where
 * the Magister may stand, which pieces are pinned, and which squares answer an attack.
 */
#ifndef RBKI_MAGISTER_MOVES_H
#define RBKI_MAGISTER_MOVES_H

#include "magister/position.h"

enum {
    MATE_OPTION = 0 /* The index of the option `mate` in game_options::choices. */
};

/* What the ban on exposing the Magister forbids. */
typedef struct ban {
    lanes attacked; /* The squares that the enemy attacks, where the Magister may not stop. */
    /*
     * The squares on which no other piece may stop, because the Magister would still be attacked.
     * It is empty if the Magister is not attacked now.
     */
    lanes unanswered;
    lanes pinned; /* The pieces that a pin stops from moving in the lane's direction. */
    lanes held;   /* The pieces that are pinned in any direction, the same in every lane. */
} ban;

/*
 * The squares on which moves end, with a lane for each direction and for each leap. Only one piece
 * can reach a square from one direction, so each bit stands for exactly one move.
 */
typedef struct arrivals {
    lanes by_line, by_leap;
} arrivals;

/*
 * A way is how a move arrives: 0 to 7 are the lanes of `by_line`, and 8 to 15 those of `by_leap`.
 */
enum {
    WAYS = 2 * LANE_COUNT
};

/* For each way, what to add to a square's number to go back by one step or leap. */
static const int STEP_BACK[WAYS] = {-1, -5, -6, -4, 1, 5, 6, 4, -7, -11, -9, -3, 7, 11, 9, 3};

HOT ban ban_on(const piece_lanes *all, int turn) {
    /*
     * The Magister is no blocker, since an attack along a line follows it if it retreats on that
     * line.
     */
    lanes blockers = except(all->occupied, all->magister);
    lanes slides = slide(both(all->enemy, all->sliders), blockers);
    lanes steps = step(both(all->enemy, capturing_steppers(all, !turn)));
    lanes knights = both(all->enemy, all->griffin_knights);

    /*
     * `sight` is what the Magister sees in each direction. An enemy that attacks it along a line
     * moves in the opposite direction. An own piece that both see along one line is a shield, and
     * so is pinned.
     */
    lanes sight = slide(all->magister, blockers);
    lanes line_attacks = both(opposite(either(slides, steps)), all->magister);
    lanes leap_attackers = both(leap(all->magister), knights);
    lanes shields = both(both(sight, opposite(slides)), all->own);
    lanes none = in_all(0);
    ban forbidden = {merged(either(either(slides, steps), leap(knights))), none, none, none};
    /*
     * Attacks and pins are rare. With this work behind a branch, the processor can go on to the
     * moves without waiting for it.
     */
    if (may_have_any(either(either(line_attacks, leap_attackers), shields))) {
        forbidden.unanswered = merged(either(except(where_any(line_attacks), sight),
                                             except(where_any(leap_attackers), leap_attackers)));
        forbidden.held = merged(shields);
        forbidden.pinned = except(forbidden.held, either(shields, opposite(shields)));
    }
    return forbidden;
}

/* The moves of the side `turn`, except those that `forbidden` rules out. */
HOT arrivals arrivals_within(const piece_lanes *all, int turn, ban forbidden) {
    lanes unpinned = except(except(all->own, all->magister), forbidden.pinned);
    lanes acolytes_may =
        either(except(forward_lane(turn), all->occupied), both(capturing_lanes(turn), all->enemy));
    lanes slides = slide(both(unpinned, all->sliders), all->occupied);
    lanes basilisk_steps = step(both(unpinned, all->basilisks));
    lanes acolyte_steps = both(step(both(unpinned, all->acolytes)), acolytes_may);
    lanes others = either(either(slides, basilisk_steps), acolyte_steps);
    lanes magister = slide(all->magister, except(all->occupied, all->magister));
    /* No leap stays on a line, so a pin in any direction holds a Griffin-Knight. */
    lanes leapers = except(both(all->own, all->griffin_knights), forbidden.held);
    lanes closed = either(all->own, forbidden.unanswered);
    return (arrivals){
        either(except(magister, either(all->own, forbidden.attacked)), except(others, closed)),
        except(leap(leapers), closed)};
}

HOT int count_arrivals(arrivals moves) {
    return count_in(moves.by_line) + count_in(moves.by_leap);
}

/*
 * Finds the legal moves, with the two exceptions to the ban. Capturing the enemy Magister is always
 * allowed. And with `mate=played-out`, a mated side may make any move that its pieces can.
 */
FOR_CPU NEVER_INLINE static void with_exceptions(arrivals *found, magister_board board, int turn,
                                                 int mate) {
    piece_lanes all = piece_lanes_of(board, turn);
    ban forbidden = ban_on(&all, turn);
    lanes none = in_all(0), enemy_magister = both(all.enemy, all.magisters);
    arrivals lawful = arrivals_within(&all, turn, forbidden);
    arrivals any = arrivals_within(&all, turn, (ban){none, none, none, none});
    lawful.by_line = either(lawful.by_line, both(any.by_line, enemy_magister));
    lawful.by_leap = either(lawful.by_leap, both(any.by_leap, enemy_magister));
    bool is_mated = !count_arrivals(lawful) && has_any(both(forbidden.attacked, all.magister));
    *found = is_mated && mate == RBK_MAGISTER_MATE_PLAYED_OUT ? any : lawful;
}

/*
 * Finds the legal moves. `follows_move` says that the position arose by a move and is not a start.
 * A lawful move leaves no Magister open to capture, so the slower search for exceptions can then be
 * skipped, unless mates are played out.
 */
HOT arrivals generate(magister_board board, int turn, int mate, bool follows_move) {
    if (UNLIKELY(!follows_move || mate == RBK_MAGISTER_MATE_PLAYED_OUT)) {
        arrivals found;
        with_exceptions(&found, board, turn, mate);
        return found;
    }
    piece_lanes all = piece_lanes_of(board, turn);
    return arrivals_within(&all, turn, ban_on(&all, turn));
}

/* Those of the arrivals in `found` that belong to one sliding piece. */
HOT lanes slides_of(lanes piece, lanes blockers, const arrivals *found) {
    return both(slide(piece, blockers), found->by_line);
}

/* Those of the arrivals in `found` that belong to one piece that steps or leaps. */
HOT lanes steps_of(lanes piece, const arrivals *found) {
    return either(both(step(piece), found->by_line), both(leap(piece), found->by_leap));
}

/* Turns the arrivals into a move_set, which has them by the square that they start from. */
HOT void collect(move_set *moves, arrivals found, magister_board board, int turn) {
    lanes blockers = in_all(occupied(board));
    for (uint64_t sliders = pieces_of(board, turn) & ~board.short_range; sliders;) {
        int from = take_bit(&sliders);
        add_moves(moves, from, union_of(slides_of(in_all(1U << from), blockers, &found)));
    }
    for (uint64_t others = pieces_of(board, turn) & board.short_range; others;) {
        int from = take_bit(&others);
        add_moves(moves, from, union_of(steps_of(in_all(1U << from), &found)));
    }
}

/* How the game has ended, when the side to move has no move. */
outcome rbki_magister_outcome(magister_board board, int turn, int mate);

/* Fills in the turn and legal moves of `now`, and its outcome if there is no move. */
HOT void find_state(state *now, magister_board board, int turn, const game_options *options,
                    bool follows_move) {
    int mate = options->choices[MATE_OPTION];
    now->turn = turn;
    now->moves.movers = 0;
    if (has_several(magisters(board)))
        collect(&now->moves, generate(board, turn, mate, follows_move), board, turn);
    if (UNLIKELY(!now->moves.movers))
        now->outcome = rbki_magister_outcome(board, turn, mate);
}

/* game/generator.h describes survey(), advance() and make(). */
HOT void survey(state *now, const game_options *options) {
    find_state(now, board_of(&now->position), now->turn, options, false);
}

HOT void advance(state *next, const position *before, int turn, const game_options *options,
                 int from, int to) {
    magister_board board = after_move(board_of(before), from, to);
    store_board(&next->position, board);
    find_state(next, board, !turn, options, true);
}

HOT bool make(position *after, const position *before, int from, int to) {
    magister_board board = after_move(board_of(before), from, to);
    store_board(after, board);
    return has_several(magisters(board));
}

extern INTERNAL const generator rbki_magister_plain, rbki_magister_fast;

#endif
