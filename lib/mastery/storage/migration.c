/* Working out what a save of an older format does not hold. */
#include "mastery/rules/activity.h"
#include "mastery/rules/phases.h"
#include "mastery/state/entries.h"
#include "mastery/state/queue.h"
#include "mastery/state/traits.h"
#include "mastery/storage/storage.h"

/* Format 1 had no pool BATCHED: it matched such triggers against the earlier events again. */
static void find_batched(rbk_mastery *table) {
    FOR_EACH_ITEM(struct ability, ability, table, ABILITIES) {
        if (!(ability->info.flags & RBK_ABILITY_FLAG_ONE_OR_MORE))
            continue;
        for (uint32_t e = 0; e < table->matched && !ability->is_batched; e++) {
            const rbk_event *event = &ITEMS(struct logged, table, UNMATCHED)[e].info;
            ability->is_batched = event->kind == ability->info.event &&
                                  rbki_match(INQUIRY(table), ability, 0, event).controller;
        }
        if (ability->is_batched)
            *APPEND(uint32_t, table, BATCHED) = ability->info.id;
    }
}

/* In format 1 a built-in mastery's action had no mark, but it came before any of the host's. */
static void find_own_action(rbk_mastery *table) {
    table->own_outcome = table->outcome;
    if (!(table->resolving.info.flags & RBK_ENTRY_FLAG_BUILT_IN))
        return;
    for (uint32_t i = table->applied; i < COUNT(table, QUEUE); i++) {
        struct action *action = action_at(table, i);
        if (action->info.cause == RBK_CAUSE_RESOLUTION && !(action->marks & ACTION_PART)) {
            action->marks |= ACTION_OWN;
            return;
        }
    }
}

static void migrate_from_format_1(rbk_mastery *table) {
    for (uint32_t player = 1; player <= table->state.players; player++)
        if (champion_of(table, player))
            player_of(table, player)->champion_timestamp = champion_of(table, player)->info.alias;
    find_batched(table);
    find_own_action(table);
}

/* Before format 3, an entry with no rule for its targets did not list the one that it had. */
static void list_lone_target(rbk_mastery *table, const rbk_entry *entry, bool is_resolving) {
    if (entry->id && entry->target && !rbki_targets_of(table, entry->id).count &&
        !entry->most_targets && (is_resolving || !(entry->flags & RBK_ENTRY_FLAG_TARGET_MOVED)))
        rbki_add_target(table, (struct target){.list = entry->id, .card = entry->target});
}

static void migrate_from_format_2(rbk_mastery *table) {
    for (uint32_t i = 0; i < COUNT(table, ENTRIES); i++)
        list_lone_target(table, &entry_at(table, i)->info, false);
    list_lone_target(table, &table->resolving.info, true);
    table->may_have_twins = !table->state.is_view;
    /* The table may have been played without the card rules, which hold from now on. */
    table->are_checks_due |=
        !(table->state.flags & RBK_MASTERY_CARD_RULES) && !table->state.is_view;
    if (table->resolving.marks & ENTRY_IS_STARTED)
        table->resolving.marks |= ENTRY_HAS_SECRET_X;
}

/* Before format 3 a table kept no phase, but its log tells which ones this turn has begun. */
static void recall_phase(rbk_mastery *table) {
    uint32_t first = COUNT(table, LOG);
    const struct logged *log = ITEMS(struct logged, table, LOG);
    while (first > 0 && log[first - 1].info.kind != RBK_EVENT_BEGIN_TURN)
        first--;
    for (uint32_t i = first; i < COUNT(table, LOG); i++) {
        const rbk_event *event = &log[i].info;
        if (event->kind != RBK_EVENT_BEGIN_PHASE && event->kind != RBK_EVENT_END_PHASE)
            continue;
        table->turn.phase = phase_about(table, event);
        if (table->turn.phase != RBK_PHASE_OTHER)
            table->turn.phase_reached = table->turn.phase;
        table->turn.is_past_main |= table->turn.phase == RBK_PHASE_MAIN;
    }
}

void rbki_migrate_work(rbk_mastery *table, unsigned format) {
    if (format < 2)
        migrate_from_format_1(table);
    if (format < 3)
        migrate_from_format_2(table);
}

void rbki_migrate_zones_and_turn(rbk_mastery *table, unsigned format) {
    if (format >= 3)
        return;
    recall_phase(table);
    /* Before format 3 a champion did not have the elements of its lineage. */
    for (uint32_t player = 1; player <= table->state.players; player++)
        rbki_reset_champion(table, player);
}
