/*
 * Whether an ability works just now, and on which cards and events. It works if it is in its zone,
 * unlocked, and not silenced. With `looks_back`, cards that have just moved are taken as before.
 */
#ifndef RBKI_MASTERY_ACTIVITY_H
#define RBKI_MASTERY_ACTIVITY_H

#include "mastery/rules/keywords.h"

/* The loss that ends the game leaves the table as it stood, with its keywords and its stats. */
static inline bool do_abilities_work_for(const rbk_mastery *table, uint32_t player) {
    return is_playing(table, player) || (table->state.is_over && is_player(table, player) &&
                                         !player_of(table, player)->has_left);
}

/* The actor that an ability would have if it were neither locked nor silenced. */
struct actor rbki_actor_in_place(const rbk_mastery *table, const struct ability *ability,
                                 bool looks_back);

/* That actor, if it is unlocked. Silences are ignored, as they must be for a base value. */
struct actor rbki_unlocked_actor(struct inquiry *ask, const struct ability *ability,
                                 bool looks_back);

/* That actor, if the ability works. For one that is given to a set, it is the giver. */
struct actor rbki_actor(struct inquiry *ask, const struct ability *ability, bool looks_back);

/* As rbki_actor, but an ability that is given to a set acts for `bearer`, if that is in the set. */
struct actor rbki_actor_for(struct inquiry *ask, const struct ability *ability, uint32_t bearer,
                            bool looks_back);

/*
 * The actor of a trigger or replacement effect, if the event fits it and it works now, or did
 * before its card moved. `bearer` is as for rbki_actor_for.
 */
struct actor rbki_match(struct inquiry *ask, const struct ability *ability, uint32_t bearer,
                        const rbk_event *event);

/* Whether an event passes those of an ability's filters that need no card or player. */
static inline bool details_fit(const struct ability_data *ability, const rbk_event *event) {
    const struct filter *filter = &ability->filter;
    /* A champion that levels is no new object, so nothing else sees one enter. */
    if (event->kind == RBK_EVENT_ENTER && event->flags & RBK_FLAG_LEVEL &&
        (filter->subject != RBK_WHO_SELF || ability->flags & RBK_ABILITY_FLAG_INHERITED))
        return false;
    return (!ability->card || ability->card == event->card) &&
           (!filter->from || filter->from == event->from) &&
           (!filter->to || filter->to == event->to) &&
           (event->flags & filter->with_flags) == filter->with_flags &&
           !(event->flags & filter->without_flags) &&
           (!filter->about || filter->about == event->counter || filter->about == event->mastery ||
            filter->about == event->label);
}

/* If an event fits an ability that is locked, silenced or used up, that RBK_CAUSE_; or else 0. */
uint16_t rbki_why_withheld(struct inquiry *ask, const struct ability *ability,
                           const rbk_event *event);

/* Whether a continuous effect's filter takes in a card. */
bool rbki_covers(struct inquiry *ask, const struct ability *effect, struct actor actor,
                 const struct card *card, bool looks_back);

/* Whether a card has an ability, its own or a given one, in whatever zone that would work. */
bool rbki_card_has_ability(struct inquiry *ask, const struct card *card,
                           const struct ability *ability);

/* Whether a card has a keyword or any other ability with that label. */
bool rbki_has_ability_called(struct inquiry *ask, const struct card *card, uint32_t label);

static inline bool has_word(struct inquiry *ask, const struct card *card, enum known_word word) {
    return keyword_of(ask, card, ask->table->words[word]).is_there;
}

/* Whether an object has Immortality, as a flag or as a keyword that is printed, gained or given. */
static inline bool is_immortal(struct inquiry *ask, const struct card *card) {
    return (card->info.flags & RBK_CARD_IMMORTAL && !is_face_down(card)) ||
           (ask->table->words[WORD_IMMORTALITY] && has_word(ask, card, WORD_IMMORTALITY));
}

static inline bool is_used_up(const rbk_mastery *table, const struct ability *ability) {
    return ability->info.flags & RBK_ABILITY_FLAG_ONCE_PER_TURN &&
           ability->used_on_turn == table->state.turn;
}

/* An ability's amount for the card it affects and the event it answers. Either may be null. */
int32_t rbki_amount_of(struct inquiry *ask, const struct ability *ability, struct actor actor,
                       const struct card *card, const rbk_event *event);

#endif
