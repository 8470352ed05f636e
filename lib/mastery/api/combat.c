/* The questions about attacking and retaliating. */
#include "mastery/rules/combat.h"

#include "mastery/api/calls.h"
#include "mastery/state/attack.h"

/* The cards that a question names. A weapon that is the attacker itself stands for none. */
struct asked {
    struct attack_plan plan;
    const struct card *target;
    bool is_weapon_chosen;
};

static rbk_status find_object(const rbk_mastery *table, uint32_t id, const struct card **card,
                              rbk_error *error) {
    if (!table)
        return FAIL_PLAINLY(error, RBK_INVALID_ARGUMENT);
    if (!(*card = find_card(table, id)))
        return FAIL_STALE(error, "card", id);
    return (*card)->info.zone == RBK_ZONE_FIELD ? RBK_OK : FAIL_OFF_FIELD(error, id);
}

static rbk_status read_question(const rbk_mastery *table, uint32_t attacker, uint32_t weapon,
                                uint32_t target, struct asked *asked, rbk_error *error) {
    *asked = (struct asked){.is_weapon_chosen = weapon != 0};
    TRY(find_object(table, attacker, &asked->plan.attacker, error));
    if (weapon && weapon != attacker)
        TRY(find_object(table, weapon, &asked->plan.weapon, error));
    return target ? find_object(table, target, &asked->target, error) : RBK_OK;
}

static rbk_status check_asked(struct inquiry *ask, const struct asked *asked, rbk_error *error) {
    const rbk_card *attacker = &asked->plan.attacker->info;
    TRY(rbki_check_time_to_attack(ask->table, attacker->controller, error));
    return rbki_refuse_for(asked->is_weapon_chosen
                               ? rbki_object_to_plan(ask, &asked->plan, asked->target)
                               : rbki_object_to_attacker(ask, asked->plan, asked->target),
                           attacker->id, error);
}

rbk_status rbk_mastery_check_attack(const rbk_mastery *table, uint32_t attacker, uint32_t weapon,
                                    uint32_t target, int32_t *tax, rbk_error *error) {
    struct asked asked;
    TRY(read_question(table, attacker, weapon, target, &asked, error));
    struct inquiry *ask = INQUIRY(table);
    rbk_status status = check_asked(ask, &asked, error);
    if (tax)
        *tax = rbki_attack_tax(ask, &asked.plan, asked.target);
    return rbki_unless_limited(ask, status, error);
}

static rbk_status finish_cards(const struct inquiry *ask, const struct list *list, size_t *count) {
    TRY(rbki_unless_limited(ask, RBK_OK, NULL));
    return rbki_finish_list(list, count);
}

/* Lists the turn player's objects that pass a test, if that player may declare an attack now. */
static rbk_status list_units(const rbk_mastery *table,
                             bool (*passes)(struct inquiry *, const struct card *),
                             struct list list, size_t *count) {
    if (!table)
        return RBK_INVALID_ARGUMENT;
    struct inquiry *ask = INQUIRY(table);
    if (rbki_check_time_to_attack(table, table->state.turn_player, NULL) == RBK_OK)
        FOR_EACH_CARD(unit, table, table->state.turn_player, RBK_ZONE_FIELD)
            if (passes(ask, unit))
                list_add(&list, unit->info.id);
    return finish_cards(ask, &list, count);
}

static bool may_attack(struct inquiry *ask, const struct card *unit) {
    return !rbki_object_to_attacker(ask, (struct attack_plan){.attacker = unit}, NULL);
}

rbk_status rbk_mastery_list_attackers(const rbk_mastery *table, uint32_t *buffer, size_t capacity,
                                      size_t *count) {
    return list_units(table, may_attack, list_to(buffer, capacity), count);
}

rbk_status rbk_mastery_list_compelled(const rbk_mastery *table, uint32_t *buffer, size_t capacity,
                                      size_t *count) {
    return list_units(table, rbki_must_attack, list_to(buffer, capacity), count);
}

/* Lists the objects that make a legal attack as its weapon, or else as its target. */
static rbk_status list_choices(const rbk_mastery *table, uint32_t attacker, uint32_t weapon,
                               bool lists_weapons, struct list list, size_t *count) {
    struct asked asked;
    TRY(read_question(table, attacker, weapon, 0, &asked, NULL));
    struct inquiry *ask = INQUIRY(table);
    FOR_EACH_CARD_IN(card, table, zone_bit(RBK_ZONE_FIELD)) {
        if (lists_weapons) {
            asked.plan.weapon = card;
            asked.is_weapon_chosen = true;
        } else {
            asked.target = card;
        }
        if (take_step(ask) && check_asked(ask, &asked, NULL) == RBK_OK)
            list_add(&list, card->info.id);
    }
    return finish_cards(ask, &list, count);
}

rbk_status rbk_mastery_list_weapons(const rbk_mastery *table, uint32_t attacker, uint32_t *buffer,
                                    size_t capacity, size_t *count) {
    return list_choices(table, attacker, 0, true, list_to(buffer, capacity), count);
}

rbk_status rbk_mastery_list_attack_targets(const rbk_mastery *table, uint32_t attacker,
                                           uint32_t weapon, uint32_t *buffer, size_t capacity,
                                           size_t *count) {
    return list_choices(table, attacker, weapon, false, list_to(buffer, capacity), count);
}

rbk_status rbk_mastery_check_retaliation(const rbk_mastery *table, uint32_t unit,
                                         rbk_error *error) {
    const struct card *card;
    TRY(find_object(table, unit, &card, error));
    TRY(rbki_check_before_damage(table, error));
    struct inquiry *ask = INQUIRY(table);
    rbk_status status = rbki_refuse_for(rbki_object_to_retaliation(ask, card), unit, error);
    return rbki_unless_limited(ask, status, error);
}

rbk_status rbk_mastery_list_loaded(const rbk_mastery *table, uint32_t object, uint32_t *buffer,
                                   size_t capacity, size_t *count) {
    if (!table || !find_card(table, object))
        return not_found(table);
    struct list list = list_to(buffer, capacity);
    FOR_EACH_CARD_IN(card, table, zone_bit(RBK_ZONE_LOADED))
        if (card->loaded_into == object)
            list_add(&list, card->info.id);
    return rbki_finish_list(&list, count);
}
