/* Seeded games of plays whose costs compete for the same few cards. */
#include "support/allocator.h"
#include "support/host.h"
#include "support/invariants.h"

#include <stdio.h>
#include <string.h>

static const char TEXT[] =
    "define card Hero champion element Fire Water life 30\n"
    "define card Well ally subtype Herb cost 1 life 1 do has Reservable\n"
    "define card Root ally subtype Herb Root cost 0 life 1 do\n"
    "    ability Dig is activated costs X do as cost do rest self\n"
    "end\n"
    "define card Ember type Action element Fire cost 2 speed fast do\n"
    "    has Kindle 2\n"
    "    has Ephemerate 1\n"
    "    has Imbue 1\n"
    "    has \"Floating Memory\"\n"
    "end\n"
    "define card Pyre type Action cost 2 speed fast do\n"
    "    has Kindle 1\n"
    "    resolves do as cost do\n"
    "        banish 2 of your cards in graveyard\n"
    "        may pay 1 do draw 1\n"
    "    end\n"
    "end\n"
    "define card Tonic type Action cost 3 do\n"
    "    ability Brew waives cost of self do as cost do\n"
    "        sacrifice 2 of your Herb objects\n"
    "        choose 1 of your Root objects\n"
    "        sacrifice the chosen\n"
    "    end\n"
    "end\n"
    "define card Rite type Action cost 2 do\n"
    "    ability Cheap changes price of self by -1 while self is targeting Root allies\n"
    "    resolves targets 1 ally do\n"
    "        as cost do\n"
    "            discard 1 of your Fire cards in hand\n"
    "        end\n"
    "        may play your cards in material or graveyard\n"
    "    end\n"
    "end\n"
    "define card Ring type Regalia Item memory 2 do\n"
    "    ability Feed pays 2 by sacrificing your allies memory for self\n"
    "    ability Call permits self from material\n"
    "end\n";

static rbk_cards *cards;

static uint32_t below(uint64_t *seed, uint32_t bound) {
    *seed = *seed * 6364136223846793005U + 1442695040888963407U;
    return (uint32_t)(*seed >> 33) % bound;
}

/* With a heap that fails once, a call that ran out of memory is simply made again. */
#define SURELY(call)                                                                               \
    do {                                                                                           \
        rbk_status status_ = (call);                                                               \
        assert_ok(status_ == RBK_OUT_OF_MEMORY ? (call) : status_);                                \
    } while (0)

static uint32_t lay(rbk_mastery *game, const char *card, uint16_t zone) {
    uint32_t id;
    SURELY(rbk_mastery_add_defined_card(game, cards, card,
                                        SIZED(rbk_card, .owner = A, .zone = zone), &id, NULL));
    return id;
}

static rbk_mastery *deal(uint64_t *seed, const rbk_allocator *allocator) {
    static const char *const NAMES[] = {"Well", "Root", "Ember", "Pyre", "Tonic", "Rite"};
    rbk_mastery *game;
    SURELY(rbk_mastery_new(SIZED(rbk_mastery_options, .flags = RBK_MASTERY_AUTO_PASS), allocator,
                           &game, NULL));
    SURELY(rbk_mastery_set_seed(game, *seed, NULL));
    lay(game, "Hero", RBK_ZONE_FIELD);
    lay(game, "Ring", RBK_ZONE_MATERIAL);
    for (int i = 0; i < 6; i++) {
        lay(game, NAMES[below(seed, 6)], RBK_ZONE_HAND);
        lay(game, NAMES[below(seed, 6)], RBK_ZONE_DECK);
        lay(game, NAMES[below(seed, 2)], i < 4 ? RBK_ZONE_FIELD : RBK_ZONE_MEMORY);
        if (i < 4)
            lay(game, NAMES[1 + below(seed, 3)], RBK_ZONE_GRAVEYARD);
    }
    return game;
}

static void answer_at_random(rbk_mastery *game, uint64_t *seed) {
    rbk_decision decision = {.size = sizeof decision};
    uint32_t options[64];
    size_t count;
    assert_ok(rbk_mastery_get_decision(game, &decision));
    assert_ok(rbk_mastery_list_options(game, options, 64, &count));
    uint32_t size = decision.least + below(seed, decision.most - decision.least + 1);
    for (uint32_t i = 0; i < size; i++) {
        uint32_t other = i + below(seed, (uint32_t)count - i), option = options[other];
        options[other] = options[i];
        options[i] = option;
    }
    SURELY(rbk_mastery_answer(game, decision.player, options, size, NULL));
}

