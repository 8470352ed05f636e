#include "mastery/rules/bonuses.h"

#include "mastery/state/counters.h"
#include "mastery/state/masteries.h"
#include "mastery/state/traits.h"

static bool shares_trait(const rbk_mastery *table, const struct card *champion,
                         const struct card *card, uint32_t kind) {
    struct traits traits = rbki_traits_of(table, card);
    FOR_EACH_TRAIT(name, &traits, kind)
        if (card_is(champion, *name))
            return true;
    return false;
}

static bool shares_class(const rbk_mastery *table, const struct card *champion,
                         const struct card *card, uint32_t mastery) {
    const rbk_definition *definition = rbki_find_mastery(table, mastery);
    if (definition)
        return card_is(champion, definition->class_name);
    return card && shares_trait(table, champion, card, CLASS_TRAIT);
}

static bool shares_element(const rbk_mastery *table, const struct card *champion,
                           const struct card *card) {
    return card && shares_trait(table, champion, card, ELEMENT_TRAIT);
}

bool rbki_shares(const rbk_mastery *table, uint32_t player, uint32_t shared,
                 const struct card *card, uint32_t mastery) {
    const struct card *champion = champion_of(table, player);
    return champion &&
           (!(shared & RBK_SHARED_CLASS) || shares_class(table, champion, card, mastery)) &&
           (!(shared & RBK_SHARED_ELEMENT) || shares_element(table, champion, card));
}

bool rbki_is_omen(const rbk_mastery *table, const struct card *card, uint32_t trait) {
    return card->info.zone == RBK_ZONE_BANISHMENT && counters_on_card(table, card, RBK_NAME_OMEN) &&
           (!trait || card_is(card, trait));
}

uint32_t rbki_count_omens(const rbk_mastery *table, uint32_t player) {
    uint32_t count = 0;
    FOR_EACH_CARD(card, table, player, RBK_ZONE_BANISHMENT)
        count += rbki_is_omen(table, card, 0);
    return count;
}
