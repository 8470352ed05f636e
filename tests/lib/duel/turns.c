/* The order of play, as a player meets it: in questions, lines and refusals. */
#include "support/card_texts.h"
#include "support/duels.h"
#include "support/test.h"

static rbk_mastery *table;
static rbk_duel *duel;

static uint32_t lay(const char *name, uint16_t owner, uint16_t zone) {
    return lay_defined(table, test_cards(), name, owner, zone);
}

static int set_up(void **fixture) {
    (void)fixture;
    assert_ok(rbk_mastery_new(NULL, NULL, &table, NULL));
    for (uint16_t player = 1; player <= 2; player++) {
        lay("Spirit", player, RBK_ZONE_FIELD);
        for (int i = 0; i < 9; i++)
            lay("Flood", player, RBK_ZONE_DECK);
    }
    return 0;
}

static int tear_down(void **fixture) {
    (void)fixture;
    rbk_mastery_free(table);
    rbk_duel_free(duel);
    duel = NULL;
    return 0;
}

static void start(uint32_t where) {
    assert_ok(rbk_duel_from_table(table, where, &duel, NULL));
}

static void play(const char *start_of_line) {
    play_line(duel, start_of_line);
}

static void pass(int times) {
    while (times--)
        assert_ok(rbk_duel_play_text(duel, "pass", NULL));
}

static const char *question(void) {
    static char line[200];
    assert_ok(rbk_duel_describe_question(duel, line, sizeof line, NULL));
    return line;
}

static uint32_t count(uint32_t player, uint32_t zone) {
    return rbk_mastery_count_cards(rbk_duel_table(duel), player, zone);
}

static rbk_card card(uint32_t id) {
    rbk_card found = {.size = sizeof found};
    assert_ok(rbk_mastery_get_card(rbk_duel_table(duel), id, &found));
    return found;
}

TEST(the_first_turn_starts_in_main_and_the_second_in_draw) {
    uint32_t first = lay("Wolf", 1, RBK_ZONE_FIELD), second = lay("Wolf", 2, RBK_ZONE_FIELD);
    start(RBK_DUEL_START_OPENING);
    assert_string_equal(question(), "Player 1 has Opportunity in their main phase.");
    assert_true(count(1, RBK_ZONE_HAND) == 7 && count(2, RBK_ZONE_HAND) == 7);
    assert_refused(rbk_duel_check_attack(duel, first, &error), RBK_ILLEGAL_MOVE, "first-turn");
    pass(3);
    assert_string_equal(question(), "Player 2 has Opportunity in Player 1's end phase.");
    pass(1);
    assert_string_equal(question(), "Player 2 has Opportunity in their main phase.");
    assert_int_equal(count(2, RBK_ZONE_HAND), 8);
    assert_ok(rbk_duel_check_attack(duel, second, NULL));
    assert_refused(rbk_duel_check_attack(duel, first, &error), RBK_ILLEGAL_MOVE, "not-yours");
    pass(4);
    assert_string_equal(question(), "Player 1 may materialize a card.");
    pass(1);
    assert_string_equal(question(), "Player 1 has Opportunity in their recollection phase.");
}

TEST(an_attack_card_makes_no_attack_in_the_first_turn) {
    uint32_t swing = lay("Swing", 1, RBK_ZONE_HAND);
    start(RBK_DUEL_START_OPENING);
    play("Activate Swing");
    play("Pay with");
    pass(2);
    assert_string_equal(question(), "Player 1 has Opportunity in their main phase.");
    assert_int_equal(card(swing).zone, RBK_ZONE_GRAVEYARD);
}

TEST(a_combat_has_two_windows_and_returns_to_the_main_phase) {
    uint32_t wolf = lay("Wolf", 1, RBK_ZONE_FIELD), twin = lay("Twin", 2, RBK_ZONE_FIELD);
    start(RBK_DUEL_START_MID_GAME);
    play("Attack with Wolf");
    assert_int_equal(info_of(duel).half_made, 1);
    play("Attack their Twin");
    assert_string_equal(question(), "Player 1 has Opportunity before retaliation.");
    pass(2);
    play("Retaliate with Twin");
    assert_string_equal(question(), "Player 1 has Opportunity before combat damage.");
    assert_int_equal(card(twin).zone, RBK_ZONE_FIELD);
    pass(2);
    assert_string_equal(question(), "Player 1 has Opportunity in their main phase.");
    assert_true(card(twin).zone == RBK_ZONE_GRAVEYARD && card(wolf).damage == 1);
    assert_refused(rbk_duel_check_attack(duel, wolf, &error), RBK_ILLEGAL_MOVE, "rested");
    pass(4);
    assert_int_equal(card(wolf).damage, 0);
}

