/* State checks. What they find is queued as simultaneous actions, so it can be replaced. */
#include "mastery/actions.h"
#include "mastery/cards.h"
#include "mastery/log.h"
#include "mastery/masteries.h"
#include "mastery/stack.h"
#include "mastery/steps.h"

static bool is_doomed(const struct card *card) {
    return has_lethal_damage(card) && !is_face_down(card) &&
           !(card->info.flags & RBK_CARD_IMMORTAL);
}

static uint16_t cause_of_loss(const rbk_mastery *table, const struct player *player) {
    const struct card *champion = find_card(table, player->info.champion);
    if (player->drew_from_nothing)
        return RBK_CAUSE_EMPTY_DECK;
    if (champion)
        return is_doomed(champion) ? RBK_CAUSE_LETHAL_DAMAGE : 0;
    return player->needs_champion ? RBK_CAUSE_NO_CHAMPION : 0;
}

rbk_status rbki_check_state(rbk_mastery *table) {
    size_t most = table->state.players;
    for (uint32_t i = 0; i < COUNT(table, WOUNDED); i++)
        most += is_doomed(find_card(table, ITEMS(uint32_t, table, WOUNDED)[i]));
    TRY(rbki_reserve(table, QUEUE, most, NULL));

    for (uint32_t i = table->stacked; table->was_unit_hit && i < COUNT(table, ENTRIES); i++)
        entry_at(table, i)->marks |= ENTRY_EARLY;
    table->are_checks_due = table->was_unit_hit = false;

    for (uint16_t number = 1; number <= table->state.players; number++) {
        struct player *player = player_of(table, number);
        rbk_event loss = {
            .kind = RBK_EVENT_LOSE, .player = number, .cause = cause_of_loss(table, player)};
        player->drew_from_nothing = false;
        struct card *champion = find_card(table, player->info.champion);
        if (loss.cause == RBK_CAUSE_LETHAL_DAMAGE && champion) {
            loss.card = champion->info.id;
            loss.source = champion->killer;
        }
        if (loss.cause && !player->info.has_lost)
            rbki_enqueue(table, &loss, ACTION_JOINED);
    }
    rbki_prune_wounded(table);
    for (uint32_t i = 0; i < COUNT(table, WOUNDED); i++) {
        struct card *card = find_card(table, ITEMS(uint32_t, table, WOUNDED)[i]);
        if (is_doomed(card) && player_of(table, card->info.owner)->info.champion != card->info.id)
            rbki_enqueue(table,
                         &(rbk_event){.kind = RBK_EVENT_MOVE,
                                      .card = card->info.id,
                                      .to = RBK_ZONE_GRAVEYARD,
                                      .source = card->killer,
                                      .flags = card->killer ? RBK_FLAG_COMBAT : 0,
                                      .cause = RBK_CAUSE_LETHAL_DAMAGE},
                         ACTION_JOINED);
        card->killer = 0;
    }
    return RBK_OK;
}

uint16_t rbki_find_loser(const rbk_mastery *table) {
    for (uint16_t number = 1; number <= table->state.players; number++)
        if (player_of(table, number)->info.has_lost && !player_of(table, number)->has_left)
            return number;
    return 0;
}

static void end_game(rbk_mastery *table) {
    uint16_t winner = rbki_count_playing(table) ? rbki_playing_from(table, 1) : 0;
    table->state.is_over = true;
    table->state.winner = winner;
    table->stop = (rbk_stop){.kind = RBK_STOP_GAME_OVER, .player = winner};
    rbki_emit(table, &(rbk_event){
                         .kind = RBK_EVENT_GAME_OVER, .player = winner, .cause = RBK_CAUSE_RULES});
}

/* A loser's cards leave without dying, so nothing is logged and nothing triggers. */
static void remove_cards(rbk_mastery *table, uint16_t loser) {
    for (uint32_t i = 0; i < COUNT(table, CARDS); i++) {
        struct card *card = &ITEMS(struct card, table, CARDS)[i];
        if (card->info.owner == loser) {
            rbki_move_card(table, card, (struct stance){.zone = RBK_ZONE_GONE}, false);
            rbki_settle_card(table, card);
        } else if (card->info.controller == loser) {
            rbki_set_controller(table, card, card->info.owner);
        }
    }
}

rbk_status rbki_remove_loser(rbk_mastery *table, uint16_t loser) {
    if (rbki_count_playing(table) <= 1) {
        end_game(table);
        return RBK_OK;
    }
    for (uint32_t i = COUNT(table, ENTRIES); i-- > 0;) {
        if (entry_at(table, i)->info.controller == loser) {
            rbki_drop(table, entry_at(table, i), RBK_CAUSE_RULES);
            return RBK_OK;
        }
    }
    remove_cards(table, loser);
    rbki_set_mastery(table, loser, 0);
    player_of(table, loser)->has_left = true;
    table->passes = 0;
    return RBK_OK;
}
