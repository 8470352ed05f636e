/* The evaluator's sets and tests of cards, and the players that its words stand for. */
#include "mastery/rules/sets.h"

#include "mastery/rules/combat.h"
#include "mastery/rules/comparisons.h"
#include "mastery/rules/entry_sets.h"
#include "mastery/rules/last_known.h"
#include "mastery/rules/leveling.h"
#include "mastery/rules/recall.h"
#include "mastery/state/masteries.h"
#include "mastery/state/states.h"

bool rbki_has_object(struct scope *scope, const struct node *set, uint32_t alias) {
    FOR_EACH_IN_SET(each, scope, set)
        if (rbki_is_that_object(scope, each.card, alias))
            return true;
    return false;
}

static inline uint16_t controller_for_test(const struct scope *scope, const struct card *card,
                                           bool was) {
    if (is_borrowed(scope->ask, card->info.id))
        return scope->ask->borrower;
    return was && card->former_zone ? card->former_controller : position_of(card, was).controller;
}

static NEVER_INLINE bool passes_rare_test(struct scope *scope, const struct node *test,
                                          const struct card *card, bool was) {
    const rbk_mastery *table = scope->ask->table;
    struct position position = position_of(card, was);
    switch (test->op) {
    case TEST_OF:
        return controller_for_test(scope, card, was) == rbki_party(scope, test + 1).player;
    case TEST_OWNED: return card->info.owner == rbki_party(scope, test + 1).player;
    case TEST_NAMED: return rbki_read_name(table, card, was) == test->name;
    case TEST_HAVING: return rbki_read_ability(scope->ask, card, test->name, was);
    case TEST_AT_LEAST:
    case TEST_AT_MOST:
    case TEST_EXACTLY:
    case TEST_ODD:
    case TEST_EVEN:
    case TEST_SAME:
    case TEST_ADVANCED: return rbki_compares(scope, test, card, was);
    case TEST_CHOSEN_NAME: {
        struct node plain = {.op = test->value ? TEST_TRAIT : TEST_NAMED, .size = 1};
        for (uint32_t index = 0; rbki_next_chosen_name(scope, &index, &plain.name);)
            if (rbki_passes(scope, &plain, card, was))
                return true;
        return false;
    }
    case TEST_FLAG:
        if (test->value == RBK_CARD_FACE_DOWN && position.is_face_down)
            return true;
        return (was && test->value & FORMER_FLAGS ? card->marks : card->info.flags) & test->value;
    case TEST_ZONE: return card->info.zone == test->value;
    case TEST_COMBAT: /* A card from the history has the id 0, which also stands for no attacker. */
        return card->info.id && passes_combat_test(scope->ask, (uint32_t)test->value, card);
    case TEST_LOADED_INTO: {
        const struct card *holder = find_card(table, card->loaded_into);
        return holder && rbki_is_in_set(scope, test + 1, holder);
    }
    case TEST_LINKED: {
        const struct card *self = find_card(table, scope->self);
        return self && self->link && self->link == card->info.id;
    }
    case TEST_LINKED_TO: {
        const struct card *object = find_card(table, card->link);
        return object && position.zone == RBK_ZONE_FIELD && rbki_is_in_set(scope, test + 1, object);
    }
    case TEST_IN: return rbki_is_in_set(scope, test + 1, card);
    case TEST_WHERE: {
        uint32_t outer = scope->it;
        scope->it = card->info.id;
        bool holds = scope->ask->evaluator->holds(scope, test + 1);
        scope->it = outer;
        return holds;
    }
    case TEST_CALLED:
        return !position.is_face_down &&
               rbki_is_called(table, card, span_of(rbki_name_text(table, test->name)));
    case TEST_TARGETING: return rbki_is_card_targeting(scope, card, test + 1);
    case TEST_TARGETED:
        FOR_EACH_IN_SET(each, scope, test + 1)
            if (rbki_has_target(scope, each.card, card))
                return true;
        return false;
    case TEST_IN_EVENTS: return rbki_is_in_events(scope, test + 1, card);
    case TEST_BANISHED_BY:
        return card->banisher && rbki_has_object(scope, test + 1, card->banisher);
    case TEST_NOT: return !rbki_passes(scope, test + 1, card, was);
    case TEST_EITHER:
        FOR_EACH_CHILD(option, test)
            if (rbki_passes(scope, option, card, was))
                return true;
        return false;
    default: return true; /* A tie rules out no card by itself. */
    }
}

