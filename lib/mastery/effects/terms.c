/* From the definitions of keywords, counters and statuses to the rules that a table applies. */
#include "mastery/state/terms.h"

#include "mastery/actions/abilities.h"
#include "mastery/effects/effects.h"
#include "mastery/state/entries.h"

const char *rbki_fault_of_rule(const rbk_mastery *table, const struct ability_data *rule) {
    uint32_t kind = rule->kind;
    bool is_status = statement_at(table, parent_of(table, rule->statement))->kind == TERM_STATUS;
    bool is_replaced =
        is_replacement(rule) && kind != RBK_ABILITY_SHIELD && !is_stacking(rule->event);
    bool is_about_cost = kind == RBK_ABILITY_COST || kind == RBK_ABILITY_PERMIT;
    if (kind != RBK_ABILITY_TRIGGERED && kind != RBK_ABILITY_ACTIVATED && !is_replaced &&
        !is_stat_effect(rule) && !is_about_cost)
        return "a keyword, counter or status has triggers, activated abilities, replacements and "
               "effects on stats and costs";
    const struct node *payers = argument_of(table, rule->statement, ROLE_CARDS);
    if (is_about_cost && !is_about_self(rule) &&
        (!payers || payers->op != SET_SELF || rule->zone == RBK_ZONE_ANY || is_status ||
         argument_of(table, rule->statement, ROLE_WHO)))
        return "here an effect on costs is for self, or has self pay from one zone";
    if (argument_of(table, rule->statement, ROLE_OR_EVENT) || rule->event == RBK_EVENT_PLAY)
        return "here a trigger is on one kind of event; write an ability for each";
    if (is_given(rule) || argument_of(table, rule->statement, ROLE_GIVEN))
        return "whoever has the keyword, counter or status has this, so it cannot be given";
    if (rule->duration || has_limited_uses(rule))
        return "an ability of a keyword, counter or status neither ends nor is used up";
    return is_status && (is_about_self(rule) || kind == RBK_ABILITY_ACTIVATED)
               ? "a status is a player's, so it has no self and cannot be activated"
               : NULL;
}

static rbk_status add_rule(rbk_mastery *table, uint32_t term, uint32_t statement,
                           rbk_error *error) {
    if (COUNT(table, RULES) == RBK_MASTERY_MAX_ABILITIES)
        return FAIL_LIMIT(error, "abilities", RBK_MASTERY_MAX_ABILITIES);
    TRY(rbki_reserve(table, RULES, 1, error));
    /* It is drafted as if it were printed on a card, and then given to each bearer instead. */
    struct scope scope = printed_scope(INQUIRY(table));
    struct ability_data rule = {.holder = 1};
    TRY(rbki_draft_ability(&scope, statement, &rule, error));
    const char *fault = rbki_ability_fault(&rule);
    if (fault || (fault = rbki_fault_of_rule(table, &rule)))
        return FAIL(error, RBK_INVALID_ARGUMENT, "bad-ability", "%s", fault);
    rule.holder = 0;
    rule.given_zone = rule.zone ? rule.zone : RBK_ZONE_FIELD;
    rbki_add_rule(table, term, &rule);
    return RBK_OK;
}

rbk_status rbki_install_rules(rbk_mastery *table, rbk_error *error) {
    for (uint32_t i = 0; i < COUNT(table, TERMS); i++) {
        struct term term = ITEMS(struct term, table, TERMS)[i];
        if (term.has_rules)
            continue;
        FOR_EACH_IN_BLOCK(each, table, term.statement)
            if (statement_at(table, each)->op == DO_ABILITY)
                TRY(add_rule(table, i, each, error));
        ITEMS(struct term, table, TERMS)[i].has_rules = true;
    }
    return RBK_OK;
}

rbk_status rbki_import_terms(rbk_mastery *table, const rbk_mastery *text, uint32_t name,
                             rbk_error *error) {
    span spelling = span_of(rbki_name_text(text, name));
    FOR_EACH_ITEM(struct term, term, text, TERMS) {
        if (term->name != name)
            continue;
        const struct term *ours =
            rbki_find_term(table, term->kind, rbki_find_name(table, spelling));
        uint32_t copy;
        if (!ours)
            TRY(rbki_copy_statement(table, text, term->statement, &copy, error));
        else if (!rbki_is_same_statement(table, ours->statement, text, term->statement))
            return FAIL(error, RBK_ILLEGAL_ACTION, "already-defined",
                        "the table has another definition of '%s'", spelling.at);
    }
    return RBK_OK;
}
