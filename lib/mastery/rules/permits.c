#include "mastery/rules/permits.h"

#include "mastery/rules/activity.h"
#include "mastery/rules/foresight.h"
#include "mastery/rules/funds.h"
#include "mastery/rules/stats.h"

static void take_if_cheaper(struct inquiry *ask, struct ability *permit, const struct card *card,
                            uint32_t player, struct permission *best) {
    const struct ability_data *info = &permit->info;
    if (info->kind != RBK_ABILITY_PERMIT || is_used_up(ask->table, permit))
        return;
    struct actor actor = rbki_actor_for(ask, permit, card->info.id, false);
    if (actor.controller != player || !rbki_covers(ask, permit, actor, card, false))
        return;
    int32_t cost = info->stats & RBK_STAT_COST ? rbki_amount_of(ask, permit, actor, card, NULL)
                                               : rbki_stat(ask, card, RBK_STAT_COST).value;
    begin_borrowing(ask, card, player);
    int32_t price =
        wording_of(ask->table, info->statement) & SAYS_FREE ? 0 : rbki_price(ask, card, cost);
    end_borrowing(ask);
    if (!best->is_given || price < best->price)
        *best = (struct permission){true, permit, price};
}

bool rbki_is_play_forbidden(struct inquiry *ask, const struct card *card, uint32_t player,
                            uint16_t kind) {
    rbk_event event = {.kind = kind,
                       .card = card->info.id,
                       .player = (uint16_t)player,
                       .from = card->info.zone,
                       .to = RBK_ZONE_STACK};
    begin_borrowing(ask, card, player);
    bool is_banned = is_forbidden(ask, &event);
    event.kind = RBK_EVENT_PLAY;
    is_banned = is_banned || is_forbidden(ask, &event);
    end_borrowing(ask);
    if (is_banned)
        return true;
    /* A card that cannot leave its zone cannot be played from there. */
    event.kind = RBK_EVENT_MOVE;
    event.player = card->info.controller;
    return is_forbidden(ask, &event);
}

struct permission rbki_permission(struct inquiry *ask, const struct card *card, uint32_t player) {
    const rbk_mastery *table = ask->table;
    uint32_t zone = card->info.zone;
    struct permission best = {0};
    if (card->info.owner == player &&
        (zone == RBK_ZONE_HAND || zone == RBK_ZONE_MATERIAL || is_unbestowed(card)))
        best = (struct permission){true, NULL, rbki_stat(ask, card, RBK_STAT_PRICE).value};
    FOR_EACH_COST_RULE(permit, table, card, IS_PERMIT)
        take_if_cheaper(ask, (struct ability *)permit, card, player, &best);
    return best;
}
