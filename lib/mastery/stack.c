#include "mastery/stack.h"

#include "core/sized.h"
#include "mastery/actions.h"
#include "mastery/builtin/builtin.h"
#include "mastery/cards.h"
#include "mastery/log.h"

static struct entry *find_below(const rbk_mastery *table, uint32_t end, uint32_t id) {
    while (end-- > 0)
        if (entry_at(table, end)->info.id == id)
            return entry_at(table, end);
    return NULL;
}

struct entry *rbki_find_stacked(const rbk_mastery *table, uint32_t id) {
    return find_below(table, table->stacked, id);
}

struct entry *rbki_find_pending(const rbk_mastery *table, uint32_t id) {
    return find_below(table, end_of_waiting(table), id);
}

const struct entry *rbki_find_entry(const rbk_mastery *table, uint32_t id) {
    return id && id == table->resolving.info.id ? &table->resolving : rbki_find_pending(table, id);
}

void rbki_set_source(const rbk_mastery *table, struct entry *entry, uint32_t source) {
    const struct card *card = find_card(table, source);
    entry->info.source = source;
    entry->info.source_name = card ? card->info.name : 0;
    entry->source = rbki_sight(card);
}

struct entry rbki_entry_from(const rbk_mastery *table, const struct terms *ability,
                             struct wielder wielder) {

    struct entry entry = {
        .info = {.ability = ability->id,
                 .tag = ability->tag,
                 .controller = wielder.controller,
                 .flags = (ability->flags & HOSTS_ENTRY_FLAGS) |
                          (rbki_find_builtin(ability->mastery) ? RBK_ENTRY_FLAG_BUILT_IN : 0),
                 .label = ability->label,
                 .mastery = ability->mastery,
                 .modes = ability->modes},
    };
    if (ability->mastery)
        entry.info.mastery_id = player_of(table, wielder.controller)->info.mastery_id;
    rbki_set_source(table, &entry, wielder.source);
    return entry;
}

struct entry rbki_take_entry(rbk_mastery *table, struct entry *entry) {
    struct entry taken = *entry;
    uint32_t index = index_of(table, entry);
    rbki_erase(table, ENTRIES, index, 1);
    table->stacked -= index < table->stacked;
    return taken;
}

void rbki_put_entry(rbk_mastery *table, const struct entry *entry, uint32_t index) {
    *(struct entry *)rbki_insert(table, ENTRIES, index, 1) = *entry;
}

void rbki_bring_forward(rbk_mastery *table, struct entry *entry, uint32_t index) {
    if (entry == entry_at(table, index))
        return;
    struct entry moved = rbki_take_entry(table, entry);
    rbki_put_entry(table, &moved, index);
}

void rbki_put_card_away(rbk_mastery *table, const struct entry *entry) {
    const struct card *card = find_card(table, entry->info.source);
    if (entry->info.kind != RBK_ENTRY_CARD || entry->info.flags & RBK_ENTRY_FLAG_COPY || !card ||
        card->info.zone != RBK_ZONE_STACK)
        return;
    rbki_enqueue(table,
                 &(rbk_event){.kind = RBK_EVENT_MOVE,
                              .card = card->info.id,
                              .from = RBK_ZONE_STACK,
                              .to = RBK_ZONE_GRAVEYARD,
                              .cause = RBK_CAUSE_RULES,
                              .cause_event = table->last_event},
                 0);
}

void rbki_drop(rbk_mastery *table, struct entry *entry, uint16_t cause) {
    struct entry dropped = rbki_take_entry(table, entry);
    rbki_log_entry(table, RBK_EVENT_DROP, &dropped, cause);
    rbki_put_card_away(table, &dropped);
}

static void log_action_on(rbk_mastery *table, rbk_event *action, const struct entry *entry) {
    struct logged event = rbki_witness(table, action);
    rbki_mention_entry(&event, entry);
    rbki_record(table, &event);
    *action = event.info;
}

bool rbki_negate(rbk_mastery *table, rbk_event *action) {
    struct entry negated = rbki_take_entry(table, rbki_find_stacked(table, action->entry));
    log_action_on(table, action, &negated);
    rbki_put_card_away(table, &negated);
    return true;
}

bool rbki_copy(rbk_mastery *table, rbk_event *action) {
    if (is_stack_full(table)) {
        rbki_abandon(table, RBK_CAUSE_ENTRY_LIMIT);
        return false;
    }
    struct entry copy = *rbki_find_stacked(table, action->entry);
    copy.info.id = next_id(&table->last_entry);
    copy.info.flags |= RBK_ENTRY_FLAG_COPY;
    copy.info.controller = action->player ? action->player : copy.info.controller;
    rbki_put_entry(table, &copy, table->stacked++);
    log_action_on(table, action, &copy);
    return true;
}

rbk_status rbk_mastery_drop_entry(rbk_mastery *table, uint32_t entry, rbk_error *error) {
    TRY(rbki_begin_change(table, error));
    struct entry *found = rbki_find_pending(table, entry);
    if (!found)
        return FAIL_STALE(error, "entry", entry);
    if (table->stop.kind == RBK_STOP_TARGET && table->stop.entry == entry)
        table->stop.kind = RBK_STOP_BUSY;
    rbki_drop(table, found, RBK_CAUSE_HOST);
    return rbki_end_change(table);
}

rbk_status rbk_mastery_list_stack(const rbk_mastery *table, uint32_t *buffer, size_t capacity,
                                  size_t *count) {
    if (!table)
        return RBK_INVALID_ARGUMENT;
    struct list list = list_to(buffer, capacity);
    for (uint32_t i = table->stacked; i-- > 0;)
        list_add(&list, entry_at(table, i)->info.id);
    return rbki_finish_list(&list, count);
}

rbk_status rbk_mastery_list_waiting(const rbk_mastery *table, uint32_t *buffer, size_t capacity,
                                    size_t *count) {
    if (!table)
        return RBK_INVALID_ARGUMENT;
    struct list list = list_to(buffer, capacity);
    for (uint32_t i = table->stacked; i < end_of_waiting(table); i++)
        list_add(&list, entry_at(table, i)->info.id);
    return rbki_finish_list(&list, count);
}

rbk_status rbk_mastery_get_entry(const rbk_mastery *table, uint32_t id, rbk_entry *entry) {
    if (!table)
        return RBK_INVALID_ARGUMENT;
    const struct entry *found = rbki_find_entry(table, id);
    return found ? rbki_sized_write(entry, &found->info, sizeof *entry) : RBK_STALE;
}

rbk_status rbk_mastery_get_entry_event(const rbk_mastery *table, uint32_t id, rbk_event *event) {
    if (!table)
        return RBK_INVALID_ARGUMENT;
    const struct entry *found = rbki_find_entry(table, id);
    return found ? rbki_sized_write(event, &found->trigger.info, sizeof *event) : RBK_STALE;
}
