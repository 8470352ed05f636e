/* What the table works out is exact, or else it says which limit was met. */
#include "support/card_texts.h"
#include "support/host.h"

static const char TEXT[] =
    "define card Tide ally life 1 do\n"
    "    ability Swell changes life of your allies by 2 while there is no rested ally\n"
    "end\n"
    "define card Crowd ally life 1 do\n"
    "    ability Guard is static while there is no ally where there is a rested ally\n"
    "end\n"
    "define card Link ally power 1 life 1 do\n"
    "    ability Pull changes power of self by power of your allies \\\n"
    "        where cost of it is cost of self plus 1\n"
    "end\n"
    "define card Echo ally power 1 life 1 do\n"
    "    ability Answer changes power of self by power of your other allies\n"
    "end\n"
    "define card Sum type Action do\n"
    "    resolves do put x times 2000 per 1000 sheen on your champion\n"
    "end\n"
    "define card Count type Action do\n"
    "    resolves do choose x up to 20000\n"
    "end\n"
    "define card Rain type Action do\n"
    "    resolves targets up to 300 allies do rest target\n"
    "end\n";

static rbk_cards *cards;

static uint32_t lay_many(const char *card_name, int count) {
    uint32_t last = 0;
    while (count--)
        last = lay_defined(table, cards, card_name, A, RBK_ZONE_FIELD);
    return last;
}

static void play(const char *card_name, int32_t x) {
    PUSH(.kind = RBK_ENTRY_CARD, .source = lay_defined(table, cards, card_name, A, RBK_ZONE_HAND),
         .amount = x);
}

static void step_to_limit(const char *cause) {
    step_to("limit");
    assert_string_equal(rbk_cause_key(last_stop.cause), cause);
}

TEST(four_hundred_allies_give_each_other_all_their_life) {
    assert_int_equal(stats_of(lay_many("Tide", 400)).life, 801);
}

TEST(a_query_that_takes_too_many_steps_is_refused) {
    assert_status(rbk_mastery_get_stats(table, lay_many("Tide", 1100), BLANK(rbk_stats)),
                  RBK_LIMIT);
    uint32_t crowd = lay_many("Crowd", 1);
    assert_int_equal(rbk_mastery_has_keyword(table, crowd, name("Guard"), NULL), -1);
    assert_status(rbk_mastery_list_card_abilities(table, crowd, (uint32_t[1]){0}, 1, NULL),
                  RBK_LIMIT);
}

TEST(a_state_check_that_takes_too_many_steps_kills_nothing) {
    uint32_t last = lay_many("Tide", 400);
    rbk_card wounded = card_of(last);
    wounded.damage = 800;
    assert_ok(rbk_mastery_set_card(table, &wounded, NULL));
    step_to_limit("endless-loop");
    step_to("idle");
    assert_zone(last, "field");
}

/* Each link has the power of the next one, and 1 more. This gives the first. */
static uint32_t lay_chain(int links) {
    uint32_t id = 0;
    for (int cost = links; cost > 0; cost--)
        assert_ok(rbk_mastery_add_defined_card(
            table, cards, "Link", SIZED(rbk_card, .owner = A, .zone = RBK_ZONE_FIELD, .cost = cost),
            &id, NULL));
    return id;
}

TEST(a_chain_of_stats_is_followed_to_its_end) {
    assert_int_equal(stats_of(lay_chain(12)).power, 12);
}

TEST(a_longer_chain_is_refused_and_deals_no_damage) {
    uint32_t first = lay_chain(RBK_MASTERY_MAX_DEPENDENCIES + 1), wall = ALLY(.owner = B);
    assert_status(rbk_mastery_get_stats(table, first, BLANK(rbk_stats)), RBK_LIMIT);
    PLAY(.kind = RBK_EVENT_ATTACK, .card = first, .target = wall);
    assert_status(rbk_mastery_get_attack(table, BLANK(rbk_attack)), RBK_LIMIT);
    ACT(.kind = RBK_EVENT_COMBAT_DAMAGE);
    step_to_limit("depth-limit");
    assert_int_equal(card_of(wall).damage, 0);
    assert_zone(wall, "field");
}

