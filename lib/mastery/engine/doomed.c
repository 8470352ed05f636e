/*
 * Which cards have lethal damage. Working out a life is costly, so a state check does it only for
 * the cards in TO_CHECK: those that have changed, and those under an effect that has.
 */
#include "mastery/engine/engine.h"
#include "mastery/rules/activity.h"
#include "mastery/rules/stats.h"
#include "mastery/state/text.h"

#define FOR_EACH_OBJECT(each, table) FOR_EACH_CARD_IN(each, table, zone_bit(RBK_ZONE_FIELD))

/* Whether a group goes only by what each card is, as "your other awake allies" does. */
static bool is_plain_group(const struct node *group) {
    for (const struct node *node = group + 1; node < group + group->size; node++) {
        switch (node->op) {
        case SET_SELF:
        case TEST_TRAIT:
        case TEST_UNIT:
        case TEST_YOURS:
        case TEST_COUNTER:
        case TEST_NAMED:
        case TEST_FLAG:
        case TEST_IN:
        case TEST_NOT:
        case TEST_EITHER: break;
        default: return false;
        }
    }
    return true;
}

static bool mentions_it(const struct node *number) {
    for (const struct node *node = number; node < number + number->size; node++)
        if (node->op == SET_IT)
            return true;
    return false;
}

/* Whether what an effect does to one card can change, though neither of them has. */
static bool depends_on_text(const rbk_mastery *table, const struct ability_data *effect) {
    if (!effect->statement)
        return false;
    const struct node *who = argument_of(table, effect->statement, ROLE_WHO);
    const struct node *amount = argument_of(table, effect->statement, ROLE_VALUE);
    return (who && who->op == SET_GROUP && !effect->card && !is_plain_group(who)) ||
           (amount && effect->per == RBK_PER_TEXT && mentions_it(amount));
}

/* Whether an effect can start, stop or change while the card that has it stays as it is. */
static bool is_conditional(const rbk_mastery *table, const struct ability_data *effect,
                           zone_set silenced) {
    return effect->per || depends_on_text(table, effect) ||
           argument_of(table, effect->statement, ROLE_WHILE) || effect->needs_facing ||
           effect->needs_marker || is_restricted(effect) || is_given_to_champion(effect) ||
           effect->kind == RBK_ABILITY_SWAP ||
           (silenced && effect->holder && silenced & zones_meant(effect->zone));
}

static zone_set silenced_zones(const rbk_mastery *table) {
    zone_set zones = 0;
    FOR_EACH_ABILITY(silence, table, table->listeners.silences, next)
        zones |= zones_meant(silence->info.from);
    return zones;
}

/* Compares an effect on the life of a set with what it was at the last state check. */
static void review_effect(rbk_mastery *table, struct inquiry *ask, struct ability *effect) {
    const struct ability_data *info = &effect->info;
    struct actor actor = rbki_stat_actor(ask, effect);
    int32_t amount = actor.controller && info->per ? rbki_amount_of(ask, info, actor, NULL) : 0;
    /* After a swap, life follows every effect on power. */
    if (actor.controller == effect->checked_for && amount == effect->checked_amount &&
        info->kind != RBK_ABILITY_SWAP && !depends_on_text(table, info))
        return;
    table->may_life_have_fallen |= effect->checked_for && can_raise(info);
    effect->checked_for = actor.controller;
    effect->checked_amount = (int16_t)amount; /* One that does not fit always seems to change. */
    if (actor.controller && can_lower(info))
        FOR_EACH_OBJECT(card, table)
            if (rbki_covers(ask, info, actor, card, false))
                rbki_check_later(table, card);
}

/* Life that an effect no longer gives matters only to a card with damage, or with too little left.
 */
static void check_the_weak(rbk_mastery *table) {
    table->may_life_have_fallen = false;
    table->must_check_all |= table->has_lowered_cards;
    for (uint32_t i = 0; i < COUNT(table, WOUNDED); i++) {
        struct card *card = find_on_field(table, ITEMS(uint32_t, table, WOUNDED)[i]);
        if (card)
            rbki_check_later(table, card);
    }
}

static rbk_status check_all(rbk_mastery *table) {
    TRY(rbki_reserve(table, TO_CHECK, COUNT(table, CARDS), NULL));
    table->must_check_all = table->has_lowered_cards = false;
    FOR_EACH_OBJECT(card, table)
        rbki_check_later(table, card);
    return RBK_OK;
}

/* Effects on a set are reviewed, but one on this card alone has the card checked every time. */
static bool has_conditional_effect(const rbk_mastery *table, const struct card *card) {
    FOR_EACH_ABILITY(effect, table, card->abilities, older)
        if (changes_life(&effect->info) && is_found_by_card(&effect->info) &&
            is_conditional(table, &effect->info, silenced_zones(table)))
            return true;
    return false;
}

static void review_effects(rbk_mastery *table) {
    zone_set silenced = table->must_review_all ? silenced_zones(table) : 0;
    FOR_EACH_ABILITY(effect, table, table->listeners.life_changes, next) {
        if (table->must_review_all)
            effect->is_steady = !is_conditional(table, &effect->info, silenced);
        if (is_exhausted(table))
            return;
        if (table->must_review_all || !effect->is_steady) {
            /* It must see what it would while a card's life is being worked out. */
            struct inquiry ask = {.table = table, .depth = 1, .steps_left = INQUIRY_STEPS};
            review_effect(table, &ask, effect);
            table->effort += steps_taken(&ask);
        }
    }
    table->must_review_all = false;
}

rbk_status rbki_find_doomed(rbk_mastery *table, uint32_t *doomed) {
    if (table->listeners.life_changes)
        review_effects(table);
    if (table->may_life_have_fallen)
        check_the_weak(table);
    if (table->must_check_all)
        TRY(check_all(table));

    uint32_t *cards = ITEMS(uint32_t, table, TO_CHECK), kept = 0;
    *doomed = 0;
    for (uint32_t i = 0; i < COUNT(table, TO_CHECK); i++) {
        struct card *card = find_card(table, cards[i]);
        if (!card)
            continue;
        if (is_exhausted(table)) {
            cards[kept++] = card->info.id;
            continue;
        }
        struct inquiry *ask = INQUIRY(table);
        struct stat life = card->info.zone == RBK_ZONE_FIELD ? rbki_stat(ask, card, RBK_STAT_LIFE)
                                                             : (struct stat){0};
        table->effort += steps_taken(ask);
        bool is_doomed = is_lethal(card, life) && !(card->info.flags & RBK_CARD_IMMORTAL);
        table->has_lowered_cards |= life.may_fall;
        card->is_to_check = is_doomed || ((life.may_fall || card->info.damage) &&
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
