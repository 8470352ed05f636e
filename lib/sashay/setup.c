#include "sashay/setup.h"

#include "core/random.h"
#include "core/sized.h"
#include "game/notation.h"
#include "game/play.h"
#include "game/view.h"
#include "sashay/handle.h"
#include "sashay/moves.h"

enum {
    CAMP_SQUARES = FILES * CAMP_RANKS
};

static int lowest_camp_rank(int side) {
    return side == RBK_WHITE ? 0 : RANKS - CAMP_RANKS;
}

static cells camp_of(int side) {
    return (rank_cells(0) | rank_cells(1) | rank_cells(2)) << STRIDE * lowest_camp_rank(side);
}

rbk_status rbki_sashay_check_camp(const layout *pieces, int side, rbk_error *error) {
    const uint64_t *own = pieces->pieces[side];
    int masters = count_bits(own[RBK_SASHAY_MASTER]), spies = count_bits(own[RBK_SASHAY_SPY]);
    int dancers = spies + count_bits(own[RBK_SASHAY_DANCER]);
    if (cells_of(squares_held(pieces, side)) & ~camp_of(side))
        return FAIL_PLAINLY(error, RBK_INVALID_POSITION);
    if (masters != MAX_MASTERS)
        return FAIL(error, RBK_INVALID_POSITION, "master-count",
                    "a setup has %d Masters, and this one has %d", MAX_MASTERS, masters);
    if (spies != 1)
        return FAIL(error, RBK_INVALID_POSITION, "spy-count",
                    "a setup has one Spy, and this one has %d", spies);
    if (dancers != MAX_DANCERS)
        return FAIL(error, RBK_INVALID_POSITION, "dancer-count",
                    "a setup has %d Dancers with the Spy, and this one has %d", MAX_DANCERS,
                    dancers);
    return RBK_OK;
}

static rbk_status read_camp(int side, const char *setup, hall *camp, rbk_error *error) {
    if (!setup || !is_side(side))
        return FAIL_PLAINLY(error, RBK_INVALID_ARGUMENT);
    layout pieces;
    TRY(rbki_read_ranks(&rbki_sashay_rules, setup, rbki_trim(span_of(setup)),
                        lowest_camp_rank(side), CAMP_RANKS, &pieces, error));
    if (squares_held(&pieces, !side))
        return FAIL_ABOUT(error, RBK_INVALID_POSITION, lowest_bit(squares_held(&pieces, !side)),
                          "wrong-side", "%s's pieces are written in %s", side_name(side),
                          side == RBK_WHITE ? "capitals" : "small letters");
    TRY(rbki_sashay_check_camp(&pieces, side, error));
    *camp = rbki_sashay_hall_from(&pieces);
    return rbki_sashay_require_room(*camp, error);
}

rbk_status rbk_sashay_set_up(rbk_sashay *sashay, int32_t side, const char *setup,
                             rbk_error *error) {
    if (!sashay || !setup || !is_side(side))
        return FAIL_PLAINLY(error, RBK_INVALID_ARGUMENT);
    rbk_game *game = &sashay->game;
    TRY(rbki_require_running(game, error));
    TRY(rbki_require_full_game(game, error));
    if (!game->awaited)
        return FAIL(error, RBK_ILLEGAL_ACTION, "setup-over", "both setups are in, and are final");
    hall camp;
    TRY(read_camp(side, setup, &camp, error));
    hall others = without(hall_of(&game->now.position), camp_of(side));
    store_hall(&game->now.position, joined(others, camp));
    game->awaited &= ~(1U << side);
    game->revision++;
    rbki_game_survey(game);
    return RBK_OK;
}

/* The enemy is unseen, so a Dancer may come down any column and a Master along any diagonal. */
static cells exposed_in(hall camp, int side) {
    cells open = open_cells(camp), middle = FLOOR & ~camp_of(RBK_WHITE) & ~camp_of(RBK_BLACK);
    cells entries = middle | union_of(slide(middle, open)) | flood(middle, open & camp_of(side));
    cells exposed = 0;
    for (; entries; entries &= entries - 1) {
        hall entered = camp;
        entered.occupied |= keep_lowest_bit(entries);
        exposed |= surrounded(entered) & camp.occupied;
    }
    return exposed;
}

rbk_status rbk_sashay_check_setup(int32_t side, const char *setup, rbk_sashay_advice *advice,
                                  rbk_error *error) {
    if (advice)
        TRY(rbki_sized_require(advice, error));
    hall camp;
    TRY(read_camp(side, setup, &camp, error));
    if (!advice)
        return RBK_OK;
    rbk_sashay_advice found = {.exposed = squares_of(exposed_in(camp, side))};
    for (int file = 0; file < FILES; file++)
        found.open_files |= (uint32_t)((camp.occupied & FILE_A << file) == 0) << file;
    return rbki_sized_write(advice, &found, sizeof found);
}

/* About half of all placements are legal; drawing again keeps those equally likely. */
hall rbki_sashay_random_camp(int side, uint64_t *random) {
    int squares[CAMP_SQUARES];
    for (int i = 0; i < CAMP_SQUARES; i++)
        squares[i] = lowest_camp_rank(side) * FILES + i;
    for (;;) {
        hall camp = {0};
        for (uint32_t placed = 0; placed < MAX_MASTERS + MAX_DANCERS; placed++) {
            uint32_t pick = placed + random_below(random, CAMP_SQUARES - placed);
            int square = squares[pick];
            squares[pick] = squares[placed];
            squares[placed] = square;
            camp.occupied |= cell_of(square);
        }
        camp.white = side == RBK_WHITE ? camp.occupied : 0;
        camp.masters = cell_of(squares[0]) | cell_of(squares[1]);
        camp.suspects = cell_of(squares[2]);
        if (!surrounded(camp))
            return camp;
    }
}

rbk_status rbk_sashay_write_random_setup(int32_t side, uint64_t seed, char *buffer, size_t capacity,
                                         size_t *needed) {
    if (!is_side(side))
        return RBK_INVALID_ARGUMENT;
    position camp;
    store_hall(&camp, rbki_sashay_random_camp(side, &seed));
    layout pieces = {0};
    rbki_sashay_lay_out(&camp, BOTH_SIDES, &pieces);
    writer out = writer_to(buffer, capacity);
    rbki_write_ranks(&out, &rbki_sashay_rules, &pieces, lowest_camp_rank(side), CAMP_RANKS);
    return rbki_finish_text(&out, needed);
}

unsigned rbki_sashay_begin(state *now, const game_options *options, uint64_t *random) {
    hall board = {0};
    for (int side = RBK_WHITE; random && side <= RBK_BLACK; side++)
        board = joined(board, rbki_sashay_random_camp(side, random));
    store_hall(&now->position, board);
    now->turn = options->choices[FIRST_OPTION];
    return random ? 0 : BOTH_SIDES;
}
