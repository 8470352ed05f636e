/* The lines of a duel's log and questions, on tables laid out with the shipped cards. */
#include "support/card_texts.h"
#include "support/duels.h"
#include "support/shipped.h"
#include "support/test.h"

#include <stdio.h>

static rbk_mastery *table;
static rbk_duel *duel;

static void lay(const char *name, uint16_t owner, uint16_t zone, int copies) {
    while (copies--)
        lay_defined(table, shipped_cards(), name, owner, zone);
}

/* The champions are #1 and #2. */
static int set_up(void **fixture) {
    (void)fixture;
    assert_ok(rbk_mastery_new(NULL, NULL, &table, NULL));
    for (uint16_t player = 1; player <= 2; player++)
        lay("Spirit of Fire", player, RBK_ZONE_FIELD, 1);
    for (uint16_t player = 1; player <= 2; player++)
        lay("Heavy Swing", player, RBK_ZONE_DECK, 9);
    return 0;
}

static int tear_down(void **fixture) {
    (void)fixture;
    rbk_mastery_free(table);
    rbk_duel_free(duel);
    return 0;
}

static void start(uint32_t where) {
    assert_ok(rbk_duel_from_table(table, where, &duel, NULL));
}

/* Pays with the first cards that are offered. */
static void play_and_pay(const char *start_of_line) {
    play_line(duel, start_of_line);
    for (rbk_duel_move_info first = {.size = sizeof first};;) {
        assert_ok(rbk_duel_check(duel, rbk_duel_move_at(duel, 0), &first, NULL));
        if (first.kind != RBK_DUEL_KIND_PAY)
            return;
        assert_ok(rbk_duel_play(duel, first.move, NULL));
    }
}

static void pass(int times) {
    while (times--)
        play_line(duel, "Pass");
}

/* The lines must come in a row, in the full log and in that of a viewer. */
static void assert_told(uint32_t viewer, const char *lines) {
    static char log[1 << 13];
    rbk_duel *view = view_for(duel, viewer);
    const rbk_duel *tellers[] = {duel, view};
    for (size_t i = 0; i < COUNT_OF(tellers); i++) {
        assert_ok(rbk_duel_write_log(tellers[i], 0, log, sizeof log, NULL));
        if (!strstr(log, lines))
            fail_msg("the log lacks\n%sin\n%s", lines, log);
    }
    rbk_duel_free(view);
}

static void assert_asked(const char *question) {
    char line[300];
    rbk_duel *view = view_for(duel, rbk_duel_turn(duel));
    assert_ok(rbk_duel_describe_question(view, line, sizeof line, NULL));
    assert_string_equal(line, question);
    rbk_duel_free(view);
}

TEST(like_champions_are_told_apart_and_costs_are_named) {
    lay("Blazing Throw", 1, RBK_ZONE_HAND, 2);
    lay("Grande Aiguille", 1, RBK_ZONE_FIELD, 1);
    start(RBK_DUEL_START_MID_GAME);
    play_line(duel, "Activate Blazing Throw");
    play_and_pay("Target their Spirit of Fire #2");
    pass(2);
    assert_told(1, "Blazing Throw targets Spirit of Fire #2.\n"
                   "Player 1 reserves Blazing Throw.\n"
                   "Player 1 pays a reserve cost of 1.\n"
                   "Player 1's Grande Aiguille #23 is sacrificed, and goes to banishment.\n"
                   "Player 1 activates Blazing Throw.\n"
                   "Blazing Throw resolves.\n"
                   "Spirit of Fire #2 takes 4 damage from Blazing Throw.\n");
}

TEST(a_level_and_a_recollection_are_each_told_once) {
    lay("Ciel, Loyal Valet", 2, RBK_ZONE_MATERIAL, 1);
    lay("Heavy Swing", 2, RBK_ZONE_MEMORY, 3);
    start(RBK_DUEL_START_MID_GAME);
    pass(4);
    play_line(duel, "Materialize Ciel");
    pass(6);
    assert_told(1, "Player 2 pays a memory cost of 1.\n"
                   "Player 2 materializes Ciel, Loyal Valet.\n"
                   "Ciel, Loyal Valet resolves.\n"
                   "Player 2 levels up into Ciel, Loyal Valet #");
    assert_told(1, "Player 2's recollection phase begins.\n"
                   "Player 2 recollects 2 cards.\n"
                   "Player 2's draw phase begins.\n");
}

TEST(an_attack_card_in_the_first_turn_fizzles_for_its_timing) {
    lay("Heavy Swing", 1, RBK_ZONE_HAND, 1);
    start(RBK_DUEL_START_OPENING);
    play_and_pay("Activate Heavy Swing");
    pass(2);
    assert_told(2, "Heavy Swing fizzles: no attack can begin now.\n");
}

TEST(a_choice_of_cards_says_what_they_are_for) {
    lay("Flamme Sorcel", 1, RBK_ZONE_HAND, 4);
    start(RBK_DUEL_START_MID_GAME);
    play_and_pay("Activate Flamme Sorcel");
    pass(2);
    assert_asked("Player 1 chooses cards for Flamme Sorcel: discard 1 of your cards in hand");
    play_line(duel, "Choose Heavy Swing");
    assert_told(2, "Player 1's Heavy Swing is discarded from the hand to the graveyard.\n");
}

