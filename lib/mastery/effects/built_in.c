/*
 * How the abilities of the four built-in masteries resolve, and the keyword Intercept. Each queues
 * at most one action at a stage, so that the next stage can read that action's outcome.
 */
#include "mastery/actions/abilities.h"
#include "mastery/actions/propose.h"
#include "mastery/actions/stack.h"
#include "mastery/effects/effects.h"
#include "mastery/rules/bonuses.h"
#include "mastery/rules/combat.h"
#include "mastery/state/counters.h"
#include "mastery/state/log.h"
#include "mastery/state/queue.h"

enum {
    SHEEN_FOR_DAMAGE = 3,
    SHEEN_DAMAGE = 3
};

static void fractured_memories(rbk_mastery *table, const struct entry *entry) {
    uint32_t champion = entry->trigger.info.card;
    rbk_event action = {.mastery = RBK_NAME_FRACTURED_MEMORIES, .counter = RBK_NAME_SHEEN};
    if (entry->info.label == RBK_NAME_ON_ALLY_KILL) {
        action.kind = RBK_EVENT_ADD_COUNTERS;
        action.amount = entry->info.amount;
    } else if (entry->info.label == RBK_NAME_ON_CHAMPION_HIT) {
        action.kind = RBK_EVENT_MOVE_COUNTERS;
        action.card = champion;
        action.flags = RBK_FLAG_ALL;
    } else {
        action = (rbk_event){.kind = RBK_EVENT_DAMAGE, .card = champion, .amount = SHEEN_DAMAGE};
    }
    rbki_instruct(table, action);
}

static void mill_for_haunt(rbk_mastery *table, const rbk_entry *entry) {
    struct holder mastery = {entry->mastery_id, RBK_ON_MASTERY_ID};
    int32_t haunt = rbki_count_counters(table, mastery, RBK_NAME_HAUNT);
    if (haunt)
        rbki_instruct(table, (rbk_event){.kind = RBK_EVENT_MILL, .amount = haunt});
}

static void phantasmagoria(rbk_mastery *table, const rbk_entry *entry) {
    rbk_event haunt = {.kind = RBK_EVENT_ADD_COUNTERS,
                       .player = entry->controller,
                       .mastery = RBK_NAME_PHANTASMAGORIA,
                       .counter = RBK_NAME_HAUNT,
                       .amount = 1};
    if (entry->label == RBK_NAME_RECYCLE)
        rbki_instruct(table, (rbk_event){.kind = RBK_EVENT_MOVE_ALL,
                                         .from = RBK_ZONE_GRAVEYARD,
                                         .to = RBK_ZONE_DECK,
                                         .flags = RBK_FLAG_BOTTOM});
    else if (entry->label != RBK_NAME_SPECTER_DEATH)
        mill_for_haunt(table, entry);
    /* The text names the mastery that triggered, so one that was gained since gets no haunt. */
    else if (player_of(table, entry->controller)->info.mastery_id == entry->mastery_id)
        rbki_instruct(table, haunt);
    else
        rbki_note_failure(table, &haunt, RBK_CAUSE_NO_MASTERY);
}

static void servile_possessions(rbk_mastery *table, const struct entry *entry) {
    uint16_t player = entry->info.controller;
    uint32_t omens = rbki_count_omens(table, player), id;
    if (gives_reasons(table)) {
        rbk_event counted = {
            .kind = RBK_EVENT_OMENS_COUNTED, .player = player, .amount = (int32_t)omens};
        rbki_set_cause(table, &counted);
        rbki_note(table, &counted);
    }
    struct ability_data bonus = {.kind = RBK_ABILITY_POWER,
                                 .label = RBK_NAME_OMEN_ATTACK,
                                 .controller = (uint8_t)player,
                                 .amount = omen_power(omens),
                                 .duration = RBK_UNTIL_END_OF_COMBAT};
    bool adds_power = omens && table->attack.id == entry->trigger.info.attack;
    if (adds_power && rbki_grant_ability(table, bonus, (struct nodes){0}, &id, NULL) != RBK_OK)
        rbki_abandon(table, RBK_CAUSE_TABLE_LIMIT);
    else if (omen_draws(omens))
        rbki_instruct(table, (rbk_event){.kind = RBK_EVENT_DRAW,
                                         .to = RBK_ZONE_MEMORY,
                                         .amount = omen_draws(omens)});
}

