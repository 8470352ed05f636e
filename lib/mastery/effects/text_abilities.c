#include "mastery/effects/text_abilities.h"

#include "mastery/actions/abilities.h"
#include "mastery/actions/soundness.h"
#include "mastery/effects/instruction.h"
#include "mastery/state/abilities.h"
#include "mastery/state/entries.h"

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
    return ability->kind == RBK_ABILITY_PERMIT || ability->stats == RBK_STAT_PRICE;
}

/* Whether an ability about its own card is of use only while that card is off the field. */
static bool works_off_field(const struct scope *scope, const struct ability_data *ability) {
    bool starts_elsewhere =
        ability->event == RBK_EVENT_ACTIVATE || ability->event == RBK_EVENT_DRAW ||
        (ability->event == RBK_EVENT_MOVE && (ability->with_flags & RBK_FLAG_MILLED ||
                                              (ability->from && ability->from != RBK_ZONE_FIELD)));
    return is_about_activating(ability) || ability->kind >= RBK_ABILITY_ENTER_RESTED ||
           (starts_elsewhere && !scope->is_script);
}

static void read_who(const struct scope *scope, uint32_t statement, struct ability_data *ability) {
    const struct node *who = argument_of(scope->ask->table, statement, ROLE_WHO);
    if (!who)
        return;
    bool is_fixed = rbki_fixed_set(scope->ask->table, statement, ROLE_WHO, ability);
    if (who->op == NUMBER_CONSTANT)
        ability->subject = (uint8_t)who->value;
    else if (who->op == SET_SELF && !is_fixed)
        ability->subject = RBK_WHO_SELF;
    /* A stat is worked out often, and this filter spares it a look at most effects' texts. */
    if (who->op == SET_GROUP && is_stat_effect(ability) && !is_fixed)
        FOR_EACH_CHILD(test, who)
            if (test->op == TEST_TRAIT && !ability->type)
                ability->type = test->name;
    /* A group has zones of its own, and a card is activated from anywhere but the field. */
    bool is_continuous = !ability->event && ability->kind != RBK_ABILITY_POWER;
    bool is_anywhere =
        who->op == SET_GROUP || is_about_activating(ability) || (is_fixed && !scope->is_script);
    if (is_continuous && is_anywhere && !ability->from)
        ability->from = RBK_ZONE_ANY;
    if (ability->subject == RBK_WHO_SELF && !ability->zone && works_off_field(scope, ability))
        ability->zone = RBK_ZONE_ANY;
}

static uint8_t zone_of_group(const struct node *group) {
    for (uint32_t zone = RBK_ZONE_DECK; zone <= LAST_ZONE; zone++)
        if (zones_of_group(group) == zone_bit(zone))
            return (uint8_t)zone;
    return RBK_ZONE_ANY;
}

/* Hosts can read how many targets an ability has, unless that depends on the moment. */
static void read_targets(const rbk_mastery *table, uint32_t statement,
                         struct ability_data *ability) {
    const struct node *number = number_of_cards(table, statement);
    if (!number)
        return;
    bool is_plain = number->op == NUMBER_CONSTANT && number->value > 0 &&
                    number->value <= RBK_MASTERY_MAX_TARGETS;
    ability->most_targets = is_plain ? (uint8_t)number->value : RBK_MASTERY_MAX_TARGETS;
    ability->least_targets = is_plain && number->role == ROLE_EXACTLY ? ability->most_targets : 0;
}

rbk_status rbki_draft_ability(struct scope *scope, uint32_t statement, struct ability_data *ability,
                              rbk_error *error) {
    const rbk_mastery *table = scope->ask->table;
    const struct node *amount = argument_of(table, statement, ROLE_VALUE);
    const struct node *given = argument_of(table, statement, ROLE_GIVEN);
    ability->statement = statement;
    ability->kind = statement_at(table, statement)->kind;
    TRY(rbki_fill_record(scope, statement, &rbki_ability_data_schema, ability, error));
    if (is_replacement(ability) && statement_at(table, statement)->traits & HAS_BLOCK)
        ability->flags |= RBK_ABILITY_FLAG_REFLEXIVE;
    if (given && !rbki_fixed_set(table, statement, ROLE_GIVEN, ability))
        ability->given_zone = zone_of_group(given);
    read_who(scope, statement, ability);
    read_targets(table, statement, ability);

    if (!amount)
        return RBK_OK;
    bool is_constant = amount->op == NUMBER_CONSTANT;
    if (is_constant && scope->is_script && amount->value != clamp_signed(amount->value))
        return FAIL(error, RBK_INVALID_ARGUMENT, "out-of-range", "an amount is within %d of 0",
                    MAX_AMOUNT);
    ability->amount = is_constant ? clamp_signed(amount->value) : 1;
    /* A script's command has an X of its own. Nothing that is printed does. */
    bool is_commands_x = amount->op == NUMBER_X && is_in_script(table, statement);
    if (!is_constant && !is_commands_x && !is_instruction(table, statement))
        ability->per = RBK_PER_TEXT;
    return RBK_OK;
}

