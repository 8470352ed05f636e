/*
 * Sashay's judge, which gives the search its moves, threats and evaluation (see judge.h). Like the
 * move generator, it is compiled once for each kind of processor.
 */
#ifndef RBKI_BOTS_SASHAY_H
#define RBKI_BOTS_SASHAY_H

#include "bots/network.h"
#include "bots/suspects.h"

/*
 * The network's features for one side come in groups, and these are the groups' first numbers. The
 * side to move has the first SASHAY_SIDE features, and the other side has the rest.
 */
enum {
    /* The board is symmetric, so a square shares its features with its mirror image. */
    HALF_BOARD = FILES / 2 * RANKS,
    /* A piece on a square: a Master, an unsuspected Dancer, a suspect or a known Spy. */
    PLACES = 0,
    /* Eight features for each count in list_side_features(), for the values 0 to 7 or more. */
    TALLIES = 4 * HALF_BOARD,
    TALLY_COUNT = 13,
    SASHAY_SIDE = TALLIES + 8 * TALLY_COUNT
};

_Static_assert(2 * SASHAY_SIDE == SASHAY_FEATURES, "every feature has a row");

/* A side's runways: the cells, open or not, from which one sashay reaches its last rank. */
ALWAYS_INLINE cells runways_of(int side, cells open) {
    cells reached = last_rank(side) & open;
    for (int length = STRIDE; length <= 4 * STRIDE; length *= 2) {
        reached |= open & (side == RBK_WHITE ? reached >> length : reached << length);
        open &= side == RBK_WHITE ? open >> length : open << length;
    }
    return side == RBK_WHITE ? reached >> STRIDE : reached << STRIDE;
}

/* The cells with at least two open ones beside them. */
ALWAYS_INLINE cells roomy_cells(cells open) {
    cells left = open << 1, right = open >> 1, below = open << STRIDE, above = open >> STRIDE;
    return (left & right) | (below & above) | ((left | right) & (below | above));
}

/*
 * The open cells that are the last room of one of `pieces`, so that filling one captures it. For
 * speed the result may include a few cells that would capture nothing.
 */
ALWAYS_INLINE cells last_exits(sashay_board board, cells pieces) {
    cells open = open_cells(board), cramped = pieces & ~roomy_cells(open);
    cells walled_in = pieces & board.masters & ~beside(open);
    return open & (beside(cramped & ~(board.masters & diagonal_to(open))) | diagonal_to(walled_in));
}

FOR_CPU static void survey_node(node *at) {
    sashay_board board = board_of(&at->position);
    at->sashay.runways[RBK_WHITE] = runways_of(RBK_WHITE, open_cells(board));
    at->sashay.runways[RBK_BLACK] = runways_of(RBK_BLACK, open_cells(board));
    favour_fellow_runners(at, !at->turn);
    at->is_threatened = feared_suspects(at, !at->turn) & at->sashay.runways[!at->turn];
    at->may_pass = true;
    at->board_hash = hash_words(board.occupied, board.white, board.masters << 1 | (cells)at->turn);
    /*
     * odds_of() treats the first two plies of a search differently, so the key must tell them
     * apart.
     */
    at->key = at->board_hash ^ hash_words(board.suspects, at->sashay.favoured,
                                          at->sashay.spies << 2 | (cells)at_most(at->ply, 2));
}

FOR_CPU static void play(const node *before, unsigned move, const game_options *options,
                         node *after) {
    cells pair = move == PASS ? 0 : pair_of(packed_from(move), packed_to(move));
    sashay_board board = before_captures(board_of(&before->position), pair);
    store_board(&after->position, board);
    after->sashay.spies = trade(before->sashay.spies, pair);
    after->sashay.favoured = trade(before->sashay.favoured, pair);

    cells captured = surrounded(board), cleared = captured | on_last_rank(board);
    after->odds = board.suspects & cleared ? odds_of(after, options) : (odds){0, SURE};
    after->quiet_plies = captured ? 0 : before->quiet_plies + 1;
    board = without(board, captured);
    board.suspects &= ~cleared;
    store_board(&after->position, board);
    after->sashay.spies &= ~cleared;
    after->sashay.favoured &= ~cleared;
    cells runners = suspects_of(before, before->turn) & before->sashay.runways[before->turn];
    doubt_idlers(after, trade(runners, pair), before->turn);
    survey_node(after);
}

/*
 * Ranks a move by what it captures or brings to a last rank. If it does neither, it gets `usual`.
 */
HOT int rank_of(const node *at, cells pair, int usual) {
    sashay_board board = before_captures(board_of(&at->position), pair);
    cells captured = surrounded(board), own = pieces_of(board, at->turn);
    cells arrived = board.suspects & on_last_rank(board);
    if (arrived)
        return arrived & own ? TACTICAL + (arrived & trade(at->sashay.spies, pair) ? 2000 : 50)
                             : -4000;
    int lead = count_bits(captured & ~own) - count_bits(captured & own);
    if (lead < 0)
        return -4000;
    return captured ? TACTICAL + 100 * lead : usual;
}

