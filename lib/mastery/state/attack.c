#include "mastery/state/attack.h"

struct defender *rbki_find_defender(const rbk_mastery *table, uint32_t card) {
    for (uint32_t i = 0; i < COUNT(table, DEFENDERS); i++)
        if (defender_at(table, i)->card == card)
            return defender_at(table, i);
    return NULL;
}

bool rbki_is_wielded(const rbk_mastery *table, uint32_t card) {
    return place_in(table, WEAPONS, card) < COUNT(table, WEAPONS);
}

const struct card *rbki_next_armament(const rbk_mastery *table, uint32_t unit,
                                      const struct card *after) {
    const struct card *fighter = find_on_field(table, unit);
    if (!fighter)
        return NULL;
    if (after && after->info.zone == RBK_ZONE_INTENT)
        return find_card(table, after->next);
    uint16_t player = fighter->info.controller;
    bool attacks = unit == table->attack.attacker;
    /* Of the defenders, only a champion has weapons. */
    for (uint32_t i = after ? place_in(table, WEAPONS, after->info.id) + 1 : 0;
         i < COUNT(table, WEAPONS) && (attacks || is_champion(table, fighter)); i++)
        if (weapon_at(table, i)->info.controller == player)
            return weapon_at(table, i);
    return attacks ? find_card(table, zone_of(table, player, RBK_ZONE_INTENT)->first) : NULL;
}

void rbki_leave_combat(rbk_mastery *table, uint32_t card) {
    if (table->attack.attacker == card)
        table->attack.attacker = 0;
    const struct defender *defender = rbki_find_defender(table, card);
    if (defender)
        rbki_erase(table, DEFENDERS, (uint32_t)(defender - defender_at(table, 0)), 1);
    if (rbki_is_wielded(table, card))
        rbki_erase(table, WEAPONS, place_in(table, WEAPONS, card), 1);
}
