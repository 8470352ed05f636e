/*
 * usage: test_growth_mastery [TEST 1|10]
 * Work that must grow in step with the table. Here each test checks its results, and
 * tests/growth/run compares the instructions that it takes at two scales.
 */
#include "support/host.h"

#include <stdio.h>

enum {
    MANY = 1000 /* Cards or abilities, at the scale of 1. */
};

static uint32_t many = MANY, some = MANY / 10; /* Entries have a lower limit than cards. */
static uint32_t ids[10 * MANY];

static void lay_allies(uint16_t flags) {
    for (uint32_t i = 0; i < many; i++)
        ids[i] = ALLY(.flags = flags);
}

TEST(wounding_each_card) {
    for (uint32_t i = 0; i < many; i++) {
        uint32_t unit = ALLY(.owner = A);
        PLAY(.kind = RBK_EVENT_DAMAGE, .card = unit, .amount = 1);
        assert_int_equal(card_of(unit).damage, 1);
        rbk_mastery_clear_events(table);
    }
}

TEST(listing_the_abilities_of_each_card) {
    lay_allies(0);
    uint32_t first = ABILITY(.kind = RBK_ABILITY_STATIC, .holder = ids[0]);
    for (uint32_t i = 1; i < many; i++)
        ABILITY(.kind = RBK_ABILITY_STATIC, .holder = ids[i]);
    for (uint32_t i = 0; i < many; i++)
        assert_ids(abilities_of(ids[i]), first + i);
}

TEST(listing_a_masterys_abilities_as_cards_arrive) {
    lay_mastery(A, RBK_NAME_SHIFTING_CURRENTS);
    uint32_t listed;
    for (uint32_t i = 0; i < many; i++) {
        ABILITY(.kind = RBK_ABILITY_STATIC, .holder = ALLY(.owner = A));
        assert_ok(rbk_mastery_list_mastery_abilities(table, A, &listed, 1, NULL));
        assert_int_equal(listed, 1);
    }
}

TEST(removing_each_ability_of_one_card) {
    uint32_t holder = ALLY(.owner = A);
    for (uint32_t i = 0; i < many; i++)
        ids[i] = ABILITY(.kind = RBK_ABILITY_STATIC, .holder = holder);
    for (uint32_t i = 0; i < many; i++)
        assert_ok(rbk_mastery_remove_ability(table, ids[i], NULL));
    assert_int_equal(abilities_of(holder).count, 0);
}

TEST(destroying_each_token_from_the_oldest) {
    lay_allies(RBK_CARD_TOKEN);
    for (uint32_t i = 0; i < many; i++) {
        destroy(ids[i]);
        rbk_mastery_clear_events(table);
    }
    assert_int_equal(count_in(RBK_ZONE_FIELD), 0);
}

TEST(triggering_once_on_the_later_half_of_a_batch) {
    for (uint32_t i = 0; i < many; i++)
        ALLY(.subtypes = {i < many / 2 ? 0 : RBK_NAME_SPECTER});
    TRIGGER(.controller = A, .event = RBK_EVENT_DIE, .subtype = RBK_NAME_SPECTER,
            .flags = RBK_ABILITY_FLAG_ONE_OR_MORE, .label = name("Mourn"));
    assert_string_equal(PLAY(.kind = RBK_EVENT_MOVE_ALL, .player = A, .from = RBK_ZONE_FIELD,
                             .to = RBK_ZONE_GRAVEYARD),
                        "Mourn");
}

TEST(stacking_triggers_in_the_reverse_order) {
    uint32_t order[MANY], newest = 0;
    for (uint32_t i = 0; i < some; i++)
        newest = TRIGGER(.controller = A, .event = RBK_EVENT_CUSTOM);
    ACT(.kind = RBK_EVENT_CUSTOM);
    step_to_decision("order-triggers", A);
    assert_ok(rbk_mastery_list_options(table, ids, some, NULL));
    for (uint32_t i = 0; i < some; i++)
        order[i] = ids[some - 1 - i];
    assert_ok(rbk_mastery_answer(table, A, order, some, NULL));
    for (uint32_t i = some; i-- > 0;) {
        step_to("resolve");
        assert_int_equal(last_stop.ability, newest - i);
        end_resolution();
    }
}

