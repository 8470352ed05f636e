/*
 * What a search believes about Sashay's Spies. A suspect is a Dancer that may be the Spy, and it
 * comes home by reaching its last rank. The search does not guess the Spies and search once for
 * each guess. It searches one tree, in which a move that captures a suspect or brings one home ends
 * the game with some chance. Otherwise play goes on with one suspect fewer.
 *
 * If the viewer does not know a side's Spy, the node's `favoured` holds those of the side's
 * suspects that have never passed up a clear run home. They are far likelier to be the Spy than the
 * rest.
 *
 * If the viewer knows a side's Spy, it is in the node's `spies`. But the opponent cannot see it, so
 * the side's other Dancers stay suspects. They are decoys, which the opponent must fear and which
 * are therefore worth guarding. When the Spy has a clear run home, `favoured` holds it and the
 * decoys that have one too, since the opponent can only guess which of them to block.
 */
#ifndef RBKI_BOTS_SUSPECTS_H
#define RBKI_BOTS_SUSPECTS_H

#include "bots/judge.h"
#include "sashay/moves.h"

enum {
    /* A chance about one side's Spy is out of WHOLE, so the product of two is out of SURE. */
    WHOLE = 128,
    FAVOUR = 24, /* How many times likelier a favoured suspect is to be the Spy than another. */
    /*
     * How many times likelier a suspect is to be the Spy if it comes home, since players clear a
     * way for their Spy above all.
     */
    INTENT = 4
};

_Static_assert(WHOLE *WHOLE == SURE, "two sides' chances make a move's odds");

ALWAYS_INLINE cells suspects_of(const node *at, int side) {
    sashay_board board = board_of(&at->position);
    return board.suspects & pieces_of(board, side);
}

/*
 * The suspects whose threats the search answers. If the Spy is unknown and some suspects are
 * favoured, it is only those. Otherwise it is all of them.
 */
ALWAYS_INLINE cells feared_suspects(const node *at, int side) {
    cells suspects = suspects_of(at, side), favoured = suspects & at->sashay.favoured;
    return favoured && !(suspects & at->sashay.spies) ? favoured : suspects;
}

HOT int weight_of(cells suspects, cells favoured) {
    return count_bits(suspects) + (FAVOUR - 1) * count_bits(suspects & favoured);
}

/* One side's suspects just after a move, before any is removed. */
typedef struct suspect_set {
    cells suspects, spy, favoured;
    /*
     * Whether to go by where the known Spy really is, and not by what the opponent suspects. This
     * is so when the move is too near the root for a bluff to help.
     */
    bool is_real;
} suspect_set;

/*
 * The chance, as the opponent would judge it, that the side's Spy is one of the suspects in `some`.
 */
HOT int suspicion_of(suspect_set side, cells some) {
    if (!side.spy)
        return WHOLE * weight_of(some, side.favoured) / weight_of(side.suspects, side.favoured);
    /*
     * The viewer knows this Spy, but not how much the opponent has guessed. So it takes the average
     * of an opponent who has found the Spy out and one who suspects every Dancer alike.
     */
    return (some & side.spy ? WHOLE / 2 : 0) +
           WHOLE / 2 * count_bits(some) / count_bits(side.suspects);
}

/* The chance that the side wins because the suspects in `arrived` have come home. */
HOT int chance_of_arrival(suspect_set side, cells arrived) {
    if (!arrived || (arrived & side.spy))
        return arrived ? WHOLE : 0;
    if (side.spy)
        return side.is_real ? 0 : arrived & side.favoured ? WHOLE / 2 : suspicion_of(side, arrived);
    int weight = INTENT * weight_of(arrived, side.favoured);
    return WHOLE * weight / (weight + weight_of(side.suspects & ~arrived, side.favoured));
}

/* The chance that the side's Spy is among the suspects in `captured`. */
HOT int chance_of_capture(suspect_set side, cells captured) {
    if (!captured || (side.is_real && (captured & side.spy)))
        return captured ? WHOLE : 0;
    return at_least(suspicion_of(side, captured), 1);
}

