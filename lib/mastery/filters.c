#include "mastery/filters.h"

#include "mastery/cards.h"

static bool is_unlocked(const rbk_mastery *table, const struct terms *ability,
                        uint32_t controller) {
    const rbk_player *player = &player_of(table, controller)->info;
    return (!ability->needs_mastery || ability->needs_mastery == player->mastery) &&
           (!ability->needs_facing || ability->needs_facing & player->direction) &&
           (!ability->needs_bonus ||
            rbk_mastery_has_bonus(table, controller, ability->needs_bonus)) &&
           (!ability->needs_marker ||
            rbk_mastery_count_counters(table, RBK_ON_CARD, ability->holder,
                                       ability->needs_marker)) &&
           (!ability->needs_count ||
            rbk_mastery_count_counters(table, RBK_ON_MASTERY, controller, ability->needs_counter) >=
                ability->needs_count);
}

/* As rbki_wielder, but as if nothing took abilities away. */
static struct wielder nominal_wielder(const rbk_mastery *table, const struct ability *ability,
                                      bool looks_back) {
    const struct terms *info = &ability->info;
    struct wielder nobody = {0}, wielder = {info->holder, info->controller};
    if (ability->is_ending && !looks_back)
        return nobody;
    const struct card *holder = find_card(table, info->holder);
    if (holder) {
        struct stance stance = stance_of(holder, looks_back);
        if (stance.is_face_down || !works_in(info, stance.zone))
            return nobody;
        wielder.controller = stance.controller;
    }
    if (!is_playing(table, wielder.controller) || !is_unlocked(table, info, wielder.controller))
        return nobody;
    if (info->flags & RBK_ABILITY_FLAG_GRANTED) {
        wielder.source = player_of(table, wielder.controller)->info.champion;
        if (!wielder.source)
            return nobody;
    }
    return wielder;
}

static bool who_fits(uint32_t who, struct wielder wielder, uint32_t card, uint32_t player) {
    switch (who) {
    case RBK_WHO_SELF: return card && card == wielder.source;
    case RBK_WHO_YOU: return player == wielder.controller;
    case RBK_WHO_OPPONENT: return player && player != wielder.controller;
    default: return true;
    }
}

/* `face` is the card, or null if there is none or it shows nothing. */
static bool traits_fit(const struct terms *ability, const struct card *face) {
    if (!face)
        return !ability->type && !ability->subtype;
    return (!ability->type || rbki_has_trait(face, ability->type)) &&
           (!ability->subtype || rbki_has_trait(face, ability->subtype)) &&
           (!ability->except || !rbki_has_trait(face, ability->except));
}

/* Whether a silence, if it is not lost itself, takes from `card` the ability that it has. */
static bool silences(const rbk_mastery *table, const struct ability *silence,
                     const struct ability *ability, const struct card *card, bool looks_back) {
    const struct terms *filter = &silence->info;
    struct stance stance = stance_of(card, looks_back);
    uint32_t zone = filter->from ? filter->from : RBK_ZONE_FIELD;
    if ((zone != RBK_ZONE_ANY && zone != stance.zone) || silence == ability ||
        (filter->card && filter->card != card->info.id))
        return false;
    /* An ability that was given later than the silence survives it. */
    bool is_own = is_printed(&ability->info) && ability->info.holder == card->info.id;
    if (!is_own && age_of(ability) > age_of(silence))
        return false;
    struct wielder wielder = nominal_wielder(table, silence, looks_back);
    return wielder.controller &&
           who_fits(filter->subject, wielder, card->info.id, stance.controller) &&
           traits_fit(filter, stance.is_face_down ? NULL : card);
}

/* A silence depends on any that would remove it. Of two that remove each other, the older stands.
 */
static bool is_overruled(const rbk_mastery *table, const struct ability *silence, bool looks_back) {
    const struct card *holder = find_card(table, silence->info.holder);
    if (!holder)
        return false;
    FOR_EACH_ABILITY(other, table, table->listeners[SILENCE_LISTENERS], next) {
        if (!silences(table, other, silence, holder, looks_back))
            continue;
        const struct card *rival = find_card(table, other->info.holder);
        if (!rival || age_of(other) < age_of(silence) ||
            !silences(table, silence, other, rival, looks_back))
            return true;
    }
    return false;
}

static bool is_lost(const rbk_mastery *table, const struct ability *ability, uint32_t card_id,
                    bool looks_back) {
    const struct card *card = find_card(table, card_id);
    if (!card)
        return false;
    FOR_EACH_ABILITY(silence, table, table->listeners[SILENCE_LISTENERS], next)
        if (silences(table, silence, ability, card, looks_back) &&
            !is_overruled(table, silence, looks_back))
            return true;
    return false;
}

