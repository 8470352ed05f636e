/* Loading cards into an object, and their joining the intent when that object is used to attack. */
#include "mastery/actions/families.h"
#include "mastery/state/attack.h"

static rbk_status check_load(const rbk_mastery *table, const rbk_event *action, rbk_error *error) {
    if (!find_on_field(table, action->target))
        return FAIL_OFF_FIELD(error, action->target);
    if (action->target == action->card)
        return FAIL(error, RBK_ILLEGAL_ACTION, "illegal-target", "a card cannot load itself");
    return RBK_OK;
}

static uint16_t obstacle_to_load(const rbk_mastery *table, const rbk_event *action) {
    return find_card(table, action->card)->loaded_into == action->target ? NO_EFFECT : 0;
}

static bool load(rbk_mastery *table, rbk_event *action) {
    struct card *card = find_card(table, action->card), *holder = find_card(table, action->target);
    bool was_loaded = rbki_is_loaded(table, holder);
    rbki_move_as(table, action, action->card, RBK_ZONE_LOADED);
    /* An ephemeral object is banished instead. */
    if (card->info.zone != RBK_ZONE_LOADED)
        return true;
    card->loaded_into = holder->info.id;
    rbki_check_later(table, holder);
    if (!was_loaded)
        rbki_announce(table, &(rbk_event){.kind = RBK_EVENT_BECOME_LOADED,
                                          .card = holder->info.id,
                                          .source = card->info.id,
                                          .player = holder->info.controller,
                                          .cause = action->cause,
                                          .cause_event = action->id});
    return true;
}

const struct action_steps rbki_load = {
    .check = check_load, .obstacle = obstacle_to_load, .happen = load};

rbk_status rbki_reserve_for_loaded_cards(rbk_mastery *table) {
    size_t more[POOL_COUNT] = {0}, cards = 0;
    for (uint32_t player = 1; player <= table->state.players; player++)
        cards += zone_of(table, player, RBK_ZONE_LOADED)->count;
    more[LOG] = more[UNMATCHED] = cards;
    return cards ? rbki_reserve_all(table, more, NULL) : RBK_OK;
}

void rbki_unload_into_intent(rbk_mastery *table, const struct card *attacker) {
    for (uint32_t player = 1; player <= table->state.players; player++) {
        uint32_t next = zone_of(table, player, RBK_ZONE_LOADED)->first;
        for (const struct card *card; (card = find_card(table, next));) {
            const struct card *holder = find_card(table, card->loaded_into);
            next = card->next;
            if (holder && holder->info.controller == attacker->info.controller &&
                (holder == attacker || rbki_is_wielded(table, holder->info.id)))
                rbki_carry_out_move(table, &(rbk_event){.kind = RBK_EVENT_MOVE,
                                                        .card = card->info.id,
                                                        .to = RBK_ZONE_INTENT,
                                                        .player = attacker->info.controller,
                                                        .cause = RBK_CAUSE_COMBAT});
        }
    }
}
