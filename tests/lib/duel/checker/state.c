#include "state.h"

#include "support/test.h"

const rbk_mastery *table;

static rbk_name name_of(const char *text) {
    return rbk_mastery_find_name(table, text);
}

static rbk_mastery_info info(void) {
    rbk_mastery_info found = {.size = sizeof found};
    assert_ok(rbk_mastery_get_info(table, &found));
    return found;
}

static rbk_attack attack(void) {
    rbk_attack found = {.size = sizeof found};
    assert_ok(rbk_mastery_get_attack(table, &found));
    return found;
}

uint32_t opponent(uint32_t player) {
    return 3 - player;
}

uint32_t turn_number(void) {
    return info().turn;
}

uint32_t turn_player(void) {
    return info().turn_player;
}

uint32_t phase(void) {
    rbk_turn turn = {.size = sizeof turn};
    assert_ok(rbk_mastery_get_turn(table, &turn));
    return turn.phase;
}

rbk_player player_of(uint32_t player) {
    rbk_player found = {.size = sizeof found};
    assert_ok(rbk_mastery_get_player(table, player, &found));
    return found;
}

uint32_t champion(uint32_t player) {
    return player_of(player).champion;
}

uint32_t attacker(void) {
    return attack().is_dealt ? 0 : attack().attacker;
}

bool is_in_combat(void) {
    return attack().id != 0;
}

pile defenders(void) {
    pile found;
    assert_ok(rbk_mastery_list_defenders(table, found.cards, MOST_CARDS, &found.count));
    return attack().is_dealt ? (pile){0} : found;
}

pile stack(void) {
    pile found;
    assert_ok(rbk_mastery_list_stack(table, found.cards, MOST_CARDS, &found.count));
    return found;
}

rbk_entry entry_of(uint32_t id) {
    rbk_entry found = {.size = sizeof found};
    assert_ok(rbk_mastery_get_entry(table, id, &found));
    return found;
}

pile zone(uint32_t player, uint32_t which) {
    pile found;
    assert_ok(rbk_mastery_list_cards(table, player, which, found.cards, MOST_CARDS, &found.count));
    return found;
}

bool holds(pile cards, uint32_t card) {
    for (size_t i = 0; i < cards.count; i++)
        if (cards.cards[i] == card)
            return true;
    return false;
}

rbk_card card_of(uint32_t card) {
    rbk_card found = {.size = sizeof found};
    assert_ok(rbk_mastery_get_card(table, card, &found));
    return found;
}

rbk_stats stats_of(uint32_t card) {
    rbk_stats found = {.size = sizeof found};
    assert_ok(rbk_mastery_get_stats(table, card, &found));
    return found;
}

bool spells(rbk_name name, const char *text) {
    return name && name == name_of(text);
}

spelling spell(rbk_name name) {
    spelling found;
    assert_ok(rbk_mastery_write_name(table, name, found.text, sizeof found.text, NULL));
    return found;
}

bool is_named(uint32_t card, const char *name) {
    return spells(card_of(card).name, name);
}

bool is(uint32_t card, const char *trait) {
    return name_of(trait) && rbk_mastery_card_is(table, card, name_of(trait)) == 1;
}

bool has(uint32_t card, const char *keyword) {
    return name_of(keyword) && rbk_mastery_has_keyword(table, card, name_of(keyword), NULL) == 1;
}

int keyword_number(uint32_t card, const char *keyword) {
    int32_t number = 0;
    if (has(card, keyword))
        rbk_mastery_has_keyword(table, card, name_of(keyword), &number);
    return number;
}

int counters(uint32_t card, const char *kind) {
    return name_of(kind) ? rbk_mastery_count_counters(table, RBK_ON_CARD, card, name_of(kind)) : 0;
}

bool is_awake(uint32_t card) {
    return !(card_of(card).flags & RBK_CARD_RESTED);
}

bool is_unit(uint32_t card) {
    return is(card, "Ally") || is(card, "Champion");
}

bool is_loaded(uint32_t card) {
    pile found;
    assert_ok(rbk_mastery_list_loaded(table, card, found.cards, MOST_CARDS, &found.count));
    return found.count > 0;
}

bool is_preserved(uint32_t card) {
    return card_of(card).states & RBK_STATE_PRESERVED;
}

int level(uint32_t player) {
    return stats_of(champion(player)).level;
}

int count_named(uint32_t player, const char *name) {
    int count = 0;
    FOR_EACH_OF(card, zone(player, RBK_ZONE_FIELD))
        count += is_named(card, name);
    return count;
}

int count_with(uint32_t player, uint32_t which_zone, const char *trait) {
    int count = 0;
    FOR_EACH_OF(card, zone(player, which_zone))
        count += is(card, trait);
    return count;
}

bool has_printed_element(uint32_t card, const char *element) {
    rbk_card face = card_of(card);
    return spells(face.element, element) || spells(face.more_elements[0], element) ||
           spells(face.more_elements[1], element) || spells(face.more_elements[2], element);
}

bool lineage_has(uint32_t player, const char *element) {
    FOR_EACH_OF(card, zone(player, RBK_ZONE_LINEAGE))
        if (is(card, "Champion") && has_printed_element(card, element))
            return true;
    return has_printed_element(champion(player), element);
}
