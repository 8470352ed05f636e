/* The rules of combat as questions: who may attack whom and with what, and who may strike back. */
#ifndef RBKI_MASTERY_COMBAT_H
#define RBKI_MASTERY_COMBAT_H

#include "mastery/rules/activity.h"
#include "mastery/rules/phases.h"
#include "mastery/state/attack.h"

/* Why a unit may not attack or retaliate. Where several apply, a later one is the more telling. */
enum objection {
    NO_OBJECTION,
    NOT_AN_ATTACKER,
    IS_RESTED,
    IS_DISOBEDIENT,
    NOT_COMMANDED,
    HAS_NO_POWER,
    NOT_A_WEAPON,
    CANNOT_WIELD,
    IS_UNLOADED,
    NOT_WITH_ATTACK_CARD,
    NOT_ATTACKABLE,
    IS_TARGETED,
    HAS_STEALTH,
    IS_BEHIND_TAUNT,
    NOTHING_TO_ATTACK,
    IS_FORBIDDEN,
    CANNOT_PAY,
    NOT_DEFENDING,
    IS_RETALIATING
};

/* combat.c: the attack under way. */

rbk_attack rbki_read_attack(struct inquiry *ask);
int32_t rbki_retaliation_power(struct inquiry *ask, const struct card *defender);

/* Whether an effect on attacks' power applies to an attack by this card, and if so by how much. */
bool rbki_adds_power(struct inquiry *ask, const struct ability *effect, const struct card *attacker,
                     int32_t *power);

/* Whether the attacker has a keyword, itself or from a weapon or attack card. */
bool rbki_attack_has(struct inquiry *ask, enum known_word keyword);

/* Whether an ally obeys its controller. Any other card does. */
bool rbki_obeys(struct inquiry *ask, const struct card *card);

/* Whether Stealth keeps the attack under way from targeting a card. */
static inline bool is_hidden_from_attack(struct inquiry *ask, const struct card *card) {
    return has_word(ask, card, WORD_STEALTH) &&
           !rbki_fighting_keyword(ask, ask->table->attack.attacker, WORD_TRUE_SIGHT).is_there;
}

/* `test` is an `enum combat_test`. */
static inline bool passes_combat_test(struct inquiry *ask, uint32_t test, const struct card *card) {
    return rbki_has_place_in_combat(ask->table, test, card) &&
           (test != CAN_BE_ATTACKED || !is_hidden_from_attack(ask, card));
}

/* Whether `card` has no Command keyword, or else `unit` is an ally that it can command. */
bool rbki_may_perform(struct inquiry *ask, const struct card *card, const struct card *unit);

/* Whether a card has the keyword Command, in whatever zone it is. */
bool rbki_is_command(struct inquiry *ask, const struct card *card);

/* retaliating.c */

/* Whether a unit takes a part in the combat that lets it retaliate: it defends, or has Ambush. */
bool rbki_is_placed_to_retaliate(struct inquiry *ask, const struct card *unit);

enum objection rbki_object_to_retaliation(struct inquiry *ask, const struct card *unit);

/* attacks.c: an attack that is yet to be declared. */

struct attack_plan {
    const struct card *attacker;
    const struct card *weapon; /* Null for none. */
    const uint32_t *targets;   /* Those that have been chosen so far. */
    uint32_t target_count;
    bool is_rest_waived; /* The attacker does not rest, and so need not be awake. */
};

/* A keyword of the attacker, its weapon, its intent and the cards that will join that. */
struct keyword rbki_planned_keyword(struct inquiry *ask, const struct attack_plan *plan,
                                    enum known_word word);

/* The reserve that the attack costs to declare, with one more target unless `target` is null. */
int32_t rbki_attack_tax(struct inquiry *ask, const struct attack_plan *plan,
                        const struct card *target);

/*
 * Steps through the cards that the plan could take as its next target. With Cleave the first target
 * only names a player, so each player is given once. Start with a cursor of zeros.
 */
struct target_cursor {
    const struct card *card;
    uint8_t players_seen, players_taunting; /* Sets, with bit n for player n. */
    uint8_t players_offered;
    uint8_t objection; /* Of the objections to the cards passed over, the last in the enum. */
};

bool rbki_next_attack_target(struct inquiry *ask, const struct attack_plan *plan,
                             struct target_cursor *cursor);

/* Objects to the whole plan, with `target` or, if that is null, with every possible target. */
enum objection rbki_object_to_plan(struct inquiry *ask, const struct attack_plan *plan,
                                   const struct card *target);

/* As rbki_object_to_plan, but it tries the attacker with each of its weapons and with none. */
enum objection rbki_object_to_attacker(struct inquiry *ask, struct attack_plan plan,
                                       const struct card *target);

/* Whether an effect says that the unit must attack, and it could without paying anything. */
bool rbki_must_attack(struct inquiry *ask, const struct card *unit);

static inline bool is_main_phase_of(const rbk_mastery *table, uint32_t player) {
    return player == table->state.turn_player && current_phase(table) == RBK_PHASE_MAIN;
}

/* Refuses a moment at which the player cannot declare an attack. */
rbk_status rbki_check_time_to_attack(const rbk_mastery *table, uint32_t player, rbk_error *error);

/* objections.c. Gives RBK_OK for NO_OBJECTION, and otherwise refuses with its reason. */
rbk_status rbki_refuse_for(enum objection objection, uint32_t card, rbk_error *error);

#endif
