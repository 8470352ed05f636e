#include "mastery/effects/built_in.h"

#include "mastery/actions/propose.h"
#include "mastery/rules/combat.h"
#include "mastery/state/attack.h"

/* The ally must still be the one that triggered, and the champion still be under that attack. */
static void intercept(rbk_mastery *table, const struct entry *entry) {
    const struct card *ally = find_on_field(table, entry->info.source);
    const rbk_event *attack = &entry->trigger.info;
    if (entry->stage || !ally || ally->info.alias != entry->source.alias ||
        ally->info.controller != entry->info.controller || ally->info.flags & RBK_CARD_RESTED ||
        table->attack.id != attack->attack || rbki_attack_has(inquiry_of(table), WORD_UNBLOCKABLE))
        return;
    rbki_instruct(
        table,
        (rbk_event){.kind = RBK_EVENT_RETARGET, .card = ally->info.id, .target = attack->target});
}

void rbki_resolve_built_in(rbk_mastery *table, const struct entry *entry) {
    switch (entry->info.mastery) {
    case RBK_NAME_FRACTURED_MEMORIES: rbki_resolve_fractured_memories(table, entry); break;
    case RBK_NAME_PHANTASMAGORIA: rbki_resolve_phantasmagoria(table, entry); break;
    case RBK_NAME_SERVILE_POSSESSIONS: rbki_resolve_servile_possessions(table, entry); break;
    case RBK_NAME_SHIFTING_CURRENTS: rbki_resolve_shifting_currents(table, entry); break;
    default: intercept(table, entry); break;
    }
}
