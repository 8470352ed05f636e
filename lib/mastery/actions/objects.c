/* What happens to an object where it stands: damage, recovery, resting, and the like. */
#include "mastery/actions/families.h"
#include "mastery/rules/stats.h"
#include "mastery/state/attack.h"

static bool damage(rbk_mastery *table, rbk_event *action) {
    struct card *card = find_card(table, action->card);
    bool is_combat = action->flags & RBK_FLAG_COMBAT;
    /* Its life is costly to work out, and here it matters only for who kills it. */
    struct stat life = is_combat || card->killer ? rbki_stat(inquiry_of(table), card, RBK_STAT_LIFE)
                                                 : (struct stat){0};
    bool was_lethal = is_lethal(card, life);
    /* A Siegeable domain loses durability in place of being marked with damage. */
    bool is_besieged = !is_report(action) && rbki_is_siegeable(table, card);
    if (action->amount > MAX_AMOUNT - card->info.damage)
        rbki_reach_limit(table, RBK_CAUSE_AMOUNT_LIMIT);
    if (!is_besieged)
        rbki_set_damage(table, card, clamp_amount((int64_t)card->info.damage + action->amount));
    card->hurt_on_turn = table->state.turn;
    if (!was_lethal)
        card->killer = is_combat && is_lethal(card, life) ? action->source : 0;
    struct logged dealt = rbki_witness(table, action);
    rbki_announce_witnessed(table, &dealt);
    if (is_combat)
        rbki_follow_up(table, &dealt, RBK_EVENT_HIT);
    rbk_name durability = table->words[WORD_DURABILITY];
    int32_t left = is_besieged ? counters_on(table, action->card, durability) : 0;
    if (left)
        rbki_spend_counters(table, action->card, durability,
                            left < action->amount ? left : action->amount);
    table->was_unit_hit |= is_combat;
    *action = dealt.info;
    return true;
}

const struct action_steps rbki_damage = {.happen = damage};

static uint16_t obstacle_to_recovery(const rbk_mastery *table, const rbk_event *action) {
    const struct card *champion = champion_of(table, action->player);
    bool is_short = (champion ? champion->info.damage : 0) < action->amount;
    return action->flags & RBK_FLAG_EXACT && is_short && !is_report(action) ? NO_EFFECT : 0;
}

static bool recover(rbk_mastery *table, rbk_event *action) {
    struct card *champion = champion_of(table, action->player);
    int32_t before = champion ? champion->info.damage : 0;
    rbki_announce(table, action);
    if (!before)
        return true;
    rbk_event healed = *action;
    healed.kind = RBK_EVENT_HEAL;
    healed.card = champion->info.id;
    healed.amount = before < action->amount ? before : action->amount;
    healed.cause_event = action->id;
    rbki_set_damage(table, champion, before - healed.amount);
    rbki_announce(table, &healed);
    return true;
}

const struct action_steps rbki_recover = {.obstacle = obstacle_to_recovery, .happen = recover};

static bool heal(rbk_mastery *table, rbk_event *action) {
    struct card *card = find_card(table, action->card);
    int32_t amount = action->flags & RBK_FLAG_EXACT ? action->amount : card->info.damage;
    if (!amount || amount > card->info.damage ||
        (is_champion(table, card) && !(action->flags & (RBK_FLAG_ALL | RBK_FLAG_EXACT))))
        return false;
    action->amount = amount;
    rbki_set_damage(table, card, card->info.damage - amount);
    card->killer = 0;
    return rbki_announce(table, action);
}

const struct action_steps rbki_heal = {.happen = heal};

/* Resting, waking and becoming ephemeral each flip one flag of a card. */
static uint16_t flag_of(const rbk_event *action) {
    return action->kind == RBK_EVENT_MAKE_EPHEMERAL ? RBK_CARD_EPHEMERAL : RBK_CARD_RESTED;
}

static uint16_t obstacle_to_flipping(const rbk_mastery *table, const rbk_event *action) {
    const rbk_card *card = &find_card(table, action->card)->info;
    bool is_set = card->flags & flag_of(action);
    return is_in_play(card->zone) && is_set == (action->kind == RBK_EVENT_WAKE) ? 0 : NO_EFFECT;
}

static bool flip_flag(rbk_mastery *table, rbk_event *action) {
    struct card *card = find_card(table, action->card);
    card->info.flags ^= flag_of(action);
    rbki_check_later(table, card); /* An effect on life may depend on that flag. */
    return rbki_announce(table, action);
}

const struct action_steps rbki_flip_flag = {.obstacle = obstacle_to_flipping, .happen = flip_flag};
