/* Checking a table that has been read from a save, and building what is derived. */
#include "mastery/actions/abilities.h"
#include "mastery/actions/kinds.h"
#include "mastery/state/counters.h"
#include "mastery/state/decisions.h"
#include "mastery/state/entries.h"
#include "mastery/state/knowledge.h"
#include "mastery/state/names.h"
#include "mastery/state/plays.h"
#include "mastery/state/translation.h"
#include "mastery/storage/storage.h"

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

/* A text that is running must have stopped inside its own block, and so must its loops. */
static bool is_running_text_sound(const rbk_mastery *table, const struct entry *entry,
                                  pool_name loops, uint32_t first, uint32_t end) {
    uint32_t root = entry->statement, before = 0;
    if (root && (entry->marks & (ENTRY_IS_STARTED | ENTRY_ENDING)) == ENTRY_IS_STARTED)
        REQUIRE(entry->stage > root && entry->stage < after_block(table, root));

    for (uint32_t i = first; i < end; i++) {
        const struct loop_turn *turn = &ITEMS(struct loop_turn, table, loops)[i];
        REQUIRE(is_statement(table, turn->list, 0) && turn->list >= before);
        before = turn->list;
    }
    /* A loop that begins later must come after those under way, to keep them in order. */
    return !before || (entry->marks & ENTRY_IS_STARTED && before < entry->stage);
}

static bool restore_cards(rbk_mastery *table) {
    for (uint32_t i = 0, before = 0; i < COUNT(table, CARDS); i++) {
        struct card *card = &ITEMS(struct card, table, CARDS)[i];
        uint32_t zone = card->info.zone;
        REQUIRE(is_next_id(table, card->info.id, &before, table->last_card));
        REQUIRE(card->info.owner && card->info.controller && is_zone(zone));
        REQUIRE(card->info.controller == card->info.owner || can_be_anothers(zone));
        REQUIRE(!card->left.zone || card->left.controller);
        REQUIRE(!card->loaded_into || zone == RBK_ZONE_LOADED);
        table->may_have_worn_or_stranded |= card->has_lost_durability || zone == RBK_ZONE_LOADED;
        REQUIRE(!card->leaves_for || (zone == RBK_ZONE_STACK && is_destination(card->leaves_for)));
        table->has_spent_cards |= card->leaves_for != 0;
        table->has_had_states |= card->info.states != 0;
        REQUIRE(!card->former_zone || card->former_controller);
        for (size_t kind = 1; kind < TRAIT_KINDS; kind++)
            REQUIRE(card->altered.ends[kind - 1] <= card->altered.ends[kind]);
    }
    uint32_t *wounded = ITEMS(uint32_t, table, WOUNDED), kept = 0;
    for (uint32_t i = 0; i < COUNT(table, WOUNDED); i++) {
        struct card *card = find_card(table, wounded[i]);
        REQUIRE(card && !card->wound);
        if (card->info.damage) {
            wounded[kept++] = wounded[i];
            card->wound = kept;
        }
    }
    COUNT(table, WOUNDED) = kept;
    for (uint32_t i = 0; i < COUNT(table, WEAPONS); i++) {
        uint32_t weapon = ITEMS(uint32_t, table, WEAPONS)[i];
        REQUIRE(find_on_field(table, weapon) && place_in(table, WEAPONS, weapon) == i);
    }
    for (uint32_t i = 0, before = 1; i < COUNT(table, COUNTERS); i++) {
        const struct counters *counters = &ITEMS(struct counters, table, COUNTERS)[i];
        REQUIRE(counters->holder >= before && counters->count && counters->place);
        before = counters->holder;
        rbki_sift_counters(table, counters->holder);
    }
    return true;
}

