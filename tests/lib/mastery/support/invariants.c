#include "invariants.h"

#include <stdlib.h>
#include <string.h>

#define HOLDS(claim)                                                                               \
    do {                                                                                           \
        if (!(claim))                                                                              \
            return #claim;                                                                         \
    } while (0)

enum {
    LINE = 2048
};

save save_of(const rbk_mastery *table) {
    save made = {.size = 1 << 15};
    made.bytes = malloc(made.size);
    if (rbk_mastery_write_save(table, made.bytes, made.size, &made.size) != RBK_OK) {
        free(made.bytes);
        made.bytes = malloc(made.size);
        rbk_mastery_write_save(table, made.bytes, made.size, NULL);
    }
    return made;
}

bool matches_save(const rbk_mastery *table, save expected) {
    save actual = save_of(table);
    bool matches =
        actual.size == expected.size && !memcmp(actual.bytes, expected.bytes, actual.size);
    free(actual.bytes);
    return matches;
}

bool are_alike(const rbk_mastery *table, const rbk_mastery *other) {
    save expected = save_of(other);
    bool matches = matches_save(table, expected);
    free(expected.bytes);
    return matches;
}

rbk_mastery *reloaded(const rbk_mastery *table) {
    rbk_mastery *copy = NULL;
    save saved = save_of(table);
    rbk_mastery_new(NULL, NULL, &copy, NULL);
    if (rbk_mastery_load_save(copy, saved.bytes, saved.size, NULL) != RBK_OK) {
        rbk_mastery_free(copy);
        copy = NULL;
    }
    free(saved.bytes);
    return copy;
}

/* Whether some effect might keep a card with lethal damage on the field. */
static bool is_death_replaced(const rbk_mastery *table) {
    rbk_ability ability = {.size = sizeof ability};
    for (uint32_t id = 1; id <= RBK_MASTERY_MAX_ABILITIES; id++)
        if (rbk_mastery_get_ability(table, id, &ability) == RBK_OK &&
            ability.kind >= RBK_ABILITY_FORBID &&
            (ability.event == RBK_EVENT_MOVE || ability.event == RBK_EVENT_LOSE))
            return true;
    return false;
}

/* State checks skip the cards that they take to be safe, so none may be left with lethal damage. */
static bool has_escaped_death(const rbk_mastery *table, const rbk_card *card, rbk_stats now) {
    rbk_stop stop = {.size = sizeof stop};
    rbk_mastery_info state = {.size = sizeof state};
    rbk_player owner = {.size = sizeof owner};
    if (card->zone != RBK_ZONE_FIELD || card->flags & RBK_CARD_IMMORTAL ||
        !(now.stats & RBK_STAT_LIFE) || card->damage < now.life ||
        rbk_mastery_has_keyword(table, card->id, rbk_mastery_find_name(table, "Immortality"), NULL))
        return false;
    rbk_mastery_get_stop(table, &stop);
    rbk_mastery_get_info(table, &state);
    rbk_mastery_get_player(table, card->owner, &owner);
    return stop.kind == RBK_STOP_IDLE && !state.is_view && !(state.flags & RBK_MASTERY_GUEST) &&
           !owner.has_lost && !is_death_replaced(table);
}

/* An effect that counts so many counters can take a stat past 32 bits, which is then reported. */
static bool has_most_counters(const rbk_mastery *table, const rbk_card *card) {
    for (uint32_t kind = 1; kind < 512; kind++)
        if (rbk_mastery_count_counters(table, RBK_ON_CARD, card->id, kind) >
            RBK_MASTERY_MAX_AMOUNT / 2)
            return true;
    return false;
}

static bool are_stats_sound(const rbk_mastery *table, const rbk_card *card) {
    rbk_stats now = {.size = sizeof now};
    rbk_status status = rbk_mastery_get_stats(table, card->id, &now);
    if (status == RBK_LIMIT)
        return has_most_counters(table, card);
    return status == RBK_OK && (now.stats & RBK_STAT_POWER || !now.power) &&
           !has_escaped_death(table, card, now);
}

