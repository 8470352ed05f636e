#include "random_host.h"

#include <stdlib.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define ONE_OF(d, ...)                                                                             \
    ((const uint16_t[]){__VA_ARGS__})[roll(d, sizeof((uint16_t[]){__VA_ARGS__}) / sizeof(uint16_t))]

static const char *const CHAMPIONS[] = {"Merlin, Kingslayer", "Alice, Distorted Queen",
                                        "Ciel, Loyal Valet", "Kongming, Wayward Maven"};
static const char OWN_MASTERY[] = "Divine Comedy";

uint32_t roll(dice *d, uint32_t bound) {
    if (!d->left || bound > 256)
        return rbk_random_below(&d->seed, bound);
    d->left--;
    uint32_t byte = *d->bytes++;
    return bound ? byte % bound : 0;
}

/* Rolls are made one to a statement, since C does not fix their order within an expression. */
static bool one_in(dice *d, uint32_t odds) {
    return roll(d, odds) == odds - 1;
}

static rbk_mastery_info state_of(const rbk_mastery *table) {
    rbk_mastery_info state = {.size = sizeof state};
    rbk_mastery_get_info(table, &state);
    return state;
}

bool is_over(const rbk_mastery *table) {
    return state_of(table).is_over;
}

static uint16_t any_player(const rbk_mastery *table, dice *d) {
    return (uint16_t)(1 + roll(d, state_of(table).players));
}

static uint32_t card_in(const rbk_mastery *table, dice *d, uint32_t zone) {
    uint32_t cards[256];
    size_t count = 0;
    if (rbk_mastery_list_cards(table, any_player(table, d), zone, cards, COUNT_OF(cards), &count))
        count = 0;
    return count ? cards[roll(d, (uint32_t)count)] : 0;
}

static uint32_t any_card(const rbk_mastery *table, dice *d) {
    if (!d->is_discreet && one_in(d, 8))
        return roll(d, 120);
    return card_in(table, d,
                   ONE_OF(d, RBK_ZONE_FIELD, RBK_ZONE_FIELD, RBK_ZONE_FIELD, RBK_ZONE_FIELD,
                          RBK_ZONE_GRAVEYARD, RBK_ZONE_BANISHMENT));
}

static uint32_t any_entry(const rbk_mastery *table, dice *d) {
    uint32_t entries[RBK_MASTERY_MAX_ENTRIES];
    size_t count = 0;
    (one_in(d, 4) ? rbk_mastery_list_waiting : rbk_mastery_list_stack)(table, entries,
                                                                       COUNT_OF(entries), &count);
    return count ? entries[roll(d, (uint32_t)count)] : 0;
}

static uint32_t any_ability(const rbk_mastery *table, dice *d) {
    uint32_t abilities[64];
    size_t count = 0;
    rbk_status status =
        one_in(d, 4) ? rbk_mastery_list_mastery_abilities(table, any_player(table, d), abilities,
                                                          COUNT_OF(abilities), &count)
                     : rbk_mastery_list_card_abilities(table, any_card(table, d), abilities,
                                                       COUNT_OF(abilities), &count);
    return status == RBK_OK && count ? abilities[roll(d, (uint32_t)count)] : 0;
}

static rbk_name any_mastery(const rbk_mastery *table, dice *d) {
    uint32_t which = roll(d, 5);
    return which < 4 ? (rbk_name)(RBK_NAME_FRACTURED_MEMORIES + which)
                     : rbk_mastery_find_name(table, OWN_MASTERY);
}

static rbk_name any_counter(dice *d) {
    return ONE_OF(d, RBK_NAME_SHEEN, RBK_NAME_SHEEN, RBK_NAME_HAUNT, RBK_NAME_OMEN);
}

static uint16_t any_zone(dice *d) {
    return one_in(d, 2) ? ONE_OF(d, RBK_ZONE_FIELD, RBK_ZONE_GRAVEYARD)
                        : (uint16_t)(1 + roll(d, RBK_ZONE_OUTSIDE));
}

static int32_t any_amount(dice *d) {
    return one_in(d, 16) ? RBK_MASTERY_MAX_AMOUNT : (int32_t)roll(d, 5);
}

