/* The public calls that place, check and invent a secret setup, which is written as text. */
#include "core/sized.h"
#include "game/notation.h"
#include "game/play.h"
#include "game/view.h"
#include "sashay/handle.h"
#include "sashay/moves.h"
#include "sashay/start.h"

static rbk_status read_camp(int side, const char *setup, sashay_board *camp, rbk_error *error) {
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
    *camp = rbki_sashay_board_from(&pieces);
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
    sashay_board camp;
    TRY(read_camp(side, setup, &camp, error));
    sashay_board others = without(board_of(&game->now.position), camp_of(side));
    store_board(&game->now.position, joined(others, camp));
    game->awaited &= ~(1U << side);
    game->revision++;
    rbki_game_survey(game);
    return RBK_OK;
}

/*
 * The pieces of a camp that one enemy move could capture. The enemy's setup is unknown, so this
 * assumes that a Dancer can come down any open file, and a Master along any open diagonal.
 */
static cells exposed_in(sashay_board camp, int side) {
    cells open = open_cells(camp), middle = FLOOR & ~camp_of(RBK_WHITE) & ~camp_of(RBK_BLACK);
    cells entries = middle | union_of(slide(middle, open)) | flood(middle, open & camp_of(side));
    cells exposed = 0;
    for (; entries; entries &= entries - 1) {
        sashay_board entered = camp;
        entered.occupied |= keep_lowest_bit(entries);
        exposed |= surrounded(entered) & camp.occupied;
    }
    return exposed;
}

rbk_status rbk_sashay_check_setup(int32_t side, const char *setup, rbk_sashay_advice *advice,
                                  rbk_error *error) {
    if (advice)
        TRY(rbki_sized_require(advice, error));
    sashay_board camp;
    TRY(read_camp(side, setup, &camp, error));
    if (!advice)
        return RBK_OK;
    rbk_sashay_advice found = {.exposed = squares_of(exposed_in(camp, side))};
    for (int file = 0; file < FILES; file++)
        found.open_files |= (uint32_t)((camp.occupied & FILE_A << file) == 0) << file;
    return rbki_sized_write(advice, &found, sizeof found);
}

rbk_status rbk_sashay_write_random_setup(int32_t side, uint64_t seed, char *buffer, size_t capacity,
                                         size_t *needed) {
    if (!is_side(side))
        return RBK_INVALID_ARGUMENT;
    position camp;
    store_board(&camp, rbki_sashay_random_camp(side, &seed));
    layout pieces = {0};
    rbki_sashay_lay_out(&camp, BOTH_SIDES, &pieces);
    writer out = writer_to(buffer, capacity);
    rbki_write_ranks(&out, &rbki_sashay_rules, &pieces, lowest_camp_rank(side), CAMP_RANKS);
    return rbki_finish_text(&out, needed);
}
