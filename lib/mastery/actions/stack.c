/* Negating and copying entries, and what becomes of one that has gone. */
#include "mastery/actions/stack.h"

#include "mastery/actions/families.h"
#include "mastery/rules/activity.h"
#include "mastery/rules/targets.h"
#include "mastery/state/moves.h"
#include "mastery/state/text.h"

/* A card on the stack has an entry for its activation, and one more for each copy of that. */
static bool is_instance_of(const struct entry *entry, const struct card *card) {
    return entry->info.kind == RBK_ENTRY_CARD && entry->info.source == card->info.id;
}

static bool has_other_instance(const rbk_mastery *table, const struct entry *entry,
                               const struct card *card) {
    for (uint32_t i = 0; i < table->stacked; i++)
        if (is_instance_of(entry_at(table, i), card) &&
            entry_at(table, i)->source.alias == card->info.alias)
            return true;
    return entry != &table->resolving && is_instance_of(&table->resolving, card);
}

static bool has_type_for_play(const rbk_mastery *table, const struct card *card) {
    static const char *const TYPES[] = {"Ally", "Attack",    "Champion", "Domain",
                                        "Item", "Phantasia", "Regalia",  "Weapon"};
    for (size_t i = 0; i < COUNT_OF(TYPES); i++)
        if (has_trait(card, rbki_find_name(table, span_of(TYPES[i]))))
            return true;
    return false;
}

/* Where a card goes is the host's to say if the host serves it, and a block's if it has one. */
bool rbki_resolves_into_play(const rbk_mastery *table, const struct entry *entry,
                             const struct card *card) {
    if (!(entry->info.flags & RBK_ENTRY_FLAG_BUILT_IN))
        return false;
    /* A card that has no text is played by a duel, or by a script's `play`. */
    const struct statement *text = entry->statement ? statement_at(table, entry->statement) : NULL;
    bool is_tables = text && text->op != DO_PLAY
                         ? card->definition != 0
                         : !(text && text->traits & HAS_BLOCK) && has_type_for_play(table, card);
    return is_tables && !has_trait(card, table->words[WORD_ACTION]) &&
           is_playing(table, entry->info.controller);
}

static bool enters_linked(rbk_mastery *table, const struct card *card) {
    const rbk_name labels[] = {table->words[WORD_LINK], table->words[WORD_LINK_SHIELD]};
    for (size_t i = 0; i < COUNT_OF(labels); i++)
        if (labels[i] && rbki_has_ability_called(inquiry_of(table), card, labels[i]))
            return true;
    return false;
}

void rbki_enqueue_arrival(rbk_mastery *table, const struct entry *entry, const struct card *card) {
    if (find_on_field(table, entry->info.target) && enters_linked(table, card))
        find_card(table, card->info.id)->link = entry->info.target;
    bool is_attack = has_trait(card, table->words[WORD_ATTACK]);
    if (is_attack && entry->attacker) {
        rbki_attack_with_card(table, entry, card);
        return;
    }
    rbki_enqueue_move(table, card, is_attack ? RBK_ZONE_INTENT : RBK_ZONE_FIELD, 0);
    rbk_event *move = &action_at(table, COUNT(table, QUEUE) - 1)->info;
    if (has_trait(card, RBK_NAME_CHAMPION) && champion_of(table, card->info.owner))
        move->kind = RBK_EVENT_LEVEL_UP;
    else
        move->player = entry->info.controller;
}

