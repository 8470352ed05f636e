/* Name, Class and Element Bonuses, and the omens that Servile Possessions rewards. */
#ifndef RBKI_MASTERY_BONUSES_H
#define RBKI_MASTERY_BONUSES_H

#include "mastery/state/cards.h"

static inline bool has_bonus(const rbk_mastery *table, uint32_t player, uint32_t bonus) {
    if (!bonus || bonus != player_of(table, player)->bonus)
        return false;
    const struct card *champion = champion_of(table, player);
    return champion && !is_face_down(champion);
}

/*
 * Whether a player's champion shares each RBK_SHARED_ of a set with `card`, which may be null. If
 * `mastery` names one, its class counts instead of the card's.
 */
bool rbki_shares(const rbk_mastery *table, uint32_t player, uint32_t shared,
                 const struct card *card, uint32_t mastery);

/* With a `trait`, only an omen that has it counts. */
bool rbki_is_omen(const rbk_mastery *table, const struct card *card, uint32_t trait);
uint32_t rbki_count_omens(const rbk_mastery *table, uint32_t player);

#endif