TEST(a_card_that_is_not_played_from_its_usual_zone_says_from_where) {
    lay("Evercurrent Raider", 1, RBK_ZONE_GRAVEYARD, 1);
    lay("Spirit of Water", 1, RBK_ZONE_LINEAGE, 1);
    lay("Heavy Swing", 1, RBK_ZONE_HAND, 2);
    start(RBK_DUEL_START_MID_GAME);
    play_and_pay("Activate Evercurrent Raider");
    assert_told(2, "Player 1 activates Evercurrent Raider from the graveyard.\n");
}

TEST(an_offer_to_pay_says_what_it_costs_and_buys) {
    lay("Merlin, Memorite Vassal", 2, RBK_ZONE_MATERIAL, 1);
    lay("Heavy Swing", 2, RBK_ZONE_MEMORY, 1);
    lay("Heavy Swing", 2, RBK_ZONE_HAND, 2);
    start(RBK_DUEL_START_MID_GAME);
    pass(4);
    play_line(duel, "Materialize Merlin");
    pass(4);
    assert_asked("Player 2 chooses yes or no for On Enter of Merlin, Memorite Vassal: "
                 "Pay 2? If you do, you will summon Memorite Blade.");
    play_line(duel, "Yes, pay 2");
}

TEST(an_optional_replacement_names_its_card) {
    lay("Hasty Messenger", 1, RBK_ZONE_FIELD, 1);
    lay("Assassin's Mantle", 2, RBK_ZONE_FIELD, 1);
    start(RBK_DUEL_START_MID_GAME);
    play_line(duel, "Attack with Hasty Messenger");
    pass(6);
    assert_told(2, "Player 1 does not take the option of On Attack of Hasty Messenger.\n");
    assert_asked(
        "Player 2 chooses yes or no, about Assassin's Mantle: Cloak. Use this optional ability?");
    play_line(duel, "Yes, use it");
}

TEST(an_offer_is_declined_by_the_player_who_was_asked) {
    rbk_cards *cards = compiled("define card Toll type Action cost 0 do\n"
                                "    resolves do unless opponent pays 1 do draw 1\n"
                                "end\n");
    lay_defined(table, cards, "Toll", 1, RBK_ZONE_HAND);
    rbk_cards_free(cards);
    lay("Heavy Swing", 2, RBK_ZONE_HAND, 1);
    start(RBK_DUEL_START_MID_GAME);
    play_line(duel, "Activate Toll");
    pass(2);
    assert_asked("Player 2 chooses yes or no for Toll: Pay 1? If you do not, your opponent will "
                 "draw 1 card.");
    play_line(duel, "No, do not pay");
    assert_told(1, "Player 2 does not take the option of Toll.\n");
}

/* Resolves an Action of player 1 with those instructions, while each player has a card to pay. */
static void resolve_text(const char *instructions) {
    char text[400];
    snprintf(text, sizeof text,
             "define card Toll type Action cost 0 do\nresolves do\n%s\nend\nend\n", instructions);
    rbk_cards *cards = compiled(text);
    lay_defined(table, cards, "Toll", 1, RBK_ZONE_HAND);
    rbk_cards_free(cards);
    lay("Heavy Swing", 1, RBK_ZONE_HAND, 2);
    lay("Heavy Swing", 2, RBK_ZONE_HAND, 2);
    start(RBK_DUEL_START_MID_GAME);
    play_line(duel, "Activate Toll");
    pass(2);
}

TEST(an_offer_tells_both_outcomes_and_works_out_its_price) {
    resolve_text("let X be 2\nmay pay X do\ndraw X\nput 1 charge on your champion\nend\notherwise "
                 "do mill 1");
    assert_asked(
        "Player 1 chooses yes or no for Toll: Pay 2? If you do, you will draw 2 cards, then put 1 "
        "charge counter on your champion. If you do not, you will mill 1 card.");
}

TEST(an_offer_never_shows_source_that_is_no_english) {
    resolve_text("unless opponent pays 1 do let X be 1");
    assert_asked("Player 2 chooses yes or no for Toll: Pay 1? If you do not, what the card says "
                 "for that case happens.");
}

TEST(an_offer_can_bring_its_own_question) {
    resolve_text("unless opponent pays 1 asking \"Pay 1 to be spared?\" do let X be 1");
    assert_asked("Player 2 chooses yes or no for Toll: Pay 1 to be spared?");
    play_line(duel, "Yes, pay 1");
}

TEST(a_bare_choice_is_told_with_its_use_and_without_its_speaker) {
    resolve_text("opponent: choose 1 of your cards in hand\nmove the chosen to deck bottom");
    assert_asked("Player 2 chooses cards for Toll: choose 1 of your cards in hand, to move what "
                 "was chosen to the bottom of the deck");
}

int main(void) {
#define LAID_OUT(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)
    const struct CMUnitTest tests[] = {
        LAID_OUT(like_champions_are_told_apart_and_costs_are_named),
        LAID_OUT(a_level_and_a_recollection_are_each_told_once),
        LAID_OUT(an_attack_card_in_the_first_turn_fizzles_for_its_timing),
        LAID_OUT(a_choice_of_cards_says_what_they_are_for),
        LAID_OUT(an_offer_tells_both_outcomes_and_works_out_its_price),
        LAID_OUT(an_offer_never_shows_source_that_is_no_english),
        LAID_OUT(an_offer_can_bring_its_own_question),
        LAID_OUT(a_bare_choice_is_told_with_its_use_and_without_its_speaker),
        LAID_OUT(a_card_that_is_not_played_from_its_usual_zone_says_from_where),
        LAID_OUT(an_offer_to_pay_says_what_it_costs_and_buys),
        LAID_OUT(an_optional_replacement_names_its_card),
        LAID_OUT(an_offer_is_declined_by_the_player_who_was_asked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
