/* The calls that play a card or ability with all its steps, and the questions about that. */
#include "mastery/actions/listing.h"
#include "mastery/actions/plans.h"
#include "mastery/api/calls.h"
#include "mastery/effects/effects.h"
#include "mastery/rules/stats.h"

static rbk_status check_time_to_play(const rbk_mastery *table, uint32_t player, rbk_error *error) {
    TRY(rbki_check_stop_allows_change(table, error));
    if (!is_player(table, player))
        return FAIL_PLAYER(error, player);
    if (is_guest(table))
        return FAIL(error, RBK_ILLEGAL_ACTION, "guest", "a guest's host takes its own costs");
    if (COUNT(table, PLAYS))
        return FAIL(error, RBK_ILLEGAL_ACTION, "busy", "another play is under way; step first");
    return rbki_check_not_resolving(table, error);
}

static struct play play_for(uint32_t player, uint32_t card, uint32_t ability) {
    return (struct play){.card = card, .ability = ability, .player = (uint8_t)player};
}

rbk_status rbk_mastery_play(rbk_mastery *table, uint32_t player, uint32_t card, uint32_t ability,
                            rbk_error *error) {
    TRY(rbki_begin_change(table, error));
    TRY(check_time_to_play(table, player, error));
    TRY(rbki_begin_play(table, play_for(player, card, ability), error));
    return rbki_end_response(table);
}

rbk_status rbk_mastery_check_play(const rbk_mastery *table, uint32_t player, uint32_t card,
                                  uint32_t ability, rbk_error *error) {
    struct play play = play_for(player, card, ability);
    TRY(check_time_to_play(table, player, error));
    return rbki_check_play(INQUIRY(table), &play, error);
}

static void add_pair(void *list, const struct play *play) {
    list_add(list, play->card);
    list_add(list, play->ability);
}

rbk_status rbk_mastery_list_plays(const rbk_mastery *table, uint32_t player, uint32_t *buffer,
                                  size_t capacity, size_t *count) {
    TRY(check_time_to_play(table, player, NULL));
    struct list list = list_to(buffer, capacity);
    struct listing listing = {INQUIRY(table), (uint8_t)player, add_pair, &list};
    rbki_list_card_plays(&listing);
    rbki_list_ability_plays(&listing);
    TRY(rbki_unless_limited(listing.ask, RBK_OK, NULL));
    return rbki_finish_list(&list, count);
}

rbk_status rbk_mastery_get_speed(const rbk_mastery *table, uint32_t card, uint32_t ability,
                                 uint32_t *speed) {
    if (!table || !speed)
        return RBK_INVALID_ARGUMENT;
    const struct ability *activated = find_ability(table, ability);
    const struct card *found = find_card(table, card);
    if (ability ? !activated : !found)
        return RBK_STALE;
    struct inquiry *ask = INQUIRY(table);
    bool is_fast =
        activated ? !(activated->info.flags & RBK_ABILITY_FLAG_SLOW)
                  : rbki_is_fast(ask, found, found->info.controller, rbki_usual_play(table, found));
    TRY(rbki_unless_limited(ask, RBK_OK, NULL));
    *speed = is_fast ? RBK_SPEED_FAST : RBK_SPEED_SLOW;
    return RBK_OK;
}

rbk_status rbk_mastery_get_funds(const rbk_mastery *table, uint32_t player, uint32_t card,
                                 int32_t *reserve, int32_t *memory) {
    if (!is_player(table, player))
        return RBK_INVALID_ARGUMENT;
    struct debt debt = {.player = (uint16_t)player, .card = find_card(table, card)};
    if (card && !debt.card)
        return RBK_STALE;
    struct inquiry *ask = INQUIRY(table);
    int32_t from_hand = rbki_funds(ask, &debt, NULL, MAX_AMOUNT);
    debt.is_memory = true;
    int32_t from_memory = rbki_funds(ask, &debt, NULL, MAX_AMOUNT);
    TRY(rbki_unless_limited(ask, RBK_OK, NULL));
    if (reserve)
        *reserve = from_hand;
    if (memory)
        *memory = from_memory;
    return RBK_OK;
}
