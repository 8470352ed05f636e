/* A match makes a candidate, which waits once it is admitted, and is then ordered and stacked. */
#include "mastery/cards.h"
#include "mastery/decisions.h"
#include "mastery/log.h"
#include "mastery/stack.h"
#include "mastery/steps.h"

static struct entry make_candidate(const rbk_mastery *table, const struct ability *ability,
                                   const struct logged *event) {
    const struct terms *info = &ability->info;
    struct entry entry = rbki_entry_from(table, info, rbki_match(table, ability, &event->info));
    entry.info.kind = RBK_ENTRY_TRIGGER;
    entry.info.amount = event->info.amount;
    entry.trigger = *event;

    entry.marks = info->flags & RBK_ABILITY_FLAG_CONDITIONAL ? ENTRY_UNCONFIRMED : 0;
    /* A card that has just gone into hiding is still known for what it was. */
    if (entry.info.source == event->info.card)
        entry.source.sees_face |= event->card.sees_face;
    if (info->card_counter) {
        const struct card *card = find_card(table, event->info.card);
        uint32_t place = card && card->left.zone ? RBK_ON_LAST_KNOWN : RBK_ON_CARD;
        entry.info.amount =
            rbk_mastery_count_counters(table, place, event->info.card, info->card_counter);
    }
    return entry;
}

static bool has_matched_earlier(const rbk_mastery *table, const struct ability *ability) {
    for (uint32_t i = table->scanned; i-- > 0;) {
        const rbk_event *earlier = &ITEMS(struct logged, table, FRESH)[i].info;
        if (earlier->kind == ability->info.event && rbki_match(table, ability, earlier).controller)
            return true;
    }
    return false;
}

/* `repeats` counts each player's effects that repeat triggers on this event. */
static uint32_t times_triggered(const rbk_mastery *table, const struct ability *ability,
                                const rbk_event *event, const uint32_t *repeats) {
    if (ability->info.kind != RBK_ABILITY_TRIGGERED ||
        (ability->info.flags & RBK_ABILITY_FLAG_ONE_OR_MORE && has_matched_earlier(table, ability)))
        return 0;
    bool is_about_self =
        ability->info.subject == RBK_WHO_SELF || ability->info.agent == RBK_WHO_SELF;
    return is_about_self ? 1 + repeats[rbki_match(table, ability, event).controller] : 1;
}

static rbk_status add_candidates(rbk_mastery *table, const struct logged *event) {
    uint32_t matches = COUNT(table, SCRATCH), repeats[RBK_MASTERY_MAX_PLAYERS + 1] = {0};
    size_t wanted = 0;
    for (uint32_t i = 0; i < matches; i++)
        if (gathered(table, i)->info.kind == RBK_ABILITY_REPEAT)
            repeats[rbki_match(table, gathered(table, i), &event->info).controller]++;
    for (uint32_t i = 0; i < matches; i++)
        wanted += times_triggered(table, gathered(table, i), &event->info, repeats);
    size_t room = RBK_MASTERY_MAX_ENTRIES - COUNT(table, ENTRIES);
    TRY(rbki_reserve(table, ENTRIES, wanted < room ? wanted : room, NULL));
    if (wanted > room)
        rbki_reach_limit(table, RBK_CAUSE_ENTRY_LIMIT);
    for (uint32_t i = 0; i < matches; i++) {
        const struct ability *ability = gathered(table, i);
        for (uint32_t n = times_triggered(table, ability, &event->info, repeats);
             n && !is_stack_full(table); n--) {
            struct entry candidate = make_candidate(table, ability, event);
            *APPEND(struct entry, table, ENTRIES) = candidate;
            table->candidates++;
        }
    }
    for (uint32_t i = 0; i < matches; i++)
        if (gathered(table, i)->info.kind == RBK_ABILITY_REPEAT)
            rbki_use_ability(table, gathered(table, i));
    return RBK_OK;
}

/* Simultaneous events are all matched before any card that they moved stops looking back. */
static void settle_moves(rbk_mastery *table) {
    for (uint32_t i = 0; i < COUNT(table, FRESH); i++) {
        const rbk_event *event = &ITEMS(struct logged, table, FRESH)[i].info;
        struct card *card = event->kind == RBK_EVENT_MOVE ? find_card(table, event->card) : NULL;
        if (card)
            rbki_settle_card(table, card);
    }
    COUNT(table, FRESH) = table->scanned = 0;
}

rbk_status rbki_scan_event(rbk_mastery *table) {
    struct logged event = ITEMS(struct logged, table, FRESH)[table->scanned];
    TRY(rbki_gather(table, &event.info, false));
    if (COUNT(table, SCRATCH))
        TRY(add_candidates(table, &event));
    if (++table->scanned == COUNT(table, FRESH))
        settle_moves(table);
    return RBK_OK;
}

