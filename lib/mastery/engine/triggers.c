/* From an event to waiting triggers. A match makes a candidate, which waits once it is admitted. */
#include "mastery/engine/engine.h"
#include "mastery/rules/activity.h"
#include "mastery/rules/keywords.h"
#include "mastery/rules/retests.h"
#include "mastery/rules/targets.h"
#include "mastery/state/counters.h"
#include "mastery/state/history.h"
#include "mastery/state/moves.h"

/* `number` tells apart the triggers that one event makes of one ability. */
static struct entry make_candidate(rbk_mastery *table, const struct ability *ability,
                                   struct actor actor, const struct logged *event,
                                   uint32_t number) {
    const struct ability_data *info = &ability->info;
    struct entry entry = rbki_entry_from(table, ability, actor);
    entry.info.kind = RBK_ENTRY_TRIGGER;
    entry.info.amount = event->info.amount;
    if (is_rule(info))
        entry.info.amount = rbki_x_of_rule(inquiry_of(table), ability, actor, number);
    entry.trigger = *event;
    entry.marks |= info->flags & RBK_ABILITY_FLAG_CONDITIONAL ? ENTRY_UNCONFIRMED : 0;
    /* Whoever saw the card in the event knows its trigger, even if the card is hidden now. */
    if (entry.info.source == event->info.card)
        entry.source.sees_face |= event->card.sees_face;
    if (is_printed(info) && info->holder == event->info.card)
        entry.hidden_from &= ~event->card.sees_face;
    if (info->card_counter) {
        const struct card *card = find_card(table, event->info.card);
        uint32_t place = card && card->left.zone ? RBK_ON_LAST_KNOWN : RBK_ON_CARD;
        entry.info.amount = rbki_count_counters(table, rbki_holder(table, place, event->info.card),
                                                info->card_counter);
    }
    const struct node *x = argument_of(table, entry.statement, ROLE_VALUE);
    if (x) {
        struct inquiry *ask = inquiry_of(table);
        entry.info.amount =
            as_signed_amount(ask, rbki_amount_of(ask, ability, actor,
                                                 find_card(table, event->info.card), &event->info));
        /* An X that is no constant may come from a hidden card, so views must leave it out. */
        entry.marks |= x->op == NUMBER_CONSTANT ? 0 : ENTRY_HAS_SECRET_X;
    }
    return entry;
}

/* An ally with Intercept twice intercepts once. */
static bool intercepts_already(const rbk_mastery *table, uint32_t index) {
    for (uint32_t i = 0; i < index; i++)
        if (gathered(table, i)->info.kind == RBK_ABILITY_STATIC &&
            gathered_actor(table, i).source == gathered_actor(table, index).source)
            return true;
    return false;
}

/* A term's rule may trigger once for each instance of its keyword. */
static uint32_t instances_of(const rbk_mastery *table, uint32_t index) {
    const struct ability *ability = gathered(table, index);
    return is_rule(&ability->info)
               ? rbki_times_rule_triggers(inquiry_of(table), ability, gathered_actor(table, index))
               : 1;
}

/* `repeats` counts each player's effects that repeat triggers on this event. */
static uint32_t times_triggered(const rbk_mastery *table, uint32_t index, const uint32_t *repeats) {
    const struct ability *ability = gathered(table, index);
    if (ability->info.kind == RBK_ABILITY_STATIC)
        return !intercepts_already(table, index);
    if (ability->info.kind != RBK_ABILITY_TRIGGERED || ability->is_batched)
        return 0;
    struct actor actor = gathered_actor(table, index);
    return instances_of(table, index) *
           (is_about_self(&ability->info) ? 1 + repeats[actor.controller] : 1);
}

static rbk_status add_candidates(rbk_mastery *table, const struct logged *event) {
    uint32_t matches = COUNT(table, SCRATCH), repeats[RBK_MASTERY_MAX_PLAYERS + 1] = {0};
    size_t wanted = 0, batched = 0, room = RBK_MASTERY_MAX_ENTRIES - COUNT(table, ENTRIES);
    for (uint32_t i = 0; i < matches; i++) {
        const struct ability_data *ability = &gathered(table, i)->info;
        repeats[gathered_actor(table, i).controller] += ability->kind == RBK_ABILITY_REPEAT;
        batched += (ability->flags & RBK_ABILITY_FLAG_ONE_OR_MORE) != 0;
    }
    for (uint32_t i = 0; i < matches; i++)
        wanted += times_triggered(table, i, repeats);
    TRY(rbki_reserve(table, BATCHED, batched, NULL));
    TRY(rbki_reserve(table, ENTRIES, wanted < room ? wanted : room, NULL));
    if (wanted > room)
        rbki_reach_limit(table, RBK_CAUSE_ENTRY_LIMIT);
    for (uint32_t i = 0; i < matches; i++) {
        for (uint32_t n = times_triggered(table, i, repeats); n && !is_stack_full(table); n--) {
            struct entry candidate =
                make_candidate(table, gathered(table, i), gathered_actor(table, i), event, n);
            *APPEND(struct entry, table, ENTRIES) = candidate;
            table->candidates++;
        }
    }
    /* A repeat counts a use, and a "one or more" trigger is done with this batch of events. */
    for (uint32_t i = 0; i < matches; i++) {
        struct ability *ability = gathered(table, i);
        if (ability->info.kind == RBK_ABILITY_REPEAT) {
            rbki_use_ability(table, ability);
        } else if (ability->info.flags & RBK_ABILITY_FLAG_ONE_OR_MORE && !ability->is_batched) {
            ability->is_batched = true;
            *APPEND(uint32_t, table, BATCHED) = ability->info.id;
        }
    }
    return RBK_OK;
}

