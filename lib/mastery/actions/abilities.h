/* Checking an ability and adding it: to a card, to a mastery's definition, or as an effect. */
#ifndef RBKI_MASTERY_ACTIONS_ABILITIES_H
#define RBKI_MASTERY_ACTIONS_ABILITIES_H

#include "mastery/state/translation.h"

/* Why an ability's fields make no sense together, whatever the table; or null if they do. */
const char *rbki_ability_fault(const struct ability_data *ability);

/* Refuses an ability that has such a fault, or that is attached to a card which does not exist. */
rbk_status rbki_check_ability(const rbk_mastery *table, const struct ability_data *ability,
                              rbk_error *error);

/* Checks the limits on `more` new abilities, of which `silences` are silences, and makes room. */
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
 * Adds the copies that SCRATCH lists, and gives the id of the first. With `is_given_out` each card
 * holds its copy, and otherwise the copy is an effect on it. The card 0 leaves both fields alone.
 */
rbk_status rbki_grant_copies(rbk_mastery *table, const struct ability_data *ability,
                             struct nodes clauses, bool is_given_out, uint32_t *id,
                             rbk_error *error);

/* Adds what a host asks for: one ability, or with RBK_ABILITY_FLAG_FIXED one for each card. */
rbk_status rbki_grant_template(rbk_mastery *table, struct template *wanted, uint32_t *id,
                               rbk_error *error);

#endif
