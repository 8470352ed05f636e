/* The damage step: Critical, the order of retaliators, and all the blows at once. */
#include "mastery/actions/abilities.h"
#include "mastery/actions/families.h"
#include "mastery/rules/combat.h"
#include "mastery/state/attack.h"
#include "mastery/state/decisions.h"

/*
 * The action's `amount` is above 0 once the step has begun. Triggers from its discards then wait
 * until it is over, and do not hold it up.
 */
static rbk_status check_combat_damage(const rbk_mastery *table, const rbk_event *action,
                                      rbk_error *error) {
    TRY(rbki_check_before_damage(table, error));
    if (COUNT(table, ENTRIES) && !is_guest(table) && !action->amount)
        return FAIL(error, RBK_ILLEGAL_ACTION, "stack-not-empty",
                    "the stack and waiting triggers resolve before combat damage");
    return RBK_OK;
}

static uint32_t count_defenders(const rbk_mastery *table) {
    uint32_t count = 0;
    FOR_EACH_ITEM(struct defender, role, table, DEFENDERS)
        count += !role->is_aside;
    return find_on_field(table, table->attack.attacker) ? count : 0;
}

static bool strikes_back(const rbk_mastery *table, const struct defender *role) {
    return role->retaliates && find_on_field(table, retaliation_target(table));
}

/* Striker 0 is the attacker, and the others follow DEFENDERS. Null if it will deal no damage. */
static const struct card *striker_at(const rbk_mastery *table, uint32_t index) {
    struct inquiry *ask = inquiry_of(table);
    if (!index)
        return count_defenders(table) && rbki_read_attack(ask).power
                   ? find_card(table, table->attack.attacker)
                   : NULL;
    const struct defender *role = defender_at(table, index - 1);
    const struct card *unit = find_on_field(table, role->card);
    return unit && strikes_back(table, role) && rbki_retaliation_power(ask, unit) ? unit : NULL;
}

/* Doubling is a replacement effect, so the player who is hit orders it among the others. */
static rbk_status double_damage(rbk_mastery *table, const struct card *striker) {
    uint32_t id;
    struct ability_data doubling = {
        .kind = RBK_ABILITY_MULTIPLY,
        .event = RBK_EVENT_DAMAGE,
        .label = table->words[WORD_CRITICAL],
        .source = striker->info.id,
        .controller = (uint8_t)striker->info.controller,
        .amount = 2,
        .duration = RBK_UNTIL_END_OF_COMBAT,
        .filter = {.agent = RBK_WHO_SELF, .with_flags = RBK_FLAG_COMBAT}};
    rbk_status status = rbki_grant_ability(table, doubling, (struct nodes){0}, &id, NULL);
    if (status != RBK_LIMIT)
        return status;
    rbki_reach_limit(table, RBK_CAUSE_TABLE_LIMIT);
    return RBK_OK;
}

static rbk_status ask_for_discards(rbk_mastery *table, uint16_t player, uint32_t count) {
    TRY(rbki_reserve_options(table, zone_of(table, player, RBK_ZONE_HAND)->count, NULL));
    rbki_take_answer(table, RBK_DECISION_YES_NO);
    FOR_EACH_CARD(card, table, player, RBK_ZONE_HAND)
        add_option(table, card->info.id);
    count = count < COUNT(table, OPTIONS) ? count : COUNT(table, OPTIONS);
    rbki_post_decision(table, (rbk_decision){.kind = RBK_DECISION_CARDS,
                                             .player = player,
                                             .label = table->words[WORD_CRITICAL],
                                             .least = count,
                                             .most = count});
    return RBK_OK;
}

static rbk_status discard_chosen(rbk_mastery *table, uint32_t next_step) {
    TRY(rbki_reserve(table, QUEUE, COUNT(table, ANSWER), NULL));
    rbki_take_answer(table, RBK_DECISION_CARDS);
    action_at(table, table->ready)->info.amount = (int32_t)next_step;
    for (uint32_t i = 0; i < COUNT(table, ANSWER); i++)
        rbki_insert_step(table, table->ready + i,
                         (rbk_event){.kind = RBK_EVENT_MOVE,
                                     .card = answer_at(table, i),
                                     .from = RBK_ZONE_HAND,
                                     .to = RBK_ZONE_GRAVEYARD,
                                     .flags = RBK_FLAG_DISCARDED})
            ->marks = i ? ACTION_JOINED : 0;
    return RBK_OK;
}

/*
 * Takes one step of offering each striker's opponents the discard that stops its Critical. The
 * action's `amount` counts the steps: one for each player for each striker, in turn order. The step
 * for the striker's own player comes last, and is reached only if nobody has discarded.
 */
