#include "mastery/rules/expressions.h"
#include "mastery/rules/phases.h"
#include "mastery/rules/recall.h"

#include "mastery/rules/activity.h"
#include "mastery/rules/bonuses.h"
#include "mastery/rules/combat.h"
#include "mastery/rules/comparisons.h"
#include "mastery/rules/elements.h"
#include "mastery/rules/entry_sets.h"
#include "mastery/rules/funds.h"
#include "mastery/rules/last_known.h"
#include "mastery/rules/leveling.h"
#include "mastery/rules/spell_levels.h"
#include "mastery/rules/stats.h"
#include "mastery/state/attack.h"
#include "mastery/state/counters.h"
#include "mastery/state/decisions.h"
#include "mastery/state/entries.h"
#include "mastery/state/masteries.h"
#include "mastery/state/names.h"
#include "mastery/state/states.h"

static const struct node *second_child(const struct node *node) {
    return node + 1 + node[1].size;
}

static int32_t counters_of(const rbk_mastery *table, const struct card *card, rbk_name kind,
                           bool was) {
    struct holder holder = {card->info.id, was ? RBK_ON_LAST_KNOWN : RBK_ON_CARD};
    int32_t count = rbki_count_counters(table, holder, kind);
    /* Once its move has settled, it is also found with the counters that it was moved with. */
    return count || !was || card->left.zone ? count : counters_on(table, card->info.id, kind);
}

/* Whether a card of the set is the object that has that alias. */
static bool has_object(struct scope *scope, const struct node *set, uint32_t alias) {
    FOR_EACH_IN_SET(each, scope, set)
        if (rbki_is_that_object(scope, each.card, alias))
            return true;
    return false;
}

static past_test fits_past;

static inline uint16_t controller_for_test(const struct scope *scope, const struct card *card,
                                           bool was) {
    if (is_borrowed(scope->ask, card->info.id))
        return scope->ask->borrower;
    return was && card->former_zone ? card->former_controller : position_of(card, was).controller;
}

/* With `was`, the card is taken as it was before the move that it has just made. */
static bool passes(struct scope *scope, const struct node *test, const struct card *card,
                   bool was) {
    const rbk_mastery *table = scope->ask->table;
    struct position position = position_of(card, was);
    switch (test->op) {
    case TEST_TRAIT:
        return !position.is_face_down && (was ? rbki_was_described_as(table, card, test->name)
                                              : is_described_as(table, card, test->name, false));
    case TEST_UNIT:
        return !position.is_face_down &&
               (was ? rbki_was_described_as(table, card, 0) : has_unit_type(card));
    case TEST_SIDE:
        return who_fits((uint32_t)test->value, (struct actor){scope->self, scope->you},
                        card->info.id, controller_for_test(scope, card, was));
    case TEST_OF:
        return controller_for_test(scope, card, was) == rbki_party(scope, test + 1).player;
    case TEST_OWNED: return card->info.owner == rbki_party(scope, test + 1).player;
    case TEST_COUNTER: return counters_of(table, card, test->name, was);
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
            if (passes(scope, &plain, card, was))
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
        bool holds = rbki_holds(scope, test + 1);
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
    case TEST_IN_EVENTS: return rbki_is_in_events(scope, fits_past, test + 1, card);
    case TEST_BANISHED_BY: return card->banisher && has_object(scope, test + 1, card->banisher);
    case TEST_NOT: return !passes(scope, test + 1, card, was);
    case TEST_EITHER:
        FOR_EACH_CHILD(option, test)
            if (passes(scope, option, card, was))
                return true;
        return false;
    default: return true; /* A tie rules out no card by itself. */
    }
}

static bool passes_all(struct scope *scope, const struct node *group, const struct card *card,
                       bool was) {
    FOR_EACH_CHILD(test, group)
        if (!passes(scope, test, card, was))
            return false;
    return true;
}

/* A group or a test is about the card as it was. A card on its way into play counts as an object.
 */
