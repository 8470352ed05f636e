/* What the library tells a script's host about the commands that the host runs. */
#include "support/host.h"

static rbk_cards *script_of(const char *text) {
    rbk_cards *script;
    assert_ok(rbk_cards_compile(text, strlen(text), RBK_CARDS_SCRIPT, NULL, &script, NULL));
    return script;
}

static void assert_slots(const char *text, const char *wanted) {
    rbk_cards *script = script_of(text);
    char lines[300];
    assert_ok(rbk_cards_write_slots(script, 1, lines, sizeof lines, NULL));
    assert_string_equal(lines, wanted);
    assert_status(rbk_cards_write_slots(script, 2, lines, sizeof lines, NULL), RBK_STALE);
    rbk_cards_free(script);
}

TEST(each_word_comes_with_its_slot) {
    assert_slots("B: expect number of hand of A seen by B is at least 2",
                 "\tB\n\t:\n\texpect\n\tnumber\n\tof\nZONE\thand\n\tof\nPLAYER\tA\n\tseen\n\tby\n"
                 "VIEWER\tB\n\tis\n\tat\n\tleast\nN\t2\n");
    assert_slots("card \"Big Wisp\" cost 1 with X sheen",
                 "\tcard\nNAME\t\"Big Wisp\n\tcost\n\t1\n\twith\nN\tX\nCOUNTER\tsheen\n");
    assert_slots("show mode on A", "\tshow\nCOUNTER\tmode\n\ton\nHOLDER\tA\n");
    assert_slots("draw 1", "\tdraw\n\t1\n");
}

static rbk_status fill(const char *text, rbk_card *card, rbk_error *error) {
    rbk_cards *script = script_of(text);
    rbk_status status = rbk_mastery_fill_card(
        table, script, 1, SIZED(rbk_event, .player = A, .amount = 3), card, card, error);
    rbk_cards_free(script);
    return status;
}

TEST(a_statements_clauses_fill_in_a_card) {
    rbk_card card = {.size = sizeof card, .life = 4, .flags = RBK_CARD_RESTED | RBK_CARD_TOKEN};
    assert_ok(fill("set Orb in hand type Regalia Item cost 0 power X plus 1 awake face-down "
                   "controller opponent",
                   &card, NULL));
    assert_int_equal(card.types[0], name("Regalia"));
    assert_int_equal(card.types[1], name("Item"));
    assert_int_equal(card.zone, RBK_ZONE_HAND);
    assert_int_equal(card.controller, B);
    assert_int_equal(card.cost, RBK_ZERO_STAT);
    assert_int_equal(card.power, 4);
    assert_int_equal(card.life, 4);
    assert_int_equal(card.level, 0);
    assert_int_equal(card.flags, RBK_CARD_TOKEN | RBK_CARD_FACE_DOWN | RBK_CARD_HAS_POWER);
}

TEST(a_refused_statement_changes_neither_the_card_nor_the_table) {
    rbk_card card = {.size = sizeof card};
    assert_refused(fill("card Orb type Item controller Nobody", &card, &error), RBK_UNREADABLE,
                   "unknown-name");
    assert_refused(fill("card Orb type Item Two Three Four Five", &card, &error), RBK_UNREADABLE,
                   "repeated-clause");
    assert_refused(fill("card Orb type Item life 2000000", &card, &error), RBK_INVALID_ARGUMENT,
                   "out-of-range");
    assert_refused(fill("show", &card, &error), RBK_INVALID_ARGUMENT, "not-a-command");
    assert_int_equal(card.types[0], 0);
    assert_int_equal(rbk_mastery_find_name(table, "Item"), 0);
}

TEST(a_table_is_saved_in_the_middle_of_the_hosts_commands) {
    rbk_cards *script = script_of("effect Trial do\nB: card Golem subtype Construct\n"
                                  "expect tally on Golem is 0\nend");
    assert_ok(rbk_mastery_run_command(table, script, 1, 0, 100, NULL));
    rbk_cards_free(script);
    for (uint32_t tag = 102; tag <= 103; tag++) {
        step_to("hand-off");
        assert_int_equal(last_stop.tag, tag);
        reload_table();
        assert_ok(rbk_mastery_reply(table, NULL, NULL));
    }
    assert_int_equal(rbk_mastery_find_name(table, "tally"), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_word_comes_with_its_slot),
        table_test(a_statements_clauses_fill_in_a_card),
        table_test(a_refused_statement_changes_neither_the_card_nor_the_table),
        table_test(a_table_is_saved_in_the_middle_of_the_hosts_commands),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
