/* The calls that lay out and read cards, with their stats and counters. */
#include "mastery/actions/families.h"
#include "mastery/api/calls.h"
#include "mastery/rules/activity.h"
#include "mastery/rules/stats.h"
#include "mastery/state/counters.h"
#include "mastery/state/durability.h"
#include "mastery/state/moves.h"

rbk_status rbki_read_card(rbk_mastery *table, rbk_card *ours, const rbk_card *theirs,
                          rbk_error *error) {
    TRY(rbki_begin_change(table, error));
    TRY(rbki_read_input(table, &rbki_card_schema, ours, theirs, error));
    TRY(rbki_check_not_mastery(table, ours->name, error));
    if (!ours->owner)
        return FAIL(error, RBK_INVALID_ARGUMENT, "missing-field", "a card needs an owner");
    if (!ours->zone)
        ours->zone = RBK_ZONE_DECK;
    if (!is_zone(ours->zone))
        return FAIL(error, RBK_INVALID_ARGUMENT, "out-of-range", "the field 'zone' cannot be %d",
                    ours->zone);
    if (ours->zone != RBK_ZONE_FIELD)
        ours->damage = 0;
    /* What a player who has lost would control is back with its owner. */
    if (!is_playing(table, ours->controller) || !can_be_anothers(ours->zone))
        ours->controller = ours->owner;
    return RBK_OK;
}

rbk_status rbk_mastery_add_card(rbk_mastery *table, const rbk_card *card, uint32_t *id,
                                rbk_error *error) {
    rbk_card wanted;
    TRY(rbki_read_card(table, &wanted, card, error));
    TRY(rbki_make_room_for_card(table, error));
    TRY(rbki_name_durability(table, &wanted, error));
    uint32_t added = rbki_add_card(table, &wanted)->info.id;
    if (id)
        *id = added;
    return rbki_end_laying_out(table);
}

rbk_status rbk_mastery_set_card(rbk_mastery *table, const rbk_card *card, rbk_error *error) {
    rbk_card wanted;
    TRY(rbki_read_card(table, &wanted, card, error));
    struct card *changed = find_card(table, wanted.id);
    if (!changed)
        return FAIL_STALE(error, "card", wanted.id);
    /* A caller that was built with a shorter struct cannot have meant to clear the later fields. */
    if (card->size < sizeof wanted)
        memcpy((char *)&wanted + card->size, (char *)&changed->info + card->size,
               sizeof wanted - card->size);
    if (card->size <= offsetof(rbk_card, states) && wanted.zone != changed->info.zone)
        wanted.states = 0;
    if (wanted.owner != changed->info.owner)
        return FAIL_ABOUT(error, RBK_ILLEGAL_ACTION, wanted.id, "new-owner",
                          "a card's owner never changes");
    TRY(rbki_name_durability(table, &wanted, error));
    rbki_set_card(table, find_card(table, wanted.id), wanted);
    return rbki_end_laying_out(table);
}

rbk_status rbk_mastery_get_card(const rbk_mastery *table, uint32_t id, rbk_card *card) {
    const struct card *found = table ? find_card(table, id) : NULL;
    return found ? rbki_sized_write(card, &found->info, sizeof *card) : not_found(table);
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
        if (card->info.alias == alias && card->info.zone &&
            rbki_visibility(card).sees_card >> viewer & 1)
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
    TRY(rbki_shuffle(table, player, seed, error));
    return rbki_end_response(table);
}

rbk_status rbk_mastery_get_stats(const rbk_mastery *table, uint32_t card, rbk_stats *stats) {
    const struct card *found = table ? find_card(table, card) : NULL;
    if (!found)
        return not_found(table);
    struct inquiry *ask = INQUIRY(table);
    rbk_stats now = {0};
    int32_t *values[] = {&now.power, &now.life,    &now.cost,   &now.level,
                         &now.price, &now.reserve, &now.memory, &now.durability};
    /* The set of stats names only those that the caller's struct has room for. */
    size_t room = rbki_sized_is_valid(stats) ? stats->size : 0;
    for (size_t i = 0; i < COUNT_OF(values) && (size_t)((char *)values[i] - (char *)&now) < room;
         i++) {
        struct stat stat = rbki_stat(ask, found, 1U << i);
        *values[i] = stat.value;
        now.stats |= (uint32_t)stat.is_there << i;
    }
    TRY(rbki_unless_limited(ask, RBK_OK, NULL));
    return rbki_sized_write(stats, &now, sizeof now);
}

int32_t rbk_mastery_has_keyword(const rbk_mastery *table, uint32_t card, uint32_t keyword,
                                int32_t *amount) {
    const struct card *found = table ? find_card(table, card) : NULL;
    struct inquiry *ask = INQUIRY(table);
    struct keyword sum = found ? keyword_of(ask, found, keyword) : (struct keyword){0};
    if (amount)
        *amount = ask->limit ? 0 : sum.amount;
    return ask->limit ? -1 : sum.is_there;
}

uint32_t rbk_mastery_linked_object(const rbk_mastery *table, uint32_t card) {
    const struct card *found = table ? find_on_field(table, card) : NULL;
    return found ? found->link : 0;
}

int32_t rbk_mastery_empowerment(const rbk_mastery *table, uint32_t player) {
    return is_player(table, player) ? player_of(table, player)->empowerment : 0;
}

int32_t rbk_mastery_count_counters(const rbk_mastery *table, uint32_t place, uint32_t id,
                                   uint32_t counter) {
    return table ? rbki_count_counters(table, rbki_holder(table, place, id), counter) : 0;
}

rbk_status rbk_mastery_list_counters(const rbk_mastery *table, uint32_t place, uint32_t id,
                                     uint32_t *buffer, size_t capacity, size_t *count) {
    if (!table || place < RBK_ON_CARD || place > RBK_ON_MASTERY_ID)
        return RBK_INVALID_ARGUMENT;
    struct holder holder = rbki_holder(table, place, id);
    struct list list = list_to(buffer, capacity);
    FOR_EACH_COUNTER(counters, table, holder)
        list_add(&list, counters->kind);
    return rbki_finish_list(&list, count);
}

rbk_status rbk_mastery_set_counters(rbk_mastery *table, uint32_t place, uint32_t id,
                                    uint32_t counter, int32_t count, rbk_error *error) {
    TRY(rbki_begin_change(table, error));
    if ((place != RBK_ON_CARD && place != RBK_ON_MASTERY) || !counter || !is_name(table, counter) ||
        count < 0)
        return FAIL(error, RBK_INVALID_ARGUMENT, "out-of-range",
                    "counters need a card or a mastery, a kind, and a count from 0");
    struct holder holder = rbki_holder(table, place, id);
    if (!holder.id && place == RBK_ON_CARD)
        return FAIL_STALE(error, "card", id);
    if (!holder.id)
        return FAIL(error, RBK_STALE, "no-such-mastery", "player %u has no mastery", (unsigned)id);
    int32_t change = count - rbki_count_counters(table, holder, counter);
    if (!rbki_counters_fit(table, holder, counter, change))
        return FAIL_COUNTERS(error);
    rbki_change_counters(table, holder, (rbk_name)counter, change);
    return rbki_end_laying_out(table);
}
