/* Who takes part in an attack, from wielding a weapon to the end of combat. */
#include "mastery/rules/combat.h"
#include "mastery/actions/abilities.h"
#include "mastery/actions/families.h"
#include "mastery/state/attack.h"

static rbk_status check_wield(const rbk_mastery *table, const rbk_event *action, rbk_error *error) {
    if (rbki_is_wielded(table, action->card))
        return FAIL(error, RBK_ILLEGAL_ACTION, "in-combat", "that weapon is wielded already");
    if (COUNT(table, WEAPONS) == RBK_MASTERY_MAX_DEFENDERS)
        return FAIL_LIMIT(error, "weapons", RBK_MASTERY_MAX_DEFENDERS);
    const struct card *attacker = find_card(table, table->attack.attacker);
    if (attacker && !is_report(action) &&
        attacker->info.controller != find_card(table, action->card)->info.controller)
        return FAIL(error, RBK_ILLEGAL_ACTION, "cannot-wield", "no weapon is wielded to retaliate");
    return table->attack.id ? rbki_check_before_damage(table, error) : RBK_OK;
}

static rbk_status reserve_for_wield(rbk_mastery *table, const rbk_event *action) {
    (void)action;
    return rbki_reserve_for_loaded_cards(table);
}

static bool wield(rbk_mastery *table, rbk_event *action) {
    *APPEND(uint32_t, table, WEAPONS) = action->card;
    /* A weapon that is wielded before the attack is unloaded as that begins. */
    const struct card *attacker = find_on_field(table, table->attack.attacker);
    if (attacker && !is_guest(table))
        rbki_unload_into_intent(table, attacker);
    return rbki_announce(table, action);
}

const struct action_steps rbki_wield = {
    .check = check_wield, .reserve = reserve_for_wield, .happen = wield};

struct defender *rbki_add_combat_role(rbk_mastery *table, struct defender role) {
    if (!within_limit(table, COUNT(table, DEFENDERS) < RBK_MASTERY_MAX_DEFENDERS,
                      RBK_CAUSE_TABLE_LIMIT))
        return NULL;
    struct defender *added = APPEND(struct defender, table, DEFENDERS);
    *added = role;
    return added;
}