/* With `reloads`, the table is viewed and replaced by its save at each decision. */
static void run_to_idle(rbk_mastery **game, uint64_t *seed, bool reloads) {
    for (rbk_stop stop = {.size = sizeof stop}; stop.kind != RBK_STOP_IDLE;) {
        SURELY(rbk_mastery_step(*game, &stop, NULL));
        assert_true(stop.kind <= RBK_STOP_DECISION);
        if (stop.kind != RBK_STOP_DECISION)
            continue;
        if (reloads) {
            assert_string_equal(broken_view(*game, 1 + stop.entry % 2), "");
            rbk_mastery *loaded = reloaded(*game);
            assert_non_null(loaded);
            rbk_mastery_free(*game);
            *game = loaded;
        }
        answer_at_random(*game, seed);
    }
}

static uint32_t times_logged(const rbk_mastery *game, uint16_t kind) {
    rbk_event event = {.size = sizeof event};
    uint32_t count = 0;
    for (uint32_t i = 0; rbk_mastery_get_event(game, i, &event) == RBK_OK; i++)
        count += event.kind == kind;
    return count;
}

static void assert_list_is_exact(const rbk_mastery *game, const uint32_t *plays, size_t count) {
    for (uint32_t card = 1; card <= 24; card++) {
        bool is_listed = false;
        for (size_t i = 0; i < count; i += 2)
            is_listed |= plays[i] == card && !plays[i + 1];
        assert_int_equal(rbk_mastery_check_play(game, A, card, 0, NULL) == RBK_OK, is_listed);
    }
}

static rbk_mastery *play_game(uint64_t seed, const rbk_allocator *allocator, bool reloads) {
    rbk_mastery *game = deal(&seed, allocator);
    run_to_idle(&game, &seed, false);
    for (int turn = 0; turn < 8; turn++) {
        uint32_t plays[128], made = times_logged(game, RBK_EVENT_ACTIVATE);
        size_t count;
        assert_ok(rbk_mastery_list_plays(game, A, plays, 128, &count));
        assert_list_is_exact(game, plays, count);
        if (!count)
            break;
        const uint32_t *play = plays + (size_t)2 * below(&seed, (uint32_t)count / 2);
        SURELY(rbk_mastery_play(game, A, play[0], play[1], NULL));
        run_to_idle(&game, &seed, reloads);
        assert_true(times_logged(game, RBK_EVENT_ACTIVATE) > made);
        assert_int_equal(times_logged(game, RBK_EVENT_DROP), 0);
    }
    return game;
}

TEST(every_listed_play_is_completed_whatever_the_answers) {
    uint32_t payments = 0, materializations = 0;
    for (uint64_t seed = 0; seed < 300; seed++) {
        rbk_mastery *game = play_game(seed, NULL, false);
        assert_string_equal(broken_invariant(game), "");
        payments += times_logged(game, RBK_EVENT_PAY);
        materializations += times_logged(game, RBK_EVENT_MATERIALIZE);
        rbk_mastery_free(game);
    }
    assert_true(payments > 300 && materializations > 0);
}

TEST(a_play_can_be_viewed_and_saved_at_every_decision) {
    for (uint64_t seed = 0; seed < 20; seed++) {
        rbk_mastery *game = play_game(seed, NULL, false), *other = play_game(seed, NULL, true);
        assert_true(are_alike(game, other));
        rbk_mastery_free(game);
        rbk_mastery_free(other);
    }
}

TEST(every_allocation_in_a_play_may_fail) {
    for (uint64_t seed = 0; seed < 4; seed++) {
        heap plenty = {0};
        rbk_allocator allocator = heap_allocator(&plenty);
        rbk_mastery *expected = play_game(seed, &allocator, false);
        for (size_t request = 1, requests = plenty.requests; request <= requests; request++) {
            heap scarce = {.fail_at = request};
            allocator = heap_allocator(&scarce);
            rbk_mastery *game = play_game(seed, &allocator, false);
            scarce.fail_at = 0;
            assert_true(are_alike(game, expected));
            rbk_mastery_free(game);
        }
        rbk_mastery_free(expected);
    }
}

