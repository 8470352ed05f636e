/* What the files of the evaluator share. Everyone else uses expressions.h. */
#ifndef RBKI_MASTERY_SETS_H
#define RBKI_MASTERY_SETS_H

#include "mastery/rules/expressions.h"
#include "mastery/state/counters.h"

static inline const struct node *second_child(const struct node *node) {
    return node + 1 + node[1].size;
}

/* With `was`, this counts the counters that the card had before its latest move. */
static inline int32_t counters_of(const rbk_mastery *table, const struct card *card, rbk_name kind,
                                  bool was) {
    if (!may_hold(card->counter_kinds, kind))
        return 0;
    struct holder holder = {card->info.id, was ? RBK_ON_LAST_KNOWN : RBK_ON_CARD};
    int32_t count = rbki_count_counters(table, holder, kind);
    /* A card that had none, and whose move is over, counts those that it was moved with. */
    return count || !was || card->left.zone ? count : counters_on(table, card->info.id, kind);
}

/* sets.c. With `was`, these three take the card as it was before the move that it has just made. */
bool rbki_passes(struct scope *scope, const struct node *test, const struct card *card, bool was);
bool rbki_passes_all(struct scope *scope, const struct node *group, const struct card *card,
                     bool was);
bool rbki_is_in_group(struct scope *scope, const struct node *group, const struct card *card,
                      bool was);

/* Whether a card of the set is the object that has that alias. */
bool rbki_has_object(struct scope *scope, const struct node *set, uint32_t alias);

/* numbers.c. Your LV, with the levels that Empower and the like add for this text. */
int32_t rbki_level_seen(struct scope *scope);

/* past_filters.c. Whether an event passes one child of a PAST_EVENTS node. */
bool rbki_fits_past(struct scope *scope, const struct node *clause, const struct happening *past);

#endif
