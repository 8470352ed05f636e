/* Seeded random games. Each test names the seed and the call at which it failed. */
#include "support/allocator.h"
#include "support/card_texts.h"
#include "support/invariants.h"
#include "support/random_host.h"
#include "support/test.h"

#define assert_at(claim) assert_sound((claim) ? "" : #claim)
#define assert_sound(fault)                                                                        \
    do {                                                                                           \
        const char *fault_ = (fault);                                                              \
        if (*fault_)                                                                               \
            fail_msg("seed %d, call %d: %s", seed, call, fault_);                                  \
    } while (0)

enum {
    CALLS = 400,
    KINDS = 256 /* Above every kind of event. */
};

static rbk_cards *sample;

/* Every other game is played with cards that are written as text. */
static dice dice_for(int seed) {
    return (dice){.seed = seed, .cards = seed % 2 ? sample : NULL};
}

/* The key of a kind that has not been seen, or the empty text. */
static const char *unseen(const bool *seen, const char *(*key_of)(int32_t kind)) {
    for (int kind = 0; kind < KINDS; kind++)
        if (!seen[kind] && strcmp(key_of(kind), "unknown") != 0)
            return key_of(kind);
    return "";
}

TEST(random_play_keeps_the_invariants_and_meets_every_event_and_stop) {
    /* Only abilities name the kind `play`. The log has `activate` or `materialize` for it. */
    bool saw_event[KINDS] = {[RBK_EVENT_PLAY] = true}, saw_stop[KINDS] = {0};
    /* Some kinds are rare, so it plays on until it has met them. */
    for (int seed = 0; seed < 100 || (seed < 1000 && (*unseen(saw_event, rbk_event_key) ||
                                                      *unseen(saw_stop, rbk_stop_key)));
         seed++) {
        dice d = dice_for(seed);
        rbk_mastery *table = deal_table(&d, NULL);
        for (int call = 0; call < CALLS && !is_over(table); call++) {
            call_at_random(table, &d, NULL);
            assert_sound(broken_invariant(table));
            if (call % 16 == 0)
                assert_sound(broken_view(table, roll(&d, 3)));
            rbk_stop stop = {.size = sizeof stop};
            rbk_event event = {.size = sizeof event};
            assert_ok(rbk_mastery_get_stop(table, &stop));
            saw_stop[stop.kind] = true;
            rbk_player decider = {.size = sizeof decider};
            rbk_mastery_get_player(table, stop.player, &decider);
            assert_at(stop.kind != RBK_STOP_DECISION || !decider.has_lost);
            for (uint32_t i = 0; rbk_mastery_get_event(table, i, &event) == RBK_OK; i++)
                saw_event[event.kind] = true;
            rbk_mastery_clear_events(table);
        }
        rbk_mastery_free(table);
    }
    assert_string_equal(unseen(saw_event, rbk_event_key), "");
    assert_string_equal(unseen(saw_stop, rbk_stop_key), "");
}

TEST(a_table_cloned_or_saved_at_every_stop_goes_on_identically) {
    for (int seed = 200; seed < 215; seed++) {
        dice d = dice_for(seed);
        rbk_mastery *table = deal_table(&d, NULL), *copy = reloaded(table);
        for (int call = 0; call < CALLS && !is_over(table); call++) {
            rbk_mastery *next = NULL;
            if (seed % 3)
                next = reloaded(copy);
            else
                assert_ok(rbk_mastery_clone(copy, &next, NULL));
            assert_at(next);
            rbk_mastery_free(copy);
            copy = next;
            dice same = d;
            assert_at(call_at_random(table, &d, NULL) == call_at_random(copy, &same, NULL));
            assert_at(are_alike(table, copy));
            rbk_mastery_clear_events(table);
            rbk_mastery_clear_events(copy);
        }
        rbk_mastery_free(copy);
        rbk_mastery_free(table);
    }
}

/* Skips the reasons, and leaves out the events' numbers, which count them. */
static bool next_deed(const rbk_mastery *table, uint32_t *index, rbk_event *event) {
    do {
        if (rbk_mastery_get_event(table, (*index)++, event) != RBK_OK)
            return false;
    } while (event->kind >= RBK_EVENT_BONUS_LOCKED);
    event->id = event->cause_event = 0;
    return true;
}

