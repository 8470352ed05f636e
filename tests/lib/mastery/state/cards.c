/* Names, zones, counters and lineages. */
#include "support/host.h"

TEST(names_ignore_case_and_outer_spaces_and_keep_their_first_spelling) {
    char spelled[16];
    assert_int_equal(name(" SPECTER\xc2\xa0"), RBK_NAME_SPECTER);
    assert_int_equal(name("shifting \t\xc2\xa0"
                          "Currents\r\n"),
                     RBK_NAME_SHIFTING_CURRENTS);
    assert_status(rbk_mastery_check_deck_card(NULL, RBK_DECK_MAIN, "Shifting  Currents", NULL),
                  RBK_ILLEGAL_ACTION);
    rbk_name bulwark = name("Bulwark");
    assert_int_equal(rbk_mastery_find_name(table, "bulwark "), bulwark);
    assert_int_equal(rbk_mastery_find_name(table, "bulwarks"), 0);
    assert_ok(rbk_mastery_write_name(table, bulwark, spelled, sizeof spelled, NULL));
    assert_string_equal(spelled, "Bulwark");
    const char *const unreadable[] = {"", "  ", "bell\a", "\xff", "a\x7f"};
    for (size_t i = 0; i < COUNT_OF(unreadable); i++)
        assert_refused(rbk_mastery_intern(table, unreadable[i], &bulwark, &error), RBK_UNREADABLE,
                       "bad-name");
}

TEST(a_deck_is_laid_out_from_the_top_and_takes_cards_at_either_end) {
    assert_ok(
        rbk_mastery_add_card(table, SIZED(rbk_card, .name = name("a"), .owner = 1), NULL, NULL));
    lay_ally("b", 1, RBK_ZONE_DECK);
    uint32_t c = lay_ally("c", 1, RBK_ZONE_HAND), d = lay_ally("d", 1, RBK_ZONE_HAND);
    PLAY(.kind = RBK_EVENT_MOVE, .card = c, .to = RBK_ZONE_DECK);
    PLAY(.kind = RBK_EVENT_MOVE, .card = d, .to = RBK_ZONE_DECK, .flags = RBK_FLAG_BOTTOM);
    assert_string_equal(zone_text(1, RBK_ZONE_DECK), "c, a, b, d");
    PLAY(.kind = RBK_EVENT_MOVE, .card = d, .to = RBK_ZONE_DECK);
    assert_string_equal(zone_text(1, RBK_ZONE_DECK), "d, c, a, b");
}

TEST(a_shuffle_depends_on_the_seed_alone_and_reaches_every_order) {
    bool reached[3][3] = {0};
    for (uint64_t seed = 0; seed < 40; seed++) {
        uint32_t orders[2][3];
        for (int run = 0; run < 2; run++) {
            new_table(2, 0);
            for (int i = 0; i < 3; i++)
                lay_ally("card", 1, RBK_ZONE_DECK);
            assert_ok(rbk_mastery_shuffle(table, 1, seed, NULL));
            assert_ok(rbk_mastery_list_cards(table, 1, RBK_ZONE_DECK, orders[run], 3, NULL));
        }
        assert_memory_equal(orders[0], orders[1], sizeof orders[0]);
        reached[orders[0][0] - 1][orders[0][1] - 1] = true;
    }
    for (int top = 0; top < 3; top++)
        for (int second = 0; second < 3; second++)
            assert_int_equal(reached[top][second], top != second);
    ACT(.kind = RBK_EVENT_END_PHASE);
    assert_refused(rbk_mastery_shuffle(table, 1, 0, &error), RBK_ILLEGAL_ACTION, "step-first");
}

TEST(a_card_that_moves_goes_to_its_owner_as_a_new_object) {
    uint32_t taken = lay_ally("Squire", 1, RBK_ZONE_HAND);
    PLAY(.kind = RBK_EVENT_MOVE, .card = taken, .to = RBK_ZONE_FIELD, .player = 2,
         .counter = RBK_NAME_SHEEN, .amount = 3);
    PLAY(.kind = RBK_EVENT_DAMAGE, .card = taken, .amount = 1);
    uint32_t alias = card_of(taken).alias;
    assert_string_equal(zone_text(2, RBK_ZONE_FIELD), "Squire");
    assert_int_equal(last_event(RBK_EVENT_ADD_COUNTERS).amount, 3);

    PLAY(.kind = RBK_EVENT_MOVE, .card = taken, .to = RBK_ZONE_GRAVEYARD);
    assert_string_equal(zone_text(1, RBK_ZONE_GRAVEYARD), "Squire");
    assert_int_equal(last_event(RBK_EVENT_DIE).player, 2);
    assert_int_equal(last_event(RBK_EVENT_DIE).former_alias, alias);
    assert_int_equal(card_of(taken).damage + counters_on(taken, RBK_NAME_SHEEN), 0);
    assert_int_equal(rbk_mastery_count_counters(table, RBK_ON_LAST_KNOWN, taken, RBK_NAME_SHEEN),
                     3);
    PLAY(.kind = RBK_EVENT_MOVE, .card = taken, .to = RBK_ZONE_BANISHMENT);
    assert_int_equal(rbk_mastery_count_counters(table, RBK_ON_LAST_KNOWN, taken, RBK_NAME_SHEEN),
                     0);
}

