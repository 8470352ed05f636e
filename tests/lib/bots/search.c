/* The search handle. tests/safety sweeps its arguments. */
#include "match.h"
#include "support/allocator.h"
#include "support/test.h"

enum {
    MOST_LINES = 3,
    SASHAY_SQUARES = 48
};

/* All that a search lets its caller read. */
typedef struct findings {
    rbk_search_info info;
    rbk_search_line lines[MOST_LINES];
    rbk_move moves[MOST_LINES][RBK_SEARCH_MAX_LINE];
    size_t lengths[MOST_LINES];
    uint32_t beliefs[2][SASHAY_SQUARES];
} findings;

static rbk_search *new_search(void) {
    rbk_search *search;
    assert_ok(rbk_search_new(RBK_SEARCH_MIN_MEMORY * 2, NULL, &search, NULL));
    return search;
}

static findings findings_of(const rbk_search *search) {
    findings found = {.info.size = sizeof found.info};
    assert_ok(rbk_search_get_info(search, &found.info));
    for (uint32_t i = 0; i < found.info.lines; i++) {
        found.lines[i].size = sizeof *found.lines;
        assert_ok(rbk_search_get_line(search, i, &found.lines[i]));
        assert_ok(rbk_search_list_line(search, i, found.moves[i], RBK_SEARCH_MAX_LINE,
                                       &found.lengths[i]));
    }
    for (int32_t side = RBK_WHITE; side <= RBK_BLACK; side++)
        assert_ok(rbk_search_list_beliefs(search, side, found.beliefs[side], SASHAY_SQUARES, NULL));
    return found;
}

static findings search_with(rbk_search *search, const rbk_game *game, int32_t viewer,
                            rbk_search_options options) {
    options.size = sizeof options;
    assert_ok(rbk_search_start(search, game, viewer, &options, NULL));
    assert_ok(rbk_search_think(search, UINT64_MAX, NULL));
    return findings_of(search);
}

static rbk_search_line best_line(const rbk_game *game, int32_t viewer, uint32_t depth) {
    rbk_search *search = new_search();
    findings found = search_with(search, game, viewer, (rbk_search_options){.depth = depth});
    rbk_search_free(search);
    return found.lines[0];
}

static void assert_same(const findings *a, const findings *b) {
    assert_memory_equal(&a->info, &b->info, sizeof a->info);
    assert_memory_equal(a->lines, b->lines, sizeof a->lines);
    assert_memory_equal(a->moves, b->moves, sizeof a->moves);
    assert_memory_equal(a->beliefs, b->beliefs, sizeof a->beliefs);
}

TEST(the_result_does_not_depend_on_the_slicing) {
    for (int32_t system = RBK_SYSTEM_MAGISTER; system <= RBK_SYSTEM_SASHAY; system++) {
        rbk_game *game = game_at(system, NULL, NULL);
        rbk_search *whole = new_search(), *sliced = new_search();
        uint64_t random = 1;
        for (uint32_t round = 0; round < 8; round++) {
            open_game(game, 3 * round, &random);
            rbk_search_options options = {sizeof options, 0, round, 4000, 0, 1 + round % 3};
            findings expected = search_with(whole, game, rbk_game_turn(game), options);
            assert_ok(rbk_search_start(sliced, game, rbk_game_turn(game), &options, NULL));
            for (rbk_search_info info = {.size = sizeof info}; !info.done;) {
                uint64_t slice = rbk_random_below(&random, 2 << round), before = info.nodes;
                assert_ok(rbk_search_think(sliced, slice, &info));
                assert_true(info.done ? info.nodes <= before + slice
                                      : info.nodes == before + slice);
            }
            findings found = findings_of(sliced);
            assert_same(&found, &expected);
        }
        rbk_search_free(whole);
        rbk_search_free(sliced);
        rbk_game_free(game);
    }
}

