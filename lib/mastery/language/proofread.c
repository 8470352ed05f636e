/* What can be known to be wrong with a definition before any card of it is played. */
#include "mastery/actions/kinds.h"
#include "mastery/effects/effects.h"
#include "mastery/language/faults.h"
#include "mastery/language/forms.h"
#include "mastery/language/reader.h"
#include "mastery/rules/expressions.h"
#include "mastery/rules/secrets.h"
#include "mastery/state/entries.h"
#include "mastery/state/masteries.h"
#include "mastery/state/notes.h"
#include "mastery/state/terms.h"

/* Refuses the text at a place in it. */
#define FAULT(table, at, error, ...)                                                               \
    FAIL_AT(error, ITEMS(char, table, SOURCE), at, RBK_UNREADABLE, __VA_ARGS__)

/* Nodes do not know where they were read, so the name is sought again. */
static const char *place_of_name(const rbk_mastery *table, uint32_t number, rbk_name name) {
    span text = text_of(table, number);
    struct spelling buffer;
    FOR_EACH_WORD(word, text)
        if (rbki_find_name(table, rbki_spell(word.text, &buffer)) == name)
            return word.start;
    return text.at;
}

static bool is_defined_as(const rbk_mastery *table, uint32_t name, uint32_t op) {
    uint32_t definition = *definition_of(table, name);
    return definition ? statement_at(table, definition)->op == op
                      : op == DEFINE_MASTERY && rbki_find_built_in(name);
}

static rbk_status check_reference(const rbk_mastery *table, uint32_t number,
                                  const struct node *node, rbk_error *error) {
    static const char *const PRONOUNS[] = {"self", "target", "you", "opponent"};
    bool is_back = statement_at(table, number)->op == DEFINE_CARD && node->role < FIRST_ROLE &&
                   strcmp(rbki_card_schema.fields[node->role].key, "back") == 0;
    if (is_back && node->name == defined_name(table, number))
        return FAULT(table, text_of(table, number).at, error, "misplaced",
                     "a card cannot be its own back face");
    bool is_token =
        is_back || (statement_at(table, number)->op == DO_SUMMON && node->op == NAME_DEFINED);
    uint32_t op = is_token ? DEFINE_CARD : DEFINE_MASTERY;
    bool is_reference =
        node->op == NAME_DEFINED || node->op == PLAYER_MASTERY || node->op == IF_MASTERY;
    if (!is_reference || is_defined_as(table, node->name, op))
        return RBK_OK;

    struct guess guess = {.typed = span_of(rbki_name_text(table, node->name))};
    for (uint32_t name = 1; name < FIRST_HOST_NAME + COUNT(table, NAMES); name++)
        if (is_name(table, name) && is_defined_as(table, name, op))
            rbki_consider(&guess, span_of(rbki_name_text(table, name)));
    for (size_t i = 0; node->op == PLAYER_MASTERY && i < COUNT_OF(PRONOUNS); i++)
        rbki_consider(&guess, span_of(PRONOUNS[i]));
    return FAULT(table, place_of_name(table, number, node->name), error, "unknown-name",
                 "this text defines no %s called '%.*s'%s%.*s%s", is_token ? "card" : "mastery",
                 QUOTED(guess.typed), SUGGESTION(guess));
}

static rbk_status check_fields(const rbk_mastery *table, uint32_t number, rbk_error *error) {
    struct nodes arguments = arguments_of(table, number);
    const struct schema *schema = rbki_vocabulary_of(statement_at(table, number)->op)->schema;
    uint32_t given[FIRST_ROLE] = {0};
    FOR_EACH_NODE(argument, arguments) {
        if (argument->role >= FIRST_ROLE)
            continue;
        const struct field *field = &schema->fields[argument->role];
        if (argument->op == NUMBER_CONSTANT &&
            !rbki_field_allows(table, field, (uint32_t)argument->value))
            return FAULT(table, text_of(table, number).at, error, "out-of-range",
                         "'%s' cannot be %d", field->key, (int)argument->value);
        if (argument->op != NUMBER_BITS && ++given[argument->role] > field->count)
            return FAULT(table, text_of(table, number).at, error, "repeated-clause",
                         "there is room for only %d of '%s'", field->count, field->key);
    }
    return RBK_OK;
}

