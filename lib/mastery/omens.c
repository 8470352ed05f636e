/* Omens belong to a player's banishment, whatever mastery the player has. */
#include "mastery/cards.h"

rbk_status rbk_mastery_list_omens(const rbk_mastery *table, uint32_t player, uint32_t trait,
                                  uint32_t *buffer, size_t capacity, size_t *count) {
    if (!is_player(table, player))
        return RBK_INVALID_ARGUMENT;
    struct list list = list_to(buffer, capacity);
    FOR_EACH_CARD(card, table, player, RBK_ZONE_BANISHMENT)
        if (rbk_mastery_count_counters(table, RBK_ON_CARD, card->info.id, RBK_NAME_OMEN) &&
            (!trait || card_is(card, trait)))
            list_add(&list, card->info.id);
    return rbki_finish_list(&list, count);
}

uint32_t rbk_mastery_count_omens(const rbk_mastery *table, uint32_t player) {
    size_t count = 0;
    rbk_mastery_list_omens(table, player, 0, NULL, 0, &count);
    return (uint32_t)count;
}