static bool are_faces_and_traces_sound(const rbk_mastery *table) {
    uint32_t before = 0;
    FOR_EACH_ITEM(struct own_face, face, table, FACES)
        REQUIRE(is_next_id(table, face->card, &before, table->last_card));
    before = 0;
    FOR_EACH_ITEM(struct trace, trace, table, TRACES) {
        REQUIRE(trace->card >= before &&
                (trace->kind != TRACE_TRAIT || trace->detail < TRAIT_KINDS));
        before = trace->card;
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
    FOR_EACH_ITEM(struct template, template, table, TEMPLATES)
        REQUIRE(template->info.mastery &&
                rbki_check_ability(table, &template->info, NULL) == RBK_OK);
    for (uint32_t i = 0, before = 0; i < COUNT(table, ABILITIES); i++) {
        const struct ability_data *ability = &ability_at(table, i)->info;
        REQUIRE(is_next_id(table, ability->id, &before, table->last_ability));
        REQUIRE(rbki_check_ability(table, ability, NULL) == RBK_OK);
        REQUIRE(ability->holder || ability->controller);
        REQUIRE(!(ability->flags & RBK_ABILITY_FLAG_FIXED));
        REQUIRE(!ability->mastery ||
                ability->mastery == player_of(table, ability->controller)->info.mastery);
    }
    FOR_EACH_ITEM(struct ability, ability, table, ABILITIES)
        rbki_index_ability(table, ability);
    FOR_EACH_ITEM(uint32_t, id, table, REPLACED)
        if (find_ability(table, *id))
            find_ability(table, *id)->has_replaced = true;
    FOR_EACH_ITEM(uint32_t, id, table, BATCHED)
        if (find_ability(table, *id))
            find_ability(table, *id)->is_batched = true;
    return table->silences <= RBK_MASTERY_MAX_SILENCES;
}

/* What the interrupted resolutions hold must add up to the pools that hold it. */
static bool are_interruptions_sound(const rbk_mastery *table) {
    uint64_t held = 0, actions = 0;
    FOR_EACH_ITEM(struct interruption, each, table, INTERRUPTIONS) {
        const rbk_entry *entry = &each->entry.info;
        uint64_t loops = held + each->chosen + each->answers + each->answered;
        REQUIRE(each->is_suspended || (entry->id && loops + each->loops == held && !each->actions));
        REQUIRE((!entry->id || entry->controller) && entry->least_targets <= entry->most_targets);
        held = loops + each->loops;
        actions += each->actions;
        REQUIRE(held <= COUNT(table, HELD) &&
                is_running_text_sound(table, &each->entry, HELD, (uint32_t)loops, (uint32_t)held));
    }
    FOR_EACH_ITEM(struct action, action, table, HELD_ACTIONS)
        REQUIRE(kind_of(action->info.kind)->role == IS_ACTION);
    return held == COUNT(table, HELD) && actions == COUNT(table, HELD_ACTIONS);
}

static bool is_work_sound(const rbk_mastery *table) {
    FOR_EACH_ITEM(struct logged, event, table, LOG)
        REQUIRE(kind_of(event->info.kind)->role);
    REQUIRE(table->applied <= table->ready && table->ready <= COUNT(table, QUEUE));
    for (uint32_t i = 0; i < COUNT(table, QUEUE); i++)
        REQUIRE(kind_of(action_at(table, i)->info.kind)->role == IS_ACTION);
    REQUIRE(!table->matched || table->matched < COUNT(table, UNMATCHED));
    FOR_EACH_ITEM(struct logged, event, table, UNMATCHED)
        REQUIRE(kind_of(event->info.kind)->role >= CAN_TRIGGER);
    const struct target *targets = ITEMS(struct target, table, TARGETS);
    for (uint32_t i = 1; i < COUNT(table, TARGETS); i++)
        REQUIRE(targets[i - 1].list <= targets[i].list);
    REQUIRE(table->stacked + table->candidates <= COUNT(table, ENTRIES));
    for (uint32_t i = 0; i < COUNT(table, ENTRIES); i++) {
        const rbk_entry *entry = &entry_at(table, i)->info;
        REQUIRE(entry->controller && (entry->id || i >= end_of_waiting(table)));
        REQUIRE(entry->least_targets <= entry->most_targets);
    }
    REQUIRE(is_running_text_sound(table, &table->resolving, LOOPS, 0, COUNT(table, LOOPS)));
    REQUIRE(are_interruptions_sound(table));
    FOR_EACH_ITEM(struct happening, past, table, HISTORY)
        REQUIRE(!past->card.owner || (past->card.controller && is_zone(past->card.zone)));
    FOR_EACH_ITEM(struct play, play, table, PLAYS)
        REQUIRE(play->player && !play->entry == (play->stage < PLAY_PRICE));
    const rbk_entry *resolving = &table->resolving.info;
    return (!resolving->id || resolving->controller) &&
           resolving->least_targets <= resolving->most_targets;
}

static bool is_decision_sound(const rbk_mastery *table) {
    const rbk_decision *decision = &table->decision;
    REQUIRE(!decision->kind == (table->stop.kind != RBK_STOP_DECISION));
    if (!decision->kind || are_options_hidden(table))
        return !COUNT(table, OPTIONS);
    REQUIRE(decision->player &&
            (decision->least || decision->is_host || is_about_cards(decision->kind) ||
             decision->kind == RBK_DECISION_ENTRY_TARGETS));
    return decision->least <= decision->most && decision->most <= COUNT(table, OPTIONS);
}

static bool is_stop_sound(const rbk_mastery *table) {
    REQUIRE(table->state.is_over == (table->stop.kind == RBK_STOP_GAME_OVER));
    switch (table->stop.kind) {
    case RBK_STOP_CONFIRM: return table->candidates;
    case RBK_STOP_TARGET: return rbki_find_pending(table, table->stop.entry);
    case RBK_STOP_REPLACE: return table->ready < COUNT(table, QUEUE);
    case RBK_STOP_HAND_OFF:
        if (waits_for_script(table))
            return is_resolving(table) && table->resolving.statement &&
                   (table->resolving.marks & (ENTRY_IS_STARTED | ENTRY_ENDING)) == ENTRY_IS_STARTED;
        /* fall through */
    case RBK_STOP_REQUEST: return table->applied < table->ready;
    default: return table->stop.kind;
    }
}

rbk_status rbki_restore(rbk_mastery *table, reader *in, rbk_error *error) {
    size_t more[POOL_COUNT] = {0};
    more[GIVEN] = COUNT(table, ABILITIES);
    more[BATCHED] = table->matched ? COUNT(table, ABILITIES) : 0;
    more[TARGETS] = in->format < 3 ? COUNT(table, ENTRIES) + 1 : 0;
    TRY(rbki_reserve_all(table, more, error));
    table->has_layers = table->has_lost_masteries = table->must_check_all = true;
    in->failed = !(restore_cards(table) && are_faces_and_traces_sound(table) &&
                   are_players_sound(table) && restore_abilities(table) && is_work_sound(table) &&
                   is_decision_sound(table) && is_stop_sound(table));
    if (in->failed)
        return RBK_OK;
    rbki_list_face_up_cards(table);
    FOR_EACH_ITEM(struct card, card, table, CARDS)
        rbki_sift_traits(card);
    for (uint32_t player = 1; player <= table->state.players; player++)
        rbki_find_bonus(table, player);
    rbki_migrate_work(table, in->format);
    return RBK_OK;
}
