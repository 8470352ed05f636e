#include "mastery/restore.h"

#include "mastery/actions.h"
#include "mastery/cards.h"
#include "mastery/decisions.h"
#include "mastery/stack.h"

#include <string.h>

#define REQUIRE(condition)                                                                         \
    do {                                                                                           \
        if (!(condition))                                                                          \
            return false;                                                                          \
    } while (0)

/* A view numbers things in its own way, and never adds any. */
static bool is_next_id(const rbk_mastery *table, uint32_t id, uint32_t *before, uint32_t last) {
    bool follows = id > *before && (id <= last || table->state.is_view);
    *before = id;
    return follows;
}

static bool restore_cards(rbk_mastery *table) {
    for (uint32_t i = 0, before = 0; i < COUNT(table, CARDS); i++) {
        const struct card *card = &ITEMS(struct card, table, CARDS)[i];
        REQUIRE(is_next_id(table, card->info.id, &before, table->last_card));
        REQUIRE(card->info.owner && card->info.controller);
        REQUIRE(card->info.zone == RBK_ZONE_FIELD || card->info.controller == card->info.owner);
        REQUIRE(!card->left.zone || card->left.controller);
    }
    for (uint32_t i = 0; i < COUNT(table, WOUNDED); i++) {
        struct card *card = find_card(table, ITEMS(uint32_t, table, WOUNDED)[i]);
        REQUIRE(card && !card->is_wounded);
        card->is_wounded = true;
    }
    for (uint32_t i = 0, before = 1; i < COUNT(table, COUNTERS); i++) {
        const struct counters *counters = &ITEMS(struct counters, table, COUNTERS)[i];
        REQUIRE(counters->holder >= before && counters->count);
        before = counters->holder;
    }
    return true;
}

static bool are_players_sound(const rbk_mastery *table) {
    REQUIRE(table->state.players >= 2 && table->state.turn_player);
    for (uint32_t number = 1; number <= table->state.players; number++) {
        const rbk_player *player = &player_of(table, number)->info;
        const struct card *champion = find_on_field(table, player->champion);
        REQUIRE(!player->champion || (champion && champion->info.owner == number));
        for (uint32_t other = 1; other < number; other++)
            REQUIRE(!player->mastery_id ||
                    player->mastery_id != player_of(table, other)->info.mastery_id);
    }
    return true;
}

static bool restore_abilities(rbk_mastery *table) {
    for (uint32_t i = 0; i < COUNT(table, TEMPLATES); i++) {
        const struct terms *template = &ITEMS(struct terms, table, TEMPLATES)[i];
        REQUIRE(template->mastery && rbki_check_ability(table, template, NULL) == RBK_OK);
    }
    struct ability *abilities = ITEMS(struct ability, table, ABILITIES);
    for (uint32_t i = 0, before = 0; i < COUNT(table, ABILITIES); i++) {
        const struct terms *ability = &abilities[i].info;
        REQUIRE(is_next_id(table, ability->id, &before, table->last_ability));
        REQUIRE(rbki_check_ability(table, ability, NULL) == RBK_OK);
        REQUIRE(ability->holder || ability->controller);
        REQUIRE(!ability->mastery ||
                ability->mastery == player_of(table, ability->controller)->info.mastery);
    }
    for (uint32_t i = 0; i < COUNT(table, ABILITIES); i++)
        rbki_index_ability(table, &abilities[i]);
    return table->silences <= RBK_MASTERY_MAX_SILENCES;
}

static bool is_event(uint16_t kind) {
    return strcmp(rbk_event_key(kind), "unknown") != 0;
}

static bool is_work_sound(const rbk_mastery *table) {
    for (uint32_t i = 0; i < COUNT(table, LOG); i++)
        REQUIRE(is_event(ITEMS(struct logged, table, LOG)[i].info.kind));
    REQUIRE(table->applied <= table->ready && table->ready <= COUNT(table, QUEUE));
    for (uint32_t i = 0; i < COUNT(table, QUEUE); i++)
        REQUIRE(action_at(table, i)->info.kind && action_at(table, i)->info.kind <= LAST_ACTION);
    REQUIRE(!table->scanned || table->scanned < COUNT(table, FRESH));
    for (uint32_t i = 0; i < COUNT(table, FRESH); i++) {
        uint16_t kind = ITEMS(struct logged, table, FRESH)[i].info.kind;
        REQUIRE(is_event(kind) && kind <= LAST_TRIGGERING_EVENT);
    }
    REQUIRE(table->stacked + table->candidates <= COUNT(table, ENTRIES));
    for (uint32_t i = 0; i < COUNT(table, ENTRIES); i++) {
        const rbk_entry *entry = &entry_at(table, i)->info;
        REQUIRE(entry->controller && (entry->id || i >= end_of_waiting(table)));
    }
    return !table->resolving.info.id || table->resolving.info.controller;
}

static bool is_decision_sound(const rbk_mastery *table) {
    const rbk_decision *decision = &table->decision;
    REQUIRE(!table->answered || COUNT(table, ANSWER));
    REQUIRE(!decision->kind == (table->stop.kind != RBK_STOP_DECISION));
    if (!decision->kind || are_options_hidden(table))
        return !COUNT(table, OPTIONS);
    REQUIRE(decision->player && (decision->least || decision->is_host));
    REQUIRE(decision->is_host || decision->kind <= RBK_DECISION_REPLACEMENT);
    return decision->least <= decision->most && decision->most <= COUNT(table, OPTIONS);
}

static bool is_stop_sound(const rbk_mastery *table) {
    REQUIRE(table->state.is_over == (table->stop.kind == RBK_STOP_GAME_OVER));
    switch (table->stop.kind) {
    case RBK_STOP_CONFIRM: return table->candidates;
    case RBK_STOP_TARGET: return rbki_find_pending(table, table->stop.entry);
    case RBK_STOP_REPLACE: return table->ready < COUNT(table, QUEUE);
    case RBK_STOP_REQUEST: return table->applied < table->ready;
    default: return table->stop.kind;
    }
}

bool rbki_restore(rbk_mastery *table) {
    table->has_lost_masteries = true;
    return restore_cards(table) && are_players_sound(table) && restore_abilities(table) &&
           is_work_sound(table) && is_decision_sound(table) && is_stop_sound(table);
}
