#include "mastery/actions/leaving.h"
#include "mastery/actions/abilities.h"
#include "mastery/actions/families.h"
#include "mastery/state/entries.h"

rbk_status rbki_reserve_for_leaving(rbk_mastery *table, const rbk_event *move) {
    uint16_t player = whose_champion(table, move);
    if (player)
        TRY(rbki_reserve(table, QUEUE, zone_of(table, player, RBK_ZONE_LINEAGE)->count, NULL));
    return move->flags & RBK_FLAG_SUPPRESSED ? rbki_make_room_for_abilities(table, 1, 0, NULL)
                                             : RBK_OK;
}

void rbki_scatter_lineage(rbk_mastery *table, uint16_t player) {
    FOR_EACH_CARD(card, table, player, RBK_ZONE_LINEAGE)
        rbki_enqueue_move(table, card, RBK_ZONE_GRAVEYARD, card->previous ? ACTION_JOINED : 0);
}

static uint16_t suppressor_of(const rbk_mastery *table, const rbk_event *move) {
    const struct card *source = find_card(table, move->source);
    if (is_resolving(table))
        return table->resolving.info.controller;
    return source ? source->info.controller : table->state.turn_player;
}

void rbki_await_return(rbk_mastery *table, const rbk_event *move) {
    const struct card *card = find_in(table, move->card, RBK_ZONE_BANISHMENT);
    if (!card || card->info.flags & RBK_CARD_TOKEN || is_guest(table))
        return;
    struct ability_data trigger = {.kind = RBK_ABILITY_TRIGGERED,
                                   .event = RBK_EVENT_END_PHASE,
                                   .label = RBK_NAME_END_OF_SUPPRESSION,
                                   .flags = RBK_ABILITY_FLAG_ONCE,
                                   .source = card->info.id,
                                   .controller = (uint8_t)suppressor_of(table, move),
                                   .zone = RBK_ZONE_FIELD};
    rbki_add_ability(table, &trigger, (struct nodes){0});
}