void rbki_put_away(rbk_mastery *table, const struct entry *entry, uint16_t zone) {
    struct card *card = find_in(table, entry->info.source, RBK_ZONE_STACK);
    rbki_forget_targets(table, entry->info.id);
    if (!card || !is_instance_of(entry, card) || has_other_instance(table, entry, card))
        return;
    if (player_of(table, card->info.owner)->has_left) {
        rbki_move_card(table, card, (struct position){.zone = RBK_ZONE_GONE}, false);
        rbki_settle_card(table, card);
    } else if (zone) {
        rbki_enqueue_move(table, card, zone, 0);
    } else if (entry->info.flags & RBK_ENTRY_FLAG_BESTOWED) {
        rbki_enqueue_move(table, card, RBK_ZONE_PANTHEON, 0);
    } else if (is_destination(entry->afterwards)) {
        rbki_enqueue_move(table, card, entry->afterwards, 0);
        action_at(table, COUNT(table, QUEUE) - 1)->info.flags =
            entry->goes_to_bottom ? RBK_FLAG_BOTTOM : 0;
    } else if (entry->info.flags & RBK_ENTRY_FLAG_COPY ||
               !rbki_resolves_into_play(table, entry, card)) {
        rbki_enqueue_move(table, card, RBK_ZONE_GRAVEYARD, 0);
        if (has_word(inquiry_of(table), card, WORD_PRESERVE) &&
            has_trait(card, table->words[WORD_ACTION]))
            action_at(table, COUNT(table, QUEUE) - 1)->info.kind = RBK_EVENT_PRESERVE;
    } else {
        rbki_enqueue_arrival(table, entry, card);
    }
}

static void mark_as_spent(rbk_mastery *table, struct card *card, uint8_t zone) {
    card->leaves_for = zone;
    table->has_spent_cards = true;
    table->are_checks_due = true;
}

/* As rbki_put_away, but the card waits for the next state check, if the table makes those. */
static void leave_card_behind(rbk_mastery *table, const struct entry *entry, uint8_t zone) {
    struct card *card = find_in(table, entry->info.source, RBK_ZONE_STACK);
    if (!card || is_guest(table) || player_of(table, card->info.owner)->has_left) {
        rbki_put_away(table, entry, zone);
        return;
    }
    rbki_forget_targets(table, entry->info.id);
    if (is_instance_of(entry, card) && !has_other_instance(table, entry, card))
        mark_as_spent(table, card, zone);
}

void rbki_notice_failed_arrival(rbk_mastery *table, const rbk_event *action) {
    struct card *card = find_in(table, action->card, RBK_ZONE_STACK);
    if (card && action->from == RBK_ZONE_STACK && is_in_play(action->to) && !is_guest(table))
        mark_as_spent(table, card, RBK_ZONE_GRAVEYARD);
}

rbk_status rbki_remove_spent_cards(rbk_mastery *table) {
    size_t count = 0;
    FOR_EACH_CARD_IN(card, table, zone_bit(RBK_ZONE_STACK))
        count += card->leaves_for != 0;
    TRY(rbki_reserve(table, QUEUE, count, NULL));
    FOR_EACH_CARD_IN(card, table, zone_bit(RBK_ZONE_STACK)) {
        if (card->leaves_for)
            rbki_enqueue_move(table, card, card->leaves_for, ACTION_JOINED | ACTION_SPENT);
        card->leaves_for = 0;
    }
    table->has_spent_cards = false;
    return RBK_OK;
}

void rbki_clear_stack(rbk_mastery *table) {
    table->is_window_open = false;
    while (end_of_waiting(table)) {
        struct entry dropped = rbki_take_entry(table, entry_at(table, end_of_waiting(table) - 1));
        rbki_note_entry(table, RBK_EVENT_DROP, &dropped, RBK_CAUSE_RULES);
        leave_card_behind(table, &dropped, RBK_ZONE_BANISHMENT);
    }
}

void rbki_start_resolving(rbk_mastery *table, struct entry entry) {
    entry.stage = 0;
    entry.marks &= ENTRY_LACKS_TARGETS | ENTRY_LOST_SELF | ENTRY_LOST_IT | ENTRY_HAS_SECRET_X;
    rbki_note_entry(table, RBK_EVENT_RESOLVE, &entry,
                    entry.info.kind == RBK_ENTRY_EFFECT ? RBK_CAUSE_HOST : RBK_CAUSE_RULES);
    table->resolving = entry;
}