TEST(reasons_add_to_the_log_and_change_nothing_else) {
    uint32_t reasons = 0;
    for (int seed = 600; seed < 660; seed++) {
        dice d = dice_for(seed), e = d;
        d.never = e.always = RBK_MASTERY_REASONS;
        rbk_mastery *silent = deal_table(&d, NULL), *telling = deal_table(&e, NULL);
        int call = 0;
        for (; call < CALLS; call++)
            assert_at(call_at_random(silent, &d, NULL) == call_at_random(telling, &e, NULL));
        rbk_event one = {.size = sizeof one}, two = one;
        uint32_t deeds = 0, index = 0, other = 0;
        for (; next_deed(silent, &index, &one); deeds++)
            assert_at(next_deed(telling, &other, &two) && !memcmp(&one, &two, sizeof one));
        assert_at(!next_deed(telling, &other, &two) && deeds == rbk_mastery_count_events(silent));
        reasons += rbk_mastery_count_events(telling) - deeds;
        rbk_mastery_free(silent);
        rbk_mastery_free(telling);
    }
    assert_true(reasons > 30);
}

TEST(a_refusal_gives_a_reason_and_changes_nothing) {
    for (int seed = 300; seed < 315; seed++) {
        dice d = dice_for(seed);
        rbk_mastery *table = deal_table(&d, NULL);
        for (int call = 0; call < CALLS; call++) {
            rbk_mastery *before;
            rbk_error error = {.size = sizeof error};
            assert_ok(rbk_mastery_clone(table, &before, NULL));
            rbk_status status = call_at_random(table, &d, &error);
            assert_at(status == RBK_OK || (status == error.status && *error.reason &&
                                           *error.message && are_alike(table, before)));
            rbk_mastery_free(before);
            rbk_mastery_clear_events(table);
        }
        rbk_mastery_free(table);
    }
}

/* Plays a game in which one request for memory is refused, and the call is then made again. */
static rbk_mastery *play_with_failure(int seed, heap *memory, size_t request) {
    rbk_allocator allocator = heap_allocator(memory);
    dice d = dice_for(seed);
    rbk_mastery *dealt = deal_table(&d, NULL), *table;
    save start = save_of(dealt);
    rbk_mastery_free(dealt);
    /* A loaded table has no room to spare, so it grows as often as any can. */
    assert_ok(rbk_mastery_new(NULL, &allocator, &table, NULL));
    assert_ok(rbk_mastery_load_save(table, start.bytes, start.size, NULL));
    free(start.bytes);
    memory->requests = 0;
    memory->fail_at = request;
    for (int call = 0; call < CALLS; call++) {
        dice again = d;
        bool is_due = memory->requests + 3 >= request && memory->requests < request;
        save before = is_due ? save_of(table) : (save){0};
        rbk_status status = call_at_random(table, &d, NULL);
        if (status == RBK_OUT_OF_MEMORY) {
            assert_at(!is_due || matches_save(table, before));
            d = again;
            assert_at(call_at_random(table, &d, NULL) != RBK_OUT_OF_MEMORY);
        } else if (request && memory->requests >= request && memory->fail_at) {
            rbk_stop stop = {.size = sizeof stop};
            assert_ok(rbk_mastery_get_stop(table, &stop));
            assert_at(stop.kind == RBK_STOP_BUSY);
            assert_ok(rbk_mastery_step(table, &stop, NULL));
        }
        if (memory->requests >= request)
            memory->fail_at = 0;
        free(before.bytes);
    }
    return table;
}

TEST(every_allocation_in_a_game_may_fail_and_the_game_ends_the_same) {
    size_t failures = 0;
    for (int seed = 400; seed < 406; seed++) {
        heap plenty = {0};
        rbk_mastery *expected = play_with_failure(seed, &plenty, 0);
        failures += plenty.requests;
        for (size_t request = 1; request <= plenty.requests; request++) {
            heap scarce = {0};
            rbk_mastery *table = play_with_failure(seed, &scarce, request);
            assert_true(are_alike(table, expected));
            rbk_mastery_free(table);
            assert_int_equal(scarce.bytes, 0);
        }
        rbk_mastery_free(expected);
    }
    assert_true(failures > 80);
}

enum {
    SECRET = 77 /* The tag of the cards in which twins differ. */
};

/* Only one of these brings a token and a mastery to the table with it. */
static const char KNIGHT[] = "define card Knight do resolves do draw 1";
static const char PAGE[] = "define card Steed ally life 1\n"
                           "define mastery Oath do ability Vow is static\n"
                           "define card Page do resolves do repeat 2 do\n"
                           "summon Steed\ngain Oath\nend\n";

