#include "mastery/builtin/builtin.h"

/* The "may" is part of the choice of direction, so that the player is asked once. */
static const rbk_ability ABILITIES[] = {
    {
        .kind = RBK_ABILITY_TRIGGERED,
        .label = RBK_NAME_CHANGE_DIRECTION,
        .needs_bonus = RBK_NAME_KONGMING,
        .event = RBK_EVENT_END_PHASE,
        .subject = RBK_WHO_YOU,
    },
};

static rbk_status resolve(rbk_mastery *table, const struct resolution *now) {
    if (now->stage > 0)
        return RBK_OK;
    return act(table, now,
               (rbk_event){.kind = RBK_EVENT_CHANGE_DIRECTION,
                           .mastery = RBK_NAME_SHIFTING_CURRENTS,
                           .flags = RBK_FLAG_OPTIONAL});
}

const struct builtin rbki_shifting_currents = {
    .definition = {.name = RBK_NAME_SHIFTING_CURRENTS,
                   .class_name = RBK_NAME_MAGE,
                   .type = RBK_NAME_SPELL,
                   .direction = RBK_NORTH},
    .abilities = ABILITIES,
    .ability_count = COUNT_OF(ABILITIES),
    .resolve = resolve,
};
