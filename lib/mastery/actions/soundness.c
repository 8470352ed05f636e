/* Whether an ability's fields make sense together. */
#include "mastery/actions/abilities.h"
#include "mastery/actions/kinds.h"
#include "mastery/state/entries.h"

/* What is wrong with the fields that its kind reads, or null. */
static const char *fault_of_kind(const struct ability_data *ability) {
    uint32_t event = ability->event, role = kind_of(event)->role;
    int32_t least = ability->kind == RBK_ABILITY_SHIELD ? 1 : 0;
    switch (ability->kind) {
    case RBK_ABILITY_CHANGE:
    case RBK_ABILITY_SET_BASE:
        return ability->stats && !event ? NULL : "an effect on stats takes stats, and no event";
    case RBK_ABILITY_STATIC:
    case RBK_ABILITY_ACTIVATED:
    case RBK_ABILITY_SILENCE:
    case RBK_ABILITY_SWAP:
    case RBK_ABILITY_PERMIT:
    case RBK_ABILITY_POWER: return event ? "this kind of ability takes no event" : NULL;
    case RBK_ABILITY_COST:
        return ability->statement && !event ? NULL : "only a text can change how a cost is paid";
    case RBK_ABILITY_ALTER:
        return ability->statement && !event ? NULL : "only a text can alter cards";
    case RBK_ABILITY_TRIGGERED:
    case RBK_ABILITY_REPEAT:
        return role >= CAN_TRIGGER
                   ? NULL
                   : "a trigger needs a kind of event that abilities can trigger on";
    case RBK_ABILITY_PREVENT:
    case RBK_ABILITY_PREVENT_ALL_BUT:
    case RBK_ABILITY_SHIELD:
        if (event != RBK_EVENT_DAMAGE)
            return "only damage is prevented";
        return ability->amount < least ? "the amount to prevent is too small" : NULL;
    case RBK_ABILITY_REDIRECT:
        return (event == RBK_EVENT_MOVE || event == RBK_EVENT_DRAW) && ability->destination
                   ? NULL
                   : "a redirection takes a move or a draw, and a destination";
    case RBK_ABILITY_ENTER_WITH:
        if (!ability->counter || ability->amount < 0)
            return "entering with counters takes their kind, and an amount from 0";
        /* fall through */
    case RBK_ABILITY_ENTER_RESTED: return event == RBK_EVENT_MOVE ? NULL : "only a move enters";
    case RBK_ABILITY_TAX:
    case RBK_ABILITY_ALLOW:
    case RBK_ABILITY_COMPEL:
        if (has_limited_uses(ability) || ability->flags & RBK_ABILITY_FLAG_REFLEXIVE)
            return "a rule about attacks is never used up, and has no block";
        return event == RBK_EVENT_ATTACK ||
                       (event == RBK_EVENT_LEVEL_UP && ability->kind == RBK_ABILITY_ALLOW) ||
                       (event == RBK_EVENT_WIELD && ability->kind != RBK_ABILITY_COMPEL)
                   ? NULL
                   : "only attacking is compelled, only that and wielding are taxed, and only "
                     "those and leveling up are allowed";
    case RBK_ABILITY_AMEND:
        return event == RBK_EVENT_MOVE || event == RBK_EVENT_DAMAGE ||
                       event == RBK_EVENT_ADD_COUNTERS
                   ? NULL
                   : "only damage and counters can be diverted";
    case RBK_ABILITY_UNPREVENTABLE:
        return event == RBK_EVENT_DAMAGE ? NULL : "only damage is prevented";
    case RBK_ABILITY_LIMIT_INFLUENCE:
        return event == RBK_EVENT_END_TURN && !ability->given_zone
                   ? NULL
                   : "influence is limited as a turn ends, for players and not for cards";
    case RBK_ABILITY_FORBID:
        if (is_stacking(event))
            return NULL;
        /* fall through */
    case RBK_ABILITY_ADD:
    case RBK_ABILITY_MULTIPLY:
    case RBK_ABILITY_INSTEAD:
    case RBK_ABILITY_ASK_HOST: return role == IS_ACTION ? NULL : "only an action can be replaced";
    default: return "an ability needs a kind";
    }
}

const char *rbki_ability_fault(const struct ability_data *ability) {
    if (ability->per && ability->per <= RBK_PER_MASTERY_COUNTER && !ability->counter)
        return "an amount for each counter needs their kind";
    if (ability->per && ability->kind == RBK_ABILITY_SHIELD &&
        !(ability->flags & RBK_ABILITY_FLAG_FIXED))
        return "a shield is used up, so its amount can be a count only if it is fixed";
    if (ability->targets.least > ability->targets.most)
        return "an ability cannot need more targets than it may have";
    if (ability->destination && !is_destination(ability->destination))
        return "a card cannot be sent to that zone";
    bool is_effect = !ability->holder && !ability->mastery;
    if (ability->holder ? ability->mastery : is_effect && !ability->controller)
        return "an ability belongs to one card, one mastery or one controller";
    if (is_about_self(ability) && !ability->holder && !ability->source && !is_given(ability))
        return "only a card's ability, or a granted one, has a self";
    if (ability->flags & RBK_ABILITY_FLAG_INHERITED && !ability->holder)
        return "only a card has an Inherited Effect";
    if (ability->flags & RBK_ABILITY_FLAG_FIXED && (!is_effect || is_given(ability)))
        return "only an effect that is not given to a live set can be fixed";
    if (ability->given_zone && !is_replacement(ability) && ability->kind > RBK_ABILITY_ACTIVATED)
        return "a continuous effect covers its own set, and cannot be given to one";
    return fault_of_kind(ability);
}

rbk_status rbki_check_ability(const rbk_mastery *table, const struct ability_data *ability,
                              rbk_error *error) {
    const char *fault = rbki_ability_fault(ability);
    if (fault)
        return FAIL(error, RBK_INVALID_ARGUMENT, "bad-ability", "%s", fault);
    if (attached_to(ability) && !find_card(table, attached_to(ability)))
        return FAIL_STALE(error, "card", attached_to(ability));
    return RBK_OK;
}