TEST(a_move_fails_if_the_card_is_no_longer_where_it_was_meant) {
    uint32_t card = lay_ally("Squire", 1, RBK_ZONE_HAND);
    PLAY(.kind = RBK_EVENT_MOVE, .card = card, .from = RBK_ZONE_FIELD, .to = RBK_ZONE_GRAVEYARD);
    assert_true(outcome().flags & RBK_FLAG_FAILED);
    assert_string_equal(drain_log(), "");
}

static void assert_unread(rbk_event action, const char *field) {
    rbk_error error = {.size = sizeof error};
    action.size = sizeof action;
    assert_status(rbk_mastery_act(table, &action, &error), RBK_INVALID_ARGUMENT);
    assert_string_equal(error.reason, "unread-field");
    assert_non_null(strstr(error.message, field));
}

#define ASSERT_UNREAD(field, ...) assert_unread((rbk_event){__VA_ARGS__}, "'" field "'")

/* The program of release 1.0 sets this flag for `move all`. */
TEST(a_move_of_all_cards_may_have_the_flag_for_all) {
    uint32_t card = lay_ally("Squire", 1, RBK_ZONE_HAND);
    PLAY(.kind = RBK_EVENT_MOVE_ALL, .player = 1, .from = RBK_ZONE_HAND, .to = RBK_ZONE_GRAVEYARD,
         .flags = RBK_FLAG_ALL);
    assert_int_equal(card_of(card).zone, RBK_ZONE_GRAVEYARD);
}

TEST(a_field_that_an_action_would_ignore_is_refused) {
    uint32_t card = lay_ally("Squire", 1, RBK_ZONE_FIELD);
    ASSERT_UNREAD("card", .kind = RBK_EVENT_DRAW, .player = A, .amount = 1, .card = card);
    ASSERT_UNREAD("entry", .kind = RBK_EVENT_REST, .card = card, .entry = 1);
    ASSERT_UNREAD("amount", .kind = RBK_EVENT_REST, .card = card, .amount = 1);
    ASSERT_UNREAD("from", .kind = RBK_EVENT_REST, .card = card, .from = RBK_ZONE_FIELD);
    ASSERT_UNREAD("to", .kind = RBK_EVENT_MILL, .player = A, .amount = 1, .to = RBK_ZONE_HAND);
    ASSERT_UNREAD("counter", .kind = RBK_EVENT_REST, .card = card, .counter = RBK_NAME_SHEEN);
    ASSERT_UNREAD("label", .kind = RBK_EVENT_END_PHASE, .label = RBK_NAME_SHEEN);
    ASSERT_UNREAD("flags", .kind = RBK_EVENT_REST, .card = card, .flags = RBK_FLAG_BOTTOM);
    ASSERT_UNREAD("target", .kind = RBK_EVENT_ADD_COUNTERS, .player = A, .target = card,
                  .counter = RBK_NAME_SHEEN, .amount = 1);
    ASSERT_UNREAD("mastery", .kind = RBK_EVENT_ADD_COUNTERS, .card = card, .amount = 1,
                  .counter = RBK_NAME_SHEEN, .mastery = RBK_NAME_FRACTURED_MEMORIES);
    ASSERT_UNREAD("target", .kind = RBK_EVENT_MOVE, .card = card, .to = RBK_ZONE_HAND,
                  .target = card);
}

TEST(an_outcome_can_be_proposed_again_with_the_fields_that_the_table_filled_in) {
    start("Rai", 0);
    PLAY(.kind = RBK_EVENT_DRAW, .player = A, .amount = 1);
    rbk_event again = outcome();
    assert_int_not_equal(again.card, 0);
    assert_ok(rbk_mastery_act(table, &again, NULL));
    settle();
    assert_int_equal(count_in(RBK_ZONE_HAND), 2);
}