static void assert_lines_are_sound(rbk_game *game, const rbk_search *search) {
    findings found = findings_of(search);
    rbk_move move;
    assert_ok(rbk_search_get_move(search, &move));
    assert_ok(rbk_game_check(game, move, NULL, NULL));
    for (uint32_t i = 0; i < found.info.lines; i++) {
        assert_int_equal(found.moves[i][0], found.lines[i].move);
        assert_true(i == 0 || found.lines[i].score <= found.lines[i - 1].score);
        assert_true(i == 0 || found.lines[i].move != found.lines[i - 1].move);
        size_t played = 0;
        for (; played < found.lengths[i] && !rbk_game_result(game); played++)
            assert_ok(rbk_game_play(game, found.moves[i][played], NULL));
        assert_true(played == found.lengths[i] || rbk_sashay_of(game));
        while (played--)
            assert_ok(rbk_game_undo(game, NULL));
    }
}

TEST(lines_are_legal_and_in_order_whenever_they_are_read) {
    for (int32_t system = RBK_SYSTEM_MAGISTER; system <= RBK_SYSTEM_SASHAY; system++) {
        rbk_game *game = game_at(system, NULL, NULL);
        rbk_search *search = new_search();
        rbk_search_options options = {.size = sizeof options, .lines = MOST_LINES};
        for (uint64_t round = 0, random = 2; round < 20; round++) {
            open_game(game, (uint32_t)(2 * round), &random);
            assert_ok(rbk_search_start(search, game, rbk_game_turn(game), &options, NULL));
            for (uint64_t slice = 1; slice < 2000; slice *= 2) {
                assert_lines_are_sound(game, search);
                assert_ok(rbk_search_think(search, slice, NULL));
            }
        }
        rbk_search_free(search);
        rbk_game_free(game);
    }
}

/* Whether `side` can force a win within that many plies, by the library's rules alone. */
static bool can_force_win(rbk_game *game, int32_t side, int plies) {
    if (rbk_game_result(game) != RBK_ONGOING || plies == 0)
        return rbk_game_result(game) == RBK_WHITE_WINS + side;
    rbk_move moves[RBK_MAX_MOVES];
    size_t count;
    assert_ok(rbk_game_list_moves(game, moves, COUNT_OF(moves), &count));
    bool is_own_turn = rbk_game_turn(game) == side;
    for (size_t i = 0; i < count; i++) {
        assert_ok(rbk_game_play(game, moves[i], NULL));
        bool wins = can_force_win(game, side, plies - 1);
        assert_ok(rbk_game_undo(game, NULL));
        if (wins == is_own_turn)
            return wins;
    }
    return !is_own_turn;
}

static int forced_result(rbk_game *game, int most_plies) {
    for (int plies = 1; plies <= most_plies; plies++) {
        if (can_force_win(game, rbk_game_turn(game), plies))
            return plies;
        if (can_force_win(game, !rbk_game_turn(game), plies))
            return -plies;
    }
    return 0;
}

/* Looks at the last positions of games between weak bots. Returns how many had a forced result. */
static int compare_mates(int32_t system, const char *rules, int most_plies, uint64_t games) {
    rbk_game *game = game_at(system, rules, NULL);
    player weak = {.level = RBK_BOT_BEGINNER}, random = {0};
    int forced = 0;
    for (uint64_t round = 0, seed = 3; round < games; round++) {
        open_game(game, 2, &seed);
        play_out(game, &weak, &random, round);
        for (int back = 0; back <= most_plies && rbk_game_undo(game, NULL) == RBK_OK; back++) {
            int expected = forced_result(game, most_plies);
            int mate = best_line(game, RBK_REFEREE, (uint32_t)most_plies + 4).mate;
            assert_int_equal(mate >= -most_plies && mate <= most_plies ? mate : 0, expected);
            forced += expected != 0;
        }
    }
    rbk_game_free(game);
    return forced;
}

TEST(mate_distances_agree_with_an_exhaustive_search_under_all_rules) {
    static const char *const MAGISTER[] = {"move-limit=300", "move-limit=24", "quiet-limit=4",
                                           "mate=played-out quiet-limit=9",
                                           "bare-magisters=draw quiet-limit=30"};
    static const char *const SASHAY[] = {"move-limit=300", "quiet-limit=9",
                                         "arrival=must-survive both-spies=draw move-limit=20"};
    for (size_t i = 0; i < COUNT_OF(MAGISTER); i++)
        assert_true(compare_mates(RBK_SYSTEM_MAGISTER, MAGISTER[i], 4, 30) > 3);
    for (size_t i = 0; i < COUNT_OF(SASHAY); i++)
        assert_true(compare_mates(RBK_SYSTEM_SASHAY, SASHAY[i], 2, 10) > 3);
    assert_int_equal(compare_mates(RBK_SYSTEM_MAGISTER, "mate=draws move-limit=99", 4, 10), 0);
}

