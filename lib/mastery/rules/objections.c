/* The reason and the line for each objection to an attack or a retaliation. */
#include "mastery/rules/combat.h"

rbk_status rbki_refuse_for(enum objection objection, uint32_t card, rbk_error *error) {
#define REFUSAL(...) FAIL_ABOUT(error, RBK_ILLEGAL_ACTION, card, __VA_ARGS__)
    switch (objection) {
    case NO_OBJECTION: break;
    case NOT_AN_ATTACKER: return REFUSAL("not-a-unit", "only an ally or a champion fights");
    case IS_RESTED: return REFUSAL("rested", "that unit is rested");
    case IS_DISOBEDIENT: return REFUSAL("disobedient", "that ally does not obey its controller");
    case NOT_COMMANDED: return REFUSAL("not-commanded", "the Command is for another kind of unit");
    case HAS_NO_POWER: return REFUSAL("no-power", "that takes power above 0");
    case NOT_A_WEAPON: return REFUSAL("not-a-weapon", "that is no weapon of the attacking player");
    case CANNOT_WIELD: return REFUSAL("cannot-wield", "only a champion can wield that weapon");
    case IS_UNLOADED: return REFUSAL("unloaded", "that weapon must be loaded first");
    case NOT_WITH_ATTACK_CARD:
        return REFUSAL("cannot-wield", "no Gun, Bow or Aetherwing joins an Attack card");
    case NOT_ATTACKABLE:
        return REFUSAL("not-attackable", "a target is an opponent's unit or Siegeable domain");
    case IS_TARGETED: return REFUSAL("in-combat", "that card is a target already");
    case HAS_STEALTH: return REFUSAL("stealth", "attacking a unit with Stealth takes True Sight");
    case IS_BEHIND_TAUNT: return REFUSAL("taunt", "an awake unit with Taunt must be attacked");
    case NOTHING_TO_ATTACK: return REFUSAL("too-few-targets", "there is nothing to attack");
    case IS_FORBIDDEN: return REFUSAL("forbidden", "an effect forbids that");
    case CANNOT_PAY: return REFUSAL("cannot-pay", "the player cannot pay for that attack");
    case NOT_DEFENDING:
        return REFUSAL("not-defending",
                       "only a defender, or an awake unit with Ambush, retaliates");
    case IS_RETALIATING: return REFUSAL("in-combat", "that unit is retaliating already");
    }
    return RBK_OK;
}