static rbk_status check_definition(const rbk_mastery *table, uint32_t number, rbk_error *error) {
    rbk_name name = defined_name(table, number);
    uint32_t abilities = 0;
    if (rbki_find_built_in(name) && statement_at(table, number)->op != DEFINE_TERM)
        return FAULT(table, place_of_name(table, number, name), error, "already-defined",
                     "'%s' is a built-in mastery", rbki_name_text(table, name));
    if (statement_at(table, number)->op != DEFINE_CARD)
        FOR_EACH_IN_BLOCK(each, table, number)
            abilities += statement_at(table, each)->op == DO_ABILITY;
    if (abilities > RBK_MASTERY_MAX_DEFINED_ABILITIES)
        return located(FAIL_LIMIT(error, "abilities", RBK_MASTERY_MAX_DEFINED_ABILITIES), error,
                       ITEMS(char, table, SOURCE), text_of(table, number).at);
    return RBK_OK;
}

/* Drafts a statement's ability for a stand-in of the card, mastery or player that will own it. */
static rbk_status draft_ability(const rbk_mastery *table, uint32_t number,
                                struct ability_data *ability, rbk_error *error) {
    uint32_t parent = parent_of(table, number),
             owner = parent ? statement_at(table, parent)->op : 0;
    const struct node *speaker = argument_of(table, number, ROLE_SPEAKER);
    /* Within an ability a pronoun may stand for no card, as all do before there is a game. */
    struct scope scope = {.ask = INQUIRY(table), .you = 1, .ability = ability};
    *ability = (struct ability_data){.controller = 1};
    if (owner == DEFINE_MASTERY)
        ability->mastery = defined_name(table, parent);
    else if (owner == DEFINE_CARD || owner == DEFINE_TERM || (speaker && speaker->op >= SET_SELF))
        ability->holder = 1;
    else
        ability->source = 1;
    /* Whose a script's ability is depends on a name, so it is checked in full when it is run. */
    bool is_drafted = rbki_draft_ability(&scope, number, ability, NULL) == RBK_OK;
    const char *fault = rbki_idle_clause(table, ability);
    if (!fault && !is_in_script(table, number))
        fault = is_drafted ? rbki_fault_of_draft(table, *ability) : "an amount is out of range";
    if (!fault && owner == DEFINE_TERM)
        fault = rbki_fault_of_rule(table, ability);
    if (parent && is_definition(statement_at(table, parent)) &&
        (rbki_fixed_set(table, number, ROLE_WHO, ability) ||
         rbki_fixed_set(table, number, ROLE_GIVEN, ability)))
        fault = "outside a resolution an ability covers a group, such as 'each attacking unit'";
    return fault ? FAULT(table, text_of(table, number).at, error, "bad-ability", "%s", fault)
                 : RBK_OK;
}

/* Which pronouns mean something at some point of a text, and whether X is a secret there. */
enum meaning {
    IT = 1,
    TARGET = 2,
    THE_CHOSEN = 4,
    X = 8,
    SECRET_X = 16,
    THE_REST = 32,
    THE_REVEALED = 64
};

/* What the words of a statement's own line can mean, given what they do before it and inside it. */
static uint32_t meanings_in_line(uint32_t op, const struct ability_data *ability, uint32_t before,
                                 uint32_t inside) {
    if (op == DO_MODE || op == DO_REFLEXIVE)
        return before | (inside & TARGET);
    if (!ability)
        return op == DO_RESOLVES ? X | (inside & TARGET) : before;
    bool has_x = ability->kind == RBK_ABILITY_ACTIVATED || rbki_event_has_amount(ability);
    return before | IT | (has_x ? X : 0) | (inside & TARGET);
}

static uint32_t meanings_in_block(const rbk_mastery *table, uint32_t number,
                                  const struct ability_data *ability, uint32_t before) {
    uint32_t own = argument_of(table, number, ROLE_TARGETS) ? TARGET : 0;
    switch (statement_at(table, number)->op) {
    case DO_RESOLVES: return own | X;
    case DO_REFLEXIVE: return own | (before & ~(uint32_t)(THE_CHOSEN | THE_REST | THE_REVEALED));
    case DO_FOR_CARDS: return before | IT;
    case DO_MODE: return own | before;
    case DO_ABILITY: break;
    default: return before;
    }
    const struct event_kind *kind = kind_of(ability->event);
    if (kind->reads & ITS_TARGET || kind->needs & ITS_ENTRY || is_stacking(ability->event))
        own |= TARGET;
    const struct node *x = argument_of(table, number, ROLE_VALUE);
    if (ability->kind != RBK_ABILITY_TRIGGERED || x || ability->card_counter ||
        rbki_event_has_amount(ability) || is_in_term(table, number))
        own |= X;
    return own | (rbki_event_has_card(ability) ? IT : 0) |
           (x && rbki_reads_secret(x, 0) && ability->kind == RBK_ABILITY_TRIGGERED ? SECRET_X : 0);
}

