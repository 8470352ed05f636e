/* The general rules, the rulings where the texts are silent, and masteries of the host's. */
#include "support/host.h"

static void gain(rbk_name mastery) {
    ACT(.kind = RBK_EVENT_GAIN_MASTERY, .player = 1, .mastery = mastery);
}

/* Alice with 2 haunt and the deck a, b, c, at a table that offers Opportunity. */
static void seat_alice(uint32_t flags) {
    new_table(2, flags);
    lay_champion("Alice, Distorted Queen", 1, RBK_ZONE_FIELD);
    lay_mastery(1, RBK_NAME_PHANTASMAGORIA);
    assert_ok(rbk_mastery_set_counters(table, RBK_ON_MASTERY, 1, RBK_NAME_HAUNT, 2, NULL));
    lay_ally("a", 1, RBK_ZONE_DECK);
    lay_ally("b", 1, RBK_ZONE_DECK);
    lay_ally("c", 1, RBK_ZONE_DECK);
}

/* Passes until the top entry asks, and accepts. */
static void accept(void) {
    for (step(); decision().kind == RBK_DECISION_OPPORTUNITY; step())
        choose_as(last_stop.player, RBK_PASS);
    char line[200];
    assert_ok(rbk_mastery_describe_decision(table, line, sizeof line, NULL));
    assert_non_null(strstr(line, ": whether to "));
    choose_as(1, RBK_YES);
}

TEST(each_mastery_reports_its_class_and_type_and_is_illegal_in_every_deck) {
    const struct {
        const char *name, *class_name, *type;
    } expected[] = {{"Fractured Memories", "Assassin", "Skill"},
                    {"Phantasmagoria", "Cleric", "Spell"},
                    {"Servile Possessions", "Guardian", "Skill"},
                    {"Shifting Currents", "Mage", "Spell"}};
    for (size_t i = 0; i < COUNT_OF(expected); i++) {
        rbk_definition definition = {.size = sizeof definition};
        assert_ok(rbk_mastery_get_definition(table, name(expected[i].name), &definition));
        assert_int_equal(definition.class_name, name(expected[i].class_name));
        assert_int_equal(definition.type, name(expected[i].type));
        for (uint32_t deck = RBK_DECK_MAIN; deck <= RBK_DECK_SIDEBOARD; deck++)
            assert_refused(rbk_mastery_check_deck_card(NULL, deck, expected[i].name, &error),
                           RBK_ILLEGAL_ACTION, "mastery-card");
    }
    assert_ok(rbk_mastery_check_deck_card(NULL, RBK_DECK_MAIN, "Ritai Berserker", NULL));
}

TEST(the_rules_that_need_no_table) {
    const int32_t power[] = {0, 1, 1, 2, 2, 3, 3},
                  compass[] = {RBK_NORTH, RBK_EAST, RBK_SOUTH, RBK_WEST};
    for (uint32_t omens = 0; omens < COUNT_OF(power); omens++) {
        assert_int_equal(rbk_omen_power(omens), power[omens]);
        assert_int_equal(rbk_omen_draws(omens), omens >= 5);
    }
    for (int i = 0; i < 4; i++) {
        assert_int_equal(rbk_direction_clockwise(compass[i]), compass[(i + 1) % 4]);
        assert_int_equal(rbk_direction_opposite(compass[i]), compass[(i + 2) % 4]);
        for (int j = 0; j < 4; j++)
            assert_int_equal(rbk_direction_is_adjacent(compass[i], compass[j]), (i + j) % 2);
    }
    assert_false(rbk_direction_is_adjacent(RBK_NORTH | RBK_EAST, 0));
    assert_true(rbk_name_has_bonus("Merlin, Kingslayer", "merlin"));
    assert_true(rbk_name_has_bonus("Merlin", "Merlin"));
    assert_false(rbk_name_has_bonus("Flawless Spirit of Mordred", "Mordred"));
    assert_false(rbk_name_has_bonus(", Nameless", ""));
}

TEST(gaining_the_mastery_already_held_starts_it_afresh_and_is_no_change_of_direction) {
    assert_ok(rbk_mastery_set_player(
        table, 1, SIZED(rbk_player, .mastery = RBK_NAME_SHIFTING_CURRENTS, .direction = RBK_WEST),
        NULL));
    assert_ok(rbk_mastery_set_counters(table, RBK_ON_MASTERY, 1, RBK_NAME_SHEEN, 3, NULL));
    assert_int_equal(rbk_mastery_count_sheen(table, 1), 0);
    gain(RBK_NAME_SHIFTING_CURRENTS);
    settle();
    assert_int_equal(player_of(1).direction, RBK_NORTH);
    assert_int_equal(mastery_counters(1, RBK_NAME_SHEEN), 0);
    assert_string_equal(drain_log(),
                        "Player 1 loses Shifting Currents. Player 1 gains Shifting Currents.");
}

