/* The sets, numbers and conditions of a card's text, worked out on the table as it is. */
#ifndef RBKI_MASTERY_EXPRESSIONS_H
#define RBKI_MASTERY_EXPRESSIONS_H

#include "mastery/rules/inquiry.h"
#include "mastery/state/text.h"

/* What the words of a text mean just now. */
struct scope {
    struct inquiry *ask;
    uint32_t self, it;
    uint16_t you;
    int32_t x;
    const rbk_entry *entry; /* The one that is resolving or choosing targets, or null. */
    const rbk_event *event; /* The one that triggered it or is being matched, or null. */
    bool looks_back;        /* A card that has just moved also counts as where it was. */

    /* In a script, a word that means nothing is a fault. On a card it is an empty set. */
    bool is_script;
    rbk_status fault;
    rbk_error *error;
};

static inline struct scope scope_of(struct inquiry *ask, struct actor actor) {
    return (struct scope){.ask = ask, .self = actor.source, .you = actor.controller};
}

static inline struct scope scope_of_entry(struct inquiry *ask, const struct entry *entry) {
    return (struct scope){.ask = ask,
                          .self = entry->info.source,
                          .it = entry->trigger.info.card,
                          .you = entry->info.controller,
                          .x = entry->info.amount,
                          .entry = &entry->info,
                          .event = &entry->trigger.info};
}

/* Keeps the first fault of a script. `report` is evaluated only then. */
#define NOTE_FAULT(scope, report)                                                                  \
    ((scope)->is_script && !(scope)->fault ? (void)((scope)->fault = (report)) : (void)0)

struct cursor {
    const struct card *card;
    uint32_t index;
};

bool rbki_next_in_set(struct scope *scope, const struct node *set, struct cursor *cursor);

#define FOR_EACH_IN_SET(each, scope, set)                                                          \
    for (struct cursor each = {0}; rbki_next_in_set(scope, set, &(each));)

/* The first card of a set, or 0. */
uint32_t rbki_first_in_set(struct scope *scope, const struct node *set);
bool rbki_is_in_set(struct scope *scope, const struct node *set, const struct card *card);

static inline zone_set zones_of_group(const struct node *group) {
    return (zone_set)group->value;
}

/* A card, a player, or a mastery by name. With a card, `player` is its controller. */
struct party {
    uint32_t card;
    uint16_t player;
    rbk_name mastery;
};

struct party rbki_party(struct scope *scope, const struct node *node);

int32_t rbki_number(struct scope *scope, const struct node *number);

/* A null condition holds. */
bool rbki_holds(struct scope *scope, const struct node *condition);

/*
 * Whether an ability's text lets it apply: the condition of that role holds, or `card` is in the
 * group of that role. With no such condition or group, it does.
 */
bool rbki_text_allows(struct scope *scope, uint32_t statement, uint32_t role,
                      const struct card *card);

/* The same, for an ability's own actor. An effect that is fixed to one card has left its group. */
static inline bool text_allows(struct inquiry *ask, const struct ability_data *ability,
                               struct actor actor, uint32_t role, const struct card *card) {
    if (!argument_of(ask->table, ability->statement, role) || (role == ROLE_WHO && ability->card))
        return true;
    struct scope scope = scope_of(ask, actor);
    scope.looks_back = true;
    return rbki_text_allows(&scope, ability->statement, role, card);
}

#endif