/* Each card listed says that it is there, so none is in two zones; and none is listed twice. */
static const char *check_zone(const rbk_mastery *table, uint32_t player, uint32_t zone,
                              uint32_t *ids, uint32_t *listed, uint32_t *last_id) {
    size_t count;
    rbk_status status =
        rbk_mastery_list_cards(table, player, zone, ids, RBK_MASTERY_MAX_CARDS, &count);
    if (status == RBK_SECRET)
        return "";
    HOLDS(status == RBK_OK && count == rbk_mastery_count_cards(table, player, zone));
    for (size_t i = 0; i < count; i++) {
        rbk_card card = {.size = sizeof card};
        HOLDS(rbk_mastery_get_card(table, ids[i], &card) == RBK_OK);
        HOLDS(card.zone == zone && card.controller == player);
        HOLDS(are_stats_sound(table, &card));
        for (size_t before = 0; before < i; before++)
            HOLDS(ids[before] != ids[i]);
        *last_id = ids[i] > *last_id ? ids[i] : *last_id;
    }
    *listed += (uint32_t)count;
    return "";
}

static const char *check_cards(const rbk_mastery *table, uint32_t players, uint32_t *ids) {
    uint32_t listed = 0, last_id = 0, existing = 0;
    for (uint32_t player = 1; player <= players; player++) {
        for (uint32_t zone = RBK_ZONE_DECK; zone <= RBK_ZONE_PANTHEON; zone++) {
            if (zone == RBK_ZONE_ANY)
                continue;
            const char *fault = check_zone(table, player, zone, ids, &listed, &last_id);
            if (*fault)
                return fault;
        }
    }
    if (last_id > RBK_MASTERY_MAX_CARDS)
        return "";
    /* A view also holds the cards of hidden zones that are face up, or are on offer. */
    for (uint32_t id = 1; id <= last_id + 8; id++) {
        rbk_card card = {.size = sizeof card};
        existing += rbk_mastery_get_card(table, id, &card) == RBK_OK &&
                    rbk_mastery_list_cards(table, card.owner, card.zone, NULL, 0, &(size_t){0}) !=
                        RBK_SECRET;
    }
    HOLDS(existing == listed);
    return "";
}

/* One mastery at most: every ability that a player has by a mastery comes from the one held. */
static const char *check_mastery(const rbk_mastery *table, uint32_t number, uint32_t *ids) {
    rbk_player player = {.size = sizeof player};
    size_t count;
    HOLDS(rbk_mastery_get_player(table, number, &player) == RBK_OK);
    HOLDS(
        !rbk_mastery_list_mastery_abilities(table, number, ids, RBK_MASTERY_MAX_ABILITIES, &count));
    for (size_t i = 0; i < count; i++) {
        rbk_ability ability = {.size = sizeof ability};
        HOLDS(rbk_mastery_get_ability(table, ids[i], &ability) == RBK_OK);
        HOLDS(ability.mastery == player.mastery);
    }
    return "";
}

static const char *check_decision(const rbk_mastery *table, bool is_view, uint32_t *options) {
    rbk_decision decision = {.size = sizeof decision};
    char line[LINE];
    size_t count;
    HOLDS(rbk_mastery_get_decision(table, &decision) == RBK_OK);
    if (!decision.kind)
        return "";
    HOLDS(rbk_mastery_describe_decision(table, line, sizeof line, NULL) == RBK_OK);
    if (rbk_mastery_list_options(table, options, RBK_MASTERY_MAX_CARDS, &count) != RBK_OK)
        return is_view ? "" : "the options can be listed";
    HOLDS(decision.least <= decision.most && decision.most <= count);
    for (uint32_t i = 0; i < count; i++)
        HOLDS(rbk_mastery_describe_option(table, i, line, sizeof line, NULL) == RBK_OK);
    rbk_mastery *copy;
    HOLDS(rbk_mastery_clone(table, &copy, NULL) == RBK_OK);
    rbk_status default_answer =
        rbk_mastery_answer(copy, decision.player, options, decision.least, NULL);
    rbk_mastery_free(copy);
    HOLDS(default_answer == (is_view ? RBK_SECRET : RBK_OK));
    return "";
}

