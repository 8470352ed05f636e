/*
 * The families of action. Each has a file that defines the steps of its actions, for their rows in
 * kinds.c, and does some work of the same sort for the rest of the engine.
 */
#ifndef RBKI_MASTERY_FAMILIES_H
#define RBKI_MASTERY_FAMILIES_H

#include "mastery/actions/kinds.h"
#include "mastery/state/counters.h"
#include "mastery/state/log.h"
#include "mastery/state/masteries.h"

extern INTERNAL const struct action_steps rbki_move, rbki_move_all, rbki_draw, rbki_mill,
    rbki_level_up, rbki_delevel, rbki_damage, rbki_heal, rbki_recover, rbki_flip_flag,
    rbki_alter_counters, rbki_gain_mastery, rbki_lose_mastery, rbki_change_direction, rbki_wield,
    rbki_attack, rbki_defend, rbki_retarget, rbki_retaliate, rbki_combat_damage, rbki_end_combat,
    rbki_begin_turn, rbki_begin_phase, rbki_end_turn, rbki_open_window, rbki_lose, rbki_custom,
    rbki_negate, rbki_copy, rbki_pay, rbki_change_state, rbki_gain_control, rbki_transform,
    rbki_wake_all, rbki_skip_phase, rbki_extra_turn, rbki_distort_time, rbki_win,
    rbki_declare_attack, rbki_offer_retaliation, rbki_load, rbki_show_card, rbki_turn_card,
    rbki_order_cards, rbki_glimpse, rbki_roll, rbki_gain_status, rbki_lose_status, rbki_empower,
    rbki_foster, rbki_preserve;

/* Whether a card has a back face of its own to turn to, or from. If so, the second does that. */
bool rbki_can_transform(const rbk_mastery *table, const struct card *card);
void rbki_show_other_face(rbk_mastery *table, struct card *card);

/*
 * As a turn ends, has its player choose the cards above their maximum influence, and queues their
 * discarding.
 */
rbk_status rbki_discard_excess(rbk_mastery *table, struct action *end, uint16_t player_given);

/* Returns `has_room`. If that is false, it logs the limit `cause` and abandons the resolution. */
static inline bool within_limit(rbk_mastery *table, bool has_room, uint16_t cause) {
    if (!has_room)
        rbki_abandon(table, cause);
    return has_room;
}

/* Moves a card as the action says, and announces that with all that follows from it. */
struct logged rbki_carry_out_move(rbk_mastery *table, const rbk_event *move);

/* Carries out a draw or a change of level: first as a move, then announced as its own kind. */
bool rbki_move_as(rbk_mastery *table, rbk_event *action, uint32_t card, uint16_t to);

/* Turns a card in banishment or a material deck face up or down, and logs nothing. */
void rbki_turn_over(rbk_mastery *table, struct card *card, bool is_up);

/* Puts a card that is in a deck on top of it, or at the bottom. That is no change of zone. */
void rbki_move_within_deck(rbk_mastery *table, struct card *card, bool to_bottom);

/* Carries out an ACTION_ARRANGING. The last of them has the number of cards for its amount. */
void rbki_arrange(rbk_mastery *table, const rbk_event *move);

/* Queues a move that the rules make by themselves. */
void rbki_enqueue_move(rbk_mastery *table, const struct card *card, uint16_t to, uint16_t marks);

/* Shuffles a main deck and logs that. It is no action, since nothing can replace or watch it. */
rbk_status rbki_shuffle(rbk_mastery *table, uint32_t player, uint64_t seed, rbk_error *error);
rbk_status rbki_shuffle_by_chance(rbk_mastery *table, uint32_t player, rbk_error *error);

/* `card`, or for 0 the mastery of the action's player, unless the action names another mastery. */
struct holder rbki_holder_in(const rbk_mastery *table, const rbk_event *action, uint32_t card);

/* Removes counters that a card has, as the rules do by themselves after the latest event. */
void rbki_spend_counters(rbk_mastery *table, uint32_t card, rbk_name counter, int32_t amount);

rbk_status rbki_define_mastery(rbk_mastery *table, const rbk_definition *definition,
                               rbk_error *error);

/* Refuses a card that has a mastery's name. */
rbk_status rbki_check_not_mastery(const rbk_mastery *table, uint32_t name, rbk_error *error);

/* Checks the limits on what gaining a mastery adds, and reserves it. */
rbk_status rbki_make_room_for_mastery(rbk_mastery *table, uint32_t name, rbk_error *error);

/*
 * How many cards in the players' intents the table must discard. A guest leaves that to its host.
 */
uint32_t rbki_count_intents(const rbk_mastery *table);

/* Queues their moves to the graveyard, for which the queue must have room. */
void rbki_discard_intents(rbk_mastery *table);

/* Adds a unit to the defending side of the combat. At the limit it reports that, and gives null. */
struct defender *rbki_add_combat_role(rbk_mastery *table, struct defender role);

/* Reserves room to move the loaded cards of an attacker and its weapons, and moves them. */
rbk_status rbki_reserve_for_loaded_cards(rbk_mastery *table);
void rbki_unload_into_intent(rbk_mastery *table, const struct card *attacker);

/* Queues a resolved Attack card's move to the intent, and the attack of its entry's `attacker`. */
void rbki_attack_with_card(rbk_mastery *table, const struct entry *entry, const struct card *card);

/* If an entry is the activation of a Spell card, that card takes what its player has empowered. */
void rbki_use_empowerment(rbk_mastery *table, const rbk_entry *entry);
void rbki_end_empowerment(rbk_mastery *table);

/* A recollection phase has begun, so its player's objects that wait to be charged get a counter. */
rbk_status rbki_reserve_for_charging(rbk_mastery *table, const rbk_event *phase);
void rbki_charge_objects(rbk_mastery *table, const rbk_event *phase);

#endif