/* Most groups use only these four tests, so they are made in line, where they cost far less. */
ALWAYS_INLINE bool passes(struct scope *scope, const struct node *test, const struct card *card,
                          bool was) {
    const rbk_mastery *table = scope->ask->table;
    switch (test->op) {
    case TEST_TRAIT:
        return !position_of(card, was).is_face_down &&
               (was ? rbki_was_described_as(table, card, test->name)
                    : is_described_as(table, card, test->name, false));
    case TEST_UNIT:
        return !position_of(card, was).is_face_down &&
               (was ? rbki_was_described_as(table, card, 0) : has_unit_type(card));
    case TEST_SIDE:
        return who_fits((uint32_t)test->value, (struct actor){scope->self, scope->you},
                        card->info.id, controller_for_test(scope, card, was));
    case TEST_COUNTER: return counters_of(table, card, test->name, was);
    default: return passes_rare_test(scope, test, card, was);
    }
}

bool rbki_passes(struct scope *scope, const struct node *test, const struct card *card, bool was) {
    return passes(scope, test, card, was);
}

bool rbki_passes_all(struct scope *scope, const struct node *group, const struct card *card,
                     bool was) {
    FOR_EACH_CHILD(test, group)
        if (!passes(scope, test, card, was))
            return false;
    return true;
}

/* A card that you play from another player's graveyard is yours, but not in your graveyard. */
static NEVER_INLINE bool fits_where_it_lies(struct scope *scope, const struct node *group,
                                            const struct card *card) {
    if (!(group->value & GROUP_NAMES_ZONES) || zones_of_group(group) & zone_bit(RBK_ZONE_STACK))
        return true;
    uint16_t borrower = scope->ask->borrower;
    end_borrowing(scope->ask);
    bool fits = rbki_passes_all(scope, group, card, false);
    begin_borrowing(scope->ask, card, borrower);
    return fits;
}

ALWAYS_INLINE bool fits_group_in_its_zone(struct scope *scope, const struct node *group,
                                          const struct card *card, bool was) {
    FOR_EACH_CHILD(test, group)
        if (!passes(scope, test, card, was))
            return false;
    return !is_unbestowed(card) &&
           (!is_borrowed(scope->ask, card->info.id) || fits_where_it_lies(scope, group, card));
}

bool rbki_is_in_group(struct scope *scope, const struct node *group, const struct card *card,
                      bool was) {
    return take_step(scope->ask) && zones_of_group(group) & zone_bit(position_of(card, was).zone) &&
           fits_group_in_its_zone(scope, group, card, was);
}

/* Whether a group is for one side only, and a card's is the other. */
static bool is_on_wrong_side(const struct scope *scope, const struct node *group,
                             const struct card *card) {
    FOR_EACH_CHILD(test, group)
        if (test->op == TEST_SIDE && test->value != RBK_WHO_SELF)
            return !scope->ask->borrowed &&
                   !who_fits((uint32_t)test->value, (struct actor){0, scope->you}, 0,
                             card->info.controller);
    return false;
}

const struct card *rbki_next_in_group(struct scope *scope, const struct node *group,
                                      const struct card *after) {
    const rbk_mastery *table = scope->ask->table;
    zone_set zones = zones_of_group(group);
    const struct card *card = next_card(table, zones, after);
    while (card && take_step(scope->ask) && !scope->ask->limit) {
        if (!card->previous && is_on_wrong_side(scope, group, card)) {
            card = rbki_first_card_from(table, zones, card->info.controller + 1U, RBK_ZONE_DECK);
            continue;
        }
        if (fits_group_in_its_zone(scope, group, card, false))
            return scope->ask->limit ? NULL : card;
        card = next_card(table, zones, card);
    }
    return NULL;
}

