/* The questions about combat, and a declaration that is saved and viewed while it is half made. */
#include "support/host.h"

static uint32_t lay_weapon(int32_t power) {
    return CARD(.types = {name("Weapon")}, .power = power, .durability = 2);
}

TEST(a_question_names_as_much_of_the_attack_as_the_host_likes) {
    start_as_rai(0);
    uint32_t hero = champion(A), lens = lay_weapon(1), thief = ALLY(.owner = B);
    int32_t tax = -1;
    KEYWORD(lens, "True Sight");
    KEYWORD(thief, "Stealth");
    ABILITY(.kind = RBK_ABILITY_TAX, .holder = lens, .event = RBK_EVENT_WIELD,
            .subject = RBK_WHO_SELF, .amount = 1);
    assert_refused(rbk_mastery_check_attack(table, hero, hero, thief, &tax, &error),
                   RBK_ILLEGAL_ACTION, "stealth");
    assert_int_equal(tax, 0);
    assert_refused(rbk_mastery_check_attack(table, hero, lens, thief, &tax, &error),
                   RBK_ILLEGAL_ACTION, "cannot-pay");
    assert_int_equal(tax, 1);
    CARD(.zone = RBK_ZONE_HAND);
    assert_ok(rbk_mastery_check_attack(table, hero, 0, thief, NULL, NULL));
    assert_refused(rbk_mastery_check_attack(table, hero, thief, 0, NULL, &error),
                   RBK_ILLEGAL_ACTION, "not-a-weapon");

    /* The opponent cannot see the hand, but knows that it could pay. */
    uint32_t hero_seen = card_of(hero).alias, thief_seen = card_of(thief).alias;
    become_view(B);
    assert_ok(rbk_mastery_check_attack(table, hero_seen, 0, thief_seen, NULL, NULL));
}

TEST(a_question_about_no_object_is_refused) {
    start_as_rai(0);
    uint32_t held = CARD(.zone = RBK_ZONE_HAND);
    size_t count;
    assert_int_equal(rbk_mastery_check_attack(NULL, 1, 0, 0, NULL, NULL), RBK_INVALID_ARGUMENT);
    assert_int_equal(rbk_mastery_list_attackers(NULL, NULL, 0, &count), RBK_INVALID_ARGUMENT);
    assert_int_equal(rbk_mastery_list_compelled(NULL, NULL, 0, &count), RBK_INVALID_ARGUMENT);
    assert_int_equal(rbk_mastery_list_weapons(table, 999, NULL, 0, &count), RBK_STALE);
    assert_int_equal(rbk_mastery_list_loaded(table, 999, NULL, 0, &count), RBK_STALE);
    assert_refused(rbk_mastery_check_attack(table, held, 0, 0, NULL, &error), RBK_ILLEGAL_ACTION,
                   "not-on-field");
    assert_refused(rbk_mastery_check_retaliation(table, champion(B), &error), RBK_ILLEGAL_ACTION,
                   "no-attack");
}

TEST(a_half_made_declaration_is_saved_and_shows_the_opponent_nothing) {
    start_as_rai(0);
    uint32_t sword = lay_weapon(3), guard = CARD(.owner = B, .types = {RBK_NAME_ALLY}, .life = 9);
    uint32_t events = rbk_mastery_count_events(table);
    ACT(.kind = RBK_EVENT_DECLARE_ATTACK, .card = champion(A));
    step_to_decision("weapon", A);
    reload_table();
    assert_ok(rbk_mastery_choose(table, A, sword, NULL));
    step_to_decision("attack-target", A);
    reload_table();
    assert_int_equal(rbk_mastery_count_events(table), events);
    assert_ok(rbk_mastery_choose(table, A, guard, NULL));
    run();
    assert_ids(defenders(), guard);
    assert_int_equal(attack().power, 5);
}

TEST(loaded_cards_and_a_weapons_wear_are_saved) {
    start_as_rai(0);
    uint32_t gun = lay_weapon(1), shot = CARD(.zone = RBK_ZONE_HAND), loaded;
    DO(.kind = RBK_EVENT_LOAD, .card = shot, .target = gun);
    reload_table();
    assert_ok(rbk_mastery_list_loaded(table, gun, &loaded, 1, NULL));
    assert_int_equal(loaded, shot);
    lay_counters(gun, name("durability"), 0);
    reload_table();
    run();
    assert_zone(gun, "graveyard");
    assert_zone(shot, "graveyard");
}

TEST(a_token_that_is_loaded_ceases_to_exist) {
    start_as_rai(0);
    uint32_t token = CARD(.flags = RBK_CARD_TOKEN);
    DO(.kind = RBK_EVENT_LOAD, .card = token, .target = lay_weapon(1));
    reload_table();
    assert_zone(token, "gone");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_question_names_as_much_of_the_attack_as_the_host_likes),
        cmocka_unit_test(a_question_about_no_object_is_refused),
        cmocka_unit_test(a_half_made_declaration_is_saved_and_shows_the_opponent_nothing),
        cmocka_unit_test(loaded_cards_and_a_weapons_wear_are_saved),
        cmocka_unit_test(a_token_that_is_loaded_ceases_to_exist),
    };
    return cmocka_run_group_tests(tests, NULL, clear_table);
}
