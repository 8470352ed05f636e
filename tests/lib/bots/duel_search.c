/* What the duel's bot promises of every answer, whatever the quality of its play. */
#include "support/allocator.h"
#include "support/card_texts.h"
#include "support/duels.h"
#include "support/shipped.h"
#include "support/test.h"

#include <rulebook/duel_bots.h>

enum {
    MOST_LINES = 64
};

/* All that a search has found. It has no padding, so two can be compared as bytes. */
typedef struct findings {
    uint64_t nodes;
    rbk_duel_move move;
    uint32_t count;
    rbk_duel_search_line lines[MOST_LINES];
} findings;

static rbk_bot_options level(int32_t number) {
    return (rbk_bot_options){.size = sizeof(rbk_bot_options), .level = number, .seed = 5};
}

static findings findings_of(const rbk_duel_search *search) {
    rbk_duel_search_info info = {.size = sizeof info};
    assert_ok(rbk_duel_search_get_info(search, &info));
    findings found = {.nodes = info.nodes, .count = info.lines};
    assert_ok(rbk_duel_search_get_move(search, &found.move));
    for (uint32_t i = 0; i < info.lines && i < MOST_LINES; i++) {
        found.lines[i].size = sizeof *found.lines;
        assert_ok(rbk_duel_search_get_line(search, i, &found.lines[i]));
    }
    return found;
}

static findings think(const rbk_duel *duel, rbk_bot_options options, uint64_t slice) {
    rbk_duel_search *search;
    rbk_duel_search_info info = {.size = sizeof info};
    assert_ok(rbk_duel_search_new(NULL, &search, NULL));
    assert_ok(rbk_duel_search_start(search, duel, &options, NULL));
    for (uint64_t before = 0; !info.done; before = info.nodes) {
        assert_ok(rbk_duel_search_think(search, slice, &info));
        assert_true(info.done ? info.nodes - before <= slice : info.nodes - before == slice);
    }
    findings found = findings_of(search);
    rbk_duel_search_free(search);
    return found;
}

static bool are_same(findings one, findings other) {
    return memcmp(&one, &other, sizeof one) == 0;
}

/* Plays on to a later position that has a choice in it. Returns false at the end of the duel. */
static bool advance(rbk_duel *duel, uint64_t *random, int moves) {
    while (rbk_duel_turn(duel) && (moves-- > 0 || rbk_duel_count_moves(duel) == 1))
        assert_ok(rbk_duel_play(duel, eager_move(duel, random).move, NULL));
    return rbk_duel_turn(duel);
}

TEST(twins_that_differ_in_all_that_is_hidden_get_the_same_findings) {
    uint32_t searched = 0, half_made = 0;
    for (uint64_t seed = 0; seed < count_shipped_decks(); seed++) {
        rbk_duel *duel = shipped_duel(seed), *twin = clone_of(duel);
        uint64_t random = seed;
        for (int stop = 0; stop < 16 && advance(duel, &random, 17); stop++) {
            rbk_bot_options options = level(1 + stop % RBK_BOT_EXPERT);
            options.nodes = 100;
            assert_ok(rbk_duel_sample(duel, rbk_duel_turn(duel), random, twin, NULL));
            assert_false(have_same_position(duel, twin));
            findings found = think(duel, options, UINT64_MAX);
            assert_true(are_same(found, think(twin, options, UINT64_MAX)));
            searched += found.nodes > 0;
            half_made += info_of(duel).half_made > 0;
        }
        rbk_duel_free(duel);
        rbk_duel_free(twin);
    }
    assert_true(searched > 80 && half_made > 10);
}

/* Each player holds three of their cards, and the others lie in a deck that the seed has shuffled.
 */