static bool past_card_fits(struct scope *scope, const struct node *clause,
                           const struct happening *past) {
    const struct card *now = find_card(scope->ask->table, past->event.info.card);
    struct card then = {.info = past->card, .altered = past->traits};
    if (!then.info.owner)
        return false;
    if (clause->op == SET_GROUP && !(zones_of_group(clause) & zone_bit(then.info.zone)) &&
        (clause->value & GROUP_NAMES_ZONES || !is_in_play(then.info.zone)))
        return false;
    bool is_unmoved =
        now && now->info.alias == past->event.card.alias && now->info.zone == then.info.zone &&
        now->info.controller == then.info.controller && !is_face_down(&then) && !is_face_down(now);
    const struct card *card = is_unmoved ? now : &then;
    return clause->op == SET_GROUP ? passes_all(scope, clause, card, false)
                                   : passes(scope, clause, card, false);
}

/* Whether a player, or a set of cards as it is now, takes in one of an event's parties. */
static bool past_party_fits(struct scope *scope, const struct node *who, struct visibility card,
                            uint32_t player) {
    if (who->op == PLAYER_OPPONENT)
        return player && player != scope->you;
    /* A name in a script may be that of a player. */
    if (who->op < SET_SELF || (who->op == SET_NAMED && !rbki_party(scope, who).card))
        return player && player == rbki_party(scope, who).player;
    return card.sees_card == EVERYONE && has_object(scope, who, card.alias);
}

static bool past_subject_fits(struct scope *scope, const struct node *who,
                              const struct happening *past) {
    const struct logged *event = &past->event;
    if (who->op == SET_GROUP)
        return past_card_fits(scope, who, past);
    return past_party_fits(scope, who, event->card, event->info.player);
}

static bool fits_past(struct scope *scope, const struct node *clause,
                      const struct happening *past) {
    const struct logged *event = &past->event;
    switch (clause->role) {
    case ROLE_WHO: return past_subject_fits(scope, clause, past);
    case ROLE_HOLDER: return past_party_fits(scope, clause, event->source, past->source_player);
    case ROLE_RECEIVER: return past_party_fits(scope, clause, event->target, 0);
    case ROLE_ONLY: return past_card_fits(scope, clause, past);
    case ROLE_EXCEPT: return !past_card_fits(scope, clause, past);
    default: return true;
    }
}

/* A card that you play from another player's graveyard is yours, but not in your graveyard. */
static NEVER_INLINE bool fits_where_it_lies(struct scope *scope, const struct node *group,
                                            const struct card *card) {
    if (!(group->value & GROUP_NAMES_ZONES) || zones_of_group(group) & zone_bit(RBK_ZONE_STACK))
        return true;
    uint16_t borrower = scope->ask->borrower;
    end_borrowing(scope->ask);
    bool fits = passes_all(scope, group, card, false);
    begin_borrowing(scope->ask, card, borrower);
    return fits;
}