TEST(adding_to_or_turning_a_mastery_that_the_player_lacks_does_nothing) {
    lay_mastery(1, RBK_NAME_PHANTASMAGORIA);
    ACT(.kind = RBK_EVENT_ADD_COUNTERS, .player = 1, .mastery = RBK_NAME_FRACTURED_MEMORIES,
        .counter = RBK_NAME_SHEEN, .amount = 1);
    ACT(.kind = RBK_EVENT_ADD_COUNTERS, .player = 2, .counter = RBK_NAME_SHEEN, .amount = 1);
    ACT(.kind = RBK_EVENT_LOSE_MASTERY, .player = 2);
    PLAY(.kind = RBK_EVENT_CHANGE_DIRECTION, .player = 1, .to = RBK_EAST);
    assert_string_equal(drain_log(), "");
    char line[64];
    rbk_event failed = outcome();
    assert_ok(rbk_mastery_describe_event(table, &failed, line, sizeof line, NULL));
    assert_string_equal(line, "The action 'change-direction' does not happen.");
}

TEST(a_change_of_direction_offers_what_the_card_allows_and_says_what_it_was) {
    lay_mastery(1, RBK_NAME_SHIFTING_CURRENTS);
    ACT(.kind = RBK_EVENT_CHANGE_DIRECTION, .player = 1,
        .flags = RBK_FLAG_ADJACENT | RBK_FLAG_OPTIONAL);
    step_to_decision("direction", 1);
    assert_string_equal(options_text(), "No, East, West");
    choose_as(1, RBK_EAST);
    settle();
    assert_int_equal(outcome().flags & ~RBK_FLAG_OPTIONAL, RBK_FLAG_ADJACENT | RBK_FLAG_CLOCKWISE);
    PLAY(.kind = RBK_EVENT_CHANGE_DIRECTION, .player = 1, .flags = RBK_FLAG_OPPOSITE);
    PLAY(.kind = RBK_EVENT_CHANGE_DIRECTION, .player = 1, .to = RBK_WEST);
    assert_string_equal(drain_log(), "Player 1 turns Shifting Currents from North to East. Player "
                                     "1 turns Shifting Currents from East to West.");
}

TEST(the_champion_hit_moves_nothing_after_fractured_memories_is_gone) {
    uint32_t merlin = lay_champion("Merlin, Kingslayer", 1, RBK_ZONE_FIELD),
             rival = lay_champion("Rival", 2, RBK_ZONE_FIELD);
    lay_mastery(1, RBK_NAME_FRACTURED_MEMORIES);
    lay_counters(rival, RBK_NAME_SHEEN, 4);
    ACT(.kind = RBK_EVENT_DAMAGE, .card = rival, .source = merlin, .amount = 1,
        .flags = RBK_FLAG_COMBAT);
    gain(RBK_NAME_PHANTASMAGORIA);
    accept();
    settle();
    assert_int_equal(counters_on(rival, RBK_NAME_SHEEN), 4);
    assert_int_equal(card_of(rival).damage, 1);
}

TEST(the_champion_hit_follows_a_champion_that_levels_in_response) {
    uint32_t merlin = lay_champion("Merlin, Kingslayer", 1, RBK_ZONE_FIELD),
             rival = lay_champion("Rival", 2, RBK_ZONE_FIELD);
    uint32_t next = CARD(.name = name("Rival, Grown"), .owner = 2, .zone = RBK_ZONE_MATERIAL,
                         .types = {RBK_NAME_CHAMPION});
    lay_mastery(1, RBK_NAME_FRACTURED_MEMORIES);
    lay_counters(rival, RBK_NAME_SHEEN, 3);
    ACT(.kind = RBK_EVENT_DAMAGE, .card = rival, .source = merlin, .amount = 1,
        .flags = RBK_FLAG_COMBAT);
    ACT(.kind = RBK_EVENT_LEVEL_UP, .card = next);
    accept();
    settle();
    assert_int_equal(rbk_mastery_count_sheen(table, 1), 3);
    assert_int_equal(card_of(next).damage, 4);
    assert_int_equal(last_event(RBK_EVENT_DAMAGE).source, merlin);
}