TEST(a_limit_that_comes_before_the_mate_is_a_draw_whatever_was_learned) {
    static const struct {
        const char *rules;
        int32_t mate;
    } CASES[] = {{NULL, 7},           {"quiet-limit=6", 0}, {"quiet-limit=7", 7},
                 {"move-limit=6", 0}, {"move-limit=7", 7},  {"mate=draws", 0}};
    rbk_search *search = new_search();
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        rbk_game *game = game_at(RBK_SYSTEM_MAGISTER, CASES[i].rules, "4m/5/5/5/1MGG1 w");
        findings found = search_with(search, game, RBK_WHITE, (rbk_search_options){.depth = 14});
        assert_int_equal(found.lines[0].mate, CASES[i].mate);
        assert_true(!CASES[i].mate || found.lines[0].expected == 1000);
        rbk_game_free(game);
    }
    rbk_search_free(search);
}

TEST(a_line_ends_where_the_magisters_are_bare) {
    rbk_game *game = game_at(RBK_SYSTEM_MAGISTER, "bare-magisters=draw", "4m/5/5/g4/M4 w");
    rbk_search *search = new_search();
    rbk_move capture;
    assert_ok(rbk_game_read_move(game, "a1a2", &capture, NULL));
    search_with(search, game, RBK_WHITE, (rbk_search_options){.depth = 5});
    assert_ok(rbk_search_restrict(search, &capture, 1, NULL));
    assert_ok(rbk_search_think(search, UINT64_MAX, NULL));
    findings found = findings_of(search);
    assert_int_equal(found.lines[0].move, capture);
    assert_int_equal(found.lengths[0], 1);
    assert_int_equal(found.lines[0].expected, 500);
    assert_refused(rbk_search_restrict(search, (rbk_move[]){capture, 0}, 2, &error),
                   RBK_ILLEGAL_MOVE, "search-move");
    rbk_search_free(search);
    rbk_game_free(game);
}

TEST(what_was_learned_serves_after_a_move_until_it_is_cleared) {
    for (int32_t system = RBK_SYSTEM_MAGISTER; system <= RBK_SYSTEM_SASHAY; system++) {
        rbk_game *game = game_at(system, NULL, NULL);
        rbk_search *kept = new_search(), *cleared = new_search();
        uint64_t random = 4, saved = 0, afresh = 0;
        for (int round = 0; round < 6; round++) {
            open_game(game, 2, &random);
            findings first = search_with(kept, game, RBK_WHITE, (rbk_search_options){.depth = 9});
            assert_ok(rbk_game_play(game, first.moves[0][0], NULL));
            rbk_search_options next = {.depth = 7};
            saved += search_with(kept, game, RBK_WHITE, next).info.nodes;
            assert_ok(rbk_search_clear(cleared));
            findings found = search_with(cleared, game, RBK_WHITE, next);
            afresh += found.info.nodes;
            rbk_search *fresh = new_search();
            findings expected = search_with(fresh, game, RBK_WHITE, next);
            assert_same(&found, &expected);
            rbk_search_free(fresh);
        }
        assert_true(saved < afresh);
        rbk_search_free(kept);
        rbk_search_free(cleared);
        rbk_game_free(game);
    }
}

TEST(a_search_takes_the_memory_that_it_is_given_once) {
    heap counts = {.fail_at = 1};
    rbk_allocator allocator = heap_allocator(&counts);
    rbk_search *search = NULL;
    assert_status(rbk_search_new(300000, &allocator, &search, NULL), RBK_OUT_OF_MEMORY);
    assert_refused(rbk_search_new(1000, &allocator, &search, &error), RBK_INVALID_ARGUMENT,
                   "search-memory");
    assert_null(search);
    assert_ok(rbk_search_new(300000, &allocator, &search, NULL));
    assert_status(rbk_search_think(search, 1, NULL), RBK_ILLEGAL_ACTION);
    rbk_game *game = game_at(RBK_SYSTEM_MAGISTER, NULL, NULL);
    search_with(search, game, RBK_WHITE, (rbk_search_options){.nodes = 20000});
    assert_int_equal(counts.bytes, 300000);
    assert_int_equal(counts.requests, 2);
    rbk_search_free(search);
    rbk_game_free(game);
    assert_int_equal(counts.bytes, 0);
}

