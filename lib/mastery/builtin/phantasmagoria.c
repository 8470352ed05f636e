#include "mastery/builtin/builtin.h"

#include <stdbool.h>

static const rbk_ability ABILITIES[] = {
    {
        .kind = RBK_ABILITY_SILENCE,
        .label = RBK_NAME_GRAVEYARD_SILENCE,
        .subject = RBK_WHO_YOU,
        .from = RBK_ZONE_GRAVEYARD,
        .except = RBK_NAME_SPECTER,
    },
    {
        .kind = RBK_ABILITY_TRIGGERED,
        .label = RBK_NAME_SPECTER_DEATH,
        .needs_bonus = RBK_NAME_ALICE,
        .event = RBK_EVENT_DIE,
        .subject = RBK_WHO_YOU,
        .type = RBK_NAME_ALLY,
        .subtype = RBK_NAME_SPECTER,
    },
    {
        .kind = RBK_ABILITY_TRIGGERED,
        .label = RBK_NAME_RECYCLE,
        .flags = RBK_ABILITY_FLAG_OPTIONAL,
        .needs_bonus = RBK_NAME_ALICE,
        .event = RBK_EVENT_END_PHASE,
        .subject = RBK_WHO_YOU,
    },
};

/* The text names this very mastery, so one that was gained since gets nothing. */
static rbk_status specter_death(rbk_mastery *table, const struct resolution *now) {
    if (now->stage > 0 ||
        read_player(table, now->entry.controller).mastery_id != now->entry.mastery_id)
        return RBK_OK;
    return act(table, now,
               (rbk_event){.kind = RBK_EVENT_ADD_COUNTERS, .counter = RBK_NAME_HAUNT, .amount = 1});
}

static rbk_status mill(rbk_mastery *table, const struct resolution *now) {
    int32_t haunt =
        rbk_mastery_count_counters(table, RBK_ON_MASTERY_ID, now->entry.mastery_id, RBK_NAME_HAUNT);
    return haunt ? act(table, now, (rbk_event){.kind = RBK_EVENT_MILL, .amount = haunt}) : RBK_OK;
}

static bool follows_may_2026(const rbk_mastery *table) {
    rbk_mastery_info state = {.size = sizeof state};
    rbk_mastery_get_info(table, &state);
    return state.flags & RBK_MASTERY_MAY_2026;
}

static rbk_status recycle(rbk_mastery *table, const struct resolution *now) {
    if (now->stage == 0)
        return act(table, now,
                   (rbk_event){.kind = RBK_EVENT_MOVE_ALL,
                               .from = RBK_ZONE_GRAVEYARD,
                               .to = RBK_ZONE_DECK,
                               .flags = RBK_FLAG_BOTTOM});
    if (now->stage > 1)
        return RBK_OK;
    if (follows_may_2026(table))
        return now->outcome.amount ? mill(table, now) : RBK_OK;
    /* Moving no cards is enough, but a move that was forbidden is not. */
    bool was_forbidden =
        now->outcome.flags & RBK_FLAG_FAILED && now->outcome.flags & RBK_FLAG_REPLACED;
    return was_forbidden ? RBK_OK : add_reflexive(table, now, RBK_NAME_HAUNT_MILL);
}

static rbk_status resolve(rbk_mastery *table, const struct resolution *now) {
    switch (now->entry.label) {
    case RBK_NAME_SPECTER_DEATH: return specter_death(table, now);
    case RBK_NAME_RECYCLE: return recycle(table, now);
    default: return now->stage == 0 ? mill(table, now) : RBK_OK;
    }
}

const struct builtin rbki_phantasmagoria = {
    .definition = {.name = RBK_NAME_PHANTASMAGORIA,
                   .class_name = RBK_NAME_CLERIC,
                   .type = RBK_NAME_SPELL},
    .abilities = ABILITIES,
    .ability_count = COUNT_OF(ABILITIES),
    .offer = "put the whole graveyard under the deck",
    .resolve = resolve,
};
