/* A table for each test, and short ways to lay it out, act on it and read it. */
#ifndef TESTS_MASTERY_FIXTURE_H
#define TESTS_MASTERY_FIXTURE_H

#include "support/test.h"

#include <rulebook/mastery.h>

#define SIZED(type, ...) (&(type){.size = sizeof(type), __VA_ARGS__})
#define CARD(...) SIZED(rbk_card, __VA_ARGS__)
#define EVENT(...) SIZED(rbk_event, __VA_ARGS__)
#define ABILITY(...) SIZED(rbk_ability, __VA_ARGS__)
#define ENTRY(...) SIZED(rbk_entry, __VA_ARGS__)
#define QUESTION(...) SIZED(rbk_decision, __VA_ARGS__)
#define PLAYER(...) SIZED(rbk_player, __VA_ARGS__)
#define DEFINITION(...) SIZED(rbk_definition, __VA_ARGS__)

/* Two players who pass without being asked, unless the test calls new_table. */
extern rbk_mastery *table;
void new_table(uint32_t players, uint32_t flags);
int set_table_up(void **state);
int clear_table_away(void **state);
#define table_test(test) cmocka_unit_test_setup_teardown(test, set_table_up, clear_table_away)

rbk_name name(const char *words);
uint32_t add_card(const char *card_name, const rbk_card *card);
uint32_t add_ability(const rbk_ability *ability);
uint32_t push(const rbk_entry *entry);

/* An Ally of power 1 and life 2; a Champion on the field, of power 2 and life 20. */
uint32_t ally(const char *card_name, uint16_t owner, uint16_t zone);
uint32_t champion(const char *card_name, uint16_t owner);
void give_mastery(uint16_t player, rbk_name mastery);
void put_counters(uint32_t card, rbk_name kind, int32_t count);

#define act(...) assert_ok(rbk_mastery_act(table, EVENT(__VA_ARGS__), NULL))
#define report(...) assert_ok(rbk_mastery_report(table, EVENT(__VA_ARGS__), NULL))
#define trigger(...) add_ability(ABILITY(.kind = RBK_ABILITY_TRIGGERED, __VA_ARGS__))
#define choose(player, option) assert_ok(rbk_mastery_choose(table, player, option, NULL))
#define end_resolution() assert_ok(rbk_mastery_end_resolution(table, NULL))

/* Steps once. The stop is kept in `stop`. */
extern rbk_stop stop;
const char *step(void);
#define step_to(key) assert_string_equal(step(), key)

/* Steps to a decision of that kind for that player. */
#define step_to_decision(key, decider)                                                             \
    do {                                                                                           \
        step_to("decision");                                                                       \
        assert_string_equal(rbk_decision_key(decision().kind), key);                               \
        assert_int_equal(stop.player, decider);                                                    \
    } while (0)

/* Runs until idle or over, by the default answers. Gives the labels of the host's resolutions. */
const char *settle(void);
#define play(...) play_action(EVENT(__VA_ARGS__))
const char *play_action(const rbk_event *action);

rbk_card card_of(uint32_t id);
rbk_player player_of(uint32_t number);
rbk_entry entry_of(uint32_t id);
rbk_decision decision(void);
rbk_event outcome(void);
rbk_event stop_event(void);
rbk_attack attack(void);
rbk_mastery_info game_state(void);
int32_t counters_on(uint32_t card, rbk_name kind);
int32_t mastery_counters(uint32_t player, rbk_name kind);
size_t count_abilities(uint32_t card);

/* The newest logged event of a kind; of kind 0 if there is none. */
rbk_event last_event(uint16_t kind);

/* These texts last until the next one is asked for. Items are joined by ", ". */
const char *zone_text(uint32_t player, uint32_t zone);
const char *options_text(void);

/* Describes the log, with a space between events, and empties it. */
const char *drain_log(void);

#endif