/* Whose the ability is. What a card's text makes never becomes part of a card or a mastery. */
static struct ability_data owner_of(const struct instruction *doing) {
    struct ability_data ability = {.holder = doing->speaker.card,
                                   .controller = (uint8_t)doing->scope.you};
    if (doing->scope.is_script) {
        ability.mastery = doing->speaker.mastery;
        return ability;
    }
    const struct entry *entry = &doing->table->resolving;
    ability.source = find_card(doing->table, entry->info.source) ? entry->info.source : 0;
    ability.hidden_from = entry->hidden_from;
    return ability;
}

/* Leaves in SCRATCH a card and an amount for each ability to add. With no set, the card is 0. */
static rbk_status list_copies(struct instruction *doing, const struct node *set,
                              const struct ability_data *ability) {
    rbk_mastery *table = doing->table;
    bool is_group = set && set->op == SET_GROUP;
    if (set) {
        TRY(rbki_collect(doing, index_of_node(table, set)));
    } else {
        COUNT(table, SCRATCH) = 0;
        TRY(rbki_reserve(table, SCRATCH, 1, doing->error));
        *APPEND(struct sorted, table, SCRATCH) = (struct sorted){0};
    }
    const struct node *number = ability->per ? NULL : argument(doing, ROLE_VALUE);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < COUNT(table, SCRATCH); i++) {
        uint32_t card = collected(table, i);
        doing->scope.it = is_group ? card : doing->scope.it;
        int32_t amount =
            number ? clamp_signed(rbki_number(&doing->scope, number)) : ability->amount;
        /* To the table, preventing 0 is preventing all. */
        bool is_void = (number && !amount && ability->kind == RBK_ABILITY_PREVENT) ||
                       find_in(table, card, RBK_ZONE_GONE);
        if (!is_void)
            *sorted_at(table, kept++) = (struct sorted){.value = card, .extra = (uint32_t)amount};
    }
    COUNT(table, SCRATCH) = kept;
    return doing->scope.fault;
}

static struct ability_data copy_at(const struct instruction *doing, struct ability_data ability,
                                   bool is_given_out, uint32_t index) {
    const struct sorted *copy = sorted_at(doing->table, index);
    ability.amount = (int32_t)copy->extra;
    if (copy->value)
        *(is_given_out ? &ability.holder : &ability.card) = copy->value;
    if (ability.holder && !ability.duration && (is_given_out || !doing->scope.is_script))
        ability.duration = RBK_UNTIL_MOVED;
    if (ability.duration >= RBK_UNTIL_NEXT_TURN && !ability.mastery)
        ability.whose_turn = (uint8_t)doing->scope.you;
    return ability;
}

rbk_status rbki_do_ability(struct instruction *doing) {
    rbk_mastery *table = doing->table;
    struct ability_data ability = owner_of(doing);
    TRY(rbki_draft_ability(&doing->scope, doing->statement, &ability, doing->error));
    const struct node *bearers = rbki_fixed_set(table, doing->statement, ROLE_GIVEN, &ability);
    const struct node *covered = rbki_fixed_set(table, doing->statement, ROLE_WHO, &ability);
    bool is_given_out = bearers;
    if (bearers && covered)
        ability.card = rbki_first_in_set(&doing->scope, covered);
    TRY(list_copies(doing, bearers ? bearers : covered, &ability));

    uint32_t count = COUNT(table, SCRATCH), id;
    for (uint32_t i = 0; i < count; i++) {
        struct ability_data copy = copy_at(doing, ability, is_given_out, i);
        TRY(rbki_check_ability(table, &copy, doing->error));
    }
    if (count > 1) {
        TRY(rbki_reserve(table, LOG, count, doing->error));
        TRY(rbki_make_room_for_abilities(
            table, count, ability.kind == RBK_ABILITY_SILENCE ? count : 0, doing->error));
    }
    for (uint32_t i = 0; i < count; i++)
        TRY(rbki_grant_ability(table, copy_at(doing, ability, is_given_out, i), &id, doing->error));
    table->are_checks_due = true;
    return RBK_OK;
}