/* Makes a unit a defender. If it was in the combat only to retaliate, it still retaliates. */
static bool add_defender(rbk_mastery *table, uint32_t card, bool is_untargeted) {
    struct defender *role = rbki_find_combat_role(table, card);
    if (!role && !(role = rbki_add_combat_role(table, (struct defender){.card = card})))
        return false;
    role->is_aside = false;
    role->is_untargeted = is_untargeted;
    table->attack.defending_player = (uint8_t)find_card(table, card)->info.controller;
    return true;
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

/* Each effect that has limited uses may leave a copy: see use_one_off_powers. */
static rbk_status reserve_for_attack(rbk_mastery *table, const rbk_event *action) {
    (void)action;
    TRY(rbki_reserve_for_loaded_cards(table));
    uint32_t copies = 0;
    FOR_EACH_ABILITY(effect, table, table->listeners.attack_powers, next)
        copies += has_limited_uses(&effect->info);
    return copies ? rbki_make_room_for_abilities(table, copies, 0, NULL) : RBK_OK;
}

/* "Your next attack gets +2" is used up as that is declared, and leaves a copy for the combat. */
static void use_one_off_powers(rbk_mastery *table, const struct card *attacker) {
    struct inquiry *ask = inquiry_of(table);
    int32_t power;
    FOR_EACH_ABILITY(effect, table, table->listeners.attack_powers, next) {
        if (!has_limited_uses(&effect->info) || !rbki_adds_power(ask, effect, attacker, &power))
            continue;
        struct ability_data copy = {.kind = RBK_ABILITY_POWER,
                                    .label = effect->info.label,
                                    .controller = (uint8_t)attacker->info.controller,
                                    .zone = RBK_ZONE_FIELD,
                                    .amount = as_signed_amount(ask, power),
                                    .duration = RBK_UNTIL_END_OF_COMBAT};
        rbki_use_ability(table, effect);
        rbki_add_ability(table, &copy, (struct nodes){0});
    }
}

/* What a unit has "in its next attack" lasts from now only as long as this combat. */
static void spend_next_attack_effects(rbk_mastery *table, const struct card *attacker) {
    FOR_EACH_ABILITY(ability, table, attacker->abilities, older) {
        const struct node *condition = ability->roles & ITS_CONDITIONS
                                           ? node_with_role(clauses_of(table, ability), ROLE_WHILE)
                                           : NULL;
        if (!condition || !has_node(condition, IF_NEXT_ATTACK))
            continue;
        /*
         * `in its next attack` holds only for an effect that lasts until the end of combat. If the
         * rest of the condition then fails, the effect waits for another attack, and gets its
         * duration back.
         */
        uint8_t duration = ability->info.duration;
        rbki_set_duration(table, ability, RBK_UNTIL_END_OF_COMBAT);
        if (!rbki_unlocked_actor(inquiry_of(table), ability, false).controller)
            rbki_set_duration(table, ability, duration);
    }
}

static bool attack(rbk_mastery *table, rbk_event *action) {
    table->attack =
        (struct attack){.id = next_id(&table->last_attack),
                        .attacker = action->card,
                        .added_power = action->amount,
                        .is_unpreventable = (action->flags & RBK_FLAG_UNPREVENTABLE) != 0};
    if (action->target)
        add_defender(table, action->target, false);
    const struct card *attacker = find_card(table, action->card);
    if (!is_guest(table))
        rbki_unload_into_intent(table, attacker);
    spend_next_attack_effects(table, attacker);
    use_one_off_powers(table, attacker);
    return rbki_announce(table, action);
}

const struct action_steps rbki_attack = {
    .check = check_attack, .reserve = reserve_for_attack, .happen = attack};

static rbk_status check_defend(const rbk_mastery *table, const rbk_event *action,
                               rbk_error *error) {
    /* A declaration queues its defenders before their attack has begun. */
    if (action->cause != RBK_CAUSE_COMBAT)
        TRY(rbki_check_before_damage(table, error));
    if (rbki_find_defender(table, action->card) || action->card == table->attack.attacker)
        return FAIL(error, RBK_ILLEGAL_ACTION, "in-combat", "that unit is in the combat already");
    return RBK_OK;
}

static bool defend(rbk_mastery *table, rbk_event *action) {
    /*
     * A host's defender is no target, and nor is one that Cleave adds, which has RBK_FLAG_ALL. That
     * leaves the further targets of Multistrike.
     */
    bool is_untargeted = action->cause != RBK_CAUSE_COMBAT || action->flags & RBK_FLAG_ALL;
    action->flags &= ~(uint32_t)RBK_FLAG_ALL;
    return table->attack.id && add_defender(table, action->card, is_untargeted) &&
           rbki_announce(table, action);
}

const struct action_steps rbki_defend = {.check = check_defend, .happen = defend};

static rbk_status check_retarget(const rbk_mastery *table, const rbk_event *action,
                                 rbk_error *error) {
    TRY(check_defend(table, action, error));
    if (action->target && !rbki_find_defender(table, action->target))
        return FAIL(error, RBK_ILLEGAL_ACTION, "not-defending", "only a defender can be relieved");
    return RBK_OK;
}

static uint16_t obstacle_to_retarget(const rbk_mastery *table, const rbk_event *action) {
    struct inquiry *ask = inquiry_of(table);
    if (is_report(action))
        return 0;
    if (rbki_attack_has(ask, WORD_CLEAVE))
        return RBK_CAUSE_CLEAVE;
    return passes_combat_test(ask, CAN_BE_ATTACKED, find_card(table, action->card))
               ? 0
               : RBK_CAUSE_NO_TARGET;
}

static rbk_status begin_retarget(rbk_mastery *table, struct action *action, uint16_t player) {
    (void)player;
    FOR_EACH_ITEM(struct defender, role, table, DEFENDERS)
        if (!action->info.target && !role->is_aside)
            action->info.target = role->card;
    return RBK_OK;
}

/* An attack that has lost its target may get a new one. */
static bool retarget(rbk_mastery *table, rbk_event *action) {
    struct defender *relieved = rbki_find_defender(table, action->target);
    if (relieved && !relieved->retaliates && !rbki_find_combat_role(table, action->card))
        relieved->card = action->card;
    else if (relieved)
        rbki_stop_defending(table, relieved);
    return add_defender(table, action->card, false) && rbki_announce(table, action);
}

const struct action_steps rbki_retarget = {.check = check_retarget,
                                           .obstacle = obstacle_to_retarget,
                                           .begin = begin_retarget,
                                           .happen = retarget};

uint32_t rbki_count_intents(const rbk_mastery *table) {
    uint32_t count = 0;
    for (uint32_t player = 1; player <= table->state.players && !is_guest(table); player++)
        count += zone_of(table, player, RBK_ZONE_INTENT)->count;
    return count;
}

void rbki_discard_intents(rbk_mastery *table) {
    uint16_t marks = 0;
    if (!rbki_count_intents(table))
        return;
    FOR_EACH_CARD_IN(card, table, zone_bit(RBK_ZONE_INTENT)) {
        rbki_enqueue_move(table, card, RBK_ZONE_GRAVEYARD, marks);
        marks = ACTION_JOINED;
    }
}

static rbk_status reserve_for_intents(rbk_mastery *table, const rbk_event *action) {
    (void)action;
    return rbki_reserve(table, QUEUE, rbki_count_intents(table), NULL);
}

static rbk_status check_end_combat(const rbk_mastery *table, const rbk_event *action,
                                   rbk_error *error) {
    (void)action;
    return table->attack.is_dealt ? RBK_OK : rbki_check_before_damage(table, error);
}

static bool end_combat(rbk_mastery *table, rbk_event *action) {
    rbki_announce(table, action);
    table->attack = (struct attack){0};
    COUNT(table, DEFENDERS) = COUNT(table, WEAPONS) = 0;
    rbki_expire_abilities(table, RBK_UNTIL_END_OF_COMBAT);
    rbki_discard_intents(table);
    return true;
}

const struct action_steps rbki_end_combat = {.check = check_end_combat,
                                             .is_for_turn_player = true,
                                             .reserve = reserve_for_intents,
                                             .happen = end_combat};
