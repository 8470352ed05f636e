/* Golden saves, damaged saves, and copies made when memory runs out. */
#include "support/allocator.h"
#include "support/card_texts.h"
#include "support/files.h"
#include "support/host.h"
#include "support/invariants.h"
#include "support/random_host.h"

/* Alice has accepted the recycling, and must now order g1 and g2 under d1, d2 and d3. */
static void play_to_mid_decision(void) {
    lay_champion("Alice, Distorted Queen", 1, RBK_ZONE_FIELD);
    uint32_t rival = lay_champion("Kongming, Wayward Maven", 2, RBK_ZONE_FIELD);
    lay_mastery(2, RBK_NAME_SHIFTING_CURRENTS);
    const char *const cards[] = {"d1", "d2", "d3", "g1", "g2"};
    for (size_t i = 0; i < COUNT_OF(cards); i++)
        lay_ally(cards[i], 1, i < 3 ? RBK_ZONE_DECK : RBK_ZONE_GRAVEYARD);
    ABILITY(.kind = RBK_ABILITY_ADD, .event = RBK_EVENT_DAMAGE, .holder = rival, .amount = -1);
    ACT(.kind = RBK_EVENT_GAIN_MASTERY, .player = 1, .mastery = RBK_NAME_PHANTASMAGORIA);
    ACT(.kind = RBK_EVENT_ADD_COUNTERS, .player = 1, .counter = RBK_NAME_HAUNT, .amount = 2);
    ACT(.kind = RBK_EVENT_DAMAGE, .card = rival, .amount = 4);
    ACT(.kind = RBK_EVENT_END_PHASE);
    step_to_decision("yes-no", 1);
    choose_as(1, RBK_YES);
    step_to_decision("order-cards", 1);
}

static void load_golden(const char *file) {
    save golden;
    golden.bytes = (unsigned char *)read_data(file, &golden.size);
    new_table(5, RBK_MASTERY_GUEST);
    assert_ok(rbk_mastery_load_save(table, golden.bytes, golden.size, NULL));
    free(golden.bytes);
}

TEST(the_golden_save_goes_on_from_the_middle_of_its_decision) {
    load_golden("golden/mastery-decision-1.save");
    uint32_t order[2];
    assert_ok(rbk_mastery_list_options(table, order, 2, NULL));
    assert_ok(rbk_mastery_answer(table, 1, (uint32_t[]){order[1], order[0]}, 2, NULL));
    step_to("idle");
    assert_string_equal(zone_text(1, RBK_ZONE_DECK), "d3, g2, g1");
    assert_string_equal(zone_text(1, RBK_ZONE_GRAVEYARD), "d1, d2");
    assert_int_equal(card_of(player_of(2).champion).damage, 3);
}

TEST(a_save_that_holds_no_phase_is_in_the_one_that_its_log_began) {
    rbk_turn now = {.size = sizeof now};
    load_golden("golden/mastery-decision-1.save");
    assert_ok(rbk_mastery_get_turn(table, &now));
    assert_int_equal(now.phase, RBK_PHASE_END);
    assert_int_equal(now.next_phase, 0);

    load_golden("golden/mastery-slips-2.save");
    assert_ok(rbk_mastery_get_turn(table, &now));
    assert_int_equal(now.phase, RBK_PHASE_MAIN);
}

TEST(the_golden_view_loads_as_a_view) {
    load_golden("golden/mastery-view-1.save");
    assert_true(table_state().is_view);
    assert_int_equal(table_state().viewer, 2);
    assert_int_equal(rbk_mastery_count_cards(table, 1, RBK_ZONE_DECK), 3);
    assert_int_equal(rbk_mastery_find_name(table, "d1"), 0);
}

/*
 * Spark, in A's hand, has `subtype Spell cots 2` and `each oposing unit`. A script has handed off
 * the first of its host's commands, and the next is `if colour of Golem is grey do put 2 shen on
 * Spark`.
 */
TEST(a_save_with_slips_in_its_texts_keeps_their_meaning) {
    load_golden("golden/mastery-slips-2.save");
    uint32_t spark = cards_in(A, RBK_ZONE_HAND).of[0];
    assert_true(rbk_mastery_card_is(table, spark, name("cots")));
    assert_ok(rbk_mastery_reply(table, NULL, NULL));
    step_to("hand-off");
    assert_int_equal(last_stop.tag, 103);
    assert_ok(rbk_mastery_reply(table, SIZED(rbk_event, .amount = 1), NULL));
    step_to("hand-off");
    assert_int_equal(rbk_mastery_count_counters(table, RBK_ON_CARD, spark, name("shen")), 2);
}

