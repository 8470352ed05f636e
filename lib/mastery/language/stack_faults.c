/* Modes, groups of targets and triggers that cannot do what their text says. */
#include "mastery/actions/kinds.h"
#include "mastery/language/faults.h"
#include "mastery/language/forms.h"
#include "mastery/rules/secrets.h"

#include <string.h>

/* The statement whose `targets` clauses are those that a statement can refer to, or 0. */
static uint32_t holder_of_targets(const rbk_mastery *table, uint32_t number) {
    uint32_t at = number;
    while (at && !rbki_count_groups(table, at) &&
           (at == number || !makes_entry(statement_at(table, at)->op)))
        at = parent_of(table, at);
    return at;
}

static const char *fault_of_ordinals(const rbk_mastery *table, uint32_t number) {
    struct nodes arguments = arguments_of(table, number);
    uint32_t before = 0;
    FOR_EACH_NODE(argument, arguments) {
        for (const struct node *node = argument; node < argument + argument->size; node++) {
            uint32_t ordinal = node->op == SET_TARGET ? (uint32_t)node->value % MODE_OF_TARGET : 0;
            if (ordinal && argument->role == ROLE_TARGETS && ordinal > before)
                return "a group of targets can refer only to those before it";
            if (ordinal && ordinal > rbki_count_groups(table, holder_of_targets(table, number)))
                return "there are not so many 'targets' clauses here";
        }
        before += argument->role == ROLE_TARGETS;
    }
    return NULL;
}

static bool has_numbered_modes(const rbk_mastery *table, uint32_t number) {
    const struct schema *schema = rbki_vocabulary_of(statement_at(table, number)->op)->schema;
    struct nodes arguments = arguments_of(table, number);
    FOR_EACH_NODE(each, arguments)
        if (each->role < FIRST_ROLE && strcmp(schema->fields[each->role].key, "modes") == 0)
            return true;
    return false;
}

static const char *fault_of_mode(const rbk_mastery *table, uint32_t number) {
    uint32_t root = parent_of(table, number), op = root ? statement_at(table, root)->op : 0;
    if (op != DO_RESOLVES && op != DO_ABILITY && op != DO_REFLEXIVE)
        return "a 'mode' must be directly inside 'resolves', an ability or a 'reflexive'";
    return has_numbered_modes(table, root) ? "'mode' blocks count themselves; leave out 'modes'"
                                           : NULL;
}

static const char *fault_of_choices(const rbk_mastery *table, uint32_t number,
                                    const struct node *choices) {
    if (!rbki_mode_statement(table, number, 1))
        return "'choose' here needs 'mode' blocks to choose among";
    if (choices[1].op == NUMBER_CONSTANT &&
        (choices[1].value < 1 || !rbki_mode_statement(table, number, (uint32_t)choices[1].value)))
        return "'choose' takes a number from 1 up to the number of modes";
    return choices->value && statement_at(table, number)->op != DO_ABILITY
               ? "only an ability remembers its earlier uses and their modes"
               : NULL;
}

const char *rbki_stack_fault(const rbk_mastery *table, uint32_t number) {
    const struct statement *statement = statement_at(table, number);
    const struct node *choices = argument_of(table, number, ROLE_CHOICES);
    struct nodes arguments = arguments_of(table, number);
    uint32_t op = statement->op;
    bool asks = op == DO_SPLIT || op == DO_NEW_TARGETS || op == DO_REDIRECT || op == DO_LEVEL_UP;
    if (asks && !(statement->traits & IN_RESOLUTION))
        return "this may ask a player, so it must be part of a resolution";
    if (op == DO_SPLIT && rbki_is_hidden(argument_of(table, number, ROLE_CARDS), 0))
        return "nothing can be split among hidden cards";
    FOR_EACH_NODE(each, arguments) {
        bool is_event =
            each->role == ROLE_OR_EVENT || (op == DO_TRIGGER && each->role == ROLE_VALUE);
        if (is_event && kind_of((uint32_t)each->value)->role < CAN_TRIGGER)
            return "abilities cannot trigger on that kind of event";
    }
    const char *fault = choices         ? fault_of_choices(table, number, choices)
                        : op == DO_MODE ? fault_of_mode(table, number)
                                        : NULL;
    return fault ? fault : fault_of_ordinals(table, number);
}
