#include "mastery/rules/stats.h"

#include "mastery/rules/activity.h"
#include "mastery/state/counters.h"
#include "mastery/state/durability.h"
#include "mastery/state/entries.h"
#include "mastery/state/states.h"
#include "mastery/state/wording.h"

uint16_t rbki_usual_play(const rbk_mastery *table, const struct card *card) {
    if (card->info.zone == RBK_ZONE_PANTHEON)
        return RBK_EVENT_BESTOW;
    bool is_material =
        card->info.zone == RBK_ZONE_MATERIAL &&
        (has_trait(card, RBK_NAME_CHAMPION) || has_trait(card, table->words[WORD_REGALIA]));
    return is_material ? RBK_EVENT_MATERIALIZE : RBK_EVENT_ACTIVATE;
}

bool rbki_is_about_this_play(struct inquiry *ask, const struct ability *effect,
                             const struct card *card) {
    uint32_t wording = wording_of(ask->table, effect->info.statement);
    uint16_t verb = ask->verb ? ask->verb : rbki_usual_play(ask->table, card);
    return (!(wording & SAYS_ACTIVATE) || verb == RBK_EVENT_ACTIVATE) &&
           (!(wording & SAYS_MATERIALIZE) || verb == RBK_EVENT_MATERIALIZE);
}

/* What Aenean Progression adds to a card's price. */
static int32_t price_of_progression(struct inquiry *ask, const struct card *card) {
    uint32_t player = is_borrowed(ask, card->info.id) ? ask->borrower : card->info.controller;
    int32_t resolved = (int32_t)player_of(ask->table, player)->progression;
    /* The keyword's own condition could ask for this price, so the question may lead to itself. */
    rbk_name word = ask->table->words[WORD_AENEAN_PROGRESSION];
    return resolved && word && rbki_has_ability_called(ask, card, word) ? 2 * resolved : 0;
}

static struct stat printed_stat(const struct card *card, uint32_t stat) {
    const rbk_card *info = &card->info;
    switch (stat) {
    case RBK_STAT_POWER:
        return (struct stat){info->power, info->power || info->flags & RBK_CARD_HAS_POWER, false};
    case RBK_STAT_LIFE:
        return (struct stat){info->life, info->life > 0 || info->flags & RBK_CARD_HAS_LIFE, false};
    case RBK_STAT_PRICE:
    case RBK_STAT_COST: return (struct stat){info->cost, true, false};
    case RBK_STAT_DURABILITY:
        return (struct stat){info->durability, has_durability_stat(info), false};
    default: return (struct stat){info->level, has_trait(card, RBK_NAME_CHAMPION), false};
    }
}

struct actor rbki_stat_actor(struct inquiry *ask, const struct ability *effect) {
    if (effect->is_steady && !ask->table->must_review_all && !is_borrowed(ask, effect->info.holder))
        return (struct actor){effect->info.holder ? effect->info.holder : effect->info.source,
                              effect->checked_for};
    /* Base values are set in an earlier layer than the one in which abilities are lost. */
    return effect->info.kind == RBK_ABILITY_SET_BASE ? rbki_unlocked_actor(ask, effect, false)
                                                     : rbki_actor(ask, effect, false);
}

/* What the effects on one stat of one card add up to, layer by layer. */
struct stat_sum {
    const struct card *card;
    uint32_t stat;
    struct stat base;
    uint64_t base_age; /* That of the effect which set the base value; the newest stands. */
    int64_t change;
    bool is_swapped;
};

