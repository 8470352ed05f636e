#include "mastery/rules/stats.h"

#include "mastery/rules/activity.h"
#include "mastery/rules/expressions.h"
#include "mastery/state/counters.h"

bool rbki_is_omen(const rbk_mastery *table, const struct card *card, uint32_t trait) {
    return card->info.zone == RBK_ZONE_BANISHMENT &&
           counters_on(table, card->info.id, RBK_NAME_OMEN) && (!trait || card_is(card, trait));
}

uint32_t rbki_count_omens(const rbk_mastery *table, uint32_t player, uint32_t trait) {
    uint32_t count = 0;
    FOR_EACH_CARD(card, table, player, RBK_ZONE_BANISHMENT)
        count += rbki_is_omen(table, card, trait);
    return count;
}

/* Each pass finds the least cost above those already counted. */
static int32_t count_omen_costs(struct inquiry *ask, uint32_t player, uint32_t trait) {
    for (int32_t count = 0, counted = -1;; count++) {
        int32_t least = INT32_MAX;
        FOR_EACH_CARD(card, ask->table, player, RBK_ZONE_BANISHMENT) {
            if (!take_step(ask) || !rbki_is_omen(ask->table, card, trait))
                continue;
            struct stat cost = rbki_stat(ask, card, RBK_STAT_COST);
            if (cost.is_there && cost.value > counted && cost.value < least)
                least = cost.value;
        }
        if (least == INT32_MAX)
            return count;
        counted = least;
    }
}

static int32_t amount_in_text(struct inquiry *ask, uint32_t statement, struct actor actor,
                              const struct card *card, const rbk_event *event) {
    const struct node *amount = argument_of(ask->table, statement, ROLE_VALUE);
    struct scope scope = scope_of(ask, actor);
    scope.event = event;
    scope.x = event ? event->amount : 0;
    scope.it = card ? card->info.id : 0;
    scope.is_script = is_in_script(ask->table, statement);
    /* Two keywords whose amounts asked for each other would never be done. */
    if (!amount || ask->depth > DEEPEST_INQUIRY)
        return 0;
    ask->depth++;
    int32_t value = rbki_number(&scope, amount);
    ask->depth--;
    return value;
}

int32_t rbki_amount_of(struct inquiry *ask, const struct ability_data *ability, struct actor actor,
                       const struct card *card) {
    const rbk_mastery *table = ask->table;
    int64_t times;
    switch (ability->per) {
    case RBK_PER_COUNTER:
        times = card ? counters_on(table, card->info.id, ability->counter) : 0;
        break;
    case RBK_PER_MASTERY_COUNTER:
        times = counters_on_mastery(table, actor.controller, ability->counter);
        break;
    case RBK_PER_OMEN: times = rbki_count_omens(table, actor.controller, ability->counter); break;
    case RBK_PER_OMEN_COST:
        times = count_omen_costs(ask, actor.controller, ability->counter);
        break;
    case RBK_PER_TEXT: times = amount_in_text(ask, ability->statement, actor, card, NULL); break;
    default: return ability->amount;
    }
    return clamp_signed(times * ability->amount);
}

int32_t rbki_amount_for_event(struct inquiry *ask, const struct ability_data *ability,
                              struct actor actor, const rbk_event *event) {
    const struct card *card = find_card(ask->table, event->card);
    return ability->per == RBK_PER_TEXT
               ? clamp_signed(amount_in_text(ask, ability->statement, actor, card, event))
               : rbki_amount_of(ask, ability, actor, card);
}

static struct stat printed(const struct card *card, uint32_t stat) {
    const rbk_card *info = &card->info;
    switch (stat) {
    case RBK_STAT_POWER:
        return (struct stat){info->power, info->power || info->flags & RBK_CARD_HAS_POWER, false};
    case RBK_STAT_LIFE:
        return (struct stat){info->life, info->life > 0 || info->flags & RBK_CARD_HAS_LIFE, false};
    case RBK_STAT_PRICE:
    case RBK_STAT_COST: return (struct stat){info->cost, true, false};
    default: return (struct stat){info->level, rbki_has_trait(card, RBK_NAME_CHAMPION), false};
    }
}

