#include "mastery/rules/phases.h"
#include "mastery/state/names.h"

uint8_t rbki_phase_called(const rbk_mastery *table, rbk_name label) {
    uint8_t phase = label ? RBK_PHASE_WAKE_UP : RBK_PHASE_OTHER;
    while (phase < RBK_PHASE_OTHER && label != name_of_phase(table, phase))
        phase++;
    return phase;
}

uint16_t rbki_next_phase(const rbk_mastery *table) {
    const struct turn *turn = &table->turn;
    switch (turn->phase_reached) {
    case RBK_PHASE_WAKE_UP:
        return turn->is_distorted ? RBK_PHASE_RECOLLECTION : RBK_PHASE_MATERIALIZE;
    case RBK_PHASE_MATERIALIZE: return turn->is_past_main ? RBK_PHASE_END : RBK_PHASE_RECOLLECTION;
    case RBK_PHASE_MAIN: return turn->is_distorted ? RBK_PHASE_MATERIALIZE : RBK_PHASE_END;
    case RBK_PHASE_END: return 0;
    default: return turn->phase_reached + 1;
    }
}

uint16_t rbki_next_turn_player(const rbk_mastery *table) {
    for (uint32_t seat = 0; seat < table->state.players; seat++) {
        uint16_t player = in_turn_order(table, seat);
        if (player_of(table, player)->extra_turns && is_playing(table, player))
            return player;
    }
    uint32_t latest =
        table->turn.regular_player ? table->turn.regular_player : table->state.turn_player;
    return rbki_playing_from(table, latest < table->state.players ? latest + 1 : 1);
}
