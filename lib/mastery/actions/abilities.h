/* Adding an ability: to a card, to a mastery's definition, or as an effect. */
#ifndef RBKI_MASTERY_ACTIONS_ABILITIES_H
#define RBKI_MASTERY_ACTIONS_ABILITIES_H

#include "mastery/state/translation.h"

/* Checks the limits on that many more abilities, so many of them silences, and reserves them. */
rbk_status rbki_make_room_for_abilities(rbk_mastery *table, uint32_t more, uint32_t silences,
                                        rbk_error *error);

/*
 * Adds an ability whose fields make sense together. `clauses` matter only if it has no text, and
 * must not lie in a pool. `id` receives 0 for a mastery's.
 */
rbk_status rbki_grant_ability(rbk_mastery *table, struct ability_data ability, struct nodes clauses,
                              uint32_t *id, rbk_error *error);

/* Notes in SCRATCH, which has room, that a card is to get a copy of an ability with this amount. */
void rbki_list_copy(rbk_mastery *table, const struct ability_data *ability, uint32_t card,
                    int32_t amount);

/*
 * Adds the copies that SCRATCH lists. With `is_given_out` each card has its copy, and otherwise
 * each copy is about its card. A copy for the card 0 stays as `ability` says. `id` receives the
 * first's.
 */
rbk_status rbki_grant_copies(rbk_mastery *table, const struct ability_data *ability,
                             struct nodes clauses, bool is_given_out, uint32_t *id,
                             rbk_error *error);

/* Adds what a host asks for: one ability, or with RBK_ABILITY_FLAG_FIXED one for each card. */
rbk_status rbki_grant_template(rbk_mastery *table, struct template *wanted, uint32_t *id,
                               rbk_error *error);

#endif
