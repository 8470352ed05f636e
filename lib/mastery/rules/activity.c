#include "mastery/rules/activity.h"

#include "mastery/rules/expressions.h"
#include "mastery/rules/stats.h"
#include "mastery/state/counters.h"
#include "mastery/state/masteries.h"

static const struct actor NOBODY = {0};

bool rbki_has_bonus(const rbk_mastery *table, uint32_t player, uint32_t bonus) {
    const struct card *champion = champion_of(table, player);
    return champion && !is_face_down(champion) &&
           rbki_is_short_name(rbki_name_text(table, bonus),
                              rbki_name_text(table, champion->info.name));
}

static bool is_class(const rbk_mastery *table, uint32_t name) {
    for (size_t word = WORD_RANGER; name && word < KNOWN_WORDS; word++)
        if (table->words[word] == name)
            return true;
    return name >= RBK_NAME_ASSASSIN && name <= RBK_NAME_MAGE;
}

static bool shares_class(const rbk_mastery *table, const struct card *champion,
                         const struct card *card, uint32_t mastery) {
    if (mastery)
        return card_is(champion, rbki_find_mastery(table, mastery)->class_name);
    for (size_t i = 0; card && i < COUNT_OF(card->info.subtypes); i++)
        if (is_class(table, card->info.subtypes[i]) && card_is(champion, card->info.subtypes[i]))
            return true;
    return false;
}

static bool shares_element(const rbk_mastery *table, const struct card *champion,
                           const struct card *card) {
    if (!card || card_is(champion, card->info.element))
        return card;
    FOR_EACH_CARD(under, table, champion->info.owner, RBK_ZONE_LINEAGE)
        if (card_is(under, RBK_NAME_CHAMPION) && card_is(under, card->info.element))
            return true;
    return false;
}

bool rbki_restrictions_hold(struct inquiry *ask, struct restrictions needs, uint32_t player,
                            uint32_t card, uint32_t mastery) {
    const rbk_mastery *table = ask->table;
    if ((needs.mastery && needs.mastery != player_of(table, player)->info.mastery) ||
        (needs.bonus && !rbki_has_bonus(table, player, needs.bonus)) ||
        (needs.count && counters_on_mastery(table, player, needs.counter) < needs.count))
        return false;
    if (!needs.level && !needs.shared)
        return true;
    const struct card *champion = champion_of(table, player), *own = find_card(table, card);
    if (!rbki_find_mastery(table, mastery))
        mastery = 0;
    return champion &&
           (!needs.level || rbki_stat(ask, champion, RBK_STAT_LEVEL).value >= needs.level) &&
           (!(needs.shared & RBK_SHARED_CLASS) || shares_class(table, champion, own, mastery)) &&
           (!(needs.shared & RBK_SHARED_ELEMENT) || shares_element(table, champion, own));
}

ALWAYS_INLINE bool is_unlocked(struct inquiry *ask, const struct ability_data *ability,
                               struct actor actor) {
    const rbk_mastery *table = ask->table;
    uint32_t card = ability->holder ? ability->holder : ability->source;
    if ((ability->needs_facing &&
         !(ability->needs_facing & player_of(table, actor.controller)->info.direction)) ||
        (ability->needs_marker && !counters_on(table, ability->holder, ability->needs_marker)))
        return false;
    return (!is_restricted(ability) ||
            rbki_restrictions_hold(ask, restrictions_of(ability), actor.controller, card,
                                   ability->mastery)) &&
           text_allows(ask, ability, actor, ROLE_WHILE, NULL);
}

struct actor rbki_actor_in_place(const rbk_mastery *table, const struct ability *ability,
                                 bool looks_back) {
    const struct ability_data *info = &ability->info;
    struct actor actor = {info->source, info->controller};
    if (ability->is_ending && !looks_back)
        return NOBODY;
    const struct card *holder = find_card(table, info->holder);
    if (holder) {
        struct position position = position_of(holder, looks_back);
        if (position.is_face_down || !works_in(info, position.zone) ||
            (info->flags & RBK_ABILITY_FLAG_INHERITED && position.zone != RBK_ZONE_LINEAGE &&
             !is_champion(table, holder)))
            return NOBODY;
        actor = (struct actor){info->holder, position.controller};
    }
    if (!is_playing(table, actor.controller))
        return NOBODY;
    if (is_given_to_champion(info))
        actor.source = player_of(table, actor.controller)->info.champion;
    return actor.source || !is_given_to_champion(info) ? actor : NOBODY;
}

struct actor rbki_unlocked_actor(struct inquiry *ask, const struct ability *ability,
                                 bool looks_back) {
    struct actor actor = rbki_actor_in_place(ask->table, ability, looks_back);
    return actor.controller && is_unlocked(ask, &ability->info, actor) ? actor : NOBODY;
}

bool rbki_covers(struct inquiry *ask, const struct ability_data *effect, struct actor actor,
                 const struct card *card, bool looks_back) {
    struct position position = position_of(card, looks_back);
    /* An effect on one card's stats follows that card, unless it names a zone. */
    bool needs_zone = effect->from || effect->kind == RBK_ABILITY_SILENCE ||
                      !(effect->card || effect->subject == RBK_WHO_SELF);
    return actor.controller && (!effect->card || effect->card == card->info.id) &&
           (!needs_zone || zone_fits(effect->from, position.zone)) &&
           who_fits(effect->subject, actor, card->info.id, position.controller) &&
           traits_fit(ask->table, position.is_face_down ? NULL : card, effect->type,
                      effect->subtype, effect->except) &&
           (!effect->card_counter ||
            counters_on(ask->table, card->info.id, effect->card_counter)) &&
           text_allows(ask, effect, actor, ROLE_WHO, card);
}

