/* Bad input for the card rules is refused with its reason, and changes nothing. */
#include "support/host.h"
#include "support/invariants.h"

/* `call` passes `&error`. */
#define assert_refused_cleanly(call, status, reason)                                               \
    do {                                                                                           \
        save before = save_of(table);                                                              \
        assert_refused(call, status, reason);                                                      \
        assert_true(matches_save(table, before));                                                  \
        free(before.bytes);                                                                        \
    } while (0)

#define assert_ability_refused(status, reason, ...)                                                \
    assert_refused_cleanly(                                                                        \
        rbk_mastery_add_ability(table, SIZED(rbk_ability, .controller = A, __VA_ARGS__), NULL,     \
                                &error),                                                           \
        status, reason)
#define assert_bad_ability(...)                                                                    \
    assert_ability_refused(RBK_INVALID_ARGUMENT, "bad-ability", __VA_ARGS__)
#define assert_action_refused(status, reason, ...)                                                 \
    assert_refused_cleanly(rbk_mastery_act(table, SIZED(rbk_event, __VA_ARGS__), &error), status,  \
                           reason)
#define assert_entry_refused(status, reason, ...)                                                  \
    assert_refused_cleanly(rbk_mastery_push(table,                                                 \
                                            SIZED(rbk_entry, .kind = RBK_ENTRY_ABILITY,            \
                                                  .controller = A, __VA_ARGS__),                   \
                                            NULL, &error),                                         \
                           status, reason)

TEST(an_ability_whose_newer_fields_contradict_each_other_is_refused) {
    start_as_rai(0);
    assert_bad_ability(.kind = RBK_ABILITY_CHANGE);
    assert_bad_ability(.kind = RBK_ABILITY_SET_BASE, .stats = RBK_STAT_LIFE,
                       .event = RBK_EVENT_DIE);
    assert_bad_ability(.kind = RBK_ABILITY_CHANGE, .stats = RBK_STAT_LIFE, .per = RBK_PER_COUNTER);
    assert_bad_ability(.kind = RBK_ABILITY_SWAP, .given_zone = RBK_ZONE_FIELD);
    assert_bad_ability(.kind = RBK_ABILITY_STATIC, .flags = RBK_ABILITY_FLAG_INHERITED);
    assert_bad_ability(.kind = RBK_ABILITY_STATIC, .holder = champion(A),
                       .flags = RBK_ABILITY_FLAG_FIXED);
    assert_bad_ability(.kind = RBK_ABILITY_ACTIVATED, .least_targets = 2, .most_targets = 1);
    assert_bad_ability(.kind = RBK_ABILITY_ENTER_WITH, .event = RBK_EVENT_MOVE, .amount = 1);
    assert_bad_ability(.kind = RBK_ABILITY_ENTER_RESTED, .event = RBK_EVENT_DRAW);
    assert_bad_ability(.kind = RBK_ABILITY_SHIELD, .event = RBK_EVENT_DAMAGE, .amount = 1,
                       .per = RBK_PER_OMEN);
    assert_bad_ability(.kind = RBK_ABILITY_TRIGGERED, .event = RBK_EVENT_FIZZLE);
    assert_ability_refused(RBK_INVALID_ARGUMENT, "out-of-range", .kind = RBK_ABILITY_CHANGE,
                           .stats = 2 * RBK_STAT_DURABILITY);
    assert_ability_refused(RBK_INVALID_ARGUMENT, "out-of-range", .kind = RBK_ABILITY_STATIC,
                           .needs_level = 256);
    assert_ability_refused(RBK_INVALID_ARGUMENT, "out-of-range", .kind = RBK_ABILITY_STATIC,
                           .whose_turn = C);
    assert_ability_refused(RBK_STALE, "no-such-card", .kind = RBK_ABILITY_STATIC, .source = 999);
}

TEST(the_newer_actions_and_rules_for_targets_are_checked) {
    start_as_rai(0);
    uint32_t held = CARD(.zone = RBK_ZONE_HAND), weapon = CARD(.owner = A),
             guard = ALLY(.owner = B);
    assert_action_refused(RBK_INVALID_ARGUMENT, "missing-field", .kind = RBK_EVENT_RECOVER,
                          .amount = 1);
    assert_action_refused(RBK_INVALID_ARGUMENT, "missing-field", .kind = RBK_EVENT_BEGIN_PHASE);
    assert_action_refused(RBK_ILLEGAL_ACTION, "not-on-field", .kind = RBK_EVENT_REST, .card = held);
    assert_action_refused(RBK_ILLEGAL_ACTION, "not-on-field", .kind = RBK_EVENT_WIELD,
                          .card = held);
    assert_action_refused(RBK_ILLEGAL_ACTION, "no-attack", .kind = RBK_EVENT_RETARGET,
                          .card = guard);
    DO(.kind = RBK_EVENT_WIELD, .card = weapon);
    assert_action_refused(RBK_ILLEGAL_ACTION, "in-combat", .kind = RBK_EVENT_WIELD, .card = weapon);
    declare_attack(champion(A), champion(B));
    assert_action_refused(RBK_ILLEGAL_ACTION, "not-defending", .kind = RBK_EVENT_RETARGET,
                          .card = guard, .target = weapon);
    assert_entry_refused(RBK_INVALID_ARGUMENT, "out-of-range", .least_targets = 2,
                         .most_targets = 1);
    assert_entry_refused(RBK_INVALID_ARGUMENT, "out-of-range",
                         .most_targets = RBK_MASTERY_MAX_TARGETS + 1);
}