static uint16_t any_flags(dice *d, uint32_t bits, uint32_t odds) {
    uint16_t flags = 0;
    while (one_in(d, odds))
        flags |= 1U << roll(d, bits);
    return flags;
}

static uint16_t any_action_kind(dice *d) {
    if (one_in(d, 2))
        return ONE_OF(d, RBK_EVENT_MOVE, RBK_EVENT_MOVE, RBK_EVENT_DAMAGE, RBK_EVENT_ADD_COUNTERS,
                      RBK_EVENT_ATTACK, RBK_EVENT_COMBAT_DAMAGE, RBK_EVENT_END_PHASE);
    uint16_t kind = (uint16_t)(1 + roll(d, RBK_EVENT_CUSTOM));
    return kind == RBK_EVENT_LOSE && !one_in(d, 8) ? RBK_EVENT_END_COMBAT : kind;
}

static rbk_event any_action(const rbk_mastery *table, dice *d) {
    rbk_event action = {.size = sizeof action, .kind = any_action_kind(d)};
    bool is_counting =
        action.kind >= RBK_EVENT_ADD_COUNTERS && action.kind <= RBK_EVENT_MOVE_COUNTERS;
    action.player = one_in(d, 8) ? 0 : any_player(table, d);
    action.card = is_counting && one_in(d, 2) ? 0 : any_card(table, d);
    action.source = one_in(d, 2) ? any_card(table, d) : 0;
    action.target = is_counting && one_in(d, 2) ? 0 : any_card(table, d);
    action.entry = any_entry(table, d);
    action.amount = any_amount(d);
    action.flags = any_flags(d, 14, 3);
    action.counter = is_counting || one_in(d, 4) ? any_counter(d) : 0;
    action.to = any_zone(d);
    if (action.kind == RBK_EVENT_MOVE && one_in(d, 2))
        action.card = card_in(table, d, ONE_OF(d, RBK_ZONE_HAND, RBK_ZONE_DECK, RBK_ZONE_OUTSIDE));
    if (action.kind == RBK_EVENT_RETALIATE)
        rbk_mastery_list_defenders(table, &action.card, 1, NULL);
    if (action.kind == RBK_EVENT_LEVEL_UP)
        action.card = card_in(table, d, RBK_ZONE_MATERIAL);
    if (action.kind == RBK_EVENT_MOVE_ALL)
        action.from = ONE_OF(d, RBK_ZONE_GRAVEYARD, RBK_ZONE_HAND, RBK_ZONE_BANISHMENT);
    if (action.kind == RBK_EVENT_GAIN_MASTERY || one_in(d, 16))
        action.mastery = any_mastery(table, d);
    if (action.kind == RBK_EVENT_DRAW || action.kind == RBK_EVENT_MILL)
        action.amount %= 5;
    return action;
}

static rbk_ability any_new_ability(const rbk_mastery *table, dice *d) {
    rbk_ability ability = {.size = sizeof ability};
    ability.kind = one_in(d, 2)   ? RBK_ABILITY_TRIGGERED
                   : one_in(d, 2) ? (uint16_t)(RBK_ABILITY_STATIC + roll(d, 6))
                                  : (uint16_t)(RBK_ABILITY_FORBID + roll(d, 7));
    if (ability.kind == RBK_ABILITY_TRIGGERED || ability.kind >= RBK_ABILITY_REPEAT)
        ability.event = any_action_kind(d);
    if (ability.event && ability.kind < RBK_ABILITY_FORBID && one_in(d, 2))
        ability.event = (uint16_t)(RBK_EVENT_ENTER + roll(d, 5));
    if (ability.kind == RBK_ABILITY_PREVENT || ability.kind == RBK_ABILITY_SHIELD)
        ability.event = RBK_EVENT_DAMAGE;
    if (ability.kind == RBK_ABILITY_REDIRECT)
        ability.event = ONE_OF(d, RBK_EVENT_MOVE, RBK_EVENT_DRAW);
    ability.holder = one_in(d, 4) ? 0 : any_card(table, d);
    ability.controller = any_player(table, d);
    ability.amount = any_amount(d);
    ability.flags = any_flags(d, 9, 3);
    ability.duration = (uint16_t)roll(d, 4);
    ability.subject = (uint16_t)roll(d, 4);
    ability.agent = one_in(d, 4) ? (uint16_t)roll(d, 4) : 0;
    ability.destination = any_zone(d);
    ability.modes = one_in(d, 8) ? 2 : 0;
    ability.needs_bonus = one_in(d, 8) ? RBK_NAME_MERLIN : 0;
    ability.zone = one_in(d, 8) ? RBK_ZONE_GRAVEYARD : 0;
    if (d->is_discreet)
        return ability;
    ability.card = one_in(d, 6) ? any_card(table, d) : 0;
    ability.type = one_in(d, 6) ? ONE_OF(d, RBK_NAME_ALLY, RBK_NAME_SPECTER) : 0;
    ability.card_counter = one_in(d, 8) ? any_counter(d) : 0;
    ability.zone = one_in(d, 8) ? (uint16_t)roll(d, RBK_ZONE_ANY + 1) : ability.zone;
    if (!ability.holder && one_in(d, 8))
        ability.mastery = any_mastery(table, d);
    return ability;
}