TEST(a_stat_can_be_laid_out_as_a_real_zero) {
    uint32_t wall = CARD(.power = RBK_ZERO_STAT, .cost = RBK_ZERO_STAT, .life = 3);
    assert_int_equal(card_of(wall).power, 0);
    assert_int_equal(card_of(wall).cost, 0);
    assert_true(stats_of(wall).stats & RBK_STAT_POWER);
}

TEST(a_token_dies_then_ceases_and_is_forgotten_once_nothing_can_ask) {
    uint32_t token = CARD(.name = name("Obelith"), .owner = 1, .zone = RBK_ZONE_OUTSIDE,
                          .types = {RBK_NAME_ALLY}, .flags = RBK_CARD_TOKEN);
    uint32_t later = lay_ally("Squire", 1, RBK_ZONE_FIELD);
    uint32_t on_death = TRIGGER(.holder = token, .event = RBK_EVENT_DIE, .subject = RBK_WHO_SELF,
                                .label = name("On Death"));
    PLAY(.kind = RBK_EVENT_MOVE, .card = token, .to = RBK_ZONE_FIELD, .counter = RBK_NAME_SHEEN,
         .amount = 1);
    assert_string_equal(PLAY(.kind = RBK_EVENT_MOVE, .card = token, .to = RBK_ZONE_GRAVEYARD),
                        "On Death");
    assert_int_equal(card_of(token).zone, RBK_ZONE_GONE);
    assert_refused(rbk_mastery_act(
                       table,
                       SIZED(rbk_event, .kind = RBK_EVENT_MOVE, .card = token, .to = RBK_ZONE_HAND),
                       &error),
                   RBK_ILLEGAL_ACTION, "gone");

    PLAY(.kind = RBK_EVENT_END_PHASE);
    assert_status(rbk_mastery_get_card(table, token, BLANK(rbk_card)), RBK_STALE);
    assert_status(rbk_mastery_get_ability(table, on_death, BLANK(rbk_ability)), RBK_STALE);
    assert_int_equal(card_of(later).name, name("Squire"));
}

TEST(a_face_down_card_has_no_traits_and_no_abilities_but_is_still_an_omen) {
    uint32_t card =
        CARD(.name = name("Seer"), .owner = 1, .zone = RBK_ZONE_HAND, .element = name("Fire"));
    ABILITY(.kind = RBK_ABILITY_STATIC, .holder = card, .zone = RBK_ZONE_ANY);
    assert_true(rbk_mastery_card_is(table, card, name("Fire")));
    assert_false(rbk_mastery_card_is(table, card, 0));
    PLAY(.kind = RBK_EVENT_MOVE, .card = card, .to = RBK_ZONE_BANISHMENT, .counter = RBK_NAME_OMEN,
         .amount = 2, .flags = RBK_FLAG_FACE_DOWN);
    size_t fiery;
    assert_ok(rbk_mastery_list_omens(table, 1, name("Fire"), NULL, 0, &fiery));
    assert_int_equal(fiery + abilities_of(card).count, 0);
    assert_int_equal(rbk_mastery_count_omens(table, 1), 1);
}

TEST(counters_come_off_up_to_exactly_or_all) {
    uint32_t unit = lay_ally("Squire", 1, RBK_ZONE_FIELD), kinds[2];
    lay_counters(unit, RBK_NAME_SHEEN, 5);
    lay_counters(unit, name("buff"), 1);
    assert_ok(rbk_mastery_list_counters(table, RBK_ON_CARD, unit, kinds, 2, NULL));
    assert_int_equal(kinds[1], name("buff"));
    PLAY(.kind = RBK_EVENT_REMOVE_COUNTERS, .card = unit, .counter = RBK_NAME_SHEEN, .amount = 6,
         .flags = RBK_FLAG_EXACT);
    assert_true(outcome().flags & RBK_FLAG_FAILED);
    PLAY(.kind = RBK_EVENT_REMOVE_COUNTERS, .card = unit, .counter = RBK_NAME_SHEEN, .amount = 2,
         .flags = RBK_FLAG_EXACT);
    PLAY(.kind = RBK_EVENT_REMOVE_COUNTERS, .card = unit, .counter = RBK_NAME_SHEEN, .amount = 9);
    assert_int_equal(outcome().amount, 3);
    PLAY(.kind = RBK_EVENT_REMOVE_COUNTERS, .card = unit, .counter = name("buff"),
         .flags = RBK_FLAG_ALL);
    assert_int_equal(outcome().amount, 1);
    assert_ok(rbk_mastery_list_counters(table, RBK_ON_CARD, unit, NULL, 0, NULL));
}

