/* The host of the mastery tests: one table, and short ways to lay it out, act on it and read it. */
#ifndef TESTS_MASTERY_HOST_H
#define TESTS_MASTERY_HOST_H

#include <rulebook/mastery.h>

#include "support/test.h"

enum {
    A = 1, /* The turn player. */
    B = 2,
    C = 3,
    DECK_SIZE = 10
};

extern rbk_mastery *table;

/* Structs for a test that calls the library itself. */
#define SIZED(type, ...) (&(type){.size = sizeof(type), __VA_ARGS__})
#define BLANK(type) (&(type){.size = sizeof(type)})

/* A table_test begins at an empty table of two players, who pass without being asked. */
#define table_test(test) cmocka_unit_test_setup_teardown(test, set_table_up, clear_table)
int set_table_up(void **state);
int clear_table(void **state);
void new_table(uint32_t players, uint32_t flags);
void become_view(uint32_t viewer); /* Replaces the table with that view of it. */
void reload_table(void);           /* Replaces the table with one that is loaded from its save. */

/* Makes a table with decks. A has the champion and the mastery; the others have a `Rival` and none.
 * Every champion has power 2 and life 20. */
void start(const char *champion_name, rbk_name mastery);
void start_with(rbk_mastery_options settings, const char *champion_name, rbk_name mastery);

/* As start, for the champion `Rai` and no mastery, with these flags. */
void start_as_rai(uint32_t flags);

/* Laying out. A card is A's and on the field unless it says otherwise; an ally has life 2. */
#define CARD(...) lay_card((rbk_card){__VA_ARGS__})
#define ALLY(...) CARD(.types = {RBK_NAME_ALLY}, .life = 2, __VA_ARGS__)
#define ABILITY(...) lay_ability((rbk_ability){__VA_ARGS__})
#define KEYWORD(id, word) ABILITY(.kind = RBK_ABILITY_STATIC, .holder = (id), .label = name(word))
#define TRIGGER(...) ABILITY(.kind = RBK_ABILITY_TRIGGERED, __VA_ARGS__)
uint32_t lay_card(rbk_card laid);
uint32_t lay_ability(rbk_ability ability);
uint32_t lay_ally(const char *card_name, uint16_t owner, uint16_t zone); /* Of power 1. */
uint32_t lay_champion(const char *full_name, uint16_t owner, uint16_t zone);
uint32_t lay_specter(uint16_t owner);
uint32_t lay_omen(rbk_card laid);
void lay_omens(int count);
void lay_mastery(uint16_t number, rbk_name mastery);
void lay_direction(uint16_t faces);
void lay_counters(uint32_t id, rbk_name counter, int32_t count); /* Id 0 is A's mastery. */
void lay_flags(uint32_t id, uint16_t flags);
void lay_in_zone(uint32_t id, uint16_t zone);
rbk_name name(const char *text);

/* What a card does at its stops. At `resolve` it returns whether it is done, and at `confirm`
 * whether it triggers. It serves `target` and `replace` itself. */
typedef bool card_text(const rbk_stop *stop);

/* Tags for an entry or ability that runs a text, or that proposes one action. */
uint32_t text_tag(card_text *text);
#define DOES(...) action_tag((rbk_event){__VA_ARGS__})
#define DRAWS_ONE DOES(.kind = RBK_EVENT_DRAW, .amount = 1)
uint32_t action_tag(rbk_event action);

/* Proposing, without a step. */
#define ACT(...) propose((rbk_event){__VA_ARGS__})
#define REPORT(...) report((rbk_event){__VA_ARGS__})
#define PUSH(...) push((rbk_entry){__VA_ARGS__})
#define ASK(question, ...)                                                                         \
    ask(question, (const uint32_t[]){__VA_ARGS__}, COUNT_OF(((const uint32_t[]){__VA_ARGS__})))
void propose(rbk_event action);
void report(rbk_event event);
uint32_t push(rbk_entry pushed);
void ask(rbk_decision question, const uint32_t *offered, size_t count);
void choose(uint32_t option);
void choose_as(uint32_t player, uint32_t option);
void choose_default(void);
void begin_resolution(uint16_t controller);
void end_resolution(void);

