#include "magister/handle.h"

#include "core/sized.h"
#include "game/notation.h"
#include "game/options.h"
#include "magister/moves.h"
#include "magister/notation.h"
#include "magister/refusals.h"

struct rbk_magister {
    rbk_game game;
};

enum {
    BARE_OPTION = MATE_OPTION + 1
};

/*
 * Whether there was no capture and no Acolyte's move between two positions. Acolytes only advance
 * and cannot pass each other, so without a capture any move of theirs changes their set of squares
 * for good.
 */
static bool is_quiet(const position *earlier, const position *later) {
    magister_board then = board_of(earlier), now = board_of(later);
    return count_bits(occupied(then)) == count_bits(occupied(now)) &&
           rbki_magister_pieces(then, RBK_MAGISTER_ACOLYTE) ==
               rbki_magister_pieces(now, RBK_MAGISTER_ACOLYTE);
}

/*
 * Two bare Magisters that attack each other are no draw, since the one to move wins by capturing.
 */
static bool is_bare_draw(const position *at, const game_options *options) {
    magister_board board = board_of(at);
    return options->choices[BARE_OPTION] == RBK_MAGISTER_BARE_DRAW &&
           occupied(board) == magisters(board) && !rbki_magister_threats(board, RBK_WHITE);
}

const game_rules rbki_magister_rules = {
    .system = RBK_SYSTEM_MAGISTER,
    .files = WIDTH,
    .ranks = WIDTH,
    .piece_count = 6,
    .letters = "MGKSBA",
    .piece_names = {"Magister", "Golem", "Griffin-Knight", "Sorcerer", "Basilisk", "Acolyte"},
    .verbs = {"moves"},
    .choices = {[MATE_OPTION] = {.name = "mate", .values = {"wins", "played-out", "draws"}},
                [BARE_OPTION] = {.name = "bare-magisters",
                                 .values = {"play-on", "draw"},
                                 .is_house_rule = true}},
    .position_words = sizeof(magister_board) / sizeof(uint64_t),
    .plain = &rbki_magister_plain,
    .fast = IF_FAST_CPU(&rbki_magister_fast),
    .begin = rbki_magister_begin,
    .place = rbki_magister_place,
    .lay_out = rbki_magister_lay_out,
    .refuse = rbki_magister_refuse,
    .describe = rbki_magister_describe,
    .is_quiet = is_quiet,
    .is_bare_draw = is_bare_draw,
    .read_short_move = rbki_magister_read_short,
};

rbk_status rbk_magister_new(const rbk_magister_options *options, const rbk_allocator *allocator,
                            rbk_magister **magister, rbk_error *error) {
    if (!magister)
        return FAIL_PLAINLY(error, RBK_INVALID_ARGUMENT);
    rbk_magister_options given = {0};
    if (options)
        TRY(rbki_sized_read(&given, sizeof given, options, error));
    const int32_t choices[MAX_CHOICES] = {
        [MATE_OPTION] = given.mate, [BARE_OPTION] = given.bare_magisters};
    game_options checked;
    TRY(rbki_make_options(&rbki_magister_rules, given.move_limit, given.quiet_limit, choices,
                          &checked, error));
    rbk_game *game;
    TRY(rbki_game_new(&rbki_magister_rules, &checked, allocator, &game, error));
    *magister = rbk_magister_of(game);
    return RBK_OK;
}

void rbk_magister_free(rbk_magister *magister) {
    rbk_game_free(rbk_magister_game(magister));
}

rbk_game *rbk_magister_game(rbk_magister *magister) {
    return (rbk_game *)magister;
}

rbk_magister *rbk_magister_of(const rbk_game *game) {
    return game && game->rules == &rbki_magister_rules ? (rbk_magister *)game : NULL;
}

uint64_t rbk_magister_attackers(const rbk_magister *magister, int32_t side, int32_t square) {
    if (!magister || !is_side(side) || !is_square(&rbki_magister_rules, square))
        return 0;
    return rbki_magister_attackers(board_of(&magister->game.now.position), side, square);
}
