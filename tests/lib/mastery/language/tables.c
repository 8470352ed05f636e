/* Compiled cards on a table: who outlives whom, what a save or view holds, and texts without end.
 */
#include "support/allocator.h"
#include "support/card_texts.h"
#include "support/host.h"
#include "support/invariants.h"

#include <stdio.h>

static uint32_t play_defined(const rbk_cards *cards, const char *card_name) {
    return PUSH(.kind = RBK_ENTRY_CARD,
                .source = lay_defined(table, cards, card_name, A, RBK_ZONE_HAND));
}

static bool save_holds(const rbk_mastery *saved, const char *words) {
    save made = save_of(saved);
    bool holds = false;
    for (size_t at = 0; at + strlen(words) <= made.size; at++)
        holds |= memcmp(made.bytes + at, words, strlen(words)) == 0;
    free(made.bytes);
    return holds;
}

static bool view_holds(uint32_t viewer, const char *words) {
    rbk_mastery *view;
    assert_ok(rbk_mastery_view(table, viewer, &view, NULL));
    bool holds = save_holds(view, words);
    rbk_mastery_free(view);
    return holds;
}

TEST(one_text_serves_table_after_table) {
    rbk_cards *cards = sample_cards();
    for (int game = 0; game < 3; game++) {
        start_as_rai(0);
        /* The same words get other numbers on each table. */
        name(game ? "Wisp" : "Courage");
        play_defined(cards, "Rally");
        settle();
        assert_string_equal(zone_text(A, RBK_ZONE_FIELD), "Rai, Wisp");
        assert_stats(cards_in(A, RBK_ZONE_FIELD).of[1], 3, 3);
    }
    rbk_cards_free(cards);
}

TEST(a_table_and_its_save_need_the_text_no_more_even_for_tokens_and_masteries) {
    rbk_cards *cards = sample_cards();
    start_as_rai(0);
    play_defined(cards, "Rally");
    play_defined(cards, "Herald");
    rbk_cards_free(cards);
    reload_table();
    run();
    answer(RBK_YES);
    assert_int_equal(player_of(A).mastery, name("Canticle"));
    assert_string_equal(zone_text(A, RBK_ZONE_FIELD), "Rai, Herald, Wisp");
}

TEST(a_save_holds_the_text_that_it_can_reach_and_no_other) {
    rbk_cards *cards = sample_cards();
    start_as_rai(0);
    lay_defined(table, cards, "Rally", A, RBK_ZONE_DECK);
    assert_true(save_holds(table, "summon Wisp with 1 buff"));
    assert_true(save_holds(table, "ability Fade triggers on die of self do recover 1"));
    assert_false(save_holds(table, "Shard"));
    assert_false(save_holds(table, "Canticle"));
    rbk_cards_free(cards);
}

TEST(a_view_holds_no_word_of_a_hidden_card_or_of_what_it_would_bring) {
    static const char *const SECRETS[] = {"Rally",  "Wisp",     "Courage",
                                          "Herald", "Canticle", "verse"};
    rbk_cards *cards = sample_cards();
    start_as_rai(0);
    lay_defined(table, cards, "Rally", A, RBK_ZONE_HAND);
    lay_defined(table, cards, "Herald", A, RBK_ZONE_MEMORY);
    lay_defined(table, cards, "Shard", A, RBK_ZONE_DECK);
    for (size_t i = 0; i < COUNT_OF(SECRETS); i++) {
        assert_false(view_holds(B, SECRETS[i]));
        assert_false(view_holds(RBK_MASTERY_SPECTATOR, SECRETS[i]));
    }
    assert_true(view_holds(A, "Rally"));
    assert_false(view_holds(A, "Shard"));
    rbk_cards_free(cards);
}

TEST(a_view_works_out_the_stats_that_a_text_gives) {
    rbk_cards *cards = sample_cards();
    start_as_rai(0);
    uint32_t alias = card_of(lay_defined(table, cards, "Guard", A, RBK_ZONE_FIELD)).alias;
    lay_defined(table, cards, "Herald", A, RBK_ZONE_FIELD);
    lay_omen((rbk_card){.cost = 1});
    lay_omen((rbk_card){.cost = 3});
    become_view(B);
    reload_table();
    assert_stats(alias, 3, 5);
    rbk_cards_free(cards);
}

