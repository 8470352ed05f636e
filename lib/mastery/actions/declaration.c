/*
 * Declaring an attack. Its choices are collected in the pool DECLARED, and nothing happens until
 * the last is made. The pool holds the weapon, or 0 for none, and then the targets.
 */
#include "mastery/actions/families.h"
#include "mastery/rules/combat.h"
#include "mastery/state/attack.h"
#include "mastery/state/decisions.h"

static struct attack_plan plan_of(const rbk_mastery *table, const rbk_event *action) {
    return (struct attack_plan){.attacker = find_card(table, action->card),
                                .is_rest_waived = action->flags & RBK_FLAG_RESTED};
}

/* The attack that an Attack card begins is the rules' doing. */
static bool is_for_attack_card(const rbk_event *action) {
    return action->cause == RBK_CAUSE_RULES;
}

static rbk_status check_attack_can_be_made(const rbk_mastery *table, const rbk_event *action,
                                           rbk_error *error) {
    struct attack_plan plan = plan_of(table, action);
    if (!plan.attacker)
        return FAIL_STALE(error, "card", action->card);
    /* An Attack card's timing was tested as it resolved, and triggers may have come since. */
    if (!is_for_attack_card(action) || table->attack.id)
        TRY(rbki_check_time_to_attack(table, plan.attacker->info.controller, error));
    return rbki_refuse_for(
        rbki_object_to_attacker(inquiry_of(table), plan, find_card(table, action->target)),
        action->card, error);
}

/*
 * An Attack card's declaration is never refused here, because one that fails must still take the
 * card out of the intent. It is checked when it splits.
 */
static rbk_status check(const rbk_mastery *table, const rbk_event *action, rbk_error *error) {
    if (is_guest(table))
        return FAIL(error, RBK_ILLEGAL_ACTION, "guest", "a guest's host declares attacks itself");
    return is_for_attack_card(action) ? RBK_OK : check_attack_can_be_made(table, action, error);
}

static rbk_status begin(rbk_mastery *table, struct action *action, uint16_t player) {
    (void)action, (void)player;
    COUNT(table, DECLARED) = 0;
    return RBK_OK;
}

static void declare(rbk_mastery *table, uint32_t card) {
    *APPEND(uint32_t, table, DECLARED) = card;
}

/* Asks for one of the options, or for none. If that leaves no choice, it answers at once. */
static void choose(rbk_mastery *table, uint16_t kind, const rbk_event *action, bool may_decline) {
    rbk_decision decision = {.kind = kind,
                             .player = action->player,
                             .entry = action->cause_entry,
                             .least = !may_decline && COUNT(table, OPTIONS),
                             .most = 1};
    if (COUNT(table, OPTIONS) > decision.least) {
        rbki_post_decision(table, decision);
        return;
    }
    declare(table, COUNT(table, OPTIONS) ? option_at(table, 0) : 0);
    COUNT(table, OPTIONS) = 0;
}

static void choose_weapon(rbk_mastery *table, const rbk_event *action, struct attack_plan plan) {
    struct inquiry *ask = inquiry_of(table);
    const struct card *target = find_card(table, action->target);
    bool may_go_unarmed = !rbki_object_to_plan(ask, &plan, target);
    FOR_EACH_CARD(weapon, table, action->player, RBK_ZONE_FIELD) {
        plan.weapon = weapon;
        if (table->words[WORD_WEAPON] && !rbki_object_to_plan(ask, &plan, target))
            add_option(table, weapon->info.id);
    }
    choose(table, RBK_DECISION_WEAPON, action, may_go_unarmed);
}

