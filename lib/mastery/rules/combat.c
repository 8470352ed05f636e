#include "mastery/rules/combat.h"

#include "mastery/rules/matching.h"
#include "mastery/rules/stats.h"
#include "mastery/state/attack.h"
#include "mastery/state/counters.h"

static int64_t armed_power(struct inquiry *ask, const struct card *unit) {
    int64_t power = rbki_stat(ask, unit, RBK_STAT_POWER).value;
    FOR_EACH_ARMAMENT(armament, ask->table, unit->info.id)
        power += rbki_stat(ask, armament, RBK_STAT_POWER).value;
    return power;
}

static int64_t attack_bonus(struct inquiry *ask, const struct card *attacker) {
    const rbk_mastery *table = ask->table;
    rbk_event attacks = {.card = attacker->info.id, .player = attacker->info.controller};
    int64_t bonus = 0;
    FOR_EACH_ABILITY(effect, table, table->listeners.attack_powers, next) {
        rbk_name counter = effect->info.card_counter;
        struct actor actor = rbki_match(ask, effect, 0, &attacks);
        if (actor.controller && (!counter || counters_on(table, attacks.card, counter)))
            bonus += rbki_amount_of(ask, &effect->info, actor, attacker);
    }
    return bonus;
}

rbk_attack rbki_read_attack(const rbk_mastery *table) {
    rbk_attack attack = {.id = table->attack.id, .is_dealt = table->attack.is_dealt};
    const struct card *attacker = find_on_field(table, table->attack.attacker);
    if (!attacker)
        return attack;
    struct inquiry *ask = INQUIRY(table);
    int64_t bonus = attack_bonus(ask, attacker);
    attack.attacker = attacker->info.id;
    attack.bonus = clamp_signed(bonus);
    attack.power = clamp_amount(bonus + armed_power(ask, attacker) + table->attack.added_power);
    return attack;
}

int32_t rbki_retaliation_power(const rbk_mastery *table, const struct card *defender) {
    struct inquiry *ask = INQUIRY(table);
    int32_t retort = rbki_keyword(ask, defender, table->words[WORD_RETORT]).amount;
    return clamp_amount(armed_power(ask, defender) + retort);
}

bool rbki_attack_has(const rbk_mastery *table, enum known_word keyword) {
    struct inquiry *ask = INQUIRY(table);
    const struct card *attacker = find_on_field(table, table->attack.attacker);
    FOR_EACH_ARMAMENT(armament, table, table->attack.attacker)
        if (has_word(ask, armament, keyword))
            return true;
    return attacker && has_word(ask, attacker, keyword);
}

bool rbki_can_be_attacked(const rbk_mastery *table, const struct card *card) {
    return !has_word(INQUIRY(table), card, WORD_STEALTH) || rbki_attack_has(table, WORD_TRUE_SIGHT);
}