void rbki_end_batch(rbk_mastery *table) {
    for (uint32_t i = 0; i < COUNT(table, BATCHED); i++) {
        struct ability *ability = find_ability(table, ITEMS(uint32_t, table, BATCHED)[i]);
        if (!ability)
            continue;
        ability->is_batched = false;
        if (lasts_one_batch(&ability->info))
            rbki_use_ability(table, ability);
    }
    COUNT(table, BATCHED) = 0;
}

/* A moved card keeps the abilities of its old zone until all simultaneous events are matched. */
static void finish_matching(rbk_mastery *table) {
    for (uint32_t i = 0; i < COUNT(table, UNMATCHED); i++) {
        const rbk_event *event = &ITEMS(struct logged, table, UNMATCHED)[i].info;
        struct card *card = event->kind == RBK_EVENT_MOVE ? find_card(table, event->card) : NULL;
        if (card)
            rbki_settle_card(table, card);
    }
    COUNT(table, UNMATCHED) = table->matched = 0;
    if (UNLIKELY(table->bounded_abilities))
        rbki_end_bounded_abilities(table);
    /* The cards of one mill or draw move one by one, but are one batch. */
    bool has_parts_left = has_actions(table) &&
                          action_at(table, table->applied)->marks & (ACTION_PART | ACTION_SUMMARY);
    if (COUNT(table, BATCHED) && !has_parts_left)
        rbki_end_batch(table);
}

static rbk_status match_event(rbk_mastery *table) {
    struct logged event = ITEMS(struct logged, table, UNMATCHED)[table->matched];
    if (gives_reasons(table)) {
        TRY(rbki_gather(table, &event.info, GATHER_WITHHELD));
        TRY(rbki_reserve(table, LOG, COUNT(table, SCRATCH), NULL));
    }
    TRY(rbki_gather(table, &event.info, GATHER_TRIGGERS));
    if (COUNT(table, SCRATCH))
        TRY(add_candidates(table, &event));
    if (gives_reasons(table))
        rbki_note_withheld(table, &event.info);
    if (++table->matched == COUNT(table, UNMATCHED))
        finish_matching(table);
    return RBK_OK;
}

/* An event is in the history before it meets the triggers, so that "your second draw" counts it. */
static NEVER_INLINE rbk_status record_and_match(rbk_mastery *table) {
    TRY(rbki_reserve(table, HISTORY, 1, NULL));
    rbki_add_to_history(table, &ITEMS(struct logged, table, UNMATCHED)[table->matched]);
    rbk_status status = match_event(table);
    COUNT(table, HISTORY) -= status != RBK_OK;
    return status;
}

rbk_status rbki_match_event(rbk_mastery *table) {
    uint32_t kind = ITEMS(struct logged, table, UNMATCHED)[table->matched].info.kind;
    return UNLIKELY(is_watched(table, kind)) ? record_and_match(table) : match_event(table);
}

/*
 * The first candidate says `immediately`, so it is part of its event, as a replacement's block is.
 */
static NEVER_INLINE rbk_status run_without_stack(rbk_mastery *table, struct ability *ability) {
    uint32_t id = ability ? ability->info.id : 0;
    TRY(rbki_reserve(table, INTERRUPTIONS, 1, NULL));
    struct entry block = rbki_take_entry(table, entry_at(table, end_of_waiting(table)));
    table->candidates--;
    block.info.kind = RBK_ENTRY_EFFECT;
    block.info.id = next_id(&table->last_entry);
    block.is_retested = false;
    rbki_interrupt(table, &block);
    if (id)
        rbki_use_ability(table, find_ability(table, id));
    return RBK_OK;
}

rbk_status rbki_admit_trigger(rbk_mastery *table) {
    struct entry *entry = entry_at(table, end_of_waiting(table));
    if (entry->marks & ENTRY_UNCONFIRMED) {
        rbki_stop_for_entry(table, RBK_STOP_CONFIRM, entry);
        return RBK_OK;
    }
    struct ability *ability = find_ability(table, entry->info.ability);
    entry->info.uses = ability ? ability->info.uses + 1 : 1;
    if (UNLIKELY(entry->is_retested) && rbki_retest(inquiry_of(table), entry)) {
        rbki_take_entry(table, entry);
        table->candidates--;
        return RBK_OK;
    }
    if (UNLIKELY(argument_of(table, entry->statement, ROLE_MANNER)))
        return run_without_stack(table, ability);
    if (ability)
        rbki_use_ability(table, ability);
    rbki_count_targets_in_text(inquiry_of(table), entry);
    entry->info.id = next_id(&table->last_entry);
    table->candidates--;
    rbki_note_entry(table, RBK_EVENT_TRIGGER, entry, RBK_CAUSE_RULES);
    return RBK_OK;
}
