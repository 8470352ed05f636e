/* All that joins the simulator to the library, which it takes as a guest. */
#ifndef SIMULATOR_GUEST_H
#define SIMULATOR_GUEST_H

#include "game.h"

/* Makes `game->table`, which the caller frees. `flags` may add RBK_MASTERY_MAY_2026. */
void invite_guest(struct game *game, uint32_t flags);

/* The library keeps masteries and counters. Without a `card`, counters go on the mastery. */
void gain_mastery(struct game *game, int player, rbk_name mastery);
void add_counters(struct game *game, int player, struct card *card, rbk_name counter, int amount);

/* What has happened in the simulator. A move is reported while the card is still where it was. */
void report_layout(struct game *game, struct card *card);
void report_move(struct game *game, struct card *card, enum zone to);
void report_draw(struct game *game, int player, enum zone to, int count);
void report_damage(struct game *game, struct card *source, struct card *unit, int amount,
                   bool is_combat);
void report_attack(struct game *game, struct card *attacker, struct card *defender);
void report_step(struct game *game, uint16_t kind);

/* The next trigger for the simulator's stack, or 0. */
uint32_t take_trigger(struct game *game);

/* Has a trigger resolved, and carries out what it asks of the simulator. */
void resolve_trigger(struct game *game, uint32_t trigger);

/* The power that masteries add to the attack under way. */
int attack_bonus(const struct game *game);

#endif
