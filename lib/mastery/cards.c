#include "mastery/cards.h"

#include "core/random.h"
#include "core/sized.h"
#include "mastery/log.h"
#include "mastery/masteries.h"
#include "mastery/schema.h"

bool rbki_has_trait(const struct card *card, uint32_t trait) {
    bool found = card->info.element == trait;
    for (size_t i = 0; i < COUNT_OF(card->info.types); i++)
        found |= card->info.types[i] == trait;
    for (size_t i = 0; i < COUNT_OF(card->info.subtypes); i++)
        found |= card->info.subtypes[i] == trait;
    return found && trait;
}

static rbk_status read_card(rbk_mastery *table, rbk_card *ours, const rbk_card *theirs,
                            rbk_error *error) {
    TRY(rbki_begin_change(table, error));
    TRY(rbki_read_input(table, &rbki_card_schema, ours, theirs, error));
    TRY(rbki_check_not_mastery(table, ours->name, error));
    if (!ours->owner)
        return FAIL(error, RBK_INVALID_ARGUMENT, "missing-field", "a card needs an owner");
    if (!ours->zone)
        ours->zone = RBK_ZONE_DECK;
    if (ours->zone != RBK_ZONE_FIELD)
        ours->damage = 0;
    if (ours->zone != RBK_ZONE_FIELD || !ours->controller)
        ours->controller = ours->owner;
    return RBK_OK;
}

/* The card is already in the zone that `wanted` names. */
static void lay_out(rbk_mastery *table, struct card *card, rbk_card wanted) {
    uint16_t controller = wanted.controller;
    int32_t damage = wanted.damage;
    wanted.alias = card->info.alias;
    wanted.controller = card->info.controller;
    card->info = wanted;
    rbki_set_damage(table, card, damage);
    bool is_champion = card_is(card, RBK_NAME_CHAMPION) ||
                       player_of(table, wanted.owner)->info.champion == wanted.id;
    if (wanted.zone == RBK_ZONE_FIELD && is_champion)
        rbki_crown(table, card);
    else
        rbki_set_controller(table, card, controller);
}

rbk_status rbk_mastery_add_card(rbk_mastery *table, const rbk_card *card, uint32_t *id,
                                rbk_error *error) {
    rbk_card wanted;
    TRY(read_card(table, &wanted, card, error));
    if (COUNT(table, CARDS) == RBK_MASTERY_MAX_CARDS || table->last_card == LAST_ID)
        return FAIL_LIMIT(error, "cards", RBK_MASTERY_MAX_CARDS);
    TRY(rbki_reserve(table, CARDS, 1, error));
    wanted.id = ++table->last_card;
    wanted.alias = next_id(&table->clock);
    struct card *added = APPEND(struct card, table, CARDS);
    *added = (struct card){.info = wanted};
    rbki_link_card(table, added, false);
    lay_out(table, added, wanted);
    if (id)
        *id = wanted.id;
    return rbki_end_change(table);
}

rbk_status rbk_mastery_set_card(rbk_mastery *table, const rbk_card *card, rbk_error *error) {
    rbk_card wanted;
    TRY(read_card(table, &wanted, card, error));
    struct card *changed = find_card(table, wanted.id);
    if (!changed)
        return FAIL_STALE(error, "card", wanted.id);
    if (wanted.owner != changed->info.owner)
        return FAIL_ABOUT(error, RBK_ILLEGAL_ACTION, wanted.id, "new-owner",
                          "a card's owner never changes");
    if (wanted.zone != changed->info.zone) {
        struct player *owner = player_of(table, wanted.owner);
        if (owner->info.champion == wanted.id)
            owner->needs_champion = false;
        /* Face down for now, so that it is crowned only for the types that it is given. */
        rbki_move_card(table, changed, (struct stance){(uint8_t)wanted.zone, 0, true}, false);
        changed->info.flags = 0;
        rbki_settle_card(table, changed);
    }
    lay_out(table, changed, wanted);
    return rbki_end_change(table);
}

rbk_status rbk_mastery_get_card(const rbk_mastery *table, uint32_t id, rbk_card *card) {
    if (!table)
        return RBK_INVALID_ARGUMENT;
    const struct card *found = find_card(table, id);
    return found ? rbki_sized_write(card, &found->info, sizeof *card) : RBK_STALE;
}

int32_t rbk_mastery_card_is(const rbk_mastery *table, uint32_t card, uint32_t trait) {
    const struct card *found = table ? find_card(table, card) : NULL;
    return found && card_is(found, trait);
}

uint32_t rbk_mastery_find_card(const rbk_mastery *table, uint32_t viewer, uint32_t alias) {
    if (!table || viewer > table->state.players)
        return 0;
    for (uint32_t i = 0; i < COUNT(table, CARDS); i++) {
        const struct card *card = &ITEMS(struct card, table, CARDS)[i];
        if (card->info.alias == alias && rbki_sight(card).sees_card >> viewer & 1)
            return card->info.id;
    }
    return 0;
}

uint32_t rbk_mastery_count_cards(const rbk_mastery *table, uint32_t player, uint32_t zone) {
    return is_player(table, player) && is_zone(zone) ? zone_of(table, player, zone)->count : 0;
}

rbk_status rbk_mastery_list_cards(const rbk_mastery *table, uint32_t player, uint32_t zone,
                                  uint32_t *buffer, size_t capacity, size_t *count) {
    if (!is_player(table, player) || !is_zone(zone))
        return RBK_INVALID_ARGUMENT;
    if (is_zone_hidden(table, player, zone))
        return RBK_SECRET;
    struct list list = list_to(buffer, capacity);
    FOR_EACH_CARD(card, table, player, zone)
        list_add(&list, card->info.id);
    return rbki_finish_list(&list, count);
}

rbk_status rbk_mastery_shuffle(rbk_mastery *table, uint32_t player, uint64_t seed,
                               rbk_error *error) {
    TRY(rbki_begin_change(table, error));
    if (!is_player(table, player))
        return FAIL_PLAYER(error, player);
    TRY(rbki_check_no_actions(table, error));
    struct zone *deck = zone_of(table, player, RBK_ZONE_DECK);
    TRY(rbki_reserve(table, SCRATCH, deck->count, error));

    /* Fisher and Yates's shuffle, inside out. */
    uint64_t *order = ITEMS(uint64_t, table, SCRATCH);
    uint32_t count = 0;
    FOR_EACH_CARD(card, table, player, RBK_ZONE_DECK) {
        uint32_t place = random_below(&seed, count + 1);
        order[count] = card->info.id;
        order[count++] = order[place];
        order[place] = card->info.id;
    }
    *deck = (struct zone){0};
    for (uint32_t i = 0; i < count; i++)
        rbki_link_card(table, find_card(table, (uint32_t)order[i]), false);

    rbk_event shuffled = {.kind = RBK_EVENT_SHUFFLE, .player = (uint16_t)player};
    rbki_blame_host(table, &shuffled);
    rbki_emit(table, &shuffled);
    return rbki_end_change(table);
}
