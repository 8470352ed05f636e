/* What each player sees. The twin games in properties.c show that it is no more than this. */
#include "support/card_texts.h"
#include "support/host.h"

static rbk_mastery *referee;

/* Makes the host read a view of the table, until look_away. */
static void look_as(uint32_t viewer) {
    referee = table;
    assert_ok(rbk_mastery_view(referee, viewer, &table, NULL));
}

static void look_away(void) {
    rbk_mastery_free(table);
    table = referee;
}

TEST(a_player_sees_their_own_hand_and_only_the_size_of_other_hidden_zones) {
    lay_ally("Drawn", 1, RBK_ZONE_DECK);
    lay_ally("Unseen", 1, RBK_ZONE_DECK);
    PLAY(.kind = RBK_EVENT_DRAW, .player = 1, .amount = 1);
    for (uint32_t viewer = 0; viewer <= 2; viewer++) {
        look_as(viewer);
        assert_int_equal(rbk_mastery_count_cards(table, 1, RBK_ZONE_DECK), 1);
        assert_int_equal(rbk_mastery_count_cards(table, 1, RBK_ZONE_HAND), 1);
        assert_status(rbk_mastery_list_cards(table, 1, RBK_ZONE_DECK, NULL, 0, NULL), RBK_SECRET);
        assert_int_equal(rbk_mastery_find_name(table, "Unseen"), 0);
        assert_int_equal(rbk_mastery_find_name(table, "Drawn") != 0, viewer == 1);
        assert_string_equal(
            drain_log(),
            viewer == 1
                ? "Drawn moves from the deck to the hand. Player 1 draws Drawn into the hand."
                : "A card moves from the deck to the hand. Player 1 draws 1 card into the hand.");
        look_away();
    }
}

TEST(no_id_follows_a_card_through_a_hidden_zone) {
    uint32_t card = lay_ally("Squire", 1, RBK_ZONE_FIELD), before = card_of(card).alias;
    uint32_t ability = ABILITY(.kind = RBK_ABILITY_ACTIVATED, .holder = card);
    uint32_t entry = PUSH(.kind = RBK_ENTRY_ABILITY, .ability = ability);
    ACT(.kind = RBK_EVENT_MOVE, .card = card, .to = RBK_ZONE_HAND);
    ACT(.kind = RBK_EVENT_MOVE, .card = card, .to = RBK_ZONE_FIELD);
    step_to("resolve");
    ACT(.kind = RBK_EVENT_CUSTOM);
    step_to("resolve");
    uint32_t after = card_of(card).alias;
    assert_int_equal(rbk_mastery_find_card(table, 2, after), card);
    assert_int_equal(rbk_mastery_find_card(table, 2, before), 0);

    look_as(2);
    rbk_ability seen = {.size = sizeof seen};
    assert_ok(rbk_mastery_get_ability(table, 1, &seen));
    assert_int_equal(seen.holder, after);
    assert_int_equal(seen.uses, 0);
    assert_int_equal(last_event(RBK_EVENT_ENTER).card, after);
    assert_int_equal(last_event(RBK_EVENT_ENTER).former_alias, 0);
    assert_int_equal(last_event(RBK_EVENT_CUSTOM).source, before);
    assert_int_equal(entry_of(entry).source, before);
    look_away();
}

TEST(a_face_down_card_shows_its_place_and_counters_and_to_its_controller_its_face) {
    uint32_t card = CARD(.name = name("Seer"), .owner = 1, .zone = RBK_ZONE_BANISHMENT, .cost = 3,
                         .tag = 5, .flags = RBK_CARD_FACE_DOWN);
    uint32_t alias = card_of(card).alias;
    lay_counters(card, RBK_NAME_OMEN, 1);
    ABILITY(.kind = RBK_ABILITY_STATIC, .holder = card);
    for (uint32_t viewer = 1; viewer <= 2; viewer++) {
        look_as(viewer);
        assert_int_equal(card_of(alias).cost + card_of(alias).tag, viewer == 1 ? 8 : 0);
        assert_status(rbk_mastery_get_ability(table, 1, BLANK(rbk_ability)),
                      viewer == 1 ? RBK_OK : RBK_STALE);
        assert_int_equal(rbk_mastery_count_omens(table, 1), 1);
        look_away();
    }
}

TEST(only_the_player_who_decides_sees_the_options_in_the_tables_order) {
    lay_ally("a", 1, RBK_ZONE_HAND);
    lay_ally("b", 1, RBK_ZONE_HAND);
    ACT(.kind = RBK_EVENT_MOVE_ALL, .player = 1, .from = RBK_ZONE_HAND, .to = RBK_ZONE_DECK);
    step_to("decision");
    look_as(1);
    assert_string_equal(options_text(), "a, b");
    look_away();
    look_as(2);
    assert_int_equal(decision().player, 1);
    assert_int_equal(decision().most, 0);
    assert_status(rbk_mastery_list_options(table, NULL, 0, NULL), RBK_SECRET);
    assert_status(rbk_mastery_describe_option(table, 0, NULL, 0, NULL), RBK_SECRET);
    look_away();
}

