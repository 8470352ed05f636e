#include "mastery/rules/activity.h"

#include "mastery/rules/expressions.h"
#include "mastery/state/faces.h"
#include "mastery/state/wording.h"

static const struct actor NOBODY = {0};

struct actor rbki_actor_in_place(const rbk_mastery *table, const struct ability *ability,
                                 bool looks_back) {
    const struct ability_data *info = &ability->info;
    struct actor actor = {info->source, info->controller};
    if ((ability->is_ending && !looks_back) || info->duration == RBK_UNTIL_END_OF_AWAITED_TURN)
        return NOBODY;
    const struct card *holder = find_card(table, info->holder);
    if (holder) {
        struct position position = position_of(holder, looks_back);
        if (position.is_face_down || !works_in(info, position.zone) ||
            is_dormant(table, holder, info, looks_back) ||
            (is_unbestowed(holder) && info->zone != RBK_ZONE_ANY) ||
            (info->flags & RBK_ABILITY_FLAG_INHERITED && position.zone != RBK_ZONE_LINEAGE &&
             !is_champion(table, holder)))
            return NOBODY;
        actor = (struct actor){info->holder, position.controller};
    }
    if (!do_abilities_work_for(table, actor.controller))
        return NOBODY;
    if (is_given_to_champion(info))
        actor.source = player_of(table, actor.controller)->info.champion;
    return actor.source || !is_given_to_champion(info) ? actor : NOBODY;
}

struct actor rbki_unlocked_actor(struct inquiry *ask, const struct ability *ability,
                                 bool looks_back) {
    struct actor actor = rbki_actor_in_place(ask->table, ability, looks_back);
    if (actor.controller && is_borrowed(ask, ability->info.holder))
        actor.controller = ask->borrower;
    bool is_unlocked =
        actor.controller && clauses_allow(ask, ability, actor, ITS_CONDITIONS, NULL, false);
    return is_unlocked ? actor : NOBODY;
}

bool rbki_covers(struct inquiry *ask, const struct ability *effect, struct actor actor,
                 const struct card *card, bool looks_back) {
    const struct ability_data *info = &effect->info;
    struct position position = position_of(card, looks_back);
    if (is_borrowed(ask, card->info.id))
        position.controller = (uint8_t)ask->borrower;
    /* An effect on one card's stats follows that card, unless it names a zone. */
    bool needs_zone = info->filter.from || info->kind == RBK_ABILITY_SILENCE ||
                      !(info->card || info->filter.subject == RBK_WHO_SELF);
    return actor.controller && (!info->card || info->card == card->info.id) &&
           (!needs_zone || zone_fits(info->filter.from, position.zone)) &&
           who_fits(info->filter.subject, actor, card->info.id, position.controller) &&
           clauses_allow(ask, effect, actor, ITS_SUBJECTS, card, looks_back);
}

/* Whether a silence takes an ability from `card`, supposing that it is not silenced itself. */
static bool silences(struct inquiry *ask, const struct ability *silence,
                     const struct ability *ability, const struct card *card, bool looks_back) {
    rbk_name only = silence->info.statement ? silence->info.filter.about : 0;
    if (silence == ability || (only && only != ability->info.label) ||
        !zone_fits(silence->info.filter.from, position_of(card, looks_back).zone))
        return false;
    /* An ability that was given later than the silence survives it, unless it is barred. */
    bool is_own =
        ability->info.holder == card->info.id &&
        (is_printed(&ability->info) || is_copied_ability(ask->table, card, &ability->info));
    return (is_own || age_of(ability) < age_of(silence) ||
            wording_of(ask->table, silence->info.statement) & SAYS_BARS) &&
           rbki_covers(ask, silence, rbki_unlocked_actor(ask, silence, looks_back), card,
                       looks_back);
}

/* The silences that would remove this one, as bits in the order of their list. */
static uint64_t removers_of(struct inquiry *ask, const struct ability *silence, bool looks_back) {
    const struct card *holder = find_card(ask->table, silence->info.holder);
    uint64_t removers = 0, bit = 1;
    FOR_EACH_ABILITY(other, ask->table, holder ? ask->table->listeners.silences : 0, next) {
        removers |= silences(ask, other, silence, holder, looks_back) ? bit : 0;
        bit <<= 1;
    }
    return removers;
}

