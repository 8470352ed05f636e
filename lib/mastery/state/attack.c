#include "mastery/state/attack.h"

#include "mastery/state/text.h"

struct defender *rbki_find_combat_role(const rbk_mastery *table, uint32_t card) {
    for (uint32_t i = 0; i < COUNT(table, DEFENDERS); i++)
        if (defender_at(table, i)->card == card)
            return defender_at(table, i);
    return NULL;
}

struct defender *rbki_find_defender(const rbk_mastery *table, uint32_t card) {
    struct defender *role = rbki_find_combat_role(table, card);
    return role && !role->is_aside ? role : NULL;
}

static void erase_role(rbk_mastery *table, const struct defender *role) {
    rbki_erase(table, DEFENDERS, (uint32_t)(role - defender_at(table, 0)), 1);
}

void rbki_stop_defending(rbk_mastery *table, struct defender *role) {
    if (role->retaliates)
        role->is_aside = true;
    else
        erase_role(table, role);
}

bool rbki_is_wielded(const rbk_mastery *table, uint32_t card) {
    return pool_has(table, WEAPONS, card);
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
    /* No weapon is wielded in a retaliation, but a guest's host may report a champion's. */
    bool is_armed = attacks || (is_guest(table) && is_champion(table, fighter));
    for (uint32_t i = after ? place_in(table, WEAPONS, after->info.id) + 1 : 0;
         i < COUNT(table, WEAPONS) && is_armed; i++)
        if (weapon_at(table, i)->info.controller == player)
            return weapon_at(table, i);
    return attacks ? find_card(table, zone_of(table, player, RBK_ZONE_INTENT)->first) : NULL;
}

bool rbki_has_killed_with(const rbk_mastery *table, const struct card *killer,
                          const struct card *armament) {
    if (!killer || !armament ||
        (killer->info.id != table->attack.attacker && !(killer->marks & CARD_LEFT_ATTACK)))
        return false;
    if (armament->info.zone == RBK_ZONE_INTENT)
        return armament->info.controller == position_of(killer, true).controller;
    return armament->marks & CARD_LEFT_ATTACK || rbki_is_wielded(table, armament->info.id);
}

void rbki_leave_combat(rbk_mastery *table, uint32_t card) {
    if (table->attack.attacker == card)
        table->attack.attacker = 0;
    if (table->attack.deserter == card)
        table->attack.deserter = 0;
    const struct defender *role = rbki_find_combat_role(table, card);
    if (role)
        erase_role(table, role);
    if (rbki_is_wielded(table, card))
        rbki_erase(table, WEAPONS, place_in(table, WEAPONS, card), 1);
}

void rbki_change_sides(rbk_mastery *table, uint32_t card) {
    bool has_attacked = card == table->attack.attacker || card == table->attack.deserter;
    rbki_leave_combat(table, card);
    if (has_attacked)
        table->attack.deserter = card;
}

rbk_status rbki_check_before_damage(const rbk_mastery *table, rbk_error *error) {
    if (!table->attack.id)
        return FAIL(error, RBK_ILLEGAL_ACTION, "no-attack", "no attack is under way");
    if (table->attack.is_dealt)
        return FAIL(error, RBK_ILLEGAL_ACTION, "damage-dealt", "combat damage has been dealt");
    return RBK_OK;
}

bool rbki_is_loaded(const rbk_mastery *table, const struct card *object) {
    FOR_EACH_CARD_IN(card, table, zone_bit(RBK_ZONE_LOADED))
        if (card->loaded_into == object->info.id)
            return true;
    return false;
}

void rbki_strand_loaded_cards(rbk_mastery *table, const struct card *object) {
    for (uint32_t player = 1; player <= table->state.players; player++) {
        FOR_EACH_CARD(card, table, player, RBK_ZONE_LOADED) {
            if (card->loaded_into == object->info.id) {
                card->loaded_into = 0;
                table->may_have_worn_or_stranded = true;
            }
        }
    }
}

bool rbki_is_siegeable(const rbk_mastery *table, const struct card *card) {
    return table->words[WORD_SIEGEABLE] && card_is(card, table->words[WORD_SIEGEABLE]);
}

bool rbki_is_attackable(const rbk_mastery *table, const struct card *card) {
    return (!is_face_down(card) && has_unit_type(card)) || rbki_is_siegeable(table, card);
}

static bool is_open_to_attack(const rbk_mastery *table, const struct card *card) {
    const struct card *attacker = find_card(table, table->attack.attacker);
    /* A host may leave out the types of a card that it lays out only to be attacked. */
    return attacker && !table->attack.is_dealt && card->info.zone == RBK_ZONE_FIELD &&
           card->info.controller != attacker->info.controller &&
           !rbki_find_defender(table, card->info.id) &&
           (!card->info.types[0] || rbki_is_attackable(table, card));
}

bool rbki_has_place_in_combat(const rbk_mastery *table, uint32_t test, const struct card *card) {
    const struct defender *role = rbki_find_combat_role(table, card->info.id);
    bool is_fighting = !have_roles_ended(table);
    /*
     * A stored text may use `wielded`, `loaded` or `unloaded` as a type, so a card of such a type
     * passes too.
     */
    switch (test) {
    case IS_ATTACKING: return is_fighting && card->info.id == table->attack.attacker;
    case IS_DEFENDING: return is_fighting && role && !role->is_aside;
    case IS_RETALIATOR: return is_fighting && role && role->retaliates;
    case IS_WIELDED:
        return rbki_is_wielded(table, card->info.id) || card_is(card, table->words[WORD_WIELDED]);
    case IS_LOADED: return rbki_is_loaded(table, card) || card_is(card, table->words[WORD_LOADED]);
    case HAS_NO_LOAD:
        return (card->info.zone == RBK_ZONE_FIELD && !rbki_is_loaded(table, card)) ||
               card_is(card, table->words[WORD_UNLOADED]);
    case IS_IN_THE_ATTACK:
        FOR_EACH_ARMAMENT(armament, table, table->attack.attacker)
            if (armament == card)
                return true;
        return card->info.id == table->attack.attacker;
    default: return is_open_to_attack(table, card);
    }
}