TEST(the_ally_kill_counts_the_sheen_even_if_the_card_moves_again) {
    uint32_t merlin = lay_champion("Merlin, Kingslayer", 1, RBK_ZONE_FIELD),
             unit = lay_ally("Squire", 2, RBK_ZONE_FIELD);
    lay_mastery(1, RBK_NAME_FRACTURED_MEMORIES);
    lay_counters(unit, RBK_NAME_SHEEN, 3);
    ACT(.kind = RBK_EVENT_MOVE, .card = unit, .to = RBK_ZONE_GRAVEYARD, .source = merlin,
        .flags = RBK_FLAG_COMBAT);
    PLAY(.kind = RBK_EVENT_MOVE, .card = unit, .to = RBK_ZONE_BANISHMENT);
    assert_int_equal(rbk_mastery_count_sheen(table, 1), 3);
}

TEST(a_haunt_trigger_gives_nothing_to_a_phantasmagoria_gained_since) {
    for (int regains = 0; regains < 2; regains++) {
        seat_alice(0);
        uint32_t specter = CARD(.name = name("Shade"), .owner = 1, .types = {RBK_NAME_ALLY},
                                .subtypes = {RBK_NAME_SPECTER});
        ACT(.kind = RBK_EVENT_MOVE, .card = specter, .to = RBK_ZONE_GRAVEYARD);
        if (regains)
            gain(RBK_NAME_PHANTASMAGORIA);
        settle();
        assert_int_equal(mastery_counters(1, RBK_NAME_HAUNT), regains ? 0 : 3);
    }
}

TEST(the_mill_uses_the_last_known_haunt_after_phantasmagoria_is_gone) {
    seat_alice(0);
    ACT(.kind = RBK_EVENT_END_PHASE);
    accept();
    step_to_decision("opportunity", 1);
    gain(RBK_NAME_SHIFTING_CURRENTS);
    settle();
    assert_string_equal(zone_text(1, RBK_ZONE_GRAVEYARD), "a, b");
}

TEST(since_may_2026_the_mill_is_the_same_resolution_and_needs_a_card_moved) {
    for (int has_card = 0; has_card < 2; has_card++) {
        seat_alice(RBK_MASTERY_MAY_2026);
        if (has_card)
            lay_ally("g", 1, RBK_ZONE_GRAVEYARD);
        ACT(.kind = RBK_EVENT_END_PHASE);
        accept();
        step_to("idle");
        assert_string_equal(zone_text(1, RBK_ZONE_DECK), has_card ? "c, g" : "a, b, c");
    }
}

TEST(a_recycling_that_is_forbidden_mills_nothing) {
    for (int event = RBK_EVENT_MOVE; event <= RBK_EVENT_MOVE_ALL; event++) {
        seat_alice(0);
        lay_ally("g", 1, RBK_ZONE_GRAVEYARD);
        ABILITY(.kind = RBK_ABILITY_FORBID, .event = event, .controller = 2,
                .from = RBK_ZONE_GRAVEYARD);
        ACT(.kind = RBK_EVENT_END_PHASE);
        accept();
        step_to("idle");
        assert_string_equal(zone_text(1, RBK_ZONE_GRAVEYARD), "g");
    }
}

TEST(the_omen_bonus_belongs_to_the_attack_that_triggered_it) {
    uint32_t ciel = lay_champion("Ciel, Loyal Valet", 1, RBK_ZONE_FIELD),
             rival = lay_champion("Rival", 2, RBK_ZONE_FIELD);
    lay_mastery(1, RBK_NAME_SERVILE_POSSESSIONS);
    lay_counters(lay_ally("Omen", 1, RBK_ZONE_BANISHMENT), RBK_NAME_OMEN, 1);
    ACT(.kind = RBK_EVENT_ATTACK, .card = ciel, .target = rival);
    ACT(.kind = RBK_EVENT_END_COMBAT);
    PLAY(.kind = RBK_EVENT_ATTACK, .card = ciel, .target = rival);
    assert_int_equal(attack().bonus, 1);
    assert_non_null(strstr(drain_log(), "Omen Attack gives +1 power."));
}

#define assert_not_usable(status, reason, ...)                                                     \
    assert_refused(rbk_mastery_check_push(                                                         \
                       table, SIZED(rbk_entry, .kind = RBK_ENTRY_ABILITY, __VA_ARGS__), &error),   \
                   status, reason)

