#include "game.h"

#include "calls.h"

#include <stdbool.h>

const struct deck DECKS[2] = {
    {"fractured-memories.cards",
     {"Merlin, Memorite Vassal", "Prismspire Scepter", "Merlin, Amethyst's Glow",
      "Merlin, Brilliant Vestige"},
     {"Burnished Obelith", "Crystalvein Awakening", "Flickering Afterglow", "Fracturing Slash",
      "Glassgale Flock", "Infinite Scintillation", "Merlin, Surreal Figment", "Molten Echo",
      "Mote Sear", "Protect Her At All Costs", "Quiet Refraction", "Spirit Blade: Terminus"}},
    {"servile-possessions.cards",
     {"Ciel, Loyal Valet", "Confidant's Oath", "Condemned Trinket", "Ciel, Mirage's Grave"},
     {"Aquifer Seneschal", "Baleful Oblation", "Conflagrative Trounce", "Flamme Sorcel",
      "Lamentation's Toll", "Mary Ann, Maladroit Maid", "Mire Reparation", "Obsequious Blow",
      "Ombreux Chevalier", "Rivulet Adjutant", "Sablier Guard", "Whimsy's Warden"}},
};

struct game {
    rbk_mastery *table;
    uint64_t random;
    bool is_over;
    struct result result;
};

struct ids {
    uint32_t of[256];
    size_t count;
};

static struct ids list_zone(const struct game *game, uint32_t player, uint32_t zone) {
    struct ids cards;
    MUST(rbk_mastery_list_cards(game->table, player, zone, cards.of, 256, &cards.count));
    return cards;
}

static void act(struct game *game, rbk_event action) {
    action.size = sizeof action;
    MUST(rbk_mastery_act(game->table, &action, &error));
}

/* To pay is to put cards from the hand into memory, from where they come back next turn. */
static bool pay(struct game *game, uint16_t player, int32_t price) {
    struct ids hand = list_zone(game, player, RBK_ZONE_HAND);
    for (size_t i = 0; (size_t)price <= hand.count && i < (size_t)price; i++)
        act(game, (rbk_event){.kind = RBK_EVENT_MOVE, .card = hand.of[i], .to = RBK_ZONE_MEMORY});
    return (size_t)price <= hand.count;
}

/* Paying is the one hand-off that this host knows. It says that the others were not done. */
static void serve_hand_off(struct game *game, const rbk_stop *stop) {
    rbk_event asked = {.size = sizeof asked};
    MUST(rbk_mastery_get_stop_event(game->table, &asked));
    if (stop->label != intern(game->table, "Pay") || !pay(game, stop->player, asked.amount))
        asked.flags |= RBK_FLAG_FAILED;
    MUST(rbk_mastery_reply(game->table, &asked, &error));
    game->result.hand_offs++;
}

/* The players aim at the other side where they can, and otherwise say yes to everything. */
static void decide(struct game *game) {
    rbk_decision decision = {.size = sizeof decision};
    struct ids options;
    MUST(rbk_mastery_get_decision(game->table, &decision));
    MUST(rbk_mastery_list_options(game->table, options.of, 256, &options.count));
    size_t first = rbk_random_below(&game->random, (uint32_t)options.count + 1);
    for (size_t i = 0; decision.kind == RBK_DECISION_TARGETS && i < options.count; i++) {
        uint32_t target = options.of[(first + i) % options.count];
        if (get_card(game->table, target).controller != decision.player) {
            MUST(rbk_mastery_choose(game->table, decision.player, target, &error));
            return;
        }
    }
    answer_eagerly(game->table);
}

static void settle(struct game *game) {
    for (rbk_stop stop; (stop = step(game->table)).kind != RBK_STOP_IDLE && !game->is_over;) {
        if (stop.kind == RBK_STOP_DECISION)
            decide(game);
        else if (stop.kind == RBK_STOP_HAND_OFF)
            serve_hand_off(game, &stop);
        game->is_over = stop.kind == RBK_STOP_GAME_OVER;
        game->result.winner = stop.player;
    }
}

static void perform(struct game *game, rbk_event action) {
    if (game->is_over)
        return;
    act(game, action);
    settle(game);
}

static void attack_with(struct game *game, uint32_t unit, uint16_t player) {
    uint32_t target = get_player(game->table, 3U - player).champion;
    perform(game, (rbk_event){.kind = RBK_EVENT_REST, .card = unit});
    perform(game, (rbk_event){.kind = RBK_EVENT_ATTACK, .card = unit, .target = target});
    perform(game, (rbk_event){.kind = RBK_EVENT_COMBAT_DAMAGE});
    perform(game, (rbk_event){.kind = RBK_EVENT_END_COMBAT});
}

