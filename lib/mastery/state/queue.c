#include "mastery/state/queue.h"

#include "mastery/state/entries.h"
#include "mastery/state/log.h"

struct action *rbki_split_action(rbk_mastery *table, uint32_t count, uint16_t marks) {
    struct action *parts = rbki_insert(table, QUEUE, table->ready, count), *whole = &parts[count];
    for (uint32_t i = 0; i < count; i++) {
        parts[i] = (struct action){.info = whole->info, .marks = marks | ACTION_PART};
        parts[i].info.flags &= ~(uint32_t)RBK_FLAG_REPLACED;
    }
    if (count) {
        parts[0].marks = (parts[0].marks & ~ACTION_JOINED) | (whole->marks & ACTION_JOINED);
        whole->marks |= ACTION_JOINED;
    }
    whole->marks |= ACTION_SUMMARY;
    return parts;
}

struct action *rbki_insert_step(rbk_mastery *table, uint32_t place, rbk_event step) {
    struct action *action = rbki_insert(table, QUEUE, place, 1);
    step.cause = RBK_CAUSE_COMBAT;
    *action = (struct action){.info = step};
    return action;
}

void rbki_abandon(rbk_mastery *table, uint16_t cause) {
    rbki_reach_limit(table, cause);
    if (!is_resolving(table))
        return;
    table->resolving.marks |= ENTRY_ENDING | ENTRY_ABANDONED;
    for (uint32_t i = table->applied; i < COUNT(table, QUEUE); i++)
        if (action_at(table, i)->info.cause == RBK_CAUSE_RESOLUTION)
            action_at(table, i)->info.flags |= RBK_FLAG_FAILED;
}