TEST(a_game_its_view_and_any_twin_give_the_same_findings) {
    rbk_game *game = game_at(RBK_SYSTEM_SASHAY, NULL, NULL);
    rbk_game *twin = game_at(RBK_SYSTEM_SASHAY, NULL, NULL);
    for (uint64_t round = 0, random = 5; round < 18; round++) {
        int32_t viewer = (int32_t)(round % 3);
        open_game(game, (uint32_t)(5 * round), &random);
        rbk_game *view;
        assert_ok(rbk_game_view(game, viewer, &view, NULL));
        assert_ok(rbk_game_sample(view, round, twin, NULL));
        const rbk_game *alike[] = {game, view, twin};
        findings found[COUNT_OF(alike)];
        for (size_t i = 0; i < COUNT_OF(alike); i++) {
            rbk_search *search = new_search();
            found[i] = search_with(search, alike[i], viewer, (rbk_search_options){.nodes = 2000});
            assert_same(&found[i], &found[0]);
            rbk_search_free(search);
        }
        for (int32_t side = RBK_WHITE; side <= RBK_BLACK; side++) {
            uint64_t suspects = rbk_sashay_suspects(rbk_sashay_of(view), side);
            uint32_t total = 0;
            for (int square = 0; square < SASHAY_SQUARES; square++) {
                assert_int_equal(found[0].beliefs[side][square] != 0, suspects >> square & 1);
                total += found[0].beliefs[side][square];
            }
            assert_in_range(total, 996, 1004);
        }
        rbk_game_free(view);
    }
    rbk_game_free(game);
    rbk_game_free(twin);
}

TEST(a_dancer_that_passes_up_a_clear_run_is_hardly_suspected) {
    enum {
        A6 = 30,
        F6 = 35
    };
    rbk_game *game = game_at(RBK_SYSTEM_SASHAY, NULL, "2m3/6/d4s/6/6/6/4DS/2M3 b");
    rbk_search *search = new_search();
    assert_ok(rbk_search_start(search, game, RBK_WHITE, NULL, NULL));
    assert_int_equal(findings_of(search).beliefs[RBK_BLACK][A6], 500);
    assert_ok(rbk_game_play_text(game, "c8c7", NULL));
    assert_ok(rbk_search_start(search, game, RBK_WHITE, NULL, NULL));
    assert_int_equal(findings_of(search).beliefs[RBK_BLACK][A6], 40);
    assert_int_equal(findings_of(search).beliefs[RBK_BLACK][F6], 960);
    rbk_search_free(search);
    rbk_game_free(game);
}

/* Black could trap the Spy on e1, but only by picking it out from seven Dancers. */
TEST(a_spy_is_not_taken_to_be_found_out) {
    rbk_game *game = game_at(RBK_SYSTEM_SASHAY, NULL, "2dm2/2d1Dm/3d2/6/sDDD2/1dD2D/4d1/4S1 w");
    assert_int_equal(best_line(game, RBK_REFEREE, 4).mate, -4);
    assert_int_equal(best_line(game, RBK_WHITE, 4).mate, 0);
    assert_true(best_line(game, RBK_WHITE, 4).expected > 100);
    rbk_game_free(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_result_does_not_depend_on_the_slicing),
        cmocka_unit_test(lines_are_legal_and_in_order_whenever_they_are_read),
        cmocka_unit_test(mate_distances_agree_with_an_exhaustive_search_under_all_rules),
        cmocka_unit_test(a_limit_that_comes_before_the_mate_is_a_draw_whatever_was_learned),
        cmocka_unit_test(a_line_ends_where_the_magisters_are_bare),
        cmocka_unit_test(what_was_learned_serves_after_a_move_until_it_is_cleared),
        cmocka_unit_test(a_search_takes_the_memory_that_it_is_given_once),
        cmocka_unit_test(a_game_its_view_and_any_twin_give_the_same_findings),
        cmocka_unit_test(a_dancer_that_passes_up_a_clear_run_is_hardly_suspected),
        cmocka_unit_test(a_spy_is_not_taken_to_be_found_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
