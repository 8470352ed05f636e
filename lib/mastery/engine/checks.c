/* State checks. Deaths and losses are queued as simultaneous actions, so they can be replaced. */
#include "mastery/engine/engine.h"
#include "mastery/rules/targets.h"
#include "mastery/state/moves.h"

uint16_t rbki_test_entry(rbk_mastery *table, struct entry *entry) {
    struct targets targets = entry->info.target || entry->info.most_targets
                                 ? rbki_targets_of(table, entry->info.id)
                                 : (struct targets){0};
    uint32_t first = 0; /* The first target that is still legal. */
    for (uint32_t i = targets.first + targets.count; i-- > targets.first;) {
        if (rbki_is_target_legal(inquiry_of(table), entry, target_item(table, i)) ||
            table->inquiry.limit)
            first = target_at(table, i);
        else
            rbki_erase(table, TARGETS, i, 1);
    }
    uint16_t cause = rbki_fizzle_cause(inquiry_of(table), entry);
    if (!cause && first != entry->info.target) {
        rbki_set_target(table, entry, first);
        entry->info.flags &= first ? ~RBK_ENTRY_FLAG_TARGET_MOVED : ~0;
    }
    return table->inquiry.limit ? 0 : cause;
}

static bool fizzle_one_of(rbk_mastery *table, uint32_t first, uint32_t end) {
    while (end-- > first && !table->inquiry.limit) {
        uint16_t cause = rbki_test_entry(table, entry_at(table, end));
        if (cause) {
            rbki_drop(table, entry_at(table, end), RBK_EVENT_FIZZLE, cause);
            return true;
        }
    }
    return false;
}

/* Entries that can never fizzle are passed over once, so a tall stack takes linear time. */
static bool fizzle_one(rbk_mastery *table) {
    while (table->surveyed < table->stacked)
        if (rbki_can_fizzle(entry_at(table, table->surveyed++)))
            table->testable = table->surveyed;
    return fizzle_one_of(table, table->stacked, end_of_waiting(table)) ||
           fizzle_one_of(table, 0, table->testable);
}

static struct card *doomed_at(const rbk_mastery *table, uint32_t index) {
    return find_card(table, ITEMS(uint32_t, table, TO_CHECK)[index]);
}

/* The loss that a state check finds for a player. Its cause is 0 if there is none. */
static rbk_event loss_of(const rbk_mastery *table, uint16_t number, uint32_t doomed) {
    const struct player *player = player_of(table, number);
    rbk_event loss = {.kind = RBK_EVENT_LOSE, .player = number};
    if (player->drew_from_nothing)
        loss.cause = RBK_CAUSE_EMPTY_DECK;
    else if (player->needs_champion && !player->info.champion)
        loss.cause = RBK_CAUSE_NO_CHAMPION;
    for (uint32_t i = 0; i < doomed && !loss.cause; i++) {
        if (doomed_at(table, i)->info.id == player->info.champion) {
            loss.cause = RBK_CAUSE_LETHAL_DAMAGE;
            loss.card = player->info.champion;
            loss.source = doomed_at(table, i)->killer;
        }
    }
    return loss;
}

static bool may_anyone_lose(const rbk_mastery *table) {
    for (uint32_t number = 1; number <= table->state.players; number++) {
        const struct player *player = player_of(table, number);
        if (player->has_won || player->drew_from_nothing ||
            (player->needs_champion && !player->info.champion))
            return true;
    }
    return false;
}

/* Whoever would win and lose at once loses. If several win at once, all lose, which is a draw. */
static void check_players(rbk_mastery *table, uint32_t doomed) {
    uint32_t winners = 0;
    for (uint16_t number = 1; number <= table->state.players; number++)
        winners += UNLIKELY(player_of(table, number)->has_won) && is_playing(table, number) &&
                   !loss_of(table, number, doomed).cause;
    for (uint16_t number = 1; number <= table->state.players; number++) {
        struct player *player = player_of(table, number);
        rbk_event loss = loss_of(table, number, doomed);
        if (!loss.cause && winners > player->has_won)
            loss.cause = RBK_CAUSE_RULES;
        player->drew_from_nothing = player->has_won = false;
        /* No effect on losing can undo what an effect has said of the whole game. */
        if (loss.cause && !player->info.has_lost)
            enqueue(table, &loss, winners ? ACTION_JOINED | ACTION_FINAL : ACTION_JOINED);
    }
}

