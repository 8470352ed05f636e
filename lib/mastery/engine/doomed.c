/*
 * Which cards have lethal damage. Working out a life is costly, so a state check does it only for
 * the cards in TO_CHECK: those that have changed, and those under an effect that has.
 */
#include "mastery/engine/engine.h"
#include "mastery/rules/activity.h"
#include "mastery/rules/stats.h"

#define FOR_EACH_OBJECT(each, table) FOR_EACH_CARD_IN(each, table, zone_bit(RBK_ZONE_FIELD))

/* Whether a group or test goes only by what each card is, as "your other awake allies" does. */
static bool is_plain(const struct node *clause) {
    for (const struct node *node = clause; node < clause + clause->size; node++) {
        switch (node->op) {
        case SET_SELF:
        case TEST_TRAIT:
        case TEST_UNIT:
        case TEST_SIDE:
        case TEST_COUNTER:
        case TEST_NAMED:
        case TEST_FLAG:
        case TEST_IN:
        case TEST_NOT:
        case TEST_EITHER: break;
        default:
            if (node != clause || node->op != SET_GROUP)
                return false;
        }
    }
    return true;
}

/* Whether a number depends on the card. Its own counters are exempt: a change has it checked. */
static bool differs_by_card(const struct node *number) {
    return has_node(number, SET_IT) && !(number->op == NUMBER_COUNTERS && number[1].op == SET_IT);
}

/* Whether what an effect does to one card can change, though neither of them has. */
static bool depends_on_others(const rbk_mastery *table, const struct ability *effect) {
    struct nodes clauses = clauses_of(table, effect);
    FOR_EACH_NODE(clause, clauses) {
        uint32_t role = role_bit(clause) & effect->roles;
        if ((role & ITS_SUBJECTS && !is_plain(clause)) ||
            (role & ITS_VALUE && differs_by_card(clause)))
            return true;
    }
    return false;
}

/* Whether an effect can start, stop or change while the card that has it stays as it is. */
static bool is_conditional(const rbk_mastery *table, const struct ability *effect,
                           zone_set silenced) {
    const struct ability_data *info = &effect->info;
    return effect->roles & (ITS_VALUE | ITS_CONDITIONS) || depends_on_others(table, effect) ||
           is_given_to_champion(info) || info->kind == RBK_ABILITY_SWAP ||
           (silenced && info->holder && silenced & zones_meant(info->zone));
}

static zone_set silenced_zones(const rbk_mastery *table) {
    zone_set zones = 0;
    FOR_EACH_ABILITY(silence, table, table->listeners.silences, next)
        zones |= zones_meant(silence->info.filter.from);
    return zones;
}

/* Compares an effect on the life of a set with what it was at the last state check. */
static void review_effect(rbk_mastery *table, struct ability *effect) {
    struct inquiry *ask = inquiry_of(table);
    ask->has_met_circle = false;
    const struct ability_data *info = &effect->info;
    struct actor actor = rbki_stat_actor(ask, effect);
    int32_t amount =
        actor.controller && info->per ? rbki_amount_of(ask, effect, actor, NULL, NULL) : 0;
    /* A swap makes life follow power, and a circle has no one answer, so both are checked. */
    if (actor.controller == effect->checked_for && amount == effect->checked_amount &&
        info->kind != RBK_ABILITY_SWAP && !ask->has_met_circle && !effect->depends_on_others)
        return;
    table->may_life_have_fallen |= effect->checked_for && can_raise(info);
    effect->checked_for = actor.controller;
    effect->checked_amount = (int16_t)amount; /* One that does not fit always seems to change. */
    if (actor.controller && can_lower(effect))
        FOR_EACH_OBJECT(card, table)
            if (rbki_covers(ask, effect, actor, card, false))
                rbki_check_later(table, card);
}

/* A card with a conditional effect on its own life stays in TO_CHECK, as no review covers it. */
static bool has_conditional_effect(const rbk_mastery *table, const struct card *card) {
    FOR_EACH_ABILITY(effect, table, card->abilities, older)
        if (changes_life(&effect->info) && is_found_by_card(&effect->info) &&
            is_conditional(table, effect, silenced_zones(table)))
            return true;
    return false;
}

static void review_effects(rbk_mastery *table) {
    zone_set silenced = table->must_review_all ? silenced_zones(table) : 0;
    FOR_EACH_ABILITY(effect, table, table->listeners.life_changes, next) {
        if (table->must_review_all) {
            effect->is_steady = !is_conditional(table, effect, silenced);
            effect->depends_on_others = depends_on_others(table, effect);
        }
        if (table->must_review_all || !effect->is_steady)
            review_effect(table, effect);
        if (table->inquiry.limit) {
            table->must_check_all = table->must_review_all = true;
            return;
        }
    }
    table->must_review_all = false;
}

rbk_status rbki_find_doomed(rbk_mastery *table, uint32_t *doomed) {
    if (table->listeners.life_changes)
        review_effects(table);
    /* When an effect stops giving life, only a card with damage or with lowered life can die. */
    if (table->may_life_have_fallen) {
        table->may_life_have_fallen = false;
        table->must_check_all |= table->has_lowered_cards;
        for (uint32_t i = 0; i < COUNT(table, WOUNDED); i++) {
            struct card *card = find_on_field(table, ITEMS(uint32_t, table, WOUNDED)[i]);
            if (card)
                rbki_check_later(table, card);
        }
    }
    /* Nothing keeps track of which cards a term's effect on life covers. */
    if (table->must_check_all || table->life_rules) {
        TRY(rbki_reserve(table, TO_CHECK, COUNT(table, CARDS), NULL));
        table->must_check_all = table->has_lowered_cards = false;
        FOR_EACH_OBJECT(card, table)
            rbki_check_later(table, card);
    }

    uint32_t *cards = ITEMS(uint32_t, table, TO_CHECK), kept = 0;
    *doomed = 0;
    for (uint32_t i = 0; i < COUNT(table, TO_CHECK); i++) {
        struct card *card = find_card(table, cards[i]);
        if (!card)
            continue;
        struct inquiry *ask = inquiry_of(table);
        struct stat life = card->info.zone == RBK_ZONE_FIELD && !ask->limit
                               ? rbki_stat(ask, card, RBK_STAT_LIFE)
                               : (struct stat){0};
        /* Its life is not known, so it stays for the next state check. */
        if (ask->limit) {
            cards[kept++] = card->info.id;
            continue;
        }
        bool is_doomed = is_lethal(card, life) && !is_immortal(ask, card);
        table->has_lowered_cards |= life.may_fall;
        /* An immortal with lethal damage is looked at each time, since it may lose the keyword. */
        card->is_to_check = is_lethal(card, life) || ((life.may_fall || card->info.damage) &&
                                                      has_conditional_effect(table, card));
        if (card->is_to_check)
            cards[kept++] = card->info.id;
        if (is_doomed) {
            cards[kept - 1] = cards[*doomed];
            cards[(*doomed)++] = card->info.id;
        } else {
            card->killer = 0;
        }
    }
    COUNT(table, TO_CHECK) = kept;
    return RBK_OK;
}