/* Whether a silence, if it is not silenced itself, takes from `card` an ability that it has. */
static bool silences(struct inquiry *ask, const struct ability *silence,
                     const struct ability *ability, const struct card *card, bool looks_back) {
    if (silence == ability || !zone_fits(silence->info.from, position_of(card, looks_back).zone))
        return false;
    /* An ability that was given later than the silence survives it. */
    bool is_own = is_printed(&ability->info) && ability->info.holder == card->info.id;
    return (is_own || age_of(ability) < age_of(silence)) &&
           rbki_covers(ask, &silence->info, rbki_unlocked_actor(ask, silence, looks_back), card,
                       looks_back);
}

/* A silence does nothing if another removes it. Of two that remove each other, the older stands. */
static bool is_overruled(struct inquiry *ask, const struct ability *silence, bool looks_back) {
    const rbk_mastery *table = ask->table;
    const struct card *holder = find_card(table, silence->info.holder);
    if (!holder)
        return false;
    FOR_EACH_ABILITY(other, table, table->listeners.silences, next) {
        if (!silences(ask, other, silence, holder, looks_back))
            continue;
        const struct card *rival = find_card(table, other->info.holder);
        if (!rival || age_of(other) < age_of(silence) ||
            !silences(ask, silence, other, rival, looks_back))
            return true;
    }
    return false;
}

static bool is_silenced(struct inquiry *ask, const struct ability *ability, uint32_t card_id,
                        bool looks_back) {
    const rbk_mastery *table = ask->table;
    const struct card *card = table->listeners.silences ? find_card(table, card_id) : NULL;
    if (!card)
        return false;
    FOR_EACH_ABILITY(silence, table, table->listeners.silences, next)
        if (silences(ask, silence, ability, card, looks_back) &&
            !is_overruled(ask, silence, looks_back))
            return true;
    return false;
}

struct actor rbki_actor(struct inquiry *ask, const struct ability *ability, bool looks_back) {
    struct actor actor = rbki_unlocked_actor(ask, ability, looks_back);
    uint32_t holder = ability->info.holder;
    if (!actor.controller || !ask->table->listeners.silences)
        return actor;
    if (is_silenced(ask, ability, holder, looks_back) ||
        (is_given_to_champion(&ability->info) && actor.source != holder &&
         is_silenced(ask, ability, actor.source, looks_back)))
        return NOBODY;
    return actor;
}

struct actor rbki_actor_for(struct inquiry *ask, const struct ability *ability, uint32_t bearer,
                            bool looks_back) {
    const struct ability_data *info = &ability->info;
    struct actor giver = rbki_actor(ask, ability, looks_back);
    if (!info->given_zone || !giver.controller)
        return giver;
    const struct card *card = find_card(ask->table, bearer);
    if (!card)
        return NOBODY;
    struct position position = position_of(card, looks_back);
    struct holder counters = {bearer,
                              looks_back && card->left.zone ? RBK_ON_LAST_KNOWN : RBK_ON_CARD};
    bool is_in_set =
        !position.is_face_down && zone_fits(info->given_zone, position.zone) &&
        who_fits(info->given_who, giver, bearer, position.controller) &&
        traits_fit(ask->table, card, info->given_type, 0, 0) &&
        (!info->given_marker || rbki_count_counters(ask->table, counters, info->given_marker)) &&
        text_allows(ask, info, giver, ROLE_GIVEN, card);
    if (!is_in_set || !is_playing(ask->table, position.controller) ||
        is_silenced(ask, ability, bearer, looks_back))
        return NOBODY;
    return (struct actor){bearer, position.controller};
}

bool rbki_card_has_ability(struct inquiry *ask, const struct card *card,
                           const struct ability *ability) {
    const struct ability_data *info = &ability->info;
    struct actor own = {card->info.id, card->info.controller};
    if (is_face_down(card))
        return false;
    if (info->holder == own.source && !info->given_zone)
        return !ability->is_ending && is_unlocked(ask, info, own) &&
               !is_silenced(ask, ability, own.source, false);
    return is_given(info) && rbki_actor_for(ask, ability, own.source, false).source == own.source;
}

static void count_keyword(struct inquiry *ask, const struct card *card, uint32_t label,
                          const struct ability *ability, struct keyword *sum) {
    if (ability->info.kind != RBK_ABILITY_STATIC || ability->info.label != label)
        return;
    struct actor actor = rbki_actor_for(ask, ability, card->info.id, false);
    if (!actor.controller || actor.source != card->info.id)
        return;
    sum->is_there = true;
    sum->amount =
        clamp_signed((int64_t)sum->amount + rbki_amount_of(ask, &ability->info, actor, card));
}

struct keyword rbki_keyword(struct inquiry *ask, const struct card *card, uint32_t label) {
    const rbk_mastery *table = ask->table;
    struct keyword sum = {0};
    if (!label || is_face_down(card))
        return sum;
    FOR_EACH_ABILITY(ability, table, card->abilities, older)
        if (!is_given(&ability->info))
            count_keyword(ask, card, label, ability, &sum);
    for (uint32_t i = 0; i < COUNT(table, GIVEN); i++)
        count_keyword(ask, card, label, given_at(table, i), &sum);
    return sum;
}