static void choose_target(rbk_mastery *table, const rbk_event *action,
                          const struct attack_plan *plan) {
    struct inquiry *ask = inquiry_of(table);
    const struct card *given = plan->target_count ? NULL : find_card(table, action->target);
    /* Nobody has to pay a tax, so an attack that the player did not ask for can then be refused. */
    bool may_refuse = action->cause != RBK_CAUSE_HOST;
    if (given) {
        add_option(table, given->info.id);
    } else {
        for (struct target_cursor each = {0}; rbki_next_attack_target(ask, plan, &each);)
            add_option(table, each.card->info.id);
    }
    for (uint32_t i = 0; may_refuse && i < COUNT(table, OPTIONS); i++)
        may_refuse = rbki_attack_tax(ask, plan, find_card(table, option_at(table, i)));
    choose(table, RBK_DECISION_ATTACK_TARGET, action, plan->target_count || may_refuse);
}

static void note_fizzle(rbk_mastery *table, uint32_t attack_card, uint16_t player, uint16_t cause) {
    if (find_card(table, attack_card))
        rbki_note(table, &(rbk_event){.kind = RBK_EVENT_FIZZLE,
                                      .source = attack_card,
                                      .card = attack_card,
                                      .player = player,
                                      .cause = cause});
}

/* Leaves the declaration to fail. An Attack card that makes no attack leaves the intent. */
static rbk_status give_up(rbk_mastery *table, const rbk_event *action, uint16_t cause) {
    uint32_t cards =
        is_for_attack_card(action) ? zone_of(table, action->player, RBK_ZONE_INTENT)->count : 0;
    TRY(rbki_reserve(table, QUEUE, cards, NULL));
    rbki_note_failure(table, action, cause);
    if (cards)
        note_fizzle(table, action->source, action->player, cause);
    action_at(table, table->ready)->info.flags |= RBK_FLAG_FAILED;
    COUNT(table, DECLARED) = 0;
    if (cards)
        FOR_EACH_CARD(card, table, action->player, RBK_ZONE_INTENT)
            rbki_enqueue_move(table, card, RBK_ZONE_GRAVEYARD, 0);
    return RBK_OK;
}

/* The defenders join in the same instant as the attack, so its triggers see them all. */
static void add_defender(rbk_mastery *table, uint32_t *place, uint32_t card, uint32_t flags) {
    rbki_insert_step(table, (*place)++,
                     (rbk_event){.kind = RBK_EVENT_DEFEND, .card = card, .flags = flags})
        ->marks = ACTION_JOINED;
}

static rbk_status carry_out(rbk_mastery *table, const rbk_event *action) {
    const uint32_t *chosen = ITEMS(uint32_t, table, DECLARED);
    uint32_t victim = find_card(table, chosen[1])->info.controller;
    TRY(rbki_reserve(table, QUEUE,
                     4 + COUNT(table, DECLARED) + zone_of(table, victim, RBK_ZONE_FIELD)->count,
                     NULL));
    struct inquiry *ask = inquiry_of(table);
    struct attack_plan plan = plan_of(table, action);
    chosen = ITEMS(uint32_t, table, DECLARED);
    plan.weapon = find_card(table, chosen[0]);
    plan.targets = chosen + 1;
    /* A last target of 0 says that the player wants no more. */
    plan.target_count = COUNT(table, DECLARED) - (chosen[COUNT(table, DECLARED) - 1] ? 1 : 2);
    int32_t tax = rbki_attack_tax(ask, &plan, NULL);
    bool cleaves = rbki_planned_keyword(ask, &plan, WORD_CLEAVE).is_there;

    uint32_t place = table->ready;
    action_at(table, place)->marks |= ACTION_SUMMARY;
    if (!plan.is_rest_waived)
        rbki_insert_step(table, place++, (rbk_event){.kind = RBK_EVENT_REST, .card = action->card});
    if (tax)
        rbki_insert_step(
            table, place++,
            (rbk_event){.kind = RBK_EVENT_PAY, .player = action->player, .amount = tax});
    if (plan.weapon)
        rbki_insert_step(
            table, place++,
            (rbk_event){.kind = RBK_EVENT_WIELD, .card = chosen[0], .source = action->card});
    rbki_insert_step(table, place++,
                     (rbk_event){.kind = RBK_EVENT_ATTACK,
                                 .card = action->card,
                                 .target = cleaves ? 0 : chosen[1]});
    if (cleaves)
        FOR_EACH_CARD(card, table, victim, RBK_ZONE_FIELD)
            if (rbki_is_attackable(table, card))
                add_defender(table, &place, card->info.id, RBK_FLAG_ALL);
    for (uint32_t i = 1; i < plan.target_count; i++)
        add_defender(table, &place, plan.targets[i], 0);
    COUNT(table, DECLARED) = 0;
    return RBK_OK;
}

