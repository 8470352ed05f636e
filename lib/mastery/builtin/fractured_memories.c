#include "mastery/builtin/builtin.h"

enum {
    SHEEN_FOR_DAMAGE = 3,
    DAMAGE = 3
};

static const rbk_ability ABILITIES[] = {
    {
        .kind = RBK_ABILITY_TRIGGERED,
        .label = RBK_NAME_ON_ALLY_KILL,
        .flags = RBK_ABILITY_FLAG_GRANTED,
        .needs_bonus = RBK_NAME_MERLIN,
        .event = RBK_EVENT_KILL,
        .agent = RBK_WHO_SELF,
        .type = RBK_NAME_ALLY,
        .card_counter = RBK_NAME_SHEEN,
    },
    {
        .kind = RBK_ABILITY_TRIGGERED,
        .label = RBK_NAME_ON_CHAMPION_HIT,
        .flags = RBK_ABILITY_FLAG_GRANTED | RBK_ABILITY_FLAG_OPTIONAL,
        .needs_bonus = RBK_NAME_MERLIN,
        .event = RBK_EVENT_HIT,
        .agent = RBK_WHO_SELF,
        .type = RBK_NAME_CHAMPION,
    },
};

static rbk_status on_ally_kill(rbk_mastery *table, const struct resolution *now) {
    if (now->stage > 0)
        return RBK_OK;
    return act(table, now,
               (rbk_event){.kind = RBK_EVENT_ADD_COUNTERS,
                           .mastery = RBK_NAME_FRACTURED_MEMORIES,
                           .counter = RBK_NAME_SHEEN,
                           .amount = now->entry.amount});
}

static rbk_status on_champion_hit(rbk_mastery *table, const struct resolution *now) {
    if (now->stage == 0)
        return act(table, now,
                   (rbk_event){.kind = RBK_EVENT_MOVE_COUNTERS,
                               .card = now->trigger.card,
                               .mastery = RBK_NAME_FRACTURED_MEMORIES,
                               .counter = RBK_NAME_SHEEN,
                               .flags = RBK_FLAG_ALL});
    if (now->stage == 1 && now->outcome.amount >= SHEEN_FOR_DAMAGE)
        return add_reflexive(table, now, RBK_NAME_SHEEN_DAMAGE);
    return RBK_OK;
}

static rbk_status sheen_damage(rbk_mastery *table, const struct resolution *now) {
    if (now->stage > 0)
        return RBK_OK;
    return act(table, now,
               (rbk_event){.kind = RBK_EVENT_DAMAGE, .card = now->trigger.card, .amount = DAMAGE});
}

static rbk_status resolve(rbk_mastery *table, const struct resolution *now) {
    switch (now->entry.label) {
    case RBK_NAME_ON_ALLY_KILL: return on_ally_kill(table, now);
    case RBK_NAME_ON_CHAMPION_HIT: return on_champion_hit(table, now);
    default: return sheen_damage(table, now);
    }
}

const struct builtin rbki_fractured_memories = {
    .definition = {.name = RBK_NAME_FRACTURED_MEMORIES,
                   .class_name = RBK_NAME_ASSASSIN,
                   .type = RBK_NAME_SKILL},
    .abilities = ABILITIES,
    .ability_count = COUNT_OF(ABILITIES),
    .offer = "move all sheen from the hit champion to Fractured Memories",
    .resolve = resolve,
};

int32_t rbk_mastery_count_sheen(const rbk_mastery *table, uint32_t player) {
    if (read_player(table, player).mastery != RBK_NAME_FRACTURED_MEMORIES)
        return 0;
    return rbk_mastery_count_counters(table, RBK_ON_MASTERY, player, RBK_NAME_SHEEN);
}
