/**
 * @file
 * Questions about combat: who may attack whom and with what, and who may retaliate.
 */
#ifndef RULEBOOK_MASTERY_COMBAT_H
#define RULEBOOK_MASTERY_COMBAT_H

#include <rulebook/mastery/names.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * @defgroup mastery_combat Attacking and retaliating
 * @ingroup mastery_play
 * These calls say beforehand what ::RBK_EVENT_DECLARE_ATTACK and ::RBK_EVENT_OFFER_RETALIATION
 * would allow. They work on views too. A card that is not on the field gives
 * ::RBK_ILLEGAL_ACTION, and an id that is no card's gives ::RBK_STALE.
 * @{
 */

/**
 * Says whether `attacker` may declare an attack now. If not, it gives ::RBK_ILLEGAL_ACTION and a
 * reason, such as `rested`, `disobedient`, `taunt` or `cannot-pay`.
 *
 * A `weapon` or `target` of 0 is still to be chosen, and any that works will do. To ask about an
 * attack with no weapon, pass the attacker as `weapon`. With Cleave, a target stands for its
 * controller.
 *
 * `tax` is optional. It receives the reserve that the attack costs with the cards that were named,
 * even if the attack is refused.
 */
RBK_API rbk_status rbk_mastery_check_attack(const rbk_mastery *table, uint32_t attacker,
                                            uint32_t weapon, uint32_t target, int32_t *tax,
                                            rbk_error *error);

/** Lists the objects that may declare an attack now. They are all the turn player's. */
RBK_API rbk_status rbk_mastery_list_attackers(const rbk_mastery *table, uint32_t *buffer,
                                              size_t capacity, size_t *count);

/**
 * Lists the objects that must attack before the main phase ends. One that cannot attack now is left
 * out, and so is one whose attack would cost reserve, since nobody has to pay that.
 */
RBK_API rbk_status rbk_mastery_list_compelled(const rbk_mastery *table, uint32_t *buffer,
                                              size_t capacity, size_t *count);

/** Lists the weapons with which `attacker` may attack now. */
RBK_API rbk_status rbk_mastery_list_weapons(const rbk_mastery *table, uint32_t attacker,
                                            uint32_t *buffer, size_t capacity, size_t *count);

/**
 * Lists the objects that `attacker` may attack now. `weapon` is as in rbk_mastery_check_attack().
 */
RBK_API rbk_status rbk_mastery_list_attack_targets(const rbk_mastery *table, uint32_t attacker,
                                                   uint32_t weapon, uint32_t *buffer,
                                                   size_t capacity, size_t *count);

/**
 * Says whether `unit` may retaliate against the attack under way. If not, it gives
 * ::RBK_ILLEGAL_ACTION and a reason, such as `not-defending`, `rested` or `no-power`.
 */
RBK_API rbk_status rbk_mastery_check_retaliation(const rbk_mastery *table, uint32_t unit,
                                                 rbk_error *error);

/** Lists the cards that are loaded into `object`. A card that is off the field has none. */
RBK_API rbk_status rbk_mastery_list_loaded(const rbk_mastery *table, uint32_t object,
                                           uint32_t *buffer, size_t capacity, size_t *count);

/** @} */

#ifdef __cplusplus
}
#endif
#endif
