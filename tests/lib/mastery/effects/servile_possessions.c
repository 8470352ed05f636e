/* What printed cards need of omens, which exist with or without Servile Possessions. */
#include "support/host.h"

#define OMEN(...) lay_omen((rbk_card){__VA_ARGS__})

/* A host reads all of a face-down card, but the rules see no cost or power there. */
struct omen_facts {
    int32_t distinct_costs, total_cost, lowest_cost, highest_power;
    int32_t with_cost[8];
};

static struct omen_facts read_omens(void) {
    struct omen_facts facts = {.lowest_cost = INT32_MAX};
    struct ids all = omens(0);
    for (size_t i = 0; i < all.count; i++) {
        rbk_card omen = card_of(all.of[i]);
        if (omen.flags & RBK_CARD_FACE_DOWN)
            continue;
        facts.distinct_costs += facts.with_cost[omen.cost]++ == 0;
        facts.total_cost += omen.cost;
        facts.lowest_cost = omen.cost < facts.lowest_cost ? omen.cost : facts.lowest_cost;
        facts.highest_power = omen.power > facts.highest_power ? omen.power : facts.highest_power;
    }
    return facts;
}

/* Omens of cost 2, 2 and 5, among three cards whose costs must not count. */
static void start_with_costs(void) {
    start("Ciel", 0);
    OMEN(.cost = 2, .power = 1);
    OMEN(.cost = 2, .power = 4);
    OMEN(.cost = 5);
    OMEN(.cost = 1, .power = 9, .flags = RBK_CARD_FACE_DOWN);
    OMEN(.cost = 5, .power = 8, .owner = B);
    CARD(.cost = 3, .power = 7, .zone = RBK_ZONE_BANISHMENT);
}

static void banish_as_omen(uint32_t id) {
    ACT(.kind = RBK_EVENT_MOVE, .card = id, .to = RBK_ZONE_BANISHMENT, .counter = RBK_NAME_OMEN,
        .amount = 1);
}

/* Whimsy's Warden */
TEST(omens_are_counted_by_card_in_ones_own_banishment) {
    start("Rai", 0);
    lay_counters(OMEN(.owner = A), RBK_NAME_OMEN, 3);
    OMEN(.flags = RBK_CARD_FACE_DOWN);
    OMEN(.owner = B);
    CARD(.zone = RBK_ZONE_BANISHMENT);
    lay_counters(ALLY(.owner = A), RBK_NAME_OMEN, 1);
    assert_int_equal(rbk_mastery_count_omens(table, A), 2);
    assert_int_equal(rbk_mastery_count_omens(table, B), 1);
}

/* Vacuous Servant and Inverted Pyroslash */
TEST(omens_are_filtered_by_type_or_element_unless_face_down) {
    start("Ciel", 0);
    rbk_name fire = name("Fire"), action = name("Action");
    uint32_t ally = OMEN(.types = {RBK_NAME_ALLY}, .element = fire);
    uint32_t spell = OMEN(.types = {action}, .element = fire);
    OMEN(.types = {RBK_NAME_ALLY}, .element = fire, .flags = RBK_CARD_FACE_DOWN);
    assert_ids(omens(RBK_NAME_ALLY), ally);
    assert_ids(omens(fire), ally, spell);
    assert_int_equal(omens(name("Water")).count, 0);
}

/* Sablier Guard */
TEST(a_card_counts_distinct_reserve_costs) {
    start_with_costs();
    assert_int_equal(read_omens().distinct_costs, 2);
    OMEN(.cost = 5);
    assert_int_equal(read_omens().distinct_costs, 2);
    OMEN(.cost = 0);
    assert_int_equal(read_omens().distinct_costs, 3);
}

/* Extorting Blackjack, Baleful Oblation and Lamentation's Toll */
TEST(a_card_finds_the_total_cost_lowest_cost_and_highest_power) {
    start_with_costs();
    assert_int_equal(read_omens().total_cost, 9);
    assert_int_equal(read_omens().lowest_cost, 2);
    assert_int_equal(read_omens().highest_power, 4);
}

/* Conflagrative Trounce and Flamme Sorcel */
TEST(a_card_finds_a_repeated_or_a_given_cost) {
    start_with_costs();
    assert_int_equal(read_omens().with_cost[2], 2);
    assert_int_equal(read_omens().with_cost[5], 1);
    assert_int_equal(read_omens().with_cost[3], 0);
    lay_flags(omens(0).of[0], RBK_CARD_FACE_DOWN);
    assert_int_equal(read_omens().with_cost[2], 1);
}

static bool draw_for_each_omen(const rbk_stop *stop) {
    ACT(.kind = RBK_EVENT_DRAW, .amount = (int32_t)rbk_mastery_count_omens(table, stop->player));
    return true;
}

/* Condemned Trinket */
TEST(a_card_is_banished_and_marked_as_a_cost_that_negation_does_not_return) {
    for (int is_negated = 0; is_negated <= 1; is_negated++) {
        start("Ciel", 0);
        uint32_t trinket = CARD(.owner = A);
        uint32_t ability = ABILITY(.kind = RBK_ABILITY_ACTIVATED, .holder = trinket,
                                   .tag = text_tag(draw_for_each_omen));
        uint32_t use = PUSH(.kind = RBK_ENTRY_ABILITY, .ability = ability);
        banish_as_omen(trinket);
        hold();
        assert_ids(omens(0), trinket);
        assert_ids(stack(), use);
        if (is_negated)
            ACT(.kind = RBK_EVENT_NEGATE, .entry = use);
        run();
        assert_int_equal(count_in(RBK_ZONE_HAND), !is_negated);
        assert_ids(omens(0), trinket);
    }
}