TEST(funds_and_speeds_can_be_asked) {
    rbk_mastery *game;
    int32_t reserve, memory;
    uint32_t speed;
    assert_ok(rbk_mastery_new(NULL, NULL, &game, NULL));
    uint32_t ember = lay(game, "Ember", RBK_ZONE_HAND), well = lay(game, "Well", RBK_ZONE_FIELD);
    lay(game, "Ember", RBK_ZONE_GRAVEYARD);
    lay(game, "Ember", RBK_ZONE_GRAVEYARD);
    assert_ok(rbk_mastery_get_funds(game, A, 0, &reserve, &memory));
    assert_int_equal(reserve, 2);
    assert_int_equal(memory, 2);
    assert_ok(rbk_mastery_get_funds(game, A, ember, &reserve, NULL));
    assert_int_equal(reserve, 3);
    assert_ok(rbk_mastery_get_speed(game, ember, 0, &speed));
    assert_int_equal(speed, RBK_SPEED_FAST);
    assert_ok(rbk_mastery_get_speed(game, well, 0, &speed));
    assert_int_equal(speed, RBK_SPEED_SLOW);

    assert_int_equal(rbk_mastery_get_funds(game, 3, 0, NULL, NULL), RBK_INVALID_ARGUMENT);
    assert_int_equal(rbk_mastery_get_funds(game, A, 99, NULL, NULL), RBK_STALE);
    assert_int_equal(rbk_mastery_get_speed(game, ember, 99, &speed), RBK_STALE);
    assert_int_equal(rbk_mastery_get_speed(NULL, ember, 0, &speed), RBK_INVALID_ARGUMENT);
    assert_int_equal(rbk_mastery_play(NULL, A, ember, 0, NULL), RBK_INVALID_ARGUMENT);
    assert_int_equal(rbk_mastery_play(game, 0, ember, 0, NULL), RBK_INVALID_ARGUMENT);
    assert_int_equal(rbk_mastery_play(game, A, 99, 0, NULL), RBK_STALE);
    assert_int_equal(rbk_mastery_play(game, A, ember, 99, NULL), RBK_STALE);
    rbk_mastery_free(game);
}

TEST(costs_that_cannot_do_what_they_say_are_refused) {
    static const char *const LINES[] = {
        "ability P adds cost to self",
        "ability P pays 1 by resting self do as cost do mill 1",
        "ability P pays 1 by banishing your cards in hand",
        "ability P permits self from graveyard costs 1 without paying",
        "ability P permits self from graveyard bottom",
        "ability P permits self from graveyard do mill 1",
        "ability P changes power of self by 1 to activate",
        "resolves do unless you pay 1 do as cost do mill 1",
        "resolves do play self paying"};
    for (size_t i = 0; i < sizeof LINES / sizeof *LINES; i++) {
        char text[200];
        rbk_cards *compiled;
        rbk_error error = {.size = sizeof error};
        snprintf(text, sizeof text, "define card Odd do %s", LINES[i]);
        assert_int_equal(rbk_cards_compile(text, strlen(text), 0, NULL, &compiled, &error),
                         RBK_UNREADABLE);
        assert_string_equal(error.reason, i < 5 || i == 6 ? "bad-ability" : "misplaced");
    }
}

static void too_many_cost_blocks_are_refused_by_name(void **state) {
    (void)state;
    static const char TOLL[] =
        "define card Toll ally cost 0 life 1 do\n"
        "    ability Levy adds cost to your cards in hand do as cost do pay 0\n"
        "end\n";
    rbk_cards *tolls;
    rbk_mastery *game;
    uint32_t card;
    rbk_error error = {.size = sizeof error};
    assert_ok(rbk_cards_compile(TOLL, sizeof TOLL - 1, 0, NULL, &tolls, NULL));
    assert_ok(rbk_mastery_new(NULL, NULL, &game, NULL));
    rbk_card on_field = {.size = sizeof on_field, .owner = A, .zone = RBK_ZONE_FIELD};
    assert_ok(rbk_mastery_add_defined_card(
        game, tolls, "Toll", SIZED(rbk_card, .owner = A, .zone = RBK_ZONE_HAND), &card, NULL));
    for (int i = 0; i < RBK_MASTERY_MAX_COSTS; i++)
        assert_ok(rbk_mastery_add_defined_card(game, tolls, "Toll", &on_field, NULL, NULL));
    assert_ok(rbk_mastery_check_play(game, A, card, 0, NULL));

    assert_ok(rbk_mastery_add_defined_card(game, tolls, "Toll", &on_field, NULL, NULL));
    assert_int_equal(rbk_mastery_check_play(game, A, card, 0, &error), RBK_LIMIT);
    assert_non_null(strstr(error.message, "8 cost blocks"));
    rbk_mastery_free(game);
    rbk_cards_free(tolls);
}

int main(void) {
    rbk_error error = {.size = sizeof error};
    if (rbk_cards_compile(TEXT, sizeof TEXT - 1, 0, NULL, &cards, &error) != RBK_OK) {
        puts(error.message);
        return 1;
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_listed_play_is_completed_whatever_the_answers),
        cmocka_unit_test(a_play_can_be_viewed_and_saved_at_every_decision),
        cmocka_unit_test(every_allocation_in_a_play_may_fail),
        cmocka_unit_test(funds_and_speeds_can_be_asked),
        cmocka_unit_test(costs_that_cannot_do_what_they_say_are_refused),
        cmocka_unit_test(too_many_cost_blocks_are_refused_by_name),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    rbk_cards_free(cards);
    return failed;
}