/* A token laid out among hidden cards would give its place away by ceasing. */
static void keep_discreet(const dice *d, rbk_card *card) {
    if (d->is_discreet && card->zone != RBK_ZONE_FIELD && card->zone != RBK_ZONE_OUTSIDE)
        card->flags &= ~RBK_CARD_TOKEN;
}

static rbk_card any_new_card(const rbk_mastery *table, dice *d, uint16_t zone) {
    rbk_card card = {.size = sizeof card, .zone = zone, .types = {RBK_NAME_ALLY}};
    card.owner = any_player(table, d);
    card.name = rbk_mastery_find_name(table, "Extra");
    card.subtypes[0] = one_in(d, 2) ? RBK_NAME_SPECTER : 0;
    card.power = (int32_t)roll(d, 4);
    card.life = (int32_t)roll(d, 4);
    card.flags = any_flags(d, 4, 6);
    keep_discreet(d, &card);
    return card;
}

static rbk_status lay_out(rbk_mastery *table, dice *d, rbk_error *error) {
    rbk_card card = any_new_card(table, d, any_zone(d));
    rbk_player player = {.size = sizeof player};
    uint32_t id = any_card(table, d), who = any_player(table, d);
    switch (roll(d, 8)) {
    case 0: return rbk_mastery_add_card(table, &card, NULL, error);
    case 1:
        rbk_mastery_get_card(table, id, &card);
        card.zone = one_in(d, 2) ? card.zone : any_zone(d);
        card.controller = (uint16_t)who;
        card.damage = (int32_t)roll(d, 3);
        card.flags ^= any_flags(d, 4, 3);
        keep_discreet(d, &card);
        return rbk_mastery_set_card(table, &card, error);
    case 2: {
        rbk_name counter = any_counter(d);
        return rbk_mastery_set_counters(table, RBK_ON_CARD, id, counter, any_amount(d), error);
    }
    case 3:
        player.mastery = any_mastery(table, d);
        return rbk_mastery_set_player(table, who, &player, error);
    case 4: return rbk_mastery_remove_ability(table, any_ability(table, d), error);
    case 5:
        return rbk_mastery_shuffle(table, who, roll(d, 200) + (d->is_contrary && who == 2), error);
    default: {
        rbk_ability ability = any_new_ability(table, d);
        return rbk_mastery_add_ability(table, &ability, NULL, error);
    }
    }
}

static rbk_status use_stack(rbk_mastery *table, dice *d, rbk_error *error) {
    rbk_entry entry = {.size = sizeof entry, .kind = (uint16_t)(1 + roll(d, RBK_ENTRY_EFFECT))};
    entry.source =
        entry.kind == RBK_ENTRY_CARD ? card_in(table, d, RBK_ZONE_HAND) : any_card(table, d);
    entry.controller = one_in(d, 2) ? any_player(table, d) : 0;
    entry.ability = any_ability(table, d);
    entry.flags = any_flags(d, 5, 4);
    if (one_in(d, 8))
        return rbk_mastery_drop_entry(table, any_entry(table, d), error);
    return entry.kind == RBK_ENTRY_EFFECT ? rbk_mastery_begin_resolution(table, &entry, error)
                                          : rbk_mastery_push(table, &entry, NULL, error);
}

