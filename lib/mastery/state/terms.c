#include "mastery/state/terms.h"

struct term *rbki_find_term(const rbk_mastery *table, uint32_t kind, uint32_t name) {
    FOR_EACH_ITEM(struct term, term, table, TERMS)
        if (term->name == name && (!kind || term->kind == kind))
            return term;
    return NULL;
}

rbk_status rbki_make_room_for_term(rbk_mastery *table, rbk_error *error) {
    if (COUNT(table, TERMS) == RBK_CARDS_MAX_KEYWORDS)
        return FAIL_LIMIT(error, "keywords", RBK_CARDS_MAX_KEYWORDS);
    return rbki_reserve(table, TERMS, 1, error);
}

void rbki_add_term(rbk_mastery *table, uint32_t statement) {
    struct term *term = APPEND(struct term, table, TERMS);
    *term = (struct term){.statement = statement,
                          .name = defined_name(table, statement),
                          .kind = statement_at(table, statement)->kind};
    struct nodes arguments = arguments_of(table, statement);
    FOR_EACH_NODE(argument, arguments)
        if (argument->op == NUMBER_BITS)
            term->traits |= (uint8_t)argument->value;
}

static ability_link *list_of(rbk_mastery *table, const struct ability_data *rule) {
    return is_stat_effect(rule) ? &table->stat_rules : &table->rules_on[rule->event];
}

static void count_rule(rbk_mastery *table, const struct ability_data *rule, int change) {
    count_replacement(table, rule, change);
    table->life_rules += (uint16_t)(changes_life(rule) * change);
}

void rbki_add_rule(rbk_mastery *table, uint32_t term, const struct ability_data *info) {
    struct ability *rule = APPEND(struct ability, table, RULES);
    *rule = (struct ability){.info = *info, .first_clause = term};
    rule->info.id = (uint32_t)LAST_ID + COUNT(table, RULES);
    rbki_note_clauses(table, rule);
    count_rule(table, info, 1);
    table->cost_wording |= rule->wording;
    table->ruled_stats |= stats_changed_by(info);
    rule->next = *list_of(table, info);
    *list_of(table, info) = (ability_link)COUNT(table, RULES);
}

void rbki_forget_terms(rbk_mastery *table, uint32_t statements) {
    const struct ability *rules = ITEMS(struct ability, table, RULES);
    uint32_t *count = &COUNT(table, RULES);
    while (*count && rules[*count - 1].info.statement > statements) {
        const struct ability *rule = &rules[--*count];
        count_rule(table, &rule->info, -1);
        *list_of(table, &rule->info) = rule->next;
    }
    table->cost_wording = 0;
    for (uint32_t i = 0; i < *count; i++)
        table->cost_wording |= rules[i].wording;
    count = &COUNT(table, TERMS);
    while (*count && ITEMS(struct term, table, TERMS)[*count - 1].statement > statements)
        --*count;
}