/* The odds of a move that led to `at`, whose surrounded pieces are still on the board. */
FOR_CPU static odds odds_of(const node *at, const game_options *options) {
    sashay_board board = board_of(&at->position);
    cells captured = surrounded(board), arrived = on_last_rank(board);
    if (options->choices[ARRIVAL_OPTION] == RBK_SASHAY_ARRIVAL_MUST_SURVIVE)
        arrived &= ~captured;
    int mover = !at->turn, home[2], lost[2], safe[2];
    for (int side = RBK_WHITE; side <= RBK_BLACK; side++) {
        cells own = suspects_of(at, side);
        suspect_set line = {own, own & at->sashay.spies, at->sashay.favoured, at->ply <= 1};
        home[side] = chance_of_arrival(line, own & arrived);
        /*
         * For captures, the Spy's true place also counts on the second ply, since an opponent takes
         * any Dancer that it is offered. It always counts for the mover, who would not capture
         * their own Spy.
         */
        line.is_real = at->ply <= 2 || side == mover;
        lost[side] =
            at_most(chance_of_capture(line, own & captured & ~arrived), WHOLE - home[side]);
        if (!(own & ~captured & ~arrived))
            lost[side] = WHOLE - home[side];
        safe[side] = WHOLE - home[side] - lost[side];
    }
    int both_lost = options->choices[BOTH_SPIES_OPTION];
    int worth_of_both = both_lost == RBK_SASHAY_BOTH_SPIES_DRAW         ? 0
                        : both_lost == RBK_SASHAY_BOTH_SPIES_MOVER_WINS ? 1
                                                                        : -1;
    /* A move brings at most one Dancer home, and that wins whatever is captured. */
    return (odds){.gain = WHOLE * (home[mover] - home[!mover]) + safe[mover] * lost[!mover] -
                          lost[mover] * safe[!mover] + worth_of_both * lost[mover] * lost[!mover],
                  .goes_on = safe[mover] * safe[!mover]};
}

/*
 * `idlers` are the mover's suspects that had a clear run home. A Spy would have taken that run, so
 * those still on the board stop being favoured. If they are decoys for a known Spy, they stop being
 * suspects at all.
 */
ALWAYS_INLINE void doubt_idlers(node *at, cells idlers, int mover) {
    sashay_board board = board_of(&at->position);
    at->sashay.favoured &= ~idlers;
    if (at->sashay.spies & pieces_of(board, mover))
        board.suspects &= ~idlers | at->sashay.spies;
    store_board(&at->position, board);
}

/*
 * If the mover's known Spy has a clear run home, favours each of the mover's suspects that has one.
 * Otherwise it favours none of them. It does nothing if that Spy is not known.
 */
ALWAYS_INLINE void favour_fellow_runners(node *at, int mover) {
    cells own = pieces_of(board_of(&at->position), mover), spy = own & at->sashay.spies;
    cells runners = suspects_of(at, mover) & at->sashay.runways[mover];
    if (spy)
        at->sashay.favoured = (at->sashay.favoured & ~own) | (runners & spy ? runners : 0);
}

static void set_suspects(node *start, unsigned known) {
    sashay_board board = board_of(&start->position);
    start->sashay.spies = start->sashay.favoured = 0;
    for (int side = RBK_WHITE; side <= RBK_BLACK; side++) {
        cells own = pieces_of(board, side);
        *(has_bit(known, side) ? &start->sashay.spies : &start->sashay.favoured) |=
            own & board.suspects;
        /* A referee searches as if both players saw both Spies, so there are no decoys. */
        if (known != BOTH_SIDES)
            board.suspects |= own & ~board.masters & ~last_rank(side);
    }
    store_board(&start->position, board);
}

FOR_CPU static int belief(const node *at, int side, int square) {
    cells suspects = suspects_of(at, side), spy = suspects & at->sashay.spies;
    cells likely = spy ? spy : suspects;
    int total = weight_of(likely, at->sashay.favoured);
    return (1000 * weight_of(likely & cell_of(square), at->sashay.favoured) + total / 2) / total;
}

#endif
