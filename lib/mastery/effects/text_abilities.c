/* From an `ability` statement to the data that says when it applies. */
#include "mastery/actions/abilities.h"
#include "mastery/actions/kinds.h"
#include "mastery/effects/instruction.h"
#include "mastery/rules/comparisons.h"
#include "mastery/state/abilities.h"
#include "mastery/state/entries.h"
#include "mastery/state/notes.h"

static bool is_instruction(const rbk_mastery *table, uint32_t statement) {
    return statement_at(table, statement)->traits & IN_RESOLUTION;
}

const struct node *rbki_fixed_set(const rbk_mastery *table, uint32_t statement, uint32_t role,
                                  const struct ability_data *ability) {
    const struct node *set = argument_of(table, statement, role);
    if (!set || set->op == NUMBER_CONSTANT)
        return NULL;
    if (set->op == SET_GROUP)
        return is_instruction(table, statement) && !(set->value & GROUP_IS_LIVE) ? set : NULL;
    /* An effect is on no card, so its `self` is fixed: the card that made it. */
    bool has_self =
        ability->holder || ability->mastery || argument_of(table, statement, ROLE_GIVEN);
    return set->op == SET_SELF && role == ROLE_WHO && has_self ? NULL : set;
}

static bool is_about_activating(const struct ability_data *ability) {
    return ability->kind == RBK_ABILITY_PERMIT || ability->kind == RBK_ABILITY_COST ||
           ability->stats == RBK_STAT_PRICE;
}

/* Whether an ability about its own card is of use only while that card is off the field. */
static bool works_off_field(const struct ability_data *ability) {
    const struct filter *filter = &ability->filter;
    bool moves_elsewhere = ability->event == RBK_EVENT_MOVE &&
                           (filter->with_flags & (RBK_FLAG_MILLED | RBK_FLAG_DISCARDED) ||
                            (filter->from && filter->from != RBK_ZONE_FIELD));
    return moves_elsewhere || is_about_activating(ability) || is_about_entering(ability) ||
           is_stacking(ability->event) || ability->event == RBK_EVENT_DRAW ||
           ability->event == RBK_EVENT_REVEAL || kind_of(ability->event)->needs & ITS_ENTRY;
}

static void read_who(const rbk_mastery *table, uint32_t statement, struct ability_data *ability) {
    const struct node *who = argument_of(table, statement, ROLE_WHO);
    struct filter *filter = &ability->filter;
    if (!who)
        return;
    bool is_fixed = rbki_fixed_set(table, statement, ROLE_WHO, ability);
    if (who->op == NUMBER_CONSTANT)
        filter->subject = (uint8_t)who->value;
    else if (who->op == SET_SELF && !is_fixed)
        filter->subject = RBK_WHO_SELF;
    /* A group has zones of its own, and a card is activated from anywhere but the field. */
    bool is_continuous = !ability->event && ability->kind != RBK_ABILITY_POWER;
    bool is_anywhere = who->op == SET_GROUP || is_about_activating(ability) || is_fixed;
    if (is_continuous && is_anywhere && !filter->from)
        filter->from = RBK_ZONE_ANY;
    if (filter->subject == RBK_WHO_SELF && !ability->zone && works_off_field(ability))
        ability->zone = RBK_ZONE_ANY;
}

static uint8_t zone_of_group(const struct node *group) {
    for (uint32_t zone = RBK_ZONE_DECK; zone <= LAST_ZONE; zone++)
        if (zones_of_group(group) == zone_bit(zone))
            return (uint8_t)zone;
    return RBK_ZONE_ANY;
}

/* Hosts can read how many targets an ability has, unless that depends on the moment. */
static void read_targets(const rbk_mastery *table, uint32_t statement, struct target_rule *rule) {
    const struct node *number = number_of_cards(table, statement);
    if (!number)
        return;
    bool is_plain = rbki_count_groups(table, statement) == 1 && number->op == NUMBER_CONSTANT &&
                    number->value > 0 && number->value <= RBK_MASTERY_MAX_TARGETS;
    rule->most = is_plain ? (uint8_t)number->value : RBK_MASTERY_MAX_TARGETS;
    rule->least = is_plain && number->role == ROLE_EXACTLY ? rule->most : 0;
}

rbk_status rbki_draft_ability(struct scope *scope, uint32_t statement, struct ability_data *ability,
                              rbk_error *error) {
    const rbk_mastery *table = scope->ask->table;
    const struct node *amount = argument_of(table, statement, ROLE_VALUE);
    const struct node *given = argument_of(table, statement, ROLE_GIVEN);
    ability->statement = statement;
    ability->kind = statement_at(table, statement)->kind;
    ability->x = scope->x;
    TRY(rbki_fill_record(scope, statement, &rbki_ability_data_schema, ability, error));
    if (is_replacement(ability) && statement_at(table, statement)->traits & HAS_BLOCK &&
        !runs_at_once(table, ability))
        ability->flags |= RBK_ABILITY_FLAG_REFLEXIVE;
    if (given && !rbki_fixed_set(table, statement, ROLE_GIVEN, ability))
        ability->given_zone = zone_of_group(given);
    read_who(table, statement, ability);
    read_targets(table, statement, &ability->targets);
    if (!amount)
        return RBK_OK;
    /* A stored amount of 0 means "prevent all", so a written `prevents 0` is evaluated. */
    bool is_constant =
        amount->op == NUMBER_CONSTANT && (amount->value || ability->kind != RBK_ABILITY_PREVENT);
    /*
     * An instruction works its amount out once if it can. So does a command whose script has set X.
     */
    bool is_settled =
        is_constant ||
        (is_instruction(table, statement) && !rbki_is_read_later(table, statement, amount)) ||
        (amount->op == NUMBER_X && (scope->x || !(ability->holder | ability->mastery)));
    ability->amount = is_constant ? amount->value : 1;
    ability->per = is_settled ? 0 : RBK_PER_TEXT;
    if (ability->amount > MAX_AMOUNT || ability->amount < -MAX_AMOUNT)
        return FAIL(error, RBK_INVALID_ARGUMENT, "out-of-range", "an amount is within %d of 0",
                    MAX_AMOUNT);
    return RBK_OK;
}

