#include "tables.h"

spelling name_text(const rbk_mastery *table, uint32_t name) {
    spelling spelled = {""};
    rbk_mastery_write_name(table, name, spelled.text, sizeof spelled.text, NULL);
    return spelled;
}

rbk_player player_at(const rbk_mastery *table, uint32_t number) {
    rbk_player player = {.size = sizeof player};
    rbk_mastery_get_player(table, number, &player);
    return player;
}

rbk_card card_at(const rbk_mastery *table, uint32_t id) {
    rbk_card card = {.size = sizeof card};
    rbk_mastery_get_card(table, id, &card);
    return card;
}

rbk_entry entry_at(const rbk_mastery *table, uint32_t id) {
    rbk_entry entry = {.size = sizeof entry};
    rbk_mastery_get_entry(table, id, &entry);
    return entry;
}

rbk_decision current_decision(const rbk_mastery *table) {
    rbk_decision decision = {.size = sizeof decision};
    rbk_mastery_get_decision(table, &decision);
    return decision;
}

rbk_mastery_info table_state(const rbk_mastery *table) {
    rbk_mastery_info state = {.size = sizeof state};
    rbk_mastery_get_info(table, &state);
    return state;
}

rbk_turn current_turn(const rbk_mastery *table) {
    rbk_turn turn = {.size = sizeof turn};
    rbk_mastery_get_turn(table, &turn);
    return turn;
}