static rbk_duel *duel_against(size_t first_held, uint64_t seed) {
    static const char *const CARDS[] = {"Bolt", "Bolt", "Guard", "Wolf", "Flood", "Flood", "Twin"};
    rbk_mastery *table;
    rbk_duel *duel;
    assert_ok(rbk_mastery_new(NULL, NULL, &table, NULL));
    for (uint16_t player = 1; player <= 2; player++) {
        size_t held = player == 2 ? first_held : 1;
        lay_defined(table, test_cards(), "Spirit", player, RBK_ZONE_FIELD);
        lay_defined(table, test_cards(), "Wolf", player, RBK_ZONE_FIELD);
        for (size_t i = 0; i < COUNT_OF(CARDS); i++)
            lay_defined(table, test_cards(), CARDS[i], player,
                        i >= held && i < held + 3 ? RBK_ZONE_HAND : RBK_ZONE_DECK);
        assert_ok(rbk_mastery_shuffle(table, player, seed, NULL));
    }
    assert_ok(rbk_duel_from_table(table, RBK_DUEL_START_MID_GAME, &duel, NULL));
    rbk_mastery_free(table);
    return duel;
}

TEST(twins_that_no_sampler_made_get_the_same_findings_too) {
    rbk_duel *duel = duel_against(0, 1), *twin = duel_against(4, 2);
    rbk_bot_options options = level(RBK_BOT_HARD);
    findings found = think(duel, options, UINT64_MAX);
    assert_true(are_same(found, think(twin, options, UINT64_MAX)));
    /* The findings do depend on the hidden cards as the bot deals them. */
    options.seed++;
    assert_false(are_same(found, think(duel, options, UINT64_MAX)));
    rbk_duel_free(duel);
    rbk_duel_free(twin);
}

TEST(any_slicing_and_any_earlier_search_give_the_findings_of_one_call) {
    rbk_duel *duel = shipped_duel(2);
    rbk_duel_search *used;
    uint64_t random = 2;
    assert_ok(rbk_duel_search_new(NULL, &used, NULL));
    for (int stop = 0; stop < 15 && advance(duel, &random, 13); stop++) {
        rbk_bot_options options = level(1 + stop % RBK_BOT_EXPERT);
        findings whole = think(duel, options, UINT64_MAX);
        assert_true(are_same(whole, think(duel, options, 1 + (uint64_t)stop * 3)));
        assert_ok(rbk_duel_search_start(used, duel, &options, NULL));
        assert_ok(rbk_duel_search_think(used, UINT64_MAX, NULL));
        assert_true(are_same(whole, findings_of(used)));
        rbk_duel_move move;
        assert_ok(rbk_bot_choose_duel_move(duel, &options, &move, NULL));
        assert_int_equal(move, whole.move);
    }
    rbk_duel_search_free(used);
    rbk_duel_free(duel);
}

static void assert_lines_are_the_moves(const rbk_duel *duel, findings found) {
    assert_int_equal(found.count, rbk_duel_count_moves(duel));
    assert_ok(rbk_duel_check(duel, found.move, NULL, NULL));
    for (uint32_t i = 0; i < found.count && i < MOST_LINES; i++) {
        assert_ok(rbk_duel_check(duel, found.lines[i].move, NULL, NULL));
        assert_true(found.lines[i].expected <= (i ? found.lines[i - 1].expected : 1000));
        for (uint32_t earlier = 0; earlier < i; earlier++)
            assert_int_not_equal(found.lines[earlier].move, found.lines[i].move);
    }
}

TEST(at_every_point_each_legal_move_has_a_line_and_the_best_comes_first) {
    rbk_duel *duel = shipped_duel(5);
    rbk_duel_search *search;
    rbk_bot_options options = level(RBK_BOT_MEDIUM);
    uint64_t random = 5;
    assert_ok(rbk_duel_search_new(NULL, &search, NULL));
    for (int stop = 0; stop < 30 && advance(duel, &random, 7); stop++) {
        rbk_duel_search_info info = {.size = sizeof info};
        assert_ok(rbk_duel_search_start(search, duel, &options, NULL));
        for (uint64_t slice = 0; !info.done; slice = 25) {
            assert_ok(rbk_duel_search_think(search, slice, &info));
            assert_lines_are_the_moves(duel, findings_of(search));
        }
    }
    rbk_duel_search_free(search);
    rbk_duel_free(duel);
}

