/* The calls about players and their masteries. */
#include "mastery/actions/families.h"
#include "mastery/api/calls.h"
#include "mastery/effects/effects.h"
#include "mastery/rules/bonuses.h"
#include "mastery/state/counters.h"

static rbk_status check_direction(uint32_t direction, rbk_error *error) {
    if (direction && !is_direction(direction))
        return FAIL(error, RBK_INVALID_ARGUMENT, "out-of-range", "a mastery faces one direction");
    return RBK_OK;
}

rbk_status rbk_mastery_define(rbk_mastery *table, const rbk_definition *definition,
                              rbk_error *error) {
    rbk_definition wanted;
    TRY(rbki_begin_change(table, error));
    TRY(rbki_read_input(table, &rbki_definition_schema, &wanted, definition, error));
    TRY(check_direction(wanted.direction, error));
    if (!wanted.name)
        return FAIL(error, RBK_INVALID_ARGUMENT, "missing-field", "a mastery needs a name");
    return rbki_define_mastery(table, &wanted, error);
}

rbk_status rbk_mastery_get_definition(const rbk_mastery *table, uint32_t name,
                                      rbk_definition *definition) {
    const rbk_definition *found = table ? rbki_find_mastery(table, name) : NULL;
    return found ? rbki_sized_write(definition, found, sizeof *found) : not_found(table);
}

rbk_status rbk_mastery_get_player(const rbk_mastery *table, uint32_t number, rbk_player *player) {
    if (!is_player(table, number))
        return RBK_INVALID_ARGUMENT;
    return rbki_sized_write(player, &player_of(table, number)->info, sizeof *player);
}

rbk_status rbk_mastery_set_player(rbk_mastery *table, uint32_t number, const rbk_player *player,
                                  rbk_error *error) {
    rbk_player wanted;
    TRY(rbki_begin_change(table, error));
    if (!is_player(table, number))
        return FAIL_PLAYER(error, number);
    TRY(rbki_read_input(table, &rbki_player_schema, &wanted, player, error));
    TRY(check_direction(wanted.direction, error));
    const rbk_definition *definition = rbki_find_mastery(table, wanted.mastery);
    if (wanted.mastery && !definition)
        return FAIL_MASTERY(error, table, wanted.mastery);
    uint16_t first_direction = definition ? definition->direction : 0;

    rbk_player *changed = &player_of(table, number)->info;
    if (changed->mastery != wanted.mastery) {
        TRY(rbki_make_room_for_mastery(table, wanted.mastery, error));
        rbki_set_mastery(table, number, wanted.mastery);
    }
    changed->name = wanted.name;
    changed->direction = first_direction && wanted.direction ? wanted.direction : first_direction;
    return rbki_end_laying_out(table);
}

rbk_status rbk_mastery_check_deck_card(const rbk_mastery *table, uint32_t deck,
                                       const char *card_name, rbk_error *error) {
    if (!card_name || deck < RBK_DECK_MAIN || deck > RBK_DECK_SIDEBOARD)
        return FAIL_PLAINLY(error, RBK_INVALID_ARGUMENT);
    return rbki_check_not_mastery(table, rbki_find_typed_name(table, span_of(card_name)), error);
}

int32_t rbk_name_has_bonus(const char *champion_name, const char *bonus) {
    return champion_name && bonus && rbki_is_short_name(bonus, champion_name);
}

int32_t rbk_mastery_has_bonus(const rbk_mastery *table, uint32_t player, uint32_t bonus) {
    return is_player(table, player) && has_bonus(table, player, bonus);
}

int32_t rbk_mastery_count_sheen(const rbk_mastery *table, uint32_t player) {
    bool has_mastery = is_player(table, player) &&
                       player_of(table, player)->info.mastery == RBK_NAME_FRACTURED_MEMORIES;
    return has_mastery ? counters_on_mastery(table, player, RBK_NAME_SHEEN) : 0;
}

uint32_t rbk_mastery_count_omens(const rbk_mastery *table, uint32_t player) {
    return is_player(table, player) ? rbki_count_omens(table, player) : 0;
}

rbk_status rbk_mastery_list_omens(const rbk_mastery *table, uint32_t player, uint32_t trait,
                                  uint32_t *buffer, size_t capacity, size_t *count) {
    if (!is_player(table, player))
        return RBK_INVALID_ARGUMENT;
    struct list list = list_to(buffer, capacity);
    FOR_EACH_CARD(card, table, player, RBK_ZONE_BANISHMENT)
        if (rbki_is_omen(table, card, trait))
            list_add(&list, card->info.id);
    return rbki_finish_list(&list, count);
}

int32_t rbk_omen_power(uint32_t omens) {
    return omen_power(omens);
}

int32_t rbk_omen_draws(uint32_t omens) {
    return omen_draws(omens);
}

int32_t rbk_direction_clockwise(int32_t direction) {
    return (int32_t)clockwise_from((uint32_t)direction);
}

int32_t rbk_direction_opposite(int32_t direction) {
    return (int32_t)clockwise_from(clockwise_from((uint32_t)direction));
}

int32_t rbk_direction_is_adjacent(int32_t direction, int32_t other) {
    return (rbki_turn_flags((uint32_t)direction, (uint32_t)other) & RBK_FLAG_ADJACENT) != 0;
}
