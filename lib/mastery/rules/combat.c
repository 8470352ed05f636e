/* The power and the keywords of the units in a combat. */
#include "mastery/rules/activity.h"
#include "mastery/rules/stats.h"
#include "mastery/state/attack.h"

static int64_t armed_power(struct inquiry *ask, const struct card *unit) {
    int64_t power = rbki_stat(ask, unit, RBK_STAT_POWER).value;
    FOR_EACH_ARMAMENT(armament, ask->table, unit->info.id)
        power += rbki_stat(ask, armament, RBK_STAT_POWER).value;
    return power;
}

bool rbki_adds_power(struct inquiry *ask, const struct ability *effect, const struct card *attacker,
                     int32_t *power) {
    rbk_event attacks = {.card = attacker->info.id, .player = attacker->info.controller};
    struct actor actor = rbki_match(ask, effect, 0, &attacks);
    if (actor.controller)
        *power = rbki_amount_of(ask, effect, actor, attacker, NULL);
    return actor.controller;
}

rbk_attack rbki_read_attack(struct inquiry *ask) {
    const rbk_mastery *table = ask->table;
    rbk_attack attack = {.id = table->attack.id, .is_dealt = table->attack.is_dealt};
    const struct card *attacker = find_on_field(table, table->attack.attacker);
    if (!attacker)
        return attack;
    int64_t bonus = 0;
    int32_t added;
    /* An effect with limited uses counts through the copy that it left as the attack began. */
    FOR_EACH_ABILITY(effect, table, table->listeners.attack_powers, next)
        if (!has_limited_uses(&effect->info) && rbki_adds_power(ask, effect, attacker, &added))
            bonus += added;
    attack.attacker = attacker->info.id;
    attack.bonus = as_number(ask, bonus);
    int64_t power = bonus + armed_power(ask, attacker) + table->attack.added_power;
    attack.power = power < 0 ? 0 : as_number(ask, power);
    return attack;
}

int32_t rbki_retaliation_power(struct inquiry *ask, const struct card *defender) {
    int32_t retort = rbki_keyword(ask, defender, ask->table->words[WORD_RETORT]).amount;
    return as_amount(ask, armed_power(ask, defender) + retort);
}

bool rbki_attack_has(struct inquiry *ask, enum known_word keyword) {
    const rbk_mastery *table = ask->table;
    const struct card *attacker = find_on_field(table, table->attack.attacker);
    FOR_EACH_ARMAMENT(armament, table, table->attack.attacker)
        if (has_word(ask, armament, keyword))
            return true;
    return attacker && has_word(ask, attacker, keyword);
}
