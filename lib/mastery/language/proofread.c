/* What can be known to be wrong with a definition before any card of it is played. */
#include "core/names.h"
#include "mastery/actions/kinds.h"
#include "mastery/actions/soundness.h"
#include "mastery/effects/text_abilities.h"
#include "mastery/language/forms.h"
#include "mastery/language/reader.h"
#include "mastery/rules/arguments.h"
#include "mastery/state/masteries.h"
#include "mastery/state/names.h"

#define REJECT(table, at, error, ...)                                                              \
    FAIL_AT(error, ITEMS(char, table, SOURCE), at, RBK_UNREADABLE, __VA_ARGS__)

/* Nodes do not know where they were read, so the name is sought again. */
static const char *place_of_name(const rbk_mastery *table, uint32_t number, rbk_name name) {
    span text = text_of(table, number);
    struct spelling buffer;
    for (struct word word = rbki_word_at(text.at, text.end); is_word(word) && !says(word, "do");
         word = rbki_word_at(word.end, text.end))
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
    bool is_token = statement_at(table, number)->op == DO_SUMMON && node->op == NAME_DEFINED;
    uint32_t op = is_token ? DEFINE_CARD : DEFINE_MASTERY;
    bool is_reference = node->op == NAME_DEFINED || node->op == SET_NAMED || node->op == IF_MASTERY;
    if (!is_reference || is_defined_as(table, node->name, op))
        return RBK_OK;

    struct guess guess = {.typed = span_of(rbki_name_text(table, node->name))};
    for (uint32_t name = 1; name < FIRST_HOST_NAME + COUNT(table, NAMES); name++)
        if (is_name(table, name) && is_defined_as(table, name, op))
            rbki_consider(&guess, span_of(rbki_name_text(table, name)));
    for (size_t i = 0; node->op == SET_NAMED && i < COUNT_OF(PRONOUNS); i++)
        rbki_consider(&guess, span_of(PRONOUNS[i]));
    return REJECT(table, place_of_name(table, number, node->name), error, "unknown-name",
                  "this text defines no %s called '%.*s'%s%.*s%s", is_token ? "card" : "mastery",
                  QUOTED(guess.typed), SUGGESTION(guess));
}

/* Sets of pronouns have a bit for each. */
enum {
    IT = 1 << (SET_IT - SET_SELF),
    TARGET = 1 << (SET_TARGET - SET_SELF),
    THE_CHOSEN = 1 << (SET_CHOSEN - SET_SELF)
};

/* The pronouns that an ability gets from its event. */
static uint32_t pronouns_of_event(const rbk_mastery *table, uint32_t number) {
    struct scope scope = {.ask = INQUIRY(table), .you = 1};
    struct ability_data ability = {0};
    rbki_fill_record(&scope, number, &rbki_ability_data_schema, &ability, NULL);
    const struct event_kind *kind = kind_of(ability.event);
    bool has_target =
        kind->reads & ITS_TARGET || kind->needs & ITS_ENTRY || ability.event == RBK_EVENT_ACTIVATE;
    return (ability.event ? IT : 0) | (has_target ? TARGET : 0);
}

/* The pronouns that mean something in a statement's block, given those that do outside it. */
static uint32_t pronouns_inside(const rbk_mastery *table, uint32_t number, uint32_t outside) {
    uint32_t own = argument_of(table, number, ROLE_TARGETS) ? TARGET : 0;
    switch (statement_at(table, number)->op) {
    case DO_ABILITY: return own | pronouns_of_event(table, number);
    case DO_REFLEXIVE: return own | (outside & ~(uint32_t)THE_CHOSEN);
    case DO_FOR_CARDS: return outside | IT;
    default: return own | outside;
    }
}

/* An ability's own line, and a `where`, have an `it` of their own. */
static uint32_t pronouns_used(const rbk_mastery *table, const struct statement *statement) {
    uint32_t used = 0, watched = statement->op == DO_ABILITY ? ~(uint32_t)IT : UINT32_MAX;
    for (uint32_t i = 0; statement->traits & IN_RESOLUTION && i < statement->node_count; i++) {
        uint32_t op = node_at(table, statement->first_node + i)->op;
        watched &= op == TEST_WHERE ? ~(uint32_t)IT : UINT32_MAX;
        used |= op >= SET_IT && op <= SET_CHOSEN ? 1U << (op - SET_SELF) & watched : 0;
    }
    return used & (IT | TARGET | THE_CHOSEN);
}