/* Each call makes one choice, and the last turns them into actions. */
static rbk_status split(rbk_mastery *table) {
    rbk_event action = action_at(table, table->ready)->info;
    action.player = find_card(table, action.card)->info.controller;
    TRY(rbki_reserve(table, DECLARED, 1, NULL));
    TRY(rbki_reserve_options(table, COUNT(table, CARDS), NULL));
    const uint32_t *chosen = ITEMS(uint32_t, table, DECLARED);
    uint32_t count = COUNT(table, DECLARED);
    struct attack_plan plan = plan_of(table, &action);
    if (rbki_take_answer(table, count ? RBK_DECISION_ATTACK_TARGET : RBK_DECISION_WEAPON)) {
        declare(table, find_on_field(table, answer_at(table, 0)) ? answer_at(table, 0) : 0);
        return RBK_OK;
    }
    if (!count) {
        rbk_error why = {.size = sizeof why};
        if (is_for_attack_card(&action) && check_attack_can_be_made(table, &action, &why) != RBK_OK)
            return give_up(table, &action,
                           strcmp(why.reason, "too-few-targets") == 0 ? RBK_CAUSE_NO_TARGET
                                                                      : RBK_CAUSE_TIMING);
        choose_weapon(table, &action, plan);
        return RBK_OK;
    }
    plan.weapon = find_card(table, chosen[0]);
    plan.targets = chosen + 1;
    plan.target_count = count - 1;
    if (count > 1 && !find_card(table, chosen[1]))
        return give_up(table, &action, RBK_CAUSE_NO_TARGET);
    int32_t more = rbki_planned_keyword(inquiry_of(table), &plan, WORD_MULTISTRIKE).amount;
    if (count == 1 || (chosen[count - 1] && (int32_t)plan.target_count <= more)) {
        choose_target(table, &action, &plan);
        return RBK_OK;
    }
    return carry_out(table, &action);
}

static bool sum_up(rbk_mastery *table, rbk_event *action) {
    if (table->attack.attacker != action->card)
        return false;
    action->flags &= ~(uint32_t)RBK_FLAG_RESTED;
    return rbki_announce(table, action);
}

const struct action_steps rbki_declare_attack = {
    .check = check, .begin = begin, .split = split, .sum_up = sum_up};

void rbki_attack_with_card(rbk_mastery *table, const struct entry *entry, const struct card *card) {
    const struct card *unit = find_on_field(table, entry->attacker);
    bool can_attack = unit && unit->info.controller == entry->info.controller;
    rbki_enqueue_move(table, card, can_attack ? RBK_ZONE_INTENT : RBK_ZONE_GRAVEYARD, 0);
    if (!can_attack) {
        note_fizzle(table, card->info.id, entry->info.controller, RBK_CAUSE_NO_TARGET);
        return;
    }
    action_at(table, COUNT(table, QUEUE) - 1)->info.player = entry->info.controller;
    /* The unit rested when the card was activated. */
    enqueue(table,
            &(rbk_event){.kind = RBK_EVENT_DECLARE_ATTACK,
                         .card = unit->info.id,
                         .source = card->info.id,
                         .flags = RBK_FLAG_RESTED,
                         .cause = RBK_CAUSE_RULES},
            0);
}