void rbki_drop(rbk_mastery *table, struct entry *entry, uint16_t kind, uint16_t cause) {
    struct logged event = rbki_entry_event(table, kind, entry, cause);
    if (cause == RBK_CAUSE_LOCKED)
        put_unmet(&event.info, rbki_why_locked(inquiry_of(table), entry));
    struct entry dropped = rbki_take_entry(table, entry);
    const struct card *card = find_card(table, dropped.info.source);
    bool is_banished =
        kind == RBK_EVENT_FIZZLE && card && has_trait(card, table->words[WORD_REGALIA]);
    rbki_note_witnessed(table, &event);
    rbki_put_away(table, &dropped, is_banished ? RBK_ZONE_BANISHMENT : RBK_ZONE_GRAVEYARD);
}

static void announce_about(rbk_mastery *table, rbk_event *action, const struct entry *entry) {
    struct logged event = rbki_witness(table, action);
    rbki_mention_entry(&event, entry);
    rbki_announce_witnessed(table, &event);
    *action = event.info;
}

/* Names the entry's player and its card, which replacement effects may ask about. */
static rbk_status name_player_and_card(rbk_mastery *table, struct action *action, uint16_t player) {
    const struct entry *entry = rbki_find_stacked(table, action->info.entry);
    const struct card *source = find_card(table, entry->info.source);
    uint16_t controller = entry->info.controller;
    if (source && source->info.alias == entry->source.alias && source->info.zone != RBK_ZONE_GONE)
        action->info.card = source->info.id;
    if (action->info.kind == RBK_EVENT_NEGATE && entry->played_from) {
        action->info.from = entry->played_from;
        action->info.to = RBK_ZONE_STACK;
        if (entry->info.flags & RBK_ENTRY_FLAG_MATERIALIZED)
            action->info.flags |= RBK_FLAG_MATERIALIZED;
    }
    /* An entry can outlast its player, and an action that names a loser would fail. */
    if (!player || action->info.kind == RBK_EVENT_NEGATE)
        action->info.player = is_playing(table, controller) ? controller : 0;
    return RBK_OK;
}

static uint16_t obstacle_to_negation(const rbk_mastery *table, const rbk_event *action) {
    const rbk_entry *entry = &rbki_find_stacked(table, action->entry)->info;
    return entry->flags & RBK_ENTRY_FLAG_UNNEGATABLE ? RBK_CAUSE_UNNEGATABLE : 0;
}

static bool negate(rbk_mastery *table, rbk_event *action) {
    struct entry negated = rbki_take_entry(table, rbki_find_stacked(table, action->entry));
    announce_about(table, action, &negated);
    leave_card_behind(table, &negated, RBK_ZONE_GRAVEYARD);
    return true;
}

const struct action_steps rbki_negate = {
    .obstacle = obstacle_to_negation, .begin = name_player_and_card, .happen = negate};

static rbk_status reserve_targets(rbk_mastery *table, const rbk_event *action) {
    return rbki_reserve(table, TARGETS, rbki_targets_of(table, action->entry).count, NULL);
}

static bool copy(rbk_mastery *table, rbk_event *action) {
    if (!within_limit(table, !is_stack_full(table), RBK_CAUSE_ENTRY_LIMIT))
        return false;
    struct entry made = *rbki_find_stacked(table, action->entry);
    made.info.id = next_id(&table->last_entry);
    made.info.flags |= RBK_ENTRY_FLAG_COPY;
    made.marks &= ~(ENTRY_OWES_COST | ENTRY_IS_UNANNOUNCED);
    made.info.controller = action->player ? action->player : made.info.controller;
    for (uint32_t i = 0, count = rbki_targets_of(table, action->entry).count; i < count; i++) {
        struct target target = *target_item(table, rbki_targets_of(table, action->entry).first + i);
        target.list = made.info.id;
        rbki_add_target(table, target);
    }
    rbki_put_entry(table, &made, table->stacked++);
    announce_about(table, action, &made);
    return true;
}

const struct action_steps rbki_copy = {
    .begin = name_player_and_card, .reserve = reserve_targets, .happen = copy};