#define assert_stop(player, routine, waivable)                                                     \
    assert_true(rbk_duel_turn(duel) == (player) && info_of(duel).is_routine == (routine) &&        \
                info_of(duel).is_waivable == (waivable))

TEST(standing_orders_leave_the_main_phase_and_the_answers_to_the_opponent) {
    lay("Wolf", 1, RBK_ZONE_FIELD);
    lay("Twin", 2, RBK_ZONE_FIELD);
    lay("Foresee", 2, RBK_ZONE_HAND);
    lay("Flood", 2, RBK_ZONE_HAND);
    start(RBK_DUEL_START_MID_GAME);
    assert_stop(1, 0, 1);
    play("Attack with Wolf");
    assert_stop(1, 0, 0);
    play("Attack their Twin");
    assert_stop(1, 1, 1);
    pass(1);
    assert_stop(2, 0, 1);
    pass(1);
    assert_stop(2, 0, 0);
    play("Do not retaliate");
    pass(3);
    assert_stop(2, 1, 1);
    play("Activate Foresee");
    assert_stop(2, 1, 1);
    pass(1);
    assert_stop(1, 0, 0);
}

TEST(a_unit_that_must_attack_keeps_the_main_phase_from_ending) {
    lay("Berserker", 1, RBK_ZONE_FIELD);
    start(RBK_DUEL_START_MID_GAME);
    assert_refused(rbk_duel_play_text(duel, "pass", &error), RBK_ILLEGAL_MOVE, "must-attack");
    play("Attack with Berserker");
    pass(6);
    assert_string_equal(question(), "Player 1 has Opportunity in their end phase.");
}

TEST(one_card_is_materialized_and_nothing_else_is_played_before_it) {
    uint32_t sword = lay("Sword", 2, RBK_ZONE_MATERIAL), lamp = lay("Lamp", 2, RBK_ZONE_MATERIAL);
    uint32_t foresee = lay("Foresee", 2, RBK_ZONE_HAND), flood = lay("Flood", 2, RBK_ZONE_HAND);
    start(RBK_DUEL_START_MID_GAME);
    pass(4);
    assert_refused(rbk_duel_check_play(duel, foresee, 0, &error), RBK_ILLEGAL_MOVE,
                   "no-opportunity");
    play("Materialize Sword");
    assert_ok(rbk_duel_check_play(duel, foresee, 0, NULL));
    assert_refused(rbk_duel_check_play(duel, flood, 0, &error), RBK_ILLEGAL_MOVE,
                   "element-not-enabled");
    pass(2);
    assert_string_equal(question(), "Player 2 has Opportunity in their recollection phase.");
    assert_int_equal(card(sword).zone, RBK_ZONE_FIELD);
    assert_refused(rbk_duel_check_play(duel, lamp, 0, &error), RBK_ILLEGAL_MOVE, "slow");
}

TEST(the_refusal_of_an_object_tells_of_its_locked_ability) {
    uint32_t own = lay("Shrine", 1, RBK_ZONE_FIELD), other = lay("Shrine", 2, RBK_ZONE_FIELD);
    start(RBK_DUEL_START_MID_GAME);
    rbk_error why = {.size = sizeof why};
    assert_int_equal(rbk_duel_check_play(duel, own, 0, &why), RBK_ILLEGAL_MOVE);
    assert_string_equal(why.message, "Pray is locked: it needs the Nobody Bonus");
    assert_refused(rbk_duel_check_play(duel, other, 0, &error), RBK_ILLEGAL_MOVE, "not-permitted");
}

TEST(a_preserved_card_is_taken_back_instead_of_materializing) {
    uint32_t sprout = lay("Sprout", 2, RBK_ZONE_FIELD);
    lay("Lamp", 1, RBK_ZONE_FIELD);
    lay("Sword", 2, RBK_ZONE_MATERIAL);
    start(RBK_DUEL_START_MID_GAME);
    play("Use Shine of Lamp");
    play("Target their Sprout");
    pass(8);
    play("Take Sprout");
    assert_int_equal(card(sprout).zone, RBK_ZONE_HAND);
    assert_string_equal(question(), "Player 2 has Opportunity in their recollection phase.");
}

TEST(an_effect_that_ends_the_turn_skips_its_end_phase_and_its_combat) {
    lay("Wolf", 1, RBK_ZONE_FIELD);
    lay("Dusk", 2, RBK_ZONE_HAND);
    for (int i = 0; i < 4; i++)
        lay("Flood", 2, RBK_ZONE_HAND);
    start(RBK_DUEL_START_MID_GAME);
    play("Attack with Wolf");
    pass(1);
    play("Activate Dusk");
    pass(2);
    assert_string_equal(question(), "Player 2 may materialize a card.");
    pass(1);
    assert_int_equal(count(2, RBK_ZONE_MEMORY), 4);
    pass(2);
    assert_true(count(2, RBK_ZONE_MEMORY) == 0 && count(2, RBK_ZONE_HAND) == 5);
}

