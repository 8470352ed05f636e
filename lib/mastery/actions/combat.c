/* The steps of an attack, from wielding a weapon to the end of combat. */
#include "mastery/actions/abilities.h"
#include "mastery/actions/families.h"
#include "mastery/rules/activity.h"
#include "mastery/rules/stats.h"
#include "mastery/state/attack.h"
#include "mastery/state/decisions.h"

/* Once the damage has been dealt, all that is left to do in a combat is to end it. */
static rbk_status check_in_combat(const rbk_mastery *table, const rbk_event *action,
                                  rbk_error *error) {
    if (!table->attack.id)
        return FAIL(error, RBK_ILLEGAL_ACTION, "no-attack", "no attack is under way");
    if (table->attack.is_dealt && action->kind != RBK_EVENT_END_COMBAT)
        return FAIL(error, RBK_ILLEGAL_ACTION, "damage-dealt", "combat damage has been dealt");
    return RBK_OK;
}

static rbk_status check_wield(const rbk_mastery *table, const rbk_event *action, rbk_error *error) {
    if (rbki_is_wielded(table, action->card))
        return FAIL(error, RBK_ILLEGAL_ACTION, "in-combat", "that weapon is wielded already");
    if (COUNT(table, WEAPONS) == RBK_MASTERY_MAX_DEFENDERS)
        return FAIL_LIMIT(error, "weapons", RBK_MASTERY_MAX_DEFENDERS);
    return table->attack.id ? check_in_combat(table, action, error) : RBK_OK;
}

static bool wield(rbk_mastery *table, rbk_event *action) {
    *APPEND(uint32_t, table, WEAPONS) = action->card;
    return rbki_announce(table, action);
}

const struct action_steps rbki_wield = {.check = check_wield, .happen = wield};

