/* The calls that say where the turn is. */
#include "mastery/api/calls.h"
#include "mastery/rules/phases.h"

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
