/*
 * A text may act on a hidden card, and everyone then sees what it did. But whether a player is
 * asked something, and whether a card can be activated, must not tell what is hidden.
 */
#include "mastery/language/faults.h"
#include "mastery/rules/secrets.h"
#include "mastery/state/abilities.h"
#include "mastery/state/entries.h"

bool rbki_depends_on_secret(const rbk_mastery *table, uint32_t statement, bool is_x_secret) {
    struct nodes arguments = arguments_of(table, statement);
    FOR_EACH_NODE(argument, arguments)
        if (rbki_reads_secret(argument, 0) || rbki_is_size_secret(argument, 0) ||
            (is_x_secret && has_node(argument, NUMBER_X)))
            return true;
    return false;
}

static bool is_question(uint32_t op) {
    return op == DO_MAY || op == DO_ASK || op == DO_CHOOSE || op == DO_CHOOSE_NAME ||
           op == DO_CHOOSE_NUMBER || op == DO_SPLIT || op == DO_NEW_TARGETS || op == DO_LEVEL_UP ||
           op == DO_REDIRECT || op == DO_FULL_PLAY;
}

/* Whether a block can come to a question before it has done anything that everyone sees. */
static bool asks_at_once(const rbk_mastery *table, uint32_t block) {
    FOR_EACH_IN_BLOCK(each, table, block) {
        uint32_t op = statement_at(table, each)->op;
        if (is_question(op) || statement_at(table, each)->traits & HAS_PICK ||
            (is_flow(op) && asks_at_once(table, each)))
            return true;
        if (op != DO_LET && op != DO_TAKE && !is_flow(op))
            return false;
    }
    return false;
}

static bool guards_question(const rbk_mastery *table, uint32_t branch) {
    uint32_t end = after_block(table, parent_of(table, branch));
    do {
        if (asks_at_once(table, branch))
            return true;
        branch = after_block(table, branch);
    } while (branch < end && statement_at(table, branch)->op == DO_OTHERWISE);
    return false;
}

/* Only its own player asks whether a card or ability may be activated, and at what price. */
static bool is_private(const struct ability_data *ability) {
    bool is_own = ability && (ability->filter.subject == RBK_WHO_SELF ||
                              ability->filter.subject == RBK_WHO_YOU);
    return !ability || ability->kind == RBK_ABILITY_ACTIVATED ||
           ability->kind == RBK_ABILITY_PERMIT ||
           (is_own && (ability->stats == RBK_STAT_PRICE || is_stacking(ability->event)) &&
            ability->kind != RBK_ABILITY_TRIGGERED);
}

/* These clauses are evaluated whenever the table needs them, outside any instruction. */
static bool has_secret_clause(const rbk_mastery *table, uint32_t statement,
                              const struct ability_data *ability) {
    bool is_amount_live = ability && ability->per && ability->kind != RBK_ABILITY_TRIGGERED;
    zone_set known = is_private(ability) && statement_at(table, statement)->op != DO_REFLEXIVE &&
                             statement_at(table, statement)->op != DO_MODE
                         ? OWN_ZONES
                         : 0;
    struct nodes clauses = arguments_of(table, statement);
    FOR_EACH_NODE(clause, clauses)
        if ((clause->role != ROLE_VALUE || is_amount_live) && rbki_reads_secret(clause, known))
            return true;
    return false;
}

/* A group that names no zones is taken to mean the open ones. */
static bool targets_hidden_cards(const rbk_mastery *table, uint32_t statement) {
    struct nodes clauses = arguments_of(table, statement);
    FOR_EACH_NODE(set, clauses)
        if (set->role == ROLE_TARGETS && rbki_is_hidden(set, 0) &&
            (set->value & GROUP_NAMES_ZONES || has_node(set, SET_TOP)))
            return true;
    return false;
}

const char *rbki_leak(const rbk_mastery *table, uint32_t statement,
                      const struct ability_data *ability, bool is_x_secret) {
    uint32_t op = statement_at(table, statement)->op;
    if (targets_hidden_cards(table, statement))
        return "a hidden card cannot be a target; use 'choose'";
    if ((ability || op == DO_RESOLVES || op == DO_REFLEXIVE || op == DO_MODE) &&
        has_secret_clause(table, statement, ability))
        return "this would tell what a hidden zone holds; look at it in an instruction instead";
    if (op == DO_REMEMBER && argument_of(table, statement, ROLE_VALUE) &&
        rbki_depends_on_secret(table, statement, is_x_secret))
        return "everyone knows a remembered number, so it cannot come from a hidden card";
    if (is_flow(op) && rbki_depends_on_secret(table, statement, is_x_secret) &&
        guards_question(table, statement))
        return "whether a player is asked would tell what is hidden; ask with 'choose up to' "
               "instead";
    struct nodes arguments = arguments_of(table, statement);
    FOR_EACH_NODE(argument, arguments)
        if (is_x_secret && (is_question(op) || op == DO_REFLEXIVE || argument->op == SET_PICK) &&
            has_node(argument, NUMBER_X))
            return "X comes from a hidden card here, so no question may depend on it";
    /* A view needs such an effect's X in order to tell whether the effect applies. */
    FOR_EACH_NODE(argument, arguments)
        if (is_x_secret && ability && (argument->role != ROLE_VALUE || ability->per) &&
            role_bit(argument) && has_node(argument, NUMBER_X))
            return "X comes from a hidden card here, so no effect may test it";
    return NULL;
}
