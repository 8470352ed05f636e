/* Whether an attack may be declared, with which weapon, at which targets and for what tax. */
#include "mastery/rules/combat.h"
#include "mastery/rules/foresight.h"
#include "mastery/rules/funds.h"
#include "mastery/rules/stats.h"
#include "mastery/state/attack.h"
#include "mastery/state/entries.h"

static bool has_type(struct inquiry *ask, const struct card *card, enum known_word type) {
    return card_is(card, ask->table->words[type]);
}

static uint16_t player_in(const struct attack_plan *plan) {
    return plan->attacker->info.controller;
}

static rbk_event attack_on(const struct attack_plan *plan, uint32_t target) {
    return (rbk_event){.kind = RBK_EVENT_ATTACK,
                       .card = plan->attacker->info.id,
                       .target = target,
                       .player = player_in(plan)};
}

static rbk_event wielding_in(const struct attack_plan *plan) {
    return (rbk_event){.kind = RBK_EVENT_WIELD,
                       .card = plan->weapon->info.id,
                       .source = plan->attacker->info.id,
                       .player = player_in(plan)};
}

struct keyword rbki_planned_keyword(struct inquiry *ask, const struct attack_plan *plan,
                                    enum known_word word) {
    const rbk_mastery *table = ask->table;
    rbk_name label = table->words[word];
    struct keyword sum = {0};
    if (!label)
        return sum;
    uint32_t weapon = plan->weapon ? plan->weapon->info.id : plan->attacker->info.id;
    add_keyword(ask, &sum, keyword_of(ask, plan->attacker, label));
    if (weapon != plan->attacker->info.id)
        add_keyword(ask, &sum, keyword_of(ask, plan->weapon, label));
    FOR_EACH_CARD(card, table, player_in(plan), RBK_ZONE_INTENT)
        add_keyword(ask, &sum, keyword_of(ask, card, label));
    FOR_EACH_CARD_IN(card, table, zone_bit(RBK_ZONE_LOADED)) {
        if (card->loaded_into != weapon && card->loaded_into != plan->attacker->info.id)
            continue;
        struct actor own = {card->info.id, player_in(plan)};
        FOR_EACH_ABILITY(ability, table, card->abilities, older)
            if (is_keyword(&ability->info, label) && rbki_card_has_ability(ask, card, ability))
                add_keyword(
                    ask, &sum,
                    (struct keyword){true, rbki_amount_of(ask, ability, own, card, NULL), 1});
    }
    return sum;
}

static bool plan_has(struct inquiry *ask, const struct attack_plan *plan, enum known_word word) {
    return rbki_planned_keyword(ask, plan, word).is_there;
}

static int32_t tax_for(struct inquiry *ask, const struct ability *tax, struct actor actor,
                       const rbk_event *action) {
    const struct card *card = find_card(ask->table, action->card);
    return actor.controller ? as_amount(ask, rbki_amount_of(ask, tax, actor, card, action)) : 0;
}

/* What one tax adds to the cost of an action. */
static int32_t tax_on(struct inquiry *ask, const struct ability *tax, const rbk_event *action) {
    if (!is_shared_rule(tax))
        return tax_for(ask, tax, rbki_actor_meeting(ask, tax, action), action);
    int64_t sum = 0;
    FOR_EACH_BEARER(bearer, ask->table, tax)
        sum += tax_for(ask, tax, rbki_match(ask, tax, bearer, action), action);
    return as_amount(ask, sum);
}

int32_t rbki_attack_tax(struct inquiry *ask, const struct attack_plan *plan,
                        const struct card *target) {
    int64_t sum = 0;
    rbk_event action = attack_on(plan, 0);
    /* A tax is for the declaration, however many of the targets it concerns. */
    FOR_EACH_EFFECT(at, ask->table, RBK_ABILITY_TAX, &action) {
        int32_t tax = 0;
        for (uint32_t i = 0; i <= plan->target_count && !tax; i++) {
            action.target = i < plan->target_count ? plan->targets[i]
                            : target               ? target->info.id
                                                   : 0;
            if (i == 0 && plan_has(ask, plan, WORD_CLEAVE))
                action.target = 0;
            if (action.target || i == 0)
                tax = tax_on(ask, at.effect, &action);
        }
        sum += tax;
    }
    if (plan->weapon) {
        action = wielding_in(plan);
        FOR_EACH_EFFECT(at, ask->table, RBK_ABILITY_TAX, &action)
            sum += tax_on(ask, at.effect, &action);
    }
    return as_amount(ask, sum);
}

/* An attacker that rests to attack cannot also rest to pay. */
static bool can_afford(struct inquiry *ask, const struct attack_plan *plan, int32_t tax) {
    struct claims claims;
    claims.count = !plan->is_rest_waived;
    claims.cards[0] = plan->attacker->info.id;
    return can_pay(ask, &(struct debt){.player = player_in(plan), .claims = &claims}, tax);
}

static bool has_attack_card(struct inquiry *ask, const struct attack_plan *plan) {
    FOR_EACH_CARD(card, ask->table, player_in(plan), RBK_ZONE_INTENT)
        if (has_type(ask, card, WORD_ATTACK))
            return true;
    return false;
}

