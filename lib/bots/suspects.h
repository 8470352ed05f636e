/*
 * What a search believes about Sashay's Spies. It searches one tree, not one for each guess: a move
 * that captures a suspect or brings one home ends the game with some chance, and otherwise play
 * goes on with a suspect fewer.
 *
 * For a side whose Spy the viewer does not know, `favoured` holds the suspects that have never
 * passed up a clear run to their last rank. These are far likelier than the rest.
 *
 * A side's known Spy is in `spies`, but the opponent cannot see it. So its other suspects stay, as
 * decoys that the opponent must fear and that are worth guarding. `favoured` then holds the decoys
 * that have a clear run at the same time as the Spy: the opponent can only guess which to block.
 */
#ifndef RBKI_BOTS_SUSPECTS_H
#define RBKI_BOTS_SUSPECTS_H

#include "bots/judge.h"
#include "sashay/moves.h"

enum {
    WHOLE = 128, /* One side's chances are out of this, so that their products are out of SURE. */
    FAVOUR = 24, /* How many times likelier a favoured suspect is. */
    INTENT = 4   /* And one that is run home, since players make room for their Spy above all. */
};

_Static_assert(WHOLE *WHOLE == SURE, "two sides' chances make a move's odds");

ALWAYS_INLINE cells suspects_of(const node *at, int side) {
    sashay_board board = board_of(&at->position);
    return board.suspects & pieces_of(board, side);
}

/* The suspects whose threats are taken seriously. */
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
    bool is_real; /* What befalls the Spy is as good as done, so no pretence softens it. */
} suspect_set;

/* The chance that the Spy is among `some`, for the opponent to go by. */
HOT int suspicion_of(suspect_set side, cells some) {
    if (!side.spy)
        return WHOLE * weight_of(some, side.favoured) / weight_of(side.suspects, side.favoured);
    /* Halfway between a Spy that is found out and one that could be any of them. */
    return (some & side.spy ? WHOLE / 2 : 0) +
           WHOLE / 2 * count_bits(some) / count_bits(side.suspects);
}

HOT int chance_of_arrival(suspect_set side, cells arrived) {
    if (!arrived || (arrived & side.spy))
        return arrived ? WHOLE : 0;
    if (side.spy)
        return side.is_real ? 0 : arrived & side.favoured ? WHOLE / 2 : suspicion_of(side, arrived);
    int weight = INTENT * weight_of(arrived, side.favoured);
    return WHOLE * weight / (weight + weight_of(side.suspects & ~arrived, side.favoured));
}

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
        /* An opponent takes any Dancer that it is offered, and nobody takes their own Spy. */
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

/* A Spy with a clear run takes it, so those of the mover's that stay put have shown their hand. */
ALWAYS_INLINE void doubt_idlers(node *at, cells idlers, int mover) {
    sashay_board board = board_of(&at->position);
    at->sashay.favoured &= ~idlers;
    if (at->sashay.spies & pieces_of(board, mover))
        board.suspects &= ~idlers | at->sashay.spies;
    store_board(&at->position, board);
}

/* Marks the decoys that share a threat with the mover's known Spy. */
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
        /* A referee's search is of the open game, which has no decoys. */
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