/*
 * Rai is attacking with Sword and Slash, Shard is stacked with Squire as its target, and Tithe is
 * in the middle of its loops: A has discarded, and must say how many cards to mill.
 */
TEST(the_golden_save_of_format_2_goes_on_from_the_middle_of_a_text) {
    load_golden("golden/mastery-text-2.save");
    assert_int_equal(table_state().flags,
                     RBK_MASTERY_CARD_RULES | RBK_MASTERY_AUGUST_2026 | RBK_MASTERY_REASONS);
    static const uint32_t MILLED[][2] = {{A, 1}, {A, 0}, {B, 2}, {B, 1}};
    for (size_t i = 0; i < COUNT_OF(MILLED); i++) {
        step_to_decision("numbers", MILLED[i][0]);
        choose(MILLED[i][1]);
    }
    settle();
    assert_string_equal(zone_text(A, RBK_ZONE_HAND), "h1");
    assert_int_equal(cards_in(A, RBK_ZONE_DECK).count, DECK_SIZE - 1);
    assert_int_equal(cards_in(B, RBK_ZONE_DECK).count, DECK_SIZE - 3);
    assert_string_equal(zone_text(B, RBK_ZONE_FIELD), "Rival");
    assert_int_equal(sheen(), 2);

    PLAY(.kind = RBK_EVENT_COMBAT_DAMAGE);
    assert_int_equal(damage(B), 5);
    assert_int_equal(sheen_on(champion(B)), 1);
}

TEST(the_golden_view_of_format_2_has_its_decision_and_no_hidden_text) {
    load_golden("golden/mastery-view-2.save");
    assert_int_equal(table_state().viewer, A);
    assert_ids(options(), 0, 1, 2);
    assert_int_equal(attack().power, 5);
    assert_int_equal(card_of(targets_of(top().id).of[0]).name, name("Squire"));
    assert_int_equal(rbk_mastery_find_name(table, "Rally"), 0);
}

TEST(damaged_newer_and_foreign_saves_get_different_errors_and_change_nothing) {
    enum {
        SYSTEM_AT = 4,
        FORMAT_AT = 5
    };
    play_to_mid_decision();
    save sound = save_of(table), bad = save_of(table);
    assert_refused(rbk_mastery_load_save(table, bad.bytes, bad.size - 1, &error), RBK_CORRUPT_SAVE,
                   "checksum");
    bad.bytes[FORMAT_AT]++;
    reseal_save(bad.bytes, bad.size);
    assert_refused(rbk_mastery_load_save(table, bad.bytes, bad.size, &error), RBK_NEWER_SAVE,
                   "newer-save");
    bad.bytes[SYSTEM_AT] = RBK_SYSTEM_SASHAY;
    reseal_save(bad.bytes, bad.size);
    assert_refused(rbk_mastery_load_save(table, bad.bytes, bad.size, &error), RBK_WRONG_SYSTEM,
                   "wrong-system");
    for (size_t size = 10; size < sound.size; size++) {
        memcpy(bad.bytes, sound.bytes, size);
        reseal_save(bad.bytes, size);
        assert_refused(rbk_mastery_load_save(table, bad.bytes, size, &error), RBK_CORRUPT_SAVE,
                       "contents");
    }
    assert_true(matches_save(table, sound));
    free(sound.bytes);
    free(bad.bytes);
}

/* Returns how many of the forgeries were refused. */
static size_t forge_every_byte(save sound) {
    size_t refused = 0;
    for (size_t at = 6; at + 4 < sound.size; at++) {
        unsigned char was = sound.bytes[at];
        const unsigned char values[] = {was ? 0 : 1, (unsigned char)(was + 2)};
        for (size_t i = 0; i < COUNT_OF(values); i++) {
            sound.bytes[at] = values[i];
            reseal_save(sound.bytes, sound.size);
            if (rbk_mastery_load_save(table, sound.bytes, sound.size, NULL) != RBK_OK) {
                refused++;
                continue;
            }
            dice d = {.seed = at};
            for (int call = 0; call < 12; call++)
                call_at_random(table, &d, NULL);
            assert_string_equal(broken_invariant(table), "");
        }
        sound.bytes[at] = was;
    }
    free(sound.bytes);
    return refused;
}

