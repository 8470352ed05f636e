/* The order of phases and turns, as a host reads it, and conceding. */
#include "support/host.h"

#include <string.h>

static rbk_turn turn(void) {
    rbk_turn now = {.size = sizeof now};
    assert_ok(rbk_mastery_get_turn(table, &now));
    return now;
}

/* Begins the phase that the table says is next, and says whether it took place. */
static bool begin_next_phase(void) {
    if (turn().next_phase == RBK_PHASE_END)
        DO(.kind = RBK_EVENT_END_PHASE);
    else
        DO(.kind = RBK_EVENT_BEGIN_PHASE, .label = name(rbk_phase_key(turn().next_phase)));
    return !(outcome().flags & RBK_FLAG_FAILED);
}

/* The first letters of the phases that take place in the rest of the turn. */
static const char *rest_of_turn(void) {
    static char letters[8];
    memset(letters, 0, sizeof letters);
    for (size_t count = 0; turn().next_phase && count + 1 < sizeof letters; reload_table())
        if (begin_next_phase())
            letters[count++] = turn().phase == RBK_PHASE_MAIN ? 'M' : *rbk_phase_key(turn().phase);
    return letters;
}

TEST(a_turn_has_six_phases) {
    assert_int_equal(turn().phase, RBK_PHASE_MAIN);
    assert_string_equal(rest_of_turn(), "wmrdMe");
    assert_int_equal(turn().next_player, B);
    become_view(0);
    assert_int_equal(turn().phase, RBK_PHASE_END);
}

TEST(a_skipped_or_forbidden_phase_is_passed_over) {
    DO(.kind = RBK_EVENT_SKIP_PHASE, .player = A, .label = name("draw"));
    ABILITY(.kind = RBK_ABILITY_FORBID, .controller = B, .event = RBK_EVENT_END_PHASE,
            .flags = RBK_ABILITY_FLAG_ONCE);
    assert_string_equal(rest_of_turn(), "wmrM");
    DO(.kind = RBK_EVENT_BEGIN_TURN, .player = A);
    assert_string_equal(rest_of_turn(), "wmrdMe");
}

TEST(only_a_phase_can_be_skipped) {
    rbk_event skip = {
        .size = sizeof skip, .kind = RBK_EVENT_SKIP_PHASE, .player = A, .label = name("lunch")};
    assert_int_equal(rbk_mastery_act(table, &skip, NULL), RBK_INVALID_ARGUMENT);
}

TEST(distorted_time_moves_the_materialize_phase) {
    begin_next_phase();
    begin_next_phase();
    DO(.kind = RBK_EVENT_DISTORT_TIME);
    assert_string_equal(rest_of_turn(), "rdMme");
    DO(.kind = RBK_EVENT_BEGIN_TURN);
    assert_string_equal(rest_of_turn(), "wrdMme");
}

TEST(a_player_concedes_during_a_decision_whatever_effects_say) {
    ABILITY(.kind = RBK_ABILITY_FORBID, .controller = B, .event = RBK_EVENT_LOSE);
    ask((rbk_decision){.kind = RBK_DECISION_YES_NO, .player = A}, NULL, 0);
    assert_int_equal(rbk_mastery_concede(table, C, NULL), RBK_INVALID_ARGUMENT);
    assert_ok(rbk_mastery_concede(table, B, NULL));
    reload_table();
    assert_int_equal(table_state().winner, A);
    assert_int_equal(rbk_mastery_concede(table, A, NULL), RBK_GAME_OVER);
}

TEST(the_others_play_on_after_a_concession) {
    new_table(3, 0);
    uint32_t ally = lay_ally("Squire", A, RBK_ZONE_FIELD);
    ACT(.kind = RBK_EVENT_OPEN_WINDOW);
    step_to_decision("opportunity", A);
    assert_ok(rbk_mastery_concede(table, A, NULL));
    assert_int_equal(rbk_mastery_concede(table, A, NULL), RBK_ILLEGAL_ACTION);
    step_to_decision("opportunity", B);
    assert_int_equal(card_of(ally).zone, RBK_ZONE_GONE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        table_test(a_turn_has_six_phases),
        table_test(a_skipped_or_forbidden_phase_is_passed_over),
        table_test(only_a_phase_can_be_skipped),
        table_test(distorted_time_moves_the_materialize_phase),
        table_test(a_player_concedes_during_a_decision_whatever_effects_say),
        table_test(the_others_play_on_after_a_concession),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
