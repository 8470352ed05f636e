/*
 * The move generator. It moves all pieces in all eight directions at once, without a
 * table. It finds only lawful moves, by working out beforehand where the Magister may stand, which
 * pieces are pinned, and which squares answer an attack.
 */
#ifndef RBKI_MAGISTER_MOVES_H
#define RBKI_MAGISTER_MOVES_H

#include "magister/position.h"

enum {
    MATE_OPTION = 0 /* Its place among the choices. */
};

/* What the ban on exposing the Magister forbids. */
typedef struct ban {
    lanes attacked;   /* The Magister may not stop here. */
    lanes unanswered; /* Nor may another piece here, as that would leave an attack standing. */
    lanes pinned;     /* These pieces may not move in the lane's direction. */
    lanes held;       /* These are pinned in some direction. */
} ban;

/* In one direction only one piece can reach a square, so each bit is exactly one move. */
typedef struct arrivals {
    lanes by_line, by_leap;
} arrivals;

/* A way is a lane of either kind of arrival: the eight directions, and then the eight leaps. */
enum {
    WAYS = 2 * LANE_COUNT
};

/* How the number of a square changes, going back one step in each way. */
static const int STEP_BACK[WAYS] = {-1, -5, -6, -4, 1, 5, 6, 4, -7, -11, -9, -3, 7, 11, 9, 3};

HOT ban ban_on(const piece_lanes *all, int turn) {
    /* The Magister cannot hide behind itself. */
    lanes blockers = except(all->occupied, all->magister);
    lanes slides = slide(both(all->enemy, all->sliders), blockers);
    lanes steps = step(both(all->enemy, capturing_steppers(all, !turn)));
    lanes knights = both(all->enemy, all->griffin_knights);

    /* An attack along a line comes back down the Magister's own line of sight. */
    lanes sight = slide(all->magister, blockers);
    lanes line_attacks = both(opposite(either(slides, steps)), all->magister);
    lanes leap_attackers = both(leap(all->magister), knights);
    lanes shields = both(both(sight, opposite(slides)), all->own);
    lanes none = in_all(0);
    ban forbidden = {merged(either(either(slides, steps), leap(knights))), none, none, none};
    /* Attacks and pins are rare, and behind a branch the other moves need not wait for them. */
    if (may_have_any(either(either(line_attacks, leap_attackers), shields))) {
        forbidden.unanswered = merged(either(except(where_any(line_attacks), sight),
                                             except(where_any(leap_attackers), leap_attackers)));
        forbidden.held = merged(shields);
        forbidden.pinned = except(forbidden.held, either(shields, opposite(shields)));
    }
    return forbidden;
}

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

/* The ban has two exceptions: the capture of the enemy Magister, and a mate that is played out. */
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

/* After a move that kept the ban, no Magister is open to capture. */
HOT arrivals generate(magister_board board, int turn, int mate, bool follows_move) {
    if (UNLIKELY(!follows_move || mate == RBK_MAGISTER_MATE_PLAYED_OUT)) {
        arrivals found;
        with_exceptions(&found, board, turn, mate);
        return found;
    }
    piece_lanes all = piece_lanes_of(board, turn);
    return arrivals_within(&all, turn, ban_on(&all, turn));
}

/* The arrivals that are one slider's. */
HOT lanes slides_of(lanes piece, lanes blockers, const arrivals *found) {
    return both(slide(piece, blockers), found->by_line);
}

/* The arrivals that are one short-range piece's. */
HOT lanes steps_of(lanes piece, const arrivals *found) {
    return either(both(step(piece), found->by_line), both(leap(piece), found->by_leap));
}

/* Sorts the moves by the square they start from. */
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