TEST(counters_move_between_cards_and_a_mastery) {
    uint32_t unit = lay_ally("Squire", 2, RBK_ZONE_FIELD),
             other = lay_ally("Page", 2, RBK_ZONE_FIELD);
    lay_counters(unit, RBK_NAME_SHEEN, 3);
    PLAY(.kind = RBK_EVENT_MOVE_COUNTERS, .card = unit, .player = 1, .counter = RBK_NAME_SHEEN,
         .amount = 3);
    assert_int_equal(counters_on(unit, RBK_NAME_SHEEN), 3);
    lay_mastery(1, RBK_NAME_FRACTURED_MEMORIES);
    ACT(.kind = RBK_EVENT_MOVE_COUNTERS, .card = unit, .player = 1, .counter = RBK_NAME_SHEEN,
        .amount = 2);
    ACT(.kind = RBK_EVENT_MOVE_COUNTERS, .target = other, .player = 1, .counter = RBK_NAME_SHEEN,
        .amount = 1);
    PLAY(.kind = RBK_EVENT_MOVE_COUNTERS, .card = unit, .target = other, .counter = RBK_NAME_SHEEN,
         .flags = RBK_FLAG_ALL);
    assert_int_equal(rbk_mastery_count_sheen(table, 1), 1);
    assert_int_equal(counters_on(other, RBK_NAME_SHEEN), 2);
    assert_string_equal(
        drain_log(),
        "Squire gives 2 sheen counters to Player 1's Fractured Memories. "
        "Player 1's Fractured Memories gets 2 sheen counters. "
        "Player 1's Fractured Memories gives 1 sheen counter to Page. Page gets 1 sheen counter. "
        "Squire gives 1 sheen counter to Page. Page gets 1 sheen counter.");
}

TEST(a_champion_stays_one_object_through_leveling_and_deleveling) {
    uint32_t spirit = lay_champion("Spirit of Fire", 1, RBK_ZONE_FIELD),
             rival = lay_champion("Rival", 2, RBK_ZONE_FIELD);
    uint32_t merlin = CARD(.name = name("Merlin, Kingslayer"), .owner = 1,
                           .zone = RBK_ZONE_MATERIAL, .types = {RBK_NAME_CHAMPION}, .life = 25);
    TRIGGER(.holder = merlin, .event = RBK_EVENT_ENTER, .subject = RBK_WHO_SELF,
            .label = name("New"));
    TRIGGER(.holder = rival, .event = RBK_EVENT_ENTER, .label = name("Any"));
    TRIGGER(.holder = spirit, .event = RBK_EVENT_ENTER, .label = name("Old"));
    lay_counters(spirit, RBK_NAME_SHEEN, 2);
    PLAY(.kind = RBK_EVENT_DAMAGE, .card = spirit, .amount = 4);
    ABILITY(.kind = RBK_ABILITY_SHIELD, .event = RBK_EVENT_DAMAGE, .card = spirit, .controller = 1,
            .amount = 1);
    ABILITY(.kind = RBK_ABILITY_STATIC, .holder = spirit, .duration = RBK_UNTIL_MOVED);
    PLAY(.kind = RBK_EVENT_ATTACK, .card = rival, .target = spirit);

    assert_string_equal(PLAY(.kind = RBK_EVENT_LEVEL_UP, .card = merlin), "New");
    assert_true(rbk_mastery_has_bonus(table, 1, RBK_NAME_MERLIN));
    assert_string_equal(zone_text(1, RBK_ZONE_LINEAGE), "Spirit of Fire");
    assert_int_equal(abilities_of(merlin).count, 2);
    PLAY(.kind = RBK_EVENT_COMBAT_DAMAGE);
    assert_int_equal(card_of(merlin).damage, 5);

    assert_string_equal(PLAY(.kind = RBK_EVENT_DELEVEL, .player = 1), "");
    assert_int_equal(player_of(1).champion, spirit);
    assert_int_equal(card_of(spirit).damage, 5);
    assert_int_equal(counters_on(spirit, RBK_NAME_SHEEN), 2);
    assert_int_equal(card_of(merlin).zone, RBK_ZONE_MATERIAL);
    assert_refused(
        rbk_mastery_act(table, SIZED(rbk_event, .kind = RBK_EVENT_DELEVEL, .player = 1), &error),
        RBK_ILLEGAL_ACTION, "no-lineage");
    assert_refused(rbk_mastery_act(
                       table, SIZED(rbk_event, .kind = RBK_EVENT_LEVEL_UP, .card = spirit), &error),
                   RBK_ILLEGAL_ACTION, "not-a-champion");
}