static rbk_status settle_critical(rbk_mastery *table) {
    uint32_t players = table->state.players;
    uint32_t step = (uint32_t)action_at(table, table->ready)->info.amount;
    uint32_t next_striker = (step / players + 1) * players, next = step + 1;
    const struct card *striker = striker_at(table, step / players);
    struct keyword critical =
        rbki_fighting_keyword(inquiry_of(table), striker ? striker->info.id : 0, WORD_CRITICAL);
    uint16_t player = striker ? (uint16_t)((striker->info.controller + step) % players + 1) : 0;
    if (!striker || critical.amount <= 0) {
        next = next_striker;
    } else if (player == striker->info.controller) {
        TRY(double_damage(table, striker));
    } else if (table->answered == RBK_DECISION_CARDS) {
        return discard_chosen(table, next_striker);
    } else if (table->answered == RBK_DECISION_YES_NO) {
        if (answer_at(table, 0))
            return ask_for_discards(table, player, (uint32_t)critical.amount);
        rbki_take_answer(table, RBK_DECISION_YES_NO);
    } else if (zone_of(table, player, RBK_ZONE_HAND)->count >= (uint32_t)critical.amount) {
        TRY(rbki_reserve_options(table, 2, NULL));
        return rbki_ask_yes_no(table, player, 0, table->words[WORD_CRITICAL]);
    }
    action_at(table, table->ready)->info.amount = (int32_t)next;
    return RBK_OK;
}

static void make_blow(rbk_mastery *table, struct action *part, uint32_t source, uint32_t card,
                      int32_t power) {
    bool is_unpreventable = part->info.flags & RBK_FLAG_UNPREVENTABLE ||
                            (source == table->attack.attacker &&
                             (table->attack.is_unpreventable ||
                              rbki_attack_has(inquiry_of(table), WORD_UNPREVENTABLE)));
    part->info =
        (rbk_event){.kind = RBK_EVENT_DAMAGE,
                    .source = source,
                    .card = card,
                    .amount = power,
                    .flags = RBK_FLAG_COMBAT | (is_unpreventable ? RBK_FLAG_UNPREVENTABLE : 0),
                    .cause = RBK_CAUSE_COMBAT};
}

/* A wielded weapon loses durability if its unit strikes, even for no damage. */
static bool wears(const rbk_mastery *table, const struct card *weapon) {
    return counters_on(table, weapon->info.id, table->words[WORD_DURABILITY]) &&
           find_card(table, table->attack.attacker)->info.controller == weapon->info.controller;
}

static rbk_status ask_for_order(rbk_mastery *table) {
    TRY(rbki_reserve_options(table, COUNT(table, DEFENDERS), NULL));
    const struct card *attacker = find_card(table, table->attack.attacker);
    FOR_EACH_ITEM(struct defender, role, table, DEFENDERS)
        if (role->retaliates)
            add_option(table, role->card);
    return rbki_ask(table, RBK_DECISION_ORDER_RETALIATORS,
                    attacker ? attacker->info.controller : table->state.turn_player, 0);
}

/* The parts happen at once: a blow to each defender, each retaliation, and the weapons' wear. */
static rbk_status split_combat_damage(rbk_mastery *table) {
    if (table->words[WORD_CRITICAL] && (uint32_t)action_at(table, table->ready)->info.amount <
                                           (COUNT(table, DEFENDERS) + 1) * table->state.players)
        return settle_critical(table);
    struct inquiry *ask = inquiry_of(table);
    uint32_t defenders = count_defenders(table), retaliators = 0;
    uint32_t weapons = defenders ? COUNT(table, WEAPONS) : 0;
    FOR_EACH_ITEM(struct defender, role, table, DEFENDERS)
        retaliators += strikes_back(table, role);
    uint32_t count = defenders + retaliators;
    for (uint32_t i = 0; i < weapons; i++)
        count += wears(table, weapon_at(table, i));
    TRY(rbki_reserve(table, QUEUE, count, NULL));
    bool is_ordered = retaliators > 1;
    if (is_ordered && !rbki_take_answer(table, RBK_DECISION_ORDER_RETALIATORS))
        return ask_for_order(table);

    int32_t power = as_amount(ask, rbki_read_attack(ask).power);
    struct action *part = rbki_split_action(table, count, ACTION_JOINED);
    uint32_t struck_back = 0;
    FOR_EACH_ITEM(struct defender, role, table, DEFENDERS) {
        if (defenders && !role->is_aside)
            make_blow(table, part++, table->attack.attacker, role->card, power);
        if (!strikes_back(table, role))
            continue;
        uint32_t next = is_ordered ? answer_at(table, struck_back++) : role->card;
        const struct card *retaliator = find_on_field(table, next);
        make_blow(table, part++, next, retaliation_target(table),
                  retaliator ? rbki_retaliation_power(ask, retaliator) : 0);
    }
    for (uint32_t i = 0; i < weapons; i++)
        if (wears(table, weapon_at(table, i)))
            (part++)->info = (rbk_event){.kind = RBK_EVENT_REMOVE_COUNTERS,
                                         .card = weapon_at(table, i)->info.id,
                                         .counter = table->words[WORD_DURABILITY],
                                         .amount = 1,
                                         .cause = RBK_CAUSE_COMBAT};
    return RBK_OK;
}

static bool mark_dealt(rbk_mastery *table, rbk_event *action) {
    table->attack.is_dealt = table->attack.id != 0;
    action->amount = 0;
    return rbki_announce(table, action);
}

const struct action_steps rbki_combat_damage = {.check = check_combat_damage,
                                                .is_for_turn_player = true,
                                                .split = split_combat_damage,
                                                .happen = mark_dealt,
                                                .sum_up = mark_dealt};
