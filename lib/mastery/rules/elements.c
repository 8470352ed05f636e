#include "mastery/rules/elements.h"

#include "mastery/rules/activity.h"
#include "mastery/state/traits.h"

enum element_tier rbki_element_tier(const rbk_mastery *table, uint32_t element) {
    static const char *const ELEMENTS[] = {"Fire",    "Water", "Wind",  "Arcane", "Astra", "Crux",
                                           "Exalted", "Exia",  "Luxem", "Neos",   "Tera",  "Umbra"};
    span name = span_of(rbki_name_text(table, element));
    for (size_t i = 0; i < COUNT_OF(ELEMENTS); i++)
        if (span_matches(name, ELEMENTS[i]))
            return i < 3 ? BASIC_ELEMENT : ADVANCED_ELEMENT;
    return OTHER_ELEMENT;
}

static bool champion_enables(const rbk_mastery *table, uint32_t player, uint32_t element) {
    const struct card *champion = champion_of(table, player);
    if (!champion || is_face_down(champion))
        return false;
    if (has_trait(champion, element))
        return true;
    if (element != table->words[WORD_EXALTED])
        return false;
    struct traits traits = rbki_traits_of(table, champion);
    FOR_EACH_TRAIT(name, &traits, ELEMENT_TRAIT)
        if (rbki_element_tier(table, *name) == ADVANCED_ELEMENT)
            return true;
    return false;
}

/* An effect that lists no elements enables them all. */
static bool lists_element(struct nodes clauses, uint32_t element) {
    FOR_EACH_NODE(clause, clauses)
        if (clause->role == ROLE_NEW_ELEMENT && clause->name == element)
            return true;
    return !node_with_role(clauses, ROLE_NEW_ELEMENT);
}

bool rbki_is_enabled(struct inquiry *ask, uint32_t player, uint32_t element) {
    const rbk_mastery *table = ask->table;
    if (element == table->words[WORD_NORM] || champion_enables(table, player, element))
        return true;
    if (!table->listeners.alterations)
        return false;
    struct question question = {.subject = player, .about = ABOUT_ELEMENT + element};
    bool is_enabled;
    do {
        is_enabled = false;
        bool sees_effects = begin_question(ask, &question);
        FOR_EACH_ABILITY(effect, table, sees_effects ? table->listeners.alterations : 0, next)
            is_enabled = is_enabled || (alteration_of(table, &effect->info) == ENABLES_ELEMENTS &&
                                        lists_element(clauses_of(table, effect), element) &&
                                        rbki_actor(ask, effect, false).controller == player);
    } while (must_ask_again(ask, &question));
    return is_enabled;
}

static rbk_name first_not_enabled(struct inquiry *ask, uint32_t player, const rbk_name *elements,
                                  size_t count) {
    for (size_t i = 0; i < count; i++)
        if (elements[i] && !rbki_is_enabled(ask, player, elements[i]))
            return elements[i];
    return 0;
}

rbk_name rbki_missing_element(struct inquiry *ask, uint32_t player, const struct card *card) {
    const struct traits *altered = &card->altered;
    const rbk_card *info = &card->info;
    if (has_trait(card, RBK_NAME_CHAMPION))
        return 0;
    if (altered->is_set)
        return first_not_enabled(
            ask, player, altered->names + altered->ends[SUBTYPE_TRAIT],
            (size_t)(altered->ends[ELEMENT_TRAIT] - altered->ends[SUBTYPE_TRAIT]));
    rbk_name missing = first_not_enabled(ask, player, &info->element, 1);
    return missing
               ? missing
               : first_not_enabled(ask, player, info->more_elements, COUNT_OF(info->more_elements));
}

rbk_status rbki_check_elements(struct inquiry *ask, uint32_t player, const struct card *card,
                               rbk_error *error) {
    rbk_name missing = rbki_missing_element(ask, player, card);
    return !missing
               ? RBK_OK
               : FAIL_ABOUT(error, RBK_ILLEGAL_ACTION, card->info.id, "element-not-enabled",
                            "the element %s is not enabled", rbki_name_text(ask->table, missing));
}
