#include "turns.h"

#include "calls.h"
#include "cards.h"

enum {
    DECK_SIZE = 24,
    OPENING_HAND = 3,
    ENERGY_PER_TURN = 4
};

struct ids {
    uint32_t of[DECK_SIZE];
    size_t count;
};

static struct ids list_zone(const rbk_mastery *table, uint32_t player, uint32_t zone) {
    struct ids cards;
    MUST(rbk_mastery_list_cards(table, player, zone, cards.of, DECK_SIZE, &cards.count));
    return cards;
}

static void play_card(rbk_mastery *table, const rbk_card *card) {
    rbk_entry entry = {
        .size = sizeof entry, .kind = RBK_ENTRY_CARD, .source = card->id, .tag = card->tag};
    MUST(rbk_mastery_push(table, &entry, NULL, &error));
}

/* The players' one trick: a Ward in response to the other's Sear or Fractured Memories' damage. */
static bool respond(rbk_mastery *table, const rbk_decision *opportunity) {
    rbk_entry top = {.size = sizeof top};
    MUST(rbk_mastery_get_entry(table, opportunity->entry, &top));
    if (top.controller == opportunity->player ||
        (top.tag != SEAR && top.label != RBK_NAME_SHEEN_DAMAGE))
        return false;
    struct ids hand = list_zone(table, opportunity->player, RBK_ZONE_HAND);
    for (size_t i = 0; i < hand.count; i++) {
        rbk_card card = get_card(table, hand.of[i]);
        if (card.tag == WARD) {
            play_card(table, &card);
            return true;
        }
    }
    return false;
}

static void decide(rbk_mastery *table) {
    rbk_decision decision = {.size = sizeof decision};
    MUST(rbk_mastery_get_decision(table, &decision));
    if (decision.kind != RBK_DECISION_OPPORTUNITY || !respond(table, &decision))
        answer_eagerly(table);
}

bool settle(rbk_mastery *table) {
    for (;;) {
        rbk_stop stop = step(table);
        switch (stop.kind) {
        case RBK_STOP_IDLE: return true;
        case RBK_STOP_GAME_OVER: return false;
        case RBK_STOP_DECISION: decide(table); break;
        case RBK_STOP_RESOLVE: resolve(table, &stop); break;
        /* Busy or at a limit, it only needs another step. These cards cause no other stop. */
        default: break;
        }
    }
}

static bool perform(rbk_mastery *table, rbk_event action) {
    act(table, action);
    return settle(table);
}

rbk_mastery *deal(uint64_t seed) {
    static const enum tag SPELLS[] = {SQUIRE, GLAZE, SEAR, WARD};
    rbk_mastery *table;
    MUST(rbk_mastery_new(NULL, NULL, &table, &error));
    define_divine_comedy(table);
    for (uint16_t player = 1; player <= 2; player++) {
        add_card(table, SPIRIT, player, RBK_ZONE_FIELD);
        add_card(table, player == 1 ? DANTE : MERLIN, player, RBK_ZONE_MATERIAL);
        for (size_t i = 0; i < DECK_SIZE; i++)
            add_card(table, SPELLS[i % 4], player, RBK_ZONE_DECK);
        MUST(rbk_mastery_shuffle(table, player, 2 * seed + player, &error));
        perform(table,
                (rbk_event){.kind = RBK_EVENT_DRAW, .player = player, .amount = OPENING_HAND});
    }
    return table;
}

static bool level_up(rbk_mastery *table, uint16_t player) {
    struct ids material = list_zone(table, player, RBK_ZONE_MATERIAL);
    return !material.count ||
           perform(table, (rbk_event){.kind = RBK_EVENT_LEVEL_UP, .card = material.of[0]});
}

static bool use_mastery(rbk_mastery *table, uint16_t player, int32_t *energy) {
    if (get_player(table, player).mastery != intern(table, "Divine Comedy"))
        return true;
    rbk_entry entry = {.size = sizeof entry, .kind = RBK_ENTRY_ABILITY};
    MUST(rbk_mastery_list_mastery_abilities(table, player, &entry.ability, 1, NULL));
    if (rbk_mastery_check_push(table, &entry, NULL) != RBK_OK)
        return true;
    *energy -= cost_of_divine_comedy(table, entry.ability);
    MUST(rbk_mastery_push(table, &entry, NULL, &error));
    return settle(table);
}

static bool play_hand(rbk_mastery *table, uint16_t player, int32_t energy) {
    struct ids hand = list_zone(table, player, RBK_ZONE_HAND);
    for (size_t i = 0; i < hand.count; i++) {
        rbk_card card = get_card(table, hand.of[i]);
        if (card.tag == WARD || card.cost > energy)
            continue;
        energy -= card.cost;
        play_card(table, &card);
        if (!settle(table))
            return false;
    }
    return true;
}

/* Each part of a combat is settled before the next, so that its triggers can be answered. */
static bool attack_with_all(rbk_mastery *table, uint16_t player) {
    struct ids units = list_zone(table, player, RBK_ZONE_FIELD);
    for (size_t i = 0; i < units.count; i++) {
        rbk_event attack = {
            .kind = RBK_EVENT_ATTACK, .card = units.of[i], .target = enemy_champion(table, player)};
        if (!perform(table, attack) ||
            !perform(table, (rbk_event){.kind = RBK_EVENT_COMBAT_DAMAGE}) ||
            !perform(table, (rbk_event){.kind = RBK_EVENT_END_COMBAT}))
            return false;
    }
    return true;
}

bool play_turn(rbk_mastery *table) {
    rbk_mastery_info state = {.size = sizeof state};
    MUST(rbk_mastery_get_info(table, &state));
    uint16_t player = state.turn_player;
    int32_t energy = ENERGY_PER_TURN;
    return level_up(table, player) &&
           perform(table, (rbk_event){.kind = RBK_EVENT_DRAW, .player = player, .amount = 1}) &&
           use_mastery(table, player, &energy) && play_hand(table, player, energy) &&
           attack_with_all(table, player) &&
           perform(table, (rbk_event){.kind = RBK_EVENT_END_PHASE}) &&
           perform(table, (rbk_event){.kind = RBK_EVENT_END_TURN}) &&
           perform(table, (rbk_event){.kind = RBK_EVENT_BEGIN_TURN});
}
