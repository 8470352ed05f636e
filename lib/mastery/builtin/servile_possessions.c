#include "mastery/builtin/builtin.h"

/* It triggers however many omens there are: they are counted as it resolves. */
static const rbk_ability ABILITIES[] = {
    {
        .kind = RBK_ABILITY_TRIGGERED,
        .label = RBK_NAME_OMEN_ATTACK,
        .needs_bonus = RBK_NAME_CIEL,
        .event = RBK_EVENT_ATTACK,
        .subject = RBK_WHO_YOU,
        .type = RBK_NAME_CHAMPION,
    },
};

int32_t rbk_omen_power(uint32_t omens) {
    return omens >= 5 ? 3 : omens >= 3 ? 2 : omens >= 1;
}

int32_t rbk_omen_draws(uint32_t omens) {
    return omens >= 5;
}

static rbk_status resolve(rbk_mastery *table, const struct resolution *now) {
    uint32_t omens = now->stage == 0 ? rbk_mastery_count_omens(table, now->entry.controller) : 0;
    rbk_attack attack = {.size = sizeof attack};
    rbk_mastery_get_attack(table, &attack);
    if (omens && attack.id == now->trigger.attack) {
        rbk_ability bonus = {.size = sizeof bonus,
                             .kind = RBK_ABILITY_POWER,
                             .label = RBK_NAME_OMEN_ATTACK,
                             .controller = now->entry.controller,
                             .amount = rbk_omen_power(omens),
                             .duration = RBK_UNTIL_END_OF_COMBAT};
        TRY(rbk_mastery_add_ability(table, &bonus, NULL, now->error));
    }
    if (!rbk_omen_draws(omens))
        return RBK_OK;
    return act(table, now,
               (rbk_event){
                   .kind = RBK_EVENT_DRAW, .to = RBK_ZONE_MEMORY, .amount = rbk_omen_draws(omens)});
}

const struct builtin rbki_servile_possessions = {
    .definition = {.name = RBK_NAME_SERVILE_POSSESSIONS,
                   .class_name = RBK_NAME_GUARDIAN,
                   .type = RBK_NAME_SKILL},
    .abilities = ABILITIES,
    .ability_count = COUNT_OF(ABILITIES),
    .resolve = resolve,
};
