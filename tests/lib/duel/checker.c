/* A plain checker, written apart from the duel, must agree with it in random duels among the
 * example decks: on who is to move, on every list of plays and attackers, and on every way to
 * declare an attack. For a longer run, pass the number of duels and, if you like, the first seed.
 */
#include "checker/rules.h"
#include "support/shipped.h"
#include "support/test.h"

#include <stdio.h>

enum {
    QUICK_DUELS = 64,
    DEEPEST = 16 /* More than the choices in any one declaration of attack. */
};

static unsigned long duel_count = QUICK_DUELS, first_seed = 0, seed;
static unsigned long lists, declarations, kinds_seen[RBK_DUEL_KIND_ATTACK + 1];
static rbk_duel *duel, *trials[DEEPEST];

static void print_story(void) {
    static char story[1 << 20];
    uint32_t after = past.last_event > 150 ? past.last_event - 150 : 0;
    assert_ok(rbk_duel_write_log(duel, after, story, sizeof story, NULL));
    fprintf(stderr, "%sSeed %lu, turn %u of player %u, %s phase, player %u to move:\n", story, seed,
            turn_number(), turn_player(), rbk_phase_key((int32_t)phase()), rbk_duel_turn(duel));
}

static spelling name_of(uint32_t card) {
    return card ? spell(card_of(card).name) : (spelling){"nothing"};
}

static size_t count_in(const options *list, const option *wanted) {
    size_t count = 0;
    for (size_t i = 0; i < list->count; i++)
        count += memcmp(&list->items[i], wanted, sizeof *wanted) == 0;
    return count;
}

static void assert_within(const options *some, const options *others, const char *whose) {
    for (const option *one = some->items; one < some->items + some->count; one++) {
        if (count_in(some, one) <= count_in(others, one))
            continue;
        print_story();
        fail_msg("only the %s allows: %s %s (%s), with %s, at %s, for a tax of %u", whose,
                 rbk_duel_kind_key((int32_t)one->kind), name_of(one->card).text,
                 one->card ? rbk_zone_key(card_of(one->card).zone) : "", name_of(one->weapon).text,
                 name_of(one->target).text, one->tax);
    }
}

static void assert_same(const options *listed, const options *expected) {
    assert_within(listed, expected, "duel");
    assert_within(expected, listed, "checker");
}

static rbk_duel_move_info move_at(const rbk_duel *where, uint32_t index) {
    rbk_duel_move_info move = {.size = sizeof move};
    assert_ok(rbk_duel_check(where, rbk_duel_move_at(where, index), &move, NULL));
    return move;
}

/* Adds what a trial's log says was declared, which is nothing if no attack began. */
static void read_declaration(const rbk_mastery *trial, options *list) {
    option attack = {.kind = RBK_DUEL_KIND_ATTACK};
    for (uint32_t i = 0; i < rbk_mastery_count_events(trial); i++) {
        rbk_event event = {.size = sizeof event};
        assert_ok(rbk_mastery_get_event(trial, i, &event));
        if (event.kind == RBK_EVENT_PAY)
            attack.tax += (uint32_t)event.amount;
        if (event.kind == RBK_EVENT_WIELD)
            attack.weapon = event.card;
        if (event.kind == RBK_EVENT_ATTACK)
            attack.card = event.card;
        attack.target = event.kind == RBK_EVENT_ATTACK ? event.target : event.card;
        if (attack.target && (event.kind == RBK_EVENT_ATTACK || event.kind == RBK_EVENT_DEFEND))
            add_option(list, attack);
    }
}