TEST(resolving_triggers_above_a_card_whose_target_is_checked) {
    start_as_rai(RBK_MASTERY_AUTO_PASS);
    uint32_t aim = ALLY(.owner = B), resolved = 0;
    for (uint32_t i = 0; i < some; i++)
        TRIGGER(.controller = A, .event = RBK_EVENT_ACTIVATE);
    PUSH(.kind = RBK_ENTRY_CARD, .source = CARD(.zone = RBK_ZONE_HAND), .target = aim);
    step_to_decision("order-triggers", A);
    assert_ok(rbk_mastery_list_options(table, ids, some, NULL));
    assert_ok(rbk_mastery_answer(table, A, ids, some, NULL));
    for (; strcmp(step(), "resolve") == 0; resolved++)
        end_resolution();
    assert_int_equal(resolved, some + 1);
}

TEST(wounding_each_card_under_effects_on_its_life) {
    start_as_rai(RBK_MASTERY_AUTO_PASS);
    ABILITY(.kind = RBK_ABILITY_CHANGE, .controller = A, .stats = RBK_STAT_LIFE, .amount = -1);
    for (uint32_t i = 0; i < many; i++) {
        uint32_t unit = ALLY(.owner = A);
        ABILITY(.kind = RBK_ABILITY_CHANGE, .controller = A, .card = unit, .stats = RBK_STAT_LIFE,
                .amount = 1);
        PLAY(.kind = RBK_EVENT_DAMAGE, .card = unit, .amount = 1);
        assert_zone(unit, "field");
        rbk_mastery_clear_events(table);
    }
}

TEST(wounding_each_card_that_raises_its_own_life) {
    start_as_rai(RBK_MASTERY_AUTO_PASS);
    for (uint32_t i = 0; i < many; i++) {
        uint32_t unit = ALLY(.owner = A);
        ABILITY(.kind = RBK_ABILITY_CHANGE, .holder = unit, .subject = RBK_WHO_SELF,
                .stats = RBK_STAT_LIFE, .amount = 1);
        PLAY(.kind = RBK_EVENT_DAMAGE, .card = unit, .amount = 2);
        assert_zone(unit, "field");
        rbk_mastery_clear_events(table);
    }
}

TEST(choosing_among_replacements_one_by_one) {
    for (uint32_t i = 0; i < some; i++)
        ABILITY(.kind = RBK_ABILITY_ADD, .controller = A, .event = RBK_EVENT_CUSTOM, .amount = 1);
    PLAY(.kind = RBK_EVENT_CUSTOM);
    assert_int_equal(outcome().amount, some);
}

TEST(interning_names) {
    char text[16];
    for (uint32_t i = 0; i < 2 * many; i++) {
        (void)snprintf(text, sizeof text, "name %u", (unsigned)(i % many));
        if (i < many)
            ids[i] = name(text);
        else
            assert_int_equal(name(text), ids[i - many]);
    }
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        table_test(wounding_each_card),
        table_test(listing_the_abilities_of_each_card),
        table_test(listing_a_masterys_abilities_as_cards_arrive),
        table_test(removing_each_ability_of_one_card),
        table_test(destroying_each_token_from_the_oldest),
        table_test(triggering_once_on_the_later_half_of_a_batch),
        table_test(stacking_triggers_in_the_reverse_order),
        table_test(resolving_triggers_above_a_card_whose_target_is_checked),
        table_test(wounding_each_card_under_effects_on_its_life),
        table_test(wounding_each_card_that_raises_its_own_life),
        table_test(choosing_among_replacements_one_by_one),
        table_test(interning_names),
    };
    if (argc == 3) {
        uint32_t scale = strcmp(argv[2], "10") == 0 ? 10 : 1;
        many *= scale;
        some *= scale;
        cmocka_set_test_filter(argv[1]);
    }
    return cmocka_run_group_tests(tests, NULL, NULL);
}
