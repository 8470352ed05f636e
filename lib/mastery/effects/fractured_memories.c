#include "mastery/actions/propose.h"
#include "mastery/actions/stack.h"
#include "mastery/effects/built_in.h"

enum {
    SHEEN_FOR_DAMAGE = 3,
    DAMAGE = 3
};

static void on_ally_kill(rbk_mastery *table, const struct entry *entry) {
    rbki_instruct(table, (rbk_event){.kind = RBK_EVENT_ADD_COUNTERS,
                                     .mastery = RBK_NAME_FRACTURED_MEMORIES,
                                     .counter = RBK_NAME_SHEEN,
                                     .amount = entry->info.amount});
}

static void on_champion_hit(rbk_mastery *table, const struct entry *entry) {
    if (entry->stage == 0)
        rbki_instruct(table, (rbk_event){.kind = RBK_EVENT_MOVE_COUNTERS,
                                         .card = entry->trigger.info.card,
                                         .mastery = RBK_NAME_FRACTURED_MEMORIES,
                                         .counter = RBK_NAME_SHEEN,
                                         .flags = RBK_FLAG_ALL});
    else if (entry->stage == 1 && table->own_outcome.amount >= SHEEN_FOR_DAMAGE)
        rbki_add_reflexive(table, RBK_NAME_SHEEN_DAMAGE);
}

static void sheen_damage(rbk_mastery *table, const struct entry *entry) {
    rbki_instruct(
        table,
        (rbk_event){.kind = RBK_EVENT_DAMAGE, .card = entry->trigger.info.card, .amount = DAMAGE});
}

void rbki_resolve_fractured_memories(rbk_mastery *table, const struct entry *entry) {
    if (entry->info.label == RBK_NAME_ON_CHAMPION_HIT)
        on_champion_hit(table, entry);
    else if (entry->stage == 0 && entry->info.label == RBK_NAME_ON_ALLY_KILL)
        on_ally_kill(table, entry);
    else if (entry->stage == 0)
        sheen_damage(table, entry);
}
