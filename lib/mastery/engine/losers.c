/* What follows when a player has lost: the end of the game, or their leaving one that goes on. */
#include "mastery/actions/families.h"
#include "mastery/engine/engine.h"
#include "mastery/state/masteries.h"
#include "mastery/state/moves.h"

/* No replacement effect can stop a loser's card from leaving, so the move is not queued. */
static void send(rbk_mastery *table, const struct card *card, uint16_t zone) {
    rbki_carry_out_move(table, &(rbk_event){.kind = RBK_EVENT_MOVE,
                                            .card = card->info.id,
                                            .to = zone,
                                            .cause = RBK_CAUSE_RULES});
}

/* Objects leave the field without dying, for others' abilities to see. The rest go unannounced. */
static void remove_card(rbk_mastery *table, struct card *card, uint16_t loser) {
    bool is_object = card->info.zone == RBK_ZONE_FIELD;
    if (card->info.owner != loser) {
        if (card->info.controller == loser && (is_object || card->info.zone == RBK_ZONE_STACK))
            rbki_set_controller(table, card, card->info.owner);
        else if (card->info.controller == loser)
            send(table, card, RBK_ZONE_GRAVEYARD);
    } else if (is_object) {
        send(table, card, RBK_ZONE_GONE);
    } else if (card->info.zone != RBK_ZONE_GONE &&
               !(card->info.zone == RBK_ZONE_STACK && has_stacked_activation(table, card))) {
        rbki_move_card(table, card, (struct position){.zone = RBK_ZONE_GONE}, false);
        rbki_settle_card(table, card);
    }
}

rbk_status rbki_remove_loser(rbk_mastery *table, uint16_t loser) {
    if (rbki_count_playing(table) <= 1) {
        uint16_t winner = rbki_count_playing(table) ? rbki_playing_from(table, 1) : 0;
        table->state.is_over = true;
        table->state.winner = winner;
        table->stop = (rbk_stop){.kind = RBK_STOP_GAME_OVER, .player = winner};
        rbki_note(
            table,
            &(rbk_event){.kind = RBK_EVENT_GAME_OVER, .player = winner, .cause = RBK_CAUSE_RULES});
        return RBK_OK;
    }

    size_t more[POOL_COUNT] = {0};
    FOR_EACH_CARD_IN(card, table, ALL_ZONES)
        more[LOG] += card->info.owner != card->info.controller ||
                     (card->info.owner == loser && card->info.zone == RBK_ZONE_FIELD);
    more[UNMATCHED] = more[LOG];
    TRY(rbki_reserve_all(table, more, NULL));
    for (uint32_t i = 0; i < COUNT(table, CARDS); i++)
        if (ITEMS(struct card, table, CARDS)[i].info.zone)
            remove_card(table, &ITEMS(struct card, table, CARDS)[i], loser);
    rbki_set_mastery(table, loser, 0);
    player_of(table, loser)->has_left = true;
    table->are_checks_due = true;
    table->passes = 0;
    return RBK_OK;
}