TEST(a_save_with_any_byte_forged_is_refused_or_safe_to_play_on) {
    play_to_mid_decision();
    assert_true(forge_every_byte(save_of(table)) > 100);

    /* This one has a definition, a wound, a candidate trigger and an event still to be matched. */
    new_table(2, 0);
    uint32_t unit = lay_ally("Squire", 1, RBK_ZONE_FIELD);
    assert_ok(rbk_mastery_define(table, SIZED(rbk_definition, .name = name("Own")), NULL));
    TRIGGER(.mastery = name("Own"), .event = RBK_EVENT_MOVE, .flags = RBK_ABILITY_FLAG_CONDITIONAL);
    lay_mastery(1, name("Own"));
    ACT(.kind = RBK_EVENT_DAMAGE, .card = unit, .amount = 2);
    step_to("confirm");
    assert_true(forge_every_byte(save_of(table)) > 100);
}

TEST(a_forged_save_of_a_play_or_of_the_history_is_refused_or_safe_to_play_on) {
    rbk_cards *cards = compiled(
        "define card Heir ally cost 0 life 1 do\n"
        "ability Due changes price of self by count of die only with price at most 9 this turn\n"
        "end\n");
    uint32_t heir = lay_defined(table, cards, "Heir", A, RBK_ZONE_HAND);
    rbk_cards_free(cards);
    destroy(lay_ally("Squire", B, RBK_ZONE_FIELD));
    lay_ally("Coin", A, RBK_ZONE_HAND);
    assert_ok(rbk_mastery_play(table, A, heir, 0, NULL));
    assert_true(forge_every_byte(save_of(table)) > 100);
}

typedef rbk_status copier(rbk_mastery *from, rbk_mastery **copy);

static rbk_status by_clone(rbk_mastery *from, rbk_mastery **copy) {
    return rbk_mastery_clone(from, copy, NULL);
}

static rbk_status by_view(rbk_mastery *from, rbk_mastery **copy) {
    return rbk_mastery_view(from, 1, copy, NULL);
}

static rbk_status by_loading(rbk_mastery *from, rbk_mastery **copy) {
    save saved = save_of(from);
    rbk_status status = rbk_mastery_load_save(from, saved.bytes, saved.size, NULL);
    free(saved.bytes);
    *copy = NULL;
    return status;
}

TEST(making_cloning_viewing_and_loading_survive_every_failed_allocation) {
    heap memory = {0};
    rbk_allocator allocator = heap_allocator(&memory);
    clear_table(NULL);
    for (size_t request = 1; request <= 2; request++) {
        memory.fail_at = memory.requests + request;
        assert_refused(rbk_mastery_new(NULL, &allocator, &table, &error), RBK_OUT_OF_MEMORY,
                       "out-of-memory");
        assert_int_equal(memory.bytes, 0);
    }
    rbk_mastery_options options = {.size = sizeof options, .flags = RBK_MASTERY_AUTO_PASS};
    assert_ok(rbk_mastery_new(&options, &allocator, &table, NULL));
    play_to_mid_decision();
    save before = save_of(table);
    copier *const copiers[] = {by_clone, by_view, by_loading};
    for (size_t i = 0; i < COUNT_OF(copiers); i++) {
        rbk_mastery *copy = NULL;
        size_t bytes = memory.bytes, request = 0;
        for (;;) {
            memory.fail_at = memory.requests + ++request;
            rbk_status status = copiers[i](table, &copy);
            assert_true(matches_save(table, before));
            if (status == RBK_OK)
                break;
            assert_status(status, RBK_OUT_OF_MEMORY);
            assert_int_equal(memory.bytes, bytes);
        }
        assert_true(request > 2);
        rbk_mastery_free(copy);
    }
    free(before.bytes);
    clear_table(NULL);
    assert_int_equal(memory.bytes, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        table_test(the_golden_save_goes_on_from_the_middle_of_its_decision),
        table_test(a_save_that_holds_no_phase_is_in_the_one_that_its_log_began),
        table_test(the_golden_view_loads_as_a_view),
        table_test(a_save_with_slips_in_its_texts_keeps_their_meaning),
        table_test(the_golden_save_of_format_2_goes_on_from_the_middle_of_a_text),
        table_test(the_golden_view_of_format_2_has_its_decision_and_no_hidden_text),
        table_test(damaged_newer_and_foreign_saves_get_different_errors_and_change_nothing),
        table_test(a_save_with_any_byte_forged_is_refused_or_safe_to_play_on),
        table_test(a_forged_save_of_a_play_or_of_the_history_is_refused_or_safe_to_play_on),
        table_test(making_cloning_viewing_and_loading_survive_every_failed_allocation),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