TEST(a_hosts_mastery_has_an_activated_ability_that_counts_its_uses) {
    rbk_name comedy = name("Divine Comedy");
    uint32_t abilities[2];
    assert_ok(rbk_mastery_define(
        table, SIZED(rbk_definition, .name = comedy, .class_name = RBK_NAME_MAGE), NULL));
    ABILITY(.kind = RBK_ABILITY_ACTIVATED, .mastery = comedy, .needs_bonus = name("Dante"),
            .flags = RBK_ABILITY_FLAG_ONCE_PER_TURN | RBK_ABILITY_FLAG_SLOW);
    ABILITY(.kind = RBK_ABILITY_STATIC, .mastery = comedy);
    lay_mastery(1, comedy);
    assert_ok(rbk_mastery_list_mastery_abilities(table, 1, abilities, 2, NULL));
    assert_not_usable(RBK_ILLEGAL_ACTION, "inactive", .ability = abilities[0]);
    assert_not_usable(RBK_ILLEGAL_ACTION, "not-activated", .ability = abilities[1]);
    lay_champion("Dante, Hematic Overdrive", 1, RBK_ZONE_FIELD);
    assert_not_usable(RBK_WRONG_PLAYER, "wrong-player", .ability = abilities[0], .controller = 2);
    for (uint32_t use = 1; use <= 2; use++) {
        assert_int_equal(entry_of(PUSH(.kind = RBK_ENTRY_ABILITY, .ability = abilities[0])).uses,
                         use);
        settle();
        assert_not_usable(RBK_ILLEGAL_ACTION, "once-per-turn", .ability = abilities[0]);
        PLAY(.kind = RBK_EVENT_BEGIN_TURN);
        assert_not_usable(RBK_ILLEGAL_ACTION, "slow", .ability = abilities[0]);
        PLAY(.kind = RBK_EVENT_BEGIN_TURN);
    }
    gain(comedy);
    settle();
    assert_not_usable(RBK_STALE, "no-such-ability", .ability = abilities[0]);
    assert_status(rbk_mastery_check_deck_card(table, RBK_DECK_MAIN, "divine comedy", NULL),
                  RBK_ILLEGAL_ACTION);
}

TEST(definitions_are_checked) {
    assert_refused(rbk_mastery_define(table, BLANK(rbk_definition), &error), RBK_INVALID_ARGUMENT,
                   "missing-field");
    assert_refused(
        rbk_mastery_define(table, SIZED(rbk_definition, .name = RBK_NAME_PHANTASMAGORIA), &error),
        RBK_ILLEGAL_ACTION, "already-defined");
    assert_refused(rbk_mastery_define(table,
                                      SIZED(rbk_definition, .name = name("Twist"),
                                            .direction = RBK_NORTH | RBK_EAST),
                                      &error),
                   RBK_INVALID_ARGUMENT, "out-of-range");
    assert_refused(rbk_mastery_add_ability(table,
                                           SIZED(rbk_ability, .kind = RBK_ABILITY_STATIC,
                                                 .mastery = RBK_NAME_PHANTASMAGORIA),
                                           NULL, &error),
                   RBK_ILLEGAL_ACTION, "built-in");
    assert_refused(rbk_mastery_add_ability(
                       table,
                       SIZED(rbk_ability, .kind = RBK_ABILITY_STATIC, .mastery = name("Twist")),
                       NULL, &error),
                   RBK_STALE, "no-such-mastery");
    assert_refused(
        rbk_mastery_set_player(table, 1, SIZED(rbk_player, .mastery = name("Twist")), &error),
        RBK_STALE, "no-such-mastery");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        table_test(each_mastery_reports_its_class_and_type_and_is_illegal_in_every_deck),
        table_test(the_rules_that_need_no_table),
        table_test(gaining_the_mastery_already_held_starts_it_afresh_and_is_no_change_of_direction),
        table_test(adding_to_or_turning_a_mastery_that_the_player_lacks_does_nothing),
        table_test(a_change_of_direction_offers_what_the_card_allows_and_says_what_it_was),
        table_test(the_champion_hit_moves_nothing_after_fractured_memories_is_gone),
        table_test(the_champion_hit_follows_a_champion_that_levels_in_response),
        table_test(the_ally_kill_counts_the_sheen_even_if_the_card_moves_again),
        table_test(a_haunt_trigger_gives_nothing_to_a_phantasmagoria_gained_since),
        table_test(the_mill_uses_the_last_known_haunt_after_phantasmagoria_is_gone),
        table_test(since_may_2026_the_mill_is_the_same_resolution_and_needs_a_card_moved),
        table_test(a_recycling_that_is_forbidden_mills_nothing),
        table_test(the_omen_bonus_belongs_to_the_attack_that_triggered_it),
        table_test(a_hosts_mastery_has_an_activated_ability_that_counts_its_uses),
        table_test(definitions_are_checked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
