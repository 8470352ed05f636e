/* A simulator with its own stack takes the built-in masteries as a guest. */
#include "table.h"

static void give_mastery(rbk_mastery *table, uint32_t number, rbk_name mastery) {
    rbk_player player = {.size = sizeof player, .mastery = mastery};
    OK(rbk_mastery_set_player(table, number, &player, NULL));
}

static void lay_out_omens(rbk_mastery *table, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        rbk_card card = card_of(table, add_card(table, "Portent", CARD(.owner = 1)));
        card.zone = RBK_ZONE_BANISHMENT;
        OK(rbk_mastery_set_card(table, &card, NULL));
        OK(rbk_mastery_set_counters(table, RBK_ON_CARD, card.id, RBK_NAME_OMEN, 1, NULL));
    }
    size_t allies;
    OK(rbk_mastery_list_omens(table, 1, RBK_NAME_ALLY, NULL, 0, &allies));
    CHECK(rbk_mastery_count_omens(table, 1) == count && allies == 0);
}

static uint32_t declare_attack(rbk_mastery *table, uint32_t attacker, uint32_t defender) {
    uint32_t entry, top;
    OK(rbk_mastery_report(
        table, EVENT(.kind = RBK_EVENT_ATTACK, .card = attacker, .target = defender), NULL));
    step_to(table, RBK_STOP_IDLE);
    OK(rbk_mastery_take_trigger(table, &entry, NULL));
    OK(rbk_mastery_list_stack(table, &top, 1, NULL));
    CHECK(entry && entry == top);
    return entry;
}

static int32_t finish_attack(rbk_mastery *table) {
    rbk_attack attack = {.size = sizeof attack};
    step_to(table, RBK_STOP_IDLE);
    OK(rbk_mastery_get_attack(table, &attack));
    OK(rbk_mastery_report(table, EVENT(.kind = RBK_EVENT_END_COMBAT), NULL));
    step_to(table, RBK_STOP_IDLE);
    return attack.bonus;
}

static void use_the_rules_that_need_no_table(void) {
    CHECK(rbk_omen_power(0) == 0 && rbk_omen_power(5) == 3);
    CHECK(rbk_omen_draws(4) == 0 && rbk_omen_draws(5) == 1);
    CHECK(rbk_name_has_bonus("Ciel, Loyal Valet", "Ciel") && !rbk_name_has_bonus("Cielo", "Ciel"));
    SAME(rbk_direction_key(rbk_direction_clockwise(RBK_WEST)), "north");
    CHECK(rbk_direction_opposite(RBK_EAST) == RBK_WEST);
    CHECK(rbk_direction_is_adjacent(RBK_NORTH, RBK_EAST));
    CHECK(!rbk_direction_is_adjacent(RBK_NORTH, RBK_SOUTH));
}

int main(void) {
    rbk_mastery *table;
    rbk_mastery_options options = {.size = sizeof options, .flags = RBK_MASTERY_GUEST};
    OK(rbk_mastery_new(&options, NULL, &table, NULL));
    uint32_t ciel = add_champion(table, "Ciel, Loyal Valet", 1);
    uint32_t merlin = add_champion(table, "Merlin, Kingslayer", 2);
    give_mastery(table, 1, RBK_NAME_SERVILE_POSSESSIONS);
    give_mastery(table, 2, RBK_NAME_FRACTURED_MEMORIES);
    lay_out_omens(table, 5);
    OK(rbk_mastery_set_counters(table, RBK_ON_MASTERY, 2, RBK_NAME_SHEEN, 8, NULL));
    CHECK(rbk_mastery_count_sheen(table, 2) == 8 && rbk_mastery_count_sheen(table, 1) == 0);

    rbk_event request = {.size = sizeof request};
    OK(rbk_mastery_resolve(table, declare_attack(table, ciel, merlin), NULL));
    step_to(table, RBK_STOP_REQUEST);
    OK(rbk_mastery_get_stop_event(table, &request));
    CHECK(request.kind == RBK_EVENT_DRAW && request.amount == 1 && request.to == RBK_ZONE_MEMORY);
    OK(rbk_mastery_reply(table, NULL, NULL));
    CHECK(finish_attack(table) == 3);

    OK(rbk_mastery_drop_entry(table, declare_attack(table, ciel, merlin), NULL));
    CHECK(finish_attack(table) == 0);

    use_the_rules_that_need_no_table();
    rbk_mastery_free(table);
    return 0;
}