/* The ally must still be the one that triggered, and the champion still be under that attack. */
static void intercept(rbk_mastery *table, const struct entry *entry) {
    const struct card *ally = find_on_field(table, entry->info.source);
    const rbk_event *attack = &entry->trigger.info;
    uint32_t champion = player_of(table, entry->info.controller)->info.champion;
    if (!ally || !champion || ally->info.alias != entry->source.alias ||
        ally->info.controller != entry->info.controller || !rbki_obeys(inquiry_of(table), ally) ||
        table->attack.id != attack->attack || rbki_attack_has(inquiry_of(table), WORD_UNBLOCKABLE))
        return;
    rbki_instruct(table, (rbk_event){.kind = RBK_EVENT_RETARGET,
                                     .card = ally->info.id,
                                     .target = champion,
                                     .label = entry->info.label});
}

/*
 * A card that has left banishment since it was suppressed is a new object, and stays where it is.
 */
static void end_suppression(rbk_mastery *table, const struct entry *entry) {
    const struct card *card = find_in(table, entry->info.source, RBK_ZONE_BANISHMENT);
    if (card && card->info.alias == entry->source.alias)
        rbki_instruct(
            table,
            (rbk_event){.kind = RBK_EVENT_MOVE, .card = card->info.id, .to = RBK_ZONE_FIELD});
}

static void first_stage(rbk_mastery *table, const struct entry *entry) {
    switch (entry->info.mastery) {
    case RBK_NAME_FRACTURED_MEMORIES: fractured_memories(table, entry); break;
    case RBK_NAME_PHANTASMAGORIA: phantasmagoria(table, &entry->info); break;
    case RBK_NAME_SERVILE_POSSESSIONS: servile_possessions(table, entry); break;
    case RBK_NAME_SHIFTING_CURRENTS:
        rbki_instruct(table, (rbk_event){.kind = RBK_EVENT_CHANGE_DIRECTION,
                                         .mastery = RBK_NAME_SHIFTING_CURRENTS,
                                         .flags = RBK_FLAG_OPTIONAL});
        break;
    default: intercept(table, entry); break;
    }
}

/* Two abilities go on, according to how much their first action moved. */
static void second_stage(rbk_mastery *table, const rbk_entry *entry, const rbk_event *moved) {
    if (entry->mastery == RBK_NAME_FRACTURED_MEMORIES && entry->label == RBK_NAME_ON_CHAMPION_HIT &&
        moved->amount >= SHEEN_FOR_DAMAGE)
        rbki_add_reflexive(table, RBK_NAME_SHEEN_DAMAGE);
    if (entry->mastery != RBK_NAME_PHANTASMAGORIA || entry->label != RBK_NAME_RECYCLE)
        return;
    /* Since May 2026 the mill is part of the same resolution, and needs a card to have moved. */
    bool mills_at_once = table->state.flags & (RBK_MASTERY_MAY_2026 | RBK_MASTERY_AUGUST_2026);
    if (mills_at_once && moved->amount)
        mill_for_haunt(table, entry);
    /* Before that, moving no cards was enough, but a move that was forbidden was not. */
    else if (!mills_at_once && !(has_failed(moved) && moved->flags & RBK_FLAG_REPLACED))
        rbki_add_reflexive(table, RBK_NAME_HAUNT_MILL);
}

void rbki_resolve_built_in(rbk_mastery *table) {
    struct entry *entry = &table->resolving;
    if (entry->stage == 0 && entry->info.label == RBK_NAME_END_OF_SUPPRESSION)
        end_suppression(table, entry);
    else if (entry->stage == 0)
        first_stage(table, entry);
    else if (entry->stage == 1)
        second_stage(table, &entry->info, &table->own_outcome);
    entry->stage++;
    if (!has_actions(table))
        entry->marks |= ENTRY_ENDING;
}