/* Steps once and serves nothing. Returns the key of the stop, which is kept in `last_stop`. */
const char *step(void);
extern rbk_stop last_stop;
#define step_to(key) assert_string_equal(step(), key)
#define step_to_decision(key, decider)                                                             \
    do {                                                                                           \
        step_to("decision");                                                                       \
        assert_string_equal(rbk_decision_key(decision().kind), key);                               \
        assert_int_equal(last_stop.player, decider);                                               \
    } while (0)

/* Stepping. Each serves the cards' stops, and returns at any that a test has to look at. */
rbk_stop hold(void);    /* Up to the next decision, even Opportunity. */
void resolve_top(void); /* Everyone passes once. */
void run(void);         /* Everyone passes, and keeps the order of triggers. */

/* Gives every decision its default answer, until the table is idle or the game is over. Returns the
 * labels of the host's entries that resolved, joined by ", ". */
const char *settle(void);
#define PLAY(...) (ACT(__VA_ARGS__), settle())

/* Proposing or answering, and then running. */
#define DO(...) (ACT(__VA_ARGS__), run())
void answer(uint32_t option);
void cast(card_text *text); /* A's, from the hand. */
void turn_to(uint16_t faces);
void destroy(uint32_t id);
void declare_attack(uint32_t attacker, uint32_t defender); /* It holds. */
void strike(uint32_t attacker, uint32_t defender);         /* It holds after combat damage. */
void fight(uint32_t attacker, uint32_t defender);          /* To the end of combat. */
void hold_sheen_damage(void); /* A's Merlin hits B for 2 and moves 3 sheen. */

/* Reading. */
struct ids {
    uint32_t of[32];
    size_t count;
};

rbk_card card_of(uint32_t id);
rbk_stats stats_of(uint32_t id);
rbk_player player_of(uint32_t number);
rbk_entry entry_of(uint32_t id);
rbk_entry top(void);
rbk_event outcome(void);
rbk_event stop_event(void);
rbk_attack attack(void);
rbk_decision decision(void);
rbk_mastery_info table_state(void);
uint32_t champion(uint32_t number);
int32_t damage(uint32_t number); /* On that player's champion. */
uint16_t direction(void);        /* A's, as are the next three. */
int32_t sheen(void);
int32_t haunt(void);
uint32_t count_in(uint32_t zone);
int32_t counters_on(uint32_t id, rbk_name counter);
int32_t mastery_counters(uint32_t number, rbk_name counter);
int32_t sheen_on(uint32_t id);
bool is_active(uint32_t ability);
bool has_keyword(uint32_t id, const char *keyword);
bool has_failed(void);
uint32_t count_logged(uint16_t kind);
rbk_event last_event(uint16_t kind); /* Of kind 0 if none is logged. */
struct ids cards_in(uint32_t number, uint32_t zone);
struct ids omens(rbk_name trait);
struct ids abilities_of(uint32_t id);
struct ids targets_of(uint32_t entry);
struct ids defenders(void);
struct ids stack(void);
struct ids options(void);
uint32_t last_answer(void);

/* Each of these texts lasts until the next is asked for. */
const char *names_text(const uint32_t *names,
                       size_t count); /* Joined by ", ", like the next two. */
const char *zone_text(uint32_t number, uint32_t zone);
const char *options_text(void);
const char *drain_log(void); /* Describes the log, with spaces between events, and empties it. */

#define assert_stats(id, expected_power, expected_life)                                            \
    do {                                                                                           \
        assert_int_equal(stats_of(id).power, expected_power);                                      \
        assert_int_equal(stats_of(id).life, expected_life);                                        \
    } while (0)

#define assert_zone(id, key) assert_string_equal(rbk_zone_key(card_of(id).zone), key)

#define assert_ids(list, ...)                                                                      \
    do {                                                                                           \
        const uint32_t expected[] = {__VA_ARGS__};                                                 \
        struct ids actual = list;                                                                  \
        assert_int_equal(actual.count, COUNT_OF(expected));                                        \
        assert_memory_equal(actual.of, expected, sizeof expected);                                 \
    } while (0)

#endif
