/* What is settled as an entry goes on the stack: its place among triggers, mode and targets. */
#include "mastery/engine/engine.h"
#include "mastery/rules/targets.h"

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

rbk_status rbki_choose_mode(rbk_mastery *table, struct entry *entry) {
    if (rbki_take_answer(table, RBK_DECISION_MODE)) {
        entry->info.mode =
            answer_at(table, 0) <= entry->info.modes ? (uint16_t)answer_at(table, 0) : 0;
        if (!entry->info.target)
            rbki_count_targets_in_text(inquiry_of(table), entry);
        return RBK_OK;
    }
    rbk_entry asked = entry->info;
    TRY(rbki_reserve_options(table, asked.modes, NULL));
    for (uint32_t mode = 1; mode <= asked.modes; mode++)
        add_option(table, mode);
    return rbki_ask(table, RBK_DECISION_MODE, asked.controller, asked.id);
}

static void take_targets(rbk_mastery *table, struct entry *entry) {
    entry->marks &= ~ENTRY_LACKS_TARGETS;
    table->are_checks_due |= !COUNT(table, ANSWER);
    rbki_set_target(table, entry, answer_at(table, 0));
    for (uint32_t i = 0; i < COUNT(table, ANSWER); i++) {
        rbk_event chosen = {.kind = RBK_EVENT_TARGET,
                            .target = answer_at(table, i),
                            .cause = RBK_CAUSE_RULES,
                            .cause_event = entry->trigger.info.id};
        struct logged event = rbki_witness(table, &chosen);
        rbki_mention_entry(&event, entry);
        rbki_note_witnessed(table, &event);
        rbki_add_target(table, entry->info.id, chosen.target);
    }
}

/* An entry with too few legal targets gets none, and fizzles at the next state check. */
rbk_status rbki_choose_targets(rbk_mastery *table, uint32_t id) {
    uint32_t most = table->answered ? COUNT(table, ANSWER) : 0;
    TRY(rbki_reserve_options(table, COUNT(table, CARDS), NULL));
    TRY(rbki_reserve(table, TARGETS, most, NULL));
    TRY(rbki_reserve(table, LOG, most, NULL));
    struct entry *entry = (struct entry *)rbki_find_entry(table, id);
    if (rbki_take_answer(table, RBK_DECISION_TARGETS)) {
        take_targets(table, entry);
        return RBK_OK;
    }
    struct inquiry *ask = inquiry_of(table);
    FOR_EACH_LEGAL_TARGET(card, ask, entry)
        add_option(table, card->info.id);
    if (COUNT(table, OPTIONS) >= RBK_MASTERY_MAX_TARGETS &&
        rbki_targets_in_text(ask, entry) > RBK_MASTERY_MAX_TARGETS)
        rbki_reach_limit(table, RBK_CAUSE_TABLE_LIMIT);
    if (ask->limit || COUNT(table, OPTIONS) < entry->info.least_targets)
        COUNT(table, OPTIONS) = 0;
    uint32_t legal = COUNT(table, OPTIONS);
    /* To skip the question would tell that no hidden card fits. */
    if (!legal && !rbki_has_hidden_targets(&entry->info)) {
        entry->marks &= ~ENTRY_LACKS_TARGETS;
        table->are_checks_due = true;
        return RBK_OK;
    }
    most = entry->info.most_targets < legal ? entry->info.most_targets : legal;
    rbki_post_decision(table, (rbk_decision){.kind = RBK_DECISION_TARGETS,
                                             .player = entry->info.controller,
                                             .entry = id,
                                             .least = legal ? entry->info.least_targets : 0,
                                             .most = most});
    return RBK_OK;
}

/* A cost is paid as an effect that has the id of the stacked entry, and so its targets too. */
static void start_paying(rbk_mastery *table, struct entry *entry) {
    entry->marks &= ~ENTRY_OWES_COST;
    uint32_t cost = rbki_find_in_block(table, entry->statement, DO_COST);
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
        if (entry->marks & ENTRY_OWES_COST) {
            start_paying(table, entry);
            return RBK_OK;
        }
    }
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
    rbki_note_entry(table, RBK_EVENT_STACK, entry, RBK_CAUSE_RULES);
    return RBK_OK;
}