/* A pronoun that stands for nothing would make its instruction fail without a word. */
static rbk_status check_pronouns(const rbk_mastery *table, uint32_t block, uint32_t *meant,
                                 rbk_error *error) {
    FOR_EACH_IN_BLOCK(each, table, block) {
        const struct statement *statement = statement_at(table, each);
        uint32_t op = statement->op, inside = pronouns_inside(table, each, *meant);
        uint32_t empty = pronouns_used(table, statement) & ~*meant;
        if (empty && (op != DO_ABILITY || empty & ~inside))
            return REJECT(table, text_of(table, each).at, error, "misplaced", "%s",
                          empty & IT ? "'it' needs an event, a 'for each' or a 'where'"
                          : empty & TARGET
                              ? "'target' needs 'targets' in the same ability or 'resolves'"
                              : "'the chosen' needs a choice earlier in the same resolution");
        TRY(check_pronouns(table, each, &inside, error));
        bool is_branch = op >= DO_IF && op <= DO_REPEAT;
        if (op == DO_CHOOSE || op == DO_TAKE || op == DO_SUMMON || op == DO_DUPLICATE ||
            (is_branch && inside & THE_CHOSEN))
            *meant |= THE_CHOSEN;
    }
    return RBK_OK;
}

static rbk_status check_fields(const rbk_mastery *table, uint32_t number, rbk_error *error) {
    const struct statement *statement = statement_at(table, number);
    uint32_t given[FIRST_ROLE] = {0};
    FOR_EACH_ARGUMENT(argument, table, statement) {
        if (argument->role >= FIRST_ROLE)
            continue;
        const struct field *field = &rbki_schema_of(statement->op)->fields[argument->role];
        if (argument->op == NUMBER_CONSTANT &&
            !rbki_field_allows(table, field, (uint32_t)argument->value))
            return REJECT(table, text_of(table, number).at, error, "out-of-range",
                          "'%s' cannot be %d", field->key, (int)argument->value);
        if (argument->op != NUMBER_BITS && ++given[argument->role] > field->count)
            return REJECT(table, text_of(table, number).at, error, "repeated-clause",
                          "there is room for only %d of '%s'", field->count, field->key);
    }
    return RBK_OK;
}

static const char *fault_of_ability(const rbk_mastery *table, uint32_t number) {
    uint32_t parent = parent_of(table, number), owner = statement_at(table, parent)->op;
    const struct node *speaker = argument_of(table, number, ROLE_SPEAKER);
    struct scope scope = {.ask = INQUIRY(table), .you = 1, .x = 1};
    struct ability_data ability = {.controller = 1};
    if (owner == DEFINE_MASTERY)
        ability.mastery = defined_name(table, parent);
    else if (owner == DEFINE_CARD || (speaker && speaker->op >= SET_SELF))
        ability.holder = 1;
    else
        ability.source = 1;
    rbki_draft_ability(&scope, number, &ability, NULL);
    if (is_definition(statement_at(table, parent)) &&
        (rbki_fixed_set(table, number, ROLE_WHO, &ability) ||
         rbki_fixed_set(table, number, ROLE_GIVEN, &ability)))
        return "outside a resolution an ability covers a group, such as 'each attacking unit'";
    if (ability.kind == RBK_ABILITY_PREVENT && !ability.amount &&
        argument_of(table, number, ROLE_VALUE))
        return "the amount to prevent is too small";
    return rbki_ability_fault(&ability);
}

static rbk_status check_statement(const rbk_mastery *table, uint32_t number, rbk_error *error) {
    const struct statement *statement = statement_at(table, number);
    const char *at = text_of(table, number).at;
    rbk_name name = defined_name(table, number);
    uint32_t abilities = 0, pronouns = 0;
    TRY(check_fields(table, number, error));
    if (is_definition(statement))
        TRY(check_pronouns(table, number, &pronouns, error));
    if (rbki_find_built_in(name))
        return REJECT(table, place_of_name(table, number, name), error, "already-defined",
                      "'%s' is a built-in mastery", rbki_name_text(table, name));
    if (statement->op == DEFINE_MASTERY)
        FOR_EACH_IN_BLOCK(each, table, number)
            abilities++;
    if (abilities > RBK_MASTERY_MAX_DEFINED_ABILITIES)
        return located(FAIL_LIMIT(error, "abilities", RBK_MASTERY_MAX_DEFINED_ABILITIES), error,
                       ITEMS(char, table, SOURCE), at);
    const char *fault = statement->op == DO_ABILITY ? fault_of_ability(table, number) : NULL;
    return fault ? REJECT(table, at, error, "bad-ability", "%s", fault) : RBK_OK;
}

rbk_status rbki_proofread(const rbk_mastery *table, bool is_script, rbk_error *error) {
    for (uint32_t number = 1; number <= COUNT(table, STATEMENTS); number++) {
        const struct statement *statement = statement_at(table, number);
        if (statement->traits & IN_SCRIPT)
            continue;
        for (uint32_t i = 0; !is_script && i < statement->node_count; i++)
            TRY(check_reference(table, number, node_at(table, statement->first_node + i), error));
        TRY(check_statement(table, number, error));
    }
    return RBK_OK;
}