/* Ciel, Mirage's Grave */
TEST(a_trigger_sees_an_omen_counter_placed_in_either_way) {
    start("Ciel", 0);
    TRIGGER(.holder = champion(A), .event = RBK_EVENT_ADD_COUNTERS, .about = RBK_NAME_OMEN,
            .subject = RBK_WHO_YOU,
            .tag = DOES(.kind = RBK_EVENT_DAMAGE, .card = champion(B), .amount = 2));
    uint32_t plain = CARD(.zone = RBK_ZONE_HAND);
    DO(.kind = RBK_EVENT_MOVE, .card = plain, .to = RBK_ZONE_BANISHMENT);
    DO(.kind = RBK_EVENT_ADD_COUNTERS, .card = plain, .counter = RBK_NAME_SHEEN, .amount = 1);
    banish_as_omen(CARD(.owner = B));
    run();
    assert_int_equal(damage(B), 0);
    DO(.kind = RBK_EVENT_ADD_COUNTERS, .card = plain, .counter = RBK_NAME_OMEN, .amount = 1);
    assert_int_equal(damage(B), 2);
    banish_as_omen(CARD(.zone = RBK_ZONE_HAND));
    run();
    assert_int_equal(damage(B), 4);
}

/* Manxome Armoire */
TEST(an_omen_that_is_taken_out_is_no_omen_when_banished_again) {
    start("Ciel", 0);
    uint32_t taken = OMEN(.owner = A), kept = OMEN(.owner = A);
    DO(.kind = RBK_EVENT_MOVE, .card = taken, .to = RBK_ZONE_HAND);
    assert_ids(omens(0), kept);
    DO(.kind = RBK_EVENT_MOVE, .card = taken, .to = RBK_ZONE_BANISHMENT);
    assert_ids(omens(0), kept);
}

/* Grim Pastiche */
TEST(a_copy_of_an_omen_resolves_and_leaves_nothing_behind) {
    start("Ciel", 0);
    uint32_t omen = OMEN(.name = name("Insight"), .tag = DRAWS_ONE);
    rbk_card copy = card_of(omen);
    copy.zone = RBK_ZONE_OUTSIDE;
    copy.flags = RBK_CARD_TOKEN;
    PUSH(.kind = RBK_ENTRY_CARD, .source = lay_card(copy), .tag = copy.tag);
    run();
    assert_int_equal(count_in(RBK_ZONE_HAND), 1);
    assert_ids(omens(0), omen);
    assert_int_equal(count_in(RBK_ZONE_GRAVEYARD), 0);
}

/* Effluve Guard */
TEST(an_ability_of_an_omen_works_only_while_its_card_is_one) {
    start("Ciel", 0);
    uint32_t guard = CARD(.zone = RBK_ZONE_BANISHMENT);
    ABILITY(.kind = RBK_ABILITY_PREVENT, .holder = guard, .zone = RBK_ZONE_BANISHMENT,
            .needs_marker = RBK_NAME_OMEN, .event = RBK_EVENT_DAMAGE, .subject = RBK_WHO_YOU,
            .amount = 1);
    DO(.kind = RBK_EVENT_DAMAGE, .card = champion(A), .amount = 3);
    assert_int_equal(damage(A), 3);
    lay_counters(guard, RBK_NAME_OMEN, 1);
    DO(.kind = RBK_EVENT_DAMAGE, .card = champion(A), .amount = 3);
    assert_int_equal(damage(A), 5);
}

/* Mary Ann, Maladroit Maid, and Soutirer Vortex */
TEST(the_abilities_of_an_omen_are_read_and_it_can_be_given_more) {
    start("Ciel", 0);
    uint32_t omen = OMEN(.types = {RBK_NAME_ALLY});
    uint32_t stealth = ABILITY(.kind = RBK_ABILITY_STATIC, .holder = omen);
    uint32_t given = ABILITY(.kind = RBK_ABILITY_ACTIVATED, .holder = omen, .tag = DRAWS_ONE,
                             .zone = RBK_ZONE_BANISHMENT, .duration = RBK_UNTIL_MOVED);
    assert_ids(abilities_of(omen), stealth, given);
    assert_false(is_active(stealth));
    PUSH(.kind = RBK_ENTRY_ABILITY, .ability = given);
    run();
    assert_int_equal(count_in(RBK_ZONE_HAND), 1);
    lay_flags(omen, RBK_CARD_FACE_DOWN);
    assert_int_equal(abilities_of(omen).count, 0);
    DO(.kind = RBK_EVENT_MOVE, .card = omen, .to = RBK_ZONE_HAND);
    assert_ids(abilities_of(omen), stealth);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(omens_are_counted_by_card_in_ones_own_banishment),
        cmocka_unit_test(omens_are_filtered_by_type_or_element_unless_face_down),
        cmocka_unit_test(a_card_counts_distinct_reserve_costs),
        cmocka_unit_test(a_card_finds_the_total_cost_lowest_cost_and_highest_power),
        cmocka_unit_test(a_card_finds_a_repeated_or_a_given_cost),
        cmocka_unit_test(a_card_is_banished_and_marked_as_a_cost_that_negation_does_not_return),
        cmocka_unit_test(a_trigger_sees_an_omen_counter_placed_in_either_way),
        cmocka_unit_test(an_omen_that_is_taken_out_is_no_omen_when_banished_again),
        cmocka_unit_test(a_copy_of_an_omen_resolves_and_leaves_nothing_behind),
        cmocka_unit_test(an_ability_of_an_omen_works_only_while_its_card_is_one),
        cmocka_unit_test(the_abilities_of_an_omen_are_read_and_it_can_be_given_more),
    };
    return cmocka_run_group_tests(tests, NULL, clear_table);
}
