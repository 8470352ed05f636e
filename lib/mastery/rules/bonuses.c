#include "mastery/rules/bonuses.h"

#include "mastery/state/counters.h"
#include "mastery/state/masteries.h"

static bool shares_class(const rbk_mastery *table, const struct card *champion,
                         const struct card *card, uint32_t mastery) {
    const rbk_definition *definition = rbki_find_mastery(table, mastery);
    if (definition)
        return card_is(champion, definition->class_name);
    for (size_t i = 0; card && i < COUNT_OF(card->info.classes); i++)
        if (card_is(champion, card->info.classes[i]))
            return true;
    for (size_t i = 0; card && i < COUNT_OF(card->info.subtypes); i++) {
        rbk_name subtype = card->info.subtypes[i];
        bool is_class = subtype >= RBK_NAME_ASSASSIN && subtype <= RBK_NAME_MAGE;
        for (size_t word = WORD_RANGER; subtype && word < KNOWN_WORDS; word++)
            is_class |= table->words[word] == subtype;
        if (is_class && card_is(champion, subtype))
            return true;
    }
    return false;
}

static bool shares_element(const rbk_mastery *table, const struct card *champion,
                           const struct card *card) {
    if (!card || card_is(champion, card->info.element))
        return card;
    FOR_EACH_CARD(under, table, champion->info.owner, RBK_ZONE_LINEAGE)
        if (card_is(under, RBK_NAME_CHAMPION) && card_is(under, card->info.element))
            return true;
    return false;
}

bool rbki_shares(const rbk_mastery *table, uint32_t player, uint32_t shared,
                 const struct card *card, uint32_t mastery) {
    const struct card *champion = champion_of(table, player);
    return champion &&
           (!(shared & RBK_SHARED_CLASS) || shares_class(table, champion, card, mastery)) &&
           (!(shared & RBK_SHARED_ELEMENT) || shares_element(table, champion, card));
}

bool rbki_is_omen(const rbk_mastery *table, const struct card *card, uint32_t trait) {
    return card->info.zone == RBK_ZONE_BANISHMENT &&
           counters_on(table, card->info.id, RBK_NAME_OMEN) && (!trait || card_is(card, trait));
}

uint32_t rbki_count_omens(const rbk_mastery *table, uint32_t player) {
    uint32_t count = 0;
    FOR_EACH_CARD(card, table, player, RBK_ZONE_BANISHMENT)
        count += rbki_is_omen(table, card, 0);
    return count;
}
