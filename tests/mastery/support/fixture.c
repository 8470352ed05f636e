#include "fixture.h"

rbk_mastery *table;
rbk_stop stop;
static char text[8192];

void new_table(uint32_t players, uint32_t flags) {
    rbk_mastery_options options = {.size = sizeof options, .players = players, .flags = flags};
    rbk_mastery_free(table);
    assert_ok(rbk_mastery_new(&options, NULL, &table, NULL));
}

int set_table_up(void **state) {
    (void)state;
    new_table(2, RBK_MASTERY_AUTO_PASS);
    return 0;
}

int clear_table_away(void **state) {
    (void)state;
    rbk_mastery_free(table);
    table = NULL;
    return 0;
}

rbk_name name(const char *words) {
    rbk_name interned;
    assert_ok(rbk_mastery_intern(table, words, &interned, NULL));
    return interned;
}

uint32_t add_card(const char *card_name, const rbk_card *card) {
    rbk_card named = *card;
    uint32_t id;
    named.name = name(card_name);
    assert_ok(rbk_mastery_add_card(table, &named, &id, NULL));
    return id;
}

uint32_t add_ability(const rbk_ability *ability) {
    uint32_t id;
    assert_ok(rbk_mastery_add_ability(table, ability, &id, NULL));
    return id;
}

uint32_t push(const rbk_entry *entry) {
    uint32_t id;
    assert_ok(rbk_mastery_push(table, entry, &id, NULL));
    return id;
}

uint32_t ally(const char *card_name, uint16_t owner, uint16_t zone) {
    return add_card(card_name, CARD(.owner = owner, .zone = zone, .types = {RBK_NAME_ALLY},
                                    .power = 1, .life = 2));
}

uint32_t champion(const char *card_name, uint16_t owner) {
    return add_card(card_name, CARD(.owner = owner, .zone = RBK_ZONE_FIELD,
                                    .types = {RBK_NAME_CHAMPION}, .power = 2, .life = 20));
}

void give_mastery(uint16_t player, rbk_name mastery) {
    assert_ok(rbk_mastery_set_player(table, player, PLAYER(.mastery = mastery), NULL));
}

void put_counters(uint32_t card, rbk_name kind, int32_t count) {
    assert_ok(rbk_mastery_set_counters(table, RBK_ON_CARD, card, kind, count, NULL));
}

const char *step(void) {
    stop.size = sizeof stop;
    assert_ok(rbk_mastery_step(table, &stop, NULL));
    return rbk_stop_key(stop.kind);
}

/* Where the next item of `text` goes. */
static char *next_item(const char *separator) {
    size_t length = strlen(text), gap = length ? strlen(separator) : 0;
    assert_true(length < sizeof text / 2);
    if (gap)
        memcpy(text + length, separator, gap + 1);
    return text + length + gap;
}

static void add_name(rbk_name added) {
    assert_ok(rbk_mastery_write_name(table, added, next_item(", "), sizeof text / 4, NULL));
}

const char *settle(void) {
    *text = '\0';
    for (step(); stop.kind != RBK_STOP_IDLE && stop.kind != RBK_STOP_GAME_OVER; step()) {
        if (stop.kind == RBK_STOP_RESOLVE) {
            add_name(stop.label);
            end_resolution();
            continue;
        }
        uint32_t options[RBK_MASTERY_MAX_ENTRIES];
        assert_string_equal(rbk_stop_key(stop.kind), "decision");
        assert_ok(rbk_mastery_list_options(table, options, COUNT_OF(options), NULL));
        assert_ok(rbk_mastery_answer(table, stop.player, options, decision().least, NULL));
    }
    return text;
}

/* Reads a struct with a call that ends in `&read`. */
#define RETURN_READ(type, call)                                                                    \
    type read = {.size = sizeof read};                                                             \
    assert_ok(call);                                                                               \
    return read

rbk_card card_of(uint32_t id) {
    RETURN_READ(rbk_card, rbk_mastery_get_card(table, id, &read));
}

rbk_player player_of(uint32_t number) {
    RETURN_READ(rbk_player, rbk_mastery_get_player(table, number, &read));
}

rbk_entry entry_of(uint32_t id) {
    RETURN_READ(rbk_entry, rbk_mastery_get_entry(table, id, &read));
}

rbk_decision decision(void) {
    RETURN_READ(rbk_decision, rbk_mastery_get_decision(table, &read));
}

rbk_event outcome(void) {
    RETURN_READ(rbk_event, rbk_mastery_get_outcome(table, &read));
}

rbk_event stop_event(void) {
    RETURN_READ(rbk_event, rbk_mastery_get_stop_event(table, &read));
}

rbk_attack attack(void) {
    RETURN_READ(rbk_attack, rbk_mastery_get_attack(table, &read));
}

rbk_mastery_info game_state(void) {
    RETURN_READ(rbk_mastery_info, rbk_mastery_get_info(table, &read));
}

int32_t counters_on(uint32_t card, rbk_name kind) {
    return rbk_mastery_count_counters(table, RBK_ON_CARD, card, kind);
}

int32_t mastery_counters(uint32_t player, rbk_name kind) {
    return rbk_mastery_count_counters(table, RBK_ON_MASTERY, player, kind);
}

size_t count_abilities(uint32_t card) {
    uint32_t ids[16];
    size_t count;
    assert_ok(rbk_mastery_list_card_abilities(table, card, ids, COUNT_OF(ids), &count));
    return count;
}

rbk_event last_event(uint16_t kind) {
    rbk_event event = {.size = sizeof event};
    for (uint32_t i = rbk_mastery_count_events(table); i-- > 0;) {
        assert_ok(rbk_mastery_get_event(table, i, &event));
        if (event.kind == kind)
            return event;
    }
    return (rbk_event){0};
}

const char *zone_text(uint32_t player, uint32_t zone) {
    uint32_t ids[64];
    size_t count;
    *text = '\0';
    assert_ok(rbk_mastery_list_cards(table, player, zone, ids, COUNT_OF(ids), &count));
    for (size_t i = 0; i < count; i++)
        add_name(card_of(ids[i]).name);
    return text;
}

const char *options_text(void) {
    size_t count;
    *text = '\0';
    rbk_mastery_list_options(table, NULL, 0, &count);
    for (uint32_t i = 0; i < count; i++)
        assert_ok(rbk_mastery_describe_option(table, i, next_item(", "), sizeof text / 4, NULL));
    return text;
}

const char *drain_log(void) {
    rbk_event event = {.size = sizeof event};
    *text = '\0';
    for (uint32_t i = 0; rbk_mastery_get_event(table, i, &event) == RBK_OK; i++)
        assert_ok(rbk_mastery_describe_event(table, &event, next_item(" "), sizeof text / 4, NULL));
    rbk_mastery_clear_events(table);
    return text;
}

const char *play_action(const rbk_event *action) {
    assert_ok(rbk_mastery_act(table, action, NULL));
    return settle();
}
