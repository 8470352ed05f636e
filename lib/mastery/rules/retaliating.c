/* Whether a unit may retaliate. */
#include "mastery/rules/combat.h"
#include "mastery/rules/foresight.h"
#include "mastery/rules/stats.h"
#include "mastery/state/attack.h"

static bool is_rested(const struct card *card) {
    return card->info.flags & RBK_CARD_RESTED;
}

bool rbki_is_placed_to_retaliate(struct inquiry *ask, const struct card *unit) {
    const rbk_mastery *table = ask->table;
    if (rbki_find_combat_role(table, unit->info.id))
        return true;
    const struct card *attacker = find_card(table, table->attack.attacker);
    return attacker && attacker->info.controller != unit->info.controller &&
           has_word(ask, unit, WORD_AMBUSH) && !is_rested(unit);
}

enum objection rbki_object_to_retaliation(struct inquiry *ask, const struct card *unit) {
    const rbk_mastery *table = ask->table;
    const struct defender *role = rbki_find_combat_role(table, unit->info.id);
    if (role && role->retaliates)
        return IS_RETALIATING;
    if (!rbki_is_placed_to_retaliate(ask, unit))
        return NOT_DEFENDING;
    if (is_face_down(unit) || !has_unit_type(unit))
        return NOT_AN_ATTACKER;
    if (!table->attack.attacker)
        return NOTHING_TO_ATTACK;
    if (is_rested(unit) && !has_word(ask, unit, WORD_STEADFAST))
        return IS_RESTED;
    if (rbki_stat(ask, unit, RBK_STAT_POWER).value <= 0)
        return HAS_NO_POWER;
    rbk_event retaliation = {
        .kind = RBK_EVENT_RETALIATE, .card = unit->info.id, .player = unit->info.controller};
    return is_forbidden(ask, &retaliation) ? IS_FORBIDDEN : NO_OBJECTION;
}
