/* The combat under way: the power and keywords of its units, and who may join it. */
#include "mastery/rules/combat.h"

#include "mastery/rules/expressions.h"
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

struct keyword rbki_fighting_keyword(struct inquiry *ask, uint32_t unit, enum known_word word) {
    const rbk_mastery *table = ask->table;
    const struct card *fighter = table->words[word] ? find_on_field(table, unit) : NULL;
    if (!fighter)
        return (struct keyword){0};
    struct keyword sum = rbki_keyword(ask, fighter, table->words[word]);
    FOR_EACH_ARMAMENT(armament, table, unit)
        add_keyword(ask, &sum, rbki_keyword(ask, armament, table->words[word]));
    return sum;
}

bool rbki_attack_has(struct inquiry *ask, enum known_word keyword) {
    return rbki_fighting_keyword(ask, ask->table->attack.attacker, keyword).is_there;
}

bool rbki_is_siegeable(struct inquiry *ask, const struct card *card) {
    return ask->table->words[WORD_SIEGEABLE] && card_is(card, ask->table->words[WORD_SIEGEABLE]);
}

bool rbki_is_attackable(struct inquiry *ask, const struct card *card) {
    return (!is_face_down(card) && has_unit_type(card)) || rbki_is_siegeable(ask, card);
}

bool rbki_obeys(struct inquiry *ask, const struct card *card) {
    const rbk_mastery *table = ask->table;
    if (!(table->words[WORD_PRIDE] | table->words[WORD_DISOBEDIENT]) ||
        !card_is(card, RBK_NAME_ALLY))
        return true;
    if (has_word(ask, card, WORD_DISOBEDIENT))
        return false;
    struct keyword pride = rbki_keyword(ask, card, table->words[WORD_PRIDE]);
    const struct card *champion = champion_of(table, card->info.controller);
    return !pride.is_there ||
           pride.amount <= (champion ? rbki_stat(ask, champion, RBK_STAT_LEVEL).value : 0);
}

bool rbki_is_hidden_from_attack(struct inquiry *ask, const struct card *card) {
    return has_word(ask, card, WORD_STEALTH) && !rbki_attack_has(ask, WORD_TRUE_SIGHT);
}

bool rbki_can_take_attack(struct inquiry *ask, const struct card *card) {
    const rbk_mastery *table = ask->table;
    const struct card *attacker = find_card(table, table->attack.attacker);
    /* A host may leave out the types of a card that it lays out only to be attacked. */
    return attacker && !table->attack.is_dealt && card->info.zone == RBK_ZONE_FIELD &&
           card->info.controller != attacker->info.controller &&
           !rbki_find_defender(table, card->info.id) &&
           (!card->info.types[0] || rbki_is_attackable(ask, card)) &&
           !rbki_is_hidden_from_attack(ask, card);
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

bool rbki_passes_combat_test(struct inquiry *ask, uint32_t test, const struct card *card) {
    const rbk_mastery *table = ask->table;
    const struct defender *role = rbki_find_role(table, card->info.id);
    bool is_fighting = !have_roles_ended(table);
    /* In a text from before these words had a meaning, they may be types, and so they still are. */
    switch (test) {
    case IS_ATTACKING: return is_fighting && card->info.id == table->attack.attacker;
    case IS_DEFENDING: return is_fighting && role && !role->is_aside;
    case IS_STRIKING_BACK: return is_fighting && role && role->retaliates;
    case IS_WIELDED:
        return rbki_is_wielded(table, card->info.id) || card_is(card, table->words[WORD_WIELDED]);
    case IS_LOADED: return rbki_is_loaded(table, card) || card_is(card, table->words[WORD_LOADED]);
    case IS_EMPTY:
        return (card->info.zone == RBK_ZONE_FIELD && !rbki_is_loaded(table, card)) ||
               card_is(card, table->words[WORD_UNLOADED]);
    case IS_IN_THE_ATTACK:
        FOR_EACH_ARMAMENT(armament, table, table->attack.attacker)
            if (armament == card)
                return true;
        return card->info.id == table->attack.attacker;
    default: return rbki_can_take_attack(ask, card);
    }
}