/* Plays a move on a copy, and then every choice of weapon and target that follows from it. */
static void try_declarations(const rbk_duel *from, rbk_duel_move move, int depth, options *list) {
    assert_true(depth < DEEPEST);
    rbk_duel *trial = trials[depth];
    assert_ok(rbk_duel_copy(from, trial, NULL));
    assert_ok(rbk_duel_play(trial, move, NULL));
    while (!rbk_duel_result(trial) && move_at(trial, 0).decision == RBK_DECISION_PAYMENT)
        assert_ok(rbk_duel_play(trial, rbk_duel_move_at(trial, 0), NULL));
    uint32_t decision = rbk_duel_result(trial) ? 0 : move_at(trial, 0).decision;
    if (decision != RBK_DECISION_WEAPON && decision != RBK_DECISION_ATTACK_TARGET) {
        read_declaration(rbk_duel_table(trial), list);
        return;
    }
    for (uint32_t i = 0; i < rbk_duel_count_moves(trial); i++)
        try_declarations(trial, rbk_duel_move_at(trial, i), depth + 1, list);
}

static void compare_declarations(rbk_duel_move move, uint32_t unit, uint32_t intent) {
    static options listed, expected;
    listed.count = expected.count = 0;
    try_declarations(duel, move, 0, &listed);
    expect_declarations(unit, intent, &expected);
    assert_same(&listed, &expected);
    declarations += listed.count;
}

/* Returns the Attack card that one more pass would resolve, or 0. */
static uint32_t resolving_attack(void) {
    pile entries = stack();
    if (past.passes != 1 || entries.count != 1 || phase() != RBK_PHASE_MAIN || is_in_combat())
        return 0;
    rbk_entry entry = entry_of(entries.cards[0]);
    return entry.kind == RBK_ENTRY_CARD && is(entry.source, "Attack") ? entry.source : 0;
}

static void compare_moves(void) {
    static options listed, expected;
    listed.count = expected.count = 0;
    if (rbk_duel_turn(duel) != expected_mover()) {
        print_story();
        fail_msg("the checker has player %u to move", expected_mover());
    }
    for (uint32_t i = 0; i < rbk_duel_count_moves(duel); i++) {
        rbk_duel_move_info move = move_at(duel, i);
        assert_in_range(move.kind, RBK_DUEL_KIND_PASS, RBK_DUEL_KIND_ATTACK);
        kinds_seen[move.kind]++;
        add_option(&listed, (option){.kind = move.kind, .card = move.card});
        if (move.kind == RBK_DUEL_KIND_ATTACK)
            compare_declarations(move.move, move.card, 0);
        if (move.kind == RBK_DUEL_KIND_PASS && resolving_attack())
            compare_declarations(move.move, champion(turn_player()), resolving_attack());
    }
    expect_moves(rbk_duel_turn(duel), &expected);
    assert_same(&listed, &expected);
    lists++;
}

static void check_duel(void) {
    uint64_t random = seed;
    duel = shipped_duel(seed);
    for (int i = 0; i < DEEPEST; i++)
        if (!trials[i])
            assert_ok(rbk_duel_clone(duel, &trials[i], NULL));
    watch(rbk_duel_table(duel));
    while (!rbk_duel_result(duel)) {
        const char *broken = catch_up();
        if (broken) {
            print_story();
            fail_msg("the duel breaks the rule that %s", broken);
        }
        if (move_at(duel, 0).kind <= RBK_DUEL_KIND_ATTACK)
            compare_moves();
        rbk_duel_move_info move = eager_move(duel, &random);
        if (move.kind == RBK_DUEL_KIND_PASS && !is_materializing())
            note_pass();
        assert_ok(rbk_duel_play(duel, move.move, NULL));
    }
    rbk_duel_free(duel);
}

TEST(the_checker_agrees_with_the_duel) {
    for (seed = first_seed; seed < first_seed + duel_count; seed++)
        check_duel();
    for (int i = 0; i < DEEPEST; i++)
        rbk_duel_free(trials[i]);
    print_message("%lu duels agree on %lu lists and %lu declarations\n", duel_count, lists,
                  declarations);
    for (int kind = RBK_DUEL_KIND_PASS; kind <= RBK_DUEL_KIND_ATTACK; kind++)
        assert_true(kinds_seen[kind] > 0 || duel_count < QUICK_DUELS);
}

int main(int argc, char **argv) {
    if (argc > 1)
        duel_count = strtoul(argv[1], NULL, 10);
    if (argc > 2)
        first_seed = strtoul(argv[2], NULL, 10);
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_checker_agrees_with_the_duel)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
