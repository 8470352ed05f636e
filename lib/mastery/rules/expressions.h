/* The evaluator: it works out sets, numbers, conditions and names on the table as it is. */
#ifndef RBKI_MASTERY_EXPRESSIONS_H
#define RBKI_MASTERY_EXPRESSIONS_H

#include "mastery/rules/inquiry.h"
#include "mastery/state/schema.h"
#include "mastery/state/text.h"

/* A target that is only supposed, to see whether it would leave legal ones for later groups. */
struct trial {
    struct target target;
    const struct trial *before;
};

/* What the words of a text mean just now. */
struct scope {
    struct inquiry *ask;
    uint32_t self, it;
    uint16_t you;
    int32_t x;
    const rbk_entry *entry; /* The one that is resolving or choosing targets, or null. */
    const rbk_event *event; /* The one that triggered it or is being matched, or null. */
    const struct ability_data *ability; /* The one whose clauses are being evaluated, or null. */
    const struct trial *trial;          /* The entry is taken to have these targets too. */
    uint32_t it_entry;                  /* In a loop over entries, the one whose source is `it`. */
    bool looks_back;  /* A card that has just moved also counts as where it was. */
    rbk_status fault; /* Set by the first name in a script that stood for nothing. */
    rbk_error *error;
};

/* For an ability that answers an event, `it` and X are the event's card and amount. */
static inline struct scope scope_of(struct inquiry *ask, const struct ability *ability,
                                    struct actor actor, const rbk_event *event) {
    return (struct scope){.ask = ask,
                          .self = actor.source,
                          .it = event ? event->card : 0,
                          .you = actor.controller,
                          .x = event ? event->amount : ability->info.x,
                          .event = event,
                          .ability = &ability->info,
                          .looks_back = true};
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

/* A card that has changed zone is a new object, so `self` and `it` can no longer act on it. */
static inline bool is_lost(const struct scope *scope, const struct node *set) {
    const struct entry *entry = &scope->ask->table->resolving;
    if (scope->entry != &entry->info)
        return false;
    if (set->op == SET_SELF)
        return entry->marks & ENTRY_LOST_SELF && scope->self == entry->info.source;
    return set->op == SET_IT && entry->marks & ENTRY_LOST_IT &&
           scope->it == entry->trigger.info.card;
}

/* What is printed on a card or mastery is settled with nothing resolving and no card in play. */
static inline struct scope printed_scope(struct inquiry *ask) {
    return (struct scope){.ask = ask, .you = 1};
}

/* Keeps the first fault. `report` is evaluated only for that one. */
#define NOTE_FAULT(scope, report) ((scope)->fault ? (void)0 : (void)((scope)->fault = (report)))

/* Fails if what has been evaluated cannot be trusted, for a fault or a limit. */
static inline rbk_status check_scope(const struct scope *scope) {
    return scope->ask->limit ? rbki_unless_limited(scope->ask, RBK_OK, scope->error) : scope->fault;
}

struct cursor {
    const struct card *card;
    uint32_t index;
};

bool rbki_next_in_set(struct scope *scope, const struct node *set, struct cursor *cursor);

#define FOR_EACH_IN_SET(each, scope, set)                                                          \
    for (struct cursor each = {0}; rbki_next_in_set(scope, set, &(each));)

/* Steps through a set that is a SET_GROUP. Start with a null `after`. */
const struct card *rbki_next_in_group(struct scope *scope, const struct node *group,
                                      const struct card *after);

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
 * Whether every clause holds whose role is in the role_set `roles`. Groups and tests are about
 * `card`, which may be null. With `was`, tests take it as it was before its latest move.
 */
bool rbki_clauses_hold(struct scope *scope, struct nodes clauses, uint32_t roles,
                       const struct card *card, bool was);

/*
 * The rules are recursive: a phrase asks for a stat or a keyword, which depends on abilities, whose
 * clauses are phrases again. Direct calls go only downwards, from conditions to numbers to sets,
 * and on to stats, abilities, funds and the history. Each way back up is in this table, which every
 * inquiry points to.
 */
struct evaluator {
    bool (*clauses_hold)(struct scope *scope, struct nodes clauses, uint32_t roles,
                         const struct card *card, bool was);
    bool (*holds)(struct scope *scope, const struct node *condition);
    int32_t (*number)(struct scope *scope, const struct node *number);
    bool (*is_in_set)(struct scope *scope, const struct node *set, const struct card *card);
    bool (*next_in_set)(struct scope *scope, const struct node *set, struct cursor *cursor);
    bool (*fits_past)(struct scope *scope, const struct node *clause, const struct happening *past);
};

/* As rbki_clauses_hold, for an ability's own clauses. Most have none, so that is tested first. */
static inline bool clauses_allow(struct inquiry *ask, const struct ability *ability,
                                 struct actor actor, uint32_t roles, const struct card *card,
                                 bool was) {
    if (!(ability->roles & roles))
        return true;
    struct scope scope = scope_of(ask, ability, actor, NULL);
    return ask->evaluator->clauses_hold(&scope, clauses_of(ask->table, ability),
                                        ability->roles & roles, card, was);
}

/* Evaluates a statement's arguments, and sets the fields of `record` that their roles name. */
rbk_status rbki_fill_record(struct scope *scope, uint32_t statement, const struct schema *schema,
                            void *record, rbk_error *error);

/* Gives the card that a `define card` prints, with no owner or zone. */
rbk_status rbki_read_printed_card(const rbk_mastery *table, uint32_t definition, rbk_card *card,
                                  rbk_error *error);

#define FAIL_NAME(error, ...) FAIL(error, RBK_UNREADABLE, "unknown-name", __VA_ARGS__)

/* The card that a script calls `name`, or 0. It is a fault if several answer to that name. */
rbk_status rbki_card_named(const rbk_mastery *table, const char *name, uint32_t *card,
                           rbk_error *error);

/* The topmost entry with that label, or else of a card with that name; or 0. */
uint32_t rbki_entry_named(const rbk_mastery *table, const char *name);

/* The newest ability of that label that a card has, or for no card that the player has; or 0. */
uint32_t rbki_ability_named(struct inquiry *ask, uint32_t label, uint32_t card, uint32_t player);

#endif