rbk_status rbki_admit_trigger(rbk_mastery *table) {
    struct entry *entry = entry_at(table, end_of_waiting(table));
    if (entry->marks & ENTRY_UNCONFIRMED) {
        rbki_stop_for_entry(table, RBK_STOP_CONFIRM, entry);
        return RBK_OK;
    }
    struct ability *ability = find_ability(table, entry->info.ability);
    if (ability)
        rbki_use_ability(table, ability);
    entry->info.uses = ability ? ability->info.uses : 1;
    entry->info.id = next_id(&table->last_entry);
    table->candidates--;
    rbki_log_entry(table, RBK_EVENT_TRIGGER, entry, RBK_CAUSE_RULES);
    return RBK_OK;
}

rbk_status rbk_mastery_confirm(rbk_mastery *table, int32_t triggers, rbk_error *error) {
    TRY(rbki_check_live(table, error));
    if (table->stop.kind != RBK_STOP_CONFIRM)
        return FAIL_WRONG_STOP(error, table);
    struct entry *entry = entry_at(table, end_of_waiting(table));
    entry->marks &= ~ENTRY_UNCONFIRMED;
    if (!triggers) {
        rbki_take_entry(table, entry);
        table->candidates--;
    }
    table->stop = (rbk_stop){.kind = RBK_STOP_BUSY};
    return RBK_OK;
}

static uint32_t rank_of(const rbk_mastery *table, const struct entry *entry) {
    uint32_t players = table->state.players;
    uint32_t seats_away = (entry->info.controller + players - table->state.turn_player) % players;
    return entry->marks & ENTRY_EARLY ? seats_away : players + seats_away;
}

struct entry *rbki_first_waiting(const rbk_mastery *table) {
    struct entry *first = NULL;
    for (uint32_t i = table->stacked; i < end_of_waiting(table); i++)
        if (!first || rank_of(table, entry_at(table, i)) < rank_of(table, first))
            first = entry_at(table, i);
    return first;
}

static void put_in_order(rbk_mastery *table, struct entry *entry, uint32_t index) {
    entry->marks |= ENTRY_ORDERED;
    rbki_bring_forward(table, entry, index);
}

/* Brings the next player's triggers to the front of those that wait, in that player's order. */
static rbk_status order_triggers(rbk_mastery *table) {
    if (rbki_take_answer(table, RBK_DECISION_ORDER_TRIGGERS)) {
        for (uint32_t i = 0, next = table->stacked; i < COUNT(table, ANSWER); i++) {
            /* The default order needs no search. */
            bool is_next = next < end_of_waiting(table) &&
                           entry_at(table, next)->info.id == answer_at(table, i);
            struct entry *entry =
                is_next ? entry_at(table, next) : rbki_find_pending(table, answer_at(table, i));
            if (entry && index_of(table, entry) >= next)
                put_in_order(table, entry, next++);
        }
        return RBK_OK;
    }
    TRY(rbki_reserve(table, OPTIONS, end_of_waiting(table) - table->stacked, NULL));
    struct entry *first = rbki_first_waiting(table);
    for (uint32_t i = table->stacked; i < end_of_waiting(table); i++)
        if (rank_of(table, entry_at(table, i)) == rank_of(table, first))
            add_option(table, entry_at(table, i)->info.id);
    if (COUNT(table, OPTIONS) > 1)
        return rbki_ask(table, RBK_DECISION_ORDER_TRIGGERS, first->info.controller, 0);
    COUNT(table, OPTIONS) = 0;
    put_in_order(table, first, table->stacked);
    return RBK_OK;
}

rbk_status rbki_stack_trigger(rbk_mastery *table) {
    struct entry *entry = entry_at(table, table->stacked);
    if (!(entry->marks & ENTRY_ORDERED))
        return order_triggers(table);
    if (lacks_mode(entry))
        return rbki_choose_mode(table, entry);
    if (entry->info.flags & RBK_ENTRY_FLAG_TARGETED && !entry->info.target) {
        rbki_stop_for_entry(table, RBK_STOP_TARGET, entry);
        return RBK_OK;
    }
    table->stacked++;
    table->passes = 0;
    rbki_log_entry(table, RBK_EVENT_STACK, entry, RBK_CAUSE_RULES);
    return RBK_OK;
}

rbk_status rbk_mastery_set_target(rbk_mastery *table, uint32_t card, rbk_error *error) {
    TRY(rbki_begin_change(table, error));
    if (table->stop.kind != RBK_STOP_TARGET)
        return FAIL_WRONG_STOP(error, table);
    const struct card *target = find_card(table, card);
    if (card && !target)
        return FAIL_STALE(error, "card", card);
    struct entry *entry = rbki_find_pending(table, table->stop.entry);
    entry->info.target = card;
    entry->target = rbki_sight(target);
    if (!card)
        rbki_drop(table, entry, RBK_CAUSE_RULES);
    table->stop = (rbk_stop){.kind = RBK_STOP_BUSY};
    return RBK_OK;
}