static enum objection object_to_unit(struct inquiry *ask, const struct attack_plan *plan) {
    const struct card *unit = plan->attacker;
    rbk_event attack = attack_on(plan, 0);
    if (is_face_down(unit) ||
        (!has_unit_type(unit) && !rbki_would_meet(ask, RBK_ABILITY_ALLOW, &attack)))
        return NOT_AN_ATTACKER;
    if (unit->info.flags & RBK_CARD_RESTED && !plan->is_rest_waived)
        return IS_RESTED;
    FOR_EACH_CARD(card, ask->table, player_in(plan), RBK_ZONE_INTENT)
        if (!rbki_may_perform(ask, card, unit))
            return NOT_COMMANDED;
    return rbki_obeys(ask, unit) ? NO_OBJECTION : IS_DISOBEDIENT;
}

static enum objection object_to_weapon(struct inquiry *ask, const struct attack_plan *plan) {
    const struct card *weapon = plan->weapon;
    rbk_event wielding = wielding_in(plan);
    if (weapon == plan->attacker || weapon->info.zone != RBK_ZONE_FIELD ||
        weapon->info.controller != player_in(plan) || !has_type(ask, weapon, WORD_WEAPON))
        return NOT_A_WEAPON;
    if (!is_champion(ask->table, plan->attacker) &&
        !rbki_would_meet(ask, RBK_ABILITY_ALLOW, &wielding))
        return CANNOT_WIELD;
    if (has_type(ask, weapon, WORD_GUN) || has_type(ask, weapon, WORD_BOW) ||
        has_type(ask, weapon, WORD_AETHERWING)) {
        if (has_attack_card(ask, plan))
            return NOT_WITH_ATTACK_CARD;
        if (!rbki_is_loaded(ask->table, weapon) && !has_word(ask, weapon, WORD_LOADED))
            return IS_UNLOADED;
    }
    return is_forbidden(ask, &wielding) ? IS_FORBIDDEN : NO_OBJECTION;
}

/* A champion with a weapon needs no power, and nor does any unit with an Attack card. */
static enum objection object_to_arms(struct inquiry *ask, const struct attack_plan *plan) {
    enum objection objection = plan->weapon ? object_to_weapon(ask, plan) : NO_OBJECTION;
    if (objection || (plan->weapon && is_champion(ask->table, plan->attacker)) ||
        has_attack_card(ask, plan))
        return objection;
    int64_t power = rbki_stat(ask, plan->attacker, RBK_STAT_POWER).value;
    if (plan->weapon)
        power += rbki_stat(ask, plan->weapon, RBK_STAT_POWER).value;
    return power > 0 ? NO_OBJECTION : HAS_NO_POWER;
}

/* With Cleave, the first choice is of a player, and that player's objects are not targets. */
static bool chooses_player(struct inquiry *ask, const struct attack_plan *plan) {
    return !plan->target_count && plan_has(ask, plan, WORD_CLEAVE);
}

static bool is_chosen(struct inquiry *ask, const struct attack_plan *plan,
                      const struct card *card) {
    const struct card *first = plan->target_count ? find_card(ask->table, plan->targets[0]) : NULL;
    for (uint32_t i = 0; i < plan->target_count; i++)
        if (plan->targets[i] == card->info.id)
            return true;
    return first && first->info.controller == card->info.controller &&
           plan_has(ask, plan, WORD_CLEAVE);
}

/* All that can be said against a target but for Taunt and taxes. */
static enum objection object_to_card(struct inquiry *ask, const struct attack_plan *plan,
                                     const struct card *target) {
    if (target->info.zone != RBK_ZONE_FIELD || target->info.controller == player_in(plan) ||
        !is_playing(ask->table, target->info.controller) || !rbki_is_attackable(ask->table, target))
        return NOT_ATTACKABLE;
    if (is_chosen(ask, plan, target))
        return IS_TARGETED;
    bool is_targeted = !chooses_player(ask, plan);
    if (is_targeted && has_word(ask, target, WORD_STEALTH) && !plan_has(ask, plan, WORD_TRUE_SIGHT))
        return HAS_STEALTH;
    rbk_event attack = attack_on(plan, is_targeted ? target->info.id : 0);
    return is_forbidden(ask, &attack) ? IS_FORBIDDEN : NO_OBJECTION;
}

static bool taunts(struct inquiry *ask, const struct card *card) {
    return !(card->info.flags & RBK_CARD_RESTED) && has_word(ask, card, WORD_TAUNT);
}

/* Whether a player has a unit with Taunt that this attack must target before their others. */
static bool is_taunting(struct inquiry *ask, const struct attack_plan *plan, uint32_t player) {
    if (!ask->table->words[WORD_TAUNT])
        return false;
    FOR_EACH_CARD(card, ask->table, player, RBK_ZONE_FIELD)
        if (taunts(ask, card) && !object_to_card(ask, plan, card))
            return !chooses_player(ask, plan) && !plan_has(ask, plan, WORD_UNBLOCKABLE);
    return false;
}