struct actor rbki_stat_actor(struct inquiry *ask, const struct ability *effect) {
    if (effect->is_steady && !ask->table->must_review_all)
        return (struct actor){effect->info.holder ? effect->info.holder : effect->info.source,
                              effect->checked_for};
    /* Base values are set in an earlier layer than the one in which abilities are lost. */
    return effect->info.kind == RBK_ABILITY_SET_BASE ? rbki_unlocked_actor(ask, effect, false)
                                                     : rbki_actor(ask, effect, false);
}

/* What the effects on one stat of one card add up to, layer by layer. */
struct layers {
    const struct card *card;
    uint32_t stat;
    struct stat base;
    uint64_t base_age; /* That of the effect which set the base value; the newest stands. */
    int64_t change;
    bool is_swapped;
};

ALWAYS_INLINE void add_effect(struct inquiry *ask, const struct ability *effect,
                              struct layers *sum) {
    const struct ability_data *info = &effect->info;
    bool is_swap = info->kind == RBK_ABILITY_SWAP;
    if (!((is_swap ? RBK_STAT_POWER | RBK_STAT_LIFE : info->stats) & sum->stat) || !take_step(ask))
        return;
    sum->base.may_fall |= can_lower(info) && is_found_by_card(info);
    /* Most effects are about other kinds of card, which is the quickest thing to find out. */
    if (!traits_fit(ask->table, sum->card, info->type, info->subtype, info->except))
        return;
    struct actor actor = rbki_stat_actor(ask, effect);
    if (!rbki_covers(ask, info, actor, sum->card, false) || is_used_up(ask->table, effect))
        return;
    sum->base.may_fall |= can_lower(info);
    if (is_swap) {
        sum->is_swapped = !sum->is_swapped;
    } else if (info->kind == RBK_ABILITY_CHANGE) {
        sum->change += info->per ? rbki_amount_of(ask, info, actor, sum->card) : info->amount;
    } else if (age_of(effect) > sum->base_age) {
        sum->base.value = rbki_amount_of(ask, info, actor, sum->card);
        sum->base.is_there = true;
        sum->base_age = age_of(effect);
    }
}

static struct layers add_up(struct inquiry *ask, const struct card *card, uint32_t stat) {
    const rbk_mastery *table = ask->table;
    struct layers sum = {.card = card, .stat = stat, .base = printed(card, stat)};
    if (ask->depth < DEEPEST_INQUIRY) {
        ask->depth++;
        FOR_EACH_ABILITY(effect, table, card->abilities, older)
            if (is_stat_effect(&effect->info) && is_found_by_card(&effect->info))
                add_effect(ask, effect, &sum);
        FOR_EACH_ABILITY(effect, table, table->listeners.life_changes, next)
            add_effect(ask, effect, &sum);
        if (stat != RBK_STAT_LIFE)
            FOR_EACH_ABILITY(effect, table, table->listeners.other_changes, next)
                add_effect(ask, effect, &sum);
        ask->depth--;
    }
    if (stat == RBK_STAT_POWER || stat == RBK_STAT_LIFE) {
        rbk_name buff = table->words[WORD_BUFF], debuff = table->words[WORD_DEBUFF];
        int32_t debuffs = debuff ? counters_on(table, card->info.id, debuff) : 0;
        sum.change += (buff ? counters_on(table, card->info.id, buff) : 0) - debuffs;
        sum.base.may_fall |= debuffs > 0;
    }
    sum.base.may_fall |= sum.base.value <= 0 && sum.base.is_there;
    sum.base.value = sum.base.is_there ? clamp_signed(sum.base.value + sum.change) : 0;
    return sum;
}

int32_t rbki_price(struct inquiry *ask, const struct card *card, int32_t cost) {
    struct layers sum = add_up(ask, card, RBK_STAT_PRICE);
    return clamp_amount(sum.base_age ? sum.base.value : cost + sum.change);
}

struct stat rbki_stat(struct inquiry *ask, const struct card *card, uint32_t stat) {
    if (is_face_down(card))
        return (struct stat){0};

    if (stat == RBK_STAT_PRICE)
        return (struct stat){rbki_price(ask, card, rbki_stat(ask, card, RBK_STAT_COST).value), true,
                             false};
    struct layers sum = add_up(ask, card, stat);
    if (sum.is_swapped) {
        struct stat other = add_up(ask, card, stat ^ (RBK_STAT_POWER | RBK_STAT_LIFE)).base;
        if (other.is_there && sum.base.is_there)
            sum.base.value = other.value;
    }
    if (stat >= RBK_STAT_COST)
        sum.base.value = clamp_amount(sum.base.value);
    return sum.base;
}
