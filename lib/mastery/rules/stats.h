/* Cards' stats and prices, worked out from the effects whenever needed. */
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

/* A stat as it is printed or as an effect sets it, before anything adds to it or swaps it. */
struct stat rbki_base_stat(struct inquiry *ask, const struct card *card, uint32_t stat);

/* Both at once, for any stat but a price or one kind of cost. `base` counts only if it is there. */
struct stat rbki_stat_and_base(struct inquiry *ask, const struct card *card, uint32_t stat,
                               int32_t *base);

/* A player's LV: their champion's level, which unlike the stat may be negative. */
int32_t rbki_lv(struct inquiry *ask, uint32_t player);

/* What it costs to activate a card, starting from its own cost or another. */
int32_t rbki_price(struct inquiry *ask, const struct card *card, int32_t cost);

/* The same before it is raised to 0. */
int32_t rbki_raw_price(struct inquiry *ask, const struct card *card, int32_t cost);

/* For whom an effect on stats acts, if it works. */
struct actor rbki_stat_actor(struct inquiry *ask, const struct ability *effect);

static inline bool is_lethal(const struct card *card, struct stat life) {
    return life.is_there && card->info.damage >= life.value;
}

/* The kind of event by which a card is played from where it is, unless an effect says otherwise. */
uint16_t rbki_usual_play(const rbk_mastery *table, const struct card *card);

/* Whether an effect on prices is about the kind of play whose price is being worked out. */
bool rbki_is_about_this_play(struct inquiry *ask, const struct ability *effect,
                             const struct card *card);

#endif