TEST(a_card_dies_when_a_condition_in_a_text_takes_its_life) {
    rbk_cards *cards = sample_cards();
    start_as_rai(0);
    lay_defined(table, cards, "Herald", A, RBK_ZONE_FIELD);
    uint32_t own = ALLY(.owner = A), foe = CARD(.owner = B, .types = {RBK_NAME_ALLY}, .life = 1);
    DO(.kind = RBK_EVENT_DAMAGE, .card = own, .amount = 2);
    assert_zone(own, "field");
    DO(.kind = RBK_EVENT_REST, .card = own);
    assert_zone(own, "graveyard");

    DO(.kind = RBK_EVENT_BEGIN_TURN);
    DO(.kind = RBK_EVENT_REST, .card = foe);
    assert_zone(foe, "field");
    DO(.kind = RBK_EVENT_BEGIN_TURN);
    assert_zone(foe, "graveyard");
    rbk_cards_free(cards);
}

TEST(a_refused_card_leaves_no_trace_of_its_text) {
    rbk_cards *cards = sample_cards(), *other = compiled("define card Wisp ally life 9");
    const rbk_card *details = SIZED(rbk_card, .owner = A);
    start_as_rai(0);
    lay_defined(table, other, "Wisp", A, RBK_ZONE_HAND);
    save before = save_of(table);
    assert_refused(rbk_mastery_add_defined_card(table, cards, "Rally", details, NULL, &error),
                   RBK_ILLEGAL_ACTION, "already-defined");
    assert_refused(rbk_mastery_add_defined_card(table, cards, "Canticle", details, NULL, &error),
                   RBK_ILLEGAL_ACTION, "mastery-card");
    rbk_error unknown = {.size = sizeof unknown};
    assert_status(rbk_mastery_add_defined_card(table, cards, "Shrad", details, NULL, &unknown),
                  RBK_STALE);
    assert_non_null(strstr(unknown.message, "'Shard'"));
    assert_true(matches_save(table, before));
    free(before.bytes);

    rbk_cards_free(cards);
    rbk_cards_free(other);
}

TEST(a_real_zero_replaces_a_printed_stat_and_a_plain_zero_keeps_it) {
    static const char TEXT[] = "define card Golem ally cost 3 power 2 life 4";
    rbk_cards *cards;
    uint32_t id;
    assert_ok(rbk_cards_compile(TEXT, strlen(TEXT), 0, NULL, &cards, NULL));
    assert_ok(rbk_mastery_add_defined_card(
        table, cards, "Golem",
        SIZED(rbk_card, .owner = A, .cost = RBK_ZERO_STAT, .power = RBK_ZERO_STAT), &id, NULL));
    assert_stats(id, 0, 4);
    assert_int_equal(stats_of(id).cost, 0);
    rbk_cards_free(cards);
}

TEST(a_loaded_mastery_is_refused_in_a_deck_list) {
    rbk_cards *cards = sample_cards();
    start_as_rai(0);
    assert_ok(rbk_mastery_check_deck_card(table, RBK_DECK_MAIN, "Canticle", NULL));
    for (int times = 0; times < 2; times++)
        assert_ok(rbk_mastery_load_masteries(table, cards, NULL));
    assert_refused(rbk_mastery_check_deck_card(table, RBK_DECK_MAIN, "Canticle", &error),
                   RBK_ILLEGAL_ACTION, "mastery-card");
    rbk_cards_free(cards);
}

TEST(the_host_serves_its_own_abilities_beside_a_text) {
    rbk_cards *cards = sample_cards();
    start_as_rai(0);
    TRIGGER(.controller = A, .event = RBK_EVENT_ENTER, .label = name("Welcome"), .tag = DRAWS_ONE);
    play_defined(cards, "Rally");
    assert_string_equal(settle(), "Welcome");
    assert_int_equal(count_in(RBK_ZONE_HAND), 1);
    rbk_cards_free(cards);
}

