/* The evaluator's conditions, and the clauses of abilities. */
#include "mastery/rules/bonuses.h"
#include "mastery/rules/elements.h"
#include "mastery/rules/entry_sets.h"
#include "mastery/rules/last_known.h"
#include "mastery/rules/phases.h"
#include "mastery/rules/recall.h"
#include "mastery/rules/sets.h"
#include "mastery/state/decisions.h"
#include "mastery/state/entries.h"
#include "mastery/state/wording.h"

static bool holds_for_any(struct scope *scope, const struct node *condition) {
    const struct node *test = second_child(condition);
    bool has_test = test < condition + condition->size;
    if (!has_test && condition[1].op == SET_ENTRIES)
        return rbki_count_entries(scope, condition + 1);
    FOR_EACH_IN_SET(each, scope, condition + 1)
        if (!has_test || rbki_passes(scope, test, each.card,
                                     rbki_is_last_known(scope, condition + 1, each.card)))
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

/* The actions of an `as cost` block carry no flag, but that block is what is resolving. */
static bool is_paying(const rbk_mastery *table, const rbk_event *event, int32_t flags) {
    const struct entry *entry = &table->resolving;
    return event->flags & (uint32_t)flags ||
           (flags & FLAG_FORESEEN_COST && event->cause_entry == entry->info.id &&
            is_statement(table, entry->statement, DO_COST));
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
    case IF_HAPPENED: return rbki_tally_events(scope, condition + 1).count;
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
    case IF_PAYING: return scope->event && is_paying(table, scope->event, condition->value);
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
        return condition->value <= 0 || (champion && rbki_level_seen(scope) >= condition->value);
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
        return rbki_passes_all(scope, group, card, false);
    if (!event || group->value & GROUP_NAMES_ZONES)
        return rbki_is_in_set(scope, group, card);
    /* Counters that a card is moved with are put on it where it arrives. */
    if (event->kind == RBK_EVENT_ADD_COUNTERS && !zone_fits(RBK_ZONE_FIELD, card->info.zone))
        return rbki_is_in_group(scope, group, card, false);
    if (card->left.zone == RBK_ZONE_FIELD)
        return rbki_passes_all(scope, group, card, true);
    if (zone_fits(RBK_ZONE_FIELD, card->info.zone) || event->to == RBK_ZONE_FIELD ||
        is_stacking(event->kind) || event->kind == RBK_EVENT_LEVEL_UP)
        return rbki_passes_all(scope, group, card, false);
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
                         : rbki_passes(scope, clause, card, was && card->left.zone);
        if (holds == (clause->role == ROLE_EXCEPT))
            return false;
    }
    return true;
}

const struct evaluator rbki_evaluator = {.clauses_hold = rbki_clauses_hold,
                                         .holds = rbki_holds,
                                         .number = rbki_number,
                                         .is_in_set = rbki_is_in_set,
                                         .next_in_set = rbki_next_in_set,
                                         .fits_past = rbki_fits_past};