TEST(a_forced_move_takes_no_thought) {
    rbk_duel *duel = new_duel(1);
    for (uint64_t random = 1; rbk_duel_count_moves(duel) > 1;)
        play_randomly(duel, &random, 1);
    findings found = think(duel, level(RBK_BOT_EXPERT), UINT64_MAX);
    assert_int_equal(found.nodes, 0);
    assert_lines_are_the_moves(duel, found);
    rbk_duel_free(duel);
}

TEST(a_view_a_finished_duel_and_a_wrong_level_are_refused_and_end_the_search) {
    rbk_duel *duel = new_duel(1), *view = view_for(duel, 1), *over = clone_of(duel);
    assert_ok(rbk_duel_resign(over, 1, NULL));
    const struct {
        const rbk_duel *duel;
        int32_t level;
        rbk_status status;
    } cases[] = {{view, 0, RBK_SECRET},
                 {over, 0, RBK_GAME_OVER},
                 {duel, -1, RBK_INVALID_ARGUMENT},
                 {duel, RBK_BOT_EXPERT + 1, RBK_INVALID_ARGUMENT}};
    rbk_duel_search *search;
    rbk_duel_move move;
    assert_ok(rbk_duel_search_new(NULL, &search, NULL));
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        rbk_bot_options options = level(cases[i].level);
        assert_status(rbk_duel_search_think(search, 1, NULL), RBK_ILLEGAL_ACTION);
        assert_ok(rbk_duel_search_start(search, duel, NULL, NULL));
        assert_status(rbk_bot_choose_duel_move(cases[i].duel, &options, &move, NULL),
                      cases[i].status);
        assert_status(rbk_duel_search_start(search, cases[i].duel, &options, NULL),
                      cases[i].status);
        assert_status(rbk_duel_search_get_move(search, &move), RBK_ILLEGAL_ACTION);
    }
    rbk_duel_search_free(search);
    rbk_duel_free(duel);
    rbk_duel_free(view);
    rbk_duel_free(over);
}

TEST(each_allocation_can_fail_without_a_leak_or_another_answer) {
    static heap counts;
    rbk_allocator allocator = heap_allocator(&counts);
    rbk_bot_options options = level(RBK_BOT_EASY);
    rbk_duel *duel;
    rbk_duel_move wanted, move = 0;
    assert_ok(
        rbk_duel_new(test_cards(), test_deck(), test_deck(), 7, NULL, &allocator, &duel, NULL));
    assert_ok(rbk_bot_choose_duel_move(duel, &options, &wanted, NULL));
    size_t bytes = counts.bytes, failures = 0;
    /* The table can do without some of the memory that it asks for. */
    for (size_t request = 1; counts.requests >= counts.fail_at; request++) {
        counts.fail_at = counts.requests + request;
        move = 0;
        rbk_status status = rbk_bot_choose_duel_move(duel, &options, &move, NULL);
        assert_status(status, move ? RBK_OK : RBK_OUT_OF_MEMORY);
        assert_int_equal(move, status == RBK_OK ? wanted : 0);
        assert_int_equal(counts.bytes, bytes);
        failures += status != RBK_OK;
    }
    assert_true(failures > 10);
    assert_int_equal(move, wanted);
    rbk_duel_free(duel);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(twins_that_differ_in_all_that_is_hidden_get_the_same_findings),
        cmocka_unit_test(twins_that_no_sampler_made_get_the_same_findings_too),
        cmocka_unit_test(any_slicing_and_any_earlier_search_give_the_findings_of_one_call),
        cmocka_unit_test(at_every_point_each_legal_move_has_a_line_and_the_best_comes_first),
        cmocka_unit_test(a_forced_move_takes_no_thought),
        cmocka_unit_test(a_view_a_finished_duel_and_a_wrong_level_are_refused_and_end_the_search),
        cmocka_unit_test(each_allocation_can_fail_without_a_leak_or_another_answer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
