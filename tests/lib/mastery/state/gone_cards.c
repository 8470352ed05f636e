/* Cards that have left the table, and their abilities. */
#include "support/host.h"

static uint32_t cease_token(void) {
    uint32_t token = ALLY(.flags = RBK_CARD_TOKEN);
    PLAY(.kind = RBK_EVENT_MOVE, .card = token, .to = RBK_ZONE_GRAVEYARD);
    assert_int_equal(card_of(token).zone, RBK_ZONE_GONE);
    return token;
}

/* To accept such an entry and to refuse it are both sound, if the dry run agrees. */
static void assert_resolves_or_is_refused(rbk_entry entry) {
    entry.size = sizeof entry;
    rbk_status foretold = rbk_mastery_check_push(table, &entry, NULL);
    assert_status(rbk_mastery_push(table, &entry, NULL, NULL), foretold);
    settle();
    assert_int_equal(count_logged(RBK_EVENT_FINISH), foretold == RBK_OK);
}

TEST(an_effect_about_a_gone_token_is_activated_or_refused) {
    assert_resolves_or_is_refused((rbk_entry){
        .kind = RBK_ENTRY_ABILITY,
        .ability = ABILITY(.kind = RBK_ABILITY_ACTIVATED, .controller = A, .card = cease_token())});
}

TEST(so_is_an_ability_that_a_gone_token_has_in_any_zone) {
    assert_resolves_or_is_refused(
        (rbk_entry){.kind = RBK_ENTRY_ABILITY,
                    .ability = ABILITY(.kind = RBK_ABILITY_ACTIVATED, .holder = cease_token(),
                                       .zone = RBK_ZONE_ANY)});
}

TEST(an_entry_is_refused_or_can_read_its_gone_source) {
    for (int kind = RBK_ENTRY_ABILITY; kind <= RBK_ENTRY_EFFECT; kind++) {
        if (kind == RBK_ENTRY_REFLEXIVE)
            continue;
        new_table(2, 0);
        uint32_t token = cease_token();
        const rbk_entry *entry = SIZED(rbk_entry, .kind = kind, .source = token);
        rbk_status status = kind == RBK_ENTRY_EFFECT
                                ? rbk_mastery_begin_resolution(table, entry, NULL)
                                : rbk_mastery_push(table, entry, NULL, NULL);
        assert_true(status == RBK_OK || status == RBK_STALE);
        assert_ok(rbk_mastery_get_card(table, token, BLANK(rbk_card)));
    }
}

TEST(an_action_is_refused_or_names_its_gone_source) {
    uint32_t token = CARD(.name = name("Token"));
    lay_in_zone(token, RBK_ZONE_GONE);
    rbk_status status =
        rbk_mastery_act(table, SIZED(rbk_event, .kind = RBK_EVENT_CUSTOM, .source = token), NULL);
    settle();
    assert_true(status == RBK_OK || status == RBK_STALE);
    assert_int_equal(last_event(RBK_EVENT_CUSTOM).source_name,
                     status == RBK_OK ? name("Token") : 0);
}

TEST(a_gone_card_can_be_read_while_the_host_only_lays_out) {
    uint32_t token = cease_token();
    lay_in_zone(ALLY(.owner = A), RBK_ZONE_GONE);
    ABILITY(.kind = RBK_ABILITY_STATIC, .holder = ALLY(.owner = A));
    step_to("idle");
    assert_int_equal(card_of(token).zone, RBK_ZONE_GONE);
}

TEST(cards_that_were_taken_off_the_table_do_not_count_toward_its_limit) {
    uint32_t kept = ALLY(.owner = A);
    for (int i = 0; i < 2 * RBK_MASTERY_MAX_CARDS; i++) {
        lay_in_zone(ALLY(.owner = A), RBK_ZONE_GONE);
        step_to("idle");
    }
    assert_ids(cards_in(A, RBK_ZONE_FIELD), kept);
}

TEST(nor_do_tokens_that_cease_within_one_resolution) {
    begin_resolution(A);
    for (int i = 0; i <= RBK_MASTERY_MAX_CARDS; i++) {
        ACT(.kind = RBK_EVENT_MOVE, .card = ALLY(.flags = RBK_CARD_TOKEN), .to = RBK_ZONE_HAND);
        step_to("resolve");
        rbk_mastery_clear_events(table);
    }
    assert_int_equal(count_in(RBK_ZONE_FIELD), 0);
}

TEST(the_abilities_of_gone_cards_do_not_count_toward_their_limits) {
    const struct {
        uint16_t kind;
        int each, limit;
    } cases[] = {{RBK_ABILITY_SILENCE, 1, RBK_MASTERY_MAX_SILENCES},
                 {RBK_ABILITY_STATIC, 16, RBK_MASTERY_MAX_ABILITIES}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        new_table(2, 0);
        for (int added = 0; added <= cases[i].limit; added += cases[i].each) {
            uint32_t holder = ALLY(.owner = A);
            for (int n = 0; n < cases[i].each; n++)
                assert_true(is_active(ABILITY(.kind = cases[i].kind, .holder = holder)));
            lay_in_zone(holder, RBK_ZONE_GONE);
            step_to("idle");
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        table_test(an_effect_about_a_gone_token_is_activated_or_refused),
        table_test(so_is_an_ability_that_a_gone_token_has_in_any_zone),
        table_test(an_entry_is_refused_or_can_read_its_gone_source),
        table_test(an_action_is_refused_or_names_its_gone_source),
        table_test(a_gone_card_can_be_read_while_the_host_only_lays_out),
        table_test(cards_that_were_taken_off_the_table_do_not_count_toward_its_limit),
        table_test(nor_do_tokens_that_cease_within_one_resolution),
        table_test(the_abilities_of_gone_cards_do_not_count_toward_their_limits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