/* The table says whether a card may be played from where it is, and for how much. */
static void try_card(struct game *game, uint32_t card, uint16_t player) {
    rbk_entry entry = {.size = sizeof entry, .kind = RBK_ENTRY_CARD, .source = card};
    uint32_t champion = get_player(game->table, player).champion;
    int32_t price, hand = (int32_t)rbk_mastery_count_cards(game->table, player, RBK_ZONE_HAND);
    if (game->is_over || rbk_mastery_quote(game->table, &entry, &price, NULL) != RBK_OK ||
        price > hand - (get_card(game->table, card).zone == RBK_ZONE_HAND))
        return;
    bool is_attack = rbk_mastery_card_is(game->table, card, intern(game->table, "Attack"));
    if (is_attack && get_card(game->table, champion).flags & RBK_CARD_RESTED)
        return;
    MUST(rbk_mastery_push(game->table, &entry, NULL, &error));
    pay(game, player, price);
    settle(game);
    game->result.cards_played++;
    if (is_attack)
        attack_with(game, champion, player);
}

static void play_from(struct game *game, uint16_t player, uint32_t zone) {
    struct ids cards = list_zone(game, player, zone);
    while (cards.count)
        try_card(game, cards.of[--cards.count], player);
}

static void play_turn(struct game *game, uint16_t player) {
    struct ids cards = list_zone(game, player, RBK_ZONE_FIELD);
    perform(game, (rbk_event){.kind = RBK_EVENT_BEGIN_TURN, .player = player});
    for (size_t i = 0; i < cards.count; i++)
        perform(game, (rbk_event){.kind = RBK_EVENT_WAKE, .card = cards.of[i]});
    cards = list_zone(game, player, RBK_ZONE_MATERIAL);
    if (cards.count)
        try_card(game, cards.of[0], player);
    perform(game, (rbk_event){.kind = RBK_EVENT_BEGIN_PHASE,
                              .label = intern(game->table, "recollection")});
    perform(game, (rbk_event){.kind = RBK_EVENT_MOVE_ALL,
                              .player = player,
                              .from = RBK_ZONE_MEMORY,
                              .to = RBK_ZONE_HAND});
    perform(game, (rbk_event){.kind = RBK_EVENT_DRAW, .player = player, .amount = 1});

    play_from(game, player, RBK_ZONE_HAND);
    play_from(game, player, RBK_ZONE_GRAVEYARD);
    cards = list_zone(game, player, RBK_ZONE_FIELD);
    for (size_t i = 0; i < cards.count; i++) {
        rbk_card ally = {.size = sizeof ally};
        rbk_mastery_get_card(game->table, cards.of[i], &ally); /* A token may have gone since. */
        if (ally.zone == RBK_ZONE_FIELD && !(ally.flags & RBK_CARD_RESTED) &&
            rbk_mastery_card_is(game->table, ally.id, RBK_NAME_ALLY))
            attack_with(game, ally.id, player);
    }
    perform(game, (rbk_event){.kind = RBK_EVENT_END_PHASE});
    perform(game, (rbk_event){.kind = RBK_EVENT_END_TURN});
}

static void deal(struct game *game, const rbk_cards *cards, uint16_t player) {
    const struct deck *deck = &DECKS[player - 1];
    rbk_card spirit = {.size = sizeof spirit,
                       .owner = player,
                       .zone = RBK_ZONE_FIELD,
                       .life = 15,
                       .name = intern(game->table, "Spirit"),
                       .types = {RBK_NAME_CHAMPION}};
    rbk_card place = {.size = sizeof place, .owner = player, .zone = RBK_ZONE_MATERIAL};
    MUST(rbk_mastery_add_card(game->table, &spirit, NULL, &error));
    for (const char *const *name = deck->material; *name; name++)
        MUST(rbk_mastery_add_defined_card(game->table, cards, *name, &place, NULL, &error));
    place.zone = RBK_ZONE_DECK;
    for (const char *const *name = deck->main; *name; name++)
        for (int copy = 0; copy < 3; copy++)
            MUST(rbk_mastery_add_defined_card(game->table, cards, *name, &place, NULL, &error));
    MUST(rbk_mastery_shuffle(game->table, player, rbk_random_below(&game->random, UINT32_MAX),
                             &error));
    perform(game, (rbk_event){.kind = RBK_EVENT_DRAW, .player = player, .amount = 7});
}

struct result play_game(rbk_cards *const cards[2], uint64_t seed, FILE *story) {
    rbk_mastery_options options = {.size = sizeof options, .flags = RBK_MASTERY_AUTO_PASS};
    struct game game = {.random = seed};
    MUST(rbk_mastery_new(&options, NULL, &game.table, &error));
    deal(&game, cards[0], 1);
    deal(&game, cards[1], 2);
    while (!game.is_over) {
        play_turn(&game, (uint16_t)(1 + (seed + game.result.turns++) % 2));
        drain_log(game.table, story);
    }
    game.result.sheen = (uint32_t)rbk_mastery_count_sheen(game.table, 1);
    game.result.omens = rbk_mastery_count_omens(game.table, 2);
    rbk_mastery_free(game.table);
    return game.result;
}
