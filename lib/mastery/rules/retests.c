#include "mastery/rules/retests.h"

#include "mastery/rules/expressions.h"
#include "mastery/rules/leveling.h"
#include "mastery/state/abilities.h"

uint16_t rbki_retest(struct inquiry *ask, const struct entry *entry) {
    if (entry->info.kind == RBK_ENTRY_CARD) {
        const struct card *card = find_card(ask->table, entry->info.source);
        return card && rbki_check_next_level(ask, card, NULL) == RBK_OK ? 0
                                                                        : RBK_CAUSE_NOT_NEXT_LEVEL;
    }
    struct scope scope = scope_of_entry(ask, entry);
    /*
     * A trigger has no id yet as it is first tested, so its ability leads to what was remembered.
     */
    const struct ability *ability =
        entry->info.id ? NULL : find_ability(ask->table, entry->info.ability);
    scope.ability = ability ? &ability->info : NULL;
    return rbki_holds(&scope, argument_of(ask->table, entry->statement, ROLE_IF))
               ? 0
               : RBK_CAUSE_LOCKED;
}