TEST(a_hand_off_has_its_number_and_its_reply_decides_what_follows) {
    rbk_cards *cards = sample_cards();
    for (uint32_t is_done = 0; is_done <= 1; is_done++) {
        start_as_rai(RBK_MASTERY_AUTO_PASS);
        lay_omens(1);
        PUSH(.kind = RBK_ENTRY_CARD, .mode = 1,
             .source = lay_defined(table, cards, "Foresee", A, RBK_ZONE_HAND));
        step_to("hand-off");
        reload_table();
        step_to("hand-off");
        rbk_event reply = stop_event();
        assert_int_equal(last_stop.label, name("Glimpse"));
        assert_int_equal(reply.amount, 3);
        reply.flags |= is_done ? 0 : RBK_FLAG_FAILED;
        assert_ok(rbk_mastery_reply(table, &reply, NULL));
        step_to("idle");
        assert_int_equal(count_in(RBK_ZONE_HAND), is_done);
    }
    rbk_cards_free(cards);
}

TEST(no_text_runs_for_ever_and_the_table_goes_on) {
    static const char *const ENDLESS[] = {
        "repeat 1000000 do repeat 1000000 do repeat 1000000 do let x be 1",
        "repeat 1000000 do repeat 1000000 do draw 0",
        "repeat 1000000 do summon Test",
        "repeat 1000000 do reflexive More do draw 0",
        "repeat 1000000 do ability More is static",
        "ability Again triggers on custom do announce Again\nannounce Again",
        "repeat 1000000 do let x be count of cards where count of cards is 1",
    };
    for (size_t i = 0; i < COUNT_OF(ENDLESS); i++) {
        char text[256];
        (void)snprintf(text, sizeof text, "define card Test do\nresolves do\n%s\nend\nend",
                       ENDLESS[i]);
        rbk_cards *cards = compiled(text);
        start_as_rai(RBK_MASTERY_AUTO_PASS);
        play_defined(cards, "Test");
        step_to("limit");
        rbk_mastery_clear_events(table);
        reload_table();
        rbk_cards_free(cards);
    }
}

TEST(nor_do_the_conditions_and_amounts_of_ever_more_abilities) {
    static const char *const COSTLY[] = {
        "triggers on move when count of cards is 0 do draw 1",
        "changes life of each ally by count of allies where life of it is at least 1",
    };
    for (size_t i = 0; i < COUNT_OF(COSTLY); i++) {
        char text[256];
        (void)snprintf(text, sizeof text,
                       "define card Test ally life 1 do\nresolves do repeat 2000 do summon Test\n"
                       "ability Costly %s\nend",
                       COSTLY[i]);
        rbk_cards *cards = compiled(text);
        start_as_rai(RBK_MASTERY_AUTO_PASS);
        play_defined(cards, "Test");
        step_to("limit");
        assert_int_equal(last_stop.cause, RBK_CAUSE_ENDLESS_LOOP);
        rbk_cards_free(cards);
    }
}

TEST(a_card_named_like_a_word_of_scripts_survives_a_save) {
    rbk_cards *cards = compiled("define card Class ally life 2");
    start_as_rai(0);
    uint32_t unit = lay_defined(table, cards, "Class", A, RBK_ZONE_FIELD);
    reload_table();
    assert_stats(unit, 0, 2);
    rbk_cards_free(cards);
}

