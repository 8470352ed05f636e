#include "mastery/state/masteries.h"

uint32_t rbki_turn_flags(uint32_t from, uint32_t to) {
    if (!is_direction(from) || !is_direction(to) || from == to)
        return 0;
    if (clockwise_from(from) == to)
        return RBK_FLAG_ADJACENT | RBK_FLAG_CLOCKWISE;
    return clockwise_from(to) == from ? RBK_FLAG_ADJACENT : RBK_FLAG_OPPOSITE;
}

const rbk_definition *rbki_find_mastery(const rbk_mastery *table, uint32_t name) {
    const struct built_in_mastery *built_in = rbki_find_built_in(name);
    if (built_in)
        return &built_in->definition;
    for (uint32_t i = 0; table && i < COUNT(table, MASTERIES); i++)
        if (ITEMS(rbk_definition, table, MASTERIES)[i].name == name)
            return &ITEMS(rbk_definition, table, MASTERIES)[i];
    return NULL;
}

struct templates rbki_templates_of(const rbk_mastery *table, uint32_t name) {
    const struct built_in_mastery *built_in = rbki_find_built_in(name);
    struct templates found = {0};
    for (size_t i = 0; built_in && i < COUNT_OF(built_in->abilities); i++)
        if (built_in->abilities[i].info.kind)
            found.of[found.count++] = &built_in->abilities[i];
    for (uint32_t i = 0; i < COUNT(table, TEMPLATES) && found.count < COUNT_OF(found.of); i++)
        if (ITEMS(struct template, table, TEMPLATES)[i].info.mastery == name)
            found.of[found.count++] = &ITEMS(struct template, table, TEMPLATES)[i];
    return found;
}

void rbki_set_mastery(rbk_mastery *table, uint32_t player, rbk_name name) {
    struct player *holder = player_of(table, player);
    const rbk_definition *definition = rbki_find_mastery(table, name);
    table->has_lost_masteries |= holder->info.mastery != 0;
    rbki_remove_abilities(table, &holder->abilities);
    holder->info.mastery = name;
    holder->info.mastery_id = name ? next_id(&table->last_mastery) : 0;
    holder->info.direction = definition ? definition->direction : 0;
    struct templates templates = rbki_templates_of(table, name);
    for (uint32_t i = 0; i < templates.count; i++) {
        struct ability_data copy = templates.of[i]->info;
        copy.mastery = name;
        copy.controller = (uint8_t)player;
        if (!copy.whose_turn && copy.duration >= RBK_UNTIL_NEXT_TURN)
            copy.whose_turn = copy.controller;
        rbki_add_ability(table, &copy, clauses_in(templates.of[i]));
    }
}