TEST(a_card_cannot_go_under_one_that_is_no_champion) {
    uint32_t moved = ALLY(.owner = A);
    PLAY(.kind = RBK_EVENT_MOVE, .card = moved, .to = RBK_ZONE_LINEAGE, .target = ALLY(.owner = B));
    assert_true(has_failed());
    assert_zone(moved, "field");
}

TEST(laying_out_logs_nothing_triggers_nothing_and_costs_no_one_the_game) {
    uint32_t hero = lay_champion("Hero", 1, RBK_ZONE_FIELD),
             unit = lay_ally("Squire", 1, RBK_ZONE_FIELD);
    TRIGGER(.controller = 1, .event = RBK_EVENT_MOVE);
    rbk_card changed = card_of(hero);
    changed.zone = RBK_ZONE_MATERIAL;
    assert_ok(rbk_mastery_set_card(table, &changed, NULL));
    changed = card_of(unit);
    changed.controller = 2;
    assert_ok(rbk_mastery_set_card(table, &changed, NULL));
    step_to("idle");
    assert_string_equal(drain_log(), "");
    assert_string_equal(zone_text(2, RBK_ZONE_FIELD), "Squire");
    changed.owner = 2;
    assert_refused(rbk_mastery_set_card(table, &changed, &error), RBK_ILLEGAL_ACTION, "new-owner");
    assert_refused(
        rbk_mastery_add_card(table, SIZED(rbk_card, .owner = 1, .name = RBK_NAME_PHANTASMAGORIA),
                             NULL, &error),
        RBK_ILLEGAL_ACTION, "mastery-card");
}

TEST(cards_that_go_to_the_deck_together_take_the_chosen_order_at_either_end) {
    for (uint32_t flags = 0; flags <= RBK_FLAG_BOTTOM; flags += RBK_FLAG_BOTTOM) {
        new_table(2, 0);
        lay_ally("d", 1, RBK_ZONE_DECK);
        uint32_t a = lay_ally("a", 1, RBK_ZONE_HAND), b = lay_ally("b", 1, RBK_ZONE_HAND),
                 c = lay_ally("c", 1, RBK_ZONE_HAND);
        ACT(.kind = RBK_EVENT_MOVE_ALL, .player = 1, .from = RBK_ZONE_HAND, .to = RBK_ZONE_DECK,
            .flags = flags);
        step_to_decision("order-cards", 1);
        assert_ok(rbk_mastery_answer(table, 1, (uint32_t[]){b, c, a}, 3, NULL));
        step_to("idle");
        assert_string_equal(zone_text(1, RBK_ZONE_DECK), flags ? "d, b, c, a" : "b, c, a, d");
        assert_int_equal(outcome().amount, 3);
    }
}

TEST(a_flag_sends_an_immortal_to_the_graveyard_where_it_dies) {
    uint32_t immortal = ALLY(.flags = RBK_CARD_IMMORTAL);
    PLAY(.kind = RBK_EVENT_MOVE, .card = immortal, .to = RBK_ZONE_GRAVEYARD,
         .flags = RBK_FLAG_DESPITE_IMMORTALITY);
    assert_ids(cards_in(A, RBK_ZONE_GRAVEYARD), immortal);
    assert_int_equal(last_event(RBK_EVENT_DIE).card, immortal);
}

static uint16_t zone_after_reply(uint32_t card, uint16_t to) {
    ACT(.kind = RBK_EVENT_MOVE, .card = card, .to = RBK_ZONE_MEMORY);
    step_to("replace");
    assert_ok(rbk_mastery_reply(table, SIZED(rbk_event, .to = to), NULL));
    step_to("idle");
    return card_of(card).zone;
}