TEST(every_allocation_in_laying_out_may_fail_and_leave_the_table_as_it_was) {
    static const char *const NAMES[] = {"Herald", "Rally", "Warden", "Herald", "Tithe"};
    rbk_cards *cards = sample_cards();
    rbk_mastery *expected = NULL;
    size_t failures = 0;
    for (size_t request = 0; request <= failures + 1; request++) {
        heap memory = {0};
        rbk_allocator allocator = heap_allocator(&memory);
        rbk_mastery *laid;
        assert_ok(rbk_mastery_new(NULL, &allocator, &laid, NULL));
        memory.fail_at = request ? memory.requests + request : 0;
        for (size_t i = 0; i < COUNT_OF(NAMES);) {
            save before = save_of(laid);
            rbk_status status = rbk_mastery_add_defined_card(
                laid, cards, NAMES[i], SIZED(rbk_card, .owner = A), NULL, NULL);
            assert_true(status == RBK_OK ||
                        (status == RBK_OUT_OF_MEMORY && matches_save(laid, before)));
            failures += status != RBK_OK;
            i += status == RBK_OK;
            free(before.bytes);
        }
        expected = expected ? expected : reloaded(laid);
        assert_true(are_alike(laid, expected));
        rbk_mastery_free(laid);
        assert_int_equal(memory.bytes, 0);
    }
    assert_true(failures > 10);
    rbk_mastery_free(expected);
    rbk_cards_free(cards);
}

TEST(a_first_instruction_that_lacks_memory_leaves_the_table_as_it_was_or_busy) {
    rbk_cards *cards = compiled("define card Test do resolves do choose x up to 9000");
    heap memory = {0};
    rbk_allocator allocator = heap_allocator(&memory);
    rbk_mastery *guest;
    rbk_entry entry = {.size = sizeof entry, .kind = RBK_ENTRY_CARD};
    rbk_stop stop = {.size = sizeof stop};
    uint32_t flags = RBK_MASTERY_GUEST, id;
    assert_ok(
        rbk_mastery_new(SIZED(rbk_mastery_options, .flags = flags), &allocator, &guest, NULL));
    entry.source = lay_defined(guest, cards, "Test", A, RBK_ZONE_HAND);
    assert_ok(rbk_mastery_push(guest, &entry, &id, NULL));
    assert_ok(rbk_mastery_step(guest, &stop, NULL));
    assert_ok(rbk_mastery_resolve(guest, id, NULL));
    save before = save_of(guest);
    memory.fail_at = memory.requests + 1;
    if (rbk_mastery_step(guest, &stop, NULL) == RBK_OK)
        assert_int_equal(stop.kind, RBK_STOP_BUSY);
    else
        assert_true(matches_save(guest, before));
    assert_ok(rbk_mastery_step(guest, &stop, NULL));
    assert_int_equal(stop.kind, RBK_STOP_DECISION);
    free(before.bytes);
    rbk_mastery_free(guest);
    rbk_cards_free(cards);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_text_serves_table_after_table),
        cmocka_unit_test(a_table_and_its_save_need_the_text_no_more_even_for_tokens_and_masteries),
        cmocka_unit_test(a_save_holds_the_text_that_it_can_reach_and_no_other),
        cmocka_unit_test(a_view_holds_no_word_of_a_hidden_card_or_of_what_it_would_bring),
        cmocka_unit_test(a_view_works_out_the_stats_that_a_text_gives),
        cmocka_unit_test(a_card_dies_when_a_condition_in_a_text_takes_its_life),
        cmocka_unit_test(a_refused_card_leaves_no_trace_of_its_text),
        table_test(a_real_zero_replaces_a_printed_stat_and_a_plain_zero_keeps_it),
        cmocka_unit_test(a_loaded_mastery_is_refused_in_a_deck_list),
        cmocka_unit_test(the_host_serves_its_own_abilities_beside_a_text),
        cmocka_unit_test(a_hand_off_has_its_number_and_its_reply_decides_what_follows),
        cmocka_unit_test(no_text_runs_for_ever_and_the_table_goes_on),
        cmocka_unit_test(nor_do_the_conditions_and_amounts_of_ever_more_abilities),
        cmocka_unit_test(a_card_named_like_a_word_of_scripts_survives_a_save),
        cmocka_unit_test(every_allocation_in_laying_out_may_fail_and_leave_the_table_as_it_was),
        cmocka_unit_test(a_first_instruction_that_lacks_memory_leaves_the_table_as_it_was_or_busy),
    };
    return cmocka_run_group_tests(tests, NULL, clear_table);
}
