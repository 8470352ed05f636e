/*
 * The life of an action. It is proposed (actions.c), has its defaults and choices settled and is
 * split into parts (queue.c), meets the replacement effects (replacements.c), and happens
 * (apply.c).
 */
#ifndef RBKI_MASTERY_ACTIONS_H
#define RBKI_MASTERY_ACTIONS_H

#include "mastery/counters.h"

static inline struct action *action_at(const rbk_mastery *table, uint32_t index) {
    return &ITEMS(struct action, table, QUEUE)[index];
}

static inline bool has_failed(const rbk_event *action) {
    return action->flags & RBK_FLAG_FAILED;
}

static inline bool is_destination(uint32_t zone) {
    return zone >= RBK_ZONE_DECK && zone <= RBK_ZONE_OUTSIDE;
}

/* Checks a host's action and queues it. */
rbk_status rbki_propose(rbk_mastery *table, const rbk_event *action, bool is_report,
                        rbk_error *error);

/* Queues an action of the rules' own, for which there is room. */
void rbki_enqueue(rbk_mastery *table, const rbk_event *action, uint16_t marks);

/* Whether an action could happen as things stand. Nothing happens without passing this. */
bool rbki_is_possible(const rbk_mastery *table, const rbk_event *action);

/* The counters of `card`, or for 0 of the action's player's mastery if it is the one meant. */
struct holder rbki_holder_in(const rbk_mastery *table, const rbk_event *action, uint32_t card);

/* The flags that describe a change of direction. */
uint32_t rbki_turn_flags(uint32_t from, uint32_t to);
enum {
    TURN_FLAGS = RBK_FLAG_ADJACENT | RBK_FLAG_CLOCKWISE | RBK_FLAG_OPPOSITE
};

/* Steps. The first two work on the action at `ready`, and the last on the one at `applied`. */
rbk_status rbki_prepare_action(rbk_mastery *table);
rbk_status rbki_replace_action(rbk_mastery *table);
rbk_status rbki_apply_action(rbk_mastery *table);

/* Moves a card as the action says, and logs that with all that follows from it. */
struct logged rbki_carry_out_move(rbk_mastery *table, const rbk_event *move);

/* Drops the rest of the resolution in which a limit was reached. */
void rbki_abandon(rbk_mastery *table, uint16_t cause);

#endif