static bool is_in_group(struct scope *scope, const struct node *group, const struct card *card,
                        bool was) {
    return take_step(scope->ask) && zones_of_group(group) & zone_bit(position_of(card, was).zone) &&
           !is_unbestowed(card) && passes_all(scope, group, card, was) &&
           (!is_borrowed(scope->ask, card->info.id) || fits_where_it_lies(scope, group, card));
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
    return cursor->card && (int32_t)cursor->index++ < rbki_number(scope, set + 1);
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
        return rbki_next_in_events(scope, fits_past, set + 1, cursor);
    if (set->op == SET_GROUP) {
        do
            cursor->card = rbki_next_card(table, zones_of_group(set), cursor->card);
        while (cursor->card && !is_in_group(scope, set, cursor->card, false) && !scope->ask->limit);
        return cursor->card && !scope->ask->limit;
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
        return is_in_group(scope, set, card, false) ||
               (scope->looks_back && card->left.zone && is_in_group(scope, set, card, true));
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

static int32_t count_cards(struct scope *scope, const struct node *set) {
    const rbk_mastery *table = scope->ask->table;
    if (set->op == SET_ENTRIES)
        return rbki_count_entries(scope, set);
    int32_t count = 0;
    FOR_EACH_IN_SET(each, scope, set)
        count++;
    if (!table->state.is_view || set->op != SET_GROUP)
        return count;
    /* A view lacks the cards of hidden zones, but knows their number. A blank stands for each. */
    for (uint32_t player = 1; player <= table->state.players; player++) {
        for (uint32_t zone = RBK_ZONE_DECK; zone <= RBK_ZONE_MEMORY; zone++) {
            struct card blank = {.info = {.owner = (uint16_t)player,
                                          .controller = (uint16_t)player,
                                          .zone = (uint16_t)zone,
                                          .flags = RBK_CARD_FACE_DOWN}};
            if (!is_zone_hidden(table, player, zone) || !is_in_group(scope, set, &blank, false))
                continue;
            count += (int32_t)zone_of(table, player, zone)->count;
            FOR_EACH_CARD(face_up, table, player, zone)
                count--;
        }
    }
    return count;
}

static int32_t count_counters(struct scope *scope, const struct node *number) {
    const rbk_mastery *table = scope->ask->table;
    const struct node *holder = number + 1;
    int64_t sum = 0;
    if (holder->op >= SET_SELF && holder->op != SET_NAMED) {
        FOR_EACH_IN_SET(each, scope, holder)
            sum += counters_of(table, each.card, number->name,
                               holder->op != SET_GROUP &&
                                   rbki_is_last_known(scope, holder, each.card));
        return as_number(scope->ask, sum);
    }
    struct party party = rbki_party(scope, holder);
    if (party.card)
        return counters_on(table, party.card, number->name);
    bool has_mastery =
        is_player(table, party.player) &&
        (!party.mastery || party.mastery == player_of(table, party.player)->info.mastery);
    return has_mastery ? counters_on_mastery(table, party.player, number->name) : 0;
}

static int32_t count_influence(struct scope *scope, const struct node *whose) {
    uint16_t player = rbki_party(scope, whose).player;
    return is_player(scope->ask->table, player) ? influence_of(scope->ask->table, player) : 0;
}

/* Revealing a face-down card shows its face, so `the revealed` is read from a face-up stand-in. */
static const struct card *as_shown(const struct node *set, const struct card *card,
                                   struct card *stand_in) {
    if (set->op != SET_HANDLED || set->value != IS_REVEALED || !is_face_down(card))
        return card;
    *stand_in = *card;
    stand_in->info.flags &= ~RBK_CARD_FACE_DOWN;
    return stand_in;
}

/* The total, least and greatest of a stat over a set, counting only values above a floor. */
struct spread {
    int64_t total, least, greatest;
    bool is_empty;
};

static struct spread spread_of(struct scope *scope, const struct node *number, int64_t floor) {
    struct spread spread = {.is_empty = true};
    FOR_EACH_IN_SET(each, scope, number + 1) {
        bool was = number[1].op != SET_GROUP && rbki_is_last_known(scope, number + 1, each.card);
        struct card stand_in;
        struct stat stat = rbki_read_stat(scope->ask, as_shown(number + 1, each.card, &stand_in),
                                          (uint32_t)number->value, was);
        if (number->value == RBK_STAT_LEVEL && is_champion(scope->ask->table, each.card))
            stat.value =
                as_number(scope->ask, (int64_t)stat.value +
                                          rbki_spell_levels(scope, each.card->info.controller));
        if (!stat.is_there || stat.value <= floor)
            continue;
        spread.total += stat.value;
        if (spread.is_empty || stat.value < spread.least)
            spread.least = stat.value;
        if (spread.is_empty || stat.value > spread.greatest)
            spread.greatest = stat.value;
        spread.is_empty = false;
    }
    return spread;
}

static int32_t count_different(struct scope *scope, const struct node *number) {
    if (number->value >= ASPECT_NAME)
        return rbki_count_different_names(scope, number);
    int32_t count = 0;
    for (struct spread rest = spread_of(scope, number, INT64_MIN); !rest.is_empty; count++)
        rest = spread_of(scope, number, rest.least);
    return count;
}

static int32_t chain_value(struct scope *scope, const struct node *chain) {
    int64_t value = 0;
    bool has_held = false;
    FOR_EACH_CHILD(term, chain) {
        int64_t next = term->role == BY_IF ? rbki_holds(scope, term) : rbki_number(scope, term);
        switch (term->role) {
        case BY_ELSE: value = has_held ? value : next; break;
        case BY_IF: has_held = next; /* fall through */
        case BY_TIMES: value *= next; break;
        case BY_MINUS: value -= next; break;
        case BY_PER: value = next ? value / next : 0; break;
        case BY_UP_TO: value = value < next ? value : next; break;
        default: value += next; break;
        }
        value = as_number(scope->ask, value);
    }
    return (int32_t)value;
}

static struct keyword keyword_meant(struct scope *scope, const struct node *phrase) {
    struct party party = rbki_party(scope, phrase + 1);
    const struct card *card = find_card(scope->ask->table, party.card);
    struct keyword former;
    if (card && rbki_is_last_known(scope, phrase + 1, card) &&
        rbki_recall_keyword(scope->ask->table, card, phrase->name, &former))
        return former;
    return rbki_keyword_of_party(scope->ask, party.card, party.player, phrase->name);
}

static int32_t level_seen(struct scope *scope) {
    return as_number(scope->ask, (int64_t)rbki_lv(scope->ask, scope->you) +
                                     rbki_spell_levels(scope, scope->you));
}

int32_t rbki_number(struct scope *scope, const struct node *number) {
    take_step(scope->ask);
    switch (number->op) {
    case NUMBER_X: return scope->x;
    case NUMBER_AMOUNT: return scope->entry ? scope->ask->table->own_outcome.amount : 0;
    case NUMBER_USES:
        return as_number(scope->ask, scope->entry     ? scope->entry->uses
                                     : scope->ability ? scope->ability->uses
                                                      : 0);
    case NUMBER_MODE: return scope->entry ? scope->entry->mode : 0;
    case NUMBER_FUNDS: return rbki_funds_in_text(scope);
    case NUMBER_CHAIN: return chain_value(scope, number);
    case NUMBER_COUNT: return count_cards(scope, number + 1);
    case NUMBER_TOTAL: return as_number(scope->ask, spread_of(scope, number, INT64_MIN).total);
    case NUMBER_LEAST: return (int32_t)spread_of(scope, number, INT64_MIN).least;
    case NUMBER_GREATEST: return (int32_t)spread_of(scope, number, INT64_MIN).greatest;
    case NUMBER_DIFFERENT: return count_different(scope, number);
    case NUMBER_COUNTERS: return count_counters(scope, number);
    case NUMBER_OF_EVENTS: return rbki_tally_events(scope, fits_past, number + 1).count;
    case NUMBER_IN_EVENTS: return rbki_tally_events(scope, fits_past, number + 1).amount;
    case NUMBER_OF_OBJECTS: return rbki_count_objects_in_events(scope, fits_past, number + 1);
    case NUMBER_REMEMBERED: return rbki_remembered_number(scope, number->name);
    case NUMBER_INFLUENCE: return count_influence(scope, number + 1);
    case NUMBER_LV: return is_player(scope->ask->table, scope->you) ? level_seen(scope) : 0;
    case NUMBER_KEYWORD: return keyword_meant(scope, number).amount;
    case NUMBER_INSTANCES: return (int32_t)keyword_meant(scope, number).instances;
    default: return number->value;
    }
}

static bool holds_for_any(struct scope *scope, const struct node *condition) {
    const struct node *test = second_child(condition);
    bool has_test = test < condition + condition->size;
    if (!has_test && condition[1].op == SET_ENTRIES)
        return rbki_count_entries(scope, condition + 1);
    FOR_EACH_IN_SET(each, scope, condition + 1)
        if (!has_test ||
            passes(scope, test, each.card, rbki_is_last_known(scope, condition + 1, each.card)))
            return true;
    return false;
}

static bool controls_any(struct scope *scope, const struct node *set) {
    FOR_EACH_IN_SET(each, scope, set)
        if (each.card->info.zone == RBK_ZONE_FIELD && each.card->info.controller == scope->you)
            return true;
    return false;
}

static bool chain_holds(struct scope *scope, const struct node *chain) {
    bool holds = true;
    FOR_EACH_CHILD(part, chain)
        if (holds != (part->role == BY_OR))
            holds = rbki_holds(scope, part);
    return holds;
}

static bool has_shared_bonus(struct scope *scope, const struct node *condition) {
    const rbk_mastery *table = scope->ask->table;
    const rbk_entry *entry = scope->entry;
    uint32_t shared = (uint32_t)condition->value;
    if (condition->size > 1)
        return rbki_shares(table, scope->you, shared,
                           find_card(table, rbki_first_in_set(scope, condition + 1)), 0);
    /* It goes by the card that prints the text, which for a given ability is not `self`. */
    const struct ability *maker =
        entry && entry->source == scope->self ? find_ability(table, entry->ability) : NULL;
    const struct ability_data *ability = maker ? &maker->info : scope->ability;
    uint32_t card = !ability ? 0 : ability->holder ? ability->holder : ability->source;
    rbk_name mastery = scope->ability ? scope->ability->mastery : entry ? entry->mastery : 0;
    return rbki_shares(table, scope->you, shared, find_card(table, card ? card : scope->self),
                       mastery);
}

/*
 * Whether the latest action, or failing that the triggering event, turned a mastery in one of these
 * ways. The low four bits of `ways` are directions to turn to, and the next four to turn from.
 */
static bool has_turned(const struct scope *scope, int32_t ways) {
    const rbk_event *turn = &scope->ask->table->own_outcome;
    if (!scope->entry || turn->kind != RBK_EVENT_CHANGE_DIRECTION)
        turn = scope->event;
    return turn && turn->kind == RBK_EVENT_CHANGE_DIRECTION && !(turn->flags & RBK_FLAG_FAILED) &&
           turn->from & ways >> 4 && turn->to & ways;
}

static bool was_chosen(struct scope *scope, rbk_name wanted) {
    rbk_name name;
    for (uint32_t index = 0; rbki_next_chosen_name(scope, &index, &name);)
        if (name == wanted)
            return true;
    return false;
}

static int64_t difference(struct scope *scope, const struct node *comparison) {
    int64_t first = rbki_number(scope, comparison + 1);
    return first - rbki_number(scope, second_child(comparison));
}

static bool test_condition(struct scope *scope, const struct node *condition) {
    const rbk_mastery *table = scope->ask->table;
    const rbk_player *you = &player_of(table, scope->you)->info;
    const rbk_event *outcome = &table->own_outcome;
    switch (condition->op) {
    case IF_CHAIN: return chain_holds(scope, condition);
    case IF_NOT: return !test_condition(scope, condition + 1);
    case IF_EQUAL: return difference(scope, condition) == 0;
    case IF_AT_LEAST: return difference(scope, condition) >= 0;
    case IF_AT_MOST: return difference(scope, condition) <= 0;
    case IF_ODD: return rbki_number(scope, condition + 1) % 2;
    case IF_IS_YOU: return rbki_party(scope, condition + 1).player == scope->you;
    case IF_ANY: return holds_for_any(scope, condition);
    case IF_HAPPENED: return rbki_tally_events(scope, fits_past, condition + 1).count;
    case IF_PHASE: return current_phase(table) == rbki_phase_called(table, condition->name);
    case IF_CAUSE: return scope->event && scope->event->cause == condition->value;
    case IF_CONTROLS: return controls_any(scope, condition + 1);
    case IF_YOUR_TURN: return scope->you == table->state.turn_player;
    case IF_NEXT_ATTACK:
        return !table->attack.id || (table->attack.attacker == scope->self && scope->ability &&
                                     scope->ability->duration == RBK_UNTIL_END_OF_COMBAT);
    case IF_FACING: return you->direction & condition->value;
    case IF_TURNED: return has_turned(scope, condition->value);
    case IF_DONE: return outcome->kind && !(outcome->flags & RBK_FLAG_FAILED);
    case IF_FAILED: return outcome->flags & RBK_FLAG_FAILED;
    case IF_ANSWER: return COUNT(table, ANSWER) == 1 && !answer_at(table, 0) == !condition->value;
    case IF_PAYING: return scope->event && scope->event->flags & (uint32_t)condition->value;
    case IF_CHOSEN: return was_chosen(scope, condition->name);
    case IF_MASTERY: return you->mastery == condition->name;
    case IF_STATUS:
        return rbki_keyword_of_party(scope->ask, 0, rbki_party(scope, condition + 1).player,
                                     condition->name)
            .is_there;
    case IF_ENABLED: return rbki_is_enabled(scope->ask, scope->you, condition->name);
    case IF_BONUS: return has_bonus(table, scope->you, condition->name);
    case IF_SHEEN:
        return you->mastery == RBK_NAME_FRACTURED_MEMORIES &&
               counters_on_mastery(table, scope->you, RBK_NAME_SHEEN) >= condition->value;
    case IF_COUNTERS:
        return counters_on_mastery(table, scope->you, condition->name) >=
               rbki_number(scope, condition + 1);
    case IF_MARKED:
        return scope->ability && counters_on(table, scope->ability->holder, condition->name);
    case IF_DAMAGE:
        return (you->champion ? champion_of(table, scope->you)->info.damage : 0) >=
               condition->value;
    case IF_MEMORY:
        return (int64_t)zone_of(table, scope->you, RBK_ZONE_MEMORY)->count >= condition->value;
    case IF_CHARGED:
        return scope->ability && !scope->ability->uses &&
               counters_on(table, scope->self, scope->ability->filter.about) >=
                   rbki_number(scope, condition + 1);
    case IF_LEVEL: {
        const struct card *champion = champion_of(table, scope->you);
        return condition->value <= 0 || (champion && level_seen(scope) >= condition->value);
    }
    default: return has_shared_bonus(scope, condition);
    }
}

bool rbki_holds(struct scope *scope, const struct node *condition) {
    return !condition || (is_player(scope->ask->table, scope->you) && take_step(scope->ask) &&
                          test_condition(scope, condition));
}

/*
 * An event's card fits a group that names no zones as it was on the field, if it has just left it.
 * "An ally enters" and "you activate an ally" are about cards that are not yet there, but a card
 * that is milled or banished from a hand is no ally.
 */
static bool fits_group(struct scope *scope, const struct node *group, const struct card *card) {
    const rbk_event *event = scope->event;
    /* Whether a card may be played is asked before it is on the stack. */
    if (event && is_stacking(event->kind) && event->to == RBK_ZONE_STACK &&
        group->value & GROUP_NAMES_ZONES && group->value & zone_bit(RBK_ZONE_STACK))
        return passes_all(scope, group, card, false);
    if (!event || group->value & GROUP_NAMES_ZONES)
        return rbki_is_in_set(scope, group, card);
    /* Counters that a card is moved with are put on it where it arrives. */
    if (event->kind == RBK_EVENT_ADD_COUNTERS && !zone_fits(RBK_ZONE_FIELD, card->info.zone))
        return is_in_group(scope, group, card, false);
    if (card->left.zone == RBK_ZONE_FIELD)
        return passes_all(scope, group, card, true);
    if (zone_fits(RBK_ZONE_FIELD, card->info.zone) || event->to == RBK_ZONE_FIELD ||
        is_stacking(event->kind) || event->kind == RBK_EVENT_LEVEL_UP)
        return passes_all(scope, group, card, false);
    return rbki_is_in_set(scope, group, card);
}

bool rbki_clauses_hold(struct scope *scope, struct nodes clauses, uint32_t roles,
                       const struct card *card, bool was) {
    FOR_EACH_NODE(clause, clauses) {
        if (!(role_bit(clause) & roles))
            continue;
        bool holds = clause->op >= IF_CHAIN ? test_condition(scope, clause)
                     : !card                ? false
                     : clause->op == SET_GROUP
                         ? fits_group(scope, clause, card)
                         : passes(scope, clause, card, was && card->left.zone);
        if (holds == (clause->role == ROLE_EXCEPT))
            return false;
    }
    return true;
}

const struct evaluator rbki_evaluator = {rbki_clauses_hold, rbki_number, rbki_is_in_set,
                                         rbki_next_in_set};