/* Gives player 2 hidden cards whose names, types and abilities depend on the twin. */
static void add_secrets(rbk_mastery *table, bool has_texts, bool is_second) {
    static const char *const NAMES[] = {"Knight", "Page", "Squire", "Herald"};
    for (uint16_t i = 0; i < 8; i++) {
        rbk_card card = {.size = sizeof card,
                         .owner = 2,
                         .tag = SECRET,
                         .zone = i < 2 ? RBK_ZONE_MEMORY : RBK_ZONE_DECK,
                         .cost = is_second ? i : 1,
                         .types = {is_second ? RBK_NAME_ALLY : RBK_NAME_SPELL}};
        rbk_ability ability = {
            .size = sizeof ability, .kind = RBK_ABILITY_TRIGGERED, .event = RBK_EVENT_DRAW};
        assert_ok(rbk_mastery_intern(table, NAMES[is_second ? i % 4 : 3], &card.name, NULL));
        rbk_cards *text = has_texts ? compiled(is_second ? PAGE : KNIGHT) : NULL;
        assert_ok(text ? rbk_mastery_add_defined_card(table, text, is_second ? "Page" : "Knight",
                                                      &card, &ability.holder, NULL)
                       : rbk_mastery_add_card(table, &card, &ability.holder, NULL));
        rbk_cards_free(text);
        if (is_second)
            assert_ok(rbk_mastery_add_ability(table, &ability, NULL, NULL));
    }
    rbk_player later = {.size = sizeof later};
    assert_ok(rbk_mastery_get_player(table, 1, &later));
    assert_ok(
        rbk_mastery_intern(table, "A name that comes after the secret ones", &later.name, NULL));
    assert_ok(rbk_mastery_set_player(table, 1, &later, NULL));
}

static bool is_open(uint32_t zone) {
    return zone >= RBK_ZONE_FIELD && (zone <= RBK_ZONE_STACK || zone >= RBK_ZONE_INTENT);
}

static bool is_showing(const rbk_event *event) {
    return (event->kind == RBK_EVENT_MOVE && is_open(event->to)) ||
           event->kind == RBK_EVENT_REVEAL || event->kind == RBK_EVENT_TURN_OVER ||
           (event->kind == RBK_EVENT_LOOK && event->player == 1);
}

/* Whether the rules have shown everyone a card in which the twins differ. */
static bool has_come_to_light(const rbk_mastery *first, const rbk_mastery *second) {
    rbk_event one = {.size = sizeof one}, two = one;
    rbk_card card = {.size = sizeof card};
    for (uint32_t i = 0;
         !rbk_mastery_get_event(first, i, &one) && !rbk_mastery_get_event(second, i, &two); i++)
        if (is_showing(&one) && is_showing(&two) &&
            (one.card != two.card ||
             (!rbk_mastery_get_card(first, one.card, &card) && card.tag == SECRET)))
            return true;
    return false;
}

static bool look_alike(const rbk_mastery *first, const rbk_mastery *second, uint32_t viewer) {
    rbk_mastery *one, *two;
    assert_ok(rbk_mastery_view(first, viewer, &one, NULL));
    assert_ok(rbk_mastery_view(second, viewer, &two, NULL));
    bool alike = are_alike(one, two);
    rbk_mastery_free(one);
    rbk_mastery_free(two);
    return alike;
}

TEST(twins_that_differ_in_hidden_cards_and_orders_look_alike_to_everyone_else) {
    int compared = 0;
    for (int seed = 500; seed < 540; seed++) {
        dice d = dice_for(seed);
        d.is_discreet = true;
        dice e = d;
        rbk_mastery *first = deal_table(&d, NULL), *second = deal_table(&e, NULL);
        assert_ok(rbk_mastery_set_seed(first, (uint64_t)seed, NULL));
        assert_ok(rbk_mastery_set_seed(second, (uint64_t)seed, NULL));
        add_secrets(first, d.cards, false);
        add_secrets(second, d.cards, true);
        e.is_contrary = true;
        assert_false(look_alike(first, second, 2));
        for (int call = 0; call < CALLS && !is_over(first); call++, compared++) {
            rbk_status status = call_at_random(first, &d, NULL),
                       other = call_at_random(second, &e, NULL);
            if (has_come_to_light(first, second))
                break;
            assert_at(status == other && look_alike(first, second, call % 2));
            rbk_mastery_clear_events(first);
            rbk_mastery_clear_events(second);
        }
        rbk_mastery_free(first);
        rbk_mastery_free(second);
    }
    assert_true(compared > 5000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_play_keeps_the_invariants_and_meets_every_event_and_stop),
        cmocka_unit_test(a_table_cloned_or_saved_at_every_stop_goes_on_identically),
        cmocka_unit_test(reasons_add_to_the_log_and_change_nothing_else),
        cmocka_unit_test(a_refusal_gives_a_reason_and_changes_nothing),
        cmocka_unit_test(every_allocation_in_a_game_may_fail_and_the_game_ends_the_same),
        cmocka_unit_test(twins_that_differ_in_hidden_cards_and_orders_look_alike_to_everyone_else),
    };
    sample = sample_cards();
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    rbk_cards_free(sample);
    return failed;
}
