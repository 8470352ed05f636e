/* The step loop and the state checks. */
#ifndef RBKI_MASTERY_STEPS_H
#define RBKI_MASTERY_STEPS_H

#include "mastery/table.h"

#define FAIL_WRONG_STOP(error, table)                                                              \
    FAIL(error, RBK_ILLEGAL_ACTION, "wrong-stop", "this call does not serve the stop '%s'",        \
         rbk_stop_key((table)->stop.kind))

/* The action that the table has stopped to have replaced or carried out, or null. */
struct action *rbki_action_with_host(const rbk_mastery *table);

/* A player who has lost, and whose things are still at the table; or 0. */
uint16_t rbki_find_loser(const rbk_mastery *table);

/* Steps. */
rbk_status rbki_remove_loser(rbk_mastery *table, uint16_t loser);
rbk_status rbki_check_state(rbk_mastery *table);

#endif
