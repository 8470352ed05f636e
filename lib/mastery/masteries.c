#include "mastery/masteries.h"

#include "core/sized.h"
#include "mastery/abilities.h"
#include "mastery/builtin/builtin.h"
#include "mastery/cards.h"
#include "mastery/names.h"
#include "mastery/schema.h"

const rbk_definition *rbki_find_definition(const rbk_mastery *table, uint32_t name) {
    const struct builtin *builtin = rbki_find_builtin(name);
    if (builtin)
        return &builtin->definition;
    for (uint32_t i = 0; table && i < COUNT(table, DEFINITIONS); i++)
        if (ITEMS(rbk_definition, table, DEFINITIONS)[i].name == name)
            return &ITEMS(rbk_definition, table, DEFINITIONS)[i];
    return NULL;
}

struct templates {
    struct terms of[RBK_MASTERY_MAX_DEFINED_ABILITIES];
    uint32_t count;
};

/* The abilities of a definition. */
static struct templates templates_of(const rbk_mastery *table, uint32_t name) {
    const struct builtin *builtin = rbki_find_builtin(name);
    struct templates found = {0};
    for (; builtin && found.count < builtin->ability_count; found.count++)
        found.of[found.count] = rbki_pack_ability(&builtin->abilities[found.count]);
    for (uint32_t i = 0; i < COUNT(table, TEMPLATES) && found.count < COUNT_OF(found.of); i++)
        if (ITEMS(struct terms, table, TEMPLATES)[i].mastery == name)
            found.of[found.count++] = ITEMS(struct terms, table, TEMPLATES)[i];
    return found;
}

rbk_status rbki_add_template(rbk_mastery *table, const struct terms *ability, rbk_error *error) {
    if (!rbki_find_definition(table, ability->mastery))
        return FAIL_MASTERY(error, table, ability->mastery);
    if (rbki_find_builtin(ability->mastery))
        return FAIL(error, RBK_ILLEGAL_ACTION, "built-in", "a built-in mastery cannot be changed");
    if (templates_of(table, ability->mastery).count == RBK_MASTERY_MAX_DEFINED_ABILITIES)
        return FAIL_LIMIT(error, "abilities", RBK_MASTERY_MAX_DEFINED_ABILITIES);
    TRY(rbki_reserve(table, TEMPLATES, 1, error));
    *APPEND(struct terms, table, TEMPLATES) = *ability;
    return RBK_OK;
}

rbk_status rbki_make_room_for_mastery(rbk_mastery *table, uint32_t name, rbk_error *error) {
    struct templates templates = templates_of(table, name);
    uint32_t silences = 0;
    for (uint32_t i = 0; i < templates.count; i++)
        silences += templates.of[i].kind == RBK_ABILITY_SILENCE;
    TRY(rbki_check_ability_limits(table, templates.count, silences, error));
    return rbki_reserve(table, ABILITIES, templates.count, error);
}

void rbki_set_mastery(rbk_mastery *table, uint32_t player, rbk_name name) {
    struct player *holder = player_of(table, player);
    const rbk_definition *definition = rbki_find_definition(table, name);
    table->has_lost_masteries |= holder->info.mastery != 0;
    rbki_remove_abilities(table, &holder->abilities);
    holder->info.mastery = name;
    holder->info.mastery_id = name ? next_id(&table->last_mastery) : 0;
    holder->info.direction = definition ? definition->direction : 0;
    struct templates templates = templates_of(table, name);
    for (uint32_t i = 0; i < templates.count; i++) {
        templates.of[i].mastery = name;
        templates.of[i].controller = (uint8_t)player;
        rbki_add_ability(table, &templates.of[i]);
    }
}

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
    if (rbki_find_definition(table, wanted.name))
        return FAIL(error, RBK_ILLEGAL_ACTION, "already-defined", "'%s' is already a mastery",
                    rbki_name_text(table, wanted.name));
    if (COUNT(table, DEFINITIONS) == RBK_MASTERY_MAX_DEFINITIONS)
        return FAIL_LIMIT(error, "masteries", RBK_MASTERY_MAX_DEFINITIONS);
    TRY(rbki_reserve(table, DEFINITIONS, 1, error));
    *APPEND(rbk_definition, table, DEFINITIONS) = wanted;
    return RBK_OK;
}

rbk_status rbk_mastery_get_definition(const rbk_mastery *table, uint32_t name,
                                      rbk_definition *definition) {
    if (!table)
        return RBK_INVALID_ARGUMENT;
    const rbk_definition *found = rbki_find_definition(table, name);
    return found ? rbki_sized_write(definition, found, sizeof *found) : RBK_STALE;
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
    const rbk_definition *definition = rbki_find_definition(table, wanted.mastery);
    if (wanted.mastery && !definition)
        return FAIL_MASTERY(error, table, wanted.mastery);
    uint16_t first_direction = definition ? definition->direction : 0;

    rbk_player *changed = &player_of(table, number)->info;
    if (changed->mastery != wanted.mastery) {
        TRY(rbki_make_room_for_mastery(table, wanted.mastery, error));
        rbki_set_mastery(table, number, wanted.mastery);
        rbki_sweep_abilities(table);
    }
    changed->name = wanted.name;
    changed->direction = first_direction && wanted.direction ? wanted.direction : first_direction;
    return rbki_end_change(table);
}

rbk_status rbki_check_not_mastery(const rbk_mastery *table, uint32_t name, rbk_error *error) {
    if (rbki_find_definition(table, name))
        return FAIL(error, RBK_ILLEGAL_ACTION, "mastery-card",
                    "%s is a mastery, whose card is in no deck or zone",
                    rbki_name_text(table, name));
    return RBK_OK;
}

rbk_status rbk_mastery_check_deck_card(const rbk_mastery *table, uint32_t deck,
                                       const char *card_name, rbk_error *error) {
    if (!card_name || deck < RBK_DECK_MAIN || deck > RBK_DECK_SIDEBOARD)
        return FAIL_PLAINLY(error, RBK_INVALID_ARGUMENT);
    return rbki_check_not_mastery(table, rbki_find_typed_name(table, card_name), error);
}

int32_t rbk_name_has_bonus(const char *champion_name, const char *bonus) {
    if (!champion_name || !bonus)
        return 0;
    const char *comma = strchr(champion_name, ',');
    span name = rbki_trim(comma ? (span){champion_name, comma} : span_of(champion_name));
    return !span_is_empty(name) && rbki_spans_match(name, rbki_trim(span_of(bonus)));
}

int32_t rbk_mastery_has_bonus(const rbk_mastery *table, uint32_t player, uint32_t bonus) {
    if (!is_player(table, player))
        return 0;
    const struct card *champion = find_card(table, player_of(table, player)->info.champion);
    return champion && !is_face_down(champion) &&
           rbk_name_has_bonus(rbki_name_text(table, champion->info.name),
                              rbki_name_text(table, bonus));
}

int32_t rbk_direction_clockwise(int32_t direction) {
    if (!is_direction((uint32_t)direction))
        return 0;
    return direction == RBK_WEST ? RBK_NORTH : 2 * direction;
}

int32_t rbk_direction_opposite(int32_t direction) {
    return rbk_direction_clockwise(rbk_direction_clockwise(direction));
}

int32_t rbk_direction_is_adjacent(int32_t direction, int32_t other) {
    return direction && other &&
           (rbk_direction_clockwise(direction) == other ||
            rbk_direction_clockwise(other) == direction);
}