/* `bearer` is 0 unless the effect is a term's rule. */
ALWAYS_INLINE void add_effect(struct inquiry *ask, const struct ability *effect, uint32_t bearer,
                              struct stat_sum *sum) {
    const struct ability_data *info = &effect->info;
    if (!(stats_changed_by(info) & sum->stat) || !take_step(ask))
        return;
    sum->base.may_fall |= can_lower(effect) && is_found_by_card(info);

    if (UNLIKELY(sum->stat == RBK_STAT_PRICE) && !rbki_is_about_this_play(ask, effect, sum->card))
        return;
    /* Most effects are about other kinds of card, which is the quickest thing to find out. */
    if (effect->trait && !is_described_as(ask->table, sum->card, effect->trait, false))
        return;
    struct actor actor =
        bearer ? rbki_rule_actor(ask, effect, bearer, false) : rbki_stat_actor(ask, effect);
    if (!rbki_covers(ask, effect, actor, sum->card, false) || is_used_up(ask->table, effect))
        return;
    sum->base.may_fall |= can_lower(effect);
    if (info->kind == RBK_ABILITY_SWAP) {
        sum->is_swapped = !sum->is_swapped;
    } else if (info->kind == RBK_ABILITY_CHANGE) {
        sum->change +=
            info->per ? rbki_amount_of(ask, effect, actor, sum->card, NULL) : info->amount;
    } else if (age_of(effect) > sum->base_age) {
        sum->base.value = rbki_amount_of(ask, effect, actor, sum->card, NULL);
        sum->base.is_there = true;
        sum->base_age = age_of(effect);
    }
}

static NEVER_INLINE void add_rules(struct inquiry *ask, struct stat_sum *sum) {
    FOR_EACH_RULE(rule, ask->table, ask->table->stat_rules) {
        if (!(stats_changed_by(&rule->info) & sum->stat))
            continue;
        if (!is_about_self(&rule->info))
            FOR_EACH_BEARER(bearer, ask->table, rule)
                add_effect(ask, rule, bearer, sum);
        else if (may_bear(ask->table, sum->card, rule))
            add_effect(ask, rule, sum->card->info.id, sum);
    }
}

static NEVER_INLINE void add_effects(struct inquiry *ask, struct stat_sum *sum) {
    const rbk_mastery *table = ask->table;
    const struct stat_sum unchanged = *sum;
    struct question question = {.subject = sum->card->info.id, .about = sum->stat};
    do {
        *sum = unchanged;
        if (!begin_question(ask, &question))
            continue;
        if (sum->card->changed_stats & sum->stat)
            FOR_EACH_ABILITY(effect, table, sum->card->abilities, older)
                if (is_stat_effect(&effect->info) && is_found_by_card(&effect->info))
                    add_effect(ask, effect, 0, sum);
        FOR_EACH_ABILITY(effect, table, table->listeners.life_changes, next)
            add_effect(ask, effect, 0, sum);
        if (sum->stat != RBK_STAT_LIFE)
            FOR_EACH_ABILITY(effect, table, table->listeners.other_changes, next)
                add_effect(ask, effect, 0, sum);
        if (UNLIKELY(table->ruled_stats & sum->stat))
            add_rules(ask, sum);
    } while (must_ask_again(ask, &question));
}

static inline struct stat_sum add_up(struct inquiry *ask, const struct card *card, uint32_t stat) {
    const rbk_mastery *table = ask->table;
    struct stat_sum sum = {.card = card, .stat = stat, .base = printed_stat(card, stat)};
    if ((card->changed_stats | table->listeners.changed_stats | table->ruled_stats) & stat)
        add_effects(ask, &sum);
    if (stat == RBK_STAT_POWER || stat == RBK_STAT_LIFE) {
        rbk_name buff = table->words[WORD_BUFF], debuff = table->words[WORD_DEBUFF];
        int32_t debuffs = counters_on_card(table, card, debuff);
        sum.change += counters_on_card(table, card, buff) - debuffs;
        sum.base.may_fall |= debuffs > 0;
    } else if (stat == RBK_STAT_LEVEL) {
        sum.change += counters_on_card(table, card, table->words[WORD_LEVEL]);
    }
    sum.base.may_fall |= sum.base.value <= 0 && sum.base.is_there;
    sum.base.value = sum.base.is_there ? as_number(ask, sum.base.value + sum.change) : 0;
    return sum;
}