TEST(the_newer_queries_answer_null_and_stale_ids) {
    start_as_rai(0);
    assert_status(rbk_mastery_get_stats(NULL, 1, BLANK(rbk_stats)), RBK_INVALID_ARGUMENT);
    assert_status(rbk_mastery_get_stats(table, 1, NULL), RBK_INVALID_ARGUMENT);
    assert_status(rbk_mastery_get_stats(table, 999, BLANK(rbk_stats)), RBK_STALE);
    assert_false(rbk_mastery_has_keyword(NULL, 1, 1, NULL) ||
                 rbk_mastery_has_keyword(table, 999, 1, NULL));
    assert_status(rbk_mastery_list_targets(NULL, 1, NULL, 0, NULL), RBK_INVALID_ARGUMENT);
    assert_status(rbk_mastery_list_targets(table, 1, NULL, 0, NULL), RBK_STALE);
    assert_status(rbk_mastery_list_legal_targets(NULL, BLANK(rbk_entry), NULL, 0, NULL),
                  RBK_INVALID_ARGUMENT);
    assert_status(rbk_mastery_list_legal_targets(table, NULL, NULL, 0, NULL), RBK_INVALID_ARGUMENT);
    assert_status(rbk_mastery_list_legal_targets(table,
                                                 SIZED(rbk_entry, .kind = RBK_ENTRY_ABILITY,
                                                       .controller = A, .most_targets = 1),
                                                 NULL, 0, NULL),
                  RBK_SHORT_BUFFER);
    assert_status(rbk_event_get_kind(RBK_EVENT_MOVE, NULL), RBK_INVALID_ARGUMENT);
    assert_string_equal(rbk_stat_key(RBK_STAT_LEVEL), "level");
    assert_string_equal(rbk_stat_key(RBK_STAT_POWER | RBK_STAT_LIFE), "unknown");
}

static const char *reason_for_action(uint16_t kind) {
    static rbk_error error;
    error = (rbk_error){.size = sizeof error};
    rbk_mastery_act(table, SIZED(rbk_event, .kind = kind), &error);
    return error.reason;
}

static bool takes_ability(uint16_t kind, uint16_t event) {
    return rbk_mastery_add_ability(
               table, SIZED(rbk_ability, .kind = kind, .controller = A, .event = event), NULL,
               NULL) == RBK_OK;
}

TEST(each_kind_of_event_is_proposed_replaced_triggered_on_and_described_as_its_row_says) {
    int actions = 0;
    for (uint16_t kind = 0; kind < 256; kind++) {
        start_as_rai(0);
        rbk_event_kind row = {.size = sizeof row};
        bool is_known = rbk_event_get_kind(kind, &row) == RBK_OK;
        assert_int_equal(strcmp(rbk_event_key(kind), "unknown") != 0, is_known);
        assert_int_equal(takes_ability(RBK_ABILITY_TRIGGERED, kind), row.can_trigger);
        assert_int_equal(takes_ability(RBK_ABILITY_ASK_HOST, kind), row.is_action);
        assert_int_equal(takes_ability(RBK_ABILITY_FORBID, kind),
                         row.is_action || kind == RBK_EVENT_ACTIVATE ||
                             kind == RBK_EVENT_MATERIALIZE || kind == RBK_EVENT_BESTOW ||
                             kind == RBK_EVENT_PLAY);
        if (!is_known)
            continue;
        assert_int_equal(strcmp(reason_for_action(kind), "not-an-action") != 0, row.is_action);
        char line[256];
        assert_ok(rbk_mastery_describe_event(table, SIZED(rbk_event, .kind = kind, .player = A),
                                             line, sizeof line, NULL));
        assert_null(strpbrk(line, "{}"));
        assert_int_equal(line[strlen(line) - 1], '.');
        for (uint16_t other = 0; other < kind; other++)
            assert_string_not_equal(rbk_event_key(other), rbk_event_key(kind));
        actions += row.is_action;
    }
    assert_true(actions >= 32);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_ability_whose_newer_fields_contradict_each_other_is_refused),

        cmocka_unit_test(the_newer_actions_and_rules_for_targets_are_checked),
        cmocka_unit_test(the_newer_queries_answer_null_and_stale_ids),
        cmocka_unit_test(
            each_kind_of_event_is_proposed_replaced_triggered_on_and_described_as_its_row_says),
    };
    return cmocka_run_group_tests(tests, NULL, clear_table);
}
