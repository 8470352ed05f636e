/* Two tables that differ only in a hidden card look alike to the others, whatever a text reads. */
#include "support/card_texts.h"
#include "support/host.h"
#include "support/invariants.h"

#include <stdio.h>

/* Each is the `resolves` block of a card that A plays. None of them acts on what it reads. */
static const char *const BLOCKS[] = {
    "let x be cost of the top 1 of deck\nmay Q do recover 0",
    "let x be count of your ally cards in hand\nask Q",
    "let x be 0\nif the top 1 of deck is ally do let x be 5\nask Q",
    "let x be cost of the top 1 of deck\nreflexive R do ask Q",
    "reflexive R targets up to 1 ally card do ask Q",
    "as cost do let x be total cost of your cards in hand\nask Q",
    "choose x up to count of your ally cards in hand\nask Q",
    "choose up to 1 of your ally cards in hand",
    "choose up to 1 of ally cards among the top 1 of deck",
    "choose up to count of your ally cards in hand of champions",
    "choose up to 1 of champions where the top 1 of deck is ally",
    ("draw 1\nput count of draw only ally this way tally on self\n"
     "remember the cards of draw this way as New\nask Q"),
    "remember the top 1 of deck as Next on self\nask Q",
    ("remember your ally cards in hand as Kept\n"
     "ability Later triggers on end-phase do ask Q\nbegin end phase"),
    "ability Later triggers on end-phase for cost of the top 1 of deck do ask Q\nbegin end phase",
};

static rbk_mastery *twin(const rbk_cards *cards, const char *secret) {
    rbk_mastery *made;
    assert_ok(rbk_mastery_new(NULL, NULL, &made, NULL));
    lay_defined(made, cards, "Hero", A, RBK_ZONE_FIELD);
    lay_defined(made, cards, secret, A, RBK_ZONE_DECK);
    lay_defined(made, cards, secret, A, RBK_ZONE_HAND);
    return made;
}

/* Takes the default answers, and compares what B sees at every stop. */
static void assert_alike_throughout(rbk_mastery *twins[2], const char *about) {
    rbk_stop stop = {.size = sizeof stop};
    do {
        rbk_mastery *views[2];
        for (int i = 0; i < 2; i++) {
            assert_ok(rbk_mastery_step(twins[i], &stop, NULL));
            assert_ok(rbk_mastery_view(twins[i], B, &views[i], NULL));
        }
        if (!are_alike(views[0], views[1]))
            fail_msg("B can tell the twins apart in: %s", about);
        for (int i = 0; i < 2; i++) {
            rbk_decision asked = {.size = sizeof asked};
            uint32_t offered[8];
            assert_ok(rbk_mastery_get_decision(twins[i], &asked));
            assert_ok(rbk_mastery_list_options(twins[i], offered, COUNT_OF(offered), NULL));
            if (asked.kind)
                assert_ok(rbk_mastery_answer(twins[i], asked.player, offered, asked.least, NULL));
            rbk_mastery_free(views[i]);
        }
    } while (stop.kind == RBK_STOP_DECISION);
    rbk_mastery_free(twins[0]);
    rbk_mastery_free(twins[1]);
}

static rbk_cards *cards_with(const char *block) {
    char text[400];
    (void)snprintf(text, sizeof text,
                   "define card Hero champion\ndefine card Squire ally cost 3\n"
                   "define card Wand cost 7\ndefine card Test type Action do\n"
                   "resolves do\n%s\nend\nend\n",
                   block);
    return compiled(text);
}

TEST(a_text_that_only_reads_a_hidden_card_tells_nothing_of_it) {
    for (size_t b = 0; b < COUNT_OF(BLOCKS); b++) {
        rbk_cards *cards = cards_with(BLOCKS[b]);
        rbk_mastery *twins[] = {twin(cards, "Squire"), twin(cards, "Wand")};
        for (int i = 0; i < 2; i++) {
            uint32_t test = lay_defined(twins[i], cards, "Test", A, RBK_ZONE_HAND);
            assert_ok(rbk_mastery_push(
                twins[i], SIZED(rbk_entry, .kind = RBK_ENTRY_CARD, .source = test), NULL, NULL));
        }
        assert_alike_throughout(twins, BLOCKS[b]);
        rbk_cards_free(cards);
    }
}

TEST(a_hosts_rule_for_targets_in_a_hand_always_asks) {
    rbk_cards *cards = cards_with("draw 0");
    rbk_mastery *twins[] = {twin(cards, "Squire"), twin(cards, "Wand")};
    for (int i = 0; i < 2; i++) {
        rbk_entry aimed = {.size = sizeof aimed,
                           .kind = RBK_ENTRY_ABILITY,
                           .controller = A,
                           .least_targets = 1,
                           .most_targets = 1,
                           .target_zone = RBK_ZONE_HAND,
                           .target_type = RBK_NAME_ALLY};
        assert_ok(rbk_mastery_check_push(twins[i], &aimed, NULL));
        aimed.least_targets = 0;
        assert_ok(rbk_mastery_push(twins[i], &aimed, NULL, NULL));
    }
    assert_alike_throughout(twins, "a host's entry");
    rbk_cards_free(cards);
}

/* B sees the same decision whether or not A could have called the glimpsed card. */
TEST(a_calling_that_is_declined_leaves_no_trace) {
    rbk_cards *cards = compiled("define card Hero champion\ndefine card Wand cost 7\n"
                                "define card Comet type Action cost 3 do has Starcalling 0\n");
    rbk_mastery *twins[] = {twin(cards, "Comet"), twin(cards, "Wand")}, *views[2];
    rbk_decision asked = {.size = sizeof asked};
    for (int i = 0; i < 2; i++) {
        assert_ok(rbk_mastery_act(
            twins[i], SIZED(rbk_event, .kind = RBK_EVENT_GLIMPSE, .player = A, .amount = 1), NULL));
        assert_ok(rbk_mastery_step(twins[i], BLANK(rbk_stop), NULL));
        assert_ok(rbk_mastery_view(twins[i], B, &views[i], NULL));
    }
    assert_ok(rbk_mastery_get_decision(twins[0], &asked));
    assert_int_equal(asked.kind, RBK_DECISION_CALLING);
    assert_true(are_alike(views[0], views[1]));
    assert_ok(rbk_mastery_answer(twins[0], A, NULL, 0, NULL));
    assert_alike_throughout(twins, "a glimpse");
    rbk_mastery_free(views[0]);
    rbk_mastery_free(views[1]);
    rbk_cards_free(cards);
}

TEST(an_x_that_comes_from_open_cards_is_shown) {
    rbk_cards *cards = cards_with("let x be count of champions plus 4\nask Q");
    lay_defined(table, cards, "Hero", A, RBK_ZONE_FIELD);
    PUSH(.kind = RBK_ENTRY_CARD, .source = lay_defined(table, cards, "Test", A, RBK_ZONE_HAND));
    step_to_decision("yes-no", A);
    become_view(B);
    assert_int_equal(entry_of(decision().entry).amount, 5);
    rbk_cards_free(cards);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_text_that_only_reads_a_hidden_card_tells_nothing_of_it),
        cmocka_unit_test(a_hosts_rule_for_targets_in_a_hand_always_asks),
        cmocka_unit_test(a_calling_that_is_declined_leaves_no_trace),
        table_test(an_x_that_comes_from_open_cards_is_shown),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