/* In a resolution or an ability, a pronoun that stands for nothing is an empty set. */
static uint32_t pronoun(struct scope *scope, uint32_t card, const char *word) {
    if (!card && !scope->entry && !scope->ability)
        NOTE_FAULT(scope, FAIL_NAME(scope->error, "'%s' stands for no card here", word));
    return card;
}

static uint32_t card_named(struct scope *scope, const struct node *name, const char *kinds) {
    const char *text = rbki_name_text(scope->ask->table, name->name);
    uint32_t card = 0;
    if (scope->fault)
        return 0;
    scope->fault = rbki_card_named(scope->ask->table, text, &card, scope->error);
    if (!card)
        NOTE_FAULT(scope,
                   FAIL_NAME(scope->error, "no %s is called '%.*s'", kinds, QUOTED(span_of(text))));
    return card;
}

static bool item_of_targets(struct scope *scope, const struct node *set, uint32_t index,
                            uint32_t *card) {
    const rbk_entry *entry = scope->entry;
    if (lists_targets(scope)) {
        const struct target *target = rbki_target_meant(scope, set, index);
        *card = target ? target->card : 0;
        /* A card that two groups share is in the set once. */
        for (uint32_t i = 0; *card && i < index && take_step(scope->ask); i++)
            *card = rbki_target_meant(scope, set, i)->card == *card ? 0 : *card;
        return target;
    }
    *card = entry && entry->target ? entry->target : scope->event ? scope->event->target : 0;
    return !index && set->value % MODE_OF_TARGET <= 1 && pronoun(scope, *card, "target");
}

/* Whether a list, or a word for one card, has an item at `index`. `card` receives its id. */
static bool item_of_list(struct scope *scope, const struct node *set, uint32_t index,
                         uint32_t *card) {
    const rbk_mastery *table = scope->ask->table;
    switch (set->op) {
    case SET_TARGET: return item_of_targets(scope, set, index, card);
    case SET_ENTRIES:
    case SET_COPY: return rbki_source_in_set(scope, set, index, card);
    case SET_HANDLED: {
        const struct card *handled = index < COUNT(table, HANDLED)
                                         ? find_card(table, ITEMS(uint32_t, table, HANDLED)[index])
                                         : NULL;
        *card = handled && handled->sight.marks & set->value ? handled->info.id : 0;
        return index < COUNT(table, HANDLED);
    }
    case SET_PICK:
    case SET_CHOSEN:
        *card = index < COUNT(table, CHOSEN) ? ITEMS(uint32_t, table, CHOSEN)[index] : 0;
        return index < COUNT(table, CHOSEN);
    case SET_DEFENDERS:
        *card = index < COUNT(table, DEFENDERS) && !defender_at(table, index)->is_aside
                    ? defender_at(table, index)->card
                    : 0;
        return index < COUNT(table, DEFENDERS);
    case SET_SELF: *card = pronoun(scope, scope->self, "self"); break;
    case SET_IT: *card = pronoun(scope, scope->it, "it"); break;
    case SET_SOURCE: *card = scope->event ? scope->event->source : 0; break;
    case SET_ATTACKER: *card = table->attack.attacker; break;
    default: *card = index ? 0 : card_named(scope, set, "card in the game"); break;
    }
    return index == 0;
}

static bool next_from_top(struct scope *scope, const struct node *set, struct cursor *cursor) {
    const rbk_mastery *table = scope->ask->table;
    const struct node *whose = second_child(set);
    uint32_t player = whose < set + set->size ? rbki_party(scope, whose).player : scope->you;
    if (!is_player(table, player) || !take_step(scope->ask))
        return false;
    const struct zone *deck = zone_of(table, player, RBK_ZONE_DECK);
    const struct card *before = cursor->card;
    cursor->card = find_card(table, set->value ? (before ? before->previous : deck->last)
                                               : (before ? before->next : deck->first));
    return cursor->card && (int32_t)cursor->index++ < scope->ask->evaluator->number(scope, set + 1);
}

