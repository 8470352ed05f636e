#include "random_host.h"

#include "random_structs.h"

#include <stdlib.h>

static const char *const CHAMPIONS[] = {"Merlin, Kingslayer", "Alice, Distorted Queen",
                                        "Ciel, Loyal Valet", "Kongming, Wayward Maven"};

enum {
    CARD_FLAGS = RBK_CARD_TOKEN | RBK_CARD_FACE_DOWN | RBK_CARD_EPHEMERAL | RBK_CARD_IMMORTAL |
                 RBK_CARD_RESTED | RBK_CARD_HAS_POWER | RBK_CARD_HAS_LIFE
};

bool is_over(const rbk_mastery *table) {
    return info_of(table).is_over;
}

/* A token laid out among hidden cards would give its place away by ceasing. */
static void keep_discreet(const dice *d, rbk_card *card) {
    if (d->is_discreet && card->zone != RBK_ZONE_FIELD && card->zone != RBK_ZONE_OUTSIDE)
        card->flags &= ~RBK_CARD_TOKEN;
}

static rbk_card random_card(const rbk_mastery *table, dice *d, uint32_t zone) {
    rbk_card card = {.size = sizeof card, .zone = (uint16_t)zone, .types = {RBK_NAME_ALLY}};
    card.owner = (uint16_t)any_player(table, d);
    card.name = rbk_mastery_find_name(table, "Extra");
    card.subtypes[0] = one_in(d, 2) ? RBK_NAME_SPECTER : 0;
    card.subtypes[1] = one_in(d, 4) ? (rbk_name)ONE_OF(d, RBK_NAME_SPELL, RBK_NAME_MAGE) : 0;
    card.cost = (int32_t)roll(d, 4);
    card.power = (int32_t)roll(d, 4);
    card.life = (int32_t)roll(d, 4);
    card.flags = (uint16_t)some_of(d, CARD_FLAGS);
    card.flags |= zone == RBK_ZONE_FIELD && one_in(d, 3) ? RBK_CARD_TOKEN : 0;
    keep_discreet(d, &card);
    return card;
}

static rbk_status lay_card(rbk_mastery *table, dice *d, rbk_card card, rbk_error *error) {
    rbk_card details = {.size = sizeof details, .owner = card.owner, .zone = card.zone};
    if (d->cards && !one_in(d, 4))
        return add_any_defined_card(table, d, &details, error);
    return rbk_mastery_add_card(table, &card, &d->recent_card, error);
}

static rbk_status add_card(rbk_mastery *table, dice *d, rbk_error *error) {
    return lay_card(table, d, random_card(table, d, any_zone(table, d)), error);
}

/* Activates a card, or an ability of one, and leaves all choices to the table. */
static rbk_status use_card(rbk_mastery *table, dice *d, rbk_error *error) {
    rbk_entry entry = {.size = sizeof entry, .kind = RBK_ENTRY_ABILITY};
    if (one_in(d, 4)) {
        entry.ability = any_ability(table, d);
    } else {
        entry.kind = RBK_ENTRY_CARD;
        entry.source = card_in_hand(table, d);
    }
    rbk_mastery_quote(table, &entry, NULL, NULL);
    return rbk_mastery_push(table, &entry, &d->recent_entry, error);
}

static rbk_status set_card(rbk_mastery *table, dice *d, rbk_error *error) {
    rbk_card card = {.size = sizeof card, .id = any_card(table, d), .owner = 1};
    rbk_mastery_get_card(table, card.id, &card);
    switch (roll(d, 7)) {
    case 0: card.zone = (uint16_t)any_zone(table, d); break;
    case 1: card.controller = (uint16_t)any_player(table, d); break;
    case 2: card.damage = (int32_t)small_amount(table, d); break;
    case 3: card.flags ^= some_of(d, CARD_FLAGS); break;
    default: card.zone = RBK_ZONE_GONE; break;
    }
    keep_discreet(d, &card);
    return rbk_mastery_set_card(table, &card, error);
}

static rbk_status set_counters(rbk_mastery *table, dice *d, rbk_error *error) {
    uint32_t place = ONE_OF(d, RBK_ON_CARD, RBK_ON_CARD, RBK_ON_MASTERY);
    uint32_t id = (place == RBK_ON_CARD ? any_card : any_player)(table, d);
    uint32_t counter = any_counter(table, d);
    return rbk_mastery_set_counters(table, place, id, counter, (int32_t)any_amount(table, d),
                                    error);
}

static rbk_status set_player(rbk_mastery *table, dice *d, rbk_error *error) {
    rbk_player player = {.size = sizeof player, .mastery = (rbk_name)any_mastery(table, d)};
    return rbk_mastery_set_player(table, any_player(table, d), &player, error);
}

static rbk_status shuffle(rbk_mastery *table, dice *d, rbk_error *error) {
    uint32_t player = any_player(table, d);
    return rbk_mastery_shuffle(table, player, roll(d, 200) + (d->is_contrary && player == 2),
                               error);
}