TEST(a_mastery_is_public_and_a_view_can_only_be_read) {
    rbk_name own = name("Own"), unused = name("Unused");
    assert_ok(rbk_mastery_define(table, SIZED(rbk_definition, .name = unused), NULL));
    assert_ok(
        rbk_mastery_define(table, SIZED(rbk_definition, .name = own, .direction = RBK_EAST), NULL));
    lay_mastery(1, own);
    assert_ok(rbk_mastery_set_counters(table, RBK_ON_MASTERY, 1, name("spark"), 2, NULL));
    look_as(0);
    rbk_mastery *again;
    assert_int_equal(player_of(1).direction, RBK_EAST);
    assert_int_equal(mastery_counters(1, name("spark")), 2);
    assert_ok(rbk_mastery_get_definition(table, name("Own"), BLANK(rbk_definition)));
    assert_refused(rbk_mastery_intern(table, "Unused", &unused, &error), RBK_SECRET, "view");
    assert_refused(rbk_mastery_act(table, SIZED(rbk_event, .kind = RBK_EVENT_CUSTOM), &error),
                   RBK_SECRET, "view");
    assert_refused(rbk_mastery_step(table, BLANK(rbk_stop), &error), RBK_SECRET, "view");
    assert_refused(rbk_mastery_view(table, 1, &again, &error), RBK_SECRET, "view");
    assert_ok(rbk_mastery_view(table, 0, &again, NULL));
    rbk_mastery_free(again);
    look_away();
}

TEST(replacements_to_choose_among_have_distinct_ids_even_if_their_cards_are_hidden) {
    uint32_t hero = lay_champion("Hero", A, RBK_ZONE_FIELD);
    for (int i = 0; i < 2; i++)
        ABILITY(.kind = RBK_ABILITY_PREVENT, .event = RBK_EVENT_DAMAGE,
                .holder = lay_ally("Ambush", B, RBK_ZONE_HAND), .zone = RBK_ZONE_HAND);
    ABILITY(.kind = RBK_ABILITY_PREVENT, .event = RBK_EVENT_DAMAGE, .holder = hero);
    ACT(.kind = RBK_EVENT_DAMAGE, .card = hero, .amount = 1);
    step_to_decision("replacement", A);
    look_as(A);
    reload_table();
    struct ids shown = options();
    assert_true(shown.of[0] && shown.of[1] && shown.of[0] != shown.of[1]);
    assert_true(shown.of[0] != 1 && shown.of[1] != 1);
    assert_int_equal(shown.of[2], 1);
    assert_non_null(strstr(options_text(), ", Hero (prevent)"));
    assert_int_equal(rbk_mastery_find_name(table, "Ambush"), 0);
    look_away();
}

TEST(the_log_does_not_tell_the_order_chosen_for_the_deck) {
    uint32_t a = lay_ally("a", 1, RBK_ZONE_GRAVEYARD), b = lay_ally("b", 1, RBK_ZONE_GRAVEYARD);
    ACT(.kind = RBK_EVENT_MOVE_ALL, .player = 1, .from = RBK_ZONE_GRAVEYARD, .to = RBK_ZONE_DECK,
        .flags = RBK_FLAG_BOTTOM);
    step_to("decision");
    assert_ok(rbk_mastery_answer(table, 1, (uint32_t[]){b, a}, 2, NULL));
    step_to("idle");
    look_as(2);
    assert_string_equal(drain_log(),
                        "a moves from the graveyard to the bottom of the deck. b moves from the "
                        "graveyard to the bottom of the deck. Player 1 moves all cards from the "
                        "graveyard to the bottom of the deck.");
    look_away();
}

TEST(a_source_is_named_if_it_was_seen_to_leave_but_not_if_it_acts_from_hiding) {
    uint32_t seen = lay_ally("Seen", 1, RBK_ZONE_FIELD),
             hidden = lay_ally("Hidden", 1, RBK_ZONE_HAND);
    TRIGGER(.holder = seen, .event = RBK_EVENT_MOVE, .subject = RBK_WHO_SELF);
    PLAY(.kind = RBK_EVENT_MOVE, .card = seen, .to = RBK_ZONE_HAND);
    assert_ok(rbk_mastery_begin_resolution(table, SIZED(rbk_entry, .source = hidden), NULL));
    PLAY(.kind = RBK_EVENT_CUSTOM);
    look_as(2);
    assert_int_equal(last_event(RBK_EVENT_TRIGGER).card_name, name("Seen"));
    assert_int_equal(rbk_mastery_find_name(table, "Hidden"), 0);
    look_away();
}