const char *rbki_fault_of_draft(const rbk_mastery *table, struct ability_data ability) {
    /* Each card that it is given to will hold a copy. */
    if (rbki_fixed_set(table, ability.statement, ROLE_GIVEN, &ability))
        ability.holder = 1;
    return rbki_ability_fault(&ability);
}

/* Lists a copy of the ability, with its amount, for each card of a set, or one if there is none. */
static rbk_status list_copies(struct instruction *doing, const struct node *set,
                              const struct ability_data *ability) {
    rbk_mastery *table = doing->table;
    struct scope *scope = &doing->scope;
    bool has_set = set, is_group = set && set->op == SET_GROUP;
    COUNT(table, SCRATCH) = 0;
    TRY(set ? rbki_collect(doing, set) : rbki_reserve(table, SCRATCH, 1, doing->error));
    const struct node *number = ability->per ? NULL : argument(doing, ROLE_VALUE);
    uint32_t count = has_set ? COUNT(table, SCRATCH) : 1;
    COUNT(table, SCRATCH) = 0;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t card = has_set ? collected(table, i) : 0;
        scope->it = is_group ? card : scope->it;
        rbki_list_copy(table, ability, card,
                       number ? as_signed_amount(scope->ask, rbki_number(scope, number))
                              : ability->amount);
    }
    return check_scope(scope);
}

/*
 * An instruction settles what `classes of target` and the like stand for, by making one effect for
 * each of those names.
 */
static rbk_status lend_traits(struct instruction *doing, struct ability_data ability) {
    rbk_mastery *table = doing->table;
    struct traits lent = rbki_traits_meant(&doing->scope, lending_clause(table, doing->statement));
    uint32_t names = lent.ends[TRAIT_KINDS - 1], id;
    TRY(list_copies(doing, rbki_fixed_set(table, doing->statement, ROLE_WHO, &ability), &ability));
    TRY(rbki_reserve(table, LOG, COUNT(table, SCRATCH), doing->error));
    TRY(rbki_make_room_for_abilities(table, names * COUNT(table, SCRATCH) + 1, 0, doing->error));
    for (uint32_t i = 0; i < names; i++) {
        ability.counter = lent.names[i];
        TRY(rbki_grant_copies(table, &ability, (struct nodes){0}, false, &id, doing->error));
    }
    table->are_checks_due = true;
    return RBK_OK;
}

rbk_status rbki_do_ability(struct instruction *doing) {
    rbk_mastery *table = doing->table;
    const struct entry *entry = &table->resolving;
    struct ability_data ability = {.holder = doing->speaker.card,
                                   .controller = (uint8_t)doing->scope.you};
    /* A command prints the ability on its speaker. An instruction makes an effect with a source. */
    if (is_command(doing)) {
        ability.mastery = doing->speaker.mastery;
    } else {
        ability.source = find_card(table, entry->info.source) ? entry->info.source : 0;
        ability.hidden_from = entry->hidden_from;
        ability.origin = keeper_of(entry);
        TRY(rbki_remember_pronouns(doing));
    }
    TRY(rbki_draft_ability(&doing->scope, doing->statement, &ability, doing->error));
    const struct node *bearers = rbki_fixed_set(table, doing->statement, ROLE_GIVEN, &ability);
    const struct node *covered = rbki_fixed_set(table, doing->statement, ROLE_WHO, &ability);
    if (bearers && covered)
        ability.card = rbki_first_in_set(&doing->scope, covered);
    if (ability.holder && !ability.duration && !is_command(doing))
        ability.duration = RBK_UNTIL_MOVED;
    if (ability.duration >= RBK_UNTIL_NEXT_TURN && !ability.mastery && !ability.whose_turn)
        ability.whose_turn = (uint8_t)doing->scope.you;
    const char *fault = rbki_fault_of_draft(table, ability);
    if (fault)
        return FAIL(doing->error, RBK_INVALID_ARGUMENT, "bad-ability", "%s", fault);

    /* "This attack" is none outside a combat, and must not come to mean the next. */
    if (ability.kind == RBK_ABILITY_POWER && !argument(doing, ROLE_WHO) && !table->attack.id)
        return RBK_OK;
    if (!is_command(doing) && lending_clause(table, doing->statement))
        return lend_traits(doing, ability);
    bool is_given_out = bearers;
    uint32_t id;
    TRY(list_copies(doing, bearers ? bearers : covered, &ability));
    TRY(rbki_grant_copies(table, &ability, (struct nodes){0}, is_given_out, &id, doing->error));
    table->are_checks_due = true;
    return RBK_OK;
}