FOR_CPU static int list_moves(const node *at, const game_options *options, bool only_tactical,
                              ranked_move *moves) {
    (void)options;
    sashay_board board = board_of(&at->position);
    int us = at->turn, count = 0;
    cells open = open_cells(board), own = pieces_of(board, us);
    /* The cells on which a move might capture, or might bring a suspect to its last rank. */
    cells tactical = last_exits(board, only_tactical ? board.occupied ^ own : board.occupied);
    if (suspects_of(at, us) & at->sashay.runways[us])
        tactical |= last_rank(us) & open;
    /*
     * A pirouette leaves the Dancer where the Master stood. So any pirouette is tactical if the
     * Master stands where a Dancer would have no room, or on either last rank.
     */
    cells traps = own & board.masters & (~beside(open) | last_rank(us) | last_rank(!us));
    tactical |= (beside(traps) | diagonal_to(traps)) & board.occupied & ~board.masters;
    if (only_tactical && !tactical)
        return 0;

    /* The cells on which a piece might block an enemy suspect's run to its last rank. */
    cells parries = 0;
    for (cells set = feared_suspects(at, !us) & at->sashay.runways[!us]; set; set &= set - 1)
        parries |= FILE_A << lowest_bit(set) % STRIDE & (at->sashay.runways[!us] | last_rank(!us));
    uint64_t tactical_squares = squares_of(tactical), parry_squares = squares_of(parries);
    move_set found;
    collect(&found, board, us);
    while (found.movers) {
        int from = take_bit(&found.movers);
        for (uint64_t targets =
                 found.targets[from] & (only_tactical ? tactical_squares : UINT64_MAX);
             targets;) {
            int to = take_bit(&targets), rank = has_bit(parry_squares, to) ? PARRY : 0;
            if (has_bit(tactical_squares, to))
                rank = rank_of(at, pair_of(from, to), rank);
            moves[count++] = (ranked_move){(uint16_t)packed(from, to), (int16_t)rank};
        }
    }
    return count;
}

/*
 * Appends one side's features, numbered from `first`, and returns the end of the list. Ranks count
 * from the side's own camp. No feature says whether the known Spy in particular is short of room,
 * since guarding it more than the other Dancers would give it away.
 */
FOR_CPU static uint16_t *list_side_features(const node *at, int side, int first, uint16_t *next) {
    sashay_board board = board_of(&at->position);
    cells open = open_cells(board), own = pieces_of(board, side), enemy = board.occupied ^ own;
    cells masters = own & board.masters, dancers = own ^ masters;
    cells suspects = feared_suspects(at, side), spy = own & at->sashay.spies;
    for (uint64_t pieces = own; pieces;) {
        int cell = take_bit(&pieces), rank = cell / STRIDE, file = cell % STRIDE;
        int kind = has_bit(dancers, cell) + has_bit(suspects, cell) + has_bit(spy, cell);
        *next++ = (uint16_t)(first + PLACES + kind * HALF_BOARD + at_most(file, FILES - 1 - file) +
                             (side == RBK_WHITE ? rank : RANKS - 1 - rank) * (FILES / 2));
    }

    lanes straight = straight_moves(board, own);
    cells waltzes = flood(masters, open), reach = (union_of(straight) | waltzes) & open;
    cells runways = at->sashay.runways[side], open_runways = runways & open;
    cells approaches = beside(union_of(slide(open_runways, open)) | open_runways);
    cells cramped = ~roomy_cells(open), neighbours = beside(masters) | diagonal_to(masters);
    const int tallies[TALLY_COUNT] = {
        count_bits(dancers) - 1,
        count_bits(suspects) - 1,
        count_bits(masters),
        count_bits(suspects & runways),
        count_bits(suspects & approaches),
        count_bits(spy & approaches) + (spy != 0),
        (count_bits(open_runways) + 1) / 2,
        count_bits(dancers & cramped),
        count_bits(last_exits(board, enemy) & reach),
        count_bits(enemy & ~board.masters & neighbours),
        count_bits(waltzes) / 3,
        count_in(straight) / 8,
        count_bits(reach & at->sashay.runways[!side]) / 2,
    };
    for (int i = 0; i < TALLY_COUNT; i++)
        *next++ = (uint16_t)(first + TALLIES + 8 * i + at_most(tallies[i], 7));
    return next;
}

FOR_CPU static int list_features(const node *at, uint16_t *features) {
    uint16_t *next = list_side_features(at, at->turn, 0, features);
    return (int)(list_side_features(at, !at->turn, SASHAY_SIDE, next) - features);
}

FOR_CPU static int evaluate(const node *at) {
    uint16_t features[MAX_FEATURES];
    int count = list_features(at, features);
    return run_network(rbki_bot_sashay_weights, SASHAY_FEATURES, SASHAY_UNITS, features, count);
}

#define JUDGE                                                                                      \
    { survey_node, play, list_moves, evaluate, list_features, NULL, set_suspects, belief }

#endif