static rbk_status add_ability(rbk_mastery *table, dice *d, rbk_error *error) {
    rbk_ability ability = random_ability(table, d);
    d->wants_to_activate = ability.kind == RBK_ABILITY_ACTIVATED;
    return rbk_mastery_add_ability(table, &ability, &d->recent_ability, error);
}

static rbk_status remove_ability(rbk_mastery *table, dice *d, rbk_error *error) {
    return rbk_mastery_remove_ability(table, any_ability(table, d), error);
}

static rbk_status add_entry(rbk_mastery *table, dice *d, rbk_error *error) {
    rbk_entry entry = random_entry(table, d);
    return entry.kind == RBK_ENTRY_EFFECT
               ? rbk_mastery_begin_resolution(table, &entry, error)
               : rbk_mastery_push(table, &entry, &d->recent_entry, error);
}

static rbk_status activate(rbk_mastery *table, dice *d, rbk_error *error) {
    rbk_entry entry = {
        .size = sizeof entry, .kind = RBK_ENTRY_ABILITY, .ability = d->recent_ability};
    d->wants_to_activate = false;
    return rbk_mastery_push(table, &entry, &d->recent_entry, error);
}

static rbk_status drop_entry(rbk_mastery *table, dice *d, rbk_error *error) {
    return rbk_mastery_drop_entry(table, any_entry(table, d), error);
}

static rbk_status set_entry_amount(rbk_mastery *table, dice *d, rbk_error *error) {
    return rbk_mastery_set_entry_amount(table, (int32_t)any_amount(table, d), error);
}

static rbk_status act(rbk_mastery *table, dice *d, rbk_error *error) {
    rbk_event action = random_action(table, d);
    bool reports = info_of(table).flags & RBK_MASTERY_GUEST && !one_in(d, 4);
    return (reports ? rbk_mastery_report : rbk_mastery_act)(table, &action, error);
}

static rbk_status take_trigger(rbk_mastery *table, dice *d, rbk_error *error) {
    return rbk_mastery_take_trigger(table, &d->recent_entry, error);
}

static rbk_status resolve(rbk_mastery *table, dice *d, rbk_error *error) {
    return rbk_mastery_resolve(table, any_entry(table, d), error);
}

static rbk_status ask(rbk_mastery *table, dice *d, rbk_error *error) {
    rbk_decision question = {.size = sizeof question,
                             .kind = (uint16_t)(1 + roll(d, RBK_DECISION_ORDER_RETALIATORS))};
    uint32_t options[2] = {RBK_NORTH, RBK_EAST};
    question.player = (uint16_t)any_player(table, d);
    question.most = roll(d, 3);
    if (question.kind == RBK_DECISION_CARDS || question.kind == RBK_DECISION_ORDER_CARDS) {
        options[0] = any_card(table, d);
        options[1] = any_card(table, d);
    }
    return rbk_mastery_ask(table, &question, options, COUNT_OF(options), error);
}

static rbk_status answer(rbk_mastery *table, dice *d, rbk_error *error) {
    rbk_decision decision = {.size = sizeof decision};
    size_t count = 0;
    rbk_mastery_get_decision(table, &decision);
    rbk_mastery_list_options(table, NULL, 0, &count);
    uint32_t *options = calloc(count + 1, sizeof *options);
    rbk_mastery_list_options(table, options, count, NULL);
    bool reverses = d->is_contrary && decision.kind == RBK_DECISION_ORDER_CARDS &&
                    decision.player == 2 && !decision.is_host;
    for (size_t i = 0; i < count; i++) {
        size_t other = i + roll(d, (uint32_t)(count - i));
        uint32_t chosen = options[other];
        options[other] = options[i];
        options[i] = chosen;
    }
    for (size_t i = 0; reverses && i < count / 2; i++) {
        uint32_t last = options[count - 1 - i];
        options[count - 1 - i] = options[i];
        options[i] = last;
    }
    size_t size = decision.least + roll(d, decision.most - decision.least + 1);
    rbk_status status = rbk_mastery_answer(table, decision.player, options, size, error);
    free(options);
    return status;
}

static rbk_status reply(rbk_mastery *table, dice *d, rbk_error *error) {
    rbk_event action = {.size = sizeof action};
    rbk_mastery_get_stop_event(table, &action);
    action.amount = one_in(d, 2) ? (int32_t)small_amount(table, d) : action.amount;
    action.to = one_in(d, 4) ? (uint16_t)any_zone(table, d) : action.to;
    action.flags |= some_of(d, RBK_FLAG_FAILED | RBK_FLAG_FACE_DOWN);
    return rbk_mastery_reply(table, one_in(d, 4) ? NULL : &action, error);
}

struct call {
    int weight;
    rbk_status (*make)(rbk_mastery *table, dice *d, rbk_error *error);
};

/* The calls that a host may make whatever the stop. */
static const struct call CALLS[] = {
    {44, act},       {14, add_ability}, {14, add_entry},   {10, set_card},
    {4, ask},        {3, add_card},     {3, set_counters}, {2, remove_ability},
    {2, drop_entry}, {2, set_player},   {1, shuffle},      {1, set_entry_amount},
};
static const struct call GUEST_CALLS[] = {{1, take_trigger}, {1, resolve}};

