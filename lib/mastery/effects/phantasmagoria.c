#include "mastery/actions/propose.h"
#include "mastery/actions/stack.h"
#include "mastery/effects/built_in.h"
#include "mastery/state/counters.h"
#include "mastery/state/log.h"

/* The text names this very mastery, so one that was gained since gets nothing. */
static void specter_death(rbk_mastery *table, const rbk_entry *entry) {
    rbk_event haunt = {.kind = RBK_EVENT_ADD_COUNTERS,
                       .player = entry->controller,
                       .mastery = RBK_NAME_PHANTASMAGORIA,
                       .counter = RBK_NAME_HAUNT,
                       .amount = 1};
    if (player_of(table, entry->controller)->info.mastery_id == entry->mastery_id)
        rbki_instruct(table, haunt);
    else
        rbki_note_failure(table, &haunt, RBK_CAUSE_NO_MASTERY);
}

static void mill(rbk_mastery *table, const rbk_entry *entry) {
    struct holder mastery = {entry->mastery_id, RBK_ON_MASTERY_ID};
    int32_t haunt = rbki_count_counters(table, mastery, RBK_NAME_HAUNT);
    if (haunt)
        rbki_instruct(table, (rbk_event){.kind = RBK_EVENT_MILL, .amount = haunt});
}

static void after_recycling(rbk_mastery *table, const rbk_entry *entry) {
    const rbk_event *moved = &table->own_outcome;
    /* Since May 2026 the mill is part of the same resolution, and needs a card to have moved. */
    if (table->state.flags & (RBK_MASTERY_MAY_2026 | RBK_MASTERY_AUGUST_2026)) {
        if (moved->amount)
            mill(table, entry);
        return;
    }
    /* Before that, moving no cards was enough, but a move that was forbidden was not. */
    if (!has_failed(moved) || !(moved->flags & RBK_FLAG_REPLACED))
        rbki_add_reflexive(table, RBK_NAME_HAUNT_MILL);
}

static void recycle(rbk_mastery *table, const struct entry *entry) {
    if (entry->stage == 0)
        rbki_instruct(table, (rbk_event){.kind = RBK_EVENT_MOVE_ALL,
                                         .from = RBK_ZONE_GRAVEYARD,
                                         .to = RBK_ZONE_DECK,
                                         .flags = RBK_FLAG_BOTTOM});
    else if (entry->stage == 1)
        after_recycling(table, &entry->info);
}

void rbki_resolve_phantasmagoria(rbk_mastery *table, const struct entry *entry) {
    if (entry->info.label == RBK_NAME_RECYCLE)
        recycle(table, entry);
    else if (entry->stage == 0 && entry->info.label == RBK_NAME_SPECTER_DEATH)
        specter_death(table, &entry->info);
    else if (entry->stage == 0)
        mill(table, &entry->info);
}