/*
 * Whether a silence is removed by another that works. They are decided one at a time: next is one
 * that no undecided silence could remove, and it works, and removes its victims. If there is no
 * such one, the rest form a circle, and the oldest of them works.
 */
static NEVER_INLINE bool is_overruled(struct inquiry *ask, const struct ability *silence,
                                      bool looks_back) {
    const struct ability *all[RBK_MASTERY_MAX_SILENCES];
    uint64_t removers[RBK_MASTERY_MAX_SILENCES], undecided = 0;
    uint32_t count = 0;
    FOR_EACH_ABILITY(each, ask->table, ask->table->listeners.silences, next) {
        all[count] = each;
        removers[count] = removers_of(ask, each, looks_back);
        undecided |= 1ULL << count++;
    }
    while (undecided) {
        uint32_t first = 0;
        uint64_t best = UINT64_MAX;
        for (uint32_t i = 0; i < count; i++) {
            uint64_t rank = removers[i] & undecided ? age_of(all[i]) : 0;
            if (undecided >> i & 1 && rank < best) {
                first = i;
                best = rank;
            }
        }
        if (all[first] == silence)
            return false;
        undecided &= ~(1ULL << first);
        for (uint32_t i = 0; i < count; i++)
            undecided &= ~((removers[i] >> first & 1) << i);
    }
    return true;
}

static bool is_silenced(struct inquiry *ask, const struct ability *ability, uint32_t card_id,
                        bool looks_back) {
    const rbk_mastery *table = ask->table;
    const struct card *card = table->listeners.silences ? find_card(table, card_id) : NULL;
    if (!card)
        return false;
    FOR_EACH_ABILITY(silence, table, table->listeners.silences, next)
        if (silences(ask, silence, ability, card, looks_back) &&
            !(removers_of(ask, silence, looks_back) && is_overruled(ask, silence, looks_back)))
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
    if (is_rule(info))
        return rbki_rule_actor(ask, ability, bearer, looks_back);
    struct actor giver = rbki_actor(ask, ability, looks_back);
    if (!info->given_zone || !giver.controller)
        return giver;
    const struct card *card = find_card(ask->table, bearer);
    if (!card)
        return NOBODY;
    struct position position = position_of(card, looks_back);
    bool is_in_set = !position.is_face_down && zone_fits(info->given_zone, position.zone) &&
                     clauses_allow(ask, ability, giver, ITS_BEARERS, card, looks_back);
    if (!is_in_set || !do_abilities_work_for(ask->table, position.controller) ||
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
        return !ability->is_ending && info->duration != RBK_UNTIL_END_OF_AWAITED_TURN &&
               !is_dormant(ask->table, card, info, false) &&
               clauses_allow(ask, ability, own, ITS_CONDITIONS, NULL, false) &&
               !is_silenced(ask, ability, own.source, false);
    return is_given(info) && rbki_actor_for(ask, ability, own.source, false).source == own.source;
}

static bool finds_ability_called(struct inquiry *ask, const struct card *card, uint32_t label) {
    FOR_EACH_ABILITY(ability, ask->table, card->abilities, older)
        if (ability->info.label == label && rbki_card_has_ability(ask, card, ability))
            return true;
    return keyword_of(ask, card, label).is_there;
}

bool rbki_has_ability_called(struct inquiry *ask, const struct card *card, uint32_t label) {
    struct question question = {.subject = card->info.id, .about = ABOUT_ABILITY + label};
    bool has;
    do
        has = begin_question(ask, &question) && finds_ability_called(ask, card, label);
    while (must_ask_again(ask, &question));
    return has;
}

int32_t rbki_amount_of(struct inquiry *ask, const struct ability *ability, struct actor actor,
                       const struct card *card, const rbk_event *event) {
    if (!(ability->roles & ITS_VALUE))
        return ability->info.per ? 0 : ability->info.amount;
    struct scope scope = scope_of(ask, ability, actor, event);
    scope.it = card ? card->info.id : 0;
    scope.looks_back = false;
    int64_t times =
        ask->evaluator->number(&scope, node_with_role(clauses_of(ask->table, ability), ROLE_VALUE));
    return as_number(ask, times * ability->info.amount);
}
