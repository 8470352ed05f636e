/* Power, life, cost and level, worked out in layers whenever they are needed. */
#ifndef RBKI_MASTERY_STATS_H
#define RBKI_MASTERY_STATS_H

#include "mastery/rules/inquiry.h"

struct stat {
    int32_t value; /* 0 if the card lacks the stat. */
    bool is_there;
    bool may_fall; /* An effect lowers it, or would if its condition held. */
};

/* `stat` is one RBK_STAT_. */
struct stat rbki_stat(struct inquiry *ask, const struct card *card, uint32_t stat);

/* What it costs to activate a card, starting from its own cost or another. */
int32_t rbki_price(struct inquiry *ask, const struct card *card, int32_t cost);

/* For whom an effect on stats acts, if it works. */
struct actor rbki_stat_actor(struct inquiry *ask, const struct ability *effect);

/* An ability's amount for the card it affects and the event it answers. Either may be null. */
int32_t rbki_amount_of(struct inquiry *ask, const struct ability *ability, struct actor actor,
                       const struct card *card, const rbk_event *event);

static inline bool is_lethal(const struct card *card, struct stat life) {
    return life.is_there && card->info.damage >= life.value;
}

#endif