TEST(a_reply_sends_no_champion_immortal_or_ephemeral_card_to_the_graveyard) {
    ABILITY(.kind = RBK_ABILITY_ASK_HOST, .controller = A, .event = RBK_EVENT_MOVE);
    assert_int_equal(zone_after_reply(lay_champion("Spare", A, RBK_ZONE_HAND), RBK_ZONE_GRAVEYARD),
                     RBK_ZONE_BANISHMENT);
    assert_int_equal(zone_after_reply(ALLY(.flags = RBK_CARD_IMMORTAL), RBK_ZONE_GRAVEYARD),
                     RBK_ZONE_FIELD);
    assert_int_equal(zone_after_reply(CARD(.zone = RBK_ZONE_STACK, .flags = RBK_CARD_EPHEMERAL),
                                      RBK_ZONE_GRAVEYARD),
                     RBK_ZONE_BANISHMENT);
}

TEST(any_card_can_be_laid_out_in_a_graveyard) {
    uint32_t spare = lay_champion("Spare", A, RBK_ZONE_GRAVEYARD);
    uint32_t immortal = ALLY(.flags = RBK_CARD_IMMORTAL);
    lay_in_zone(immortal, RBK_ZONE_GRAVEYARD);
    step_to("idle");
    assert_ids(cards_in(A, RBK_ZONE_GRAVEYARD), spare, immortal);
}

TEST(a_card_that_moves_within_the_deck_is_still_a_target_and_still_exists) {
    uint32_t token = CARD(.zone = RBK_ZONE_DECK, .flags = RBK_CARD_TOKEN),
             other = CARD(.zone = RBK_ZONE_DECK);
    uint32_t entry = PUSH(.kind = RBK_ENTRY_ABILITY, .controller = A, .target = token);
    ACT(.kind = RBK_EVENT_MOVE, .card = token, .to = RBK_ZONE_DECK, .flags = RBK_FLAG_BOTTOM);
    step_to("resolve");
    assert_ids(cards_in(A, RBK_ZONE_DECK), other, token);
    assert_false(entry_of(entry).flags & RBK_ENTRY_FLAG_TARGET_MOVED);
}

TEST(a_champions_timestamp_survives_a_save_between_its_levels) {
    lay_champion("Spirit", A, RBK_ZONE_FIELD);
    uint32_t gift = ABILITY(.kind = RBK_ABILITY_STATIC, .holder = ALLY(.owner = B),
                            .duration = RBK_UNTIL_END_OF_TURN);
    uint32_t adept = lay_champion("Adept", A, RBK_ZONE_MATERIAL),
             sage = lay_champion("Sage", A, RBK_ZONE_MATERIAL);
    ABILITY(.kind = RBK_ABILITY_SILENCE, .holder = sage, .subject = RBK_WHO_OPPONENT);
    PLAY(.kind = RBK_EVENT_LEVEL_UP, .card = adept);
    reload_table();
    PLAY(.kind = RBK_EVENT_LEVEL_UP, .card = sage);
    assert_true(is_active(gift));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        table_test(names_ignore_case_and_outer_spaces_and_keep_their_first_spelling),
        table_test(a_deck_is_laid_out_from_the_top_and_takes_cards_at_either_end),
        table_test(a_shuffle_depends_on_the_seed_alone_and_reaches_every_order),
        table_test(a_card_that_moves_goes_to_its_owner_as_a_new_object),
        table_test(a_move_fails_if_the_card_is_no_longer_where_it_was_meant),
        table_test(a_move_of_all_cards_may_have_the_flag_for_all),
        table_test(a_field_that_an_action_would_ignore_is_refused),
        table_test(an_outcome_can_be_proposed_again_with_the_fields_that_the_table_filled_in),
        table_test(a_stat_can_be_laid_out_as_a_real_zero),
        table_test(a_token_dies_then_ceases_and_is_forgotten_once_nothing_can_ask),
        table_test(a_face_down_card_has_no_traits_and_no_abilities_but_is_still_an_omen),
        table_test(counters_come_off_up_to_exactly_or_all),
        table_test(counters_move_between_cards_and_a_mastery),
        table_test(a_champion_stays_one_object_through_leveling_and_deleveling),
        table_test(a_card_cannot_go_under_one_that_is_no_champion),
        table_test(laying_out_logs_nothing_triggers_nothing_and_costs_no_one_the_game),
        table_test(cards_that_go_to_the_deck_together_take_the_chosen_order_at_either_end),
        table_test(a_flag_sends_an_immortal_to_the_graveyard_where_it_dies),
        table_test(a_reply_sends_no_champion_immortal_or_ephemeral_card_to_the_graveyard),
        table_test(any_card_can_be_laid_out_in_a_graveyard),
        table_test(a_card_that_moves_within_the_deck_is_still_a_target_and_still_exists),
        table_test(a_champions_timestamp_survives_a_save_between_its_levels),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