/* Lays out the only card of A's deck, with an ability that would give it away too. */
static uint32_t lay_unseen(void) {
    new_table(2, 0);
    uint32_t card = lay_ally("Unseen", A, RBK_ZONE_DECK);
    ABILITY(.kind = RBK_ABILITY_STATIC, .holder = card, .label = name("Telltale"));
    return card;
}

static void assert_banished_unseen(void) {
    reload_table();
    for (uint32_t viewer = 0; viewer <= B; viewer++) {
        look_as(viewer);
        assert_int_equal(cards_in(A, RBK_ZONE_BANISHMENT).count, 1);
        assert_int_equal(rbk_mastery_find_name(table, "Unseen"), 0);
        assert_int_equal(rbk_mastery_find_name(table, "Telltale"), 0);
        look_away();
    }
}

TEST(nobody_sees_a_card_that_is_banished_face_down_from_the_deck_by_any_action) {
    const uint16_t kinds[] = {RBK_EVENT_MOVE, RBK_EVENT_MOVE_ALL, RBK_EVENT_DRAW};
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        uint32_t card = lay_unseen();
        PLAY(.kind = kinds[i], .card = kinds[i] == RBK_EVENT_MOVE ? card : 0, .player = A,
             .amount = 1, .from = kinds[i] == RBK_EVENT_DRAW ? 0 : RBK_ZONE_DECK,
             .to = RBK_ZONE_BANISHMENT, .flags = RBK_FLAG_FACE_DOWN);
        assert_banished_unseen();
        assert_int_equal(card_of(card).name, name("Unseen"));
    }
}

TEST(nor_one_that_a_reply_banishes_face_down_from_a_mill) {
    lay_unseen();
    ABILITY(.kind = RBK_ABILITY_ASK_HOST, .controller = B, .event = RBK_EVENT_MOVE);
    ACT(.kind = RBK_EVENT_MILL, .player = A, .amount = 1);
    step_to("replace");
    assert_ok(rbk_mastery_reply(
        table, SIZED(rbk_event, .to = RBK_ZONE_BANISHMENT, .flags = RBK_FLAG_FACE_DOWN), NULL));
    step_to("idle");
    assert_banished_unseen();
}

TEST(nor_one_that_goes_back_to_the_deck_and_is_banished_again) {
    uint32_t card = lay_unseen();
    const uint16_t route[] = {RBK_ZONE_BANISHMENT, RBK_ZONE_DECK, RBK_ZONE_BANISHMENT};
    for (size_t i = 0; i < COUNT_OF(route); i++)
        PLAY(.kind = RBK_EVENT_MOVE, .card = card, .to = route[i],
             .flags = i == 1 ? 0 : RBK_FLAG_FACE_DOWN);
    assert_banished_unseen();
}

TEST(the_order_of_offered_names_does_not_tell_which_a_hidden_card_has) {
    rbk_cards *cards = compiled("define card Divide type Action do resolves do choose a card name");
    lay_ally("Spirit of Wind", B, RBK_ZONE_DECK);
    lay_ally("Spirit of Water", A, RBK_ZONE_HAND);
    lay_ally("Spirit of Wind", A, RBK_ZONE_HAND);
    PUSH(.kind = RBK_ENTRY_CARD, .source = lay_defined(table, cards, "Divide", A, RBK_ZONE_HAND));
    rbk_cards_free(cards);
    step_to_decision("card-name", A);
    look_as(A);
    assert_string_equal(options_text(), "Divide, Spirit of Water, Spirit of Wind");
    look_away();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        table_test(a_player_sees_their_own_hand_and_only_the_size_of_other_hidden_zones),
        table_test(no_id_follows_a_card_through_a_hidden_zone),
        table_test(a_face_down_card_shows_its_place_and_counters_and_to_its_controller_its_face),
        table_test(only_the_player_who_decides_sees_the_options_in_the_tables_order),
        table_test(a_mastery_is_public_and_a_view_can_only_be_read),
        table_test(replacements_to_choose_among_have_distinct_ids_even_if_their_cards_are_hidden),
        table_test(the_log_does_not_tell_the_order_chosen_for_the_deck),
        table_test(a_source_is_named_if_it_was_seen_to_leave_but_not_if_it_acts_from_hiding),
        table_test(nobody_sees_a_card_that_is_banished_face_down_from_the_deck_by_any_action),
        table_test(nor_one_that_a_reply_banishes_face_down_from_a_mill),
        table_test(nor_one_that_goes_back_to_the_deck_and_is_banished_again),
        table_test(the_order_of_offered_names_does_not_tell_which_a_hidden_card_has),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