static enum objection object_to_target(struct inquiry *ask, const struct attack_plan *plan,
                                       struct target_cursor *cursor) {
    const struct card *target = cursor->card;
    uint8_t player = (uint8_t)(1U << target->info.controller);
    enum objection objection = object_to_card(ask, plan, target);
    if (objection)
        return objection;
    if (!(cursor->players_seen & player) && is_taunting(ask, plan, target->info.controller))
        cursor->players_taunting |= player;
    cursor->players_seen |= player;
    if (cursor->players_taunting & player && !taunts(ask, target))
        return IS_BEHIND_TAUNT;
    return can_afford(ask, plan, rbki_attack_tax(ask, plan, target)) ? NO_OBJECTION : CANNOT_PAY;
}

bool rbki_next_attack_target(struct inquiry *ask, const struct attack_plan *plan,
                             struct target_cursor *cursor) {
    while ((cursor->card = next_card(ask->table, zone_bit(RBK_ZONE_FIELD), cursor->card)) &&
           take_step(ask)) {
        uint8_t player = (uint8_t)(1U << cursor->card->info.controller);
        if (cursor->players_offered & player || cursor->card->info.controller == player_in(plan))
            continue;
        enum objection objection = object_to_target(ask, plan, cursor);
        if (objection > cursor->objection)
            cursor->objection = (uint8_t)objection;
        if (objection)
            continue;
        if (chooses_player(ask, plan)) {
            /* A player's champion stands for them, if they have one. */
            const struct card *champion = champion_of(ask->table, cursor->card->info.controller);
            if (champion && champion != cursor->card && rbki_is_attackable(ask->table, champion))
                continue;
            cursor->players_offered |= player;
        }
        return true;
    }
    return false;
}

static enum objection object_to_the_rest(struct inquiry *ask, const struct attack_plan *plan,
                                         const struct card *target) {
    struct target_cursor cursor = {.card = target, .objection = NOTHING_TO_ATTACK};
    enum objection objection = object_to_arms(ask, plan);
    if (objection || target)
        return objection ? objection : object_to_target(ask, plan, &cursor);
    return rbki_next_attack_target(ask, plan, &cursor) ? NO_OBJECTION : cursor.objection;
}

enum objection rbki_object_to_plan(struct inquiry *ask, const struct attack_plan *plan,
                                   const struct card *target) {
    enum objection objection = object_to_unit(ask, plan);
    return objection ? objection : object_to_the_rest(ask, plan, target);
}

enum objection rbki_object_to_attacker(struct inquiry *ask, struct attack_plan plan,
                                       const struct card *target) {
    enum objection objection = object_to_unit(ask, &plan);
    if (objection)
        return objection;
    plan.weapon = NULL;
    objection = object_to_the_rest(ask, &plan, target);
    if (!objection || !ask->table->words[WORD_WEAPON])
        return objection;
    FOR_EACH_CARD(weapon, ask->table, player_in(&plan), RBK_ZONE_FIELD) {
        plan.weapon = weapon;
        enum objection armed = object_to_the_rest(ask, &plan, target);
        if (!armed)
            return NO_OBJECTION;
        /* If only a weapon would let it attack, what stops that weapon says more. */
        if (objection == HAS_NO_POWER && armed > CANNOT_WIELD)
            objection = armed;
    }
    return objection;
}

static bool is_compelled(struct inquiry *ask, const struct attack_plan *plan) {
    if (rbki_object_to_plan(ask, plan, NULL))
        return false;
    for (struct target_cursor each = {0}; rbki_next_attack_target(ask, plan, &each);) {
        rbk_event attack = attack_on(plan, each.card->info.id);
        if (rbki_would_meet(ask, RBK_ABILITY_COMPEL, &attack) &&
            !rbki_attack_tax(ask, plan, each.card))
            return true;
    }
    return false;
}

bool rbki_must_attack(struct inquiry *ask, const struct card *unit) {
    struct attack_plan plan = {.attacker = unit};
    rbk_event attack = attack_on(&plan, 0);
    if (!may_meet(ask->table, RBK_ABILITY_COMPEL, &attack) ||
        !rbki_next_effect(ask->table, RBK_ABILITY_COMPEL, &attack, &(struct effect_cursor){0}))
        return false;
    FOR_EACH_CARD(weapon, ask->table, unit->info.controller, RBK_ZONE_FIELD) {
        plan.weapon = weapon == unit ? NULL : weapon;
        if (is_compelled(ask, &plan))
            return true;
    }
    return false;
}

rbk_status rbki_check_time_to_attack(const rbk_mastery *table, uint32_t player, rbk_error *error) {
    if (table->attack.id)
        return FAIL(error, RBK_ILLEGAL_ACTION, "in-combat", "the combat before has not ended");
    if (!is_main_phase_of(table, player))
        return FAIL(error, RBK_ILLEGAL_ACTION, "slow", "a player attacks in their own main phase");
    /* An effect that has a unit attack does so as it resolves, whatever else is on the stack. */
    if (COUNT(table, ENTRIES) && !is_resolving(table))
        return FAIL(error, RBK_ILLEGAL_ACTION, "slow", "an attack needs an empty stack");
    return RBK_OK;
}
