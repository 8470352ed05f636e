/* The phrases that look back: at past events, at notes, and at who banished a card. */
#ifndef RBKI_MASTERY_RECALL_H
#define RBKI_MASTERY_RECALL_H

#include "mastery/rules/expressions.h"

/* history.c. `past` is a PAST_EVENTS node. */
struct tally {
    int32_t count, amount;
};

struct tally rbki_tally_events(struct scope *scope, const struct node *past);

/* How many different objects they happened to, whatever has become of those. */
int32_t rbki_count_objects_in_events(struct scope *scope, const struct node *past);

/* Whether one of those events happened to the object that this card is now. */
bool rbki_is_in_events(struct scope *scope, const struct node *past, const struct card *card);

/* Steps through the cards for which that holds, each once. */
bool rbki_next_in_events(struct scope *scope, const struct node *past, struct cursor *cursor);

/* Whether those cards could now be in a hidden zone. This is known from the text. */
bool rbki_may_events_hide(const struct node *past);

/* The kind of event and the plain filters that the node's children give. */
struct ability_data rbki_filter_of_events(const struct node *past);

/* notes.c. Whether `alias` is the card as an object: now, or for `self` as its ability knew it. */
bool rbki_is_that_object(const struct scope *scope, const struct card *card, uint32_t alias);

bool rbki_next_remembered(struct scope *scope, rbk_name label, struct cursor *cursor);

/* Steps through the cards that `target` or `the chosen` meant as the effect in `scope` was made. */
bool rbki_next_of_noted_pronoun(struct scope *scope, const struct node *set, struct cursor *cursor);

int32_t rbki_remembered_number(struct scope *scope, rbk_name label);

/* Steps through the names that were chosen in the resolution or for `self`, from an index of 0. */
bool rbki_next_chosen_name(struct scope *scope, uint32_t *index, rbk_name *name);

#endif