int32_t rbki_raw_price(struct inquiry *ask, const struct card *card, int32_t cost) {
    struct stat_sum sum = add_up(ask, card, RBK_STAT_PRICE);
    int64_t price = sum.base_age ? sum.base.value : cost + sum.change;
    return as_number(ask, price + price_of_progression(ask, card));
}

int32_t rbki_price(struct inquiry *ask, const struct card *card, int32_t cost) {
    int32_t price = rbki_raw_price(ask, card, cost);
    return price < 0 ? 0 : price;
}

/* The X that was declared for a card on the stack. */
static NEVER_INLINE int32_t declared_x(const rbk_mastery *table, const struct card *card) {
    for (uint32_t i = 0; i <= table->stacked; i++) {
        const rbk_entry *entry =
            i < table->stacked ? &entry_at(table, i)->info : &table->resolving.info;
        if (entry->kind == RBK_ENTRY_CARD && entry->source == card->info.id)
            return entry->amount;
    }
    return 0;
}

/* What is left to do once the layers have been added up. */
ALWAYS_INLINE struct stat final_value(struct inquiry *ask, struct stat_sum sum) {
    const struct card *card = sum.card;
    uint32_t stat = sum.stat;
    if (sum.is_swapped) {
        struct stat other = add_up(ask, card, stat ^ (RBK_STAT_POWER | RBK_STAT_LIFE)).base;
        if (other.is_there && sum.base.is_there)
            sum.base.value = other.value;
    }
    if (UNLIKELY(card->info.printed & RBK_PRINTED_X) && stat == RBK_STAT_COST &&
        card->info.zone == RBK_ZONE_STACK)
        sum.base.value = as_number(ask, (int64_t)sum.base.value + declared_x(ask->table, card));
    if (stat >= RBK_STAT_COST && sum.base.value < 0)
        sum.base.value = 0;
    return sum.base;
}

struct stat rbki_stat(struct inquiry *ask, const struct card *card, uint32_t stat) {
    if (is_face_down(card))
        return (struct stat){0};
    if (stat == RBK_STAT_PRICE)
        return (struct stat){rbki_price(ask, card, rbki_stat(ask, card, RBK_STAT_COST).value), true,
                             false};
    if (stat & (RBK_STAT_RESERVE | RBK_STAT_MEMORY))
        return rbki_cost_kind(ask->table, card) == stat ? rbki_stat(ask, card, RBK_STAT_COST)
                                                        : (struct stat){0};
    return final_value(ask, add_up(ask, card, stat));
}

struct stat rbki_stat_and_base(struct inquiry *ask, const struct card *card, uint32_t stat,
                               int32_t *base) {
    if (is_face_down(card))
        return (struct stat){0};
    struct stat_sum sum = add_up(ask, card, stat);
    *base = as_number(ask, sum.base.value - sum.change);
    return final_value(ask, sum);
}

int32_t rbki_lv(struct inquiry *ask, uint32_t player) {
    const struct card *champion = champion_of(ask->table, player);
    return champion && !is_face_down(champion) ? add_up(ask, champion, RBK_STAT_LEVEL).base.value
                                               : 0;
}

struct stat rbki_base_stat(struct inquiry *ask, const struct card *card, uint32_t stat) {
    bool is_cost = stat & (RBK_STAT_RESERVE | RBK_STAT_MEMORY | RBK_STAT_PRICE);
    if (is_face_down(card) ||
        (is_cost && stat != RBK_STAT_PRICE && rbki_cost_kind(ask->table, card) != stat))
        return (struct stat){0};
    struct stat_sum sum = add_up(ask, card, is_cost ? RBK_STAT_COST : stat);
    sum.base.value = sum.base.is_there ? as_number(ask, sum.base.value - sum.change) : 0;
    return sum.base;
}
