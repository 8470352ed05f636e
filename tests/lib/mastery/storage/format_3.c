/* A table that uses what format 3 added goes on from its golden save as it would have anyway. */
#include "support/card_texts.h"
#include "support/files.h"
#include "support/host.h"
#include "support/invariants.h"

static const char CARDS[] =
    "define card Hero champion class Warrior element Fire level 1 life 20\n"
    "define card Blade type Regalia Weapon memory 1 power 2 durability 2\n"
    "define card Watch ally cost 1 power 1 life 9 do has Vigor\n"
    "define card Page ally cost 1 life 1\n"
    "define card Quill type Item cost 1\n"
    "define card Pry type Action cost 0 speed fast do resolves do\n"
    "    look at opposing cards in hand\n"
    "    make each opposing ally also subtype Specter until end-of-turn\n"
    "    make each opposing ally distant\n"
    "    rest your allies\n"
    "    roll 1\n"
    "end\n"
    "define card Toll type Action element Fire cost 1 speed fast do\n"
    "    resolves targets 1 opposing Specter ally do\n"
    "        deal 2 plus count of rest of your allies this turn damage to target\n"
    "        choose 1 of opposing cards in deck at random\n"
    "        banish the chosen\n"
    "    end\n"
    "end\n";

/* Pry has resolved. A is playing Toll at B's Watch, and must say which card pays for it. */
static void play_to_mid_payment(void) {
    rbk_cards *cards = compiled(CARDS);
    assert_ok(rbk_mastery_set_seed(table, 3, NULL));
    for (uint16_t player = 1; player <= 2; player++) {
        lay_defined(table, cards, "Hero", player, RBK_ZONE_FIELD);
        lay_defined(table, cards, "Watch", player, RBK_ZONE_FIELD);
        lay_defined(table, cards, "Page", player, RBK_ZONE_HAND);
        for (int i = 0; i < 6; i++)
            lay_defined(table, cards, i % 2 ? "Page" : "Quill", player, RBK_ZONE_DECK);
    }
    lay_defined(table, cards, "Blade", A, RBK_ZONE_FIELD);
    lay_defined(table, cards, "Quill", A, RBK_ZONE_HAND);
    uint32_t pry = lay_defined(table, cards, "Pry", A, RBK_ZONE_HAND);
    uint32_t toll = lay_defined(table, cards, "Toll", A, RBK_ZONE_HAND);
    rbk_cards_free(cards);
    assert_ok(rbk_mastery_play(table, A, pry, 0, NULL));
    settle();
    assert_ok(rbk_mastery_play(table, A, toll, 0, NULL));
    step_to_decision("targets", A);
    choose_default();
    step_to_decision("payment", A);
}

static void load_golden(const char *file) {
    save golden;
    golden.bytes = (unsigned char *)read_data(file, &golden.size);
    assert_ok(rbk_mastery_load_save(table, golden.bytes, golden.size, NULL));
    free(golden.bytes);
}

static void assert_a_remembers_the_hand_of_b(void) {
    rbk_known_card known = {.size = sizeof known};
    assert_int_equal(rbk_mastery_count_known_cards(table), 1);
    assert_ok(rbk_mastery_get_known_card(table, 0, &known));
    assert_int_equal(known.name, name("Page"));
    assert_int_equal(known.owner, B);
    assert_int_equal(known.zone, RBK_ZONE_HAND);
}

/* Returns the card that chance picks. */
static uint32_t play_on(void) {
    uint32_t ours = cards_in(A, RBK_ZONE_FIELD).of[1], theirs = cards_in(B, RBK_ZONE_FIELD).of[1];
    assert_string_equal(options_text(), "Page, Quill");
    choose(options().of[1]);
    settle();
    assert_string_equal(zone_text(A, RBK_ZONE_MEMORY), "Quill");
    assert_int_equal(card_of(theirs).damage, 3);
    assert_true(card_of(theirs).states & RBK_STATE_DISTANT);
    assert_int_equal(counters_on(cards_in(A, RBK_ZONE_FIELD).of[2], name("durability")), 2);

    assert_true(card_of(ours).flags & RBK_CARD_RESTED);
    PLAY(.kind = RBK_EVENT_END_PHASE);
    assert_false(card_of(ours).flags & RBK_CARD_RESTED);
    assert_true(rbk_mastery_card_is(table, theirs, RBK_NAME_SPECTER));
    PLAY(.kind = RBK_EVENT_END_TURN);
    assert_false(rbk_mastery_card_is(table, theirs, RBK_NAME_SPECTER));

    assert_int_equal(cards_in(B, RBK_ZONE_BANISHMENT).count, 1);
    uint32_t picked = cards_in(B, RBK_ZONE_BANISHMENT).of[0];
    become_view(A);
    assert_a_remembers_the_hand_of_b();
    return picked;
}

TEST(the_golden_save_goes_on_from_the_middle_of_a_payment) {
    play_to_mid_payment();
    uint32_t picked = play_on();
    new_table(2, 0);
    load_golden("golden/mastery-payment-3.save");
    assert_int_equal(play_on(), picked);
}

TEST(the_golden_view_has_its_decision_and_what_its_viewer_has_seen) {
    load_golden("golden/mastery-view-3.save");
    assert_int_equal(table_state().viewer, A);
    assert_string_equal(options_text(), "Page, Quill");
    assert_a_remembers_the_hand_of_b();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        table_test(the_golden_save_goes_on_from_the_middle_of_a_payment),
        table_test(the_golden_view_has_its_decision_and_what_its_viewer_has_seen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
