#include "guest.h"

#include "calls.h"

static const uint16_t LIBRARY_ZONES[ZONES] = {
    [DECK] = RBK_ZONE_DECK,   [HAND] = RBK_ZONE_HAND,           [MEMORY] = RBK_ZONE_MEMORY,
    [FIELD] = RBK_ZONE_FIELD, [GRAVEYARD] = RBK_ZONE_GRAVEYARD, [BANISHMENT] = RBK_ZONE_BANISHMENT,
};

static enum zone own_zone(uint16_t library_zone) {
    enum zone zone = DECK;
    while (zone < BANISHMENT && LIBRARY_ZONES[zone] != library_zone)
        zone++;
    return zone;
}

static struct card *own_card(struct game *game, uint32_t id) {
    for (int i = 0; id && i < game->card_count; i++)
        if (game->cards[i].id == id)
            return &game->cards[i];
    return NULL;
}

/* The library learns of a card only when it matters, so decks and hands stay the simulator's. */
static uint32_t id_of(struct game *game, struct card *card) {
    static const char *const TYPES[] = {
        [ACTION] = "Action", [ALLY] = "Ally", [CHAMPION] = "Champion"};
    if (!card)
        return 0;
    if (!card->id) {
        rbk_card mirror = {.size = sizeof mirror,
                           .owner = card->owner + 1,
                           .zone = LIBRARY_ZONES[card->zone],
                           .subtypes = {card->is_specter ? RBK_NAME_SPECTER : 0}};
        mirror.name = intern(game->table, card->name);
        mirror.types[0] = intern(game->table, TYPES[card->type]);
        MUST(rbk_mastery_add_card(game->table, &mirror, &card->id, &error));
    }
    return card->id;
}

static bool is_public(enum zone zone) {
    return zone >= FIELD;
}

/* Reports wait in order, and the table follows them at its next step. */
static void report(struct game *game, rbk_event event) {
    event.size = sizeof event;
    MUST(rbk_mastery_report(game->table, &event, &error));
}

void report_layout(struct game *game, struct card *card) {
    if (is_public(card->zone))
        id_of(game, card);
}

void report_move(struct game *game, struct card *card, enum zone to) {
    if (!card->id && !is_public(to))
        return;
    rbk_event move = {.kind = RBK_EVENT_MOVE, .card = id_of(game, card), .to = LIBRARY_ZONES[to]};
    if (to == DECK)
        move.flags |= RBK_FLAG_BOTTOM;
    if (card->killer) {
        move.flags |= RBK_FLAG_COMBAT;
        move.source = card->killer->id;
    }
    report(game, move);
}

void report_draw(struct game *game, int player, enum zone to, int count) {
    report(game, (rbk_event){.kind = RBK_EVENT_DRAW,
                             .player = player + 1,
                             .to = LIBRARY_ZONES[to],
                             .amount = count});
}

void report_damage(struct game *game, struct card *source, struct card *unit, int amount,
                   bool is_combat) {
    report(game, (rbk_event){.kind = RBK_EVENT_DAMAGE,
                             .source = id_of(game, source),
                             .card = unit->id,
                             .amount = amount,
                             .flags = is_combat ? RBK_FLAG_COMBAT : 0});
}

void report_attack(struct game *game, struct card *attacker, struct card *defender) {
    report(game,
           (rbk_event){.kind = RBK_EVENT_ATTACK, .card = attacker->id, .target = defender->id});
}

static void serve_request(struct game *game) {
    rbk_event request = {.size = sizeof request};
    MUST(rbk_mastery_get_stop_event(game->table, &request));
    int player = request.player - 1;
    enum zone from = own_zone(request.from), to = own_zone(request.to);
    switch (request.kind) {
    case RBK_EVENT_DAMAGE:
        deal_damage(game, own_card(game, request.source), own_card(game, request.card),
                    request.amount, false);
        break;
    case RBK_EVENT_DRAW: request.amount = draw_cards(game, player, to, request.amount); break;
    case RBK_EVENT_MILL: request.amount = move_cards(game, player, from, to, request.amount); break;
    /* A larger simulator would let the player order the cards here. */
    case RBK_EVENT_MOVE_ALL: request.amount = move_cards(game, player, from, to, MAX_CARDS); break;
    default: request.flags |= RBK_FLAG_FAILED; break;
    }
    MUST(rbk_mastery_reply(game->table, &request, &error));
}

static void catch_up(struct game *game) {
    for (rbk_stop stop; (stop = step(game->table)).kind != RBK_STOP_IDLE;) {
        if (stop.kind == RBK_STOP_REQUEST)
            serve_request(game);
        else if (stop.kind == RBK_STOP_DECISION)
            game->decide(game->table);
    }
}

void report_step(struct game *game, uint16_t kind) {
    report(game, (rbk_event){.kind = kind, .player = game->turn_player + 1});
    catch_up(game);
}

uint32_t take_trigger(struct game *game) {
    uint32_t trigger;
    catch_up(game);
    MUST(rbk_mastery_take_trigger(game->table, &trigger, &error));
    return trigger;
}

void resolve_trigger(struct game *game, uint32_t trigger) {
    MUST(rbk_mastery_resolve(game->table, trigger, &error));
    catch_up(game);
}

int attack_bonus(const struct game *game) {
    rbk_attack under_way = {.size = sizeof under_way};
    MUST(rbk_mastery_get_attack(game->table, &under_way));
    return under_way.bonus;
}

void invite_guest(struct game *game, uint32_t flags) {
    rbk_mastery_options options = {.size = sizeof options, .flags = RBK_MASTERY_GUEST | flags};
    MUST(rbk_mastery_new(&options, NULL, &game->table, &error));
}

void gain_mastery(struct game *game, int player, rbk_name mastery) {
    report(game,
           (rbk_event){.kind = RBK_EVENT_GAIN_MASTERY, .player = player + 1, .mastery = mastery});
    catch_up(game);
}

void add_counters(struct game *game, int player, struct card *card, rbk_name counter, int amount) {
    report(game, (rbk_event){.kind = RBK_EVENT_ADD_COUNTERS,
                             .player = player + 1,
                             .card = id_of(game, card),
                             .counter = counter,
                             .amount = amount});
    catch_up(game);
}
