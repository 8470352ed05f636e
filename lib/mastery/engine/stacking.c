/* What is settled as an entry goes on the stack: its place among triggers, and its cost. */
#include "mastery/actions/stack.h"
#include "mastery/effects/effects.h"
#include "mastery/engine/engine.h"
#include "mastery/state/plays.h"

void rbki_stop_for_entry(rbk_mastery *table, uint16_t kind, struct entry *entry) {
    entry->stage += (entry->marks & ENTRY_STAGE_SPENT) != 0;
    entry->marks &= ~ENTRY_STAGE_SPENT;
    table->stop = (rbk_stop){.kind = kind,
                             .entry = entry->info.id,
                             .ability = entry->info.ability,
                             .source = entry->info.source,
                             .tag = entry->info.tag,
                             .stage = entry->stage,
                             .player = entry->info.controller,
                             .label = entry->info.label};
}

/* A cost is paid as an effect that has the id of the stacked entry, and so its targets too. */
void rbki_start_paying(rbk_mastery *table, struct entry *entry, uint32_t cost) {
    entry->marks &= ~ENTRY_OWES_COST;
    if (!cost)
        return;
    table->resolving = (struct entry){.info = entry->info,
                                      .source = entry->source,
                                      .target = entry->target,
                                      .statement = cost,
                                      .hidden_from = entry->hidden_from};
    table->resolving.info.kind = RBK_ENTRY_EFFECT;
    table->resolving.info.flags &= ~RBK_ENTRY_FLAG_OPTIONAL;
    table->resolving.info.modes = 0;
}

rbk_status rbki_complete_activation(rbk_mastery *table) {
    for (uint32_t i = 0; i < table->stacked; i++) {
        struct entry *entry = entry_at(table, i);
        /* A host's entry gets its mode as it resolves, but a text's targets can depend on it. */
        if (entry->statement && lacks_mode(entry) && !is_guest(table))
            return rbki_choose_mode(table, entry);
        if (entry->marks & ENTRY_LACKS_TARGETS && !is_guest(table))
            return rbki_choose_targets(table, entry->info.id);
        if (entry->marks & ENTRY_IS_UNANNOUNCED) {
            entry->marks &= ~ENTRY_IS_UNANNOUNCED;
            rbki_announce_play(table, entry);
            return RBK_OK;
        }
        if (entry->marks & ENTRY_OWES_COST) {
            rbki_start_paying(table, entry, rbki_find_in_block(table, entry->statement, DO_COST));
            return RBK_OK;
        }
        if (play_of(table, entry->info.id))
            return rbki_continue_play(table, entry->info.id);
    }
    if (play_of(table, 0))
        return rbki_declare_play(table);
    COUNT(table, PLAYS) = 0; /* Any that are left have lost their entries. */
    table->has_new_activations = false;
    return RBK_OK;
}

static uint32_t rank_of(const rbk_mastery *table, const struct entry *entry) {
    uint32_t players = table->state.players, first = table->state.turn_player;
    uint32_t controller = entry->info.controller;
    uint32_t seats_away = controller >= first ? controller - first : controller + players - first;
    return entry->marks & ENTRY_EARLY ? seats_away : players + seats_away;
}

struct entry *rbki_first_waiting(const rbk_mastery *table) {
    struct entry *first = NULL;
    uint32_t best = UINT32_MAX;
    for (uint32_t i = table->stacked; i < end_of_waiting(table); i++) {
        if (rank_of(table, entry_at(table, i)) < best) {
            first = entry_at(table, i);
            best = rank_of(table, first);
        }
    }
    return first;
}

/* Puts the waiting triggers in order: those of the answer first, and the rest as they lie. */
static void take_order(rbk_mastery *table, uint32_t waiting) {
    struct entry *entries = entry_at(table, table->stacked);
    struct sorted *items = sorted_at(table, 0);
    uint32_t count = 0, next = 0;
    for (; count < waiting; count++)
        items[count] = (struct sorted){entries[count].info.id, 0, count};
    for (uint32_t i = 0; i < COUNT(table, ANSWER); i++)
        items[count++] = (struct sorted){answer_at(table, i), 1 + i, 0};
    /* Sorted by id, each trigger is followed by its place in the answer, if it has one. */
    rbki_sort(items, count);
    for (uint32_t i = 0; i < count; i++) {
        if (items[i].value)
            continue;
        bool is_named = i + 1 < count && items[i + 1].value && items[i + 1].key == items[i].key;
        uint32_t index = items[i].extra;
        entries[index].marks |= is_named ? ENTRY_ORDERED : 0;
        items[next++] =
            (struct sorted){is_named ? items[i + 1].value : count + 1ULL + index, 0, index};
    }
    rbki_sort(items, waiting);
    /* Now `extra` says where each place's entry comes from. Following cycles moves each once. */
    for (uint32_t start = 0; start < waiting; start++) {
        struct entry displaced = entries[start];
        for (uint32_t at = start, from; items[at].extra != at; at = from) {
            from = items[at].extra;
            entries[at] = from == start ? displaced : entries[from];
            items[at].extra = at;
        }
    }
}

/* Brings the next player's triggers to the front of those that wait, in that player's order. */
static rbk_status order_triggers(rbk_mastery *table) {
    uint32_t waiting = end_of_waiting(table) - table->stacked;
    if (table->answered == RBK_DECISION_ORDER_TRIGGERS) {
        TRY(rbki_reserve(table, SCRATCH, (size_t)waiting + COUNT(table, ANSWER), NULL));
        rbki_take_answer(table, RBK_DECISION_ORDER_TRIGGERS);
        take_order(table, waiting);
        return RBK_OK;
    }
    TRY(rbki_reserve_options(table, waiting, NULL));
    struct entry *first = rbki_first_waiting(table);
    for (uint32_t i = table->stacked; i < end_of_waiting(table); i++)
        if (rank_of(table, entry_at(table, i)) == rank_of(table, first))
            add_option(table, entry_at(table, i)->info.id);
    if (COUNT(table, OPTIONS) > 1)
        return rbki_ask(table, RBK_DECISION_ORDER_TRIGGERS, first->info.controller, 0);
    COUNT(table, OPTIONS) = 0;
    first->marks |= ENTRY_ORDERED;
    rbki_bring_forward(table, first, table->stacked);
    return RBK_OK;
}

rbk_status rbki_stack_trigger(rbk_mastery *table) {
    struct entry *entry = entry_at(table, table->stacked);
    const rbk_entry *info = &entry->info;
    if (!(entry->marks & ENTRY_ORDERED))
        return order_triggers(table);
    if (lacks_mode(entry))
        return rbki_choose_mode(table, entry);
    if (entry->marks & ENTRY_LACKS_TARGETS)
        return rbki_choose_targets(table, info->id);
    if (info->flags & RBK_ENTRY_FLAG_TARGETED && !info->target && !info->most_targets) {
        rbki_stop_for_entry(table, RBK_STOP_TARGET, entry);
        return RBK_OK;
    }
    table->stacked++;
    table->passes = 0;
    struct logged event = rbki_entry_event(table, RBK_EVENT_STACK, entry, RBK_CAUSE_RULES);
    /* Hardly anything waits for this event, so it is matched only if something might. */
    if (UNLIKELY(table->listeners.triggers[RBK_EVENT_STACK] ||
                 table->listeners.triggers[SEVERAL_EVENTS]))
        rbki_announce_witnessed(table, &event);
    else
        rbki_note_witnessed(table, &event);
    return RBK_OK;
}
