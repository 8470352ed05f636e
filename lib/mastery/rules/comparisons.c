#include "mastery/rules/comparisons.h"

#include "mastery/rules/elements.h"
#include "mastery/rules/last_known.h"
#include "mastery/rules/recall.h"
#include "mastery/state/traits.h"

/* What a card has of one aspect: one stat or name, several traits, or nothing. */
struct values {
    int32_t of[RBK_MASTERY_MAX_TRAITS];
    uint32_t count;
};

enum {
    NO_NAME = FIRST_HOST_NAME - 1 /* Norm, on a table that has no number for that name. */
};

static struct values values_of(struct inquiry *ask, const struct card *card, uint32_t aspect,
                               bool was) {
    const rbk_mastery *table = ask->table;
    struct values values = {0};
    if (aspect & ASPECT_TRAITS) {
        struct traits traits = rbki_read_traits(table, card, was);
        uint32_t kind = aspect - ASPECT_TRAITS;
        FOR_EACH_TRAIT(name, &traits, kind)
            if (!rbki_is_supertype(table, *name))
                values.of[values.count++] = *name;
        if (kind == ELEMENT_TRAIT && traits.is_set && !values.count)
            values.of[values.count++] = table->words[WORD_NORM] ? table->words[WORD_NORM] : NO_NAME;
    } else if (aspect == ASPECT_NAME) {
        values.of[0] = rbki_read_name(table, card, was);
        values.count = values.of[0] != 0;
    } else {
        struct stat stat = rbki_read_stat(ask, card, aspect, was);
        values = (struct values){{stat.value}, stat.is_there};
    }
    return values;
}

static bool overlap(const struct values *ours, const struct values *theirs) {
    for (uint32_t i = 0; i < ours->count * theirs->count; i++)
        if (ours->of[i / theirs->count] == theirs->of[i % theirs->count])
            return true;
    return false;
}

bool rbki_have_in_common(struct inquiry *ask, const struct card *one, const struct card *other,
                         uint32_t aspect) {
    struct values ours = values_of(ask, one, aspect, false);
    struct values theirs = values_of(ask, other, aspect, false);
    return overlap(&ours, &theirs);
}

static bool shares_with_another(struct scope *scope, const struct node *test,
                                const struct card *card, const struct values *ours) {
    FOR_EACH_IN_SET(each, scope, test + 1) {
        /* A word for one card means that card, but among a group a card is not its own match. */
        if (each.card == card && test[1].op == SET_GROUP)
            continue;
        struct values theirs = values_of(scope->ask, each.card, (uint32_t)test->value,
                                         rbki_is_last_known(scope, test + 1, each.card));
        if (overlap(ours, &theirs))
            return true;
    }
    return false;
}

bool rbki_compares(struct scope *scope, const struct node *test, const struct card *card,
                   bool was) {
    bool is_about_elements = test->op == TEST_ADVANCED;
    uint32_t aspect = is_about_elements ? ASPECT_TRAITS + ELEMENT_TRAIT : (uint32_t)test->value;
    struct values values = values_of(scope->ask, card, aspect, was);
    for (uint32_t i = 0; is_about_elements && i < values.count; i++)
        if (rbki_element_tier(scope->ask->table, (uint32_t)values.of[i]) ==
            (test->value ? ADVANCED_ELEMENT : BASIC_ELEMENT))
            return true;
    if (is_about_elements || !values.count)
        return false;
    if (test->op == TEST_SAME)
        return shares_with_another(scope, test, card, &values);
    if (test->op == TEST_ODD || test->op == TEST_EVEN)
        return (values.of[0] % 2 == 0) == (test->op == TEST_EVEN);
    int32_t bound = scope->ask->evaluator->number(scope, test + 1);
    return values.of[0] == bound || (test->op == TEST_AT_LEAST && values.of[0] > bound) ||
           (test->op == TEST_AT_MOST && values.of[0] < bound);
}

int32_t rbki_count_different_names(struct scope *scope, const struct node *number) {
    uint8_t seen[(FIRST_HOST_NAME + RBK_MASTERY_MAX_NAMES + 7) / 8] = {0};
    int32_t count = 0;
    FOR_EACH_IN_SET(each, scope, number + 1) {
        struct values values = values_of(scope->ask, each.card, (uint32_t)number->value,
                                         rbki_is_last_known(scope, number + 1, each.card));
        for (uint32_t i = 0; i < values.count; i++) {
            count += !(seen[values.of[i] / 8] >> values.of[i] % 8 & 1);
            seen[values.of[i] / 8] |= (uint8_t)(1U << values.of[i] % 8);
        }
    }
    return count;
}

struct traits rbki_traits_meant(struct scope *scope, const struct node *clause) {
    const rbk_mastery *table = scope->ask->table;
    uint32_t kind = clause->role - ROLE_NEW_TYPE;
    struct traits all = {0};
    if (clause->op == TEST_CHOSEN_NAME) {
        rbk_name name;
        for (uint32_t index = 0; rbki_next_chosen_name(scope, &index, &name);)
            if (!rbki_add_trait(table, &all, kind, name))
                scope->ask->limit = RBK_CAUSE_TABLE_LIMIT;
        return all;
    }
    FOR_EACH_IN_SET(each, scope, clause) {
        struct traits traits =
            rbki_read_traits(table, each.card, rbki_is_last_known(scope, clause, each.card));
        FOR_EACH_TRAIT(name, &traits, kind)
            if (!rbki_is_supertype(table, *name) && !rbki_add_trait(table, &all, kind, *name))
                scope->ask->limit = RBK_CAUSE_TABLE_LIMIT;
    }
    return all;
}
