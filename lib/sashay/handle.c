#include "sashay/handle.h"

#include "core/sized.h"
#include "game/options.h"
#include "sashay/describe.h"
#include "sashay/moves.h"
#include "sashay/refusals.h"
#include "sashay/repetition.h"
#include "sashay/start.h"
#include "sashay/views.h"

/* In Sashay only a capture ends a run of quiet plies. */
static bool is_quiet(const position *earlier, const position *later) {
    return count_bits(board_of(earlier).occupied) == count_bits(board_of(later).occupied);
}

const game_rules rbki_sashay_rules = {
    .system = RBK_SYSTEM_SASHAY,
    .files = FILES,
    .ranks = RANKS,
    .piece_count = 3,
    .letters = "MDS",
    .piece_names = {"Master", "Dancer", "Spy"},
    .verbs = {NULL, "sashays", "waltzes", "glides", "pirouettes"},
    .choices = {[FIRST_OPTION] = {.name = "first", .values = {"white", "black"}},
                [BOTH_SPIES_OPTION] = {.name = "both-spies",
                                       .values = {"mover-loses", "mover-wins", "draw"}},
                [ARRIVAL_OPTION] = {.name = "arrival", .values = {"wins", "must-survive"}}},
    .position_words = sizeof(sashay_board) / sizeof(uint64_t),
    .plain = &rbki_sashay_plain,
    .fast = IF_FAST_CPU(&rbki_sashay_fast),
    .repetition = &rbki_sashay_repetition,
    .begin = rbki_sashay_begin,
    .place = rbki_sashay_place,
    .lay_out = rbki_sashay_lay_out,
    .refuse = rbki_sashay_refuse,
    .describe = rbki_sashay_describe,
    .is_quiet = is_quiet,
    .guess_secrets = rbki_sashay_guess_spies,
    .suspects = rbki_sashay_suspects,
};

rbk_status rbk_sashay_new(const rbk_sashay_options *options, const rbk_allocator *allocator,
                          rbk_sashay **sashay, rbk_error *error) {
    if (!sashay)
        return FAIL_PLAINLY(error, RBK_INVALID_ARGUMENT);
    rbk_sashay_options given = {0};
    if (options)
        TRY(rbki_sized_read(&given, sizeof given, options, error));
    const int32_t choices[MAX_CHOICES] = {[FIRST_OPTION] = given.first,
                                          [BOTH_SPIES_OPTION] = given.both_spies,
                                          [ARRIVAL_OPTION] = given.arrival};
    game_options checked;
    TRY(rbki_make_options(&rbki_sashay_rules, given.move_limit, given.quiet_limit, choices,
                          &checked, error));
    rbk_game *game;
    TRY(rbki_game_new(&rbki_sashay_rules, &checked, allocator, &game, error));
    *sashay = rbk_sashay_of(game);
    return RBK_OK;
}

void rbk_sashay_free(rbk_sashay *sashay) {
    rbk_game_free(rbk_sashay_game(sashay));
}

rbk_game *rbk_sashay_game(rbk_sashay *sashay) {
    return (rbk_game *)sashay;
}

rbk_sashay *rbk_sashay_of(const rbk_game *game) {
    return game && game->rules == &rbki_sashay_rules ? (rbk_sashay *)game : NULL;
}