static rbk_status ask(rbk_mastery *table, dice *d, rbk_error *error) {
    rbk_decision question = {.size = sizeof question, .kind = (uint16_t)(1 + roll(d, 9))};
    uint32_t options[2] = {RBK_NORTH, RBK_EAST};
    question.player = any_player(table, d);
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
    action.amount = one_in(d, 2) ? any_amount(d) % 5 : action.amount;
    action.to = one_in(d, 4) ? any_zone(d) : action.to;
    action.flags |= one_in(d, 4) ? RBK_FLAG_FAILED : 0;
    return rbk_mastery_reply(table, one_in(d, 4) ? NULL : &action, error);
}

static rbk_status meddle(rbk_mastery *table, dice *d, rbk_error *error) {
    bool is_guest = state_of(table).flags & RBK_MASTERY_GUEST;
    uint32_t choice = roll(d, is_guest ? 24 : 16), taken;
    if (choice < 4)
        return lay_out(table, d, error);
    if (choice < 6)
        return use_stack(table, d, error);
    if (choice == 6)
        return ask(table, d, error);
    if (choice >= 20)
        return rbk_mastery_resolve(table, any_entry(table, d), error);
    if (choice >= 16)
        return rbk_mastery_take_trigger(table, &taken, error);
    rbk_event action = any_action(table, d);
    return (is_guest && choice > 8 ? rbk_mastery_report : rbk_mastery_act)(table, &action, error);
}

rbk_status call_at_random(rbk_mastery *table, dice *d, rbk_error *error) {
    rbk_stop stop = {.size = sizeof stop};
    rbk_mastery_get_stop(table, &stop);
    if (one_in(d, 6))
        return meddle(table, d, error);
    switch (one_in(d, 32) ? 1 + roll(d, RBK_STOP_GAME_OVER) : stop.kind) {
    case RBK_STOP_IDLE: return meddle(table, d, error);
    case RBK_STOP_DECISION: return answer(table, d, error);
    case RBK_STOP_RESOLVE:
        return one_in(d, 2) ? meddle(table, d, error) : rbk_mastery_end_resolution(table, error);
    case RBK_STOP_CONFIRM: return rbk_mastery_confirm(table, (int32_t)roll(d, 2), error);
    case RBK_STOP_TARGET: return rbk_mastery_set_target(table, any_card(table, d), error);
    case RBK_STOP_REPLACE:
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
                             .zone = i ? RBK_ZONE_MATERIAL : RBK_ZONE_FIELD};
        rbk_mastery_add_card(table, &champion, NULL, NULL);
    }
    for (uint32_t i = 0; i < 24; i++) {
        rbk_card card = any_new_card(table, d,
                                     i < 14   ? RBK_ZONE_DECK
                                     : i < 17 ? RBK_ZONE_HAND
                                              : any_zone(d));
        card.owner = number;
        rbk_mastery_add_card(table, &card, NULL, NULL);
    }
}

rbk_mastery *deal_table(dice *d, const rbk_allocator *allocator) {
    rbk_mastery_options options = {.size = sizeof options};
    rbk_mastery *table;
    options.players = one_in(d, 3) ? 3 + roll(d, 2) : 2;
    options.flags = roll(d, 4) * RBK_MASTERY_MAY_2026;
    options.flags |= one_in(d, 5) ? RBK_MASTERY_GUEST : 0;
    if (rbk_mastery_new(&options, allocator, &table, NULL) != RBK_OK)
        abort();
    intern(table, "Extra");
    rbk_definition own = {
        .size = sizeof own, .name = intern(table, OWN_MASTERY), .direction = RBK_WEST};
    rbk_ability activated = {
        .size = sizeof activated, .kind = RBK_ABILITY_ACTIVATED, .mastery = own.name};
    rbk_mastery_define(table, &own, NULL);
    rbk_mastery_add_ability(table, &activated, NULL, NULL);
    for (uint32_t number = 1; number <= options.players; number++)
        seat_player(table, d, (uint16_t)number);
    for (uint32_t i = roll(d, 12); i > 0; i--) {
        rbk_ability ability = any_new_ability(table, d);
        rbk_mastery_add_ability(table, &ability, NULL, NULL);
    }
    return table;
}
