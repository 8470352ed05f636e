/* Short forms of the calls that both example hosts make all the time. */
#ifndef QUICKSTART_CALLS_H
#define QUICKSTART_CALLS_H

#include <rulebook/mastery.h>

#include <stdio.h>

/* These hosts ask only for what is legal, so any refusal ends the program. `call` may pass
 * `&error`, to have the cause named. */
#define MUST(call)                                                                                 \
    do {                                                                                           \
        rbk_error error = {.size = sizeof error};                                                  \
        exit_unless_ok(call, &error, __func__);                                                    \
    } while (0)

void exit_unless_ok(rbk_status status, const rbk_error *error, const char *caller);

rbk_name intern(rbk_mastery *table, const char *text);
rbk_player get_player(const rbk_mastery *table, uint32_t number);
rbk_card get_card(const rbk_mastery *table, uint32_t id);
rbk_stop step(rbk_mastery *table);

/* Empties the log, so that memory stays bounded. With `out`, prints what the players care about. */
void drain_log(rbk_mastery *table, FILE *out);

/* Answers the waiting decision like a player who says yes to everything and keeps every order. */
void answer_eagerly(rbk_mastery *table);

#endif
