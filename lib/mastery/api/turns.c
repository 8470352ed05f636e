/* The calls that say where the turn is, and conceding. */
#include "mastery/api/calls.h"
#include "mastery/rules/phases.h"
#include "mastery/state/decisions.h"
#include "mastery/state/log.h"

const char *rbk_phase_key(int32_t phase) {
    return key_of(rbki_phase_keys, phase);
}

rbk_status rbk_mastery_get_turn(const rbk_mastery *table, rbk_turn *turn) {
    if (!table)
        return RBK_INVALID_ARGUMENT;
    rbk_turn ours = {.phase = current_phase(table),
                     .next_phase = rbki_next_phase(table),
                     .next_player = rbki_next_turn_player(table),
                     .is_distorted = table->turn.is_distorted};
    return rbki_sized_write(turn, &ours, sizeof ours);
}

rbk_status rbk_mastery_concede(rbk_mastery *table, uint32_t player, rbk_error *error) {
    TRY(rbki_check_live(table, error));
    if (!is_player(table, player))
        return FAIL_PLAYER(error, player);
    if (!is_playing(table, player))
        return FAIL_LOST(error, player);
    if (is_guest(table))
        return FAIL(error, RBK_ILLEGAL_ACTION, "guest",
                    "a guest's host ends the game, and reports a loss");
    TRY(rbki_make_room(table, error));
    TRY(rbki_reserve(table, ANSWER, table->decision.least, error));
    player_of(table, player)->info.has_lost = true;
    table->must_check_all = table->must_review_all = true;
    table->are_checks_due = true;
    rbki_note(
        table,
        &(rbk_event){.kind = RBK_EVENT_LOSE, .player = (uint16_t)player, .cause = RBK_CAUSE_HOST});
    if (rbki_count_playing(table) <= 1) {
        rbki_close_decision(table);
        return rbki_remove_loser(table, (uint16_t)player);
    }
    /* A loser gives the default answer. Their cards leave before anyone next has Opportunity. */
    if (table->decision.kind == RBK_DECISION_OPPORTUNITY || table->stop.kind == RBK_STOP_IDLE)
        rbki_close_decision(table);
    else if (table->decision.kind && table->decision.player == player)
        rbki_post_decision(table, table->decision);
    return RBK_OK;
}
