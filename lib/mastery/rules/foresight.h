/* Which effects would meet an action, for the questions that are asked before it is proposed. */
#ifndef RBKI_MASTERY_FORESIGHT_H
#define RBKI_MASTERY_FORESIGHT_H

#include "mastery/rules/activity.h"

/* The lists that can hold an effect on an action, in the order in which they are searched. */
enum effect_list {
    LISTENING,
    ON_ITS_CARD,
    ON_ITS_SOURCE,
    AMONG_RULES
};

struct effect_cursor {
    const struct ability *effect;
    enum effect_list list;
};

/* Steps through the effects of one kind, such as RBK_ABILITY_TAX, that may concern an action. */
bool rbki_next_effect(const rbk_mastery *table, uint32_t kind, const rbk_event *action,
                      struct effect_cursor *at);

/* If this is false, no effect of that kind concerns the action. */
static inline bool may_meet(const rbk_mastery *table, uint32_t kind, const rbk_event *action) {
    return table->replacement_kinds[action->kind] & replacement_bit(kind);
}

#define FOR_EACH_EFFECT(each, table, kind, action)                                                 \
    for (struct effect_cursor each = {0};                                                          \
         may_meet(table, kind, action) && rbki_next_effect(table, kind, action, &(each));)

/* The actor of such an effect, if it works and the action fits it. */
struct actor rbki_actor_meeting(struct inquiry *ask, const struct ability *effect,
                                const rbk_event *action);

/* Whether any effect of that kind would meet the action. */
bool rbki_would_meet(struct inquiry *ask, uint32_t kind, const rbk_event *action);

static inline bool is_forbidden(struct inquiry *ask, const rbk_event *action) {
    return may_meet(ask->table, RBK_ABILITY_FORBID, action) &&
           rbki_would_meet(ask, RBK_ABILITY_FORBID, action);
}

#endif
