/* Which phase it is, and which phase and whose turn come next. */
#ifndef RBKI_MASTERY_PHASES_H
#define RBKI_MASTERY_PHASES_H

#include "mastery/state/table.h"

static inline uint16_t current_phase(const rbk_mastery *table) {
    return table->turn.phase ? table->turn.phase : RBK_PHASE_MAIN;
}

/* The RBK_PHASE_ that a label names, which is RBK_PHASE_OTHER for one of the host's own. */
uint8_t rbki_phase_called(const rbk_mastery *table, rbk_name label);

/* The phase that an action or event is about. */
static inline uint8_t phase_about(const rbk_mastery *table, const rbk_event *event) {
    return event->kind == RBK_EVENT_END_PHASE ? RBK_PHASE_END
                                              : rbki_phase_called(table, event->label);
}

/* Gives 0 after the end phase. */
uint16_t rbki_next_phase(const rbk_mastery *table);

/* The first player in turn order who is owed an extra turn, or else the next regular one. */
uint16_t rbki_next_turn_player(const rbk_mastery *table);

/* Gives 0 if the table has yet to meet that name. */
static inline rbk_name name_of_phase(const rbk_mastery *table, uint32_t phase) {
    return table->words[WORD_WAKE_UP + phase - RBK_PHASE_WAKE_UP];
}

#endif