/* Cards die in the order in which they were first damaged, and the undamaged last. */
static void enqueue_deaths(rbk_mastery *table, uint32_t doomed) {
    for (uint32_t i = 0; i < doomed; i++) {
        const struct card *card = doomed_at(table, i);
        *sorted_at(table, i) = (struct sorted){card->wound - 1U, card->info.id, 0};
    }
    rbki_sort(sorted_at(table, 0), doomed);
    for (uint32_t i = 0; i < doomed; i++) {
        struct card *card = find_card(table, sorted_at(table, i)->value);
        if (!is_champion(table, card))
            enqueue(table,
                    &(rbk_event){.kind = RBK_EVENT_MOVE,
                                 .card = card->info.id,
                                 .to = RBK_ZONE_GRAVEYARD,
                                 .source = card->killer,
                                 .flags = RBK_FLAG_DESTROYED | (card->killer ? RBK_FLAG_COMBAT : 0),
                                 .cause = RBK_CAUSE_LETHAL_DAMAGE},
                    ACTION_JOINED);
        card->killer = 0;
    }
}

/* A token that a text made and did not bring into play is out of its zone. */
static void remove_unsummoned(rbk_mastery *table) {
    for (uint32_t player = 1; player <= table->state.players; player++) {
        for (struct card *card = find_card(table, zone_of(table, player, RBK_ZONE_OUTSIDE)->first),
                         *next;
             card; card = next) {
            next = find_card(table, card->next);
            if (card->fate == FATE_UNSUMMONED) {
                rbki_move_card(table, card, (struct position){.zone = RBK_ZONE_GONE}, false);
                rbki_settle_card(table, card);
            }
        }
    }
}

/*
 * Replacement effects can pass a card between two zones that it may not stay in, with nothing
 * resolving. So a check that finds work is a link in the chain, and past the limit its moves meet
 * no replacement, which ends the loop.
 */
static void extend_chain(rbk_mastery *table) {
    if (table->chain < RBK_MASTERY_MAX_CHAIN) {
        table->chain++;
        return;
    }
    rbki_reach_limit(table, RBK_CAUSE_ENDLESS_LOOP);
    for (uint32_t i = table->applied; i < COUNT(table, QUEUE); i++)
        if (action_at(table, i)->info.kind == RBK_EVENT_MOVE)
            action_at(table, i)->marks |= ACTION_FINAL;
}

rbk_status rbki_check_state(rbk_mastery *table) {
    if (UNLIKELY(table->has_spent_cards))
        return rbki_remove_spent_cards(table);
    bool has_links = UNLIKELY(table->listeners.links);
    if (has_links && rbki_is_link_sought(table))
        return rbki_choose_link(table);
    if (fizzle_one(table)) {
        table->passes = 0;
        return RBK_OK;
    }
    if (UNLIKELY(table->bounded_abilities))
        rbki_end_bounded_abilities(table);
    /* An effect that alters names or types can make twins of objects that stay where they are. */
    bool seeks_twins =
        table->words[WORD_UNIQUE] && (table->may_have_twins || table->has_altered_objects);
    bool is_settled = true;
    if (seeks_twins)
        TRY(rbki_choose_among_twins(table, &is_settled));
    if (!is_settled)
        return RBK_OK;

    uint32_t doomed;
    TRY(rbki_find_doomed(table, &doomed));
    uint32_t actions = doomed + table->state.players + (seeks_twins ? count_objects(table) : 0);
    actions += has_links ? rbki_count_linkers(table) : 0;
    TRY(rbki_reserve(table, QUEUE, actions, NULL));
    bool checks_combat = needs_combat_checks(table);
    if (checks_combat)
        TRY(rbki_reserve_for_combat_checks(table, actions));

    COUNT(table, SCRATCH) = 0;
    if (doomed)
        TRY(rbki_reserve(table, SCRATCH, doomed, NULL));

    for (uint32_t i = table->stacked; table->was_unit_hit && i < COUNT(table, ENTRIES); i++)
        entry_at(table, i)->marks |= ENTRY_EARLY;
    table->are_checks_due = table->was_unit_hit = false;
    if (doomed || may_anyone_lose(table))
        check_players(table, doomed);

    if (doomed)
        enqueue_deaths(table, doomed);
    if (checks_combat)
        rbki_check_combat(table);
    if (seeks_twins)
        rbki_sacrifice_twins(table);
    table->may_have_twins = table->has_altered_objects = false;
    remove_unsummoned(table);
    if (has_links)
        rbki_remove_unlinked(table);
    if (has_actions(table)) {
        table->passes = 0;
        extend_chain(table);
    }
    return RBK_OK;
}
