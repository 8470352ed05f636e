#include "mastery/combat.h"

#include "core/sized.h"
#include "mastery/actions.h"
#include "mastery/cards.h"
#include "mastery/filters.h"
#include "mastery/log.h"

static struct defender *find_defender(const rbk_mastery *table, uint32_t card) {
    for (uint32_t i = 0; i < COUNT(table, DEFENDERS); i++)
        if (ITEMS(struct defender, table, DEFENDERS)[i].card == card)
            return &ITEMS(struct defender, table, DEFENDERS)[i];
    return NULL;
}

static rbk_status check_attack(const rbk_mastery *table, const rbk_event *attack,
                               rbk_error *error) {
    if (table->attack.id)
        return FAIL(error, RBK_ILLEGAL_ACTION, "in-combat", "the combat before has not ended");
    if (attack->target && !find_on_field(table, attack->target))
        return FAIL_OFF_FIELD(error, attack->target);
    if (attack->target == attack->card)
        return FAIL(error, RBK_ILLEGAL_ACTION, "in-combat", "a unit cannot attack itself");
    return RBK_OK;
}

rbk_status rbki_check_combat(const rbk_mastery *table, const rbk_event *action, rbk_error *error) {
    uint32_t kind = action->kind;
    if (kind == RBK_EVENT_ATTACK)
        return check_attack(table, action, error);
    if (kind < RBK_EVENT_DEFEND || kind > RBK_EVENT_END_COMBAT)
        return RBK_OK;
    if (!table->attack.id)
        return FAIL(error, RBK_ILLEGAL_ACTION, "no-attack", "no attack is under way");
    if (kind != RBK_EVENT_END_COMBAT && table->attack.is_dealt)
        return FAIL(error, RBK_ILLEGAL_ACTION, "damage-dealt", "combat damage has been dealt");
    bool defends = find_defender(table, action->card);
    if (kind == RBK_EVENT_DEFEND && (defends || action->card == table->attack.attacker))
        return FAIL(error, RBK_ILLEGAL_ACTION, "in-combat", "that unit is in the combat already");
    if (kind == RBK_EVENT_RETALIATE && !defends)
        return FAIL(error, RBK_ILLEGAL_ACTION, "not-defending", "only a defender retaliates");
    if (kind == RBK_EVENT_COMBAT_DAMAGE && COUNT(table, ENTRIES) && !is_guest(table))
        return FAIL(error, RBK_ILLEGAL_ACTION, "stack-not-empty",
                    "the stack and waiting triggers resolve before combat damage");
    return RBK_OK;
}

static bool add_defender(rbk_mastery *table, uint32_t card) {
    bool has_room = COUNT(table, DEFENDERS) < RBK_MASTERY_MAX_DEFENDERS;
    if (has_room)
        *APPEND(struct defender, table, DEFENDERS) = (struct defender){.card = card};
    else
        rbki_abandon(table, RBK_CAUSE_TABLE_LIMIT);
    return has_room;
}

bool rbki_carry_out_combat(rbk_mastery *table, rbk_event *action) {
    switch (action->kind) {
    case RBK_EVENT_ATTACK:
        table->attack = (struct attack){.id = next_id(&table->last_attack),
                                        .attacker = action->card,
                                        .added_power = action->amount};
        if (action->target)
            add_defender(table, action->target);
        break;
    case RBK_EVENT_DEFEND:
        if (!add_defender(table, action->card))
            return false;
        break;
    case RBK_EVENT_RETALIATE: find_defender(table, action->card)->retaliates = true; break;
    case RBK_EVENT_COMBAT_DAMAGE: table->attack.is_dealt = table->attack.id != 0; break;
    default: break;
    }
    rbki_emit(table, action);
    if (action->kind == RBK_EVENT_END_COMBAT) {
        table->attack = (struct attack){0};
        COUNT(table, DEFENDERS) = 0;
        rbki_expire_abilities(table, RBK_UNTIL_END_OF_COMBAT);
    }
    return true;
}

void rbki_leave_combat(rbk_mastery *table, uint32_t card) {
    if (table->attack.attacker == card)
        table->attack.attacker = 0;
    const struct defender *defender = find_defender(table, card);
    if (defender)
        rbki_erase(table, DEFENDERS,
                   (uint32_t)(defender - ITEMS(struct defender, table, DEFENDERS)), 1);
}

static int32_t power_of(const struct card *card) {
    return is_face_down(card) ? 0 : card->info.power;
}

static rbk_attack read_attack(const rbk_mastery *table) {
    rbk_attack attack = {.id = table->attack.id, .is_dealt = table->attack.is_dealt};
    const struct card *attacker = find_on_field(table, table->attack.attacker);
    if (!attacker)
        return attack;
    rbk_event attacks = {.card = attacker->info.id, .player = attacker->info.controller};
    int64_t bonus = 0;
    FOR_EACH_ABILITY(effect, table, table->listeners[POWER_LISTENERS], next)
        if (rbki_match(table, effect, &attacks).controller)
            bonus += effect->info.amount;
    attack.attacker = attacker->info.id;
    attack.bonus = clamp_amount(bonus) - clamp_amount(-bonus);
    attack.power = clamp_amount(bonus + power_of(attacker) + table->attack.added_power);
    return attack;
}

static void strike(struct action *parts, uint32_t index, uint32_t source, uint32_t card,
                   int32_t power) {
    if (!parts)
        return;
    parts[index].info =
        (rbk_event){.kind = RBK_EVENT_DAMAGE,
                    .source = source,
                    .card = card,
                    .amount = clamp_amount(power),
                    .flags = RBK_FLAG_COMBAT | (parts[index].info.flags & RBK_FLAG_UNPREVENTABLE),
                    .cause = RBK_CAUSE_COMBAT};
}

uint32_t rbki_list_blows(const rbk_mastery *table, struct action *parts) {
    rbk_attack attack = read_attack(table);
    uint32_t count = 0;
    for (uint32_t i = 0; attack.attacker && i < COUNT(table, DEFENDERS); i++) {
        const struct defender *defender = &ITEMS(struct defender, table, DEFENDERS)[i];
        const struct card *card = find_on_field(table, defender->card);
        strike(parts, count++, attack.attacker, defender->card, attack.power);
        if (card && defender->retaliates)
            strike(parts, count++, defender->card, attack.attacker, power_of(card));
    }
    return count;
}

rbk_status rbk_mastery_get_attack(const rbk_mastery *table, rbk_attack *attack) {
    if (!table)
        return RBK_INVALID_ARGUMENT;
    rbk_attack now = read_attack(table);
    return rbki_sized_write(attack, &now, sizeof now);
}

rbk_status rbk_mastery_list_defenders(const rbk_mastery *table, uint32_t *buffer, size_t capacity,
                                      size_t *count) {
    if (!table)
        return RBK_INVALID_ARGUMENT;
    struct list list = list_to(buffer, capacity);
    for (uint32_t i = 0; i < COUNT(table, DEFENDERS); i++)
        list_add(&list, ITEMS(struct defender, table, DEFENDERS)[i].card);
    return rbki_finish_list(&list, count);
}