static bool add_defender(rbk_mastery *table, uint32_t card) {
    bool has_room = COUNT(table, DEFENDERS) < RBK_MASTERY_MAX_DEFENDERS;
    if (within_limit(table, has_room, RBK_CAUSE_TABLE_LIMIT))
        *APPEND(struct defender, table, DEFENDERS) = (struct defender){.card = card};
    return has_room;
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

static bool attack(rbk_mastery *table, rbk_event *action) {
    table->attack =
        (struct attack){.id = next_id(&table->last_attack),
                        .attacker = action->card,
                        .added_power = action->amount,
                        .is_unpreventable = (action->flags & RBK_FLAG_UNPREVENTABLE) != 0};
    if (action->target)
        add_defender(table, action->target);
    use_one_off_powers(table, find_card(table, action->card));
    return rbki_announce(table, action);
}

const struct action_steps rbki_attack = {
    .check = check_attack, .reserve = reserve_for_attack, .happen = attack};

static rbk_status check_defend(const rbk_mastery *table, const rbk_event *action,
                               rbk_error *error) {
    TRY(check_in_combat(table, action, error));
    if (rbki_find_defender(table, action->card) || action->card == table->attack.attacker)
        return FAIL(error, RBK_ILLEGAL_ACTION, "in-combat", "that unit is in the combat already");
    return RBK_OK;
}

static bool defend(rbk_mastery *table, rbk_event *action) {
    return add_defender(table, action->card) && rbki_announce(table, action);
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
    bool is_hidden = has_word(ask, find_card(table, action->card), WORD_STEALTH);
    return is_hidden && !rbki_attack_has(ask, WORD_TRUE_SIGHT) ? RBK_CAUSE_NO_TARGET : 0;
}

static rbk_status begin_retarget(rbk_mastery *table, struct action *action, uint16_t player) {
    (void)player;
    if (!action->info.target && COUNT(table, DEFENDERS))
        action->info.target = defender_at(table, 0)->card;
    return RBK_OK;
}

/* An attack that has lost its target may get a new one. */
static bool retarget(rbk_mastery *table, rbk_event *action) {
    struct defender *relieved = rbki_find_defender(table, action->target);
    if (!relieved)
        return defend(table, action);
    *relieved = (struct defender){.card = action->card};
    return rbki_announce(table, action);
}

const struct action_steps rbki_retarget = {.check = check_retarget,
                                           .obstacle = obstacle_to_retarget,
                                           .begin = begin_retarget,
                                           .happen = retarget};

static rbk_status check_retaliate(const rbk_mastery *table, const rbk_event *action,
                                  rbk_error *error) {
    TRY(check_in_combat(table, action, error));
    if (!rbki_find_defender(table, action->card))
        return FAIL(error, RBK_ILLEGAL_ACTION, "not-defending", "only a defender retaliates");
    if (!is_report(action) &&
        !rbki_retaliation_power(inquiry_of(table), find_card(table, action->card)))
        return FAIL(error, RBK_ILLEGAL_ACTION, "no-power", "retaliating takes power above 0");
    return RBK_OK;
}

static bool retaliate(rbk_mastery *table, rbk_event *action) {
    rbki_find_defender(table, action->card)->retaliates = true;
    return rbki_announce(table, action);
}

const struct action_steps rbki_retaliate = {.check = check_retaliate, .happen = retaliate};

static rbk_status check_combat_damage(const rbk_mastery *table, const rbk_event *action,
                                      rbk_error *error) {
    TRY(check_in_combat(table, action, error));
    if (COUNT(table, ENTRIES) && !is_guest(table))
        return FAIL(error, RBK_ILLEGAL_ACTION, "stack-not-empty",
                    "the stack and waiting triggers resolve before combat damage");
    return RBK_OK;
}

static void make_blow(struct action *part, uint32_t source, uint32_t card, int32_t power,
                      uint32_t flags) {
    part->info =
        (rbk_event){.kind = RBK_EVENT_DAMAGE,
                    .source = source,
                    .card = card,
                    .amount = power,
                    .flags = RBK_FLAG_COMBAT | flags | (part->info.flags & RBK_FLAG_UNPREVENTABLE),
                    .cause = RBK_CAUSE_COMBAT};
}

/* A wielded weapon loses durability if its unit strikes, even for no damage. */
static bool wears_out(const rbk_mastery *table, const struct card *weapon) {
    if (!counters_on(table, weapon->info.id, table->words[WORD_DURABILITY]))
        return false;
    const struct card *attacker = find_card(table, table->attack.attacker);
    const struct defender *champion =
        rbki_find_defender(table, player_of(table, weapon->info.controller)->info.champion);
    return attacker->info.controller == weapon->info.controller ||
           (champion && champion->retaliates);
}

/* The parts happen at once: a blow to each defender, each retaliation, and the weapons' wear. */
static rbk_status split_combat_damage(rbk_mastery *table) {
    rbk_attack now = rbki_read_attack(inquiry_of(table));
    uint32_t defenders = now.attacker ? COUNT(table, DEFENDERS) : 0, retaliators = 0;
    uint32_t weapons = defenders ? COUNT(table, WEAPONS) : 0;
    for (uint32_t i = 0; i < defenders; i++)
        retaliators += defender_at(table, i)->retaliates;
    uint32_t count = defenders + retaliators;
    for (uint32_t i = 0; i < weapons; i++)
        count += wears_out(table, weapon_at(table, i));
    TRY(rbki_reserve(table, QUEUE, count, NULL));
    bool is_ordered = retaliators > 1;
    if (is_ordered && !rbki_take_answer(table, RBK_DECISION_ORDER_RETALIATORS)) {
        TRY(rbki_reserve_options(table, defenders, NULL));
        for (uint32_t i = 0; i < defenders; i++)
            if (defender_at(table, i)->retaliates)
                add_option(table, defender_at(table, i)->card);
        return rbki_ask(table, RBK_DECISION_ORDER_RETALIATORS,
                        find_card(table, now.attacker)->info.controller, 0);
    }

    struct action *part = rbki_split_action(table, count, ACTION_JOINED);
    for (uint32_t i = 0, struck_back = 0; i < defenders; i++) {
        uint32_t defender = defender_at(table, i)->card;
        make_blow(part++, now.attacker, defender, as_amount(inquiry_of(table), now.power),
                  table->attack.is_unpreventable ? RBK_FLAG_UNPREVENTABLE : 0);
        if (!defender_at(table, i)->retaliates)
            continue;
        uint32_t next = is_ordered ? answer_at(table, struck_back++) : defender;
        const struct card *retaliator = find_on_field(table, next);
        make_blow(part++, next, now.attacker,
                  retaliator ? rbki_retaliation_power(inquiry_of(table), retaliator) : 0, 0);
    }
    for (uint32_t i = 0; i < weapons; i++)
        if (wears_out(table, weapon_at(table, i)))
            (part++)->info = (rbk_event){.kind = RBK_EVENT_REMOVE_COUNTERS,
                                         .card = weapon_at(table, i)->info.id,
                                         .counter = table->words[WORD_DURABILITY],
                                         .amount = 1,
                                         .cause = RBK_CAUSE_COMBAT};
    return RBK_OK;
}

static bool mark_dealt(rbk_mastery *table, rbk_event *action) {
    table->attack.is_dealt = table->attack.id != 0;
    return rbki_announce(table, action);
}

const struct action_steps rbki_combat_damage = {.check = check_combat_damage,
                                                .is_for_turn_player = true,
                                                .split = split_combat_damage,
                                                .happen = mark_dealt,
                                                .sum_up = mark_dealt};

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

rbk_status rbki_reserve_for_intents(rbk_mastery *table, const rbk_event *action) {
    (void)action;
    return rbki_reserve(table, QUEUE, rbki_count_intents(table), NULL);
}

static bool end_combat(rbk_mastery *table, rbk_event *action) {
    rbki_announce(table, action);
    table->attack = (struct attack){0};
    COUNT(table, DEFENDERS) = COUNT(table, WEAPONS) = 0;
    rbki_expire_abilities(table, RBK_UNTIL_END_OF_COMBAT);
    rbki_discard_intents(table);
    return true;
}

const struct action_steps rbki_end_combat = {.check = check_in_combat,
                                             .is_for_turn_player = true,
                                             .reserve = rbki_reserve_for_intents,
                                             .happen = end_combat};