/* An action may make the table forget the cards that have gone, so these get their chance first. */
static const struct call CALLS_ON_THE_GONE[] = {
    {6, add_ability}, {2, add_entry}, {1, set_card}, {1, set_counters}, {1, remove_ability}};

static rbk_status meddle(rbk_mastery *table, dice *d, rbk_error *error) {
    if (d->wants_to_activate && one_in(d, 2))
        return activate(table, d, error);
    if (d->cards && one_in(d, 3))
        return use_card(table, d, error);
    const struct call *call;
    if (has_gone_cards(table) && one_in(d, 2))
        call = PICK_ROW(d, CALLS_ON_THE_GONE);
    else if (info_of(table).flags & RBK_MASTERY_GUEST && one_in(d, 3))
        call = PICK_ROW(d, GUEST_CALLS);
    else
        call = PICK_ROW(d, CALLS);
    return call->make(table, d, error);
}

rbk_status call_at_random(rbk_mastery *table, dice *d, rbk_error *error) {
    rbk_stop stop = {.size = sizeof stop};
    rbk_mastery_get_stop(table, &stop);
    if (one_in(d, 6))
        return meddle(table, d, error);
    switch (one_in(d, 32) ? 1 + roll(d, RBK_STOP_HAND_OFF) : stop.kind) {
    case RBK_STOP_IDLE: return meddle(table, d, error);
    case RBK_STOP_DECISION: return answer(table, d, error);
    case RBK_STOP_RESOLVE:
        return one_in(d, 2) ? meddle(table, d, error) : rbk_mastery_end_resolution(table, error);
    case RBK_STOP_CONFIRM: return rbk_mastery_confirm(table, (int32_t)roll(d, 2), error);
    case RBK_STOP_TARGET: return rbk_mastery_set_target(table, any_card(table, d), error);
    case RBK_STOP_REPLACE:
    case RBK_STOP_HAND_OFF:
    case RBK_STOP_REQUEST: return reply(table, d, error);
    default: return rbk_mastery_step(table, &stop, error);
    }
}

static rbk_name intern(rbk_mastery *table, const char *text) {
    rbk_name name = 0;
    rbk_mastery_intern(table, text, &name, NULL);
    return name;
}

static void seat_player(rbk_mastery *table, dice *d, uint16_t number) {
    uint32_t which = roll(d, COUNT_OF(CHAMPIONS));
    rbk_player player = {.size = sizeof player,
                         .mastery = (rbk_name)(RBK_NAME_FRACTURED_MEMORIES + which)};
    rbk_mastery_set_player(table, number, &player, NULL);
    for (uint32_t i = 0; i < 3; i++) {
        rbk_card champion = {.size = sizeof champion,
                             .name =
                                 intern(table, CHAMPIONS[(which + i / 2) % COUNT_OF(CHAMPIONS)]),
                             .types = {RBK_NAME_CHAMPION},
                             .owner = number,
                             .power = 2,
                             .life = 40,
                             .level = (int32_t)i,
                             .zone = i ? RBK_ZONE_MATERIAL : RBK_ZONE_FIELD};
        rbk_mastery_add_card(table, &champion, NULL, NULL);
    }
    for (uint32_t i = 0; i < 24; i++) {
        uint32_t in_deck = d->cards ? 9 : 14;
        uint32_t zone = i < in_deck ? RBK_ZONE_DECK : i < 17 ? RBK_ZONE_HAND : RBK_ZONE_FIELD;
        rbk_card card = random_card(table, d,
                                    i < 20   ? zone
                                    : i < 23 ? any_zone(table, d)
                                             : RBK_ZONE_PANTHEON);
        card.owner = number;
        lay_card(table, d, card, NULL);
    }
}

rbk_mastery *deal_table(dice *d, const rbk_allocator *allocator) {
    rbk_mastery_options options = {.size = sizeof options};
    rbk_mastery *table;
    options.players = one_in(d, 3) ? 3 + roll(d, 2) : 2;
    options.flags = roll(d, 4) * RBK_MASTERY_MAY_2026;
    options.flags |= one_in(d, 5) ? RBK_MASTERY_GUEST : 0;

    options.flags |= one_in(d, 3) ? RBK_MASTERY_AUGUST_2026 : 0;
    options.flags |= one_in(d, 3) ? RBK_MASTERY_REASONS : 0;
    options.flags = (options.flags | d->always) & ~d->never;
    if (rbk_mastery_new(&options, allocator, &table, NULL) != RBK_OK)
        abort();
    intern(table, "Extra");
    intern_words(table);
    rbk_definition own = {
        .size = sizeof own, .name = intern(table, OWN_MASTERY), .direction = RBK_WEST};
    rbk_ability activated = {
        .size = sizeof activated, .kind = RBK_ABILITY_ACTIVATED, .mastery = own.name};
    rbk_mastery_define(table, &own, NULL);
    rbk_mastery_add_ability(table, &activated, NULL, NULL);
    for (uint32_t number = 1; number <= options.players; number++)
        seat_player(table, d, (uint16_t)number);
    for (uint32_t i = roll(d, 12); i > 0; i--)
        add_ability(table, d, NULL);
    return table;
}