/* A `where` has an `it` of its own. */
static uint32_t pronouns_used(const rbk_mastery *table, uint32_t number) {
    struct nodes arguments = arguments_of(table, number);
    uint32_t used = 0, has_where = 0;
    for (const struct node *node = arguments.first; node != arguments.end; node++) {
        has_where |= node->op == TEST_WHERE || node->op == OF_ENTRY_WHERE;
        if (node->op == SET_HANDLED)
            used |= node->value == IS_REST ? THE_REST : THE_REVEALED;
        used |= node->op == SET_IT && !has_where ? IT
                : node->op == SET_TARGET         ? TARGET
                : node->op == SET_CHOSEN         ? THE_CHOSEN
                : node->op == NUMBER_X           ? X
                                                 : 0;
    }
    return used;
}

static const char *fault_of_pronouns(uint32_t empty) {
    return empty & IT           ? "'it' needs an event that has a card, a 'for each' or a 'where'"
           : empty & TARGET     ? "'target' needs 'targets' in the same ability or 'resolves'"
           : empty & THE_CHOSEN ? "'the chosen' needs a choice earlier in the same resolution"
           : empty & THE_REST ? "'the rest' needs a 'look at' or 'reveal' earlier in the resolution"
           : empty & THE_REVEALED ? "'the revealed' needs a 'reveal' earlier in the resolution"
           : empty & X ? "X has no value here: it needs a 'let' or an event with an amount"
                       : NULL;
}

/* The definition, or the command of a script, that a statement is part of. */
static uint32_t outermost_around(const rbk_mastery *table, uint32_t number) {
    while (parent_of(table, number))
        number = parent_of(table, number);
    return number;
}

static bool chooses_name(const rbk_mastery *table, uint32_t number) {
    uint32_t outermost = outermost_around(table, number);
    for (uint32_t each = outermost; each < after_block(table, outermost); each++)
        if (statement_at(table, each)->op == DO_CHOOSE_NAME)
            return true;
    return false;
}

/* Whether the text around a statement remembers the cards or the number that `use` names. */
static bool is_remembered(const rbk_mastery *table, uint32_t number, const struct node *use) {
    uint32_t outermost = outermost_around(table, number);
    for (uint32_t each = outermost; each < after_block(table, outermost); each++)
        if (statement_at(table, each)->op == DO_REMEMBER &&
            argument_of(table, each, ROLE_HOLDER)->name == use->name &&
            argument_of(table, each, use->op == SET_REMEMBERED ? ROLE_CARDS : ROLE_VALUE))
            return true;
    return false;
}

static const char *fault_of_recall(const rbk_mastery *table, uint32_t number) {
    const struct statement *statement = statement_at(table, number);
    struct nodes arguments = arguments_of(table, number);
    if (statement->op == DO_REMEMBER && !(statement->traits & IN_RESOLUTION))
        return "'remember' must be part of a resolution";
    FOR_EACH_NODE(argument, arguments) {
        /* An effect's conditions and filters are read when its resolution is over. */
        bool is_later = statement->op == DO_ABILITY && rbki_is_read_later(table, number, argument);
        for (const struct node *node = argument; node < argument + argument->size; node++) {
            if (node->op == PAST_EVENTS && node->value <= AS_A_COST &&
                (is_later || !(statement->traits & IN_RESOLUTION)))
                return "'this way' and 'as a cost' are for instructions; use 'remember' to keep "
                       "the answer";
            if (is_later &&
                (node->op == SET_HANDLED || (node->op == SET_CHOSEN && argument->role == ROLE_IF)))
                return "this is read after the resolution; use 'remember' to keep those cards";
            if ((node->op == TEST_CHOSEN_NAME || node->op == IF_CHOSEN) &&
                !chooses_name(table, number))
                return "nothing in this text chooses a name or a type";
            if ((node->op == SET_REMEMBERED || node->op == NUMBER_REMEMBERED) &&
                !is_remembered(table, number, node))
                return "nothing in this text is remembered under that name, as that kind of thing";
        }
    }
    return NULL;
}