struct wielder rbki_wielder(const rbk_mastery *table, const struct ability *ability,
                            bool looks_back) {
    struct wielder wielder = nominal_wielder(table, ability, looks_back);
    uint32_t holder = ability->info.holder;
    if (wielder.controller &&
        (is_lost(table, ability, holder, looks_back) ||
         (wielder.source != holder && is_lost(table, ability, wielder.source, looks_back))))
        return (struct wielder){0};
    return wielder;
}

bool rbki_card_has_ability(const rbk_mastery *table, const struct card *card,
                           const struct ability *ability) {
    if (is_face_down(card))
        return false;
    if (ability->info.holder == card->info.id)
        return !ability->is_ending && is_unlocked(table, &ability->info, card->info.controller) &&
               !is_lost(table, ability, card->info.id, false);
    return ability->info.flags & RBK_ABILITY_FLAG_GRANTED &&
           rbki_wielder(table, ability, false).source == card->info.id;
}

static bool details_fit(const struct terms *filter, const rbk_event *event) {
    /* A champion that levels is no new object, so nothing else sees one enter. */
    if (event->kind == RBK_EVENT_ENTER && event->flags & RBK_FLAG_LEVEL &&
        filter->subject != RBK_WHO_SELF)
        return false;
    return (!filter->card || filter->card == event->card) &&
           (!filter->from || filter->from == event->from) &&
           (!filter->to || filter->to == event->to) &&
           (event->flags & filter->with_flags) == filter->with_flags &&
           !(event->flags & filter->without_flags) &&
           (!filter->about || filter->about == event->counter || filter->about == event->mastery ||
            filter->about == event->label);
}

static bool cards_fit(const rbk_mastery *table, const struct terms *filter, struct wielder wielder,
                      const rbk_event *event) {
    const struct card *card = find_card(table, event->card);
    const struct card *source = find_card(table, event->source);
    /* What leaves the field is judged by the face that it showed there. */
    bool shows_face = card && !stance_of(card, card->left.zone == RBK_ZONE_FIELD).is_face_down;
    return wielder.controller && who_fits(filter->subject, wielder, event->card, event->player) &&
           who_fits(filter->agent, wielder, event->source,
                    source ? stance_of(source, true).controller
                           : table->resolving.info.controller) &&
           traits_fit(filter, shows_face ? card : NULL);
}

struct wielder rbki_match(const rbk_mastery *table, const struct ability *ability,
                          const rbk_event *event) {
    struct wielder wielder = {0};
    if (!details_fit(&ability->info, event) || is_used_up(table, ability))
        return wielder;
    const struct card *anchor = find_card(table, anchor_of(&ability->info));
    if (anchor && anchor->left.zone)
        wielder = rbki_wielder(table, ability, true);
    if (!wielder.controller)
        wielder = rbki_wielder(table, ability, false);
    return cards_fit(table, &ability->info, wielder, event) ? wielder : (struct wielder){0};
}

static void collect(rbk_mastery *table, const struct ability *ability, const rbk_event *event,
                    uint32_t *count) {
    if (!rbki_match(table, ability, event).controller)
        return;
    if (*count < table->pools.of[SCRATCH].capacity)
        ITEMS(uint64_t, table, SCRATCH)[*count] = age_of(ability);
    ++*count;
}

static void collect_from_card(rbk_mastery *table, uint32_t id, const rbk_event *event,
                              bool replacements, uint32_t *count) {
    const struct card *card = find_card(table, id);
    if (!card)
        return;
    FOR_EACH_ABILITY(ability, table, card->abilities, older)
        if (ability->info.event == event->kind && is_replacement(&ability->info) == replacements &&
            rbki_is_found_by_anchor(&ability->info))
            collect(table, ability, event, count);
}

rbk_status rbki_gather(rbk_mastery *table, const rbk_event *event, bool replacements) {
    uint32_t first = table->listeners[event->kind + (replacements ? REPLACEMENT_LISTENERS : 0)];
    uint32_t count = COUNT(table, SCRATCH) = 0;
    FOR_EACH_ABILITY(ability, table, first, next)
        collect(table, ability, event, &count);
    collect_from_card(table, event->card, event, replacements, &count);
    if (event->source != event->card)
        collect_from_card(table, event->source, event, replacements, &count);
    if (count > table->pools.of[SCRATCH].capacity) {
        TRY(rbki_reserve(table, SCRATCH, count, NULL));
        return rbki_gather(table, event, replacements);
    }
    COUNT(table, SCRATCH) = count;
    rbki_sort(ITEMS(uint64_t, table, SCRATCH), count);
    return RBK_OK;
}
