/* The combat under way: the power and keywords of its units, and who may join it. */
#include "mastery/rules/combat.h"

#include "mastery/rules/expressions.h"
#include "mastery/rules/stats.h"
#include "mastery/state/attack.h"

static int64_t armed_power(struct inquiry *ask, const struct card *unit) {
    uint32_t stat = has_word(ask, unit, WORD_LIFE_FOR_POWER) ? RBK_STAT_LIFE : RBK_STAT_POWER;
    int64_t power = rbki_stat(ask, unit, stat).value;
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
    if (attacker->info.states & RBK_STATE_DISTANT)
        bonus = rbki_fighting_keyword(ask, attacker->info.id, WORD_RANGED).amount;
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
    return as_amount(ask, armed_power(ask, defender));
}

bool rbki_attack_has(struct inquiry *ask, enum known_word keyword) {
    return rbki_fighting_keyword(ask, ask->table->attack.attacker, keyword).is_there;
}

bool rbki_obeys(struct inquiry *ask, const struct card *card) {
    const rbk_mastery *table = ask->table;
    if (!(table->words[WORD_PRIDE] | table->words[WORD_DISOBEDIENT]) ||
        !card_is(card, RBK_NAME_ALLY))
        return true;
    if (has_word(ask, card, WORD_DISOBEDIENT))
        return false;
    struct keyword pride = keyword_of(ask, card, table->words[WORD_PRIDE]);
    const struct card *champion = champion_of(table, card->info.controller);
    return !pride.is_there ||
           pride.amount <= (champion ? rbki_stat(ask, champion, RBK_STAT_LEVEL).value : 0);
}

static bool has_command(struct inquiry *ask, const struct card *card,
                        const struct ability *ability) {
    return is_keyword(&ability->info, ask->table->words[WORD_COMMAND]) &&
           rbki_card_has_ability(ask, card, ability);
}

bool rbki_is_command(struct inquiry *ask, const struct card *card) {
    FOR_EACH_ABILITY(ability, ask->table, card->abilities, older)
        if (has_command(ask, card, ability))
            return true;
    return false;
}

bool rbki_may_perform(struct inquiry *ask, const struct card *card, const struct card *unit) {
    struct actor own = {card->info.id, card->info.controller};
    FOR_EACH_ABILITY(ability, ask->table, card->abilities, older)
        if (has_command(ask, card, ability) &&
            !(card_is(unit, RBK_NAME_ALLY) &&
              clauses_allow(ask, ability, own, ITS_SUBJECTS, unit, false)))
            return false;
    return true;
}
