#include "mastery/actions/abilities.h"
#include "mastery/actions/propose.h"
#include "mastery/effects/built_in.h"
#include "mastery/rules/bonuses.h"
#include "mastery/state/log.h"

static void note_omens(rbk_mastery *table, uint16_t player, uint32_t omens) {
    rbk_event counted = {
        .kind = RBK_EVENT_OMENS_COUNTED, .player = player, .amount = (int32_t)omens};
    rbki_set_cause(table, &counted);
    rbki_note(table, &counted);
}

static bool add_bonus(rbk_mastery *table, uint16_t player, uint32_t omens) {
    struct ability_data bonus = {.kind = RBK_ABILITY_POWER,
                                 .label = RBK_NAME_OMEN_ATTACK,
                                 .controller = (uint8_t)player,
                                 .amount = omen_power(omens),
                                 .duration = RBK_UNTIL_END_OF_COMBAT};
    uint32_t id;
    return rbki_grant_ability(table, bonus, (struct nodes){0}, &id, NULL) == RBK_OK;
}

void rbki_resolve_servile_possessions(rbk_mastery *table, const struct entry *entry) {
    uint16_t player = entry->info.controller;
    if (entry->stage > 0)
        return;
    uint32_t omens = rbki_count_omens(table, player);
    if (gives_reasons(table))
        note_omens(table, player, omens);
    bool is_same_attack = table->attack.id == entry->trigger.info.attack;
    if (omens && is_same_attack && !add_bonus(table, player, omens))
        rbki_abandon(table, RBK_CAUSE_TABLE_LIMIT);
    else if (omen_draws(omens))
        rbki_instruct(table, (rbk_event){.kind = RBK_EVENT_DRAW,
                                         .to = RBK_ZONE_MEMORY,
                                         .amount = omen_draws(omens)});
}
