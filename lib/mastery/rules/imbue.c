#include "mastery/rules/imbue.h"

#include "mastery/rules/activity.h"
#include "mastery/rules/elements.h"
#include "mastery/state/traits.h"

#include <string.h>

static bool matches(struct inquiry *ask, const struct card *card, span kind,
                    const struct card *reserved) {
    const rbk_mastery *table = ask->table;
    bool is_advanced = span_matches(kind, "Advanced");
    if (!is_advanced && !span_is_empty(kind))
        return answers_to_trait(table, reserved, rbki_find_name(table, kind));
    struct traits traits = rbki_traits_of(table, is_advanced ? reserved : card);
    FOR_EACH_TRAIT(element, &traits, ELEMENT_TRAIT) {
        if (is_advanced ? rbki_element_tier(table, *element) == ADVANCED_ELEMENT
                        : answers_to_trait(table, reserved, *element))
            return true;
    }
    /* A card that has no element is Norm. */
    return !is_advanced && !has_element(card) &&
           (!has_element(reserved) || has_trait(reserved, table->words[WORD_NORM]));
}

/* In "Crux & Tera Imbue", a card of either element counts. */
static bool matches_any(struct inquiry *ask, const struct card *card, span kinds,
                        const struct card *reserved) {
    const char *sign = memchr(kinds.at, '&', (size_t)(kinds.end - kinds.at));
    if (!sign)
        return matches(ask, card, rbki_trim(kinds), reserved);
    return matches(ask, card, rbki_trim((span){kinds.at, sign}), reserved) ||
           matches_any(ask, card, (span){sign + 1, kinds.end}, reserved);
}

static void judge(struct inquiry *ask, const struct card *card, const struct ability *ability,
                  struct imbue *verdict) {
    const rbk_mastery *table = ask->table;
    int32_t reserved = 0, matching = 0;
    span kind;
    if (ability->info.kind != RBK_ABILITY_STATIC ||
        !rbki_name_ends_in(table, ability->info.label, "Imbue", &kind) ||
        !rbki_card_has_ability(ask, card, ability))
        return;
    struct actor actor = {card->info.id, card->info.controller};
    int32_t needed = rbki_amount_of(ask, ability, actor, card, NULL);
    FOR_EACH_ITEM(struct listed_card, item, table, PAYMENT) {
        reserved += reserved_card(table, item) != NULL;
        matching +=
            reserved_card(table, item) && matches_any(ask, card, kind, reserved_card(table, item));
    }
    verdict->label = reserved >= needed ? ability->info.label : verdict->label;
    verdict->is_met |= matching >= needed;
}

struct imbue rbki_judge_imbue(struct inquiry *ask, const struct card *card) {
    struct imbue verdict = {0};
    FOR_EACH_ABILITY(ability, ask->table, card->abilities, older)
        judge(ask, card, ability, &verdict);
    for (uint32_t i = 0; i < COUNT(ask->table, GIVEN); i++)
        judge(ask, card, given_at(ask->table, i), &verdict);
    return verdict;
}