/* Whether `target` or `the chosen` is that of the resolution which made the effect in `scope`. */
static bool is_noted_pronoun(const struct scope *scope, const struct node *set) {
    if (set->op == SET_CHOSEN)
        return !scope->entry && scope->ability && scope->ability->origin;
    if (set->op != SET_TARGET || !COUNT(scope->ask->table, NOTES) || lists_targets(scope) ||
        (scope->entry ? scope->entry->target : !scope->ability))
        return false;
    /* An event's own target comes first, and an attack with Cleave has none. */
    const rbk_event *event = scope->event;
    return !event || !(event->target || event->kind == RBK_EVENT_ATTACK);
}

bool rbki_next_in_set(struct scope *scope, const struct node *set, struct cursor *cursor) {
    const rbk_mastery *table = scope->ask->table;
    if (set->op == SET_TOP)
        return next_from_top(scope, set, cursor);
    if (set->op == SET_REMEMBERED)
        return rbki_next_remembered(scope, set->name, cursor);
    if (set->op == SET_OF_EVENTS)
        return rbki_next_in_events(scope, set + 1, cursor);
    if (set->op == SET_GROUP) {
        cursor->card = rbki_next_in_group(scope, set, cursor->card);
        return cursor->card;
    }
    if (is_noted_pronoun(scope, set))
        return rbki_next_of_noted_pronoun(scope, set, cursor);
    /* A token that has ceased to exist is no fault of an instruction that names it. */
    for (uint32_t id; take_step(scope->ask) && item_of_list(scope, set, cursor->index++, &id);)
        if ((cursor->card = find_card(table, id)))
            return true;
    return false;
}

uint32_t rbki_first_in_set(struct scope *scope, const struct node *set) {
    struct cursor first = {0};
    return set && rbki_next_in_set(scope, set, &first) ? first.card->info.id : 0;
}

bool rbki_is_in_set(struct scope *scope, const struct node *set, const struct card *card) {
    if (set->op == SET_GROUP)
        return rbki_is_in_group(scope, set, card, false) ||
               (scope->looks_back && card->left.zone && rbki_is_in_group(scope, set, card, true));
    FOR_EACH_IN_SET(each, scope, set)
        if (each.card == card)
            return true;
    return false;
}

/* A mastery that a text names is that of the text's controller, even if another player acts. */
static struct party own_mastery(const struct scope *scope, rbk_name mastery) {
    return (struct party){.player = scope->entry ? scope->entry->controller : scope->you,
                          .mastery = mastery};
}

struct party rbki_party(struct scope *scope, const struct node *node) {
    const rbk_mastery *table = scope->ask->table;
    const struct card *card;
    switch (node->op) {
    case PLAYER_YOU: return (struct party){.player = scope->you};
    case PLAYER_OPPONENT:
        return (struct party){.player =
                                  rbki_playing_from(table, scope->you % table->state.players + 1U)};
    case PLAYER_OF_TURN: return (struct party){.player = table->state.turn_player};
    case PLAYER_OF_EVENT: return (struct party){.player = scope->event ? scope->event->player : 0};
    case PLAYER_DEFENDING: return (struct party){.player = table->attack.defending_player};

    case PLAYER_CONTROLLER: return (struct party){.player = rbki_controller_meant(scope, node + 1)};
    case PLAYER_OWNER:
        card = find_card(table, rbki_first_in_set(scope, node + 1));
        return (struct party){.player = card ? card->info.owner : 0};
    case PLAYER_MASTERY: return own_mastery(scope, node->name);
    case SET_NAMED:
        for (uint16_t player = table->state.players; node->name && player; player--)
            if (player_of(table, player)->info.name == node->name)
                return (struct party){.player = player};
        if (rbki_find_mastery(table, node->name))
            return own_mastery(scope, node->name);
        card = find_card(table, card_named(scope, node, "player, card or mastery"));
        break;
    default:
        card = find_card(table, rbki_first_in_set(scope, node));
        if (card && card->former_zone && rbki_is_last_known(scope, node, card))
            return (struct party){card->info.id, card->former_controller, 0};
    }
    return card ? (struct party){card->info.id, card->info.controller, 0} : (struct party){0};
}