TEST(a_skipped_phase_has_no_window) {
    rbk_event skip = {.size = sizeof skip, .kind = RBK_EVENT_SKIP_PHASE, .player = 2};
    assert_ok(rbk_mastery_intern(table, "recollection", &skip.label, NULL));
    assert_ok(rbk_mastery_act(table, &skip, NULL));
    lay("Wolf", 2, RBK_ZONE_MEMORY);
    start(RBK_DUEL_START_MID_GAME);
    pass(5);
    assert_string_equal(question(), "Player 2 has Opportunity in their main phase.");
    assert_int_equal(count(2, RBK_ZONE_MEMORY), 1);
}

TEST(a_player_who_cannot_draw_loses) {
    start(RBK_DUEL_START_MID_GAME);
    while (!rbk_duel_result(duel))
        pass(1);
    assert_string_equal(question(), "Player 1 wins: Player 2 has no card to draw");
    assert_int_equal(rbk_duel_turn(duel), 0);
}

TEST(a_player_whose_champion_dies_loses) {
    rbk_card giant = {.size = sizeof giant, .owner = 1, .zone = RBK_ZONE_FIELD, .power = 15};
    assert_ok(rbk_mastery_add_defined_card(table, test_cards(), "Wolf", &giant, NULL, NULL));
    start(RBK_DUEL_START_MID_GAME);
    play("Attack with Wolf");
    pass(4);
    assert_string_equal(question(), "Player 1 wins: Player 2's champion has fallen");
}

TEST(the_position_is_one_line_of_json) {
    char json[1 << 12];
    lay("Wolf", 1, RBK_ZONE_FIELD);
    lay("Bolt", 2, RBK_ZONE_HAND);
    start(RBK_DUEL_START_MID_GAME);
    play("Attack with Wolf");
    rbk_duel *view = view_for(duel, 1);
    assert_ok(rbk_duel_write_position(view, json, sizeof json, NULL));
    assert_non_null(
        strstr(json, "{\"id\":21,\"name\":\"Wolf\",\"power\":2,\"life\":2,\"rested\":true}"));
    assert_non_null(strstr(json, "\"hand\":{\"count\":1,\"cards\":[]}"));
    assert_non_null(strstr(json, "\"stack\":[],\"attack\":{\"attacker\":21,\"power\":2,"
                                 "\"defenders\":[11],\"retaliators\":[]}}"));
    rbk_duel_free(view);
}

TEST(the_position_has_a_pantheon_and_only_its_bestowed_boons_are_public) {
    char json[1 << 12];
    rbk_card boon = {
        .size = sizeof boon, .owner = 1, .zone = RBK_ZONE_PANTHEON, .states = RBK_STATE_BESTOWED};
    assert_ok(rbk_mastery_add_defined_card(table, test_cards(), "Wolf", &boon, NULL, NULL));
    lay("Bolt", 1, RBK_ZONE_PANTHEON);
    start(RBK_DUEL_START_MID_GAME);
    assert_ok(rbk_duel_write_position(duel, json, sizeof json, NULL));
    assert_non_null(strstr(json, "Bolt"));
    rbk_duel *view = view_for(duel, 2);
    assert_ok(rbk_duel_write_position(view, json, sizeof json, NULL));
    assert_non_null(strstr(json, "\"pantheon\":{\"count\":2,"));
    assert_non_null(strstr(json, "\"name\":\"Wolf\",\"bestowed\":true}"));
    assert_null(strstr(json, "Bolt"));
    rbk_duel_free(view);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(the_first_turn_starts_in_main_and_the_second_in_draw,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(an_attack_card_makes_no_attack_in_the_first_turn, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(a_combat_has_two_windows_and_returns_to_the_main_phase,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(
            standing_orders_leave_the_main_phase_and_the_answers_to_the_opponent, set_up,
            tear_down),
        cmocka_unit_test_setup_teardown(a_unit_that_must_attack_keeps_the_main_phase_from_ending,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(
            one_card_is_materialized_and_nothing_else_is_played_before_it, set_up, tear_down),
        cmocka_unit_test_setup_teardown(the_refusal_of_an_object_tells_of_its_locked_ability,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_preserved_card_is_taken_back_instead_of_materializing,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(
            an_effect_that_ends_the_turn_skips_its_end_phase_and_its_combat, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_skipped_phase_has_no_window, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_player_who_cannot_draw_loses, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_player_whose_champion_dies_loses, set_up, tear_down),
        cmocka_unit_test_setup_teardown(the_position_is_one_line_of_json, set_up, tear_down),
        cmocka_unit_test_setup_teardown(
            the_position_has_a_pantheon_and_only_its_bestowed_boons_are_public, set_up, tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