static const char *check_words(const rbk_mastery *table, uint32_t *ids) {
    char line[LINE];
    size_t count;
    rbk_event event = {.size = sizeof event};
    rbk_attack attack = {.size = sizeof attack};
    rbk_status status = rbk_mastery_get_attack(table, &attack);
    HOLDS(status == RBK_LIMIT || (status == RBK_OK && attack.power >= 0));
    uint32_t attackers[RBK_MASTERY_MAX_CARDS];
    if (rbk_mastery_list_attackers(table, attackers, RBK_MASTERY_MAX_CARDS, &count) == RBK_OK)
        for (size_t i = 0; i < count; i++)
            HOLDS(rbk_mastery_check_attack(table, attackers[i], 0, 0, NULL, NULL) == RBK_OK);
    HOLDS(rbk_mastery_get_stop_event(table, &event) == RBK_OK);
    HOLDS(rbk_mastery_list_stack(table, ids, RBK_MASTERY_MAX_ENTRIES, &count) == RBK_OK);
    for (size_t i = 0; i < count; i++) {
        uint32_t targets[RBK_MASTERY_MAX_TARGETS];
        HOLDS(rbk_mastery_describe_entry(table, ids[i], line, sizeof line, NULL) == RBK_OK);
        HOLDS(!rbk_mastery_list_targets(table, ids[i], targets, RBK_MASTERY_MAX_TARGETS, NULL));
    }
    for (uint32_t i = 0; i < rbk_mastery_count_events(table); i++) {
        HOLDS(rbk_mastery_get_event(table, i, &event) == RBK_OK);
        HOLDS(rbk_mastery_describe_event(table, &event, line, sizeof line, NULL) == RBK_OK);
    }
    return "";
}

const char *broken_invariant(const rbk_mastery *table) {
    static uint32_t ids[RBK_MASTERY_MAX_CARDS];
    rbk_mastery_info state = {.size = sizeof state};
    HOLDS(rbk_mastery_get_info(table, &state) == RBK_OK);
    const char *fault = check_cards(table, state.players, ids);
    for (uint32_t player = 1; player <= state.players && !*fault; player++)
        fault = check_mastery(table, player, ids);
    if (!*fault)
        fault = check_decision(table, state.is_view, ids);
    return *fault ? fault : check_words(table, ids);
}

static bool includes(const rbk_known_card *wide, const rbk_known_card *known) {
    return known->name == wide->name && known->owner == wide->owner &&
           (known->zone == wide->zone || known->zone == wide->other_zone) &&
           (!known->other_zone || wide->other_zone) && known->first_place >= wide->first_place &&
           known->last_place <= wide->last_place;
}

static uint32_t count_in_zone(const rbk_mastery *table, const rbk_known_card *known, uint32_t zone,
                              const char *name) {
    static uint32_t ids[RBK_MASTERY_MAX_CARDS];
    size_t size = 0;
    uint32_t count = 0;
    rbk_mastery_list_cards(table, known->owner, zone, ids, RBK_MASTERY_MAX_CARDS, &size);
    for (size_t i = 0; i < size; i++) {
        rbk_card card = {.size = sizeof card};
        rbk_mastery_get_card(table, ids[i], &card);
        count += card.name == (*name ? rbk_mastery_find_name(table, name) : 0) &&
                 (zone != RBK_ZONE_DECK || (i + 1 >= known->first_place && i < known->last_place));
    }
    return count;
}

/* Wherever a viewer knows of some cards of one name, the table has at least so many. */
static const char *check_known_cards(const rbk_mastery *table, const rbk_mastery *view) {
    rbk_known_card wide = {.size = sizeof wide}, other = wide;
    for (uint32_t i = 0; i < rbk_mastery_count_known_cards(view); i++) {
        char name[RBK_MASTERY_MAX_NAME_BYTES + 1] = "";
        uint32_t known = 0;
        HOLDS(rbk_mastery_get_known_card(view, i, &wide) == RBK_OK);
        rbk_mastery_write_name(view, wide.name, name, sizeof name, NULL);
        for (uint32_t j = 0; rbk_mastery_get_known_card(view, j, &other) == RBK_OK; j++)
            known += includes(&wide, &other);
        HOLDS(known <= count_in_zone(table, &wide, wide.zone, name) +
                           count_in_zone(table, &wide, wide.other_zone, name));
    }
    return "";
}

const char *broken_view(const rbk_mastery *table, uint32_t viewer) {
    rbk_mastery *view;
    HOLDS(rbk_mastery_view(table, viewer, &view, NULL) == RBK_OK);
    rbk_mastery *copy = reloaded(view);
    const char *fault =
        copy && are_alike(copy, view) ? broken_invariant(view) : "a view's save loads";
    rbk_mastery_info state = {.size = sizeof state};
    rbk_mastery_get_info(table, &state);
    if (!*fault && !state.is_view)
        fault = check_known_cards(table, view);
    rbk_mastery_free(copy);
    rbk_mastery_free(view);
    return fault;
}
