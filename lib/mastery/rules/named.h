/* What a name in a script stands for. Card files name nothing but masteries. */
#ifndef RBKI_MASTERY_NAMED_H
#define RBKI_MASTERY_NAMED_H

#include "mastery/state/cards.h"

#define FAIL_NAME(error, ...) FAIL(error, RBK_UNREADABLE, "unknown-name", __VA_ARGS__)

/* 0 if no player has that name. */
uint16_t rbki_player_named(const rbk_mastery *table, uint32_t name);

/* `card` receives 0 if no card answers to the name. It is a fault if several do. */
rbk_status rbki_card_named(const rbk_mastery *table, const char *name, uint32_t *card,
                           rbk_error *error);

/* The topmost entry with that label, or else of a card with that name; or 0. */
uint32_t rbki_entry_named(const rbk_mastery *table, const char *name);

/* The newest ability of that label that a card has, or for no card that the player has; or 0. */
uint32_t rbki_ability_named(const rbk_mastery *table, uint32_t label, uint32_t card,
                            uint32_t player);

#endif