static const char *fault_of_ties(const rbk_mastery *table, uint32_t number) {
    const struct statement *statement = statement_at(table, number);
    struct nodes arguments = arguments_of(table, number);
    struct choice choice = choice_in(table, number);
    bool chooses = statement->traits & HAS_PICK ||
                   (statement->op == DO_CHOOSE && statement->kind < BY_EACH_PLAYER);
    int32_t idle = 0;
    for (const struct node *node = arguments.first; node != arguments.end; node++) {
        bool is_chosen_from = chooses && !choice.is_random && node == choice.set;
        const struct node *tie = is_chosen_from || node->role == ROLE_TARGETS ? tie_of(node) : NULL;
        if (tie && !is_chosen_from && tie->op == TIE_EXACTLY)
            return "targets can have a total of 'at most' a number, but not an exact one";
        if (is_chosen_from && (tie || choice.allows_more) && has_node(node, SET_CHOSEN))
            return "these cards become 'the chosen' one by one; 'remember' the earlier ones first";
        idle += is_tie(node) - (tie != NULL);
    }
    return idle ? "only cards that one player chooses or targets can fit together, and in one way"
                : NULL;
}

/* Checks a statement and its block. `meant` is what is known before it, and then after it. */
static rbk_status check_statement(const rbk_mastery *table, uint32_t number, uint32_t *meant,
                                  rbk_error *error) {
    const struct statement *statement = statement_at(table, number);
    const char *at = text_of(table, number).at, *fault = NULL;
    uint32_t op = statement->op;
    struct ability_data drafted, *ability = op == DO_ABILITY ? &drafted : NULL;
    /* A script's commands can aim at cards and set X, so its pronouns may always mean something. */
    bool is_in_card = !(statement->traits & IN_SCRIPT);
    if (is_in_card)
        TRY(check_fields(table, number, error));
    if (is_definition(statement))
        TRY(check_definition(table, number, error));
    if (ability)
        TRY(draft_ability(table, number, ability, error));
    uint32_t inside = meanings_in_block(table, number, ability, *meant);
    uint32_t in_line = meanings_in_line(op, ability, *meant, inside);
    if (is_in_card)
        fault = fault_of_pronouns(pronouns_used(table, number) & ~in_line);
    if (!fault)
        fault = fault_of_recall(table, number);
    if (!fault)
        fault = fault_of_ties(table, number);
    if (op == DO_ACTION && statement->kind == RBK_EVENT_MOVE && !fault)
        fault = rbki_idle_move_clause(table, number);
    if (!fault)
        fault = rbki_stack_fault(table, number);
    if (fault)
        return FAULT(table, at, error, "misplaced", "%s", fault);
    if ((fault = rbki_leak(table, number, ability, *meant & SECRET_X)))
        return FAULT(table, at, error, "leak", "%s", fault);

    FOR_EACH_IN_BLOCK(each, table, number)
        TRY(check_statement(table, each, &inside, error));
    bool is_secret = rbki_depends_on_secret(table, number, *meant & SECRET_X);
    if (op == DO_CHOOSE || op == DO_TAKE || op == DO_SUMMON || op == DO_DUPLICATE ||
        op == DO_SUMMON_COPIES || op == DO_DIG || statement->traits & HAS_PICK)
        *meant |= THE_CHOSEN;
    if (op == DO_SHOW || op == DO_DIG)
        *meant |= THE_REST | (statement->kind == RBK_EVENT_LOOK ? 0 : THE_REVEALED);
    if (op == DO_LET || op == DO_CHOOSE_NUMBER)
        *meant = (*meant & ~(uint32_t)SECRET_X) | X | (op == DO_LET && is_secret ? SECRET_X : 0);
    if (is_flow(op) || (op == DO_COST && is_statement(table, parent_of(table, number), DO_MAY)))
        *meant |= inside & (THE_REST | THE_REVEALED | THE_CHOSEN | X | SECRET_X);
    return RBK_OK;
}

rbk_status rbki_proofread(const rbk_mastery *table, bool is_script, rbk_error *error) {
    for (uint32_t number = 1; !is_script && number <= COUNT(table, STATEMENTS); number++) {
        struct nodes arguments = arguments_of(table, number);
        for (const struct node *node = arguments.first; node != arguments.end; node++)
            TRY(check_reference(table, number, node, error));
    }
    FOR_EACH_OUTERMOST(each, table) {
        uint32_t meant = 0;
        TRY(check_statement(table, each, &meant, error));
    }
    return RBK_OK;
}