/* Each has 1, and the other's 1 with its own base value of 1. */
TEST(stats_that_depend_on_each_other_see_effects_two_deep) {
    assert_int_equal(stats_of(lay_many("Echo", 2)).power, 3);
}

TEST(a_chain_of_silences_is_followed_to_its_end) {
    uint32_t holders[5], keyword = KEYWORD(holders[4] = CARD(.owner = A), "Taunt");
    for (int i = 3; i >= 0; i--) {
        holders[i] = CARD(.owner = A);
        ABILITY(.kind = RBK_ABILITY_SILENCE, .holder = holders[i], .card = holders[i + 1]);
        assert_int_equal(is_active(keyword), i % 2 == 0);
    }
}

TEST(arithmetic_is_exact_beyond_the_limit_on_amounts) {
    start_as_rai(RBK_MASTERY_AUTO_PASS);
    play("Sum", 1000);
    step_to("idle");
    assert_int_equal(sheen_on(champion(A)), 2000);
    uint32_t giant = CARD(.life = RBK_MASTERY_MAX_AMOUNT);
    lay_counters(giant, name("buff"), 1);
    assert_int_equal(stats_of(giant).life, RBK_MASTERY_MAX_AMOUNT + 1);
}

TEST(an_amount_past_the_limit_is_reported) {
    start_as_rai(RBK_MASTERY_AUTO_PASS);
    play("Sum", RBK_MASTERY_MAX_AMOUNT);
    step_to_limit("amount-limit");
    assert_int_equal(sheen_on(champion(A)), 0);

    uint32_t wall = CARD(.damage = RBK_MASTERY_MAX_AMOUNT);
    ACT(.kind = RBK_EVENT_DAMAGE, .card = wall, .amount = 1);
    step_to_limit("amount-limit");

    ABILITY(.kind = RBK_ABILITY_MULTIPLY, .controller = A, .event = RBK_EVENT_DAMAGE, .amount = 2);
    ACT(.kind = RBK_EVENT_DAMAGE, .card = champion(B), .amount = RBK_MASTERY_MAX_AMOUNT);
    step_to_limit("amount-limit");
    assert_int_equal(damage(B), 0);
}

TEST(too_many_options_or_targets_are_reported) {
    play("Count", 0);
    step_to_limit("table-limit");
    for (int i = 0; i < 300; i++)
        ALLY(.owner = B);
    play("Rain", 0);
    step_to_decision("targets", A);
    assert_int_equal(last_event(RBK_EVENT_LIMIT).cause, RBK_CAUSE_TABLE_LIMIT);
    assert_int_equal(count_logged(RBK_EVENT_LIMIT), 2);
}

TEST(the_log_counts_what_it_drops_until_it_is_cleared) {
    for (int i = 0; i <= RBK_MASTERY_MAX_EVENTS; i++)
        PLAY(.kind = RBK_EVENT_CUSTOM);
    reload_table();
    assert_int_equal(table_state().dropped_events + rbk_mastery_count_events(table),
                     RBK_MASTERY_MAX_EVENTS + 1);
    assert_int_not_equal(table_state().dropped_events, 0);
    rbk_mastery_clear_events(table);
    assert_int_equal(table_state().dropped_events, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        table_test(four_hundred_allies_give_each_other_all_their_life),
        table_test(a_query_that_takes_too_many_steps_is_refused),
        table_test(a_state_check_that_takes_too_many_steps_kills_nothing),
        table_test(a_chain_of_stats_is_followed_to_its_end),
        table_test(a_longer_chain_is_refused_and_deals_no_damage),
        table_test(stats_that_depend_on_each_other_see_effects_two_deep),
        table_test(a_chain_of_silences_is_followed_to_its_end),
        table_test(arithmetic_is_exact_beyond_the_limit_on_amounts),
        table_test(an_amount_past_the_limit_is_reported),
        table_test(too_many_options_or_targets_are_reported),
        table_test(the_log_counts_what_it_drops_until_it_is_cleared),
    };
    cards = compiled(TEXT);
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    rbk_cards_free(cards);
    return failures;
}
