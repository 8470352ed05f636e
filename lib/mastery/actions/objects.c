/* What happens to an object where it stands: damage, recovery, resting, and the like. */
#include "mastery/actions/kinds.h"
#include "mastery/rules/stats.h"
#include "mastery/state/log.h"

static bool damage(rbk_mastery *table, rbk_event *action) {
    struct card *card = find_card(table, action->card);
    bool is_combat = action->flags & RBK_FLAG_COMBAT;
    /* Its life is costly to work out, and here it matters only for who kills it. */
    struct stat life = is_combat || card->killer ? rbki_stat(inquiry_of(table), card, RBK_STAT_LIFE)
                                                 : (struct stat){0};
    bool was_lethal = is_lethal(card, life);
    if (action->amount > MAX_AMOUNT - card->info.damage)
        rbki_reach_limit(table, RBK_CAUSE_AMOUNT_LIMIT);
    rbki_set_damage(table, card, clamp_amount((int64_t)card->info.damage + action->amount));
    if (!was_lethal)
        card->killer = is_combat && is_lethal(card, life) ? action->source : 0;
    struct logged dealt = rbki_witness(table, action);
    rbki_announce_witnessed(table, &dealt);
    if (is_combat)
        rbki_follow_up(table, &dealt, RBK_EVENT_HIT);
    table->was_unit_hit |= is_combat;
    *action = dealt.info;
    return true;
}

const struct action_steps rbki_damage = {.happen = damage};

static int32_t damage_on_champion(const rbk_mastery *table, uint32_t player) {
    const struct card *champion = champion_of(table, player);
    return champion ? champion->info.damage : 0;
}

static uint16_t obstacle_to_recovery(const rbk_mastery *table, const rbk_event *action) {
    bool is_short = damage_on_champion(table, action->player) < action->amount;
    return action->flags & RBK_FLAG_EXACT && is_short && !is_report(action) ? NO_EFFECT : 0;
}

static bool recover(rbk_mastery *table, rbk_event *action) {
    struct card *champion = champion_of(table, action->player);
    int32_t before = damage_on_champion(table, action->player);
    rbki_announce(table, action);
    if (!before)
        return true;
    rbk_event healed = *action;
    healed.kind = RBK_EVENT_HEAL;
    healed.card = champion->info.id;
    healed.amount = before < action->amount ? before : action->amount;
    healed.cause_event = action->id;
    rbki_set_damage(table, champion, before - healed.amount);
    rbki_note(table, &healed);
    return true;
}

const struct action_steps rbki_recover = {.obstacle = obstacle_to_recovery, .happen = recover};

static uint16_t is_so_already(const rbk_mastery *table, const rbk_event *action) {
    bool is_rested = find_card(table, action->card)->info.flags & RBK_CARD_RESTED;
    return is_rested == (action->kind == RBK_EVENT_REST) ? NO_EFFECT : 0;
}

static bool turn_card(rbk_mastery *table, rbk_event *action) {
    struct card *card = find_card(table, action->card);
    card->info.flags ^= RBK_CARD_RESTED;
    rbki_check_later(table, card); /* An effect on life may cover only awake cards. */
    return rbki_announce(table, action);
}

const struct action_steps rbki_rest = {.obstacle = is_so_already, .happen = turn_card};
const struct action_steps rbki_wake = {.obstacle = is_so_already, .happen = turn_card};

static uint16_t obstacle_to_fading(const rbk_mastery *table, const rbk_event *action) {
    const rbk_card *card = &find_card(table, action->card)->info;
    return is_in_play(card->zone) && !(card->flags & RBK_CARD_EPHEMERAL) ? 0 : NO_EFFECT;
}

static bool make_ephemeral(rbk_mastery *table, rbk_event *action) {
    find_card(table, action->card)->info.flags |= RBK_CARD_EPHEMERAL;
    return rbki_announce(table, action);
}

const struct action_steps rbki_make_ephemeral = {.obstacle = obstacle_to_fading,
                                                 .happen = make_ephemeral};
